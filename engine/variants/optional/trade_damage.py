"""`trade-damage`: after a hit, a PC may give up damage for an effect."""

from typing import cast, final

from affray.engine.base.terms import AS_DAMAGE
from affray.engine.core.blows import Blow, Hit
from affray.engine.core.fight import Fight
from affray.engine.core.house_rule import HouseRule
from affray.engine.core.questions import TradeQuestion, trade_price
from affray.engine.events.actions import Boon


@final
class TradeDamage(HouseRule):
    def before_damage(self, fight: Fight, blow: Blow, hit: Hit) -> None:
        attacker, weapon, target = blow.attacker, blow.weapon, hit.target
        has_effects = attacker.sheet.is_pc and not weapon.area and target.sheet.immune & weapon.harm.tags == 0
        if has_effects and hit.call is None and hit.boon is None and hit.damage >= trade_price(target, "distract"):
            question = TradeQuestion(fight.state, attacker, fight.luck, target.index, weapon, hit.damage)
            boon = cast(Boon, fight.ask(question))
            if boon.boon != AS_DAMAGE:
                hit.boon, hit.sums = boon, hit.sums.eased("the trade", -question.price(boon))
