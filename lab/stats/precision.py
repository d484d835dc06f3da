"""How many fights it takes to pin a rate down."""

import re
from math import ceil

from affray.engine.base.errors import AffrayError
from affray.lab.stats.intervals import Z, rate_interval
from affray.lab.stats.totals import Totals

_FINEST, _COARSEST = 0.0001, 0.2
_STEP = 100
_RATES = ("wins", "wipes", "downs", "deaths", "flights", "disasters", "major_hits")


def read_precision(written: str | float) -> float:
    """`0.5%` or 0.005."""
    found = re.fullmatch(r"(?:±|\+/?-)? *([0-9]*[.,]?[0-9]+(?:e-[0-9]+)?) *(%?)", str(written).strip())
    precision = float(found[1].replace(",", ".")) / (100 if found[2] else 1) if found else 0
    if not _FINEST <= precision <= _COARSEST:
        raise AffrayError(
            f"a precision is a share such as 0.5%, or a fraction such as 0.005, from {_FINEST:.2%} to "
            f"{_COARSEST:.0%}; not {written!r}."
        )
    return precision


def fights_for(precision: float) -> int:
    """Enough for any rate."""
    return _STEP * ceil((Z / (2 * precision)) ** 2 / _STEP)


def widest_error(totals: Totals) -> float:
    """How far the interval of any team's rate reaches from that rate."""
    fights = totals.fights
    counts = [count for name in _RATES for count in totals.counts.get(f"team {name}", ())]
    counts.append(fights - sum(totals.counts["team wins"]))
    return max(abs(end - count / fights) for count in counts for end in rate_interval(count, fights))


def next_look(totals: Totals, precision: float) -> int:
    """When to look again, or the fights so far if they are enough.

    It rests on the totals alone, so that workers change nothing. A look costs a little coverage, since a batch may
    stop on a lucky run, so they are few and the first is late enough to have seen a rare event.
    """
    if totals.fights == 0:
        return min(fights_for(precision), _STEP * ceil(8 / precision / _STEP))
    error = widest_error(totals)
    if error <= precision:
        return totals.fights
    return _STEP * ceil(totals.fights * min(8.0, 1.05 * (error / precision) ** 2) / _STEP)
