"""What an attack is worth, once its weapon, its target and its Effort are given."""

from mypy_extensions import i64

from affray.agents.evaluation.effect_values import drain_value, effects_value
from affray.agents.evaluation.forecast import (
    attack_ease,
    blow_damage,
    damage_between,
    hit_chance,
    house_bonus,
    opposed_chance,
)
from affray.agents.evaluation.house_rule_values import (
    value_once_modified,
)
from affray.agents.evaluation.last_attack import Stroke
from affray.agents.evaluation.outlook import Outlook
from affray.agents.evaluation.wound_values import loss_to_an_attack
from affray.engine.base.terms import HALE
from affray.engine.events.actions import Guard
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.marks import SPURRED
from affray.engine.model.state import State
from affray.engine.queries.attack_legality import can_strike
from affray.engine.queries.checks import can_react
from affray.engine.queries.situations import effort_that_counts
from affray.engine.rules.attacks import caught_in


def blow_value(view: Outlook, me: Combatant, weapon: Ability, target: Combatant, ease: i64, damage: i64) -> float:
    """Of one blow on one target, whoever makes it."""
    chance = hit_chance(view.state, me, weapon, target, ease)
    standing, harm = view.priced(target), weapon.harm
    points, damage = 0.0, damage_between(view.state, me, weapon, target, damage)
    if damage > 0 and target.sheet.has_wounds:
        points, chance = loss_to_an_attack(view, me, weapon, target, ease, damage, chance)
    elif damage > 0:
        if view.arena.has_house_rules:
            damage += house_bonus(view.state, weapon, target, 0)
        plain = standing.loss(target, harm, damage)
        points = chance * plain
        if plain == 0.0 and view.arena.rules.bids and target.armor > harm.pierces:
            # G5: the dent lets a point more of later blows through.
            points = chance
        # One figure stands for all of 17 to 20.
        if me.sheet.is_pc and chance < 1.0:
            extra: i64 = 1 if me.felt != HALE else 3 if plain == 0.0 else 2
            points += min(chance, 0.2) * (standing.loss(target, harm, damage + extra) - plain)
        elif target.sheet.is_pc and plain == 0.0:
            points += min(chance, 0.05) * standing.loss(target, harm, damage + 2)
    if weapon.miss_damage > 0:
        points += (1.0 - chance) * standing.loss(target, harm, weapon.miss_damage)
    value = view.sign(target) * standing.worth * points
    if weapon.is_special:
        value += chance * _riders_value(view, me, weapon, target, damage)
    if len(target.sheet.reprisals) > 0:
        value += chance * _reprisal_value(view, me, weapon, target)
    return value


def _riders_value(view: Outlook, me: Combatant, weapon: Ability, target: Combatant, damage: i64) -> float:
    lost = view.loss(target, weapon.harm, damage)
    value = drain_value(view, me, lost) if weapon.drain else 0.0
    if len(weapon.effects) == 0:
        return value
    last = view.last_attack
    last.turn_to(me, weapon)
    riders = last.riders.get(target)
    if riders is None:
        riders = last.riders[target] = effects_value(view, weapon.effects, me, target)
    return value + riders * _survives(view, target, lost)


def _survives(view: Outlook, target: Combatant, lost: float) -> float:
    """The share of its life that a blow leaves, stretched so that only a nearly fatal one spoils an effect."""
    toll = view.standings[target.index].toll
    return min(1.0, 2.0 * (toll - lost) / max(toll, 0.01))


def _reprisal_value(view: Outlook, me: Combatant, weapon: Ability, target: Combatant) -> float:
    """What its triggers do about a hit, and the regeneration that the hit would stop."""
    value, tags = 0.0, weapon.harm.tags
    for trigger in target.sheet.reprisals:
        set_off = (trigger.only == 0 or trigger.only & tags != 0) and trigger.unless & tags == 0
        if trigger.when == "turn starts":
            if trigger.unless & tags != 0 and target.ready.get(trigger.name, 0) <= view.state.round:
                for effect in trigger.effects:
                    value += view.sign(target) * view.worth(target) * float(effect.heal)
        elif trigger.uses == 0 and set_off:
            # Never so much that it is left alone: it has to be fought all the same.
            value += max(-0.3 * view.turn_value(me), effects_value(view, trigger.effects, target, me))
    return value


def action_value(
    view: Outlook, me: Combatant, weapon: Ability, target: Combatant, ease: i64, effort: i64, damage_effort: i64
) -> float:
    """Of the whole action. `ease` is that on the target, before Effort."""
    state = view.state
    if me.marks & SPURRED:
        effort, damage_effort = effort_that_counts(state, me, weapon, target, effort, damage_effort)
    damage = blow_damage(state, me, weapon, damage_effort)
    if not target.can_fight:
        # Only the ruthless get here, and finishing the fallen is what they do.
        return 2.0 * view.turn_value(me)
    if not weapon.area:
        value = blow_value(view, me, weapon, target, ease + effort, damage)
    else:
        value = 0.0
        for stroke in _sweep(view, me, weapon, target):
            value += blow_value(view, me, weapon, stroke.target, stroke.ease + effort, damage)
    if weapon.is_multiple:
        shared = i64(weapon.shares_effort)
        value += _later_blows_value(view, me, weapon, target, shared * effort, shared * damage_effort)
    if weapon.has_an_aftermath:
        value += effects_value(view, weapon.afterwards, me, target)
    if weapon.task.intrusion_range > 1 and (view.arena.has_typical_gm or len(view.arena.intrusion_table) > 0):
        # An intrusion costs about a turn.
        value -= 0.05 * float(weapon.task.intrusion_range - 1) * view.turn_value(me)
    if weapon.group > 1 and not view.is_showing_off:
        value -= float(weapon.group - 1) * _best_lone_blow(view, me, target)
    if target.backers > 0 and weapon.melee and not weapon.area:
        value *= _chance_past_guards(view, me, target)
    return value if weapon.bend == 0 else value_once_modified(view, me, weapon, value)


def plain_blow_value(
    view: Outlook, me: Combatant, weapon: Ability, target: Combatant, effort: i64 = 0, damage_effort: i64 = 0
) -> float:
    ease = attack_ease(view.state, me, weapon, target) + effort
    return blow_value(view, me, weapon, target, ease, blow_damage(view.state, me, weapon, damage_effort))


def _later_blows_value(
    view: Outlook, me: Combatant, weapon: Ability, target: Combatant, effort: i64, damage_effort: i64
) -> float:
    last, value = view.last_attack, 0.0
    last.aim_at(me, weapon, target)
    strokes = last.later
    if strokes is None:
        strokes = last.later = _later_strokes(view.state, me, weapon, target)
    for stroke in strokes:
        damage = blow_damage(view.state, me, stroke.weapon, damage_effort)
        value += float(stroke.count) * blow_value(view, me, stroke.weapon, stroke.target, stroke.ease + effort, damage)
    return value


def _later_strokes(state: State, me: Combatant, weapon: Ability, target: Combatant) -> list[Stroke]:
    strokes: list[Stroke] = []
    for number, other in enumerate(me.sheet.abilities):
        if other is weapon or other.name in weapon.spec.also:
            more = other.targets - 1
            for foe in state.combatants:
                extra = foe is not target and more > 0 and foe.team != me.team and foe.can_fight
                extra = extra and other.spans(state.route(target, foe))
                if (foe is target or extra) and can_strike(state, me, number, foe):
                    more -= int(extra)
                    count = other.strikes - int(other is weapon and foe is target)
                    count *= weapon.spec.also.count(other.name) if len(weapon.extra_attacks) > 0 else 1
                    if count > 0:
                        strokes.append(Stroke(other, foe, attack_ease(state, me, other, foe), count))
    return strokes


def _sweep(view: Outlook, me: Combatant, weapon: Ability, target: Combatant) -> list[Stroke]:
    last, state = view.last_attack, view.state
    last.aim_at(me, weapon, target)
    strokes = last.sweep
    if strokes is None:
        victims = caught_in(state, me, weapon, target)
        strokes = last.sweep = [Stroke(weapon, each, attack_ease(state, me, weapon, each), 1) for each in victims]
    return strokes


def _best_lone_blow(view: Outlook, me: Combatant, target: Combatant) -> float:
    best = 0.0
    for number, weapon in enumerate(me.sheet.abilities):
        if weapon.group == 1 and can_strike(view.state, me, number, target):
            best = max(best, plain_blow_value(view, me, weapon, target))
    return best


def _chance_past_guards(view: Outlook, me: Combatant, target: Combatant) -> float:
    chance = 1.0
    for guard in view.state.combatants:
        stance = guard.stance
        if isinstance(stance, Guard) and stance.ward == target.index and can_react(guard):
            chance *= opposed_chance(view.state, me, me.sheet.running, -1, guard, guard.sheet.guarding)
    return chance
