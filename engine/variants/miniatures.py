"""Melee between figures: only as many attack as fit around the target."""

from typing import final

from mypy_extensions import i64

from affray.engine.base.terms import NONE
from affray.engine.core.blows import Blow
from affray.engine.core.fight import Fight
from affray.engine.core.house_rule import HouseRule
from affray.engine.events.plain_events import Moved
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.state import State
from affray.engine.queries.occupancy import striking_square


def _needs_contact(weapon: Ability) -> bool:
    return weapon.melee and not (weapon.area or weapon.charges)


@final
class BaseToBase(HouseRule):
    def __init__(self) -> None:
        super().__init__(True)

    def obstacle(
        self, state: State, attacker: Combatant, weapon: Ability, origin: i64, target: Combatant
    ) -> str | None:
        is_crowded_out = _needs_contact(weapon) and striking_square(state, attacker, origin, target) == NONE
        return "beyond a step to any free square" if is_crowded_out else None

    def before_blow(self, fight: Fight, blow: Blow) -> None:
        attacker = blow.attacker
        if _needs_contact(blow.weapon):
            square = striking_square(fight.state, attacker, attacker.zone, fight.state.combatants[blow.attack.target])
            if square not in (NONE, attacker.zone):
                fight.emit(Moved(attacker.index, attacker.zone, square))
