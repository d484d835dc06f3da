"""What it takes to pick the typical, the closest and the worst fight."""

# build: compiled

from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.terms import NONE
from affray.engine.model.state import State
from affray.lab.stats.counts import SCALE, TeamCounts
from affray.lab.stats.totals import Kind


@final
class NotablePicker:
    def __init__(self, teams: list[TeamCounts], judged: i64) -> None:
        self._teams: Final = teams
        self._judged: Final = judged
        self.kinds: Final[dict[Kind, int]] = {}
        self.first_of_kind: Final[dict[Kind, int]] = {}
        self.closest: tuple[int, int] = (0, 0)
        self.worst: tuple[int, int] = (0, 0)

    def finish(self, number: i64, state: State) -> None:
        """Once the teams have counted the fight."""
        self._rank(number, state, len(self.kinds) == 0)
        self._note_kind(number, state)

    def _note_kind(self, number: i64, state: State) -> None:
        kind = (int(state.winner), int(state.round), int(10 * self._teams[self._judged].share_left() // SCALE))
        seen = self.kinds.get(kind, 0)
        if seen == 0:
            self.first_of_kind[kind] = number
        self.kinds[kind] = seen + 1

    def _rank(self, number: i64, state: State, is_first: bool) -> None:
        """Closest: the winner had least to spare. Worst: a defeat, then deaths, then falls, then the margin."""
        judged = self._teams[self._judged]
        strongest_enemy: i64 = 0
        spare: i64 = 0
        for index, team in enumerate(self._teams):
            if index != self._judged:
                strongest_enemy = max(strongest_enemy, team.share_left())
            if state.standing[index] > 0:
                spare = max(spare, team.share_left())
        if state.winner == NONE:
            spare += SCALE
        harm = i64(state.winner != self._judged) + i64(state.standing[self._judged] == 0)
        harm = (harm * SCALE + judged.dead) * SCALE + judged.fallen
        harm = harm * 4 * SCALE + strongest_enemy - judged.share_left()
        if is_first or spare < self.closest[0]:
            self.closest = (spare, number)
        if is_first or -harm < self.worst[0]:
            self.worst = (-harm, number)
