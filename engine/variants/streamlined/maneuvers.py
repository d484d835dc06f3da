"""An effect that is called for is a maneuver: instead of damage, or with it at the risk of a complication (G7)."""

from typing import Final, cast, final

from affray.engine.base.steps import Steps
from affray.engine.base.terms import ADD_DAMAGE, HIGH_DIE_TO_HIT
from affray.engine.core.blows import Blow
from affray.engine.core.fight import COMPLICATES, Cue, Fight
from affray.engine.core.house_rule import HouseRule
from affray.engine.events.house_events import RolledTwice
from affray.engine.events.plain_events import Rolled
from affray.engine.model.combatant import Combatant
from affray.engine.rules.tasks import after_rolling, offered_with
from affray.engine.variants.streamlined.rules import StreamlinedRules, as_counted, need_for

# Ruling: there is never a third die, so here advantage or disadvantage is this much on both.
_FOR_ADVANTAGE: Final = 2


def on_two_dice(steps: Steps) -> Steps:
    counted, lean = as_counted(steps)
    return counted.eased("in place of a third die", _FOR_ADVANTAGE * max(-1, min(1, lean)))


@final
class Maneuvers(HouseRule):
    def before_blow(self, fight: Fight, blow: Blow) -> None:
        if blow.attack.call is not None:
            can_hurt = blow.weapon.damage > 0 and not fight.state.combatants[blow.attack.target].sheet.is_pc
            has_bid = blow.damage_effort > 0
            blow.deals_damage = can_hurt and (
                has_bid or offered_with(fight, blow.attacker, ADD_DAMAGE, blow.attack, ())
            )

    def own_roll(self, fight: Fight, blow: Blow, target: Combatant, steps: Steps) -> Rolled | None:
        if blow.attack.call is None or not blow.deals_damage:
            return None
        me, task, level = blow.attacker, blow.weapon.task, target.sheet.defenses[blow.weapon.defense].level
        counted = on_two_dice(steps)
        need = cast(StreamlinedRules, fight.rules).need(task, level - counted.total)
        if need == 0:
            return None
        first, second = fight.next_d20(), fight.next_d20(1)
        fight.emit(RolledTwice(me.index, "a maneuver with damage", first, second))
        high, low = max(first, second), min(first, second)
        if high != low and not offered_with(fight, me, HIGH_DIE_TO_HIT, blow.attack, (int(high), int(low), int(need))):
            high, low = low, high
        rolled = Rolled(me.index, task.name, target.index, level, counted, need, high, high >= need, False)
        fight.emit(rolled)
        safe = need_for(level + 10 - counted.total)
        fight.emit(Rolled(me.index, "complication", target.index, level, counted, safe, low, low >= safe, True))
        if low < safe:
            fight.cues.append(Cue(COMPLICATES, me, target))
        return after_rolling(fight, me, task, target, rolled, counted, blow.weapon)
