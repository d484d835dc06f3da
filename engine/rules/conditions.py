"""Giving and ending conditions (B3, C7)."""

from mypy_extensions import i64

from affray.engine.base.terms import FOREVER, INTELLECT, MIGHT, NONE, SPEED
from affray.engine.core.fight import SUFFERS, Cue, Fight
from affray.engine.events.effect_events import Afflicted, Relieved, Resisted, Shoved
from affray.engine.events.plain_events import Alerted
from affray.engine.events.power_events import Placed, Shrank
from affray.engine.model.combatant import Combatant, Condition, index_of
from affray.engine.model.effects import Effect
from affray.engine.model.marks import (
    ALERT,
    AWAY,
    ENDURING,
    HELD,
    HELPLESS,
    INFLUENCE,
    NEEDS_ITS_CAUSE,
    SWOLLEN,
    TAKES_TURNS_AWAY,
)
from affray.engine.model.state import State
from affray.engine.queries.checks import can_react
from affray.engine.queries.occupancy import room_near
from affray.engine.queries.predicates import meets
from affray.engine.queries.zones import covers


def afflict(fight: Fight, bearer: Combatant, by: Combatant | None, effect: Effect) -> bool:
    """Of conditions of one name, the one that lasts longer stands, unless they stack. Each holder's grip is its own.

    Gives whether it took hold.
    """
    if bearer.is_immune_to(effect.condition):
        fight.emit(Resisted(bearer.index, effect.name))
        return False
    cause = index_of(by)
    round, slot = _expiry(fight, bearer, by, effect)
    for old in bearer.conditions:
        is_a_rival = old.name == effect.condition and (effect.mark & HELD == 0 or old.by == cause)
        if is_a_rival and bearer.count_of(old.name) >= effect.stacks:
            if old.round > round or (old.round == round and old.slot >= slot):
                return False
            relieve(fight, bearer, old, "renewed")
    fight.emit(Afflicted(bearer.index, cause, effect.condition, effect, round, slot))
    if effect.mark & HELPLESS:
        afflict(fight, bearer, by, fight.arena.standard["knock down"])
    if fight.arena.minds_afflictions and _is_unwanted(bearer, by):
        fight.cues.append(Cue("is afflicted", bearer, by, effect.harm.tags))
    if effect.grants & ALERT and bearer.surprise > 0:
        fight.emit(Alerted(bearer.index))
    return True


def _is_unwanted(bearer: Combatant, by: Combatant | None) -> bool:
    return by is None or by.team != bearer.team


def place_zone(fight: Fight, maker: Combatant, effect: Effect, place: i64) -> None:
    """A maker has one zone of each name."""
    for old in maker.conditions:
        if old.name == effect.condition:
            relieve(fight, maker, old, "renewed")
    round, slot = _expiry(fight, maker, maker, effect)
    fight.emit(Placed(maker.index, effect.condition, effect, place, round, slot))


def _expiry(fight: Fight, bearer: Combatant, by: Combatant | None, effect: Effect) -> tuple[i64, i64]:
    """N rounds end as the cause's Nth next turn begins, but never before the bearer has lost N turns."""
    rounds = effect.rounds
    if rounds == NONE:
        return FOREVER, 0
    if bearer.has(ENDURING) and _is_unwanted(bearer, by) and effect.harm.tags & INFLUENCE == 0:
        rounds = max(1, rounds // 2)
    state = fight.state
    if state.round == 0:
        return rounds + 1, -len(state.combatants) if fight.arena.has_timed_actions else 0
    round, slot = _next_turn_of(state, bearer if by is None else by)
    if effect.mark & TAKES_TURNS_AWAY:
        own_round, own_slot = _next_action_of(fight, bearer)
        # A Last action that is lost now is the turn that it costs.
        is_yet_to_act_last = bearer.delayed_in == own_round
        if by is None or is_yet_to_act_last or own_round > round or (own_round == round and own_slot >= slot):
            round, slot = own_round, own_slot + 1
    return round + rounds - 1, slot


def _next_turn_of(state: State, who: Combatant) -> tuple[i64, i64]:
    """Its round and slot. Ruling: what a First or Last action brings lasts until that same point of the next round."""
    if state.is_acting_first(who):
        return state.round + 1, state.moment
    slot = state.slot_of(who)
    return state.round if slot > state.slot else state.round + 1, slot


def _next_action_of(fight: Fight, who: Combatant) -> tuple[i64, i64]:
    """The same for the next that it could lose, which a follow-up is not."""
    state = fight.state
    slot = state.slot_of(who)
    is_about_to_act = fight.turn_to_come and slot == state.slot and who.hurried_in != state.round
    return state.round if is_about_to_act or state.is_yet_to_act(who) else state.round + 1, slot


def relieve(fight: Fight, bearer: Combatant, condition: Condition, reason: str) -> None:
    effect = condition.effect
    has_an_aftermath = (effect.marks & SWOLLEN != 0 or len(effect.afterwards) > 0) and condition in bearer.conditions
    fight.emit(Relieved(bearer.index, condition.by, condition.name, reason))
    if has_an_aftermath and effect.marks & SWOLLEN:
        _shrink(fight, bearer, effect)
    if has_an_aftermath and len(effect.afterwards) > 0 and reason != "renewed":
        fight.cues.append(Cue(SUFFERS, bearer, fight.state.cause_of(condition), 0, 0, 0, effect.afterwards))


def _shrink(fight: Fight, bearer: Combatant, effect: Effect) -> None:
    """Ruling: what a pool cannot give back without being emptied comes from the others, which it does not empty."""
    spare = [max(0, int(each) - 1) for each in (bearer.might, bearer.speed, bearer.intellect, bearer.health)]
    lent = effect.swelling if not bearer.sheet.is_pc else [*effect.swelling[:NONE], 0]
    taken = [min(points, most) for points, most in zip(lent, spare, strict=True)]
    for stat in (MIGHT, SPEED, INTELLECT):
        taken[stat] += min(sum(lent) - sum(taken), spare[stat] - taken[stat])
    if sum(taken) > 0:
        fight.emit(Shrank(bearer.index, effect.condition, taken[MIGHT], taken[SPEED], taken[INTELLECT], taken[NONE]))


def use_up(fight: Fight, bearer: Combatant, conditions: list[Condition]) -> None:
    for condition in conditions:
        if condition in bearer.conditions:
            relieve(fight, bearer, condition, "used")


def break_all_holds(fight: Fight, who: Combatant) -> None:
    """Those that it has on others, and those that others have on it."""
    release_held(fight, who)
    for condition in who.conditions:
        if condition.effect.mark & HELD:
            relieve(fight, who, condition, "released")


def break_conditions(fight: Fight, bearer: Combatant, until: str) -> None:
    """End those that last only until their bearer "attacks", is "damaged" or the like."""
    for condition in bearer.conditions:
        if until in condition.effect.until:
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
    now = state.moment
    for bearer in state.combatants:
        for condition in bearer.conditions:
            if condition.round < state.round or (condition.round == state.round and condition.slot <= now):
                relieve(fight, bearer, condition, "expired")
            elif condition.effect.marks & NEEDS_ITS_CAUSE and _has_lost_its_cause(fight, bearer, condition):
                relieve(fight, bearer, condition, "released")
            elif condition.effect.is_kept_up and _has_lapsed(state, bearer, condition):
                relieve(fight, bearer, condition, "lapsed")


def _has_lapsed(state: State, bearer: Combatant, condition: Condition) -> bool:
    spec, cause = condition.effect.spec, state.cause_of(condition)
    if spec.concentration and cause is not None and not can_react(cause):
        return True
    if "attacks" in spec.blocks and not state.arena.has_goals and _only_delays(state, bearer, condition):
        return True
    return not meets(state, bearer, spec.lasts_while, cause)


def _only_delays(state: State, maker: Combatant, wall: Condition) -> bool:
    """Ruling: a wall is dropped once every foe is on the other side of it from all of its maker's team."""
    sides = [
        (int(each.team == maker.team), covers(state, (maker, wall), each.zone))
        for each in state.combatants
        if each.can_fight
    ]
    return not any((0, side) in sides and (1, side) in sides for side in (False, True))


def _has_lost_its_cause(fight: Fight, bearer: Combatant, condition: Condition) -> bool:
    if condition.by in (NONE, bearer.index):
        return False
    is_web = condition.effect.mark & HELD != 0 and condition.effect.has_own_level
    cause = fight.state.combatants[condition.by]
    return not is_web and not (cause.can_fight and cause.marks & AWAY == 0)
