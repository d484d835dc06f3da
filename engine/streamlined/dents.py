"""A hit that Armor stops still does something (G5)."""

from typing import final

from affray.engine.blows import Blow, Hit
from affray.engine.damage import after_defenses
from affray.engine.fight import Fight
from affray.engine.house_events import Dented
from affray.engine.house_rule import HouseRule


@final
class Dents(HouseRule):
    def after_damage(self, fight: Fight, blow: Blow, hit: Hit) -> None:
        if hit.lost == 0:
            sums = after_defenses(hit.target, blow.weapon.harm, hit.base, hit.sums, hit.pierces)
            if sums.name == "Armor" and hit.base + sums.total == 0:
                fight.emit(Dented(hit.target.index, blow.attacker.index))
