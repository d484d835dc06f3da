"""What a blow would do to a PC who takes wounds, and how it would best meet it."""

from mypy_extensions import i64

from affray.engine.base.steps import NO_STEPS
from affray.engine.base.terms import MIGHT, NO_WOUND
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.harm import Harm
from affray.engine.model.state import State
from affray.engine.model.wounds import points_of, severity_of
from affray.engine.queries.modifiers import chance_of, is_sure_hit, steps_on
from affray.engine.queries.situations import facing
from affray.engine.rules.damage import after_defenses
from affray.engine.specs.values import ALL_ARMOR
from affray.engine.variants.cypher_2026.defenses import block_steps, can_block, dodge_hindrance
from affray.engine.variants.cypher_2026.wounding import ignored_by, lessening


def split_of(pc: Combatant, harm: Harm, damage: i64) -> tuple[i64, i64]:
    """The points that it takes from a pool, and the severity of its wound before any block."""
    if pc.is_warded or pc.sheet.affinities & harm.tags != 0:
        damage = max(0, damage + after_defenses(pc, harm, damage, NO_STEPS, ALL_ARMOR).total)
    from_a_pool = i64(0) if harm.pool == MIGHT else min(damage, pc.pool(harm.pool))
    severity = severity_of(damage - from_a_pool)
    return from_a_pool, severity - lessening(pc, harm, severity).total if pc.is_warded else severity


def unless_ignored(pc: Combatant, harm: Harm, severity: i64) -> i64:
    is_ignored = severity <= NO_WOUND or (pc.is_warded and ignored_by(pc, harm, severity) is not None)
    return i64(NO_WOUND) if is_ignored else severity


def points_taken(pc: Combatant, harm: Harm, damage: i64, blocked: i64 = 0) -> i64:
    """With its wound counted in points, once `blocked` severities are off it."""
    from_a_pool, severity = split_of(pc, harm, damage)
    return from_a_pool + points_of(unless_ignored(pc, harm, severity - blocked))


def block_chance(state: State, attacker: Combatant, weapon: Ability, pc: Combatant, ease: i64) -> float:
    """`ease` is the `attack_ease`, which is that against a dodge. It is 0 for a blow that cannot be blocked."""
    dodge = pc.sheet.defenses[weapon.defense]
    if not can_block(pc, weapon, dodge) or is_sure_hit(weapon, pc):
        return 0.0
    dodging = facing(state, pc, dodge, attacker, weapon.harm, steps_on(state, pc, dodge)).total
    ease += dodging - dodge_hindrance(pc, weapon, dodge) - block_steps(state, pc, attacker, weapon.harm).total
    if attacker.sheet.is_pc:
        return 1.0 - state.arena.rules.roll_off_chance(ease)
    return chance_of(state, pc, pc.sheet.block, weapon.task.level, -ease)


def wound_sizes(
    state: State, attacker: Combatant, weapon: Ability, pc: Combatant, ease: i64, damage: i64, undodged: float
) -> list[tuple[int, float]]:
    """As `hit_sizes`, for one who dodges or blocks, whichever would cost it fewer points."""
    whole, blocks = points_taken(pc, weapon.harm, damage), block_chance(state, attacker, weapon, pc, ease)
    lesser = points_taken(pc, weapon.harm, damage, 1)
    if float(whole) * undodged <= float(whole) * (1.0 - blocks) + float(lesser) * blocks:
        return [(whole, undodged)]
    return [(whole, 1.0 - blocks), (lesser, blocks)]
