"""Lists the legal actions, on request. It proposes freely and lets `legality` decide."""

from typing import Final

from affray.engine.base.terms import (
    AS_DAMAGE,
    BLIND,
    IMMEDIATE,
    INTELLECT,
    LONG,
    MAJOR,
    MAJOR_EFFECTS,
    MIGHT,
    MINOR,
    MINOR_EFFECTS,
    NONE,
    SHORT,
    SPEED,
    WAIT_TRIGGERS,
)
from affray.engine.events.actions import (
    Action,
    Attack,
    Attempt,
    Boon,
    Distract,
    Draw,
    Escape,
    Flee,
    Guard,
    Heal,
    Help,
    Move,
    Pass,
    Protect,
    Recover,
    Smash,
    Use,
    Wait,
)
from affray.engine.events.choices_2026 import Delay, HelpDefend, Prepare, Rally, Treat
from affray.engine.model.combatant import Combatant
from affray.engine.model.state import State
from affray.engine.queries.attack_legality import boon_refusal, can_attack_with, needs_move_roll
from affray.engine.queries.checks import is_there, places_within, way_to_go
from affray.engine.queries.circumstances import UNSEEN, obstacle
from affray.engine.queries.legality import action_refusal, room_in
from affray.engine.queries.timing import timing_for, timing_refusal

_HARDEST_TASK: Final = 10


def legal_actions(state: State, actor: Combatant) -> list[Action]:
    """Every kind of legal action, less the combinations that would multiply the list.

    Left out are moves toward places beyond one move, called effects with Effort or a move, a short move
    before what is no attack, and waits that step first, name their target, or hold anything but an attack, a move or a
    guard.
    """
    goals = places_within(state, actor, max(LONG, actor.rate), True)
    moves = _moves(actor, goals)
    proposed: list[Action] = [Pass(actor.index), *moves]
    if actor.can_fight:
        proposed.extend(_attacks(state, actor, [NONE, *places_within(state, actor, SHORT, False)]))
        for step in [NONE, *places_within(state, actor, IMMEDIATE, False)]:
            proposed.extend(_teamwork(state, actor, step))
            proposed.extend(_other_actions(state, actor, step))
        proposed.extend([Escape(actor.index, name) for name in dict.fromkeys([each.name for each in actor.conditions])])
        holdable: list[Action] = [*moves, Guard(actor.index)]
        for number in range(len(actor.sheet.abilities)):
            holdable.extend(_blows(actor, NONE, number, NONE, False))
        for held in holdable:
            proposed.extend([Wait(actor.index, trigger, held) for trigger in WAIT_TRIGGERS])
        if state.arena.has_timed_actions:
            proposed.extend(_actions_of_2026(state, actor))
    return [action for action in proposed if turn_refusal(state, actor, action) is None]


def turn_refusal(state: State, actor: Combatant, action: Action) -> str | None:
    """Why it cannot be chosen now."""
    refusal = action_refusal(state, actor, action)
    if refusal is None and state.arena.has_timed_actions:
        return timing_refusal(actor, action, timing_for(state, actor))
    return refusal


def _actions_of_2026(state: State, actor: Combatant) -> list[Action]:
    who = actor.index
    actions: list[Action] = [Delay(who), Prepare(who), *[Rally(who, wound) for wound in range(MINOR, MAJOR + 1)]]
    for friend in state.combatants:
        if friend.team == actor.team and is_there(friend):
            actions.append(HelpDefend(who, friend.index))
            actions.extend([Treat(who, friend.index, effort) for effort in range(actor.sheet.effort + 1)])
    return actions


def legal_boons(state: State, attacker: Combatant, target: Combatant, major: bool) -> list[Boon]:
    who = attacker.index
    boons = [Boon(who, name) for name in (AS_DAMAGE, *MINOR_EFFECTS, *MAJOR_EFFECTS)]
    boons.extend([Boon(who, "strike part", part) for part in range(len(target.sheet.parts))])
    boons.extend([Boon(who, "move past", NONE, place) for place in places_within(state, attacker, SHORT, False)])
    return [boon for boon in boons if boon_refusal(attacker, target, boon, major) is None]


def _moves(actor: Combatant, goals: list[int]) -> list[Action]:
    moves: list[Action] = []
    for goal in goals:
        moves.append(Move(actor.index, goal))
        if actor.sheet.is_pc and way_to_go(actor, goal) > SHORT:
            moves.extend([Move(actor.index, goal, True, effort) for effort in range(actor.sheet.effort + 1)])
    return moves


def _teamwork(state: State, actor: Combatant, step: int) -> list[Action]:
    who = actor.index
    actions: list[Action] = [Guard(who, NONE, step), Protect(who, step)]
    for other in state.combatants:
        if other is actor or not is_there(other):
            continue
        if other.team == actor.team:
            actions.extend([Guard(who, other.index, step), Help(who, other.index, step)])
            continue
        for effort in range(actor.sheet.effort + 1 if other.sheet.wary else 1):
            actions.extend([Distract(who, other.index, effort, step), Draw(who, other.index, effort, step)])
    return actions


def _other_actions(state: State, actor: Combatant, step: int) -> list[Action]:
    who = actor.index
    actions: list[Action] = [Recover(who, step), Flee(who, step)]
    friends = [each for each in state.combatants if each.team == actor.team and is_there(each)]
    for number, ability in enumerate(actor.sheet.abilities):
        if not ability.hostile:
            team = [each for each in state.combatants if each.team == actor.team] if ability.raises else friends
            actions.extend([Use(who, number, friend.index, step) for friend in team])
    for effort in range(actor.sheet.effort + 1):
        actions.extend([Smash(who, prop, effort, step) for prop in range(len(state.arena.props))])
        actions.extend([Attempt(who, task, effort, step) for task in range(len(state.arena.challenges))])
        for friend in friends if actor.sheet.is_pc else []:
            for stat in [MIGHT, SPEED, INTELLECT] if friend.sheet.is_pc else [NONE]:
                most = min(int(room_in(friend, stat)), _HARDEST_TASK)
                actions.extend([Heal(who, friend.index, points, stat, effort, step) for points in range(1, most + 1)])
    return actions


def _attacks(state: State, actor: Combatant, steps: list[int]) -> list[Action]:
    attacks: list[Action] = []
    who = actor.index
    for target in state.combatants:
        if target.team == actor.team or not is_there(target):
            continue
        calls = [*legal_boons(state, actor, target, True)[1:], Boon(who, BLIND)] if actor.sheet.is_pc else []
        for number, weapon in enumerate(actor.sheet.abilities):
            for step in steps if weapon.hostile else []:
                reason = obstacle(state, actor, weapon, actor.zone if step == NONE else step, target)
                if reason == UNSEEN:
                    attacks.append(Attack(who, target.index, number, step=step, lucky=True))
                elif reason is None:
                    rolls_to_move = needs_move_roll(state, actor, Attack(who, target.index, step=step))
                    attacks.extend(_blows(actor, target.index, number, step, rolls_to_move))
                    if step == NONE:
                        attacks.extend([Attack(who, target.index, number, call=call) for call in calls])
    return attacks


def _blows(actor: Combatant, target: int, number: int, step: int, rolls_to_move: bool) -> list[Action]:
    """One attack, with each stat it can use and each way to share out the Effort. A bid goes on one roll."""
    score, weapon, bids = int(actor.sheet.effort), actor.sheet.abilities[number], actor.sheet.bids
    others = [stat for stat in (MIGHT, SPEED, INTELLECT) if stat != weapon.stat]
    stats = [NONE, *[stat for stat in others if can_attack_with(actor, weapon, stat)]]
    blows: list[Action] = []
    for stat in stats:
        for on_move in range(score + 1 if rolls_to_move else 1):
            for on_roll in range(1 if bids and on_move > 0 else score - on_move + 1):
                for on_damage in range(1 if bids else score - on_move - on_roll + 1):
                    blows.append(Attack(actor.index, target, number, on_roll, on_damage, stat, step, on_move))
    return blows
