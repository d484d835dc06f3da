"""The counts that only charts show. They would slow every batch, so they are kept on request."""

# build: compiled

from collections import Counter
from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.terms import NONE
from affray.engine.events.event import Event
from affray.engine.events.plain_events import Damaged, RoundStarted
from affray.engine.model.arena import Arena
from affray.engine.model.state import State
from affray.lab.stats.totals import Details


@final
class Detail:
    def __init__(self, arena: Arena) -> None:
        self._arena: Final = arena
        self._blows: Final[dict[tuple[int, str, str], int]] = {}
        self._shifts: Final[dict[tuple[int, int], int]] = {}
        self._outcomes: Final[dict[str, int]] = {}
        self._points: list[int] = [0 for _ in arena.teams]

    def hear(self, event: Event, state: State) -> None:
        if isinstance(event, Damaged):
            sheets = self._arena.sheets
            key = (int(sheets[event.who].team), "" if event.by == NONE else sheets[event.by].group, event.source)
            self._blows[key] = self._blows.get(key, 0) + event.lost
        elif isinstance(event, RoundStarted):
            self._note_points(state, event.round - 1)

    def add_fight(self, state: State, outcome: str) -> None:
        self._note_points(state, state.round)
        self._points = [0 for _ in self._points]
        self._outcomes[outcome] = self._outcomes.get(outcome, 0) + 1

    def _note_points(self, state: State, round: i64) -> None:
        """Changes are counted, not levels, so that a fight which is over stays in the mean as it ended."""
        points = [0 for _ in self._points]
        for each in state.combatants:
            if each.role.is_counted and not each.role.summoned:
                points[each.team] += min(each.points, each.role.sheet.points)
        for team, now in enumerate(points):
            key = (int(team), int(round))
            self._shifts[key] = self._shifts.get(key, 0) + now - self._points[team]
        self._points = points

    def totals(self) -> Details:
        return Details(Counter(self._blows), Counter(self._shifts), Counter(self._outcomes))
