"""What a fight takes out of a party's day. It is read after every fight, so it is compiled with the engine.

A PC's day is what it can spend before it is worn out: half of its pools, the three rests that come before the night's,
and its cyphers, each of which counts as much as a rest.
"""

# build: compiled

from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.terms import DEAD
from affray.engine.model.combatant import Combatant
from affray.engine.model.notes import RESTED
from affray.engine.model.sheets import Role
from affray.engine.rules.damage import empty_pools

WHOLE: Final = 1_000  # shares are whole numbers, so that totals merge exactly
_DAYTIME_RESTS: Final = 3


@final
class Budget:
    """One combatant's day, in half points, since a rest's die gives 3.5. An NPC's is its health."""

    def __init__(self, role: Role) -> None:
        sheet = role.sheet
        self._rest: Final[i64] = max(2, 7 + 2 * sheet.recovery)
        self._cyphers: Final = [each.name for each in sheet.abilities if each.spec.source == "cypher" and sheet.is_pc]
        self._shaken: Final[i64] = role.track - empty_pools(role.might, role.speed, role.intellect)
        spare = self._rest * (_DAYTIME_RESTS + len(self._cyphers))
        self.size: Final[i64] = sheet.points + spare if sheet.is_pc else 2 * sheet.points

    def cyphers_used(self, who: Combatant) -> i64:
        used: i64 = 0
        for name in self._cyphers if len(who.uses) > 0 else []:
            used += i64(name in who.uses)
        return used

    def spent(self, who: Combatant) -> i64:
        """A step down the track with no pool emptied counts as a third of the pools."""
        if who.track == DEAD or who.fate is not None:
            return self.size
        lost = who.role.points - who.points
        if who.sheet.is_pc and who.track > 0:
            steps = who.track - empty_pools(who.might, who.speed, who.intellect) - self._shaken
            lost += max(0, steps) * who.sheet.points // 3
        return max(0, min(self.size, 2 * lost + self._rest * (rests_taken(who) + self.cyphers_used(who))))


def rests_taken(who: Combatant) -> i64:
    return 0 if len(who.notes) == 0 else who.notes.get(RESTED, 0)
