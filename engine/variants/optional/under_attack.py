"""`under-attack`: to do anything in melee but fight or move gives each foe there an attack."""

from typing import final

from affray.engine.core.fight import Fight
from affray.engine.core.house_rule import HouseRule
from affray.engine.events.actions import Action, Attempt, Escape, Heal, Recover, Smash, Use
from affray.engine.events.choices_2026 import Rally, Treat
from affray.engine.model.combatant import Combatant
from affray.engine.rules.triggers import free_strike, resolve_cues


def drops_its_guard(action: Action) -> bool:
    """Ruling: guarding, waiting, cooperating and breaking a hold are fighting, and fleeing is moving."""
    if isinstance(action, Escape):
        return action.condition == "disarmed"
    return isinstance(action, (Use, Recover, Heal, Rally, Treat, Attempt, Smash))


@final
class UnderAttack(HouseRule):
    def before_other_action(self, fight: Fight, actor: Combatant, action: Action) -> bool:
        was_attacked = False
        for foe in fight.state.combatants if drops_its_guard(action) else []:
            if actor.can_fight and fight.state.route(foe, actor).in_melee and free_strike(fight, actor, foe):
                was_attacked = True
                resolve_cues(fight)
        return was_attacked
