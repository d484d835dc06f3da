"""Scores the actions that look after oneself or an ally."""

from typing import Final

from mypy_extensions import i64

from affray.agents.evaluation.attack_values import blow_value, plain_blow_value
from affray.agents.evaluation.ballot import Ballot
from affray.agents.evaluation.effect_values import ending_value, has_condition, is_boosted, wound_value
from affray.agents.evaluation.forecast import (
    attack_ease,
    blow_damage,
    effect_chance,
    hit_chance,
    opposed_chance,
    task_chance,
)
from affray.agents.evaluation.outlook import Outlook
from affray.agents.evaluation.weights import HELPING, SHIELDING, STEP, TEAMWORK
from affray.agents.tactical.attacks import ON_THE_SPOT, weigh_attacks
from affray.engine.base.terms import INTELLECT, MIGHT, NONE, SPEED, STATS
from affray.engine.events.actions import Distract, Draw, Escape, Guard, Heal, Help, Protect, Recover
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import DISARMED, ROOTED
from affray.engine.model.notes import TREATED
from affray.engine.queries.checks import can_react, is_there
from affray.engine.queries.circumstances import obstacle
from affray.engine.queries.legality import can_rest, room_in
from affray.engine.queries.modifiers import help_from, is_helping

# The same rest could be had after the fight, so little is saved by keeping it.
_REST: Final = 0.3


def weigh_escapes(view: Outlook, ballot: Ballot, me: Combatant, here: float, cunning: bool) -> None:
    for condition in me.conditions:
        effect = condition.effect
        if not effect.spec.escape_is_action:
            continue
        value = ending_value(view, me, condition)
        if effect.mark & DISARMED:
            value = _rearming_value(view, me, here, cunning)
        elif effect.mark & ROOTED and here == 0.0:
            value = max(value, view.turn_value(me))
        if effect.escape != NONE:
            task = me.sheet.escapes[effect.escape]
            value *= 1.0 - effect_chance(view.state, effect, view.state.cause_of(condition), me, task)
        ballot.offer(Escape(me.index, condition.name), value)


def _rearming_value(view: Outlook, me: Combatant, here: float, cunning: bool) -> float:
    """A creature that has other means fights on with them, and so does anyone whose weapon was only a spare."""
    usual, turn = view.profile(me).weapon, view.turn_value(me)
    if not me.sheet.is_pc and here > (0.5 * turn if cunning else 0.0):
        return 0.0
    if usual is not None and not usual.held:
        return 0.01 * turn if here == 0.0 else 0.0
    return max(min(3.0, view.lifespan(me)) * (turn - here), turn if here == 0.0 else 0.0)


def weigh_first_aid(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    """B13."""
    # Ordinary players think of a rest when a pool is half gone, and of first aid when one is empty.
    is_due = me.sheet.points - me.points >= 4 if view.is_expert else _has_a_pool_down_to(me, 0.5)
    if (is_due or ballot.wide) and can_rest(me):
        _weigh_recovery(view, ballot, me)
    for patient in view.state.combatants:
        # A few points are seldom worth a turn, unless they get someone back on their feet.
        hurt = patient.team == me.team and patient.points < patient.sheet.points and is_there(patient)
        if not (hurt and (view.is_expert or _has_a_pool_down_to(patient, 0.0))):
            continue
        if not patient.can_fight or ballot.worth_a_look(0.5 * view.worth(patient)):
            _weigh_healing(view, ballot, me, patient)


def _has_a_pool_down_to(who: Combatant, share: float) -> bool:
    for stat in range(i64(len(STATS)) if who.sheet.is_pc else i64(0)):
        if float(who.pool(stat)) <= share * float(who.sheet.pool(stat)):
            return True
    return False


def _weigh_recovery(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    bonus, price = max(0, me.sheet.recovery), _REST * view.reserve_price(me)
    if not ballot.worth_a_look(1.5 * float(bonus + 4) * view.worth(me) - price):
        return
    gain = 0.0
    for stat in range(i64(len(STATS))):
        if me.pool(stat) < me.sheet.pool(stat):
            gain = max(gain, 0.5 * (view.gain(me, stat, bonus + 2) + view.gain(me, stat, bonus + 5)))
    # A rest that would partly go to waste had better be kept until it would not.
    value = gain * min(1.0, gain / (float(bonus) + 3.5)) * view.worth(me) - price
    if ballot.wants(value):
        ballot.offer(Recover(me.index), value)


def _weigh_healing(view: Outlook, ballot: Ballot, me: Combatant, patient: Combatant) -> None:
    state = view.state
    if TREATED in patient.notes or view.is_safer_down(patient, 1) or not state.route(me, patient).in_melee:
        return
    for stat in [MIGHT, SPEED, INTELLECT] if patient.sheet.is_pc else [NONE]:
        for points in range(1, min(5, room_in(patient, stat)) + 1):
            chance = task_chance(state, me, me.sheet.healing, points, 0)
            value = chance * view.gain(patient, stat, points) * view.worth(patient)
            if patient.can_fight:
                # It can be done only once, and is worth far more when the patient is down.
                value *= 0.5
            if ballot.wants(value):
                ballot.offer(Heal(me.index, patient.index, points, stat), value)


def weigh_teamwork(view: Outlook, ballot: Ballot, me: Combatant, here: float, shields: bool) -> None:
    """B7 and B10 to B12."""
    us, state = view.us, view.state
    stalling = view.rounds_to_hold != NONE or state.standing[me.team] > us.count
    # Someone must do the fighting, or a fight could be drawn out for ever.
    if not stalling and (us.count == 1 or (us.champion == me.index and here > 0.0)):
        return
    if view.them.count == 0:
        return
    ward, champion = state.combatants[us.front], view.standings[us.champion].profile
    if (ward is me or stalling) and ballot.worth_a_look(TEAMWORK * STEP * view.incoming(me) / view.profile(me).open):
        _weigh_guarding_myself(view, ballot, me)
    most_help = HELPING * STEP * (2.0 if me.sheet.has_skills else 1.0)
    if ballot.worth_a_look(most_help * champion.blow / champion.aim * view.them.power * view.pace):
        _weigh_help(view, ballot, me)
    threat = view.standings[view.them.champion].profile
    if ballot.worth_a_look(TEAMWORK * STEP * threat.power / threat.aim * us.power):
        _weigh_distraction(view, ballot, me)
    # It pays only for the weak to shield the strong, or the sturdy the frail.
    mine, theirs = view.profile(me), view.standings[us.front]
    precious = (
        theirs.is_prize or theirs.profile.power * theirs.profile.exposure > SHIELDING * mine.power * mine.exposure
    )
    if shields and ward is not me and (precious or ballot.wide or here == 0.0) and state.route(me, ward).in_melee:
        _weigh_shielding(view, ballot, me, ward)


def _weigh_guarding_myself(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    state, saved = view.state, 0.0
    for foe in state.combatants:
        weapon = view.profile(foe).weapon if foe.team != me.team and can_react(foe) else None
        if weapon is not None and obstacle(state, foe, weapon, foe.zone, me) is None:
            ease, damage = attack_ease(state, foe, weapon, me), blow_damage(state, foe, weapon, 0)
            unguarded = blow_value(view, foe, weapon, me, ease, damage)
            saved += blow_value(view, foe, weapon, me, ease - 1, damage) - unguarded
    share = 1.0 if view.us.front == me.index else 0.5 / float(view.us.count)
    ballot.offer(Guard(me.index), TEAMWORK * share * saved)


def _step_value(view: Outlook, attacker: Combatant, steps: i64) -> float:
    """What these steps add to one blow of its usual attack, for its own side."""
    profile = view.profile(attacker)
    gain = max(0.0, min(1.0, profile.aim + view.step * float(steps))) - profile.aim
    return gain / profile.aim * view.turn_value(attacker) * min(1.0, profile.blow / profile.power)


def _help_value(view: Outlook, ally: Combatant, steps: i64) -> float:
    """Where help is an advantage, that is worth about 4 on the die."""
    return _step_value(view, ally, 4 if steps > 0 and view.arena.rules.bids else steps)


def _can_attack(view: Outlook, attacker: Combatant) -> bool:
    state, weapon = view.state, view.profile(attacker).weapon
    for target in state.combatants:
        is_foe = target.team != attacker.team and target.can_fight
        if is_foe and weapon is not None and obstacle(state, attacker, weapon, attacker.zone, target) is None:
            return True
    return False


def _weigh_help(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    state = view.state
    for ally in state.combatants:
        weapon = view.profile(ally).weapon if ally.team == me.team and ally is not me else None
        if weapon is None or not can_react(ally) or not ballot.worth_a_look(HELPING * _help_value(view, ally, 2)):
            continue
        is_helped = ally.backers > 0 and any(is_helping(state, other, ally) for other in state.combatants)
        if is_helped or isinstance(ally.stance, Help) or (not view.is_expert and is_boosted(state, ally)):
            continue
        # No more than the attack that it can really make, which may be none.
        value = HELPING * _help_value(view, ally, help_from(state, me, weapon.task))
        if ballot.worth_a_look(value):
            ballot.offer(Help(me.index, ally.index), min(value, weigh_attacks(view, None, ally, ON_THE_SPOT)))


def _taunt_chance(view: Outlook, me: Combatant, foe: Combatant) -> float:
    if not foe.sheet.wary:
        return 1.0
    return opposed_chance(view.state, me, me.sheet.taunting, 0, foe, foe.sheet.taunting)


def _weigh_distraction(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    for foe in view.state.combatants:
        if foe.team == me.team or not can_react(foe) or (foe.marks != 0 and has_condition(foe, "distracted")):
            continue
        profile = view.profile(foe)
        saved = -_step_value(view, foe, -1) * max(1.0, profile.power / max(0.5, profile.blow))
        value = TEAMWORK * saved * min(1.0, view.lifespan(foe) - 0.5) * _taunt_chance(view, me, foe)
        if ballot.wants(value) and _can_attack(view, foe):
            ballot.offer(Distract(me.index, foe.index), value)


def _weigh_shielding(view: Outlook, ballot: Ballot, me: Combatant, ward: Combatant) -> None:
    """Three ways to keep blows off the ally who is most at risk."""
    state = view.state
    barred, taken, all_miss = 0.0, 0.0, 1.0
    for foe in state.combatants:
        weapon = view.profile(foe).weapon if foe.team != me.team and can_react(foe) else None
        if weapon is None or weapon.area or obstacle(state, foe, weapon, foe.zone, ward) is not None:
            continue
        on_ward = plain_blow_value(view, foe, weapon, ward)
        on_me = plain_blow_value(view, foe, weapon, me)
        if not _is_drawn(view, foe) and obstacle(state, foe, weapon, foe.zone, me) is None:
            ballot.offer(Draw(me.index, foe.index), TEAMWORK * _taunt_chance(view, me, foe) * (on_me - on_ward))
        if weapon.melee:
            # A foe who sees the guard may turn on someone else, so no more is saved than that would save.
            stopped = 1.0 - opposed_chance(state, foe, foe.sheet.running, -1, me, me.sheet.guarding)
            barred += min(-stopped * on_ward, _next_best_blow(view, foe, ward) - on_ward)
        damage = blow_damage(state, foe, weapon, 0)
        spared = wound_value(view, me, weapon.harm, damage + 1) - wound_value(view, ward, weapon.harm, damage)
        chance = hit_chance(state, foe, weapon, ward, attack_ease(state, foe, weapon, ward))
        taken += all_miss * chance * max(0.0, spared)
        all_miss *= 1.0 - chance
    if not _is_shielded(view, ward):
        ballot.offer(Guard(me.index, ward.index), TEAMWORK * barred)
        ballot.offer(Protect(me.index), TEAMWORK * taken)


def _next_best_blow(view: Outlook, foe: Combatant, ward: Combatant) -> float:
    weapon, worst = view.profile(foe).weapon, 0.0
    for other in view.state.combatants:
        rival = other.team == ward.team and other is not ward and other.can_fight
        if rival and weapon is not None and obstacle(view.state, foe, weapon, foe.zone, other) is None:
            worst = min(worst, plain_blow_value(view, foe, weapon, other))
    return worst


def _is_drawn(view: Outlook, foe: Combatant) -> bool:
    return any(isinstance(each.stance, Draw) and each.stance.target == foe.index for each in view.state.combatants)


def _is_shielded(view: Outlook, ward: Combatant) -> bool:
    for each in view.state.combatants:
        stance = each.stance
        if each.team == ward.team and (
            isinstance(stance, Protect) or (isinstance(stance, Guard) and stance.ward != NONE)
        ):
            return True
    return False
