"""Scores the answers to the questions that come up in the middle of a turn."""

from mypy_extensions import i64

from affray.agents.evaluation.ballot import Ballot
from affray.agents.evaluation.effect_values import boon_value, effects_value, prevailing_value, wound_value
from affray.agents.evaluation.forecast import blow_damage, chance_to_mend, damage_between, house_bonus, through_armor
from affray.agents.evaluation.outlook import NEVER, Outlook
from affray.agents.evaluation.weights import IMPAIRMENT, ROUT, SPARE_POINT
from affray.agents.tactical.abilities import trigger_price
from affray.agents.tactical.attacks import has_weak_points
from affray.agents.tactical.teamwork import taking_value
from affray.engine.base.terms import (
    AS_DAMAGE,
    HALE,
    MIGHT,
    MINOR,
    NONE,
    REFUSE_INTRUSION,
    REROLL,
    SPEED,
    TAKE_A_REST,
    TAKE_THE_ATTACK,
)
from affray.engine.core.questions import BoonQuestion, EffortQuestion, OfferQuestion, SplitQuestion
from affray.engine.events.actions import Boon
from affray.engine.events.reactions import Decide, Split
from affray.engine.model.combatant import Combatant
from affray.engine.model.effects import Effect
from affray.engine.model.features import Ability
from affray.engine.model.harm import Feature
from affray.engine.model.wounds import points_of


def weigh_effort(view: Outlook, ballot: Ballot, question: EffortQuestion, threat: Feature | None) -> None:
    """Scores are in points of life."""
    me, rules, task = question.me, view.arena.rules, question.task
    foe = None if question.foe == NONE else question.state.combatants[question.foe]
    damage: i64 = 0
    stake = 0.0
    if isinstance(threat, Ability) and not threat.is_special and foe is not None:
        # A plain blow, which needs no look at the rest of the fight.
        view.glance(question.state, me)
        duel = view.duel(me, foe)
        if duel is not None and threat is view.profile(foe).weapon:
            ballot.start_over(0.01)
            duel.weigh_defenses(ballot, question, foe)
            return
        blow = damage_between(question.state, foe, threat, me, blow_damage(question.state, foe, threat, 0))
        if view.arena.has_house_rules:
            blow += house_bonus(question.state, threat, me, 0)
        if threat.harm.pool == view.profile(me).struck_pool:
            damage = through_armor(me, threat.harm, blow)
        else:
            stake = view.loss(me, threat.harm, blow)
    else:
        view.look(question.state, me)
        if task.is_initiative and view.them.count == 1:
            foe = question.state.combatants[view.them.front]
            duel = view.duel(me, foe)
            if duel is not None:
                ballot.start_over(0.01)
                duel.weigh_initiative(ballot, question, foe)
                return
        stake = _stake(view, me, foe, threat, task.name) / view.point_price(me)

    standing = view.standings[me.index]
    rolls_off = (foe is not None and foe.sheet.is_pc) or (task.is_initiative and question.level == 0)
    unaided = 0.5 if rolls_off else question.chance(0)
    at_risk = (1.0 - unaided) * (
        stake + standing.profile.toll(standing.life) - standing.profile.toll(standing.life - damage)
    )
    for levels in range(1, me.sheet.effort + 1):
        cost = rules.cost(me, task.stat, levels, 0)
        outlay = view.outlay(me, task.stat, cost)
        if outlay >= NEVER:
            break
        chance = min(1.0, 0.5 + 0.8 * view.step * float(levels)) if rolls_off else question.chance(levels)
        life = view.life_with(me, task.stat, -cost)
        if me.sheet.bids:
            # A bid that fails is kept.
            life, outlay = standing.life, chance * outlay
        hurt = stake + standing.profile.toll(life) - standing.profile.toll(life - damage)
        score = at_risk - (1.0 - chance) * hurt - outlay
        if chance > unaided and ballot.wants(score):
            ballot.enter(question.answer(levels), score)


def _stake(view: Outlook, me: Combatant, foe: Combatant | None, threat: Feature | None, task: str) -> float:
    """What failing a roll costs. With no attack or effect behind it, that is about a turn."""
    if isinstance(threat, Effect) and task in ("task", "smashing"):
        # The action that it has already spent, and what it spent it for.
        return 2.0 * view.turn_value(me)
    if isinstance(threat, Effect):
        if task == "escaping":
            return max(view.turn_value(me), -2.0 * effects_value(view, threat.each_round, foe, me))
        return effects_value(view, threat.otherwise, foe, me) - prevailing_value(view, threat, foe, me)
    if isinstance(threat, Ability) and foe is not None:
        attacker, victim = (me, foe) if task == "attack" else (foe, me)
        damage = blow_damage(view.state, attacker, threat, 0)
        return abs(
            wound_value(view, victim, threat.harm, damage) + effects_value(view, threat.effects, attacker, victim)
        )
    if task == "running" and foe is not None and view.is_losing(ROUT):
        # It is running for its life.
        return view.point_price(me) * view.standings[me.index].toll
    if task == "bending":
        # It would not have begun, were it worth no more than any other turn.
        return 3.0 * view.turn_value(me)
    if task in ("task", "smashing") and view.arena.has_goals:
        return max(view.turn_value(me), 0.5 * view.them.strength())
    return view.turn_value(me)


def weigh_boons(view: Outlook, ballot: Ballot, question: BoonQuestion) -> None:
    me, foe, harm = question.me, question.state.combatants[question.foe], question.weapon.harm
    view.look(question.state, me)
    ballot.unit = view.worth(me)
    damage = max(0, question.damage)
    plain = wound_value(view, foe, harm, damage)
    more = damage + view.arena.rules.special_damage(question.natural, 0, HALE)
    harmless = question.weapon.damage == 0 and len(question.weapon.effects) > 0
    ballot.enter(Boon(me.index), 0.0 if harmless else wound_value(view, foe, harm, more) - plain)
    at_most = NEVER if has_weak_points(view, foe) else view.turn_value(foe) * max(1.0, 0.3 * view.lifespan(foe))
    fells = view.loss(foe, harm, more) >= view.standings[foe.index].toll
    if not fells and view.duel(me, foe) is None and ballot.worth_a_look(at_most):
        lasts = view.chance_to_last(foe, harm, damage)
        for boon in question.options():
            if isinstance(boon, Boon) and boon.boon != AS_DAMAGE:
                ballot.enter(boon, lasts * boon_value(view, me, foe, boon, harm, damage))


def weigh_offer(view: Outlook, ballot: Ballot, question: OfferQuestion, threat: Feature | None) -> None:
    me, state = question.me, question.state
    view.look(state, me)
    ballot.unit = view.worth(me)
    # Even with nothing to save for, an XP may be wanted for a better roll later in this fight.
    price = view.reserve_price(me) + min(0.5, 0.1 * view.horizon() / float(max(1, me.xp))) * view.turn_value(me)
    roll, reroll = question.roll, question.trigger
    value = 0.0
    if question.offer == TAKE_THE_ATTACK and threat is not None:
        ally, price = state.combatants[question.detail], 0.0
        value = taking_value(view, me, ally, threat.harm, threat.damage)
    elif question.offer == TAKE_A_REST:
        # A rest that would mostly go to waste is kept.
        missing = me.sheet.points - me.points + (me.wounds.minor * points_of(MINOR) if question.detail > 0 else 0)
        value, price = view.worth(me) * float(missing - me.sheet.recovery - 2), 0.0
    elif question.offer == REFUSE_INTRUSION and view.arena.rules.intrudes_by_consent:
        # The price is the XP that it would have paid.
        value = view.turn_value(me)
    elif question.offer != REROLL and reroll is None:
        has_more_than_damage = view.arena.has_typical_gm or len(view.arena.setup.intrusions) > 0
        value = view.turn_value(me) if has_more_than_damage else 2.0 * view.worth(me)
    elif roll is not None and not roll.success:
        foe = None if roll.against == NONE else state.combatants[roll.against]
        value = chance_to_mend(roll, reroll) * _stake(view, state.combatants[roll.who], foe, threat, roll.task)
        price = price if reroll is None else trigger_price(view, me, reroll)
    ballot.enter(Decide(me.index, True), value - price)


def weigh_splits(view: Outlook, ballot: Ballot, question: SplitQuestion) -> None:
    me = question.me
    view.glance(question.state, me)
    for split in question.options():
        if isinstance(split, Split) and me.sheet.has_wounds:
            ballot.enter(split, _refilling_gain(view, me, split))
        elif isinstance(split, Split):
            life = view.life_after(me, split.might, split.speed, split.intellect)
            lifts = (
                (me.might == 0 < split.might) or (me.speed == 0 < split.speed) or (me.intellect == 0 < split.intellect)
            )
            gain = view.profile(me).toll(life) - view.standings[me.index].toll
            ballot.enter(split, max(gain, SPARE_POINT) + (0.5 * IMPAIRMENT if lifts else 0.0))


def _refilling_gain(view: Outlook, me: Combatant, split: Split) -> float:
    """Where pools are not life: a point is worth more in one that it fights with, and in one that is low."""
    weapon, gain = view.profile(me).weapon, 0.0
    for stat, points in enumerate((split.might, split.speed, split.intellect)):
        is_in_use = stat == MIGHT or (weapon is not None and stat == weapon.stat)
        left = (float(me.pool(stat)) + 0.5 * float(points)) / float(me.sheet.pool(stat))
        gain += float(points) * (1.0 if is_in_use else 0.8 if stat == SPEED else 0.5) * max(0.1, 1.5 - left)
    return gain
