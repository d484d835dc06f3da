"""Dodging and blocking (H4 to H6)."""

from typing import cast

from mypy_extensions import i64

from affray.engine.base.steps import FROM_TRAINING, NO_STEPS, Steps
from affray.engine.base.terms import MIGHT, NONE
from affray.engine.core.fight import Cue, Fight, Outcome
from affray.engine.core.questions import EffortQuestion
from affray.engine.events.choices_2026 import Block
from affray.engine.events.reactions import Defend
from affray.engine.model.combatant import Combatant, index_of
from affray.engine.model.effects import Effect
from affray.engine.model.features import Ability
from affray.engine.model.harm import Feature, Harm
from affray.engine.model.skills import Task
from affray.engine.model.state import State
from affray.engine.queries.modifiers import steps_on
from affray.engine.queries.situations import counts, facing, used_up_by
from affray.engine.rules.conditions import use_up
from affray.engine.rules.tasks import as_paid_for, put_in_effort, refund_if_due, roll, roll_off_for


# build: hot, inline
def can_block(pc: Combatant, threat: Feature, defense: Task) -> bool:
    """Only what could be dodged, and would wound."""
    return defense is pc.sheet.dodge and threat.damage > 0 and threat.harm.pool == MIGHT


# build: hot, inline
def dodge_hindrance(pc: Combatant, threat: Feature, defense: Task) -> i64:
    """By an area."""
    is_wide = threat.area if isinstance(threat, Ability) else cast(Effect, threat).to in ("foes", "everyone")
    return i64(is_wide and defense is pc.sheet.dodge)


def _lent_block(pc: Combatant) -> Task | None:
    """Ruling: the stat that a condition allows is used if that condition eases the block, or its pool is as full."""
    usual, lent = as_paid_for(pc, pc.sheet.block), None
    for condition in pc.conditions:
        other = condition.effect.blocks_with
        if other != NONE and (condition.effect.ease_on(usual) > 0 or pc.pool(other) >= pc.pool(usual.stat)):
            lent = pc.sheet.block.made_with(other)
    return lent


# build: hot, inline
def block_task(pc: Combatant) -> Task:
    lent = None if pc.marks == 0 else _lent_block(pc)
    return as_paid_for(pc, pc.sheet.block) if lent is None else lent


# build: hot, inline
def block_steps(state: State, pc: Combatant, attacker: Combatant | None, harm: Harm) -> Steps:
    """Ruling: each point of Armor from elsewhere eases it too, and Armor that the blow ignores does not."""
    lent = None if pc.marks == 0 else _lent_block(pc)
    task = pc.sheet.block if lent is None else lent
    steps = facing(state, pc, task, attacker, harm, steps_on(state, pc, task))
    if lent is not None and not pc.unaware:
        defense = pc.sheet.defenses[lent.stat]
        steps = steps.eased(defense.name, max(0, defense.training - steps.total_from(FROM_TRAINING)), FROM_TRAINING)
    return steps.eased("armor", max(0, pc.armor - harm.pierces))


def late_block_steps(state: State, pc: Combatant, attacker: Combatant | None, harm: Harm) -> Steps | None:
    """What is added to a block that follows a failed dodge, if a condition allows one."""
    steps: Steps | None = None
    for condition in pc.conditions:
        if condition.effect.blocks_late and counts(state, pc, condition, pc.sheet.block, attacker, harm):
            if condition.effect.spec.late_block == "as usual":
                return NO_STEPS
            steps = NO_STEPS.eased(condition.name, -1)
    return steps


# build: hot, inline
def defend(
    fight: Fight,
    attacker: Combatant | None,
    task: Task,
    steps: Steps,
    pc: Combatant,
    defense_steps: Steps,
    threat: Feature,
    defense: Task,
) -> Outcome:
    """The PC chooses how, and with what Effort. Against another PC, both then roll (B15)."""
    rival = attacker if attacker is not None and attacker.sheet.is_pc else None
    theirs, level = (steps, task.level) if rival is None else (NO_STEPS, i64(0))
    state, foe = fight.state, index_of(attacker)
    block: EffortQuestion | None = None
    if can_block(pc, threat, defense):
        modifiers = block_steps(state, pc, attacker, threat.harm).against(theirs)
        block = EffortQuestion(state, pc, fight.luck, block_task(pc), foe, level, modifiers, threat)
    modifiers = defense_steps.eased("area", -dodge_hindrance(pc, threat, defense)).against(theirs)
    way = EffortQuestion(state, pc, fight.luck, as_paid_for(pc, defense), foe, level, modifiers, threat, block)
    outcome = _meet(fight, way, attacker, rival, task, steps, threat)
    reaches, _, own_die, _, has_tried_a_block = outcome
    if pc.marks == 0 or block is None or has_tried_a_block or not reaches:
        return outcome
    late = late_block_steps(state, pc, attacker, threat.harm)
    if late is None:
        return outcome
    use_up(fight, pc, used_up_by(state, pc, defense, attacker, threat.harm))
    modifiers = block_steps(state, pc, attacker, threat.harm).joined(late).against(theirs)
    way = EffortQuestion(state, pc, fight.luck, block_task(pc), foe, level, modifiers, threat)
    _, die, block_die, is_blocked, _ = _meet(fight, way, attacker, rival, task, steps, threat)
    # The intrusion that the dodge has brought still stands.
    return True, die, own_die if own_die == 1 else block_die, is_blocked, True


# build: hot, inline
def _meet(
    fight: Fight,
    way: EffortQuestion,
    attacker: Combatant | None,
    rival: Combatant | None,
    task: Task,
    steps: Steps,
    threat: Feature,
) -> Outcome:
    """Ask, and roll."""
    pc, block = way.me, way.or_block
    answer = fight.ask(way)
    if isinstance(answer, Block):
        way, effort = way if block is None else block, answer.effort
    else:
        effort = cast(Defend, answer).effort
    levels, points = put_in_effort(fight, pc, way.task, effort, attacker, threat)
    modifiers, die = way.modifiers.with_effort(levels), i64(0)
    if rival is None:
        rolled = roll(fight, pc, way.task, attacker, way.level, modifiers, 0, threat)
        succeeds, own_die = rolled.success, rolled.natural
    else:
        parry = roll_off_for(fight, pc, way.task, rival, modifiers)
        thrust = roll_off_for(fight, rival, task, pc, steps)
        succeeds, own_die, die = parry.total >= thrust.total, parry.natural, thrust.natural
    if points > 0:
        refund_if_due(fight, pc, way.task, own_die, way.task.stat, points)
    if own_die == 1 and (succeeds or way.task.brings_no_intrusion):
        own_die = 0
    if not way.task.is_block:
        return not succeeds, die, own_die, False, False
    if succeeds and pc.role.reacts:
        fight.cues.append(Cue("blocks", pc, attacker, threat.harm.tags, threat.damage, own_die))
    return True, die, own_die, succeeds, True
