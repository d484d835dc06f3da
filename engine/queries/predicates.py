"""The states that `while` and `against` ask about."""

from typing import Final, get_args

from affray.engine.base.terms import HALE
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import DISARMED, FLYING, HELD, HIDDEN, INVISIBLE
from affray.engine.model.sheets import BEAST, MINDLESS
from affray.engine.model.state import State
from affray.engine.specs.values import Level, Nature

NOT: Final = "not "
# Beside these, the name of any condition, buff or curse is a state.
STATES: Final = (
    *(
        "alone",
        "armed",
        "engaged",
        "flanked",
        "holding",
        "impaired",
        "in darkness",
        "in its grip",
        "in water",
        "surprised",
    ),
    *("itself", "wounded", "yet to act", "npc", "beast", "mindless", *get_args(Nature)),
)
_DARK: Final = 3


def meets(state: State, who: Combatant, words: tuple[str, ...], other: Combatant | None) -> bool:
    """Whether it is in one of the plain states, and in none of those with "not". `other` is whoever asks."""
    wanted, found = False, False
    for word in words:
        if word.startswith(NOT):
            if _is_in(state, who, word[len(NOT) :], other):
                return False
        else:
            wanted = True
            found = found or _is_in(state, who, word, other)
    return found or not wanted


def is_within_level(who: Combatant, highest: Level | None) -> bool:
    """A PC has no level, and counts its tier."""
    return highest is None or who.sheet.rank <= highest


def _is_in(state: State, who: Combatant, word: str, other: Combatant | None) -> bool:
    for condition in who.conditions:
        if condition.name == word:
            return True
    if word in who.sheet.member.nature or (word == "flying" and who.marks & FLYING != 0):
        return True
    if word in ("beast", "mindless"):
        return who.sheet.wits == (BEAST if word == "beast" else MINDLESS)
    if word == "npc":
        return not who.sheet.is_pc
    if word == "armed":
        return who.sheet.holds_a_weapon and who.marks & DISARMED == 0
    if word == "itself":
        return who is other
    if word == "surprised":
        return who.surprise > 0 or (other is not None and other.marks & (HIDDEN | INVISIBLE) != 0)
    if word == "yet to act":
        return state.round == 0 or (state.round == 1 and state.order.index(who.index) > state.slot)
    if word == "impaired":
        return who.track != HALE
    if word == "wounded":
        return 2 * who.points <= who.sheet.points
    if word == "in darkness":
        return state.arena.places[who.zone].gloom == _DARK
    if word == "in water":
        return state.arena.places[who.zone].deep or state.arena.places[who.zone].underwater
    if word == "in its grip":
        return other is not None and _holds(other, who)
    if word == "holding":
        # Foes leave the fallen alone, so one that held a fallen PC would otherwise never act again.
        return any(each.can_fight and _holds(who, each) for each in state.combatants)
    others = [each for each in state.combatants if each.can_fight and each is not who]
    if word == "alone":
        return all(each.team != who.team for each in others)
    near = [each for each in others if each.team != who.team and state.route(each, who).in_melee]
    if word == "engaged":
        return len(near) > 0
    return word == "flanked" and any(each is not other for each in near)


def _holds(holder: Combatant, victim: Combatant) -> bool:
    return any(each.effect.mark & HELD != 0 and each.by == holder.index for each in victim.conditions)
