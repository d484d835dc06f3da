"""The chance to win as a recorded fight went on, found by playing on from the start of each turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from msgspec.structs import replace

from affray.agents.roster import agents_for
from affray.engine.events import TurnStarted
from affray.engine.setup import AgentSpec, Frozen, Setup
from affray.lab.intervals import Interval, rate_interval
from affray.lab.jobs import Work
from affray.lab.runner import Runner
from affray.lab.tally import Tally, judged_team
from affray.replays.encounter import Encounter
from affray.replays.transcript import Transcript

_MOST_POINTS = 150
_FIRST_FIGHT = 1 << 41  # far from any fight that was really played, so that no dice to come are seen
_TURNING_POINTS = 3
_LEAST_SWING = 0.1


class Chance(Frozen, frozen=True):
    at: int  # after this event
    value: float
    ci: Interval


class TurningPoint(Frozen, frozen=True):
    start: int
    end: int
    swing: float


@dataclass(frozen=True)
class _Rollouts(Work[list[int]]):
    written: Transcript
    cuts: Sequence[int]
    fights: int

    @cached_property
    def encounter(self) -> Encounter:
        return Encounter.written_as(self.written)

    def play(self, start: int, stop: int) -> list[int]:
        wins = []
        for cut in self.cuts[start:stop]:
            state = self.encounter.going_on_from(self.encounter.state_at(cut))
            tally, agents = Tally(state.arena, (), False, state), agents_for(_quick(state.arena.setup), {})
            tally.play_range(agents, self.written.recipe.seed, _FIRST_FIGHT, _FIRST_FIGHT + self.fights)
            wins.append(tally.totals().counts["team wins"][judged_team(state.arena)])
        return wins


def _quick(setup: Setup) -> Setup:
    """A search inside every rollout would take hours."""
    return replace(
        setup, teams=tuple(replace(t, agent=AgentSpec()) if t.agent.name == "search" else t for t in setup.teams)
    )


def chances_in(fight: Encounter, rollouts: int, runner: Runner) -> list[Chance]:
    """For the team that the verdict would speak of."""
    turns = [number for number, event in enumerate(fight.events) if isinstance(event, TurnStarted)]
    cuts = [0, *turns[:: max(1, -(-len(turns) // _MOST_POINTS))]]
    parts = runner.play([(_Rollouts(fight.transcript, cuts, rollouts), 0, len(cuts))])
    wins = [won for _, part in parts for won in part]
    found = [Chance(cut, won / rollouts, rate_interval(won, rollouts)) for cut, won in zip(cuts, wins, strict=True)]
    end = fight.state
    outcome = float(end.winner == judged_team(end.arena))
    return [*found, Chance(end.events, outcome, (outcome, outcome))] if fight.is_over else found


def turning_points(chances: Sequence[Chance]) -> list[TurningPoint]:
    """The largest swings, in order. The intervals on each side must not meet, or noise would mark some."""
    swings = [
        TurningPoint(before.at, after.at, after.value - before.value)
        for before, after in pairwise(chances)
        if abs(after.value - before.value) >= _LEAST_SWING
        and (after.ci[0] > before.ci[1] or after.ci[1] < before.ci[0])
    ]
    return sorted(sorted(swings, key=lambda each: -abs(each.swing))[:_TURNING_POINTS], key=lambda each: each.start)
