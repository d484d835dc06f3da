"""Foes who are put away for a time, and the wait for their return (B16)."""

from typing import Final

from mypy_extensions import i64

from affray.engine.base.terms import FOREVER, MINUTE, NONE, TAKE_A_REST
from affray.engine.core.fight import Fight
from affray.engine.events.effect_events import TimePassed
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import AWAY
from affray.engine.model.state import State
from affray.engine.queries.rests import rests_left
from affray.engine.rules.recovery import recover
from affray.engine.rules.tasks import accepts
from affray.engine.specs.itinerary import BREAK

_ROUND_TO_GET_READY: Final = 1


def wait_for_a_return(fight: Fight) -> None:
    """Between rounds. With nobody left to fight, time passes, and PCs may take the rests that fit in it."""
    state = fight.state
    rounds = _first_return(state) - state.round - 1 - _ROUND_TO_GET_READY
    if rounds <= 0 or not _is_a_lull(state):
        return
    fight.emit(TimePassed(rounds))
    for each in state.combatants:
        if each.sheet.is_pc:
            # Ruling: the ten-minute rest fits in ten minutes less the few rounds that have been played.
            _offer_rests(fight, each, min(BREAK, rounds // MINUTE + 1))


def _first_return(state: State) -> i64:
    """Its round, or NONE if nobody is away or someone may be back at any time."""
    first: i64 = FOREVER
    for each in state.combatants:
        for condition in each.conditions:
            if each.can_fight and condition.effect.mark & AWAY:
                first = min(first, condition.round if condition.effect.escape == NONE else i64(NONE))
    return NONE if first == FOREVER else first


def _is_a_lull(state: State) -> bool:
    arena = state.arena
    if any(goal.kind == "hold out" for goal in arena.goals):
        return False
    has_goals = len(arena.challenges) + len(arena.props) > 0 or any(goal.kind == "reach" for goal in arena.goals)
    if has_goals and state.round - state.last_attack_round < MINUTE:
        return False
    return len({int(each.team) for each in state.combatants if each.keeps_team_in and each.marks & AWAY == 0}) <= 1


def _offer_rests(fight: Fight, pc: Combatant, minutes: i64) -> None:
    """Where they may come in any order, the longest is offered first, and its length is the offer's detail (H13)."""
    fitting = [length for length in rests_left(pc) if length <= minutes]
    if pc.sheet.has_wounds:
        for length in reversed(fitting):
            if _takes_a_rest(fight, pc, length):
                fight.rules.rest_in_a_lull(fight, pc, length)
        return
    for length in fitting:
        if not _takes_a_rest(fight, pc, length):
            return
        recover(fight, pc)


def _takes_a_rest(fight: Fight, pc: Combatant, length: i64) -> bool:
    is_of_use = pc.points != pc.sheet.points or (length > 0 and pc.wounds.minor > 0)
    detail = length if pc.sheet.has_wounds else i64(NONE)
    return pc.can_fight and pc.marks & AWAY == 0 and is_of_use and accepts(fight, pc, TAKE_A_REST, detail, None, None)
