"""What the choices that only house rules offer are worth: trades, maneuvers, bending, and dropping one's guard."""

from typing import Final

from mypy_extensions import i64

from affray.agents.evaluation.effect_values import boon_value, wound_value
from affray.agents.evaluation.forecast import attack_ease, blow_damage, hit_chance, task_chance
from affray.agents.evaluation.outlook import NEVER, Outlook
from affray.agents.evaluation.weights import GAMBLING
from affray.engine.base.terms import BLIND
from affray.engine.core.questions import trade_price
from affray.engine.events.actions import Boon
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.skills import bending_task
from affray.engine.queries.attack_legality import boon_refusal
from affray.engine.queries.checks import can_react
from affray.engine.queries.circumstances import obstacle

_NONE: Final[list[Boon]] = []


def effects_worth_having(view: Outlook, me: Combatant, target: Combatant) -> list[Boon]:
    boons = [Boon(me.index, "stun"), Boon(me.index, "impair")]
    if view.may_fall(target):
        boons.append(Boon(me.index, "knock back"))
    boons.extend([Boon(me.index, "strike part", part) for part in range(len(target.sheet.parts))])
    return boons


def calls_worth_making(view: Outlook, me: Combatant, target: Combatant) -> list[Boon]:
    rules, calls = view.arena.rules, effects_worth_having(view, me, target)
    if BLIND in rules.called_steps:
        calls = [*[each for each in calls if each.boon in rules.called_steps], Boon(me.index, BLIND)]
        calls.extend([Boon(me.index, "disarm")] if target.sheet.holds_a_weapon else [])
    return calls


def _effect_value(view: Outlook, me: Combatant, weapon: Ability, target: Combatant, boon: Boon, damage: i64) -> float:
    """On top of a blow of this much damage."""
    value = boon_value(view, me, target, boon, weapon.harm, damage) * view.chance_to_last(target, weapon.harm, damage)
    for phase in target.role.phases[target.phase + 1 :]:
        if boon.boon == "impair" and phase.at_health >= 0 and not phase.keeps_conditions:
            # It is shed with this form.
            until = max(0, target.health - phase.at_health - damage)
            return GAMBLING * value * float(until) / float(max(1, view.standings[target.index].life))
    return GAMBLING * value


def trade_value(view: Outlook, me: Combatant, weapon: Ability, target: Combatant, boon: Boon, damage: i64) -> float:
    """Of giving up some of this much damage for an effect, beside keeping it."""
    left, harm = damage - trade_price(target, boon.boon), weapon.harm
    if view.loss(target, harm, damage) >= view.standings[target.index].toll:
        return 0.0
    effect = _effect_value(view, me, weapon, target, boon, left)
    return effect + wound_value(view, target, harm, left) - wound_value(view, target, harm, damage)


def best_trade(view: Outlook, me: Combatant, weapon: Ability, target: Combatant, damage: i64) -> float:
    """What `trade-damage` adds to a hit of this size."""
    best = 0.0
    if view.may_trade and me.sheet.is_pc and not weapon.area and target.can_fight:
        # No effect that is planned for costs less than a body part.
        for boon in effects_worth_having(view, me, target) if damage >= trade_price(target, "strike part") else _NONE:
            if trade_price(target, boon.boon) <= damage and boon_refusal(me, target, boon, True) is None:
                best = max(best, trade_value(view, me, weapon, target, boon, damage))
    return best


def _free_blow_cost(view: Outlook, foe: Combatant, me: Combatant) -> float:
    state, weapon = view.state, view.profile(foe).weapon
    if (
        foe.team == me.team
        or weapon is None
        or not can_react(foe)
        or obstacle(state, foe, weapon, foe.zone, me) is not None
    ):
        return 0.0
    chance = hit_chance(state, foe, weapon, me, attack_ease(state, foe, weapon, me))
    return -chance * wound_value(view, me, weapon.harm, blow_damage(state, foe, weapon, 0))


def dropped_guard_cost(view: Outlook, me: Combatant) -> float:
    """Of the attacks that `under-attack` gives to every foe in melee."""
    cost = 0.0
    for foe in view.state.combatants:
        if view.state.route(foe, me).in_melee:
            cost += _free_blow_cost(view, foe, me)
    return cost


def complication_cost(view: Outlook, me: Combatant) -> float:
    if len(view.arena.intrusion_table) > 0:
        return view.turn_value(me)
    for foe in view.state.combatants:
        cost = _free_blow_cost(view, foe, me)
        if cost > 0.0:
            return cost
    return 0.1 * view.turn_value(me)


def maneuver_values(
    view: Outlook, me: Combatant, weapon: Ability, target: Combatant, call: Boon, chance: float
) -> tuple[float, float]:
    """G7: instead of damage, and with it. `chance` is that of one die."""
    damage = blow_damage(view.state, me, weapon, 0)
    effect = _effect_value(view, me, weapon, target, call, 0)
    if effect <= 0.0:
        return 0.0, 0.0
    both = effect + wound_value(view, target, weapon.harm, damage)
    setback, miss = complication_cost(view, me), 1.0 - chance
    # With one good die it may have the blow and the complication, or neither.
    on_one = max(0.0, both - setback)
    return chance * effect, chance * chance * both + 2.0 * chance * miss * on_one - miss * miss * setback


def value_once_modified(view: Outlook, me: Combatant, ability: Ability, value: float) -> float:
    """The worth of trying an ability that must first be bent, with the Effort that suits that best."""
    task, best = bending_task(me.sheet.member, ability.stat, ability.original), min(0.0, value)
    for effort in range(me.sheet.effort + 1):
        outlay = view.outlay(me, ability.stat, view.arena.rules.cost(me, ability.stat, effort, ability.cost))
        if outlay < NEVER:
            extra = outlay - view.outlay(me, ability.stat, view.arena.rules.cost(me, ability.stat, 0, ability.cost))
            best = max(
                best, task_chance(view.state, me, task, ability.bend, effort) * value - extra * view.point_price(me)
            )
    return best
