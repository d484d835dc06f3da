"""`damage-dice`: PCs roll their weapons' damage (G10)."""

from typing import final

from mypy_extensions import i64

from affray.engine.core.blows import Blow, Hit
from affray.engine.core.fight import Fight
from affray.engine.core.house_rule import HouseRule
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability


@final
class DamageDice(HouseRule):
    def damage_die(self, attacker: Combatant, weapon: Ability) -> i64:
        """A d4, d8 or d12."""
        return 2 * weapon.usual_damage if attacker.sheet.is_pc and weapon.damage > 0 else 0

    def on_hit(self, fight: Fight, blow: Blow, hit: Hit) -> None:
        """What a weapon deals beyond the usual for its weight is added. An area rolls once for all."""
        sides = self.damage_die(blow.attacker, blow.weapon)
        if sides > 0 and blow.deals_damage:
            if blow.damage_roll == 0:
                blow.damage_roll = fight.draw(blow.attacker.index, "damage", sides)
            hit.sums = hit.sums.eased("the weapon", hit.base - blow.weapon.usual_damage)
            hit.base = blow.damage_roll
