"""Chances and damage before the roll, as a player could work them out from the sheets."""

from mypy_extensions import i64

from affray.agents.evaluation.wound_forecast import points_taken, wound_sizes
from affray.engine.base.steps import NO_STEPS
from affray.engine.base.terms import FOREVER, MOVE_DIFFICULTY, NONE
from affray.engine.events.plain_events import Rolled
from affray.engine.model.combatant import Combatant, Condition, index_of
from affray.engine.model.effects import Effect, Trigger
from affray.engine.model.features import Ability
from affray.engine.model.harm import Harm
from affray.engine.model.marks import SITUATIONAL
from affray.engine.model.skills import Task
from affray.engine.model.state import State
from affray.engine.queries.attack_legality import can_strike
from affray.engine.queries.circumstances import in_circumstances
from affray.engine.queries.house_rules import house_rules_of
from affray.engine.queries.modifiers import (
    as_the_attacker_sees,
    chance_of,
    defender_rolls,
    is_sure_hit,
    level_to_beat,
    steps_on,
    with_extra_damage,
)
from affray.engine.queries.situations import armor_pierced, facing, with_damage_between
from affray.engine.rules.damage import after_defenses
from affray.engine.rules.effects import evasion, is_contested, own_steps_on
from affray.engine.rules.movement import ROUGH_GOING, crosses_rough
from affray.engine.variants.cypher_2026.defenses import dodge_hindrance


def stand_in(state: State, who: Combatant, zone: i64) -> Combatant:
    """A copy that stands elsewhere, for asking "what if?" without touching the fight."""
    twin = Combatant(who.index, who.role, state.arena.boards)
    twin.copy_from(who)
    twin.zone = zone
    twin.heading = NONE
    return twin


def bearing(state: State, who: Combatant, effect: Effect, cause: Combatant | None) -> Combatant:
    """A copy that has this condition too."""
    twin = stand_in(state, who, who.zone)
    twin.bear((*who.conditions, Condition(effect, index_of(cause), FOREVER, 0)), state.arena.boards)
    return twin


def has_a_target(state: State, who: Combatant) -> bool:
    for other in state.foes_of(who.team):
        if other.can_fight:
            for number in range(who.sheet.attack_count):
                if can_strike(state, who, number, other):
                    return True
    return False


# build: inline
def ease_on(state: State, who: Combatant, task: Task) -> i64:
    """Every `ease` here is one of the ruleset's `ease_of`."""
    return state.arena.rules.ease_of(steps_on(state, who, task))


def task_chance(state: State, who: Combatant, task: Task, level: i64, ease: i64) -> float:
    return chance_of(state, who, task, level, ease + ease_on(state, who, task))


def move_chance(state: State, mover: Combatant, goal: i64, allowance: i64, effort: i64) -> float:
    if not state.arena.rules.rolls_to_move:
        return 1.0
    ease = effort + (state.arena.rules.ease_of(ROUGH_GOING) if crosses_rough(mover, goal, allowance) else 0)
    return task_chance(state, mover, mover.sheet.running, MOVE_DIFFICULTY, ease)


# build: inline
def contest_chance(
    state: State, attacker: Combatant, task: Task, ease: i64, defender: Combatant, defense: Task
) -> float:
    """`ease` is all the steps of both sides, in the attacker's favour."""
    mine, theirs = attacker.sheet, defender.sheet
    if mine.is_pc and theirs.is_pc:
        return state.arena.rules.roll_off_chance(ease)
    if defender_rolls(mine, theirs):
        return 1.0 - chance_of(state, defender, defense, task.level, -ease)
    return chance_of(state, attacker, task, level_to_beat(mine, task, defense), ease)


def opposed_chance(
    state: State, attacker: Combatant, task: Task, ease: i64, defender: Combatant, defense: Task
) -> float:
    """With `ease` on top of both sides' own steps."""
    ease += ease_on(state, attacker, task) - ease_on(state, defender, defense)
    return contest_chance(state, attacker, task, ease, defender, defense)


def attack_ease(state: State, attacker: Combatant, weapon: Ability, target: Combatant, stat: i64 = NONE) -> i64:
    steps = state.arena.rules.wield(weapon, steps_on(state, attacker, weapon.task, stat))
    defense = target.sheet.defenses[weapon.defense]
    steps = in_circumstances(state, attacker, weapon, target, steps)
    parry = facing(state, target, defense, attacker, weapon.harm, steps_on(state, target, defense))
    if target.sheet.has_wounds:
        parry = parry.eased("area", -dodge_hindrance(target, weapon, defense))
    return state.arena.rules.ease_of(steps) - state.arena.rules.ease_of(parry)


# build: inline
def hit_chance(state: State, attacker: Combatant, weapon: Ability, target: Combatant, ease: i64) -> float:
    if is_sure_hit(weapon, target):
        return 1.0
    return contest_chance(state, attacker, weapon.task, ease, target, target.sheet.defenses[weapon.defense])


def effect_chance(state: State, effect: Effect, source: Combatant | None, victim: Combatant, defense: Task) -> float:
    """That an effect prevails over a roll to resist or escape it."""
    own_steps = facing(state, victim, defense, source, effect.harm, steps_on(state, victim, defense))
    steps = state.arena.rules.ease_of(own_steps) + evasion(victim, effect).total
    if victim.sheet.has_wounds:
        steps -= dodge_hindrance(victim, effect, defense)
    if source is not None and is_contested(effect, source, victim):
        own = state.arena.rules.ease_of(own_steps_on(state, source, effect))
        return contest_chance(state, source, effect.task, own - steps, victim, defense)
    if not victim.sheet.is_pc:
        return 1.0 if effect.task.level >= defense.level + steps else 0.0
    return 1.0 - chance_of(state, victim, defense, effect.task.level, steps)


# build: inline
def blow_damage(state: State, attacker: Combatant, weapon: Ability, damage_effort: i64) -> i64:
    """Before the roll's own extra damage, and before Armor."""
    damage = weapon.damage
    if damage_effort > 0:
        damage += state.arena.rules.effort_damage(damage_effort, weapon.spreads_effort)
    if damage > 0 and (attacker.marks != 0 or state.arena.has_gravity):
        damage += with_extra_damage(state, attacker, weapon, NO_STEPS).total
    return damage


# build: inline
def damage_between(state: State, attacker: Combatant, weapon: Ability, target: Combatant, damage: i64) -> i64:
    """With what conditions add against this target, counting the Armor that they get it past."""
    if damage == 0 or (attacker.marks | target.marks) & SITUATIONAL == 0:
        return damage
    pierced = min(armor_pierced(state, attacker, weapon, target), max(0, target.armor - weapon.harm.pierces))
    return max(0, damage + pierced + with_damage_between(state, attacker, weapon, target, NO_STEPS).total)


# build: inline
def through_armor(target: Combatant, harm: Harm, damage: i64) -> i64:
    if target.sheet.has_wounds:
        return points_taken(target, harm, damage)
    if not target.is_warded and target.sheet.affinities & harm.tags == 0:
        return max(0, damage - max(0, target.sheet.armor - target.dents - harm.pierces))
    return max(0, damage + after_defenses(target, harm, damage, NO_STEPS, 0).total)


def hit_sizes(
    state: State, attacker: Combatant, weapon: Ability, target: Combatant, ease: i64, damage: i64
) -> list[tuple[int, float]]:
    """The damage that a hit gets through, with the chance of each amount. These add up to the chance to hit."""
    chance = hit_chance(state, attacker, weapon, target, ease)
    if weapon.damage == 0 and len(weapon.effects) > 0:
        return [(0, chance)]
    damage = damage_between(state, attacker, weapon, target, damage)
    if target.sheet.has_wounds:
        return wound_sizes(state, attacker, weapon, target, ease, damage, chance)
    if state.arena.has_house_rules and _is_no_plain_blow(state, attacker, weapon, target):
        return _sizes_face_by_face(state, attacker, weapon, target, ease, damage, chance)
    sizes: list[tuple[int, float]] = []
    rules, plain = state.arena.rules, chance
    if attacker.sheet.is_pc and (chance < 1.0 or target.sheet.is_pc) and not is_sure_hit(weapon, target):
        for die in range(20, 16, -1):
            share = min(0.05, plain)
            sizes.append(
                (through_armor(target, weapon.harm, damage + rules.special_damage(die, 0, attacker.felt)), share)
            )
            plain -= share
    elif target.sheet.is_pc and not is_sure_hit(weapon, target):
        share = min(0.05, plain)
        sizes.append((through_armor(target, weapon.harm, damage + rules.special_damage(0, 1, 0)), share))
        plain -= share
    sizes.append((through_armor(target, weapon.harm, damage), plain))
    return sizes


def _is_no_plain_blow(state: State, attacker: Combatant, weapon: Ability, target: Combatant) -> bool:
    """So that a house rule which has no bearing on a fight leaves every choice in it as it was."""
    has_a_bonus = any(house_bonus(state, weapon, target, die) != 0 for die in (1, 20))
    return state.arena.rules.bids or has_a_bonus or _damage_die(state, attacker, weapon) > 0


def _damage_die(state: State, attacker: Combatant, weapon: Ability) -> i64:
    sides: i64 = 0
    for rule in house_rules_of(state.arena.rules):
        sides = max(sides, rule.damage_die(attacker, weapon))
    return sides


def _sizes_face_by_face(
    state: State, attacker: Combatant, weapon: Ability, target: Combatant, ease: i64, damage: i64, to_hit: float
) -> list[tuple[int, float]]:
    left = to_hit
    defends = defender_rolls(attacker.sheet, target.sheet) and not attacker.sheet.is_pc
    if is_sure_hit(weapon, target) or (left >= 1.0 and not target.sheet.is_pc):
        return landed(state, attacker, weapon, target, damage, 0, 0)
    sizes: list[tuple[int, float]] = []
    # From the face that is best for the attacker, for as long as they hit.
    for rank in range(i64(20)):
        face = 1 + rank if defends else 20 - rank
        share = min(left, state.arena.rules.face_chance(face, -ease if defends else ease))
        left -= share
        if share > 1e-9:
            found = landed(state, attacker, weapon, target, damage, 0 if defends else face, face if defends else 0)
            sizes.extend([(size, share * chance) for size, chance in found])
    return sizes


def landed(
    state: State, attacker: Combatant, weapon: Ability, target: Combatant, damage: i64, die: i64, defense_die: i64
) -> list[tuple[int, float]]:
    """What a hit on these dice gets through, with the chance of each amount."""
    rules, sides = state.arena.rules, _damage_die(state, attacker, weapon)
    special = rules.special_damage(
        die if attacker.sheet.is_pc else 0, defense_die if target.sheet.is_pc else 0, attacker.felt
    )
    damage += special + house_bonus(state, weapon, target, as_the_attacker_sees(die, defense_die))
    if sides == 0:
        return [(through_armor(target, weapon.harm, damage), 1.0)]
    share = 1.0 / float(sides)
    return [
        (through_armor(target, weapon.harm, damage - weapon.usual_damage + face), share) for face in range(1, sides + 1)
    ]


def house_bonus(state: State, weapon: Ability, target: Combatant, die: i64) -> i64:
    """What house rules add to a hit, counting the Armor that they get it past."""
    sums, pierces = NO_STEPS, i64(0)
    for rule in house_rules_of(state.arena.rules):
        sums, pierces = rule.on_damage(weapon, target, die, sums), pierces + rule.pierces(weapon)
    return sums.total + max(0, min(pierces, target.armor - weapon.harm.pierces))


def mean_of(sizes: list[tuple[int, float]]) -> float:
    # Not sum(), whose rounding differs between versions of Python.
    mean = 0.0
    for size, chance in sizes:
        mean += float(size) * chance
    return mean


def chance_to_mend(failed: Rolled, reroll: Trigger | None) -> float:
    """By an ability's second try, or with none by a plain reroll."""
    need = failed.need if reroll is None else reroll.need_after(failed.need, failed.modifiers)
    die = i64(0) if reroll is None else failed.natural if reroll.same_die else reroll.becomes
    return float(max(0, min(20, 21 - need))) / 20.0 if die == 0 else float(die >= need)
