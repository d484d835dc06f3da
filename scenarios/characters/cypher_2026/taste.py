"""How much the builder wants an ability for a character."""

from affray.scenarios.characters.attacks import SheetAttack
from affray.scenarios.characters.cypher_2026.catalog import CATALOG
from affray.scenarios.characters.draft import SheetDraft
from affray.scenarios.characters.grants import Grant, as_list
from affray.scenarios.characters.holdings import Held
from affray.scenarios.characters.options import options_for
from affray.scenarios.characters.picks import appeal
from affray.scenarios.characters.shelves import plain_name


def worth_to(draft: SheetDraft, entry: str, attacks: list[SheetAttack], *, is_of_a_focus: bool) -> float:
    """A focus's companions and powers are what it was chosen for. A genre's suit only some."""
    raw, name = CATALOG.raw_ability(entry), plain_name(entry)
    grant = draft.grant_of(Held(name, raw, next(iter(options_for(draft, name, raw)), None)))
    worth = appeal(draft, entry, attacks, wants_company=is_of_a_focus)
    if grant.wounds or any(attack.matches(bonus["to"]) for bonus in grant.bonuses for attack in attacks):
        # It serves, even if some part of it is idle.
        return max(worth, grant.worth - 1.5 * draft.times_held(name) - 0.5)
    return worth - 2 * (not is_of_a_focus and draft.favoured[0] != "intellect" and _draws_on_intellect(grant))


def _draws_on_intellect(grant: Grant) -> bool:
    actions = [each for key in ("attacks", "abilities") for each in as_list(grant.sheet.get(key))]
    return bool(grant.casts) or any("cost" in each and each.get("stat", "intellect") == "intellect" for each in actions)
