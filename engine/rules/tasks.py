"""Tasks: their modifiers, their Effort, and who rolls when two combatants are opposed."""

from typing import cast

from mypy_extensions import i64

from affray.engine.base.steps import FROM_EDGE, FROM_EFFORT, Steps
from affray.engine.base.terms import DEAD, NONE, REFUSE_INTRUSION, REROLL
from affray.engine.core.fight import FUMBLES, Cue, Fight
from affray.engine.core.house_rule import house_rules_in
from affray.engine.core.questions import EffortQuestion, OfferQuestion
from affray.engine.events.actions import Attack
from affray.engine.events.effect_events import XpChanged
from affray.engine.events.plain_events import Refunded, Rolled, RolledOff, Spent, StanceEnded
from affray.engine.events.reactions import Decide, Defend, Exert
from affray.engine.model.combatant import Combatant, index_of
from affray.engine.model.effects import Trigger
from affray.engine.model.harm import Feature, Harm
from affray.engine.model.marks import FLEETING
from affray.engine.model.skills import Task
from affray.engine.queries.checks import is_ready, is_there
from affray.engine.queries.modifiers import defender_rolls, is_helping, level_to_beat, steps_on
from affray.engine.queries.predicates import meets
from affray.engine.queries.situations import spurs_used_by, used_up_by, with_bonus_effort
from affray.engine.rules.conditions import break_conditions, use_up
from affray.engine.rules.supplies import draw_on, spend_edge_early


# build: hot, inline
def steps_for(fight: Fight, who: Combatant, task: Task, stat: i64 = NONE) -> Steps:
    """The steps on a task that is about to be rolled, which uses up any help."""
    state = fight.state
    steps = steps_on(state, who, task, stat)
    if who.marks & FLEETING and not task.is_defense and task.name != "attack":
        # An attack or a defense uses these up once its blow is done.
        use_up(fight, who, used_up_by(state, who, task, None, None))
    if who.backers > 0 and not (task.is_defense and (who.unaware or fight.rules.helps_defenses_apart)):
        for helper in state.combatants:
            if is_helping(state, helper, who):
                fight.emit(StanceEnded(helper.index, "used"))
    return steps


# build: hot, inline
def as_paid_for(who: Combatant, task: Task) -> Task:
    return task.made_with(who.pool_for(task.stat, task.other_stat))


def pay(fight: Fight, payer: Combatant, stat: i64, points: i64) -> None:
    """A6: emptying a pool is a step down the track, for one who has a track."""
    if points > 0:
        track = min(DEAD, payer.track + 1) if payer.pool(stat) == points and not payer.sheet.has_wounds else payer.track
        fight.emit(Spent(payer.index, stat, points, track))
        if payer.marks != 0:
            break_conditions(fight, payer, "spends")


def refund_if_due(fight: Fight, payer: Combatant, task: Task, die: i64, stat: i64, points: i64) -> None:
    if points > 0 and fight.rules.refunds(task, die):
        track = payer.track - 1 if payer.pool(stat) == 0 and not payer.sheet.has_wounds else payer.track
        fight.emit(Refunded(payer.index, stat, points, track))


def pay_ahead(fight: Fight, payer: Combatant, stat: i64, levels: i64, base: i64) -> i64:
    """Before a roll. Gives the points that `settle_up` may give back or, for a bid, has yet to take."""
    points = fight.rules.cost(payer, stat, levels, base)
    if not fight.rules.bids:
        pay(fight, payer, stat, points)
        return points
    price = fight.rules.cost(payer, stat, 0, base)
    pay(fight, payer, stat, price)
    return points - price


def settle_up(fight: Fight, payer: Combatant, task: Task, die: i64, success: bool, points: i64) -> None:
    if not fight.rules.bids:
        refund_if_due(fight, payer, task, die, task.stat, points)
    elif success:
        pay_bid(fight, payer, task.stat, points)


def pay_bid(fight: Fight, payer: Combatant, stat: i64, points: i64) -> None:
    """The roll itself may have cost some of what was bid."""
    pay(fight, payer, stat, min(points, payer.pool(stat)))


def accepts(
    fight: Fight, who: Combatant, offer: str, detail: i64, rolled: Rolled | None, threat: Feature | None
) -> bool:
    return cast(Decide, fight.ask(OfferQuestion(fight.state, who, fight.luck, offer, detail, rolled, threat))).accept


def offered_with(fight: Fight, who: Combatant, offer: str, attack: Attack, dice: tuple[int, ...]) -> bool:
    weapon = who.sheet.abilities[attack.weapon]
    question = OfferQuestion(fight.state, who, fight.luck, offer, attack.target, None, weapon, attack, dice)
    return cast(Decide, fight.ask(question)).accept


def _buys(fight: Fight, who: Combatant, offer: str, detail: i64, rolled: Rolled | None, threat: Feature | None) -> bool:
    """A11: 1 XP, if it has any and wants to."""
    if who.xp == 0 or not accepts(fight, who, offer, detail, rolled, threat):
        return False
    fight.emit(XpChanged(who.index, -1, offer))
    return True


def rerolls(
    fight: Fight, who: Combatant, natural: i64, sides: i64, rolled: Rolled | None = None, threat: Feature | None = None
) -> bool:
    """If the roller will not pay for a failed task, the companion with the most XP is asked."""
    if not 0 < natural < sides or (fight.rules.rerolls_once and (rolled is None or rolled.success)):
        return False
    if _buys(fight, who, REROLL, natural, rolled, threat):
        return True
    if rolled is None or rolled.success or rolled.task == "initiative":
        return False
    richest: Combatant | None = None
    for other in fight.state.combatants:
        is_companion = other.team == who.team and other is not who and is_there(other)
        if is_companion and (richest is None or other.xp > richest.xp):
            richest = other
    return richest is not None and _buys(fight, richest, REROLL, natural, rolled, threat)


def refuses_intrusion(fight: Fight, who: Combatant, is_offered: bool = False) -> bool:
    if fight.rules.intrudes_by_consent:
        return is_offered and accepts(fight, who, REFUSE_INTRUSION, NONE, None, None)
    return not fight.rules.intrusions_stand and _buys(fight, who, REFUSE_INTRUSION, NONE, None, None)


# build: hot, inline
def roll(
    fight: Fight,
    who: Combatant,
    task: Task,
    foe: Combatant | None,
    level: i64,
    steps: Steps,
    die: i64,
    threat: Feature | None,
) -> Rolled:
    rolled = fight.rules.roll(fight, who, task, index_of(foe), level, steps, die)
    return rolled if die != 0 else after_rolling(fight, who, task, foe, rolled, steps, threat)


# build: hot, inline
def after_rolling(
    fight: Fight,
    who: Combatant,
    task: Task,
    foe: Combatant | None,
    rolled: Rolled,
    steps: Steps,
    threat: Feature | None,
) -> Rolled:
    """Any rerolls. A natural 1 that stands may bring an intrusion (A9)."""
    rules, may_reroll = fight.rules, fight.arena.has_xp
    if fight.arena.has_triggers and who.role.reacts:
        reroll = _another_try(fight, who, task, rolled, threat)
        if reroll is not None:
            die, steps = rolled.natural if reroll.same_die else reroll.becomes, reroll.easing(steps)
            rolled = _better(rolled, rules.roll(fight, who, task, rolled.against, rolled.level, steps, die))
            may_reroll = may_reroll and not rules.rerolls_once
    while may_reroll and rerolls(fight, who, rolled.natural, 20, rolled, threat):
        rolled = _better(rolled, rules.roll(fight, who, task, rolled.against, rolled.level, steps, 0))
        may_reroll = not rules.rerolls_once
    if 0 < rolled.natural <= task.intrusion_range:
        _note_fumble(fight, who, task, foe)
    if fight.arena.has_house_rules:
        for rule in house_rules_in(fight):
            rolled = rule.after_roll(fight, who, task, foe, rolled, threat)
        fight.last_roll = rolled
    return rolled


def _better(first: Rolled, second: Rolled) -> Rolled:
    return second if second.natural > first.natural or (second.success and second.need < first.need) else first


def _another_try(fight: Fight, who: Combatant, task: Task, rolled: Rolled, threat: Feature | None) -> Trigger | None:
    """Use an ability that mends a roll."""
    for trigger in who.triggers:
        is_due = len(trigger.tasks) > 0 and _would_mend(trigger, task, rolled) and can_set_off(fight, who, trigger)
        if is_due and len(trigger.against) > 0:
            state = fight.state
            is_due = rolled.against != NONE and meets(state, state.combatants[rolled.against], trigger.against, who)
        if is_due and (not trigger.optional or _takes_up(fight, who, trigger, rolled, threat)):
            set_off(fight, who, trigger)
            return trigger
    return None


def _takes_up(fight: Fight, who: Combatant, reroll: Trigger, rolled: Rolled, threat: Feature | None) -> bool:
    offer = f"use {reroll.name}"
    question = OfferQuestion(fight.state, who, fight.luck, offer, rolled.natural, rolled, threat, None, (), reroll)
    return cast(Decide, fight.ask(question)).accept


def _would_mend(reroll: Trigger, task: Task, rolled: Rolled) -> bool:
    """A failure that another roll could mend, or a natural 1. Turning one number into another takes a success too."""
    at_best = rolled.natural if reroll.same_die else i64(20)
    is_hopeless = reroll.need_after(rolled.need, rolled.modifiers) > at_best and reroll.rolled != 1
    if is_hopeless or (rolled.success and (reroll.rolled == 0 or reroll.becomes == 0)):
        return False
    if reroll.trained and task.training == 0:
        return False
    if reroll.with_effort and not rolled.modifiers.has(FROM_EFFORT):
        return False
    is_its_number = reroll.rolled in (0, rolled.natural) and reroll.not_rolled != rolled.natural
    return is_its_number and any(kind in task.kinds for kind in reroll.tasks)


def can_set_off(fight: Fight, owner: Combatant, trigger: Trigger) -> bool:
    """Ruling: a PC pays for a trigger if half the pool would be left, unless its agent is asked."""
    if not is_ready(fight.state, owner, trigger.supply):
        return False
    if len(trigger.during) > 0 and not meets(fight.state, owner, trigger.during, None):
        return False
    stat = owner.pool_for(trigger.stat, trigger.other_stat)
    points = fight.rules.cost(owner, stat, 0, trigger.cost)
    if trigger.optional:
        return points == 0 or points < owner.pool(stat)
    return points == 0 or 2 * (owner.pool(stat) - points) >= owner.sheet.pool(stat)


def set_off(fight: Fight, owner: Combatant, trigger: Trigger) -> None:
    stat = owner.pool_for(trigger.stat, trigger.other_stat)
    pay(fight, owner, stat, fight.rules.cost(owner, stat, 0, trigger.cost))
    draw_on(fight, owner, trigger.supply, trigger.recharge, trigger.once_a_round)
    if trigger.when == "is attacked":
        spend_edge_early(fight, owner, stat, trigger.cost)


def _note_fumble(fight: Fight, who: Combatant, task: Task, foe: Combatant | None) -> None:
    is_heeded = fight.arena.has_typical_gm or len(fight.arena.intrusion_table) > 0
    if is_heeded and who.sheet.is_pc and not (task.is_defense or task.is_initiative or task.brings_no_intrusion):
        fight.cues.append(Cue(FUMBLES, who, foe))


# build: hot, inline
def ask_effort(
    fight: Fight, who: Combatant, task: Task, foe: Combatant | None, level: i64, steps: Steps, threat: Feature | None
) -> tuple[i64, i64]:
    """Ask for Effort on a roll that the fight calls for, and `pay_ahead`. Gives (the levels that count, points)."""
    if not who.sheet.is_pc or not who.can_fight or who.unaware:
        return 0, 0
    against = index_of(foe)
    answer = fight.ask(EffortQuestion(fight.state, who, fight.luck, task, against, level, steps, threat))
    levels = answer.effort if isinstance(answer, Defend) else cast(Exert, answer).effort
    return put_in_effort(fight, who, task, levels, foe, threat)


# build: hot, inline
def put_in_effort(
    fight: Fight, who: Combatant, task: Task, levels: i64, foe: Combatant | None, threat: Feature | None
) -> tuple[i64, i64]:
    if levels == 0:
        return 0, 0
    counted = spurred(fight, who, task, levels, foe, None if threat is None else threat.harm)
    return counted, pay_ahead(fight, who, task.stat, levels, 0)


def spurred(fight: Fight, who: Combatant, task: Task, levels: i64, foe: Combatant | None, harm: Harm | None) -> i64:
    """The levels of Effort that count, for these that are paid for. A bonus that lasts until it is used ends."""
    counted = with_bonus_effort(fight.state, who, task, levels, foe, harm)
    if counted > levels:
        use_up(fight, who, spurs_used_by(fight.state, who, task, foe, harm))
    return counted


# build: hot, inline
def react(
    fight: Fight, who: Combatant, task: Task, foe: Combatant | None, level: i64, steps: Steps, threat: Feature | None
) -> Rolled:
    """Make a roll that the fight calls for. It is an action of its own (A4)."""
    task = as_paid_for(who, task)
    levels, points = ask_effort(fight, who, task, foe, level, steps, threat)
    rolled = roll(fight, who, task, foe, level, steps.with_effort(levels), 0, threat)
    if points > 0:
        settle_up(fight, who, task, rolled.natural, fight.rules.pays_off(rolled), points)
    return rolled


def attempt(fight: Fight, who: Combatant, task: Task, level: i64, steps: Steps, effort: i64, base: i64 = 0) -> Rolled:
    """An unopposed task whose Effort was chosen with the action. `base` is its initial cost (A10)."""
    task = as_paid_for(who, task)
    points = pay_ahead(fight, who, task.stat, effort, base)
    effort = spurred(fight, who, task, effort, None, None)
    if base > 0 and fight.rules.bids:
        steps = steps.without(FROM_EDGE)
    rolled = roll(fight, who, task, None, level, steps.with_effort(effort), 0, None)
    settle_up(fight, who, task, rolled.natural, rolled.success, points)
    return rolled


def roll_off_for(fight: Fight, who: Combatant, task: Task, foe: Combatant | None, steps: Steps) -> RolledOff:
    rolled = fight.rules.roll_off(fight, who, task.name, steps)
    while rerolls(fight, who, rolled.natural, 20):
        again = fight.rules.roll_off(fight, who, task.name, steps)
        if again.natural > rolled.natural:
            rolled = again
    if 0 < rolled.natural <= task.intrusion_range:
        _note_fumble(fight, who, task, foe)
    return rolled


def react_with_roll_off(
    fight: Fight, who: Combatant, task: Task, foe: Combatant | None, steps: Steps, threat: Feature | None
) -> tuple[RolledOff, i64]:
    """With the points of any bid, since it is not yet known whether that has paid off."""
    task = as_paid_for(who, task)
    levels, points = ask_effort(fight, who, task, foe, 0, steps, threat)
    rolled = roll_off_for(fight, who, task, foe, steps.with_effort(levels))
    refund_if_due(fight, who, task, rolled.natural, task.stat, points)
    return rolled, points if fight.rules.bids else 0


# build: hot, inline
def contest(
    fight: Fight,
    attacker: Combatant,
    task: Task,
    steps: Steps,
    defender: Combatant,
    defense: Task,
    defense_steps: Steps,
    die: i64,
    threat: Feature | None,
) -> tuple[bool, i64, i64]:
    """Settle an attempt on a defender (B4, B6, B15).

    Gives whether it succeeds, the attacker's die and the defender's; a die not rolled is 0.
    `die` is the attacker's earlier roll, when one roll serves for several defenders (B5).
    """
    if attacker.sheet.is_pc and defender.sheet.is_pc:
        # Effort comes before any die is seen, so the defender, who must still choose it, rolls first.
        bid_from = as_paid_for(defender, defense).stat
        parry, bid = react_with_roll_off(fight, defender, defense, attacker, defense_steps, threat)
        if die == 0:
            thrust = roll_off_for(fight, attacker, task, defender, steps)
            die, prevails = thrust.natural, thrust.total > parry.total
        else:
            need = parry.total + 1 - fight.rules.roll_off_bonus(steps)
            prevails = die >= need
            fight.emit(Rolled(attacker.index, task.name, defender.index, 0, steps, need, die, prevails, True))
        if not prevails:
            pay_bid(fight, defender, bid_from, bid)
        return prevails, die, parry.natural
    if defender_rolls(attacker.sheet, defender.sheet):
        defended = react(fight, defender, defense, attacker, task.level, defense_steps.against(steps), threat)
        return not defended.success, 0, defended.natural
    level = level_to_beat(attacker.sheet, task, defense)
    rolled = roll(fight, attacker, task, defender, level, steps.against(defense_steps), die, threat)
    return rolled.success, rolled.natural, 0


def slips_past(fight: Fight, mover: Combatant, foe: Combatant, block_steps: Steps) -> bool:
    """A Speed contest to get by a foe. It is an action of its own for each of them."""
    dodge, block = as_paid_for(mover, mover.sheet.running), foe.sheet.guarding
    steps = steps_for(fight, mover, dodge)
    odds = steps if foe.sheet.is_pc else steps.against(block_steps)
    levels, points = ask_effort(fight, mover, dodge, foe, block.level, odds, None)
    passes, die, _ = contest(fight, mover, dodge, steps.with_effort(levels), foe, block, block_steps, 0, None)
    settle_up(fight, mover, dodge, die, passes, points)
    return passes
