"""What a batch found. These fields are the keys of `affray sim --json`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import msgspec
from msgspec import UNSET, UnsetType

from affray.engine.base.terms import NONE
from affray.engine.model.arena import Arena
from affray.engine.rules.gm import MISHAPS
from affray.engine.specs.values import Frozen
from affray.lab.batch.cast import Cast, cast_of
from affray.lab.stats.cost import COST_COUNTS, WHOLE
from affray.lab.stats.counts import full_points, has_followers, judged_team
from affray.lab.stats.intervals import Interval, interval_of_sums, mean_with_interval, percentile, rate_interval
from affray.lab.stats.totals import Happening, Totals
from affray.lab.stats.verdict import Danger, verdict_for, wear_of_a_fight
from affray.lab.stats.wound_counts import WOUND_COUNTS, takes_wounds

_Kind = TypeVar("_Kind", bound=tuple[int, ...])


class WoundFigures(Frozen, frozen=True, kw_only=True):
    """Only those who take wounds have these. The last four are means, as a fight ends."""

    major_wound_rate: float | UnsetType = UNSET
    major_wound_rate_ci: Interval | UnsetType = UNSET
    minor_wounds: float | UnsetType = UNSET
    moderate_wounds: float | UnsetType = UNSET
    major_wounds: float | UnsetType = UNSET
    broken_shields: float | UnsetType = UNSET

    @property
    def takes_wounds(self) -> bool:
        return self.major_wound_rate is not UNSET


class TeamResult(WoundFigures, frozen=True):
    wins: int
    win_rate: float
    win_rate_ci: Interval
    wipe_rate: float
    wipe_rate_ci: Interval
    down_rate: float
    down_rate_ci: Interval
    death_rate: float
    death_rate_ci: Interval
    flee_rate: float  # any of it fled or yielded
    flee_rate_ci: Interval
    pools_left: float
    pools_left_in_wins: float | None
    # Of the NPCs on a team with PCs, if it has any.
    follower_down_rate: float | None = None
    follower_death_rate: float | None = None


class CombatantResult(WoundFigures, frozen=True):
    name: str
    team: str
    damage_dealt: float
    damage_taken: float
    down_rate: float
    death_rate: float
    arrival_rate: float
    flee_rate: float


class Frequency(Frozen, frozen=True):
    who: str | None  # a combatant, or a whole group of them
    name: str
    per_fight: float
    rate: float  # the share of fights in which it happened at all
    rate_ci: Interval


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
    risk: float  # of a defeat or a PC's death
    risk_ci: Interval
    could_be: tuple[str, ...]  # other verdicts within sampling error


class Toll(Frozen, frozen=True):
    """What a fight takes from the judged team, on average."""

    cost: float  # the share of its day
    cost_ci: Interval
    pools: float  # the share of its full pools that is lost
    worst_hit: float  # the same, for whichever member loses most
    rests: float
    cyphers: float


class NotableFight(Frozen, frozen=True):
    fight: int
    id: str | None
    winner: str | None
    rounds: int


class Finding(Frozen, frozen=True):
    """What a command found. Its fields are the keys of `--json`."""

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return data


class PlayResult(Frozen, frozen=True):
    """The judged team's figures under one standard of play."""

    play: str
    agent: str
    fights: int
    verdict: Verdict
    figures: TeamResult


class Result(Finding, frozen=True):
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
    special_moves: tuple[Frequency, ...]
    phases: tuple[Frequency, ...]
    turns_lost: tuple[Frequency, ...]
    intrusions: tuple[Frequency, ...]
    unmodelled: tuple[str, ...]
    agents: dict[str, dict[str, int | float | str]] = msgspec.field(default_factory=dict)
    assumptions: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    notable: dict[str, NotableFight] = msgspec.field(default_factory=dict)
    batch: str | None = None  # its id, if it was stored
    interrupted: bool = False
    toll: Toll | None = None  # None only in a batch from before tolls were kept
    other_play: tuple[PlayResult, ...] = ()  # a quick look, which comes with the default agent
    spread: tuple[PlayResult, ...] = ()
    parent: str | None = None  # the fight that all of these go on from
    forked_at: int | None = None  # the last event that they share with it
    cast: Cast = ()  # empty only in a batch from before casts were kept


def summarise(arena: Arena, seed: int, totals: Totals) -> Result:
    fights, counts = totals.fights, totals.counts
    teams = {name: _team(arena, totals, number) for number, name in enumerate(arena.teams)}
    draws = fights - sum(counts["team wins"])
    return Result(
        scenario=arena.setup.name,
        verdict=judge(arena, totals),
        fights=fights,
        seed=seed,
        draws=draws,
        draw_rate_ci=rate_interval(draws, fights),
        rounds=_rounds(totals),
        turns=totals.turns,
        events=totals.events,
        teams=teams,
        combatants=tuple(
            CombatantResult(
                sheet.name,
                arena.teams[sheet.team],
                *(counts[name][index] / fights for name in ("dealt", "taken", "downs", "deaths", "fights", "fled")),
                **(_wound_figures(totals, "", index) if sheet.has_wounds else {}),
            )
            for index, sheet in enumerate(arena.sheets)
            if counts["fights"][index] or not arena.roles[index].summoned
        ),
        special_moves=_frequencies(totals, "special move", special_moves(arena)),
        phases=_frequencies(totals, "phase", [(r.sheet.group, phase.name) for r in arena.roles for phase in r.phases]),
        turns_lost=_frequencies(totals, "turn lost", []),
        intrusions=_frequencies(totals, "intrusion", [("", name) for name in intrusions_in(arena)]),
        toll=toll_of(arena, totals),
        unmodelled=arena.setup.unmodelled,
        cast=cast_of(arena.setup),
    )


def special_moves(arena: Arena) -> list[tuple[str, str]]:
    sheets = [sheet for role in arena.roles for sheet in role.forms]
    return [
        (sheet.group, name)
        for sheet in sheets
        for name in (
            *(each.name for each in sheet.abilities if each.is_special),
            *(each.name for each in sheet.triggers),
        )
    ]


def intrusions_in(arena: Arena) -> list[str]:
    printed = [each.name for role in arena.roles for each in role.intrusions]
    return [*printed, *MISHAPS] if arena.has_typical_gm else [each.name for each in arena.setup.intrusions]


def _frequencies(totals: Totals, kind: str, possible: list[tuple[str, str]]) -> tuple[Frequency, ...]:
    """What was `possible` is listed even if it never happened: that is worth knowing too."""
    keys: list[Happening] = [(kind, *each) for each in possible]
    keys += sorted(key for key in totals.happenings if key[0] == kind)
    fights = totals.fights
    return tuple(
        Frequency(
            key[1] or None,
            key[2],
            totals.happenings[key] / fights,
            totals.fights_with[key] / fights,
            rate_interval(totals.fights_with[key], fights),
        )
        for key in dict.fromkeys(keys)
    )


def _team(arena: Arena, totals: Totals, number: int) -> TeamResult:
    fights = totals.fights
    wins, wipes, downs, deaths, points, points_in_wins = (
        totals.counts[f"team {name}"][number]
        for name in ("wins", "wipes", "downs", "deaths", "points", "points_in_wins")
    )
    full = full_points(arena, number)
    is_followed = has_followers(arena, number)
    return TeamResult(
        wins=wins,
        win_rate=wins / fights,
        win_rate_ci=rate_interval(wins, fights),
        wipe_rate=wipes / fights,
        wipe_rate_ci=rate_interval(wipes, fights),
        down_rate=downs / fights,
        down_rate_ci=rate_interval(downs, fights),
        death_rate=deaths / fights,
        death_rate_ci=rate_interval(deaths, fights),
        flee_rate=totals.counts["team flights"][number] / fights,
        flee_rate_ci=rate_interval(totals.counts["team flights"][number], fights),
        pools_left=points / (full * fights),
        pools_left_in_wins=points_in_wins / (full * wins) if wins else None,
        follower_down_rate=totals.counts["team follower_downs"][number] / fights if is_followed else None,
        follower_death_rate=totals.counts["team follower_deaths"][number] / fights if is_followed else None,
        **(_wound_figures(totals, "team ", number) if takes_wounds(arena, number) else {}),
    )


def _wound_figures(totals: Totals, prefix: str, whose: int) -> dict[str, Any]:
    counts = {name: totals.counts[prefix + name][whose] for name in WOUND_COUNTS}
    hits = counts.pop("major_hits")
    means = {name: count / totals.fights for name, count in counts.items()}
    return {
        "major_wound_rate": hits / totals.fights,
        "major_wound_rate_ci": rate_interval(hits, totals.fights),
        **means,
    }


def _rounds(totals: Totals) -> Rounds:
    histogram: Counter[int] = Counter()
    for (_, rounds, _), times in totals.kinds.items():
        histogram[rounds] += times
    mean, interval = mean_with_interval(histogram)
    low, median, high = (percentile(histogram, percent) for percent in (5, 50, 95))
    return Rounds(mean, interval, min(histogram), low, median, high, max(histogram), dict(sorted(histogram.items())))


def toll_of(arena: Arena, totals: Totals) -> Toll:
    number, fights = judged_team(arena), totals.fights
    cost, squares, worst_hit, rests, cyphers = (totals.counts[name][0] for name in COST_COUNTS)
    points = totals.counts["team points"][number]
    counted = [role for role in arena.roles if role.sheet.team == number and role.is_counted and not role.summoned]
    low, high = interval_of_sums(fights, cost, squares) or (0, WHOLE)
    return Toll(
        cost=cost / fights / WHOLE,
        cost_ci=(max(0.0, low / WHOLE), min(1.0, high / WHOLE)),
        pools=(sum(int(role.points) for role in counted) - points / fights) / full_points(arena, number),
        worst_hit=worst_hit / fights / WHOLE,
        rests=rests / fights,
        cyphers=cyphers / fights,
    )


def dangers(arena: Arena, totals: Totals) -> list[Danger]:
    """As measured, and then at each end of the sampling error."""
    number, fights, toll = judged_team(arena), totals.fights, toll_of(arena, totals)
    disasters, downs, wipes = (totals.counts[f"team {key}"][number] for key in ("disasters", "downs", "wipes"))
    undecided = min(fights - sum(totals.counts["team wins"]), fights - wipes) / fights
    return dangers_of(
        disasters, downs, fights, [wear_of_a_fight(each) for each in (toll.cost, *toll.cost_ci)], undecided
    )


def dangers_of(disasters: int, downs: int, trials: int, wear: Sequence[float], undecided: float) -> list[Danger]:
    """`wear` is as measured, and then at each end of its error."""
    risks, falls = ((count / trials, *rate_interval(count, trials)) for count in (disasters, downs))
    return [Danger(*figures, undecided) for figures in zip(risks, falls, wear, strict=True)]


def judge(arena: Arena, totals: Totals) -> Verdict:
    return verdict_from(arena.teams[judged_team(arena)], dangers(arena, totals))


def verdict_from(team: str, found: list[Danger]) -> Verdict:
    measured, low, high = found
    verdict = verdict_for(measured)
    others = tuple(dict.fromkeys(other for other in map(verdict_for, (low, high)) if other != verdict))
    return Verdict(verdict, team, measured.disaster, (low.disaster, high.disaster), others)


def typical_of(kinds: Mapping[_Kind, int]) -> _Kind:
    """The commonest outcome, which is first in a kind, and then the median of each figure that follows in turn."""
    for place in range(len(next(iter(kinds)))):
        histogram: Counter[int] = Counter()
        for kind, times in kinds.items():
            histogram[kind[place]] += times
        commonest = max(sorted(histogram), key=lambda winner: (histogram[winner], winner != NONE))
        chosen = commonest if place == 0 else percentile(histogram, 50)
        kinds = {kind: times for kind, times in kinds.items() if kind[place] == chosen}
    (typical,) = kinds
    return typical


def notable_numbers(totals: Totals) -> dict[str, int]:
    typical = totals.first_of_kind[typical_of(totals.kinds)]
    return {"typical": typical, "closest": totals.closest[1], "worst": totals.worst[1]}
