"""`extended-range`: a weapon reaches beyond its range, hindered."""

from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.steps import Steps
from affray.engine.base.terms import LONG, SHORT
from affray.engine.core.house_rule import HouseRule
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.state import State
from affray.engine.queries.circumstances import band_of

# In centimetres, how far a long-range weapon is hindered 2, 4 and 6.
_NEAR: Final = 6_100
_FAR: Final = 15_200
_FARTHEST: Final = 30_000


@final
class ExtendedRange(HouseRule):
    def __init__(self) -> None:
        super().__init__(True)

    def reach(self, weapon: Ability, reach: i64) -> i64:
        if not weapon.is_ranged_weapon:
            return reach
        return LONG if reach == SHORT else _FARTHEST if reach == LONG else reach

    def on_attack(self, state: State, attacker: Combatant, weapon: Ability, target: Combatant, steps: Steps) -> Steps:
        distance = state.route(attacker, target).distance
        if not weapon.is_ranged_weapon or distance <= band_of(state, attacker, weapon, attacker.zone):
            return steps
        return steps.eased("extended range", -2 if distance <= _NEAR else -4 if distance <= _FAR else -6)
