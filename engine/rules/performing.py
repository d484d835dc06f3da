"""Carrying out an action, with the move before it and the waiting actions that it sets off (B8, B9)."""

from mypy_extensions import i64

from affray.engine.base.terms import (
    ALLY_HURT,
    FOE_ARRIVES,
    FOE_ATTACKS,
    FOE_LEAVES,
    IMMEDIATE,
    LONG,
    NONE,
    SHORT,
)
from affray.engine.core.fight import Cue, Fight
from affray.engine.core.house_rule import house_rules_in
from affray.engine.events.actions import Action, Attack, Move, Stance, Wait
from affray.engine.events.plain_events import Foiled, StanceEnded
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import ASLEEP, FLYING, STUNNED
from affray.engine.model.sheets import Sheet
from affray.engine.queries.attack_legality import attack_cost, attack_stat, is_a_dash, reach_refusal
from affray.engine.queries.checks import can_react, is_there, move_allowance, unusable
from affray.engine.queries.legality import action_refusal, step_allowance
from affray.engine.queries.occupancy import has_reached, is_free, path_to, stops_along
from affray.engine.rules.attack_actions import make_attack
from affray.engine.rules.conditions import afflict
from affray.engine.rules.firing import fire
from affray.engine.rules.movement import STOPPED, go_to, is_barred, is_walled_in, move_roll, stride, warded
from affray.engine.rules.other_actions import do_other_action
from affray.engine.rules.triggers import resolve_cues


def perform(fight: Fight, actor: Combatant, action: Action) -> None:
    if isinstance(action, Attack):
        carry_out_attack(fight, actor, action)
    elif isinstance(action, Move):
        allowance = move_allowance(actor)
        if action.run and move_roll(fight, actor, action.to, LONG, action.effort):
            allowance = LONG
        origin = actor.zone
        _travel(fight, actor, action.to, allowance)
        if allowance > SHORT and actor.can_fight and actor.board.route(origin, actor.zone).distance > SHORT:
            afflict(fight, actor, actor, fight.arena.standard["long move"])
        if actor.role.reacts and actor.zone != origin:
            fire(fight, Cue("moves", actor, None))
    elif action.step == NONE:
        _do(fight, actor, action)
    else:
        sheet = actor.sheet
        if is_a_dash(actor, action):
            move_roll(fight, actor, action.step, SHORT, 0)
        arrived = _travel(fight, actor, action.step, step_allowance(fight.state, actor, action))
        # Those who waited for it may have changed things while it stepped.
        if arrived and actor.sheet is sheet and _is_still_possible(fight, actor, action):
            _do(fight, actor, action)
        elif isinstance(action, Stance) and actor.stance is not None:
            fight.emit(StanceEnded(actor.index, "failed"))
    if len(fight.cues) > 0:
        resolve_cues(fight)


def _do(fight: Fight, actor: Combatant, action: Action) -> None:
    sheet, zone = actor.sheet, actor.zone
    for rule in house_rules_in(fight):
        if rule.before_other_action(fight, actor, action):
            if actor.sheet is not sheet or actor.zone != zone or fight.state.teams_in <= 1:
                fight.emit(Foiled(actor.index, "interrupted"))
                return
            if not _is_still_possible(fight, actor, action):
                return
    do_other_action(fight, actor, action)


def _is_still_possible(fight: Fight, actor: Combatant, action: Action) -> bool:
    refusal = action_refusal(fight.state, actor, action, True) if can_react(actor) else "unable to act"
    if refusal is not None:
        fight.emit(Foiled(actor.index, refusal))
    return refusal is None


def _travel(fight: Fight, mover: Combatant, goal: i64, allowance: i64) -> bool:
    """Gives whether the mover got there."""
    origin = mover.zone
    if fight.arena.layout is None:
        arrived = _cross_zones(fight, mover, goal, allowance)
    else:
        arrived = _cross_squares(fight, mover, goal, allowance)
    if fight.arena.minds_travel and mover.board.route(origin, mover.zone).distance > IMMEDIATE:
        fight.cues.append(Cue("covers ground", mover, None))
    if fight.arena.minds_travel or fight.arena.has_zones:
        # What it met on the way comes before whatever it does on arriving.
        place = mover.zone
        resolve_cues(fight)
        return arrived and mover.zone == place
    return arrived


def _cross_zones(fight: Fight, mover: Combatant, goal: i64, allowance: i64) -> bool:
    """Go stretch by stretch."""
    left = allowance
    could_fight, board = mover.can_fight, mover.board
    while mover.zone != goal:
        origin = mover.zone
        if fight.state.stances > 0:
            _spring_waits(fight, mover, FOE_LEAVES, NONE)
        if fight.arena.has_partings:
            _part_from_foes(fight, mover, board.route(origin, goal).hop)
        if _is_halted(fight, mover, could_fight) or mover.zone != origin or mover.board is not board:
            return False
        left = stride(fight, mover, goal, left, allowance, True)
        if left == STOPPED:
            return False
        came_from, origin = origin, mover.zone
        if fight.state.stances > 0:
            _spring_waits(fight, mover, FOE_ARRIVES, NONE)
        if fight.arena.has_partings and _is_met(fight, mover, came_from, could_fight):
            return False
        if mover.zone != origin or mover.board is not board:
            return False
    return True


def _cross_squares(fight: Fight, mover: Combatant, goal: i64, allowance: i64) -> bool:
    """Go in one stretch, or in several if anyone may have something to say on the way."""
    state, could_fight, board = fight.state, mover.can_fight, mover.board
    path = path_to(state, mover, goal, allowance)
    if len(path) == 0:
        return _is_near_enough(fight, mover, goal)
    is_watched = state.stances > 0 or fight.arena.has_partings
    for stop in stops_along(state, mover, path) if is_watched else path[-1:]:
        origin = mover.zone
        if is_watched:
            _spring_waits(fight, mover, FOE_LEAVES, NONE, stop)
            _part_from_foes(fight, mover, stop)
            if _is_halted(fight, mover, could_fight) or mover.zone != origin or mover.board is not board:
                return False
            if not is_free(state, mover, stop):
                return _is_near_enough(fight, mover, goal)
            if is_barred(fight, mover, stop):
                return False
        if fight.arena.has_zones and is_walled_in(fight, mover, stop):
            return False
        go_to(fight, mover, stop)
        if fight.arena.has_partings and _is_met(fight, mover, origin, could_fight):
            return False
        if state.stances > 0:
            _spring_waits(fight, mover, FOE_ARRIVES, NONE)
        if mover.zone != stop or mover.board is not board:
            return False
    return has_reached(state, mover, goal)


def _is_near_enough(fight: Fight, mover: Combatant, goal: i64) -> bool:
    """For one who can get no further. Beside whoever has taken its square, it may still act."""
    if has_reached(fight.state, mover, goal):
        return True
    fight.emit(Foiled(mover.index, "the way is blocked"))
    return False


def _part_from_foes(fight: Fight, mover: Combatant, onward: i64) -> None:
    for foe in fight.state.combatants if onward != NONE and mover.can_fight else []:
        is_left = fight.state.route(foe, mover).in_melee and not foe.would_engage(mover, onward)
        if foe.team != mover.team and is_left:
            fire(fight, Cue("foe leaves", foe, mover))
            resolve_cues(fight)


def _is_met(fight: Fight, mover: Combatant, origin: i64, could_fight: bool) -> bool:
    """Let the foes whose reach it has entered have their say. Gives whether that stops it."""
    was_met = False
    for foe in fight.state.foes_of(mover.team):
        is_entered = fight.state.route(foe, mover).in_melee and not foe.would_engage(mover, origin)
        if is_entered and any(trigger.when == "foe arrives" for trigger in foe.triggers):
            fire(fight, Cue("foe arrives", foe, mover))
            resolve_cues(fight)
            was_met = True
    return was_met and _is_halted(fight, mover, could_fight)


def _is_halted(fight: Fight, mover: Combatant, could_fight: bool) -> bool:
    if mover.can_fight != could_fight or not is_there(mover) or fight.state.teams_in <= 1:
        return True
    return mover.marks != 0 and (move_allowance(mover) == 0 or mover.marks & (STUNNED | ASLEEP) != 0)


# build: hot, inline
def carry_out_attack(fight: Fight, attacker: Combatant, attack: Attack) -> None:
    sheet = attacker.sheet
    cost = attack_cost(fight.state, attacker, attack)
    if attack.step != NONE and not _close_in(fight, attacker, attack):
        return
    charges = sheet.abilities[attack.weapon].charges
    if charges and not _charge(fight, attacker, attack):
        return
    if attacker.marks & FLYING and sheet.abilities[attack.weapon].melee:
        afflict(fight, attacker, attacker, fight.arena.standard["swoop"])
    if attack.step == NONE and fight.state.stances == 0 and not charges:
        make_attack(fight, attacker, attack, cost)
    elif _gets_through(fight, attacker, sheet, attack, cost):
        target = fight.state.combatants[attack.target]
        before, room = target.points, target.room
        make_attack(fight, attacker, attack, cost)
        if target.points < before or target.room < room:
            _spring_waits(fight, attacker, ALLY_HURT, target.index)


def _charge(fight: Fight, attacker: Combatant, attack: Attack) -> bool:
    target = fight.state.combatants[attack.target]
    arrived = _travel(fight, attacker, target.zone, attacker.sheet.abilities[attack.weapon].reach)
    return arrived and fight.state.route(attacker, target).in_melee


def _close_in(fight: Fight, attacker: Combatant, attack: Attack) -> bool:
    in_time = not is_a_dash(attacker, attack) or move_roll(fight, attacker, attack.step, SHORT, attack.move_effort)
    arrived = _travel(fight, attacker, attack.step, SHORT)
    if arrived and not in_time:
        fight.emit(Foiled(attacker.index, "arrived too late to attack"))
    return arrived and in_time


def _gets_through(fight: Fight, attacker: Combatant, sheet: Sheet, attack: Attack, cost: i64) -> bool:
    """Let those who wait or guard have their say, then see whether the attack can still be made."""
    target = fight.state.combatants[attack.target]
    if attacker.can_fight:
        _spring_waits(fight, attacker, FOE_ATTACKS, target.index)
    if _foiled(fight, attacker, sheet, attack, cost):
        return False
    weapon = sheet.abilities[attack.weapon]
    if weapon.melee and not weapon.area and target.backers > 0 and warded(fight, attacker, target):
        return False
    return not _foiled(fight, attacker, sheet, attack, cost)


def _foiled(fight: Fight, attacker: Combatant, sheet: Sheet, attack: Attack, cost: i64) -> bool:
    target = fight.state.combatants[attack.target]
    reason: str | None
    if not attacker.can_fight or attacker.marks & (STUNNED | ASLEEP):
        reason = "stopped before the blow"
    elif attacker.sheet is not sheet or unusable(fight.state, attacker, attack.weapon) is not None:
        reason = "no longer able to make that attack"
    elif not is_there(target) or fight.state.teams_in <= 1:
        reason = f"{target.name} is already out of the fight"
    elif cost > attacker.pool(attack_stat(attack, sheet.abilities[attack.weapon])) or (
        attack.lucky and attacker.xp <= sheet.abilities[attack.weapon].supply.xp
    ):
        reason = "no longer able to pay for it"
    else:
        reason = reach_refusal(fight.state, attacker, attack, attacker.zone)
    if reason is not None:
        fight.emit(Foiled(attacker.index, reason))
    return reason is not None


def _spring_waits(fight: Fight, foe: Combatant, trigger: str, victim: i64, onward: i64 = NONE) -> None:
    """`victim` is whoever the foe attacks or has hurt, for the triggers that speak of one. `onward` is its square."""
    state = fight.state
    for waiter in state.combatants:
        wait = waiter.stance
        if not isinstance(wait, Wait) or wait.trigger != trigger or waiter.team == foe.team:
            continue
        if not can_react(waiter) or not foe.can_fight or state.teams_in <= 1:
            continue
        if victim != NONE and (
            state.combatants[victim].team != waiter.team or (trigger == ALLY_HURT and victim == waiter.index)
        ):
            continue
        held = wait.then
        must_be_near = trigger == FOE_LEAVES or (trigger == FOE_ARRIVES and not isinstance(held, Attack))
        if must_be_near and not state.route(foe, waiter).in_melee:
            continue
        if onward != NONE and waiter.would_engage(foe, onward):
            continue
        if isinstance(held, Attack):
            if held.target not in (NONE, foe.index):
                continue
            held = held.aimed_at(foe.index)
        if action_refusal(state, waiter, held) is None:
            fight.emit(StanceEnded(waiter.index, "triggered"))
            fight.emit(held)
            perform(fight, waiter, held)
