"""A hit that Armor stops still does something (G5)."""

from typing import final

from affray.engine.base.steps import FROM_ARMOR
from affray.engine.core.blows import Blow, Hit
from affray.engine.core.fight import Fight
from affray.engine.core.house_rule import HouseRule
from affray.engine.events.house_events import Dented
from affray.engine.rules.damage import after_defenses


@final
class Dents(HouseRule):
    def after_damage(self, fight: Fight, blow: Blow, hit: Hit) -> None:
        if hit.lost == 0:
            sums = after_defenses(hit.target, blow.weapon.harm, hit.base, hit.sums, hit.pierces)
            if sums.kind == FROM_ARMOR and hit.base + sums.total == 0:
                fight.emit(Dented(hit.target.index, blow.attacker.index))
