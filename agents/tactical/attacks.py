"""Scores attacks: which weapon, on whom, and with what Effort."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from affray.agents.evaluation.attack_values import action_value
from affray.agents.evaluation.ballot import Ballot
from affray.agents.evaluation.effect_values import boon_value, wound_value
from affray.agents.evaluation.forecast import (
    attack_ease,
    blow_damage,
    hit_chance,
    through_armor,
)
from affray.agents.evaluation.house_rule_values import (
    best_trade,
    calls_worth_making,
    effects_worth_having,
    maneuver_values,
)
from affray.agents.evaluation.outlook import NEVER, Outlook
from affray.agents.evaluation.weights import CALLED_SHOT, CALLING, RIVALRY
from affray.engine.base.terms import FOE_ARRIVES, INTELLECT, MIGHT, NONE, SPEED
from affray.engine.events.actions import Attack, Boon, Wait
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.marks import BY_STAT
from affray.engine.queries.attack_legality import can_attack_with, can_strike
from affray.engine.queries.checks import is_there
from affray.engine.rules.attacks import called_effect_damage, called_effect_steps, caught_in
from affray.engine.variants.optional.trinary import counter_of


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Approach:
    """How an attack comes about: on the spot, after a step, or held for a foe who is coming."""

    def __init__(self, step: i64, chance: float, bonus: float, move_effort: i64 = 0, awaited: i64 = NONE) -> None:
        self.step: Final = step
        self.chance: Final = chance  # that it is made at all
        self.bonus: Final = bonus  # what the step is worth in itself
        self.move_effort: Final = move_effort
        self.awaited: Final = awaited


ON_THE_SPOT: Final = Approach(NONE, 1.0, 0.0)


def _may_attack(view: Outlook, me: Combatant, target: Combatant) -> bool:
    if target.team == me.team:
        return False
    if target.can_fight:
        return (view.focus == NONE or view.focus == target.index) and view.is_fair_game(me, target)
    return me.sheet.ruthless and is_there(target)


def weigh_attacks(view: Outlook, ballot: Ballot | None, me: Combatant, way: Approach) -> float:
    """Gives the value of the best attack from where `me` stands, which may be a stand-in."""
    best = 0.0
    for number in range(i64(len(me.sheet.abilities))):
        weapon = me.sheet.abilities[number]
        if (
            not weapon.hostile
            or weapon.is_free
            or (way.awaited != NONE and (weapon.group > 1 or not (weapon.melee or view.is_expert)))
            or (weapon.charges and way is not ON_THE_SPOT)
        ):
            continue
        if ballot is None or not ballot.wide:
            best = max(best, weigh_weapon(view, ballot, me, number, way))
            continue
        for target in view.state.combatants:
            if _is_open(view, me, number, target, way):
                ease = attack_ease(view.state, me, weapon, target)
                best = max(best, _weigh_efforts(view, ballot, me, number, target, ease, way))
    return best


def _is_open(view: Outlook, me: Combatant, number: i64, target: Combatant, way: Approach) -> bool:
    weapon = me.sheet.abilities[number]
    if (
        weapon.outreaches > 0
        and view.state.route(me, target).distance <= weapon.outreaches
        and not view.arena.has_gravity
    ):
        return False
    awaited = way.awaited == NONE or way.awaited == target.index
    is_open = awaited and _may_attack(view, me, target) and can_strike(view.state, me, number, target)
    return is_open and not (
        _would_draw_steel(view, me, weapon, target) or _would_hit_a_friend(view, me, weapon, target)
    )


def _would_hit_a_friend(view: Outlook, me: Combatant, weapon: Ability, target: Combatant) -> bool:
    """Only an expert, or one with no better weapon, thinks a friend's wounds a price to be weighed."""
    if view.is_expert or not weapon.area or weapon is view.profile(me).weapon or not weapon.friendly_fire:
        return False
    return any(each.team == me.team and each.sheet.is_pc for each in caught_in(view.state, me, weapon, target))


def _would_draw_steel(view: Outlook, me: Combatant, weapon: Ability, target: Combatant) -> bool:
    """Only an expert PC keeps to a bow in melee for the sake of the point-blank ease."""
    if not weapon.is_ranged_weapon or weapon.is_special or (me.sheet.is_pc and view.is_expert):
        return False
    if not view.state.route(me, target).in_melee:
        return False
    for number, other in enumerate(me.sheet.abilities):
        is_as_good = other.melee and other.cost == 0 and other.damage >= weapon.damage
        if is_as_good and other.harm.tags & target.sheet.affinities == 0 and can_strike(view.state, me, number, target):
            return True
    return False


def weigh_weapon(view: Outlook, ballot: Ballot | None, me: Combatant, number: i64, way: Approach) -> float:
    """On its best target alone. Targets are compared at the usual Effort, since some cannot be hurt without any."""
    state, profile, weapon = view.state, view.profile(me), me.sheet.abilities[number]
    chosen: Combatant | None = None
    top, its_ease = 0.0, i64(0)
    front = view.them.front
    if front != NONE and _is_open(view, me, number, state.combatants[front], way):
        chosen = state.combatants[front]
        its_ease = attack_ease(state, me, weapon, chosen)
        top = action_value(view, me, weapon, chosen, its_ease, profile.effort, profile.damage_effort)
    # What a plain blow on the best of the others could come to, if it fares with them as it does on average.
    ceiling = NEVER if weapon.is_special else RIVALRY * view.turn_value(me)
    for target in state.foes_of(me.team):
        if target.index == front:
            continue
        if chosen is not None and not _might_rival(view, target, chosen, ceiling, top):
            continue
        if _is_open(view, me, number, target, way):
            ease = attack_ease(state, me, weapon, target)
            value = action_value(view, me, weapon, target, ease, profile.effort, profile.damage_effort)
            if chosen is None or value > top:
                chosen, top, its_ease = target, value, ease
    if chosen is None:
        return 0.0
    if me.sheet.is_pc:
        return _weigh_efforts(view, ballot, me, number, chosen, its_ease, way)
    if ballot is not None:
        _put(ballot, way, top, me, chosen, number, 0, 0, NONE, None)
    return top


def _might_rival(view: Outlook, target: Combatant, chosen: Combatant, ceiling: float, top: float) -> bool:
    if not target.can_fight:
        return target.sheet.is_pc
    mine, theirs = view.standings[target.index], view.standings[chosen.index]
    if mine.is_prize or target.marks != chosen.marks or target.zone != chosen.zone or ceiling >= NEVER:
        return True
    if mine.profile is theirs.profile and view.state.stances == 0:
        return mine.urgency > theirs.urgency
    return ceiling * view.worth(target) * mine.profile.exposure > top * view.pace * view.them.power


def _weigh_efforts(
    view: Outlook, ballot: Ballot | None, me: Combatant, number: i64, target: Combatant, ease: i64, way: Approach
) -> float:
    weapon = me.sheet.abilities[number]
    is_counted = weapon.is_limited and me.held_power != number
    reserve = view.supply_price(me, weapon.supply, not weapon.is_free) if is_counted else 0.0
    if me.sheet.bids:
        return _weigh_bids(view, ballot, me, number, target, ease, way, reserve)
    best = 0.0
    # Called effects are scored at one level of Effort alone: the one that suits them best.
    calls = view.is_expert and _may_call(me, weapon, target, way)
    effect_at_most = 1.5 * CALLING * view.turn_value(target)
    best_promise, call_effort, call_stat, call_cost = 0.0, i64(0), i64(NONE), NEVER
    for levels in range(me.sheet.effort - weapon.effort - way.move_effort + 1):
        stat, price = _cheapest_stat(view, me, number, levels, target)
        if price >= NEVER:
            break
        cost = price + reserve
        own = attack_ease(view.state, me, weapon, target, stat) if stat != NONE and me.marks & BY_STAT else ease
        for on_damage in range(levels * i64(weapon.automatic), levels * i64(weapon.damage > 0) + 1):
            value = action_value(view, me, weapon, target, own, levels - on_damage, on_damage) - cost
            if view.may_trade:
                trade = best_trade(view, me, weapon, target, blow_damage(view.state, me, weapon, on_damage))
                value += trade * hit_chance(view.state, me, weapon, target, ease + levels - on_damage)
            best = max(best, value)
            if ballot is not None:
                _put(ballot, way, value, me, target, number, levels - on_damage, on_damage, stat, None)
        if calls:
            promise = hit_chance(view.state, me, weapon, target, ease + levels - 2) * effect_at_most - cost
            if levels == 0 or promise > best_promise:
                best_promise, call_effort, call_stat, call_cost = promise, levels, stat, cost
    if view.arena.rules.called_damage == 0:
        best_promise += best
    if calls and ballot is not None and (ballot.worth_a_look(best_promise) or has_weak_points(view, target)):
        _weigh_calls(view, ballot, me, number, target, ease, call_effort, call_stat, call_cost, way)
    return best


def _may_call(me: Combatant, weapon: Ability, target: Combatant, way: Approach) -> bool:
    return me.sheet.is_pc and not (weapon.area or weapon.automatic) and target.can_fight and way.awaited == NONE


def _weigh_bids(
    view: Outlook,
    ballot: Ballot | None,
    me: Combatant,
    number: i64,
    target: Combatant,
    ease: i64,
    way: Approach,
    reserve: float,
) -> float:
    """G3: by each stat, ever higher bids for as long as they gain. What goes on damage is settled after a hit."""
    state, rules, weapon, base = view.state, view.arena.rules, me.sheet.abilities[number], me.price_of(number)
    price, best = view.point_price(me), 0.0
    for stat in (MIGHT, SPEED, INTELLECT):
        fixed = view.outlay(me, stat, rules.cost(me, stat, 0, base)) if weapon.can_use(stat) else NEVER
        if fixed >= NEVER:
            continue
        own = ease if stat == weapon.stat else attack_ease(state, me, weapon, target, stat)
        own -= max(0, me.edge_in(stat)) if base > 0 else 0
        top, top_bid, top_cost, last_chance = -NEVER, i64(0), 0.0, 0.0
        for bid in range(1 if weapon.automatic else me.sheet.effort + 1):
            outlay = view.outlay(me, stat, rules.cost(me, stat, rules.levels_paid(bid, weapon.area), base))
            chance = hit_chance(state, me, weapon, target, own + bid)
            cost = (
                price * (fixed + chance * (outlay - fixed))
                + reserve
                - _clash_spared(view, me, weapon, target, own, bid)
            )
            value = action_value(view, me, weapon, target, own, bid, 0) - cost
            if outlay >= NEVER or (value <= top and chance > last_chance):
                break
            if value > top:
                top, top_bid, top_cost = value, bid, cost
            last_chance = chance
        best, named = max(best, top), i64(NONE) if stat == weapon.stat else stat
        if ballot is None:
            continue
        _put(ballot, way, top, me, target, number, top_bid, 0, named, None)
        if view.is_expert and _may_call(me, weapon, target, way):
            chance = hit_chance(state, me, weapon, target, own + top_bid)
            for call in effects_worth_having(view, me, target):
                alone, with_damage = maneuver_values(view, me, weapon, target, call, chance)
                _put(ballot, way, max(alone, with_damage) - top_cost, me, target, number, top_bid, 0, named, call)
    return best


def _clash_spared(view: Outlook, me: Combatant, weapon: Ability, target: Combatant, ease: i64, bid: i64) -> float:
    """G9: the worth of the blows in return that a bid avoids. They are as hard to avoid as any attack."""
    counter = counter_of(view.state, target, me) if view.clashes and bid > 0 and not weapon.area else NONE
    if counter == NONE:
        return 0.0
    rules, dodge, claw = view.arena.rules, me.sheet.defenses[SPEED], target.sheet.abilities[counter]
    difficulty = target.sheet.defenses[weapon.defense].level - ease
    spared = rules.chance(dodge, difficulty - bid) - rules.chance(dodge, difficulty)
    return -spared * wound_value(view, me, claw.harm, claw.damage)


def _cheapest_stat(view: Outlook, me: Combatant, number: i64, levels: i64, target: Combatant) -> tuple[i64, float]:
    """With its price. The stat is NONE when it is the weapon's own."""
    weapon, rules, base = me.sheet.abilities[number], view.arena.rules, me.price_of(number)
    if levels == 0 and base == 0:
        return NONE, 0.0
    price = view.attack_price(me, weapon.stat, rules.cost(me, weapon.stat, levels, base), target)
    other: i64 = weapon.other_stat if weapon.other_stat != NONE else SPEED if weapon.stat == MIGHT else MIGHT
    if me.pool_for(weapon.stat) != weapon.stat:
        other = me.pool_for(weapon.stat)
    if price > 0.0 and can_attack_with(me, weapon, other):
        rival = view.attack_price(me, other, rules.cost(me, other, levels, base), target)
        if rival < price:
            return other, rival
    return NONE, price


def has_weak_points(view: Outlook, target: Combatant) -> bool:
    """Whether a minor effect could be worth any amount."""
    return len(target.sheet.parts) > 0 or view.may_fall(target)


def _weigh_calls(
    view: Outlook,
    ballot: Ballot,
    me: Combatant,
    number: i64,
    target: Combatant,
    ease: i64,
    effort: i64,
    stat: i64,
    cost: float,
    way: Approach,
) -> None:
    """C6, with as much Effort on damage as the effect needs, and the rest on the roll."""
    weapon, trust = me.sheet.abilities[number], CALLING if view.arena.rules.called_damage > 0 else CALLED_SHOT
    for call in calls_worth_making(view, me, target):
        weight = called_effect_steps(view.arena.rules, call)
        on_damage = _effort_to_draw_blood(view, me, weapon, target, call)
        if on_damage > effort or weapon.damage == 0:
            continue
        damage = blow_damage(view.state, me, weapon, on_damage) - called_effect_damage(view.arena.rules, call)
        effect = trust * boon_value(view, me, target, call, weapon.harm, damage)
        on_a_hit = effect + wound_value(view, target, weapon.harm, damage)
        value = hit_chance(view.state, me, weapon, target, ease + effort - on_damage - weight) * on_a_hit - cost
        if value > 0.0:
            _put(ballot, way, value, me, target, number, effort - on_damage, on_damage, stat, call)


def _effort_to_draw_blood(view: Outlook, me: Combatant, weapon: Ability, target: Combatant, call: Boon) -> i64:
    """The fewest levels with which a called blow still costs the foe a point. It may be more than can be had."""
    given_up = called_effect_damage(view.arena.rules, call)
    spared = i64(0) if call.part == NONE else min(target.sheet.parts[call.part].pierces, target.armor)
    for levels in range(me.sheet.effort + 1):
        damage = blow_damage(view.state, me, weapon, levels) - given_up
        if damage > 0 and through_armor(target, weapon.harm, damage + spared) > 0:
            return levels
    return me.sheet.effort + 1


def _put(
    ballot: Ballot,
    way: Approach,
    value: float,
    me: Combatant,
    target: Combatant,
    number: i64,
    effort: i64,
    damage_effort: i64,
    stat: i64,
    call: Boon | None,
) -> None:
    score = way.chance * value + way.bonus
    if not ballot.wants(score):
        return
    if way.awaited != NONE:
        ballot.offer(Wait(me.index, FOE_ARRIVES, Attack(me.index, NONE, number, effort, damage_effort, stat)), score)
        return
    attack = Attack(me.index, target.index, number, effort, damage_effort, stat, way.step, way.move_effort, call)
    if way.step == NONE and call is None:
        ballot.enter(attack, score)
    else:
        ballot.offer(attack, score)
