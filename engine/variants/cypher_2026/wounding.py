"""Taking wounds, and being rid of them (H1 to H4, H7, H8)."""

from mypy_extensions import i64

from affray.engine.base.steps import ADDS_A_WOUND, BLOCKED, NO_STEPS, Steps
from affray.engine.base.terms import DEAD, HALE, INTELLECT, MAJOR, MIGHT, MINOR, NO_WOUND, NONE, SPEED, USE_THE_SHIELD
from affray.engine.core.fight import Cue, Fight
from affray.engine.events.events_2026 import Mended, ShieldStruck, Wounded
from affray.engine.events.plain_events import Damaged
from affray.engine.model.combatant import Combatant, Condition, index_of
from affray.engine.model.harm import Harm
from affray.engine.model.wounds import Wounds, points_of, severity_of
from affray.engine.queries.wound_legality import has_something_to_mend
from affray.engine.rules.conditions import break_conditions, use_up
from affray.engine.rules.damage import after_defenses, restore
from affray.engine.rules.firing import fire
from affray.engine.rules.tasks import accepts
from affray.engine.specs.values import ALL_ARMOR


# build: hot, inline
def take_a_blow(fight: Fight, pc: Combatant, by: Combatant | None, harm: Harm, base: i64, sums: Steps) -> i64:
    """Gives what it lost, in points."""
    blow = after_defenses(pc, harm, base, sums.without(BLOCKED | ADDS_A_WOUND), ALL_ARMOR)
    damage, fight.wounds_taken = max(0, base + blow.total), 0
    if harm.pool == MIGHT:
        lost = _wound(fight, pc, by, harm, base, blow, sums.has(BLOCKED))
    else:
        lost = min(damage, pc.pool(harm.pool))
        speed, intellect = lost * i64(harm.pool == SPEED), lost * i64(harm.pool == INTELLECT)
        fight.emit(Damaged(pc.index, index_of(by), harm.name, base, blow, 0, speed, intellect, 0, pc.track))
        if damage > lost:
            lost += _wound(fight, pc, by, harm, damage - lost, NO_STEPS, False)
    if damage > 0 and sums.has(ADDS_A_WOUND):
        lost += _further_wounds(fight, pc, by, harm, sums)
    return lost


def _further_wounds(fight: Fight, pc: Combatant, by: Combatant | None, harm: Harm, sums: Steps) -> i64:
    """A minor one for each note of one among the sums."""
    earlier = sums.earlier
    if earlier is None:
        return 0
    lost = _further_wounds(fight, pc, by, harm, earlier)
    if sums.kind & ADDS_A_WOUND and pc.track != DEAD:
        lost += _wound(fight, pc, by, harm, points_of(MINOR), NO_STEPS, False, sums.name)
    return lost


# build: hot, inline
def _wound(
    fight: Fight,
    pc: Combatant,
    by: Combatant | None,
    harm: Harm,
    base: i64,
    sums: Steps,
    is_blocked: bool,
    source: str = "",
) -> i64:
    dealt = severity_of(base + sums.total)
    less = lessening(pc, harm, dealt) if pc.is_warded else NO_STEPS
    severity = dealt - less.total
    if is_blocked and severity > NO_WOUND:
        if pc.has_a_shield_to_block_with and accepts(fight, pc, USE_THE_SHIELD, severity, None, None):
            wound = pc.shield_wounds.overflowed(severity, pc.sheet.shield_wounds)
            fight.emit(ShieldStruck(pc.index, index_of(by), harm.name, severity, wound))
            return 0
        less = less.eased("blocked", 1)
    if pc.is_warded or fight.arena.minds_wounds:
        less = _shrugged_off(fight, pc, by, harm, dealt, less, is_blocked)
    mark(fight, pc, by, source or harm.name, base, sums, less)
    return points_of(dealt - less.total)


def lessening(pc: Combatant, harm: Harm, severity: i64) -> Steps:
    """The severities that its conditions take off such a wound."""
    less = NO_STEPS
    for condition in pc.conditions:
        if condition.effect.is_for(harm):
            less = less.eased(condition.name, min(condition.effect.lessens, severity - less.total))
    return less


def ignored_by(pc: Combatant, harm: Harm, severity: i64) -> Condition | None:
    """One that is not used up comes first."""
    wards = [each for each in pc.conditions if each.effect.ignores & (1 << severity) and each.effect.is_for(harm)]
    lasting = [each for each in wards if "used" not in each.effect.until]
    return (lasting or wards)[0] if len(wards) > 0 else None


def _shrugged_off(
    fight: Fight, pc: Combatant, by: Combatant | None, harm: Harm, dealt: i64, less: Steps, is_blocked: bool
) -> Steps:
    """With what its conditions and then its triggers do about the wound that is left."""
    severity = dealt - less.total
    ward = ignored_by(pc, harm, severity)
    if ward is not None:
        use_up(fight, pc, [ward] if "used" in ward.effect.until else [])
        return less.eased(ward.name, severity)
    if severity == NO_WOUND or not fight.arena.minds_wounds:
        return less
    outer, outer_softening = fight.is_blow_stopped, fight.softening
    fight.is_blow_stopped, fight.softening = False, 0
    fire(fight, Cue("would be wounded", pc, by or pc, harm.tags, points_of(severity), is_blocked=is_blocked))
    softening = severity if fight.is_blow_stopped else min(severity, fight.softening)
    fight.is_blow_stopped, fight.softening = outer, outer_softening
    return less.eased("shrugged off", softening)


# build: hot, inline
def mark(fight: Fight, pc: Combatant, by: Combatant | None, source: str, base: i64, sums: Steps, less: Steps) -> None:
    if pc.track == DEAD:
        return
    wound = pc.wounds.overflowed(severity_of(base + sums.total) - less.total, pc.sheet.wounds)
    is_fatal = wound == MAJOR and pc.wounds.major + 1 >= pc.sheet.wounds.major
    fight.emit(Wounded(pc.index, index_of(by), source, base, sums, less, wound, DEAD if is_fatal else HALE))
    fight.wounds_taken |= 1 << wound
    if wound == MAJOR and not is_fatal and pc.role.reacts:
        fight.cues.append(Cue("steps down", pc, by))


def mending_of(wounds: Wounds, most: Wounds, worst: i64, wholly: bool) -> tuple[i64, i64]:
    """The wound that is mended, and what it becomes. One is made less severe only where there is room for that."""
    wound = wounds.worst_up_to(worst)
    while not wholly and wound > MINOR and wounds.of(wound - 1) >= most.of(wound - 1):
        wound = wounds.worst_up_to(wound - 1)
    return wound, i64(NO_WOUND) if wholly else max(NO_WOUND, wound - 1)


def mend(fight: Fight, patient: Combatant, by: Combatant | None, source: str, worst: i64, wholly: bool) -> None:
    """Ruling: an NPC regains the points of the wound, or of a minor one for each severity."""
    if not patient.sheet.is_pc:
        restore(fight, patient, by, source, points_of(worst if wholly else MINOR), NONE)
        return
    wound, lesser = mending_of(patient.wounds, patient.sheet.wounds, worst, wholly)
    if wound != NO_WOUND and has_something_to_mend(patient, worst):
        fight.emit(
            Mended(patient.index, index_of(by), source, wound, lesser, HALE if wound == MAJOR else patient.track)
        )
        break_conditions(fight, patient, "healed")
