"""The states that `while` and `against` ask about."""

from typing import Final, get_args

from affray.engine.base.terms import (
    ACTING_LAST,
    ALREADY_ATTACKED,
    DEAD,
    DEBILITATED,
    FIRST,
    HALE,
    HERE,
    INTELLECT,
    LAST,
    LONG,
    MIGHT,
    SEVERITIES,
    SHORT,
    SPEED,
)
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import ALERT, BIG, DISARMED, FLYING, HELD, HIDDEN, HUGE, INVISIBLE
from affray.engine.model.notes import ATTACKED_IN
from affray.engine.model.sheets import BEAST, MINDLESS
from affray.engine.model.state import State
from affray.engine.queries.sight import can_see
from affray.engine.queries.zones import DARK, gloom_at, is_brightly_lit
from affray.engine.specs.values import Level, Nature

NOT: Final = "not "
AND: Final = " and "
ITS: Final = "its "  # before a condition's name: as given by whoever asks
BY: Final = "by "  # before a state: someone within immediate range is in it
_SETTINGS: Final = {
    **{"outdoors": "outdoors", "in sunlight": "sunlight", "in the wilderness": "wilderness", "in ruins": "ruins"},
    **{"in a city": "city", "on a starship": "starship", "in a vehicle": "vehicle", "defending home": "home"},
    "renowned": "renown",
}
_EMPTY_POOLS: Final = {"out of might": MIGHT, "out of speed": SPEED, "out of intellect": INTELLECT}
# "a major wound" or "2 minor wounds": the severity, and how many at least.
_WOUND_STATES: Final = {
    f"a {name} wound" if count == 1 else f"{count} {name} wounds": (severity, count)
    for severity, name in enumerate(SEVERITIES[1:], 1)
    for count in (1, 2, 3)
}
STATES_OF_2026: Final = ("acting first", ACTING_LAST, *_WOUND_STATES, "with a shield", "heavily armed")
_UNLIVING: Final = ("machine", "undead", "spirit", "construct")
# Beside these, the name of any condition, buff or curse is a state.
STATES: Final = (
    *("alone", "armed", "engaged", "flanked", "holding", "impaired", "in darkness", "in its grip", "in water"),
    *("surprised", "itself", "wounded", "yet to act", "npc", "beast", "mindless", *get_args(Nature)),
    *("living", "speaking", "summoned", "armored", "in light armor", "carrying cyphers", "unhurt", "down", "dead"),
    *("disadvantaged", "outnumbered", "by a corpse", "in gloom", "in low gravity", *_EMPTY_POOLS, *_SETTINGS),
    *("near", "within short range", "within long range", "its ally", "its follower", "its master"),
    *("debilitated", "in cover", "underwater", "in zero gravity", "seen", "watching", ALREADY_ATTACKED),
    *("in bright light", "encumbered", *STATES_OF_2026),
)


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


def is_from_a_foe(state: State, bearer: Combatant, cause: int) -> bool:
    return cause >= 0 and state.combatants[cause].team != bearer.team


def _is_in(state: State, who: Combatant, word: str, other: Combatant | None) -> bool:
    for condition in who.conditions:
        if condition.name == word:
            return True
    if _is_plainly(state, who, word, other) or _stands(state, who, word, other):
        return True
    if word in state.arena.own_names:
        # A scenario may have a buff of its own by the name of one of the rest.
        return False
    if AND in word:
        return all(_is_in(state, who, part, other) for part in word.split(AND))
    if word in _SETTINGS:
        return _SETTINGS[word] in state.arena.setup.setting
    return _is_also(state, who, word) or (other is not None and _is_to(state, who, word, other))


def _is_plainly(state: State, who: Combatant, word: str, other: Combatant | None) -> bool:
    if word in ("beast", "mindless"):
        return who.sheet.wits == (BEAST if word == "beast" else MINDLESS)
    if word == "flying":
        return who.marks & FLYING != 0
    if word == "npc":
        return not who.sheet.is_pc
    if word == "armed":
        return who.sheet.holds_a_weapon and who.marks & DISARMED == 0
    if word == "itself":
        return other is not None and who.index == other.index
    if word == "surprised":
        return who.surprise > 0 or (other is not None and _is_crept_up_on(state, who, other))
    if word == "yet to act":
        return state.round == 0 or (state.round == 1 and state.is_yet_to_act(who))
    if word == "impaired":
        return who.is_impaired
    if word == "wounded":
        return who.is_half_beaten
    return word in who.sheet.member.nature and word not in ("big", "huge")


def _is_crept_up_on(state: State, who: Combatant, other: Combatant) -> bool:
    is_unseen = other.marks & HIDDEN != 0 or (other.marks & INVISIBLE != 0 and not can_see(state, who, other))
    return is_unseen and not who.has(ALERT)


def _stands(state: State, who: Combatant, word: str, other: Combatant | None) -> bool:
    if word == "in darkness":
        return gloom_at(state, who.zone) == DARK
    if word == "in water":
        return state.arena.places[who.zone].deep or state.arena.places[who.zone].underwater
    if word == "in its grip":
        return other is not None and _holds(other, who)
    if word == "holding":
        # Foes leave the fallen alone, so one that held a fallen PC would otherwise never act again.
        return any(each.can_fight and _holds(who, each) for each in state.combatants)
    if word == "alone":
        return not any(each.can_fight and each.team == who.team and each is not who for each in state.combatants)
    if word == "engaged":
        return len(_foes_at_hand(state, who)) > 0
    return word == "flanked" and any(each is not other for each in _foes_at_hand(state, who))


def _is_also(state: State, who: Combatant, word: str) -> bool:
    member = who.sheet.member
    if word in ("big", "huge"):
        return who.has(HUGE if word == "huge" else BIG | HUGE)
    if word == "living":
        return not any(nature in _UNLIVING for nature in member.nature)
    if word == "speaking":
        return who.sheet.wits > BEAST and "speechless" not in member.nature and "animal" not in member.nature
    if word == "summoned":
        return who.role.summoned
    if word in ("armored", "in light armor"):
        return who.sheet.worn_armor > 0 if word == "armored" else who.sheet.worn_armor == 1
    if word == "encumbered":
        return who.sheet.speed_surcharge > 0 or who.sheet.running.burden.total < 0
    if word == "carrying cyphers":
        return any(each.spec.source == "cypher" and each.name not in who.uses for each in who.sheet.abilities)
    if word == "unhurt":
        return who.wounds.count == 0 if who.sheet.has_wounds else who.points >= who.sheet.points and who.track == HALE
    if word in _WOUND_STATES:
        return who.wounds.of(_WOUND_STATES[word][0]) >= _WOUND_STATES[word][1]
    if word == "with a shield":
        return who.has_a_shield_to_block_with
    if word == "heavily armed":
        weights = [each.weight for each in member.attacks if each.held]
        return weights[:1] == ["heavy"] and who.marks & DISARMED == 0
    if word == "acting first":
        return state.timing == FIRST and state.is_acting_first(who)
    if word == ACTING_LAST:
        return state.timing == LAST and state.slot_of(who) == state.slot
    if word in ("down", "dead"):
        return who.track == DEAD if word == "dead" else not who.can_fight
    if word in _EMPTY_POOLS:
        return who.sheet.is_pc and who.pool(_EMPTY_POOLS[word]) == 0
    if word == "disadvantaged":
        return who.is_impaired or any(is_from_a_foe(state, who, each.by) for each in who.conditions)
    if word == "in bright light":
        return is_brightly_lit(state, who.zone)
    if word == "in gloom":
        return gloom_at(state, who.zone) > 0
    if word in ("in low gravity", "in zero gravity"):
        return state.arena.gravity == "zero" or word == f"in {state.arena.gravity} gravity"
    if word == "outnumbered":
        return len(_foes_at_hand(state, who)) > 1
    if word == "debilitated":
        return who.track == DEBILITATED
    if word == "underwater":
        return state.arena.places[who.zone].underwater
    if word == "in cover":
        return state.arena.places[who.zone].cover > 0
    if word == ALREADY_ATTACKED:
        return who.notes.get(ATTACKED_IN) == state.round
    return word.startswith(BY) and _is_by(state, who, word[len(BY) :])


def _is_by(state: State, who: Combatant, word: str) -> bool:
    near = [each for each in state.combatants if each.index != who.index and state.route(each, who).in_melee]
    if word == "a corpse":
        return any(each.presence == HERE and each.track == DEAD for each in near)
    return any(each.can_fight and _is_in(state, each, word, who) for each in near)


def _is_to(state: State, who: Combatant, word: str, other: Combatant) -> bool:
    if word in ("seen", "watching"):
        return can_see(state, other, who) if word == "seen" else can_see(state, who, other)
    if word == "near":
        return state.route(other, who).in_melee
    if word in ("within short range", "within long range"):
        return state.route(other, who).within(SHORT if word == "within short range" else LONG)
    if word == "its ally":
        return who.team == other.team
    if word == "its follower":
        return who.master == other.index
    if word == "its master":
        return other.master == who.index
    return any(each.by == other.index and ITS + each.name == word for each in who.conditions)


def _foes_at_hand(state: State, who: Combatant) -> list[Combatant]:
    return [each for each in state.foes_of(who.team) if each.can_fight and state.route(each, who).in_melee]


def _holds(holder: Combatant, victim: Combatant) -> bool:
    return any(each.effect.mark & HELD != 0 and each.by == holder.index for each in victim.conditions)
