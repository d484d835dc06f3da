"""`lasting-damage`: the intrusion on a defense roll of 1 makes that wound last, and such wounds hinder."""

from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.steps import Steps
from affray.engine.base.terms import INTELLECT, MIGHT, SPEED
from affray.engine.core.blows import Blow, Hit
from affray.engine.core.fight import Fight
from affray.engine.core.house_rule import HouseRule
from affray.engine.events.effect_events import Noted
from affray.engine.model.combatant import Combatant
from affray.engine.model.notes import lasting_note

ACTIVE_DAYS_A_POINT: Final = 3


@final
class LastingDamage(HouseRule):
    def on_task(self, who: Combatant, stat: i64, steps: Steps) -> Steps:
        return steps.eased("lasting damage", -1) if who.lost_for_good(stat) > 0 else steps

    def after_damage(self, fight: Fight, blow: Blow, hit: Hit) -> None:
        victim = hit.target
        if hit.defense_die == 1:
            for stat, before in ((MIGHT, hit.might), (SPEED, hit.speed), (INTELLECT, hit.intellect)):
                if before > victim.pool(stat):
                    fight.emit(Noted(victim.index, lasting_note(stat), before - victim.pool(stat)))
