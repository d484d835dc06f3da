"""What is shown while a batch or a day is still being played: the top of its result, marked as provisional."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from affray.digests.batch import plays_table, toned
from affray.digests.brief import brief_digests
from affray.digests.cast import cast_lines, day_lines
from affray.digests.digest import Digest, Table, Toned
from affray.engine.specs.itinerary import PARTY, Itinerary
from affray.engine.specs.setup import Setup
from affray.lab.batch.cast import cast_of
from affray.lab.batch.result import Result, Verdict
from affray.words import counted

if TYPE_CHECKING:
    from affray.lab.days.result import DayResult

_LINES_OF_CAST = 2


class Preview(NamedTuple):
    heading: str
    lead: Sequence[str]
    verdict: Toned | None = None  # all those that sampling error still allows
    team: str = ""  # that the verdict is about
    tables: Sequence[Table] = ()


def batch_preview(setup: Setup, so_far: Result | None, width: int) -> Preview:
    if so_far is None:
        return Preview("Playing the first fight", cast_lines(cast_of(setup), _LINES_OF_CAST, max(40, width)))
    digest = next(brief_digests(so_far, setup, None, width))
    plays = [plays_table(so_far.spread)] if so_far.spread else []
    return _top_of(digest, so_far.verdict, counted(so_far.fights, "fight"), *plays)


def day_preview(itinerary: Itinerary, so_far: DayResult | None, _width: int) -> Preview:
    # Imported here, since a batch's first estimate should not wait for it.
    from affray.digests.days import day_digest

    if so_far is None:
        return Preview("Playing the first day", day_lines([cast_of(leg.setup) for leg in itinerary.legs], PARTY))
    return _top_of(day_digest(so_far), so_far.verdict, counted(so_far.days, "day"))


def _top_of(digest: Digest, verdict: Verdict, played: str, *more: Table) -> Preview:
    chances = next(block for block in digest.blocks if isinstance(block, Table))
    return Preview(f"Provisional, after {played}", digest.lead, toned(verdict), digest.team, [chances, *more])
