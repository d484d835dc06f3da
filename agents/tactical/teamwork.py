"""Scores guarding and working together."""

from mypy_extensions import i64

from affray.agents.evaluation.attack_values import blow_value, plain_blow_value
from affray.agents.evaluation.ballot import Ballot
from affray.agents.evaluation.effect_values import condition_value, has_condition, is_boosted, wound_value
from affray.agents.evaluation.forecast import (
    attack_ease,
    blow_damage,
    hit_chance,
    opposed_chance,
)
from affray.agents.evaluation.outlook import Outlook
from affray.agents.evaluation.weights import HELPING, PATIENT_UNTIL, SHIELDING, STEP, TEAMWORK
from affray.agents.tactical.attacks import ON_THE_SPOT, weigh_attacks
from affray.engine.base.steps import NO_STEPS
from affray.engine.base.terms import FOLLOW_UP, MINOR, NONE
from affray.engine.events.actions import Distract, Draw, Guard, Help, Protect
from affray.engine.events.choices_2026 import HelpDefend
from affray.engine.model.combatant import Combatant
from affray.engine.model.harm import Harm
from affray.engine.queries.checks import can_react
from affray.engine.queries.circumstances import obstacle
from affray.engine.queries.modifiers import help_from, is_helping


def weigh_teamwork(view: Outlook, ballot: Ballot, me: Combatant, here: float, shields: bool) -> None:
    """B7 and B10 to B12."""
    us, state = view.us, view.state
    stalling = view.rounds_to_hold != NONE or state.standing[me.team] > us.count
    # Someone must do the fighting, or a fight could be drawn out for ever.
    if not stalling and ballot.timing != FOLLOW_UP and (us.count == 1 or (us.champion == me.index and here > 0.0)):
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
    if view.arena.rules.distraction != "distraction":
        # It works from afar, so two who ought to close in could daze each other for ever.
        if stalling or ballot.timing == FOLLOW_UP or (us.champion != me.index and state.round <= PATIENT_UNTIL):
            _weigh_dazing(view, ballot, me)
    elif ballot.worth_a_look(TEAMWORK * STEP * threat.power / threat.aim * us.power):
        _weigh_distraction(view, ballot, me)
    if view.arena.rules.helps_defenses_apart and ward is not me and ward.backers == 0:
        steps = float(help_from(state, me, ward.sheet.dodge))
        saved = view.incoming(ward) * min(1.0, steps * view.step / view.profile(ward).open)
        ballot.offer(HelpDefend(me.index, ward.index), HELPING * saved)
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


def _weigh_dazing(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    """Where a distraction hinders all of a foe's tasks."""
    effect = view.arena.standard[view.arena.rules.distraction]
    for index in dict.fromkeys([int(view.them.champion), int(view.them.front)]):
        foe = view.state.combatants[index]
        if can_react(foe) and _can_attack(view, foe):
            value = condition_value(view, effect, me, foe) * _taunt_chance(view, me, foe)
            ballot.offer(Distract(me.index, index), TEAMWORK * value)


def taking_value(view: Outlook, me: Combatant, ally: Combatant, harm: Harm, damage: i64) -> float:
    """Of taking a blow in an ally's place (B12, H14)."""
    more = view.arena.rules.with_taking_the_attack(NO_STEPS, me).total
    extra_wound = view.worth(me) * view.standings[me.index].wound_loss(me, MINOR) if me.sheet.has_wounds else 0.0
    return wound_value(view, me, harm, damage + more) - extra_wound - wound_value(view, ally, harm, damage)


def _weigh_shielding(view: Outlook, ballot: Ballot, me: Combatant, ward: Combatant) -> None:
    """Three ways to keep blows off the ally who is most at risk."""
    state = view.state
    barred, taken, all_miss = 0.0, 0.0, 1.0
    for foe in state.combatants:
        weapon = view.profile(foe).weapon if foe.team != me.team and can_react(foe) else None
        if weapon is None or weapon.area or obstacle(state, foe, weapon, foe.zone, ward) is not None:
            continue
        on_ward = plain_blow_value(view, foe, weapon, ward)
        on_me = plain_blow_value(view, foe, weapon, me, view.arena.rules.drawn_attack)
        if not _is_drawn(view, foe) and obstacle(state, foe, weapon, foe.zone, me) is None:
            ballot.offer(Draw(me.index, foe.index), TEAMWORK * _taunt_chance(view, me, foe) * (on_me - on_ward))
        if weapon.melee:
            # A foe who sees the guard may turn on someone else, so no more is saved than that would save.
            stopped = 1.0 - opposed_chance(state, foe, foe.sheet.running, -1, me, me.sheet.guarding)
            barred += min(-stopped * on_ward, _next_best_blow(view, foe, ward) - on_ward)
        damage = blow_damage(state, foe, weapon, 0)
        spared = taking_value(view, me, ward, weapon.harm, damage)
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
