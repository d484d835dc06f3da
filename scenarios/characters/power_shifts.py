"""Power shifts: each is like a level of Effort that is free and always there, for one category of task."""

from collections import Counter

from affray.scenarios.characters.draft import SheetDraft
from affray.scenarios.characters.holdings import Held
from affray.scenarios.characters.options import option_taken
from affray.scenarios.characters.request import Request, named_choice

_MOST_UNASKED = 3


def shift(draft: SheetDraft, request: Request) -> tuple[list[str], list[str]]:
    """Gives them in words, and any warnings."""
    node = request.at("power_shifts")
    counts: Counter[tuple[str, str | None]] = Counter()
    for written, count in request.power_shifts.items():
        name, choice = named_choice(written)
        name = draft.catalog.find("power shifts", name, node)
        counts[name, option_taken(draft, name, draft.catalog.section("power shifts")[name], choice, node)] += count
    shifts = []
    for (name, choice), count in (+counts).items():
        raw = draft.catalog.section("power shifts")[name]
        if "options" in raw and choice is None:
            raise node.error(f"this character has no attack or ability that a shift in {name} could go to.")
        shifts.append(Held(name, raw, choice, level=count, is_ability=False))
    draft.held += shifts
    warnings = [
        f"{each} is more than {_MOST_UNASKED} shifts in one category, which needs the GM's leave."
        for each in shifts
        if counts[each.name, each.choice] > _MOST_UNASKED
    ]
    return list(map(str, shifts)), warnings
