"""What a fight takes out of a party's day. It is read after every fight, so it is compiled with the engine.

A PC's day is what it can spend before it is worn out: half of its pools, the three rests that come before the night's,
and its cyphers, each of which counts as much as a rest.

One who takes wounds has more to spend, and each wound is worth the Might that rallying from it costs (H12). It has half
of its rows of minor and moderate wounds, as it has half of its pools, and what those rests clear: a row of minor wounds
and a moderate one (H13). Nothing clears a major wound before the night, so that is its whole day, unless it can rally.
"""

# build: compiled

from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.terms import DEAD
from affray.engine.model.arena import Arena
from affray.engine.model.combatant import Combatant
from affray.engine.model.notes import RESTED
from affray.engine.model.sheets import Role
from affray.engine.model.state import State
from affray.engine.model.wounds import Wounds
from affray.engine.rules.damage import empty_pools
from affray.engine.specs.members import Pc

WHOLE: Final = 1_000  # shares are whole numbers, so that totals merge exactly
COST_COUNTS: Final = ("cost", "cost_squared", "worst_hit", "rests", "cyphers")
_DAYTIME_RESTS: Final = 3


def _might_to_rally(wounds: Wounds) -> i64:
    return 2 * wounds.minor + 5 * wounds.moderate + 10 * wounds.major


def _day_of_wounds(most: Wounds) -> i64:
    """In half points."""
    return _might_to_rally(Wounds(most.minor, most.moderate, 0)) + 2 * _might_to_rally(Wounds(most.minor, 1, 0))


@final
class Budget:
    """One combatant's day, in half points, since a rest's die gives 3.5. An NPC's is its health."""

    def __init__(self, role: Role) -> None:
        sheet = role.sheet
        self._rest: Final[i64] = max(2, 7 + 2 * sheet.recovery)
        self._cyphers: Final = [each.name for each in sheet.abilities if each.spec.source == "cypher" and sheet.is_pc]
        self._shaken: Final[i64] = role.track - empty_pools(role.might, role.speed, role.intellect)
        spare = self._rest * (_DAYTIME_RESTS + len(self._cyphers))
        spare += _day_of_wounds(sheet.wounds) if sheet.has_wounds else 0
        self._rallies_majors: Final[bool] = isinstance(sheet.member, Pc) and sheet.member.genre == "superheroic"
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
        if who.sheet.has_wounds:
            if who.wounds.major > who.role.wounds.major and not self._rallies_majors:
                return self.size
            lost += _might_to_rally(who.wounds) - _might_to_rally(who.role.wounds)
        elif who.sheet.is_pc and who.track > 0:
            steps = who.track - empty_pools(who.might, who.speed, who.intellect) - self._shaken
            lost += max(0, steps) * who.sheet.points // 3
        return max(0, min(self.size, 2 * lost + self._rest * (rests_taken(who) + self.cyphers_used(who))))


def rests_taken(who: Combatant) -> i64:
    return 0 if len(who.notes) == 0 else who.notes.get(RESTED, 0)


@final
class CostCounts:
    """Of the judged team."""

    def __init__(self, arena: Arena, team: i64) -> None:
        self._budgets: Final = [
            Budget(role) if role.sheet.team == team and role.is_counted and not role.summoned else None
            for role in arena.roles
        ]
        # The first three are in thousandths.
        self.cost: i64 = 0
        self.cost_squared: i64 = 0
        self.worst_hit: i64 = 0
        self.rests: i64 = 0
        self.cyphers: i64 = 0

    def finish(self, state: State) -> None:
        """Halfway between the share of its day that the team has spent, and the share that its worst-hit member has."""
        spent, whole, worst, deepest = i64(0), i64(0), i64(0), i64(0)
        for each in state.combatants:
            budget = self._budgets[each.index]
            if budget is not None:
                own = budget.spent(each)
                spent, whole, worst = spent + own, whole + budget.size, max(worst, WHOLE * own // budget.size)
                deepest = max(deepest, WHOLE * (each.role.points - each.points) // each.role.sheet.points)
                self.rests += rests_taken(each)
                self.cyphers += budget.cyphers_used(each)
        cost = (WHOLE * spent // whole + worst) // 2
        self.cost += cost
        self.cost_squared += cost * cost
        self.worst_hit += deepest
