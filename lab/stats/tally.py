"""Plays fights, and hands their events and their ends to the statistics."""

# build: compiled

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.errors import AgentError, IllegalActionError, agent_failure
from affray.engine.base.terms import MAJOR, NONE
from affray.engine.core.fight import Listener
from affray.engine.core.questions import Agent
from affray.engine.events.actions import Attack, Pass
from affray.engine.events.choices_2026 import Block, Delay
from affray.engine.events.effect_events import TrackMoved
from affray.engine.events.event import Event
from affray.engine.events.events_2026 import FirstCalled, Hurried, LastCalled, Wounded
from affray.engine.events.plain_events import Damaged, Rolled, TurnStarted
from affray.engine.events.reactions import Defend
from affray.engine.model.arena import Arena
from affray.engine.model.state import State
from affray.engine.model.wounds import points_of
from affray.engine.rules.rounds import play
from affray.engine.start import seeded_fight
from affray.lab.stats.chart_counts import ChartCounts
from affray.lab.stats.cost import COST_COUNTS, CostCounts
from affray.lab.stats.counts import (
    COMBATANT_COUNTS,
    TEAM_COUNTS,
    CombatantCounts,
    FightCounts,
    TeamCounts,
    count_fight,
    count_wounds,
    full_points,
    judged_team,
)
from affray.lab.stats.happenings import Happenings
from affray.lab.stats.metrics import Probe, Statistic
from affray.lab.stats.notable import NotablePicker
from affray.lab.stats.totals import Series, Totals
from affray.lab.stats.wound_counts import WOUND_COUNTS, full_room


@final
class _Relay(Listener):
    """An interpreted class may not derive from a compiled one, so this listens for it."""

    def __init__(self, statistic: Statistic) -> None:
        self._hear: Final = statistic.hear

    def hear(self, event: Event, state: State) -> None:
        self._hear(event, state)


# build: hot, inline
def _is_routine(event: Event) -> bool:
    """Whether it is only the order of a turn, or a way to defend."""
    return (
        isinstance(event, FirstCalled)  # noqa: SIM101
        or isinstance(event, Hurried)
        or isinstance(event, Pass)
        or isinstance(event, Block)
        or isinstance(event, Delay)
        or isinstance(event, LastCalled)
    )


@final
class Tally(Listener):
    def __init__(self, arena: Arena, probes: tuple[Probe, ...], detailed: bool, start: State | None = None) -> None:
        """With a `start`, every fight goes on from there, and only what follows is counted."""
        self._arena: Final = arena
        self._start: Final = start
        self._has_wounds: Final[bool] = any(sheet.has_wounds for sheet in arena.sheets)
        self._turns: i64 = 0
        self._events: i64 = 0
        # These are kept for every batch.
        self._judged: Final[i64] = judged_team(arena)
        self._fights: Final = FightCounts()
        self._combatants: Final = [CombatantCounts() for _ in arena.roles]
        self._teams: Final = [TeamCounts(full_points(arena, n), full_room(arena, n)) for n in range(len(arena.teams))]
        self._cost: Final = CostCounts(arena, self._judged)
        self._happenings: Final = Happenings(arena)
        self._notable: Final = NotablePicker(self._teams, self._judged)
        # And these on request.
        self._listeners: Final[list[Listener]] = []
        self._has_listeners = False
        self._charts: Final[ChartCounts | None] = ChartCounts(arena, self._judged) if detailed else None
        self._statistics: Final[list[Statistic]] = []
        self._readers: Final[list[Callable[[], int]]] = []
        self._readings: Final[list[int]] = [0 for _ in probes]
        self.series: Final[Series] = [[] for _ in probes]
        if self._charts is not None:
            self.add_listener(self._charts)
        for probe in probes:
            self._readers.append(self._reader_of(probe))

    def add_listener(self, listener: Listener) -> None:
        self._listeners.append(listener)
        self._has_listeners = True

    def _reader_of(self, probe: Probe) -> Callable[[], int]:
        """It gives the count's running total."""
        count, whose = probe
        if not isinstance(whose, int):
            return partial(self._happenings.times_of if count == "happenings" else self._happenings.fights_of, whose)
        if not isinstance(count, str):
            statistic = count(self._arena, whose)
            self._statistics.append(statistic)
            if count.hear is not Statistic.hear:
                self.add_listener(_Relay(statistic))
            return partial(getattr, statistic, "total")
        if count.startswith("team "):
            team, name = self._teams[whose], count.removeprefix("team ")
            return partial(getattr, team.wounds if name in WOUND_COUNTS else team, name)
        if count in WOUND_COUNTS:
            return partial(getattr, self._combatants[whose].wounds, count)
        if count in COMBATANT_COUNTS:
            return partial(getattr, self._combatants[whose], count)
        return partial(getattr, self._cost if count in COST_COUNTS else self._fights, count)

    # build: hot
    def hear(self, event: Event, state: State) -> None:
        if self._has_listeners:
            self._pass_on(event, state)
        # It is called for every event, so it does no more than sort them.
        if isinstance(event, TurnStarted):
            self._turns += i64(state.combatants[event.who].can_fight)
        elif isinstance(event, Damaged):
            self._hear_damage(event, state)
        elif not (isinstance(event, Rolled) or isinstance(event, Attack) or isinstance(event, Defend)):  # noqa: SIM101
            if self._has_wounds:
                self._hear_among_wounds(event, state)
            else:
                self._hear_special(event, state)

    # build: hot
    def _hear_among_wounds(self, event: Event, state: State) -> None:
        if isinstance(event, Wounded):
            self._hear_wound(event)
        elif not _is_routine(event):
            self._hear_special(event, state)

    # build: hot, inline
    def _hear_wound(self, event: Wounded) -> None:
        victim, points = self._combatants[event.who], points_of(event.wound)
        victim.taken += points
        if event.wound == MAJOR:
            victim.fell = victim.wounds.took_a_major = True
        if event.by != NONE:
            self._combatants[event.by].dealt += points

    # build: hot, inline
    def _hear_damage(self, event: Damaged, state: State) -> None:
        victim = self._combatants[event.who]
        victim.taken += event.lost
        victim.fell = victim.fell or event.track >= state.combatants[event.who].sheet.falls_at
        if event.by != NONE:
            self._combatants[event.by].dealt += event.lost

    def _pass_on(self, event: Event, state: State) -> None:
        for listener in self._listeners:
            listener.hear(event, state)

    # build: hot
    def _hear_special(self, event: Event, state: State) -> None:
        if isinstance(event, TrackMoved):
            victim = self._combatants[event.who]
            victim.fell = victim.fell or event.track >= state.combatants[event.who].sheet.falls_at
        else:
            self._happenings.hear(event)

    def play(self, agents: list[Agent], seed: i64, number: i64) -> State:
        state = State(self._arena) if self._start is None else self._start.copy()
        try:
            play(seeded_fight(state, seed, number, agents, self))
        except (AgentError, IllegalActionError) as error:
            raise agent_failure(error, seed, number) from error
        self._finish(number, state)
        return state

    def play_range(self, agents: list[Agent], seed: i64, start: i64, stop: i64) -> None:
        for number in range(start, stop):
            self.play(agents, seed, number)

    def _finish(self, number: i64, state: State) -> None:
        self._events += state.events - (0 if self._start is None else self._start.events)
        count_fight(state, self._combatants, self._teams)
        if self._has_wounds:
            count_wounds(state, self._combatants, self._teams)
        self._fights.finish(state)
        self._cost.finish(state)
        self._happenings.finish()
        self._notable.finish(number, state)
        if self._charts is not None:
            self._charts.finish(state, self._teams[self._judged])
        for statistic in self._statistics:
            statistic.finish(state)
        for place in range(len(self._readers)):
            reading = self._readers[place]()
            self.series[place].append(reading - self._readings[place])
            self._readings[place] = reading

    def totals(self) -> Totals:
        counts = {f"team {name}": [getattr(team, name) for team in self._teams] for name in TEAM_COUNTS}
        for name in COMBATANT_COUNTS:
            counts[name] = [getattr(combatant, name) for combatant in self._combatants]
        for name in WOUND_COUNTS if self._has_wounds else ():
            counts[name] = [getattr(combatant.wounds, name) for combatant in self._combatants]
            counts[f"team {name}"] = [getattr(team.wounds, name) for team in self._teams]
        for name in COST_COUNTS:
            counts[name] = [getattr(self._cost, name)]
        return Totals(
            fights=self._fights.played,
            turns=self._turns,
            events=self._events,
            counts=counts,
            happenings=Counter(self._happenings.times),
            fights_with=Counter(self._happenings.fights_with),
            endings=Counter(self._fights.endings),
            kinds=Counter(self._notable.kinds),
            first_of_kind=self._notable.first_of_kind,
            closest=self._notable.closest,
            worst=self._notable.worst,
            details=None if self._charts is None else self._charts.totals(),
        )
