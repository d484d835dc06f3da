"""What conditions do to a task or a blow, for those whose figures count only in some situations."""

from mypy_extensions import i64

from affray.engine.base.steps import FROM_TRAINING, Steps
from affray.engine.base.terms import MOST_EFFORT
from affray.engine.model.combatant import Combatant, Condition
from affray.engine.model.features import Ability
from affray.engine.model.harm import Harm
from affray.engine.model.marks import RESOURCEFUL, SITUATIONAL, SPURRED
from affray.engine.model.skills import Task, training_in
from affray.engine.model.state import State
from affray.engine.queries.predicates import meets


def counts(
    state: State, bearer: Combatant, condition: Condition, task: Task, other: Combatant | None, harm: Harm | None
) -> bool:
    """`other` is the opponent, and `harm` the blow that is dealt or defended against."""
    situation = condition.effect.situation
    if situation is None:
        return True
    if len(situation.tasks) > 0 and not any(kind in task.kinds for kind in situation.tasks):
        return False
    if situation.untrained and training_in(bearer.sheet.member, task.skills) > 0:
        return False
    if situation.only != 0 and (harm is None or situation.only & harm.tags == 0):
        return False
    is_its_cause = other is not None and other.index == condition.by
    if (situation.needs_its_cause and not is_its_cause) or (situation.spares_its_cause and is_its_cause):
        return False
    if len(situation.against) > 0 and (other is None or not meets(state, other, situation.against, bearer)):
        return False
    return meets(state, bearer, situation.during, state.cause_of(condition))


def fits_the_attack_owed(state: State, bearer: Combatant, owed: Condition, weapon: Ability, target: Combatant) -> bool:
    """Ruling: an extra attack is a single blow."""
    return not weapon.is_multiple and counts(state, bearer, owed, weapon.task, target, weapon.harm)


def waits_for_an_opponent(condition: Condition) -> bool:
    situation = condition.effect.situation
    return situation is not None and situation.needs_an_opponent


def eased_by(who: Combatant, condition: Condition, task: Task, steps: Steps) -> Steps:
    effect = condition.effect
    ease = effect.ease_on(task)
    if ease > 0 and effect.is_training:
        untaught = 0 if who.unaware and task.is_defense else who.sheet.most_skill - steps.total_from(FROM_TRAINING)
        return steps.eased(condition.name, min(ease, untaught), FROM_TRAINING)
    return steps.with_asset(condition.name, ease) if ease > 0 and effect.is_asset else steps.eased(condition.name, ease)


# build: hot, inline
def facing(state: State, who: Combatant, task: Task, other: Combatant | None, harm: Harm | None, steps: Steps) -> Steps:
    """A task's steps, with those that depend on the opponent or the blow."""
    return steps if who.marks & SITUATIONAL == 0 else _facing(state, who, task, other, harm, steps)


def _facing(
    state: State, who: Combatant, task: Task, other: Combatant | None, harm: Harm | None, steps: Steps
) -> Steps:
    had_an_asset = steps.assets > 0
    for condition in who.conditions:
        is_due = waits_for_an_opponent(condition) and condition.effect.ease_on(task) != 0
        if is_due and counts(state, who, condition, task, other, harm):
            steps = eased_by(who, condition, task, steps)
    return steps if had_an_asset else making_the_most(who, steps)


def making_the_most(who: Combatant, steps: Steps) -> Steps:
    return steps.eased("resourceful", 1) if steps.assets > 0 and who.has(RESOURCEFUL) else steps


def with_damage_between(state: State, attacker: Combatant, weapon: Ability, target: Combatant, sums: Steps) -> Steps:
    """What the conditions of both add to this blow on this target."""
    harm = weapon.harm
    for condition in attacker.conditions:
        if waits_for_an_opponent(condition) and counts(state, attacker, condition, weapon.task, target, harm):
            sums = sums.eased(condition.name, condition.effect.damage_added_to(harm))
    defense = target.sheet.defenses[weapon.defense]
    for condition in target.conditions:
        if condition.effect.exposed != 0 and counts(state, target, condition, defense, attacker, harm):
            sums = sums.eased(condition.name, condition.effect.exposed)
    return sums


def armor_pierced(state: State, attacker: Combatant, weapon: Ability, target: Combatant) -> i64:
    points: i64 = 0
    for condition in attacker.conditions:
        if condition.effect.pierces > 0 and counts(state, attacker, condition, weapon.task, target, weapon.harm):
            points += condition.effect.pierces
    return points


# build: hot, inline
def with_bonus_effort(
    state: State, who: Combatant, task: Task, levels: i64, other: Combatant | None, harm: Harm | None
) -> i64:
    """The levels that count, for one who has paid for these."""
    if levels == 0 or who.marks & SPURRED == 0:
        return levels
    return levels + _free_levels(who, levels, _bonus(state, who, task, other, harm))


def _free_levels(who: Combatant, paid: i64, free: i64) -> i64:
    """H9."""
    return max(0, min(free, MOST_EFFORT - paid)) if who.sheet.has_wounds else free


def effort_that_counts(
    state: State, attacker: Combatant, weapon: Ability, target: Combatant, on_roll: i64, on_damage: i64
) -> tuple[i64, i64]:
    """Ruling: bonus levels go on the roll if any that were paid for do, and else on damage."""
    paid = on_roll + on_damage
    free = with_bonus_effort(state, attacker, weapon.task, paid, target, weapon.harm) - paid
    free = _free_levels(attacker, paid + weapon.free_effort, free)
    return (on_roll + free, on_damage) if on_roll > 0 else (i64(0), on_damage + free)


def _bonus(state: State, who: Combatant, task: Task, other: Combatant | None, harm: Harm | None) -> i64:
    bonus: i64 = 0
    for condition in who.conditions:
        if condition.effect.marks & SPURRED and counts(state, who, condition, task, other, harm):
            bonus += condition.effect.bonus_effort_on(task)
    return bonus


def spurs_used_by(
    state: State, who: Combatant, task: Task, other: Combatant | None, harm: Harm | None
) -> list[Condition]:
    """Its conditions that last until they are used, and that Effort on this task would use."""
    spurs = [each for each in who.conditions if "used" in each.effect.until and each.effect.bonus_effort_on(task) > 0]
    return [each for each in spurs if counts(state, who, each, task, other, harm)]


def used_up_by(state: State, who: Combatant, task: Task, other: Combatant | None, harm: Harm | None) -> list[Condition]:
    """Its conditions that last until they are used, and that this task would use."""
    used: list[Condition] = []
    for condition in who.conditions:
        effect = condition.effect
        bears_on_the_blow = task.name == "attack" and (effect.extra_damage != 0 or effect.pierces > 0)
        bears = bears_on_the_blow or effect.ease_on(task) != 0 or (task.is_defense and effect.exposed != 0)
        if "used" in effect.until and bears and counts(state, who, condition, task, other, harm):
            used.append(condition)
    return used
