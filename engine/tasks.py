"""Tasks: their modifiers, their Effort, and who rolls when two combatants are opposed."""

from typing import cast

from mypy_extensions import i64

from affray.engine.actions import Guard, Help, Reaction
from affray.engine.events import Refunded, Rolled, RolledOff, Spent, StanceEnded
from affray.engine.fight import Fight
from affray.engine.questions import EffortQuestion
from affray.engine.sheets import Task, has_inability, training_in
from affray.engine.state import Combatant
from affray.engine.steps import NO_STEPS, Steps
from affray.engine.terms import NONE


def steps_for(fight: Fight, who: Combatant, task: Task) -> Steps:
    """Skill, assets, a guard's ease (B7) and help (B10), which this uses up."""
    if who.unaware and task.is_defense:
        return NO_STEPS
    steps = task.steps
    if fight.state.stances == 0:
        return steps
    if task.is_defense and isinstance(who.stance, Guard) and who.can_fight:
        steps = steps.eased("on guard", 1)
    return steps.with_asset("help", _use_help(fight, who, task))


def _use_help(fight: Fight, who: Combatant, task: Task) -> i64:
    best: i64 = 0
    for helper in fight.state.combatants:
        stance = helper.stance
        if not isinstance(stance, Help) or stance.ally != who.index:
            continue
        if helper.can_fight and fight.state.route(helper, who).in_melee:
            fight.emit(StanceEnded(helper.index, "used"))
            best = max(best, _help_from(helper, task))
    return best


def _help_from(helper: Combatant, task: Task) -> i64:
    member = helper.sheet.member
    skill = training_in(member, task.skills) - (1 if has_inability(member, task.skills) else 0)
    return 2 if skill > 0 else 1 if skill == 0 else 0


def pay(fight: Fight, payer: Combatant, stat: i64, points: i64) -> None:
    """A6: emptying a pool is a step down the track."""
    if points > 0:
        track = payer.track + 1 if payer.pool(stat) == points else payer.track
        fight.emit(Spent(payer.index, stat, points, track))


def refund_if_due(fight: Fight, payer: Combatant, task: Task, die: i64, stat: i64, points: i64) -> None:
    if points > 0 and fight.rules.refunds(task, die):
        track = payer.track - 1 if payer.pool(stat) == 0 else payer.track
        fight.emit(Refunded(payer.index, stat, points, track))


def ask_effort(fight: Fight, who: Combatant, task: Task, foe: i64, level: i64, steps: Steps) -> tuple[i64, i64]:
    """Ask for Effort on a roll that the fight calls for, and take its cost. Gives (levels, points)."""
    if not who.sheet.is_pc or not who.can_fight or who.unaware:
        return 0, 0
    levels = cast(Reaction, fight.ask(EffortQuestion(fight.state, who, fight.luck, task, foe, level, steps))).effort
    if levels == 0:
        return 0, 0
    points = fight.rules.cost(who, task.stat, levels, 0)
    pay(fight, who, task.stat, points)
    return levels, points


def react(fight: Fight, who: Combatant, task: Task, foe: i64, level: i64, steps: Steps) -> Rolled:
    """Make a roll that the fight calls for. It is an action of its own (A4)."""
    levels, points = ask_effort(fight, who, task, foe, level, steps)
    rolled = fight.rules.roll(fight, who, task, foe, level, steps.eased("Effort", levels), 0)
    refund_if_due(fight, who, task, rolled.natural, task.stat, points)
    return rolled


def roll_off(fight: Fight, who: Combatant, task: str, steps: Steps) -> RolledOff:
    """Roll with no target number, at +3 for each step eased (B15)."""
    natural = fight.next_d20()
    rolled = RolledOff(who.index, task, steps, natural, natural + 3 * steps.total)
    fight.emit(rolled)
    return rolled


def react_with_roll_off(fight: Fight, who: Combatant, task: Task, foe: i64, steps: Steps) -> RolledOff:
    levels, points = ask_effort(fight, who, task, foe, 0, steps)
    rolled = roll_off(fight, who, task.name, steps.eased("Effort", levels))
    refund_if_due(fight, who, task, rolled.natural, task.stat, points)
    return rolled


def contest(
    fight: Fight,
    attacker: Combatant,
    task: Task,
    steps: Steps,
    defender: Combatant,
    defense: Task,
    defense_steps: Steps,
    die: i64,
) -> tuple[bool, i64, i64]:
    """Settle an attempt on a defender (B4, B6, B15).

    Gives whether it succeeds, the attacker's die and the defender's; a die not rolled is 0.
    `die` is the attacker's earlier roll, when one roll serves for several defenders (B5).
    """
    if attacker.sheet.is_pc and defender.sheet.is_pc:
        # Effort comes before any die is seen, so the defender, who must still choose it, rolls first.
        parry = react_with_roll_off(fight, defender, defense, attacker.index, defense_steps)
        thrust = roll_off(fight, attacker, task.name, steps)
        return thrust.total > parry.total, thrust.natural, parry.natural
    if defender.sheet.is_pc or (defender.sheet.with_pcs and not attacker.sheet.with_pcs):
        defended = react(fight, defender, defense, attacker.index, task.level, defense_steps.against(steps))
        return not defended.success, 0, defended.natural
    level = defense.level if attacker.sheet.with_pcs else 3 + defense.level - task.level
    rolled = fight.rules.roll(fight, attacker, task, defender.index, level, steps.against(defense_steps), die)
    return rolled.success, rolled.natural, 0


def attempt(fight: Fight, who: Combatant, task: Task, level: i64, steps: Steps, effort: i64) -> bool:
    """An unopposed task whose Effort was chosen with the action."""
    points = fight.rules.cost(who, task.stat, effort, 0)
    pay(fight, who, task.stat, points)
    rolled = fight.rules.roll(fight, who, task, NONE, level, steps.eased("Effort", effort), 0)
    refund_if_due(fight, who, task, rolled.natural, task.stat, points)
    return rolled.success
