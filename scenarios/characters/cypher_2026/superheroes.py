"""What a rank brings: pool points, abilities and power shifts."""

from collections import Counter
from itertools import cycle

from affray.engine.base.terms import STATS
from affray.scenarios.characters import power_shifts
from affray.scenarios.characters.cypher_2026.catalog import CATALOG, core
from affray.scenarios.characters.draft import SheetDraft
from affray.scenarios.characters.request import Request, named_choice
from affray.scenarios.characters.shelves import Data

_MOST_IN_A_CATEGORY = 3
_USUAL_SHIFTS = ("Accuracy", "Resilience", "Dexterity")
_TRADES_PICKS = "Prodigy"


def ranked(kind: Data, request: Request) -> Data:
    """The type, adapted to any rank that the GM gives it."""
    if request.rank in (None, kind.get("rank")):
        return kind
    if "rank" in kind or not kind["abilities"]:
        reason = f"this type is of rank {kind['rank']}" if "rank" in kind else "a profession has none"
        raise request.at("rank").error(f"a rank is for a type that is not a superhero's already, and {reason}.")
    steps = [each for rank, each in core()["ranks"].items() if rank <= request.rank]
    pools: Counter[str] = Counter(kind["pools"])
    order = cycle([*kind["favoured"], *STATS])
    while pools.total() < steps[-1]["pools"]:
        stat = next(order)
        pools[stat] += pools[stat] < steps[-1]["most"]
    own = [core()["super versions"].get(name, name) for name in kind["abilities"]]
    new = [each["trades_for"] for each in steps if "trades_for" in each]
    kept = sorted(own, key=lambda name: CATALOG.raw_ability(name).get("worth", 0))[len(new) :]
    return kind | {"rank": request.rank, "pools": dict(pools), "abilities": [*kept, *new, steps[0]["gains"]]}


def pool_bonus(draft: SheetDraft) -> Counter[str]:
    """It goes to the pool that was chosen for the ability that every rank has."""
    chosen = [each.choice for each in draft.held if each.name == core()["ranks"][1]["gains"]]
    return Counter({chosen[0] or draft.favoured[0]: 2 * draft.rank - 2} if draft.rank else {})


def prodigy_shifts(request: Request) -> int:
    return _by_category(request)[_TRADES_PICKS]


def _by_category(request: Request) -> Counter[str]:
    counts: Counter[str] = Counter()
    for written, count in request.power_shifts.items():
        counts[CATALOG.find("power shifts", named_choice(written)[0], request.at("power_shifts"))] += count
    return counts


def shift(draft: SheetDraft, kind: Data, request: Request) -> list[str]:
    """The user's, and the usual ones for the rest of its rank's. With no rank, the total is the GM's to set."""
    node, counts, due = request.at("power_shifts"), _by_category(request), draft.rank and draft.rank + 1
    if draft.rank and counts.total() > due:
        raise node.error(f"a superhero of rank {draft.rank} has {due} power shifts, not {counts.total()}.")
    if over := [name for name, count in counts.items() if count > _MOST_IN_A_CATEGORY]:
        raise node.error(f"no more than {_MOST_IN_A_CATEGORY} power shifts may go to one category, such as {over[0]}.")
    wanted, order = Counter(request.power_shifts), cycle(kind.get("shifts", _USUAL_SHIFTS))
    while counts.total() < due:
        if counts[name := next(order)] < _MOST_IN_A_CATEGORY:
            counts[name] += 1
            wanted[name] += 1
    return power_shifts.shift(draft, request.changed(power_shifts=wanted))[0]
