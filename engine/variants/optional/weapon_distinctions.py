"""`weapon-distinctions`: slashing, stabbing, crushing and reaching weapons differ."""

from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.steps import Steps
from affray.engine.core.house_rule import HouseRule
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.marks import DISARMED, HELPLESS, tag_bits
from affray.engine.model.state import State

_SLASHING: Final = tag_bits(["slashing"])
_STABBING: Final = tag_bits(["stabbing"])
_CRUSHING: Final = tag_bits(["crushing"])
_REACHING: Final = tag_bits(["reaching"])


def _holds_at_bay(who: Combatant) -> bool:
    for weapon in who.sheet.abilities:
        if weapon.kinds & _REACHING and weapon.melee and not (weapon.held and who.marks & DISARMED):
            return who.can_fight and who.marks & HELPLESS == 0
    return False


@final
class WeaponDistinctions(HouseRule):
    def __init__(self) -> None:
        super().__init__(True)

    def on_attack(self, state: State, attacker: Combatant, weapon: Ability, target: Combatant, steps: Steps) -> Steps:
        if not weapon.melee or weapon.area:
            return steps
        if weapon.kinds & _REACHING:
            return steps.in_circumstance("cramped", -1 if state.arena.places[attacker.zone].cramped else 0)
        return steps.eased("held at bay", -1 if _holds_at_bay(target) else 0)

    def on_damage(self, weapon: Ability, target: Combatant, die: i64, sums: Steps) -> Steps:
        if weapon.kinds & _SLASHING:
            sums = sums.eased("slashing", -1 if target.armor > 0 else 1)
        if weapon.kinds & _STABBING:
            sums = sums.eased("stabbing", 1 if die >= 17 else -1 if 0 < die <= 5 else 0)
        if weapon.kinds & _CRUSHING and target.armor == 0:
            sums = sums.eased("crushing", -1)
        return sums

    def pierces(self, weapon: Ability) -> i64:
        return 1 if weapon.kinds & _CRUSHING else 0
