"""What blows and mending are worth to a PC who takes wounds. All are in points of life."""

from typing import Final

from mypy_extensions import i64

from affray.agents.evaluation.outlook import Outlook
from affray.agents.evaluation.weights import DYING
from affray.agents.evaluation.wound_forecast import block_chance, split_of
from affray.engine.base.terms import MAJOR, MINOR, NO_WOUND, NONE
from affray.engine.model.combatant import Combatant
from affray.engine.model.effects import Effect
from affray.engine.model.features import Ability
from affray.engine.model.harm import Harm
from affray.engine.model.wounds import points_of
from affray.engine.queries.wound_legality import has_something_to_mend
from affray.engine.variants.cypher_2026.wounding import mending_of

_SHIELD_MARK: Final = 0.3  # what a wound on the shield costs, beside the one that it spares
_BROKEN_SHIELD: Final = 4.0  # at full thrift
_LATER_MAJOR_WOUNDS: Final = 10.0  # for each that an attack brings, what it is to keep the shield whole for them


def lasting_cost(view: Outlook, pc: Combatant, severity: i64) -> float:
    """What one more wound costs beyond this fight."""
    is_major = pc.wounds.overflowed(severity, pc.sheet.wounds) == MAJOR
    return DYING * view.thrift / float(max(1, pc.sheet.wounds.major - pc.wounds.major)) if is_major else 0.0


def shield_price(view: Outlook, pc: Combatant, severity: i64) -> float:
    """Of letting it take a wound. A major one breaks it, whatever else it has taken."""
    standing = view.standings[pc.index]
    if pc.shield_wounds.overflowed(severity, pc.sheet.shield_wounds) < MAJOR:
        return _SHIELD_MARK * standing.wound_loss(pc, severity - 1)
    tolls = standing.profile.wound_tolls
    later = 0.0 if tolls is None or severity == MAJOR else _LATER_MAJOR_WOUNDS * tolls.chance_of(MAJOR)
    return _BROKEN_SHIELD * view.thrift + later


def blocked_loss(view: Outlook, pc: Combatant, harm: Harm, damage: i64) -> float:
    loss = view.standings[pc.index].loss_if_blocked(pc, harm, damage, 1)
    if loss > 0.0 and pc.has_a_shield_to_block_with:
        return min(loss, shield_price(view, pc, split_of(pc, harm, damage)[1]))
    return loss


def loss_to_an_attack(
    view: Outlook, attacker: Combatant, weapon: Ability, pc: Combatant, ease: i64, damage: i64, undodged: float
) -> tuple[float, float]:
    """If it dodges or blocks, whichever costs it less. With the chance that the blow's effects land."""
    whole, blocks = view.loss(pc, weapon.harm, damage), block_chance(view.state, attacker, weapon, pc, ease)
    blocking = whole if blocks == 0.0 else (1.0 - blocks) * whole + blocks * blocked_loss(view, pc, weapon.harm, damage)
    return (blocking, 1.0) if blocking < undodged * whole else (undodged * whole, undodged)


def mending_gain(view: Outlook, patient: Combatant, worst: i64, wholly: bool, count: i64) -> float:
    if not has_something_to_mend(patient, worst):
        return 0.0
    if not patient.sheet.is_pc:
        return view.gain(patient, NONE, count * points_of(worst if wholly else MINOR))
    wounds, standing = patient.wounds, view.standings[patient.index]
    for _ in range(min(count, 3 * wounds.count)):
        wound, lesser = mending_of(wounds, patient.sheet.wounds, worst, wholly)
        wounds = wounds if wound == NO_WOUND else wounds.plus(wound, -1).plus(lesser, 1)
    return max(0.0, standing.toll_with(wounds) - standing.toll)


def loss_to_an_effect(view: Outlook, effect: Effect, recipient: Combatant) -> float:
    """By its steps along the track and its mending, which is below 0."""
    loss = 0.0
    if effect.steps > 0 and recipient.sheet.has_wounds:
        standing = view.standings[recipient.index]
        loss += standing.toll - standing.toll_with(recipient.wounds.plus(MAJOR, effect.steps))
    elif effect.steps < 0 and recipient.sheet.has_wounds:
        loss -= mending_gain(view, recipient, MAJOR, True, -effect.steps)
    if effect.mends != NO_WOUND:
        loss -= mending_gain(view, recipient, effect.mends, effect.spec.mend is not None, effect.spec.count)
    return loss
