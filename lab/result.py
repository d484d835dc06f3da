"""What a batch found. These fields are the keys of `affray sim --json`."""

from collections import Counter
from typing import Any

import msgspec

from affray.engine.arena import Arena
from affray.engine.setup import Frozen
from affray.engine.terms import NONE
from affray.lab.intervals import Interval, mean_with_interval, percentile, wilson
from affray.lab.tally import judged_team
from affray.lab.totals import Totals
from affray.lab.verdict import Danger, verdict_for


class TeamResult(Frozen, frozen=True):
    wins: int
    win_rate: float
    win_rate_ci: Interval
    wipe_rate: float
    wipe_rate_ci: Interval
    down_rate: float
    down_rate_ci: Interval
    death_rate: float
    death_rate_ci: Interval
    pools_left: float
    pools_left_in_wins: float | None


class CombatantResult(Frozen, frozen=True):
    name: str
    team: str
    damage_dealt: float
    damage_taken: float
    down_rate: float
    death_rate: float


class Rounds(Frozen, frozen=True):
    mean: float
    mean_ci: Interval | None
    min: int
    p5: int
    median: int
    p95: int
    max: int
    histogram: dict[int, int]


class Verdict(Frozen, frozen=True):
    name: str
    team: str
    risk: float  # of a wipe-out or a PC's death
    risk_ci: Interval
    could_be: tuple[str, ...]  # other verdicts within sampling error


class NotableFight(Frozen, frozen=True):
    fight: int
    id: str | None
    winner: str | None
    rounds: int


class Result(Frozen, frozen=True):
    scenario: str
    verdict: Verdict
    fights: int
    seed: int
    draws: int
    draw_rate_ci: Interval
    rounds: Rounds
    turns: int
    events: int
    teams: dict[str, TeamResult]
    combatants: tuple[CombatantResult, ...]
    unmodelled: tuple[str, ...]
    assumptions: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    notable: dict[str, NotableFight] = msgspec.field(default_factory=dict)
    batch: str | None = None  # its id, if it was stored
    interrupted: bool = False

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return data


def summarise(arena: Arena, seed: int, totals: Totals) -> Result:
    fights, counts = totals.fights, totals.counts
    teams = {name: _team(arena, totals, number) for number, name in enumerate(arena.teams)}
    draws = fights - sum(counts["team wins"])
    return Result(
        scenario=arena.setup.name,
        verdict=_verdict(arena, totals, teams),
        fights=fights,
        seed=seed,
        draws=draws,
        draw_rate_ci=wilson(draws, fights),
        rounds=_rounds(totals),
        turns=totals.turns,
        events=totals.events,
        teams=teams,
        combatants=tuple(
            CombatantResult(
                sheet.name,
                arena.teams[sheet.team],
                *(counts[name][index] / fights for name in ("dealt", "taken", "downs", "deaths")),
            )
            for index, sheet in enumerate(arena.sheets)
        ),
        unmodelled=arena.setup.unmodelled,
    )


def _team(arena: Arena, totals: Totals, number: int) -> TeamResult:
    fights = totals.fights
    wins, wipes, downs, deaths, points, points_in_wins = (
        totals.counts[f"team {name}"][number]
        for name in ("wins", "wipes", "downs", "deaths", "points", "points_in_wins")
    )
    full = sum(sheet.points for sheet in arena.sheets if sheet.team == number)
    return TeamResult(
        wins=wins,
        win_rate=wins / fights,
        win_rate_ci=wilson(wins, fights),
        wipe_rate=wipes / fights,
        wipe_rate_ci=wilson(wipes, fights),
        down_rate=downs / fights,
        down_rate_ci=wilson(downs, fights),
        death_rate=deaths / fights,
        death_rate_ci=wilson(deaths, fights),
        pools_left=points / (full * fights),
        pools_left_in_wins=points_in_wins / (full * wins) if wins else None,
    )


def _rounds(totals: Totals) -> Rounds:
    histogram: Counter[int] = Counter()
    for (_, rounds, _), times in totals.kinds.items():
        histogram[rounds] += times
    mean, interval = mean_with_interval(histogram)
    low, median, high = (percentile(histogram, percent) for percent in (5, 50, 95))
    return Rounds(mean, interval, min(histogram), low, median, high, max(histogram), dict(sorted(histogram.items())))


def _verdict(arena: Arena, totals: Totals, teams: dict[str, TeamResult]) -> Verdict:
    number, fights = judged_team(arena), totals.fights
    name = arena.teams[number]
    disasters, downs, wipes = (totals.counts[f"team {key}"][number] for key in ("disasters", "pc_downs", "wipes"))
    drain = 1 - teams[name].pools_left
    undecided = (fights - teams[name].wins - wipes) / fights
    verdict = verdict_for(Danger(disasters / fights, downs / fights, drain, undecided))
    extremes = (
        verdict_for(Danger(risk, down, drain, undecided))
        for risk, down in zip(wilson(disasters, fights), wilson(downs, fights), strict=True)
    )
    others = tuple(dict.fromkeys(other for other in extremes if other != verdict))
    return Verdict(verdict, name, disasters / fights, wilson(disasters, fights), others)


def notable_numbers(totals: Totals) -> dict[str, int]:
    """The typical fight has the commonest outcome, that outcome's median length, and then median losses."""
    kinds = dict(totals.kinds)
    for place in range(3):
        histogram: Counter[int] = Counter()
        for kind, times in kinds.items():
            histogram[kind[place]] += times
        commonest = max(sorted(histogram), key=lambda winner: (histogram[winner], winner != NONE))
        chosen = commonest if place == 0 else percentile(histogram, 50)
        kinds = {kind: times for kind, times in kinds.items() if kind[place] == chosen}
    (typical,) = kinds
    return {"typical": totals.first_of_kind[typical], "closest": totals.closest[1], "worst": totals.worst[1]}
