"""Giving and ending conditions (B3, C7)."""

from mypy_extensions import i64

from affray.engine.base.terms import FOREVER, NONE
from affray.engine.core.fight import Fight
from affray.engine.events.effect_events import Afflicted, Relieved, Resisted, Shoved
from affray.engine.model.combatant import Combatant, Condition, index_of
from affray.engine.model.features import Effect
from affray.engine.model.marks import AWAY, HELD, HELPLESS, NEEDS_ITS_CAUSE, TAKES_TURNS_AWAY
from affray.engine.queries.occupancy import room_near


def afflict(fight: Fight, bearer: Combatant, by: Combatant | None, effect: Effect) -> None:
    """Conditions of one name do not stack: the one that lasts longer stands. Each holder's grip is its own."""
    if effect.condition in bearer.sheet.immunities:
        fight.emit(Resisted(bearer.index, effect.name))
        return
    cause = index_of(by)
    round, slot = _expiry(fight, bearer, by, effect)
    for old in bearer.conditions:
        if old.name == effect.condition and (effect.mark & HELD == 0 or old.by == cause):
            if old.round > round or (old.round == round and old.slot >= slot):
                return
            relieve(fight, bearer, old, "renewed")
    fight.emit(Afflicted(bearer.index, cause, effect.condition, effect, round, slot))
    if effect.mark & HELPLESS:
        afflict(fight, bearer, by, fight.arena.standard["knock down"])


def _expiry(fight: Fight, bearer: Combatant, by: Combatant | None, effect: Effect) -> tuple[i64, i64]:
    """N rounds end as the cause's Nth next turn begins, but never before the bearer has lost N turns."""
    rounds = effect.rounds
    if rounds == NONE:
        return FOREVER, 0
    if fight.state.round == 0:
        return rounds + 1, 0
    round, slot = next_turn_of(fight, bearer if by is None else by, False)
    if effect.mark & TAKES_TURNS_AWAY:
        own_round, own_slot = next_turn_of(fight, bearer, fight.turn_to_come)
        if by is None or own_round > round or (own_round == round and own_slot >= slot):
            round, slot = own_round, own_slot + 1
    return round + rounds - 1, slot


def next_turn_of(fight: Fight, who: Combatant, counting_this_one: bool) -> tuple[i64, i64]:
    """Its round, and its place in the order."""
    state = fight.state
    if state.round == 0:
        return 1, 0
    slot: i64 = state.order.index(who.index)
    still_to_come = slot > state.slot or (slot == state.slot and counting_this_one)
    return state.round if still_to_come else state.round + 1, slot


def relieve(fight: Fight, bearer: Combatant, condition: Condition, reason: str) -> None:
    fight.emit(Relieved(bearer.index, condition.by, condition.name, reason))


def break_conditions(fight: Fight, bearer: Combatant, until: str) -> None:
    """End those that last only until their bearer "attacks" or is "damaged"."""
    for condition in bearer.conditions:
        if condition.effect.until == until:
            relieve(fight, bearer, condition, "broken")


def release_held(fight: Fight, holder: Combatant, by_moving: bool = False) -> None:
    """A hold with a level of its own, such as a web, stays when its maker walks away. One that carries goes along."""
    for victim in fight.state.combatants:
        for condition in victim.conditions:
            holds = condition.effect.mark & HELD != 0 and condition.by == holder.index
            if holds and by_moving and condition.effect.spec.carries:
                fight.emit(Shoved(victim.index, holder.index, room_near(fight.state, victim, holder.zone)))
            elif holds and not (by_moving and condition.effect.has_own_level):
                relieve(fight, victim, condition, "released")


def expire_conditions(fight: Fight) -> None:
    """As each turn begins: end what has run out, and what its cause can no longer keep up."""
    state = fight.state
    for bearer in state.combatants:
        for condition in bearer.conditions:
            if condition.round < state.round or (condition.round == state.round and condition.slot <= state.slot):
                relieve(fight, bearer, condition, "expired")
            elif condition.effect.mark & NEEDS_ITS_CAUSE and _has_lost_its_cause(fight, bearer, condition):
                relieve(fight, bearer, condition, "released")


def _has_lost_its_cause(fight: Fight, bearer: Combatant, condition: Condition) -> bool:
    if condition.by in (NONE, bearer.index):
        return False
    is_web = condition.effect.mark & HELD != 0 and condition.effect.has_own_level
    cause = fight.state.combatants[condition.by]
    return not is_web and not (cause.can_fight and cause.marks & AWAY == 0)
