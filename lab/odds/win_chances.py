"""The chance to win as a recorded fight went on, found by playing on from the start of some of its turns."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from msgspec.structs import replace

from affray.agents.roster import agents_for
from affray.engine.core.fight import Fight, Listener
from affray.engine.core.questions import Agent
from affray.engine.model.arena import Arena
from affray.engine.queries.checks import is_there
from affray.engine.rules.rounds import step
from affray.engine.specs.setup import AgentSpec, Setup
from affray.engine.specs.values import Frozen
from affray.engine.start import seeded_fight
from affray.lab.parallel.jobs import Work
from affray.lab.parallel.runner import Runner
from affray.lab.stats.counts import judged_team
from affray.lab.stats.intervals import Interval, rate_interval
from affray.replays.encounter import Encounter
from affray.replays.transcript import Transcript
from affray.replays.turns import turn_starts

# Each point plays out the rest of the fight, so one for every turn would cost the square of its length.
_EVEN_STRETCHES = 20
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
class _Rollouts(Work[list[Chance]]):
    written: Transcript
    cuts: Sequence[int]
    fights: int

    @cached_property
    def encounter(self) -> Encounter:
        return Encounter.written_as(self.written)

    @cached_property
    def agents(self) -> dict[Arena, list[Agent]]:
        """They are kept from cut to cut, since each sizes up the fight when it first plays."""
        return {arena: agents_for(_quick(arena.setup), {}) for arena in self.written.recipe.arenas}

    def play(self, start: int, stop: int) -> list[Chance]:
        return [self._chance_at(cut) for cut in self.cuts[start:stop]]

    def _chance_at(self, cut: int) -> Chance:
        state = self.encounter.going_on_from(self.encounter.state_at(cut))
        seed, agents, team = self.written.recipe.seed, self.agents[state.arena], judged_team(state.arena)
        numbers = range(_FIRST_FIGHT, _FIRST_FIGHT + self.fights)
        won = sum(_is_won(seeded_fight(state.copy(), seed, number, agents, Listener()), team) for number in numbers)
        return Chance(cut, won / self.fights, rate_interval(won, self.fights))


def _quick(setup: Setup) -> Setup:
    """A search inside every rollout would take hours."""
    return replace(
        setup, teams=tuple(replace(t, agent=AgentSpec()) if t.agent.name == "search" else t for t in setup.teams)
    )


def _is_won(fight: Fight, team: int) -> bool:
    """Once the team is past saving, the others are not made to fight it out."""
    state = fight.state
    has_a_goal = any(goal.team == team for goal in state.arena.goals)
    members = [each for each in state.combatants if each.team == team]
    while state.ending is None and (state.standing[team] > 0 or has_a_goal or any(map(is_there, members))):
        step(fight)
    return state.winner == team


def chances_in(fight: Encounter, rollouts: int, runner: Runner) -> list[Chance]:
    """For the team that the verdict would speak of. A stretch with a swing is halved until it is one turn."""
    cuts = [0, *turn_starts(fight.events)]
    work, end = _Rollouts(fight.transcript, cuts, rollouts), fight.state
    outcome = float(end.winner == judged_team(end.arena))
    found = {len(cuts): Chance(end.events, outcome, (outcome, outcome))} if fight.is_over else {}
    last = max(found, default=len(cuts) - 1)
    wanted = sorted({last * part // _EVEN_STRETCHES for part in range(_EVEN_STRETCHES + 1)} - found.keys())
    while wanted:
        for order, (chance,) in runner.play([(work, place, place + 1) for place in wanted]):
            found[wanted[order]] = chance
        wanted = [(a + b) // 2 for a, b in pairwise(sorted(found)) if b - a > 1 and _swings(found[a], found[b])]
    return [found[place] for place in sorted(found)]


def _swings(before: Chance, after: Chance) -> bool:
    """The intervals on each side must not meet, or noise would pass for a swing."""
    return abs(after.value - before.value) >= _LEAST_SWING and (
        after.ci[0] > before.ci[1] or after.ci[1] < before.ci[0]
    )


def turning_points(chances: Sequence[Chance]) -> list[TurningPoint]:
    """The largest swings, in order."""
    swings = [
        TurningPoint(before.at, after.at, after.value - before.value)
        for before, after in pairwise(chances)
        if _swings(before, after)
    ]
    return sorted(sorted(swings, key=lambda each: -abs(each.swing))[:_TURNING_POINTS], key=lambda each: each.start)
