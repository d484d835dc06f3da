"""The counts that only charts show. They would slow every batch, so they are kept on request."""

# build: compiled

from collections import Counter
from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.terms import NONE
from affray.engine.core.fight import Listener
from affray.engine.events.event import Event
from affray.engine.events.events_2026 import Wounded
from affray.engine.events.plain_events import Damaged, RoundStarted
from affray.engine.model.arena import Arena
from affray.engine.model.state import State
from affray.engine.model.wounds import points_of
from affray.lab.stats.counts import TeamCounts, counted_points
from affray.lab.stats.totals import Details
from affray.lab.stats.wound_counts import counted_room


@final
class ChartCounts(Listener):
    def __init__(self, arena: Arena, judged: i64) -> None:
        self._judged: Final = judged
        self._arena: Final = arena
        self._blows: Final[dict[tuple[int, str, str], int]] = {}
        self._shifts: Final[dict[tuple[int, int], int]] = {}
        self._room_shifts: Final[dict[tuple[int, int], int]] = {}
        self._outcomes: Final[dict[int, int]] = {}
        self._points: list[int] = [0 for _ in arena.teams]
        self._room: list[int] = [0 for _ in arena.teams]

    def hear(self, event: Event, state: State) -> None:
        if isinstance(event, Damaged):
            self._note_blow(event.who, event.by, event.source, event.lost)
        elif isinstance(event, Wounded):
            self._note_blow(event.who, event.by, event.source, points_of(event.wound))
        elif isinstance(event, RoundStarted):
            self._note_points(state, event.round - 1)

    def _note_blow(self, who: i64, by: i64, source: str, points: i64) -> None:
        sheets = self._arena.sheets
        key = (int(sheets[who].team), "" if by == NONE else sheets[by].group, source)
        self._blows[key] = self._blows.get(key, 0) + points

    def finish(self, state: State, judged: TeamCounts) -> None:
        outcome = self._outcome(state, judged)
        self._note_points(state, state.round)
        self._points, self._room = [0 for _ in self._points], [0 for _ in self._room]
        self._outcomes[outcome] = self._outcomes.get(outcome, 0) + 1

    def _outcome(self, state: State, team: TeamCounts) -> int:
        """Its place in `OUTCOMES`."""
        if state.winner == self._judged:
            return 2 if team.dead > 0 else 1 if team.fallen > 0 else 0
        if state.standing[self._judged] == 0 and team.gone == 0:
            return 5
        return 3 if state.winner == NONE else 4

    def _note_points(self, state: State, round: i64) -> None:
        """Changes are counted, not levels, so that a fight which is over stays in the mean as it ended."""
        points, room = [0 for _ in self._points], [0 for _ in self._room]
        for each in state.combatants:
            points[each.team] += counted_points(each)
            room[each.team] += counted_room(each)
        for team, now in enumerate(points):
            key = (int(team), int(round))
            self._shifts[key] = self._shifts.get(key, 0) + now - self._points[team]
            self._room_shifts[key] = self._room_shifts.get(key, 0) + room[team] - self._room[team]
        self._points, self._room = points, room

    def totals(self) -> Details:
        return Details(Counter(self._blows), Counter(self._shifts), Counter(self._outcomes), Counter(self._room_shifts))
