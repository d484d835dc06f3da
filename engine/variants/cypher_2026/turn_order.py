"""First and Last actions, and the moves that hinder (H10, H11)."""

from typing import Final

from mypy_extensions import i64

from affray.engine.base.terms import FIRST, FOLLOW_UP, IMMEDIATE, LONG, NONE, SHORT, USUAL
from affray.engine.core.fight import Fight
from affray.engine.events.actions import Action, Attack, Flee, Guard, Move, Pass, Smash
from affray.engine.events.choices_2026 import Delay, Prepare
from affray.engine.events.effect_events import Afflicted
from affray.engine.events.events_2026 import FirstCalled, Hurried, LastCalled
from affray.engine.events.plain_events import StanceEnded
from affray.engine.model.combatant import Combatant
from affray.engine.queries.checks import can_react, is_there, way_to_go
from affray.engine.queries.legality import takes_no_action
from affray.engine.queries.timing import timing_for, timing_of
from affray.engine.rules.conditions import expire_conditions, relieve
from affray.engine.rules.turns import finish_turn
from affray.engine.specs.effects import EffectSpec

# A long move brings both.
DASHES: Final = (
    EffectSpec("winded", condition="winded", eases={"all tasks": -1}, rounds=1),
    EffectSpec("breathless", condition="breathless", eases={"all tasks": -1}, rounds=1),
)


# build: hot, inline
def play_a_first_action(fight: Fight) -> bool:
    """Ruling: one who is surprised has none."""
    state = fight.state
    for slot in range(state.first_slot + 1, i64(len(state.order))):
        actor = state.combatants[i64(state.order[slot])]
        if (
            actor.can_fight
            and actor.surprise == 0
            and (actor.sheet.has_first_actions or isinstance(actor.stance, Prepare))
        ):
            fight.emit(FirstCalled(actor.index, slot))
            if state.conditions > 0:
                expire_conditions(fight)
            if can_react(actor):
                finish_turn(fight, actor)
            return True
    return False


# build: hot, inline
def play_a_last_action(fight: Fight) -> bool:
    state = fight.state
    count = i64(len(state.order))
    for slot in range(max(0, state.slot + 1 - count), count):
        actor = state.combatants[i64(state.order[slot])]
        if actor.delayed_in == state.round and is_there(actor):
            fight.emit(LastCalled(actor.index, count + slot))
            if state.conditions > 0:
                expire_conditions(fight)
            finish_turn(fight, actor)
            return True
    return False


# build: hot, inline
def begin_action(fight: Fight, actor: Combatant, action: Action) -> bool:
    """Gives whether a follow-up comes next. A step before the action is the follow-up."""
    if isinstance(action, Delay) and actor.marks != 0:
        _put_off(fight, actor)
    if isinstance(action, (Delay, Pass)):
        return False
    now, is_free = timing_for(fight.state, actor), takes_no_action(actor, action)
    if actor.stance is not None and _ends_its_stance(actor, action, now == FIRST and not is_free):
        fight.emit(StanceEnded(actor.index, "lapsed"))
    if is_free:
        return False
    if now == FOLLOW_UP and isinstance(action, Move) and actor.sheet.is_pc and actor.rate < LONG:
        dash(fight, actor, min(actor.rate, way_to_go(actor, action.to)))
    is_quick = now == FIRST or (now == USUAL and action.step == NONE and timing_of(actor, action) == FIRST)
    if is_quick:
        fight.emit(Hurried(actor.index))
    return is_quick and now == USUAL


def _ends_its_stance(actor: Combatant, action: Action, is_first: bool) -> bool:
    """A guard holds until it attacks or leaves its post."""
    if isinstance(actor.stance, Guard):
        return actor.stance is not action and (isinstance(action, (Attack, Smash, Move, Flee)) or action.step != NONE)
    return is_first


def dash(fight: Fight, mover: Combatant, distance: i64) -> None:
    """It is hindered until the end of its next turn."""
    for spec in DASHES[: int(distance > IMMEDIATE) + int(distance > SHORT)]:
        _hinder(fight, mover, spec.name, fight.state.round + 1, fight.state.order.index(mover.index) + 1)


def _put_off(fight: Fight, actor: Combatant) -> None:
    """Its turn now ends with its Last action, and so does what lasts until then."""
    for condition in actor.conditions:
        if any(condition.effect is fight.arena.standard[spec.name] for spec in DASHES):
            _hinder(fight, actor, condition.name, fight.state.round, fight.state.slot_of(actor) + 1)


def _hinder(fight: Fight, mover: Combatant, name: str, round: i64, slot: i64) -> None:
    effect = fight.arena.standard[name]
    for old in mover.conditions:
        if old.effect is effect:
            relieve(fight, mover, old, "renewed")
    fight.emit(Afflicted(mover.index, mover.index, name, effect, round, slot))
