"""Scores the ways to end a fight without winning it blow by blow: goals, tasks and objects."""

from mypy_extensions import i64

from affray.agents.evaluation.ballot import Ballot
from affray.agents.evaluation.effect_values import effects_value
from affray.agents.evaluation.forecast import task_chance
from affray.agents.evaluation.outlook import Outlook
from affray.agents.tactical.positions import moves_to, weigh_journey
from affray.engine.base.terms import BROKEN, MIGHT, NONE
from affray.engine.events.actions import Attempt, Smash
from affray.engine.model.combatant import Combatant
from affray.engine.model.notes import failed_note
from affray.engine.model.scenery import Goal
from affray.engine.model.skills import Task
from affray.engine.queries.legality import smashing_weapon
from affray.engine.variants.cypher_2026.objects import effort_on_damage


def weigh_goals(view: Outlook, ballot: Ballot, me: Combatant, cunning: bool) -> None:
    """Anyone works toward its team's goal. Only the cunning see the use of other tasks and objects."""
    arena, state = view.arena, view.state
    for number, challenge in enumerate(arena.challenges):
        left = challenge.successes - state.successes.get(challenge.name, 0)
        prize = _prize(view, "task", number) + (effects_value(view, challenge.success, None, me) if cunning else 0.0)
        if left > 0 and prize > 0.0 and challenge.team in (NONE, me.team):
            _weigh_task(view, ballot, me, number, prize, left)
    for number, prop in enumerate(arena.props):
        left = BROKEN - state.wreckage.get(prop.name, 0)
        prize = _prize(view, "break", number) + (effects_value(view, prop.broken, None, me) if cunning else 0.0)
        if left > 0 and prize > 0.0:
            _weigh_smashing(view, ballot, me, number, prize, left)
    for goal in arena.goals:
        if goal.kind == "reach" and goal.team == me.team and me.index in goal.who:
            _weigh_arriving(view, ballot, me, goal)


def _victory(view: Outlook) -> float:
    return max(view.them.strength() * view.pace, 1.0)


def _prize(view: Outlook, kind: str, subject: i64) -> float:
    for goal in view.arena.goals:
        if goal.kind == kind and goal.subject == subject:
            return _victory(view) if goal.team == view.team else -_victory(view)
    return 0.0


def _chance(view: Outlook, me: Combatant, task: Task, level: i64, effort: i64) -> float:
    if me.sheet.is_pc:
        return task_chance(view.state, me, task, level, effort)
    return 1.0 if me.sheet.level >= level else 0.0


def _weigh_task(view: Outlook, ballot: Ballot, me: Combatant, number: i64, prize: float, left: i64) -> None:
    challenge = view.arena.challenges[number]
    moves = 0.0 if challenge.zone == NONE or view.arena.is_at(me.zone, challenge.zone) else moves_to(me, challenge.zone)
    setback = effects_value(view, challenge.failure, None, me)
    retry = i64(me.notes.get(failed_note(challenge.name), 0) > 0)
    for effort in range(retry, me.sheet.effort + 1):
        chance = _chance(view, me, challenge.task_for(me.index, me.notes), challenge.difficulty, effort)
        cost = view.arena.rules.cost(me, challenge.stat, effort, challenge.initial_cost) if me.sheet.is_pc else 0
        price = view.outlay(me, challenge.stat, cost) * view.point_price(me) - (1.0 - chance) * setback
        value = prize * chance / (float(left) + moves * chance) - price
        if moves == 0.0:
            ballot.offer(Attempt(me.index, number, effort), value)
        else:
            weigh_journey(view, ballot, me, challenge.zone, value)


def _weigh_smashing(view: Outlook, ballot: Ballot, me: Combatant, number: i64, prize: float, left: i64) -> None:
    prop = view.arena.props[number]
    moves = 0.0 if me.board.route(me.zone, prop.zone).in_melee else moves_to(me, prop.zone)
    level = view.state.level_of(prop)
    for effort in range(me.sheet.effort + 1):
        # C8: beating two more levels is a second step.
        steps = _chance(view, me, me.sheet.smashing, level, effort)
        steps += _chance(view, me, me.sheet.smashing, level + 2, effort) if left > 1 else 0.0
        if view.arena.rules.batters_objects:
            steps = float(left) * _share_battered(view, me, level, effort)
        price = view.outlay(me, MIGHT, view.arena.rules.cost(me, MIGHT, effort, 0)) * view.point_price(me)
        value = prize * steps / (float(left) + moves * steps) - price
        if moves == 0.0:
            ballot.offer(Smash(me.index, number, effort), value)
        else:
            weigh_journey(view, ballot, me, prop.zone, value)


def _share_battered(view: Outlook, me: Combatant, level: i64, effort: i64) -> float:
    """H14: of the work of destroying it, which goes twice as fast with each blow."""
    weapon = smashing_weapon(me)
    if weapon is None:
        return 0.0
    on_damage = effort_on_damage(view.state, weapon, level, effort)
    levels_lost = weapon.damage + view.arena.rules.effort_damage(on_damage, False) - level
    chance = _chance(view, me, weapon.task, level, effort - on_damage + i64(weapon.light))
    # Only a high roll gets through.
    return 0.05 * chance if levels_lost <= 0 else chance * min(1.0, float(levels_lost + 1) / float(level + 1))


def _weigh_arriving(view: Outlook, ballot: Ballot, me: Combatant, goal: Goal) -> None:
    """The prize is shared among all the moves that its team has yet to make."""
    moves = 0.0
    for index in goal.who:
        runner = view.state.combatants[index]
        moves += (
            min(20.0, moves_to(runner, goal.subject))
            if runner.can_fight and not view.arena.is_at(runner.zone, goal.subject)
            else 0.0
        )
    if not view.arena.is_at(me.zone, goal.subject):
        weigh_journey(view, ballot, me, goal.subject, _victory(view) / max(1.0, moves))


def has_arrived(view: Outlook, me: Combatant) -> bool:
    """Whether it stands where its goal wants it, and so should stay."""
    for goal in view.arena.goals:
        if (
            goal.kind == "reach"
            and goal.team == me.team
            and view.arena.is_at(me.zone, goal.subject)
            and me.index in goal.who
        ):
            return True
    return False
