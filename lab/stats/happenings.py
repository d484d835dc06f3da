"""Counts special moves, phases, lost turns, intrusions and limits, each by its name."""

# build: compiled

from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.terms import NONE
from affray.engine.events.effect_events import Intruded, LimitReached, PhaseEntered, TurnLost, Used
from affray.engine.events.event import Event
from affray.engine.model.arena import Arena
from affray.lab.stats.totals import Happening


@final
class Happenings:
    def __init__(self, arena: Arena) -> None:
        self._arena: Final = arena
        self.times: Final[dict[Happening, int]] = {}
        self.fights_with: Final[dict[Happening, int]] = {}
        self._in_this_fight: Final[set[Happening]] = set()

    # build: hot, inline
    def hear(self, event: Event) -> None:
        if isinstance(event, Used):
            self._count("special move", event.who, event.source)
        elif isinstance(event, TurnLost):
            if event.condition != "joined":
                self._count("turn lost", event.who, event.condition)
        elif isinstance(event, PhaseEntered):
            self._count("phase", event.who, self._arena.roles[event.who].phases[event.phase].name)
        elif isinstance(event, Intruded):
            self._count("intrusion", NONE, event.source)
        elif isinstance(event, LimitReached):
            self._count("limit", NONE, event.reason)

    def _count(self, kind: str, who: i64, name: str) -> None:
        """Members of one group are counted together."""
        key = (kind, "" if who == NONE else self._arena.sheets[who].group, name)
        self.times[key] = self.times.get(key, 0) + 1
        if key not in self._in_this_fight:
            self._in_this_fight.add(key)
            self.fights_with[key] = self.fights_with.get(key, 0) + 1

    def times_of(self, happening: Happening) -> int:
        return self.times.get(happening, 0)

    def fights_of(self, happening: Happening) -> int:
        return self.fights_with.get(happening, 0)

    def finish(self) -> None:
        self._in_this_fight.clear()
