"""The one interpreter of the vocabulary: it carries out effects, whatever they belong to."""

from typing import cast

from mypy_extensions import i64

from affray.engine.base.steps import BLOCKED, NO_STEPS, Steps
from affray.engine.base.terms import DEAD, FALLEN, FLED, IMMEDIATE, NO_WOUND, NONE, YIELDED
from affray.engine.core.fight import IS_URGED, STRIKES_FREELY, Cue, Fight
from affray.engine.events.effect_events import Noted, PhaseEntered, Resisted, Shoved
from affray.engine.events.power_events import Depleted, Displaced, Hastened
from affray.engine.model.combatant import Combatant, index_of
from affray.engine.model.effects import Effect
from affray.engine.model.features import Ability
from affray.engine.model.marks import FLEETING, FLYING, IMMOVABLE, OWED_AN_ATTACK, SWOLLEN, ZONE
from affray.engine.model.notes import lasting_note, permanent_note
from affray.engine.model.skills import DEFENSE_TASKS, Task
from affray.engine.model.state import State
from affray.engine.queries.attack_legality import could_attack_by
from affray.engine.queries.checks import can_react, is_there
from affray.engine.queries.destinations import destination, drop_behind, landing_place
from affray.engine.queries.legality import has_a_short_rest
from affray.engine.queries.modifiers import by_house_rules
from affray.engine.queries.occupancy import room_near
from affray.engine.queries.recipients import (
    dispelled,
    gear_of,
    is_open_to,
    is_proof_against,
    is_removed_by,
    recipients_of,
)
from affray.engine.queries.situations import facing, used_up_by
from affray.engine.queries.zones import zones_at_work
from affray.engine.rules.arrivals import depart, split, summon
from affray.engine.rules.conditions import afflict, break_all_holds, place_zone, release_held, relieve, use_up
from affray.engine.rules.damage import hurt, move_down_track, move_up_track, restore, swell
from affray.engine.rules.recovery import make_recovery_roll, recover, transfer
from affray.engine.rules.tasks import can_set_off, contest, react, refuses_intrusion, set_off, steps_for
from affray.engine.specs.effects import FeatSpec


def apply_effects(
    fight: Fight, effects: list[Effect], source: Combatant | None, target: Combatant, dealt: i64 = 0
) -> None:
    """With no `source`, they come from the scene, and `target` is whoever set them off. `dealt` is a blow's toll."""
    for effect in effects:
        centre = target if source is None else source
        recipients = recipients_of(fight.state, effect, centre, target)
        if len(recipients) == 0 or (effect.chance < 100 and fight.draw(centre.index, effect.name, 100) > effect.chance):
            continue
        if effect.has_task and not _manages(fight, effect, centre, target):
            apply_effects(fight, effect.otherwise, source, target, dealt)
            continue
        for recipient in recipients:
            _try_on(fight, effect, source, recipient, dealt)


def _manages(fight: Fight, effect: Effect, owner: Combatant, target: Combatant) -> bool:
    """An NPC manages whatever its level allows, with no roll."""
    task, difficulty = feat_of(fight.state, effect, owner, target)
    steps = facing(fight.state, owner, task, target, None, steps_for(fight, owner, task))
    if not owner.sheet.is_pc:
        return owner.sheet.level + steps.total >= difficulty
    return react(fight, owner, task, None, difficulty, steps, effect).success


def feat_of(state: State, effect: Effect, owner: Combatant, target: Combatant) -> tuple[Task, i64]:
    """The task that comes before an effect, and its difficulty."""
    feat = cast(FeatSpec, effect.spec.task)
    difficulty: i64 = target.sheet.rank if feat.difficulty is None else feat.difficulty
    for condition in dispelled(state, effect, target)[:1] if feat.of_the_condition else []:
        difficulty = condition.effect.task.level
    return owner.sheet.task_for(feat), difficulty + target.count_of(feat.harder_for)


def is_contested(effect: Effect, source: Combatant, victim: Combatant) -> bool:
    """False when the effect stands on its own level, as a cypher's does."""
    return source is not victim and not (source.sheet.is_pc and effect.has_own_level)


def evasion(victim: Combatant, effect: Effect) -> Steps:
    steps = NO_STEPS
    for condition in victim.conditions:
        steps = steps.eased(condition.name, condition.effect.evasion_of(effect.harm))
    return steps


def overcomes(
    fight: Fight, effect: Effect, source: Combatant | None, victim: Combatant, defense: Task
) -> tuple[bool, i64, bool]:
    """Roll an effect against its victim.

    Gives whether it prevails, the victim's die if a PC rolled one, and whether that PC has blocked it.
    """
    steps = facing(fight.state, victim, defense, source, effect.harm, steps_for(fight, victim, defense))
    used = used_up_by(fight.state, victim, defense, source, effect.harm) if victim.marks & FLEETING else []
    rival = source if source is not None and is_contested(effect, source, victim) else None
    own = NO_STEPS if rival is None else own_steps_on(fight.state, rival, effect)
    is_blocked = False
    if victim.sheet.has_wounds and defense.name in DEFENSE_TASKS:
        # Evasion hinders the effect, so that it counts for a block too.
        own = own.against(evasion(victim, effect))
        outcome = fight.rules.defend(fight, rival, effect.task, own, victim, steps, effect, defense)
        prevails, _, die, is_blocked, tries_a_block = outcome
        if tries_a_block and victim.marks & FLEETING:
            used = used_up_by(fight.state, victim, victim.sheet.block, source, effect.harm)
    else:
        prevails, die = _rolled_against(
            fight, effect, rival, own, victim, defense, steps.joined(evasion(victim, effect))
        )
    use_up(fight, victim, used)
    return prevails, die, is_blocked


def _rolled_against(
    fight: Fight, effect: Effect, rival: Combatant | None, own: Steps, victim: Combatant, defense: Task, steps: Steps
) -> tuple[bool, i64]:
    if rival is not None:
        prevails, _, die = contest(fight, rival, effect.task, own, victim, defense, steps, 0, effect)
        return prevails, die if victim.sheet.is_pc else 0
    if not victim.sheet.is_pc:
        return effect.task.level >= defense.level + steps.total, 0
    rolled = react(fight, victim, defense, None, effect.task.level, steps, effect)
    return not rolled.success, rolled.natural


def own_steps_on(state: State, source: Combatant, effect: Effect) -> Steps:
    """Of the one who brings an effect to bear."""
    return by_house_rules(state, source, effect.task.stat, NO_STEPS.eased("wounds", -source.hindrance))


def _try_on(fight: Fight, effect: Effect, source: Combatant | None, recipient: Combatant, dealt: i64) -> None:
    if is_proof_against(recipient, effect, source):
        fight.emit(Resisted(recipient.index, effect.name))
        return
    die: i64 = 0
    is_blocked = False
    if effect.defense != NONE:
        prevails, die, is_blocked = overcomes(
            fight, effect, source, recipient, recipient.sheet.defenses[effect.defense]
        )
        if not prevails:
            apply_effects(fight, effect.otherwise, source, recipient, dealt)
            return
    _wound_or_mend(fight, effect, source, recipient, die, dealt, is_blocked)
    _change(fight, effect, source, recipient)
    apply_effects(fight, effect.then, source, recipient, dealt)
    if len(effect.one_of) > 0:
        drawn = effect.one_of[fight.draw(recipient.index, effect.name, len(effect.one_of)) - 1]
        apply_effects(fight, [drawn], source, recipient, dealt)


def _wound_or_mend(
    fight: Fight, effect: Effect, source: Combatant | None, recipient: Combatant, die: i64, dealt: i64, is_blocked: bool
) -> None:
    if effect.damage == 0 and effect.steps == 0 and effect.heal == 0 and effect.mends == NO_WOUND:
        return
    spec = effect.spec
    points: i64 = (dealt // 2 if spec.halved else dealt) if spec.echo else max(spec.damage, spec.heal)
    for sides in spec.dice:
        points += fight.draw(recipient.index, effect.name, sides) - 1
    if spec.damage > 0 and is_there(recipient):
        sums = NO_STEPS.noting("blocked", 0, BLOCKED) if is_blocked else NO_STEPS
        if die == 1 and not refuses_intrusion(fight, recipient):
            sums = fight.rules.with_special_damage(sums, 0, die, 0)
        before = recipient.pool(effect.harm.pool)
        lost = hurt(fight, recipient, source, effect.harm, points, sums, 0)
        if (spec.lasting or spec.permanent) and before > recipient.pool(effect.harm.pool):
            note = permanent_note(effect.harm.pool) if spec.permanent else lasting_note(effect.harm.pool)
            fight.emit(Noted(recipient.index, note, before - recipient.pool(effect.harm.pool)))
        if spec.drain and source is not None and source.can_fight:
            restore(fight, source, source, effect.name, lost, NONE)
    if spec.steps > 0 and is_there(recipient):
        move_down_track(fight, recipient, source, effect.harm, spec.steps)
    # A creature's own effect may raise the creature without saying so.
    if is_open_to(effect, recipient) or (recipient is source and not recipient.sheet.is_pc):
        if spec.heal > 0:
            # Ruling: unless it says so, healing never refills the pool that paid for it, or it would be endless.
            restore(fight, recipient, source, effect.name, points, effect.pool, effect.paid_from)
            if recipient.sheet.has_wounds and recipient.track == DEAD:
                # Points alone would not raise it.
                move_up_track(fight, recipient, source, effect.name, 1)
        if spec.steps < 0:
            move_up_track(fight, recipient, source, effect.name, -spec.steps)
        for _ in range(spec.count if effect.mends != NO_WOUND else 0):
            fight.rules.mend(fight, recipient, source, effect.name, effect.mends, spec.mend is not None)


def _change(fight: Fight, effect: Effect, source: Combatant | None, recipient: Combatant) -> None:
    if not effect.does_more:
        if len(effect.condition) > 0 and is_there(recipient):
            _give(fight, effect, source, recipient)
        return
    spec = effect.spec
    if spec.summon is not None:
        caller = recipient if source is None else source
        for newcomer in summon(fight, caller, spec.summon, spec.count, source is not None):
            if effect.binds_summons:
                afflict(fight, newcomer, source, effect)
    if spec.cancel:
        fight.is_blow_stopped = True
    fight.softening += spec.soften
    if spec.phase is not None:
        _enter_named_phase(fight, recipient, spec.phase)
    if not is_there(recipient):
        return
    for condition in recipient.conditions:
        if any(is_removed_by(word, fight.state, recipient, condition) for word in spec.remove):
            relieve(fight, recipient, condition, "removed")
    if "grip" in spec.remove:
        release_held(fight, recipient)
    for condition in dispelled(fight.state, effect, recipient) if len(spec.dispel) > 0 else []:
        relieve(fight, recipient, condition, "removed")
    for condition in [each for each in recipient.conditions if each.name == spec.spend][:1]:
        relieve(fight, recipient, condition, "spent")
    if spec.condition is not None:
        _give(fight, effect, source, recipient)
    if spec.move is not None:
        displace(fight, effect, source, recipient)
    if spec.recover and not (spec.takes_a_rest and recipient.sheet.is_pc):
        make_recovery_roll(fight, recipient, effect.name)
    elif spec.recover and has_a_short_rest(recipient) and recipient.points < recipient.sheet.points:
        recover(fight, recipient)
    if spec.transfer > 0:
        transfer(fight, recipient, effect.name, spec.transfer)
    if spec.extra_action and recipient.can_fight:
        fight.emit(Hastened(recipient.index, effect.name))
    if spec.ruin is not None:
        _ruin(fight, spec.ruin, source, recipient)
    if spec.set_off:
        _set_off_a_cypher(fight, recipient)
    if spec.knock_back:
        knock_back(fight, recipient, source)
    if spec.split and recipient.can_fight:
        split(fight, recipient)
    if spec.strike:
        fight.cues.append(Cue(STRIKES_FREELY, recipient, source, effect.only))
    if spec.urge:
        fight.cues.append(Cue(IS_URGED, recipient, source))
    if spec.leave == "flees":
        afflict(fight, recipient, None, fight.arena.standard["morale"])
    elif spec.leave is not None and recipient.can_fight:
        depart(fight, recipient, YIELDED if spec.leave == "yields" else FLED)


def _give(fight: Fight, effect: Effect, source: Combatant | None, recipient: Combatant) -> None:
    if effect.marks & ZONE and not effect.spec.follows:
        place_zone(fight, recipient if source is None else source, effect, recipient.zone)
    elif effect.marks & OWED_AN_ATTACK:
        if could_attack_by(fight.state, recipient, effect, source) and afflict(fight, recipient, source, effect):
            fight.emit(Hastened(recipient.index, effect.name))
    elif afflict(fight, recipient, source, effect) and effect.marks & SWOLLEN:
        swell(fight, recipient, source, effect)


def _ruin(fight: Fight, kind: str, source: Combatant | None, owner: Combatant) -> None:
    """Ruling: one whose weapon is ruined takes an action to draw another."""
    if kind != "weapon":
        for supply in gear_of(fight.state, owner, kind)[:1]:
            fight.emit(Depleted(owner.index, supply.name, "is ruined"))
    elif owner.sheet.holds_a_weapon:
        afflict(fight, owner, source, fight.arena.standard["disarm"])


def _set_off_a_cypher(fight: Fight, bearer: Combatant) -> None:
    """Ruling: one that does harm, if it has any, and on its bearer."""
    left = gear_of(fight.state, bearer, "cypher")
    cyphers = [each for each in bearer.sheet.abilities if each.supply in left]
    for cypher in ([each for each in cyphers if each.hostile] or cyphers)[:1]:
        fight.emit(Depleted(bearer.index, cypher.supply.name, "goes off"))
        go_off(fight, bearer, cypher, bearer)


def go_off(fight: Fight, bearer: Combatant, cypher: Ability, target: Combatant) -> None:
    """With no roll to hit, and sparing nobody."""
    for victim in fight.state.combatants if cypher.area else [target]:
        route = fight.state.route(victim, target)
        if is_there(victim) and route.in_sight and route.distance <= cypher.radius:
            if cypher.damage > 0:
                hurt(fight, victim, bearer, cypher.harm, cypher.damage, NO_STEPS, 0)
            apply_effects(fight, cypher.effects, bearer, victim)


def _enter_named_phase(fight: Fight, boss: Combatant, name: str) -> None:
    for number, phase in enumerate(boss.role.phases):
        if phase.name == name and number != boss.phase and (boss.health > 0 or phase.fresh_health):
            fight.cues.append(Cue("changes", boss, None, 0, number))


def enter_phase(fight: Fight, boss: Combatant, number: i64) -> None:
    phase = boss.role.phases[number]
    if not phase.keeps_conditions:
        for condition in boss.conditions:
            relieve(fight, boss, condition, "shed")
    health = phase.sheet.health if phase.fresh_health else min(boss.health, phase.sheet.health)
    fight.emit(PhaseEntered(boss.index, number, health))
    apply_effects(fight, phase.effects, boss, boss)


def knock_back(fight: Fight, victim: Combatant, by: Combatant | None) -> None:
    """A few feet: over a drop, into a hazard an immediate distance away, or else a step away (C5, D9)."""
    if _holds_its_ground(fight, victim, by):
        return
    shover = index_of(by)
    break_all_holds(fight, victim)
    landing, brink = landing_place(fight.state, victim, by), drop_behind(fight.state, victim, by)
    if brink is None:
        moved = landing != victim.zone
        fight.emit(Shoved(victim.index, shover, landing))
        if moved:
            suffer_hazard(fight, victim)
        return
    on_a_grid = fight.arena.layout is not None
    if brink.drop_to != NONE:
        landing = room_near(fight.state, victim, brink.drop_to)
    elif not on_a_grid:
        landing = victim.zone
    fight.emit(Shoved(victim.index, shover, landing))
    apply_effects(fight, brink.fall, None, victim)
    if on_a_grid and brink.drop_to == NONE and is_there(victim):
        depart(fight, victim, FALLEN)


def displace(fight: Fight, effect: Effect, source: Combatant | None, mover: Combatant) -> None:
    place = destination(fight.state, effect, source, mover)
    is_far = mover.board.route(mover.zone, place).distance > IMMEDIATE
    is_forced = source is None or source.team != mover.team
    if place != mover.zone and not (is_forced and _holds_its_ground(fight, mover, source)):
        break_all_holds(fight, mover)
        fight.emit(Displaced(mover.index, index_of(source), effect.name, place))
        if is_forced:
            suffer_hazard(fight, mover)
        elif fight.arena.minds_travel and is_far and not effect.spec.teleport:
            fight.cues.append(Cue("covers ground", mover, None))


def _holds_its_ground(fight: Fight, victim: Combatant, by: Combatant | None) -> bool:
    """By its nature, or by a trigger that cancels the move."""
    outer, fight.is_blow_stopped = fight.is_blow_stopped, victim.has(IMMOVABLE)
    for trigger in victim.triggers if can_react(victim) else []:
        if trigger.when == "would be moved" and not fight.is_blow_stopped and can_set_off(fight, victim, trigger):
            set_off(fight, victim, trigger)
            apply_effects(fight, trigger.effects, victim, by or victim)
    holds, fight.is_blow_stopped = fight.is_blow_stopped, outer
    if holds:
        fight.emit(Resisted(victim.index, "being moved"))
    return holds


def suffer_hazard(fight: Fight, who: Combatant) -> None:
    if who.marks & FLYING == 0:
        apply_effects(fight, fight.arena.places[who.zone].hazard, None, who)
    for bearer, zone in zones_at_work(fight.state, who, who.zone) if fight.arena.has_zones else []:
        apply_effects(fight, zone.effect.inside, bearer, who)
