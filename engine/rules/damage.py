"""Armor, pools and the damage track, down and up (C1, C2, C4, B13)."""

from mypy_extensions import i64

from affray.engine.base.steps import FROM_ARMOR, NO_STEPS, Steps
from affray.engine.base.terms import DEAD, DEBILITATED, HALE, INTELLECT, MAJOR, MIGHT, MINOR, NONE, SPEED
from affray.engine.core.fight import Cue, Fight
from affray.engine.events.effect_events import Healed, Noted, Stifled, TrackMoved
from affray.engine.events.plain_events import Damaged
from affray.engine.model.combatant import Combatant, Condition, index_of
from affray.engine.model.effects import Effect
from affray.engine.model.harm import Affinity, Harm
from affray.engine.model.notes import LOSSES
from affray.engine.model.sheets import Phase, Sheet
from affray.engine.model.wounds import points_of
from affray.engine.queries.legality import room_in
from affray.engine.rules.conditions import break_conditions


# build: hot, inline
def hurt(
    fight: Fight, victim: Combatant, by: Combatant | None, harm: Harm, base: i64, sums: Steps, pierces: i64
) -> i64:
    """Deal `base` points with the adjustments in `sums`. Gives the points lost."""
    absorbed = max(0, base + sums.total) if victim.sheet.absorbs & harm.tags else i64(0)
    could_fight, track_before = victim.can_fight, victim.track
    if victim.sheet.has_wounds:
        lost = fight.rules.wound(fight, victim, by, harm, base, sums)
    else:
        lost = _take_points(fight, victim, by, harm, base, after_defenses(victim, harm, base, sums, pierces))
    if absorbed > 0 and victim.can_fight:
        restore(fight, victim, by, harm.name, absorbed, NONE)
    if lost > 0 and (fight.arena.has_triggers or victim.marks != 0):
        _after_damage(fight, victim, by, harm, lost)
        _after_any_fall(fight, victim, by, harm.tags, could_fight, track_before)
    return lost


# build: hot, inline
def _take_points(fight: Fight, victim: Combatant, by: Combatant | None, harm: Harm, base: i64, sums: Steps) -> i64:
    damage = max(0, base + sums.total)
    might: i64 = 0
    speed: i64 = 0
    intellect: i64 = 0
    health: i64 = 0
    track = victim.track
    if victim.sheet.is_pc:
        might, speed, intellect = spread(victim.might, victim.speed, victim.intellect, harm.pool, damage)
        track += _emptied(victim.might, might) + _emptied(victim.speed, speed) + _emptied(victim.intellect, intellect)
    else:
        health = min(damage, victim.health)
        renewal = _next_health_bar(victim) if victim.role.reacts else None
        if renewal is not None:
            # What is left of the blow does not carry into a phase that has its own health.
            health = min(health, max(0, victim.health - renewal.at_health))
        elif health == victim.health:
            track = DEAD if by is None or fight.arena.on_defeat[by.team] == "killed" else DEBILITATED
    dealer = index_of(by)
    fight.emit(Damaged(victim.index, dealer, harm.name, base, sums, might, speed, intellect, health, min(DEAD, track)))
    return might + speed + intellect + health


# build: hot, inline
def after_defenses(victim: Combatant, harm: Harm, base: i64, sums: Steps, pierces: i64) -> Steps:
    """With immunity, vulnerability, resistance, Armor and then any cap."""
    sheet = victim.sheet
    minds_it = sheet.affinities & harm.tags != 0
    if minds_it:
        if sheet.bypassed_by & harm.tags:
            return _by_vulnerabilities(sheet, harm.tags, base, sums)
        if sheet.immune & harm.tags:
            return sums.eased("immunity", -max(0, base + sums.total))
        sums = _resisted(sheet.resistances, harm.tags, base, _by_vulnerabilities(sheet, harm.tags, base, sums))
    if victim.is_warded:
        for condition in victim.conditions:
            sums = _warded(sheet, condition, harm, base, sums)
    sums = sums.eased("Armor", -max(0, min(base + sums.total, victim.armor - harm.pierces - pierces)), FROM_ARMOR)
    if minds_it:
        for cap in sheet.caps:
            if cap.tags & harm.tags:
                sums = sums.eased(cap.name, -max(0, base + sums.total - cap.points))
    return sums


def _warded(sheet: Sheet, condition: Condition, harm: Harm, base: i64, sums: Steps) -> Steps:
    effect = condition.effect
    if effect.immune & harm.tags:
        return sums.eased(condition.name, -max(0, base + sums.total))
    sums = _resisted(effect.resistances, harm.tags, base, sums)
    if effect.lessens > 0 and not sheet.has_wounds and effect.is_for(harm):
        sums = sums.eased(condition.name, -max(0, min(base + sums.total, effect.lessens * points_of(MINOR))))
    # Of several tags that a blow has, only the best Armor counts.
    armor: i64 = 0
    for each in effect.armors:
        armor = max(armor, each.points) if each.tags & harm.tags else armor
    return sums if harm.passes_any_armor else sums.eased(condition.name, -max(0, min(base + sums.total, armor)))


def _by_vulnerabilities(sheet: Sheet, tags: i64, base: i64, sums: Steps) -> Steps:
    for weakness in sheet.vulnerabilities:
        if tags & weakness.tags:
            sums = sums.eased(weakness.name, max(0, base + sums.total) if weakness.points == NONE else weakness.points)
    return sums


def _resisted(resistances: list[Affinity], tags: i64, base: i64, sums: Steps) -> Steps:
    for guard in resistances:
        if tags & guard.tags:
            so_far = max(0, base + sums.total)
            sums = sums.eased(guard.name, -((so_far + 1) // 2 if guard.points == NONE else min(so_far, guard.points)))
    return sums


# build: hot, inline
def spread(might: i64, speed: i64, intellect: i64, struck: i64, damage: i64) -> tuple[i64, i64, i64]:
    """What each pool loses: the one that is struck first, then Might, Speed and Intellect in turn."""
    of_speed = min(damage, speed) if struck == SPEED else i64(0)
    of_intellect = min(damage, intellect) if struck == INTELLECT else i64(0)
    of_might = min(damage - of_speed - of_intellect, might)
    of_speed = min(damage - of_might - of_intellect, speed)
    return of_might, of_speed, min(damage - of_might - of_speed, intellect)


def empty_pools(might: i64, speed: i64, intellect: i64) -> i64:
    return i64(might == 0) + i64(speed == 0) + i64(intellect == 0)


# build: hot, inline
def _emptied(pool: i64, loss: i64) -> i64:
    return 1 if loss > 0 and loss == pool else 0


def _next_health_bar(boss: Combatant) -> Phase | None:
    for phase in boss.role.phases[boss.phase + 1 :]:
        if phase.fresh_health and phase.at_health >= 0:
            return phase
    return None


def _after_damage(fight: Fight, victim: Combatant, by: Combatant | None, harm: Harm, lost: i64) -> None:
    break_conditions(fight, victim, "damaged")
    if not victim.role.reacts:
        return
    if victim.sheet.counts_losses:
        fight.emit(Noted(victim.index, LOSSES, lost))
    for trigger in victim.triggers:
        if trigger.unless & harm.tags and trigger.when == "turn starts":
            fight.emit(Stifled(victim.index, trigger.name, _round_of_next_start(fight, victim) + 1))
    wounds = fight.wounds_taken if victim.sheet.has_wounds else i64(NONE)
    fight.cues.append(Cue("is damaged", victim, by, harm.tags, lost, wounds=wounds))


def _round_of_next_start(fight: Fight, who: Combatant) -> i64:
    """A turn starts at its usual place, whenever its action comes."""
    state = fight.state
    return state.round if state.round > 0 and state.order.index(who.index) > state.slot else state.round + 1


def _after_any_fall(
    fight: Fight, victim: Combatant, by: Combatant | None, tags: i64, could_fight: bool, track_before: i64
) -> None:
    has_worsened = victim.role.reacts and victim.track > track_before
    if has_worsened and victim.sheet.is_pc:
        fight.cues.append(Cue("steps down", victim, by, tags))
    if could_fight and not victim.can_fight and fight.arena.has_triggers:
        fight.cues.append(Cue("falls", victim, by, tags))
    if has_worsened and victim.track == DEAD:
        fight.cues.append(Cue("dies", victim, by, tags))


def move_down_track(fight: Fight, victim: Combatant, by: Combatant | None, harm: Harm, steps: i64) -> None:
    """An NPC has no track, so for it a step is a third of its full health."""
    if not victim.sheet.is_pc:
        hurt(fight, victim, by, harm, steps * ((victim.sheet.health + 2) // 3), NO_STEPS, victim.sheet.armor + 1_000)
        return
    could_fight, track_before = victim.can_fight, victim.track
    if victim.sheet.has_wounds:
        for _ in range(steps):
            fight.rules.step_down(fight, victim, by, harm.name)
    else:
        fight.emit(TrackMoved(victim.index, index_of(by), harm.name, min(DEAD, victim.track + steps)))
    _after_any_fall(fight, victim, by, harm.tags, could_fight, track_before)


def move_up_track(fight: Fight, patient: Combatant, by: Combatant | None, source: str, steps: i64) -> None:
    """Never higher than its empty pools allow."""
    if not patient.sheet.is_pc:
        restore(fight, patient, by, source, steps * ((patient.sheet.health + 2) // 3), NONE)
        return
    if patient.sheet.has_wounds:
        for _ in range(steps):
            fight.rules.mend(fight, patient, by, source, MAJOR, True)
        return
    track = max(empty_pools(patient.might, patient.speed, patient.intellect), patient.track_after(steps))
    if track < patient.track:
        fight.emit(TrackMoved(patient.index, index_of(by), source, track))


def restore(
    fight: Fight, patient: Combatant, by: Combatant | None, source: str, points: i64, pool: i64, barred: i64 = NONE
) -> None:
    """Give back health, or points of one pool.

    With no pool named, empty ones get a point first and then Might, but the `barred` one gets nothing.
    """
    if not patient.sheet.is_pc:
        health = min(points, room_in(patient, NONE))
        if health > 0:
            fight.emit(Healed(patient.index, index_of(by), source, 0, 0, 0, health, HALE))
            break_conditions(fight, patient, "healed")
        return
    shares = [0, 0, 0]
    stats = [stat for stat in (MIGHT, SPEED, INTELLECT) if stat != barred] if pool == NONE else [int(pool)]
    for lifting in (True, False):
        for stat in stats:
            room = room_in(patient, stat) - shares[stat]
            share = min(points, min(room, i64(patient.pool(stat) == 0)) if lifting else room)
            shares[stat] += share
            points -= share
    refill(fight, patient, by, source, shares[MIGHT], shares[SPEED], shares[INTELLECT])


def swell(fight: Fight, bearer: Combatant, by: Combatant | None, effect: Effect) -> None:
    """The points that a condition lends."""
    lent = effect.swelling
    if bearer.sheet.is_pc:
        refill(fight, bearer, by, effect.condition, lent[MIGHT], lent[SPEED], lent[INTELLECT])
    elif lent[NONE] > 0:
        fight.emit(Healed(bearer.index, index_of(by), effect.condition, 0, 0, 0, lent[NONE], bearer.track))


def refill(
    fight: Fight, patient: Combatant, by: Combatant | None, source: str, might: i64, speed: i64, intellect: i64
) -> None:
    """Each pool lifted from 0 is a step up the track."""
    if might + speed + intellect == 0:
        return
    lifted = _lifted(patient.might, might) + _lifted(patient.speed, speed) + _lifted(patient.intellect, intellect)
    track = patient.track if patient.sheet.has_wounds else patient.track_after(lifted)
    fight.emit(Healed(patient.index, index_of(by), source, might, speed, intellect, 0, track))
    break_conditions(fight, patient, "healed")


def _lifted(pool: i64, gain: i64) -> i64:
    return 1 if pool == 0 and gain > 0 else 0
