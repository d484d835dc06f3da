"""The actions that are neither attacks nor moves (A12, B11, B13, B14, C8)."""

from mypy_extensions import i64

from affray.engine.base.terms import BROKEN, FLED, NONE
from affray.engine.core.fight import Cue, Fight
from affray.engine.events.actions import (
    Action,
    Attempt,
    Distract,
    Draw,
    Escape,
    Flee,
    Guard,
    Heal,
    Help,
    Recover,
    Smash,
    Use,
)
from affray.engine.events.choices_2026 import HelpDefend
from affray.engine.events.effect_events import Accomplished, Noted, Wrecked
from affray.engine.events.plain_events import Foiled, StanceEnded
from affray.engine.model.combatant import Combatant, Condition
from affray.engine.model.features import Ability
from affray.engine.model.notes import TREATED, failed_note
from affray.engine.model.skills import Task
from affray.engine.model.state import State
from affray.engine.queries.checks import can_react
from affray.engine.queries.circumstances import is_aloft
from affray.engine.queries.situations import facing
from affray.engine.rules.arrivals import depart
from affray.engine.rules.attacks import ability_works
from affray.engine.rules.conditions import afflict, break_conditions, relieve
from affray.engine.rules.damage import restore
from affray.engine.rules.effects import apply_effects, overcomes
from affray.engine.rules.recovery import recover
from affray.engine.rules.supplies import note_use
from affray.engine.rules.tasks import (
    as_paid_for,
    attempt,
    contest,
    pay,
    pay_ahead,
    settle_up,
    slips_past,
    steps_for,
)


def do_other_action(fight: Fight, actor: Combatant, action: Action) -> None:
    """A guard, wait, help or protect took hold when it was chosen."""
    if fight.rules.carries_out(fight, actor, action):
        return
    combatants = fight.state.combatants
    if isinstance(action, Use):
        use_ability(fight, actor, actor.sheet.abilities[action.ability], combatants[action.target])
    elif isinstance(action, Distract):
        if _taunts(fight, actor, actor.sheet.taunting, combatants[action.target], action.effort):
            afflict(fight, combatants[action.target], actor, fight.arena.standard[fight.rules.distraction])
    elif isinstance(action, Draw):
        if not _taunts(fight, actor, actor.sheet.drawing, combatants[action.target], action.effort):
            fight.emit(StanceEnded(actor.index, "failed"))
    elif isinstance(action, Recover):
        recover(fight, actor)
    elif isinstance(action, Heal):
        _heal(fight, actor, combatants[action.target], action)
    elif isinstance(action, Escape):
        ends = [
            each for each in actor.conditions if each.name == action.condition and each.effect.spec.escape_is_action
        ]
        try_to_shake_off(fight, actor, ends[0])
    elif isinstance(action, Flee):
        _flee(fight, actor)
    elif isinstance(action, Smash):
        _smash(fight, actor, action)
    elif isinstance(action, Attempt):
        _attempt_task(fight, actor, action)
    elif isinstance(action, (Help, HelpDefend)) and actor.role.reacts:
        fight.cues.append(Cue("helps", actor, combatants[action.ally]))
    elif isinstance(action, Guard) and actor.role.reacts:
        fight.cues.append(Cue("guards", actor, actor if action.ward == NONE else combatants[action.ward]))


def use_ability(fight: Fight, user: Combatant, ability: Ability, target: Combatant) -> None:
    stat = user.pool_for(ability.stat, ability.other_stat)
    pay(fight, user, stat, fight.rules.cost(user, stat, 0, user.cost_of(ability)))
    note_use(fight, user, ability, stat)
    if not ability.is_free:
        break_conditions(fight, user, "uses")
    if not fight.arena.has_house_rules or ability_works(fight, user, ability):
        apply_effects(fight, ability.effects, user, target)


def _taunts(fight: Fight, actor: Combatant, task: Task, foe: Combatant, effort: i64) -> bool:
    """Only a wary foe calls for a roll: an Intellect task at its level."""
    if not foe.sheet.wary:
        return True
    task, poise = as_paid_for(actor, task), foe.sheet.taunting
    points = pay_ahead(fight, actor, task.stat, effort, 0)
    steps = steps_for(fight, actor, task).with_effort(effort)
    success, die, _ = contest(fight, actor, task, steps, foe, poise, steps_for(fight, foe, poise), 0, None)
    settle_up(fight, actor, task, die, success, points)
    return success


def _heal(fight: Fight, healer: Combatant, patient: Combatant, heal: Heal) -> None:
    task = healer.sheet.healing
    fight.emit(Noted(patient.index, TREATED, 1))
    steps = facing(fight.state, healer, task, patient, None, steps_for(fight, healer, task))
    if attempt(fight, healer, task, heal.points, steps, heal.effort).success:
        restore(fight, patient, healer, "healing", heal.points, heal.stat)


def try_to_shake_off(fight: Fight, bearer: Combatant, condition: Condition) -> None:
    effect = condition.effect
    if effect.escape != NONE:
        cause = fight.state.cause_of(condition)
        if overcomes(fight, effect, cause, bearer, bearer.sheet.escapes[effect.escape])[0]:
            return
    relieve(fight, bearer, condition, "escaped")


def blocker_of(state: State, runner: Combatant) -> Combatant | None:
    """The most capable foe at hand, whom it must get past to flee."""
    blocker: Combatant | None = None
    for foe in state.combatants:
        at_hand = foe.team != runner.team and can_react(foe) and state.route(foe, runner).in_melee
        if at_hand and not is_aloft(runner) and (blocker is None or foe.sheet.level > blocker.sheet.level):
            blocker = foe
    return blocker


def _flee(fight: Fight, runner: Combatant) -> None:
    blocker = blocker_of(fight.state, runner)
    if blocker is not None and not slips_past(
        fight, runner, blocker, steps_for(fight, blocker, blocker.sheet.guarding)
    ):
        fight.emit(Foiled(runner.index, f"cut off by {blocker.name}"))
    elif runner.can_fight:
        depart(fight, runner, FLED)


def _smash(fight: Fight, actor: Combatant, smash: Smash) -> None:
    prop = fight.arena.props[smash.prop]
    before: i64 = fight.state.wreckage.get(prop.name, 0)
    level = fight.state.level_of(prop)
    task = actor.sheet.smashing
    steps = steps_for(fight, actor, task)
    beaten = task.level + steps.total
    if actor.sheet.is_pc:
        rolled = attempt(fight, actor, task, level, steps, smash.effort)
        beaten = max(level, fight.rules.level_beaten(rolled)) if rolled.success else level - 1
    if beaten < level:
        fight.emit(Foiled(actor.index, f"{prop.name} holds"))
        return
    after = min(BROKEN + 1, before + min(3, 1 + (beaten - level) // 2))
    fight.emit(Wrecked(actor.index, smash.prop, after))
    if before < BROKEN <= after:
        apply_effects(fight, prop.broken, None, actor)


def _attempt_task(fight: Fight, actor: Combatant, action: Attempt) -> None:
    """An NPC manages whatever its level allows, with no roll."""
    challenge = fight.arena.challenges[action.challenge]
    note = failed_note(challenge.name)
    failures: i64 = actor.notes.get(note, 0)
    special: i64 = 0
    if actor.sheet.is_pc:
        task, track = challenge.task_for(actor.index, actor.notes), actor.felt
        steps = steps_for(fight, actor, task)
        rolled = attempt(fight, actor, task, challenge.difficulty, steps, action.effort, challenge.initial_cost)
        if not rolled.success:
            fight.emit(Noted(actor.index, note, 1))
            apply_effects(fight, challenge.failure, None, actor)
            return
        special = rolled.natural if fight.rules.grants_an_effect(rolled.natural, track) and not rolled.shared else 0
    if failures > 0:
        # The next success that the task needs is a new attempt, not a retry.
        fight.emit(Noted(actor.index, note, -failures))
    fight.emit(Accomplished(actor.index, action.challenge))
    if fight.state.successes[challenge.name] == challenge.successes:
        apply_effects(fight, challenge.success, None, actor)
    if special >= 19:
        apply_effects(
            fight, challenge.major if special == 20 and len(challenge.major) > 0 else challenge.minor, None, actor
        )
