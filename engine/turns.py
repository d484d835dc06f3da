"""One turn: the action chosen, and the waiting actions that it sets off (B3, B8, B9)."""

from typing import cast

from mypy_extensions import i64

from affray.engine.actions import Action, Attack, Move, Wait
from affray.engine.attacks import strike
from affray.engine.events import Alerted, Foiled, PursuitEnded, StanceEnded, TurnStarted
from affray.engine.fight import Fight
from affray.engine.legality import (
    action_refusal,
    attack_cost,
    attack_stat,
    move_allowance,
    needs_move_roll,
    reach_refusal,
)
from affray.engine.movement import STOPPED, move_roll, stride, warded
from affray.engine.questions import TurnQuestion
from affray.engine.state import Combatant
from affray.engine.terms import DEAD, FOE_ARRIVES, FOE_ATTACKS, IMMEDIATE, LONG, NONE, SHORT


def take_turn(fight: Fight, actor: Combatant, slot: i64) -> None:
    fight.emit(TurnStarted(actor.index, slot))
    if actor.stance is not None:
        fight.emit(StanceEnded(actor.index, "lapsed"))
    if actor.unaware:
        fight.emit(Alerted(actor.index))
    _perform(fight, actor, cast(Action, fight.ask(TurnQuestion(fight.state, actor, fight.luck))))
    if len(actor.quarry) > 0:
        fight.emit(PursuitEnded(actor.index))


def _perform(fight: Fight, actor: Combatant, action: Action) -> None:
    if isinstance(action, Attack):
        _attack(fight, actor, action)
    elif isinstance(action, Move):
        allowance = move_allowance(actor)
        if action.run and move_roll(fight, actor, action.to, LONG, action.effort):
            allowance = LONG
        _travel(fight, actor, action.to, allowance)
    elif action.step != NONE:
        # A guard, wait or help took hold when it was chosen; only its step is left to take.
        _travel(fight, actor, action.step, IMMEDIATE)


def _travel(fight: Fight, mover: Combatant, goal: i64, allowance: i64) -> bool:
    """Go stretch by stretch. Gives whether the mover got there."""
    left = allowance
    could_fight = mover.can_fight
    while mover.zone != goal:
        left = stride(fight, mover, goal, left, allowance)
        if left == STOPPED:
            return False
        if fight.state.stances > 0:
            _spring_waits(fight, mover, FOE_ARRIVES, NONE)
        if mover.can_fight != could_fight or mover.track == DEAD or fight.state.teams_in <= 1:
            return False
    return True


def _attack(fight: Fight, attacker: Combatant, attack: Attack) -> None:
    cost = attack_cost(fight.state, attacker, attack)
    if attack.step != NONE and not _close_in(fight, attacker, attack):
        return
    if (attack.step != NONE or fight.state.stances > 0) and not _gets_through(fight, attacker, attack, cost):
        return
    strike(fight, attacker, attack, cost)


def _close_in(fight: Fight, attacker: Combatant, attack: Attack) -> bool:
    in_time = not needs_move_roll(fight.state, attacker, attack) or move_roll(
        fight, attacker, attack.step, SHORT, attack.move_effort
    )
    arrived = _travel(fight, attacker, attack.step, SHORT)
    if arrived and not in_time:
        fight.emit(Foiled(attacker.index, "arrived too late to attack"))
    return arrived and in_time


def _gets_through(fight: Fight, attacker: Combatant, attack: Attack, cost: i64) -> bool:
    """Let those who wait or guard have their say, then see whether the attack can still be made."""
    target = fight.state.combatants[attack.target]
    if attacker.can_fight:
        _spring_waits(fight, attacker, FOE_ATTACKS, target.team)
    if _foiled(fight, attacker, attack, cost):
        return False
    weapon = attacker.sheet.weapons[attack.weapon]
    if weapon.melee and not weapon.area and warded(fight, attacker, target):
        return False
    return not _foiled(fight, attacker, attack, cost)


def _foiled(fight: Fight, attacker: Combatant, attack: Attack, cost: i64) -> bool:
    target = fight.state.combatants[attack.target]
    reason: str | None
    if not attacker.can_fight:
        reason = "down before the blow"
    elif target.points == 0 or fight.state.teams_in <= 1:
        reason = f"{target.name} is already down"
    elif cost > attacker.pool(attack_stat(attack, attacker.sheet.weapons[attack.weapon])):
        reason = "no longer able to pay for it"
    else:
        reason = reach_refusal(fight.state, attacker, attack, attacker.zone)
    if reason is not None:
        fight.emit(Foiled(attacker.index, reason))
    return reason is not None


def _spring_waits(fight: Fight, foe: Combatant, trigger: str, threatened_team: i64) -> None:
    state = fight.state
    for waiter in state.combatants:
        wait = waiter.stance
        if not isinstance(wait, Wait) or wait.trigger != trigger or waiter.team == foe.team:
            continue
        if not waiter.can_fight or not foe.can_fight or state.teams_in <= 1:
            continue
        if trigger == FOE_ATTACKS and waiter.team != threatened_team:
            continue
        held = wait.then
        if isinstance(held, Attack):
            if held.target not in (NONE, foe.index):
                continue
            held = held.aimed_at(foe.index)
        elif trigger == FOE_ARRIVES and not state.route(foe, waiter).in_melee:
            continue
        if action_refusal(state, waiter, held) is None:
            fight.emit(StanceEnded(waiter.index, "triggered"))
            fight.emit(held)
            _perform(fight, waiter, held)
