"""The odds of a choice that is open now, for the person who must make it."""

from dataclasses import dataclass

from affray.agents.evaluation import forecast
from affray.agents.evaluation.wound_forecast import split_of, unless_ignored
from affray.engine.base.terms import FOLLOW_UP, IMMEDIATE, INTELLECT, LONG, MIGHT, MINOR, NONE, REROLL, SHORT, SPEED
from affray.engine.core.questions import BidQuestion, EffortQuestion, OfferQuestion, Question, TradeQuestion
from affray.engine.events import actions
from affray.engine.events.choices_2026 import Block, Rally, Treat
from affray.engine.events.reactions import Decide, Defend, Exert
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.skills import Task
from affray.engine.model.state import State
from affray.engine.queries.attack_legality import attack_cost, attack_stat, is_a_dash, needs_move_roll
from affray.engine.queries.checks import way_to_go
from affray.engine.queries.legality import smashing_weapon
from affray.engine.queries.modifiers import chance_of, steps_on
from affray.engine.queries.timing import timing_for
from affray.engine.queries.wound_legality import rally_cost
from affray.engine.rules.attack_actions import after_a_step
from affray.engine.rules.attacks import called_effect_damage, called_effect_steps
from affray.engine.variants.cypher_2026.first_aid import treatment_difficulty
from affray.engine.variants.cypher_2026.objects import effort_on_damage
from affray.engine.variants.cypher_2026.turn_order import DASHES


@dataclass(frozen=True)
class Toll:
    """What a blow costs one who takes wounds."""

    points: int  # from a pool
    wound: int  # as it would be marked


@dataclass(frozen=True)
class ChoiceOdds:
    chance: float | None = None  # of the roll, and of any move roll before it
    cost: tuple[tuple[int, int], ...] = ()  # stats and their points
    damage: float | None = None  # the mean dealt by one blow, or taken on a defense
    tolls: tuple[Toll, Toll] | None = None  # if the defense succeeds, and if it fails


def odds_of(question: Question, choice: actions.Choice) -> ChoiceOdds:
    state, me = question.state, _after_any_dash(question.state, question.me, choice)
    if isinstance(question, EffortQuestion) and isinstance(choice, Defend | Exert):
        return _reaction(question, choice.effort)
    if isinstance(question, EffortQuestion) and isinstance(choice, Block):
        return _reaction(question.or_block or question, choice.effort)
    if isinstance(question, BidQuestion) and isinstance(choice, Exert):
        dealt = forecast.through_armor(
            state.combatants[question.foe], question.weapon.harm, question.damage + choice.effort
        )
        return ChoiceOdds(cost=((question.stat, question.cost(choice.effort)),), damage=float(dealt))
    if isinstance(question, TradeQuestion) and isinstance(choice, actions.Boon):
        left = question.damage - question.price(choice)
        return ChoiceOdds(
            damage=float(forecast.through_armor(state.combatants[question.foe], question.weapon.harm, left))
        )
    if isinstance(question, OfferQuestion) and isinstance(choice, Decide):
        roll = question.roll
        retry = choice.accept and (question.offer == REROLL or question.trigger) and roll and not roll.success
        return (
            ChoiceOdds(forecast.chance_to_mend(roll, question.trigger)) if retry and roll is not None else ChoiceOdds()
        )
    match choice:
        case actions.Attack():
            return _attack(state, me, choice)
        case actions.Wait() if isinstance(held := choice.then, actions.Attack):
            stat = attack_stat(held, me.sheet.abilities[held.weapon])
            return ChoiceOdds(cost=((stat, attack_cost(state, me, held)),))
        case actions.Move() if choice.run and state.arena.rules.rolls_to_move:
            return ChoiceOdds(
                forecast.move_chance(state, me, choice.to, LONG, choice.effort), _cost(state, me, SPEED, choice.effort)
            )
        case actions.Use():
            ability = me.sheet.abilities[choice.ability]
            return ChoiceOdds(cost=_cost(state, me, ability.stat, 0, me.cost_of(ability)))
        case actions.Heal():
            return _task(state, me, me.sheet.healing, choice.points, choice.effort)
        case Rally():
            return ChoiceOdds(cost=((MIGHT, rally_cost(me, choice.wound)),))
        case Treat():
            return _task(state, me, me.sheet.healing, treatment_difficulty(MINOR), choice.effort)
        case actions.Smash() if me.sheet.is_pc and state.arena.rules.batters_objects:
            return _battering(state, me, choice)
        case actions.Smash() if me.sheet.is_pc:
            prop = state.arena.props[choice.prop]
            return _task(state, me, me.sheet.smashing, state.level_of(prop), choice.effort)
        case actions.Attempt() if me.sheet.is_pc:
            aim = state.arena.challenges[choice.challenge]
            return _task(state, me, aim.task_for(me.index, me.notes), aim.difficulty, choice.effort, aim.initial_cost)
        case actions.Distract() | actions.Draw() if (foe := state.combatants[choice.target]).sheet.wary:
            task = me.sheet.drawing if isinstance(choice, actions.Draw) else me.sheet.taunting
            chance = forecast.opposed_chance(state, me, task, choice.effort, foe, foe.sheet.taunting)
            return ChoiceOdds(chance, _cost(state, me, INTELLECT, choice.effort))
        case actions.Escape():
            return _escape(state, me, choice.condition)
    return ChoiceOdds()


def dash_steps(state: State, me: Combatant, choice: actions.Choice) -> int:
    """How much its move would hinder it, where moves take no roll."""
    if state.arena.rules.rolls_to_move or not me.sheet.is_pc or not isinstance(choice, actions.Action):
        return 0
    if not isinstance(choice, actions.Move):
        return int(is_a_dash(me, choice))
    is_a_follow_up = timing_for(state, me) == FOLLOW_UP and me.rate < LONG
    distance = min(way_to_go(me, choice.to), LONG if choice.run else me.rate if is_a_follow_up else 0)
    return int(distance > IMMEDIATE) + int(distance > SHORT)


def _after_any_dash(state: State, me: Combatant, choice: actions.Choice) -> Combatant:
    for spec in DASHES[: dash_steps(state, me, choice)]:
        me = me if me.count_of(spec.name) else forecast.bearing(state, me, state.arena.standard[spec.name], me)
    return me


def _cost(state: State, me: Combatant, stat: int, levels: int, base: int = 0) -> tuple[tuple[int, int], ...]:
    return ((stat, state.arena.rules.cost(me, stat, levels, base)),)


def _task(state: State, me: Combatant, task: Task, level: int, effort: int, base: int = 0) -> ChoiceOdds:
    return ChoiceOdds(forecast.task_chance(state, me, task, level, effort), _cost(state, me, task.stat, effort, base))


def _battering(state: State, me: Combatant, smash: actions.Smash) -> ChoiceOdds:
    """The chance is that of a hit, which the object may yet hold against."""
    weapon, level = smashing_weapon(me), state.level_of(state.arena.props[smash.prop])
    if weapon is None:
        return ChoiceOdds(0.0)
    rules, task = state.arena.rules, weapon.task.made_with(me.pool_for(MIGHT))
    on_the_roll = smash.effort - effort_on_damage(state, weapon, level, smash.effort)
    ease = rules.ease_of(rules.wield(weapon, steps_on(state, me, task))) + on_the_roll
    return ChoiceOdds(chance_of(state, me, task, level, ease), _cost(state, me, task.stat, smash.effort))


def _attack(state: State, me: Combatant, attack: actions.Attack) -> ChoiceOdds:
    weapon, target = me.sheet.abilities[attack.weapon], state.combatants[attack.target]
    called = called_effect_steps(state.arena.rules, attack.call)
    arrives = (
        forecast.move_chance(state, me, attack.step, SHORT, attack.move_effort)
        if needs_move_roll(state, me, attack)
        else 1.0
    )
    there = me if attack.step == NONE else forecast.stand_in(state, me, attack.step)
    ease = forecast.attack_ease(state, there, weapon, target, attack_stat(attack, weapon)) + attack.effort - called
    if attack.step != NONE and state.arena.has_timed_actions:
        ease += after_a_step(state, me, weapon).total
    damage = forecast.blow_damage(state, there, weapon, attack.damage_effort) - called_effect_damage(
        state.arena.rules, attack.call
    )
    mean = forecast.mean_of(forecast.hit_sizes(state, there, weapon, target, ease, damage))
    cost = (*_cost(state, me, SPEED, attack.move_effort), (attack_stat(attack, weapon), attack_cost(state, me, attack)))
    return ChoiceOdds(arrives * forecast.hit_chance(state, there, weapon, target, ease), cost, arrives * mean)


def _reaction(question: EffortQuestion, effort: int) -> ChoiceOdds:
    state, me, threat = question.state, question.me, question.threat
    cost = _cost(state, me, question.task.stat, effort)
    foe = None if question.foe == NONE else state.combatants[question.foe]
    tolls = _tolls(question, foe, effort) if me.sheet.has_wounds and question.is_defense else None
    if (foe is not None and foe.sheet.is_pc) or all(each.sheet.is_pc for each in state.combatants):
        # Two PCs roll off, and the other's Effort is not yet known.
        return ChoiceOdds(cost=cost, tolls=tolls)
    chance = question.chance(effort)
    if me.sheet.has_wounds or not isinstance(threat, Ability) or foe is None:
        return ChoiceOdds(chance, cost, tolls=tolls)
    ease = -state.arena.rules.ease_of(question.modifiers) - effort
    sizes = forecast.hit_sizes(state, foe, threat, me, ease, forecast.blow_damage(state, foe, threat, 0))
    return ChoiceOdds(chance, cost, forecast.mean_of(sizes))


def _tolls(question: EffortQuestion, foe: Combatant | None, effort: int) -> tuple[Toll, Toll] | None:
    """Before anything that a shield, a trigger or a natural 1 does."""
    state, stat, threat = question.state, question.task.stat, question.threat
    if threat is None or threat.damage == 0:
        return None
    me = forecast.stand_in(state, question.me, question.me.zone)
    me.add_to_pool(stat, -state.arena.rules.cost(me, stat, effort, 0))
    damage, on_a_miss = threat.damage, threat.miss_damage if isinstance(threat, Ability) else 0
    if isinstance(threat, Ability) and foe is not None:
        damage = forecast.damage_between(state, foe, threat, me, forecast.blow_damage(state, foe, threat, 0))

    def toll(points: int, blocked: int = 0) -> Toll:
        from_a_pool, severity = split_of(me, threat.harm, points)
        wound = unless_ignored(me, threat.harm, severity - blocked)
        return Toll(from_a_pool, me.wounds.overflowed(wound, me.sheet.wounds))

    return toll(damage, 1) if question.task.is_block else toll(on_a_miss), toll(damage)


def _escape(state: State, me: Combatant, name: str) -> ChoiceOdds:
    for condition in me.conditions:
        effect = condition.effect
        if condition.name == name and effect.escape != NONE:
            cause = state.cause_of(condition)
            return ChoiceOdds(1 - forecast.effect_chance(state, effect, cause, me, me.sheet.escapes[effect.escape]))
    return ChoiceOdds()
