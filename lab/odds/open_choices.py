"""The odds of a choice that is open now, for the person who must make it."""

from dataclasses import dataclass

from affray.agents.evaluation import forecast
from affray.engine.base.terms import INTELLECT, LONG, NONE, REROLL, SHORT, SPEED
from affray.engine.core.questions import BidQuestion, EffortQuestion, OfferQuestion, Question, TradeQuestion
from affray.engine.events import actions
from affray.engine.events.reactions import Decide, Defend, Exert
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.skills import Task
from affray.engine.model.state import State
from affray.engine.queries.attack_legality import attack_cost, attack_stat, needs_move_roll
from affray.engine.rules.attacks import called_effect_damage, called_effect_steps


@dataclass(frozen=True)
class ChoiceOdds:
    chance: float | None = None  # of the roll, and of any move roll before it
    cost: tuple[tuple[int, int], ...] = ()  # stats and their points
    damage: float | None = None  # the mean dealt by one blow, or taken on a defense


def odds_of(question: Question, choice: actions.Choice) -> ChoiceOdds:
    state, me = question.state, question.me
    if isinstance(question, EffortQuestion) and isinstance(choice, Defend | Exert):
        return _reaction(question, choice.effort)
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
        retry = choice.accept and question.offer == REROLL and roll is not None and not roll.success
        return ChoiceOdds(max(0, 21 - roll.need) / 20) if retry and roll is not None else ChoiceOdds()
    match choice:
        case actions.Attack():
            return _attack(state, me, choice)
        case actions.Wait() if isinstance(held := choice.then, actions.Attack):
            stat = attack_stat(held, me.sheet.abilities[held.weapon])
            return ChoiceOdds(cost=((stat, attack_cost(state, me, held)),))
        case actions.Move() if choice.run:
            return ChoiceOdds(
                forecast.move_chance(state, me, choice.to, LONG, choice.effort), _cost(state, me, SPEED, choice.effort)
            )
        case actions.Use():
            ability = me.sheet.abilities[choice.ability]
            return ChoiceOdds(cost=_cost(state, me, ability.stat, 0, ability.cost))
        case actions.Heal():
            return _task(state, me, me.sheet.healing, choice.points, choice.effort)
        case actions.Smash() if me.sheet.is_pc:
            prop = state.arena.props[choice.prop]
            return _task(state, me, me.sheet.smashing, state.level_of(prop), choice.effort)
        case actions.Attempt() if me.sheet.is_pc:
            aim = state.arena.challenges[choice.challenge]
            return _task(state, me, aim.tasks[me.index], aim.difficulty, choice.effort, aim.initial_cost)
        case actions.Distract() | actions.Draw() if (foe := state.combatants[choice.target]).sheet.wary:
            task = me.sheet.drawing if isinstance(choice, actions.Draw) else me.sheet.taunting
            chance = forecast.opposed_chance(state, me, task, choice.effort, foe, foe.sheet.taunting)
            return ChoiceOdds(chance, _cost(state, me, INTELLECT, choice.effort))
        case actions.Escape():
            return _escape(state, me, choice.condition)
    return ChoiceOdds()


def _cost(state: State, me: Combatant, stat: int, levels: int, base: int = 0) -> tuple[tuple[int, int], ...]:
    return ((stat, state.arena.rules.cost(me, stat, levels, base)),)


def _task(state: State, me: Combatant, task: Task, level: int, effort: int, base: int = 0) -> ChoiceOdds:
    return ChoiceOdds(forecast.task_chance(state, me, task, level, effort), _cost(state, me, task.stat, effort, base))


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
    if (foe is not None and foe.sheet.is_pc) or all(each.sheet.is_pc for each in state.combatants):
        # Two PCs roll off, and the other's Effort is not yet known.
        return ChoiceOdds(cost=cost)
    chance = question.chance(effort)
    if not isinstance(threat, Ability) or foe is None:
        return ChoiceOdds(chance, cost)
    ease = -state.arena.rules.ease_of(question.modifiers) - effort
    sizes = forecast.hit_sizes(state, foe, threat, me, ease, forecast.blow_damage(state, foe, threat, 0))
    return ChoiceOdds(chance, cost, forecast.mean_of(sizes))


def _escape(state: State, me: Combatant, name: str) -> ChoiceOdds:
    for condition in me.conditions:
        effect = condition.effect
        if condition.name == name and effect.escape != NONE:
            cause = state.cause_of(condition)
            return ChoiceOdds(1 - forecast.effect_chance(state, effect, cause, me, me.sheet.escapes[effect.escape]))
    return ChoiceOdds()
