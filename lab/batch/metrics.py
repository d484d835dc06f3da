"""The figures that a batch reports, under the names by which targets, sweeps and comparisons ask for them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

from affray.engine.base.errors import AffrayError
from affray.engine.model.arena import Arena
from affray.engine.model.marks import TAKES_TURNS_AWAY
from affray.lab.batch.result import intrusions_in, special_moves
from affray.lab.stats.cost import WHOLE
from affray.lab.stats.tally import full_points, judged_team
from affray.lab.stats.totals import Probe
from affray.scenarios.document.nodes import folded

VERDICT = "verdict"  # on the scale of `verdict.severity`
Kind = Literal["rate", "share", "number"]

_TEAM_RATES = {"win": "wins", "wipe": "wipes", "down": "downs", "death": "deaths", "flee": "flights"}
_OWN_RATES = {"down": "downs", "death": "deaths", "flee": "fled", "arrival": "fights"}
_PERCENTILES = {"p5": 5, "median": 50, "p95": 95}
_ALIASES = {"rounds": "rounds.mean", "verdict.risk": "risk", "toll.cost": "cost"}


@dataclass(frozen=True)
class Metric:
    """The mean of a count, divided by `whole`, or else a percentile of it."""

    name: str
    kind: Kind
    probe: Probe | None
    whole: int = 1
    among: Probe | None = None  # only the fights in which this count is not 0
    percent: int | None = None


def team_metrics(arena: Arena, number: int) -> Iterator[Metric]:
    team, full = arena.teams[number], full_points(arena, number)
    for word, count in _TEAM_RATES.items():
        yield Metric(f"{team}.{word}_rate", "rate", (f"team {count}", number))
    if any(role.sheet.team == number and not role.is_counted for role in arena.roles):
        for word in ("down", "death"):
            yield Metric(f"{team}.follower_{word}_rate", "rate", (f"team follower_{word}s", number))
    yield Metric(f"{team}.pools_left", "share", ("team points", number), full)
    wins = ("team wins", number)
    yield Metric(f"{team}.pools_left_in_wins", "share", ("team points_in_wins", number), full, wins)
    yield Metric(f"{team}.toll", "share", ("team toll", number), full)


def own_metrics(arena: Arena, index: int) -> Iterator[Metric]:
    sheet = arena.sheets[index]
    who = f"{arena.teams[sheet.team]}.{sheet.name}"
    for word, count in _OWN_RATES.items():
        yield Metric(f"{who}.{word}_rate", "rate", (count, index))
    for word in ("dealt", "taken"):
        yield Metric(f"{who}.damage_{word}", "number", (word, index))


def _overall(arena: Arena) -> Iterator[Metric]:
    yield Metric("risk", "rate", ("team disasters", judged_team(arena)))
    yield Metric("cost", "share", ("team cost", judged_team(arena)), WHOLE)
    for number in range(len(arena.teams)):
        yield from team_metrics(arena, number)
    yield Metric("draw_rate", "rate", ("draws", 0))
    yield Metric("rounds.mean", "number", ("rounds", 0))
    for word, percent in _PERCENTILES.items():
        yield Metric(f"rounds.{word}", "number", ("rounds", 0), percent=percent)


def _happenings(arena: Arena) -> Iterator[Metric]:
    teams = {sheet.group: arena.teams[sheet.team] for sheet in arena.sheets}
    stuns = dict.fromkeys(each.condition for each in arena.effects.values() if each.mark & TAKES_TURNS_AWAY)
    keys = [
        *(("special move", *each) for each in special_moves(arena)),
        *(("phase", role.sheet.group, phase.name) for role in arena.roles for phase in role.phases),
        *(("intrusion", "", name) for name in intrusions_in(arena)),
        *(("turn lost", group, condition) for group in teams for condition in stuns),
    ]
    for kind, group, what in dict.fromkeys(keys):
        name = f"{teams[group]}.{group}" if group else "intrusions"
        name += f".turns_lost.{what}" if kind == "turn lost" else f".{what}"
        yield Metric(f"{name}.rate", "rate", ("fights with", (kind, group, what)))
        yield Metric(f"{name}.per_fight", "number", ("happenings", (kind, group, what)))


def find_metrics(arena: Arena, names: Iterable[str]) -> dict[str, Metric]:
    """By the names as they were given. The few that are mostly asked for are looked through first."""
    known = {folded(each.name): each for each in _overall(arena)}
    found = {}
    for name in names:
        key = folded(_ALIASES.get(folded(name), name))
        if name != VERDICT and key not in known:
            own = (each for index in range(len(arena.sheets)) for each in own_metrics(arena, index))
            known = {folded(each.name): each for each in (*own, *_happenings(arena))} | known
        metric = known.get(key) or known.get(key.removeprefix("teams."))
        if metric is None and name != VERDICT:
            raise _unknown(name, arena, [each.name for each in known.values()])
        found[name] = metric or Metric(VERDICT, "number", None)
    return found


def headline_metrics(arena: Arena) -> list[str]:
    team = arena.teams[judged_team(arena)]
    rates = (f"{team}.{each}" for each in ("win_rate", "down_rate", "death_rate", "pools_left"))
    return [*rates, "cost", "rounds.mean"]


def _unknown(name: str, arena: Arena, known: list[str]) -> AffrayError:
    def endings(metrics: Iterable[Metric]) -> str:
        return ", ".join(each.name.rpartition(".")[2] for each in metrics)

    nearest = get_close_matches(name, known, n=1, cutoff=0.75)
    moves = [each.name.removesuffix(".rate") for each in _happenings(arena) if each.kind == "rate"]
    moves = [each for each in moves if ".turns_lost." not in each]
    teams = ", ".join(each.name for number in range(len(arena.teams)) for each in team_metrics(arena, number))
    parts = [
        teams,
        "risk, cost, draw_rate, rounds.mean, " + ", ".join(f"rounds.{word}" for word in _PERCENTILES),
        f"for each combatant, as in {next(own_metrics(arena, 0)).name}: {endings(own_metrics(arena, 0))}",
        *([f".rate and .per_fight of: {', '.join(moves[:60])}"] if moves else []),
    ]
    hint = f" Did you mean {nearest[0]!r}?" if nearest else ""
    return AffrayError(f"there is no metric {name!r}.{hint} There are: {'; '.join(parts)}.")
