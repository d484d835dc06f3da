"""Scores the abilities and triggers that are no attack: on oneself or an ally, free, or kept up."""

from mypy_extensions import i64

from affray.agents.evaluation.ballot import Ballot
from affray.agents.evaluation.effect_values import effects_value, keeping_value, wound_value
from affray.agents.evaluation.forecast import bearing, stand_in
from affray.agents.evaluation.house_rule_values import value_once_modified
from affray.agents.evaluation.outlook import Outlook
from affray.agents.evaluation.ways_out import vanishes
from affray.agents.tactical.attacks import ON_THE_SPOT, weigh_attacks, weigh_weapon
from affray.agents.tactical.defenses import softening_gain
from affray.agents.tactical.fleeing import wants_out
from affray.engine.base.terms import NONE
from affray.engine.core.questions import OfferQuestion
from affray.engine.events.actions import Pass, Use
from affray.engine.events.reactions import Decide
from affray.engine.model.combatant import Combatant
from affray.engine.model.effects import Effect, Trigger
from affray.engine.model.features import Ability
from affray.engine.model.scenery import edge_spent
from affray.engine.queries.checks import is_there, unusable
from affray.engine.queries.compulsion import kept_up_by


def weigh_uses(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    for number, ability in enumerate(me.sheet.abilities):
        if not (ability.hostile or ability.is_free) and unusable(view.state, me, number) is None:
            weigh_use(view, ballot, me, number)


def weigh_use(view: Outlook, ballot: Ballot, me: Combatant, number: i64) -> None:
    ability = me.sheet.abilities[number]
    price = _price_of(view, me, me.pool_for(ability.stat, ability.other_stat), me.cost_of(ability))
    price += view.supply_price(me, ability.supply, not ability.is_free) * _use_in_keeping(view, ability)
    for friend in [me] if ability.spec.target == "self" else view.state.combatants:
        if friend.team == me.team and (is_there(friend) or ability.raises):
            if ability.is_free:
                value = _free_value(view, me, ability, friend)
            else:
                value = effects_value(view, ability.effects, me, friend)
            if ability.bend > 0:
                value = value_once_modified(view, me, ability, value)
            ballot.offer(Use(me.index, number, friend.index), value - price)


def _use_in_keeping(view: Outlook, ability: Ability) -> float:
    """A boost that works once is saved only for a day that its owner may live to see."""
    if ability.uses != 1 or not all(len(each.condition) > 0 for each in ability.effects):
        return 1.0
    odds = min(1.0, view.odds())
    return odds * odds


def _price_of(view: Outlook, me: Combatant, stat: i64, cost: i64) -> float:
    return view.outlay(me, stat, view.arena.rules.cost(me, stat, 0, cost)) * view.point_price(me)


def weigh_free_moves(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    """Any that is worth its price comes before the turn's action."""
    for number, ability in enumerate(me.sheet.abilities):
        if ability.is_free and unusable(view.state, me, number) is None:
            if ability.hostile:
                weigh_weapon(view, ballot, me, number, ON_THE_SPOT)
            else:
                weigh_use(view, ballot, me, number)


def _is_for_one_action(effect: Effect) -> bool:
    is_plain = effect.chance == 100 and not (effect.has_task or effect.has_terms or effect.does_more)
    ends_at_once = any(end in effect.until for end in ("acts", "attacks", "hits", "used"))
    suits_some_blows = effect.rounds == 1 and effect.extra_damage > 0 and effect.only != 0
    return is_plain and len(effect.triggers) == 0 and (ends_at_once or suits_some_blows)


def _free_value(view: Outlook, me: Combatant, ability: Ability, friend: Combatant) -> float:
    """What lasts for one action of its own is worth what it adds to its best attack, with its Edge spent."""
    state = view.state
    boosts = [each for each in ability.effects if _is_for_one_action(each) and (friend is me or each.to == "self")]
    view.is_for_free = True
    value = effects_value(view, [each for each in ability.effects if each not in boosts], me, friend)
    view.is_for_free = False
    if len(boosts) == 0:
        return value
    twin, stat = stand_in(state, me, me.zone), me.pool_for(ability.stat, ability.other_stat)
    twin.add_to_pool(stat, -min(me.pool(stat), view.arena.rules.cost(me, stat, 0, me.cost_of(ability))))
    for effect in boosts:
        twin = bearing(state, twin, effect, me)
    for _ in range(min(me.cost_of(ability), me.edge_in(stat))):
        twin = bearing(state, twin, view.arena.standard[edge_spent(stat)], None)
    return value + weigh_attacks(view, None, twin, ON_THE_SPOT) - weigh_attacks(view, None, me, ON_THE_SPOT)


def weigh_concentration(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    """To pass is to keep up whatever takes its concentration."""
    value = 0.0
    for bearer, condition in kept_up_by(view.state, me):
        value += keeping_value(view, bearer, condition)
    if value > 0.0:
        ballot.enter(Pass(me.index), value)


def weigh_trigger(view: Outlook, ballot: Ballot, question: OfferQuestion, trigger: Trigger) -> None:
    me, state, threat = question.me, question.state, question.threat
    target = state.combatants[question.detail]
    view.look(state, me)
    ballot.unit = view.worth(me)
    view.dealt, view.is_for_free = question.points, True
    value = effects_value(view, trigger.effects, me, target)
    view.dealt, view.is_for_free = 0, False
    if value < 0.0 and me.sheet.is_pc and vanishes(trigger.effects) and wants_out(view, me):
        value = view.us.strength() + view.turn_value(me)
    if trigger.when == "would be wounded":
        value += view.worth(me) * softening_gain(view, me, trigger, question.points)
    if isinstance(threat, Ability):
        victim = target if target.team == me.team else me
        harm = wound_value(view, victim, threat.harm, question.points)
        value -= _stopping_chance(trigger.effects) * (harm - 0.2 * float(len(threat.effects)) * view.turn_value(victim))
    ballot.enter(Decide(me.index, True), value - trigger_price(view, me, trigger))


def trigger_price(view: Outlook, me: Combatant, trigger: Trigger) -> float:
    price = _price_of(view, me, me.pool_for(trigger.stat, trigger.other_stat), trigger.cost)
    # What mends a roll saves a whole action, now or later.
    return price + view.supply_price(me, trigger.supply, len(trigger.tasks) > 0)


def _stopping_chance(effects: list[Effect]) -> float:
    """Roughly: any roll is taken for an even one."""
    chance = 0.0
    for effect in effects:
        takes_hold = float(effect.chance) / (200.0 if effect.has_task or effect.defense != NONE else 100.0)
        chance = max(chance, takes_hold * (1.0 if effect.spec.cancel else _stopping_chance(effect.then)))
    return chance
