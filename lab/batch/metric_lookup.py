"""The metrics of one scenario, under the names by which targets, sweeps and comparisons ask for them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from affray.engine.base.errors import AffrayError
from affray.engine.model.arena import Arena
from affray.engine.model.marks import TAKES_TURNS_AWAY
from affray.lab.batch.result import intrusions_in, special_moves
from affray.lab.stats.counts import judged_team
from affray.lab.stats.metrics import COMBATANT_METRICS, FIGHT_METRICS, TEAM_METRICS, MetricKind, MetricSpec, Probe
from affray.lab.stats.wound_counts import takes_wounds
from affray.scenarios.document.nodes import folded

VERDICT = "verdict"  # on the scale of `verdict.severity`
_ALIASES = {"rounds": "rounds.mean", "verdict.risk": "risk", "toll.cost": "cost"}
_OF_A_TRACK = ("win_rate", "down_rate", "death_rate", "pools_left")
_OF_WOUNDS = ("win_rate", "major_wound_rate", "death_rate", "moderate_wounds")


@dataclass(frozen=True)
class Metric:
    """The mean of a count, divided by `whole`, or else a percentile of it."""

    name: str
    kind: MetricKind
    probe: Probe | None
    whole: int = 1
    among: Probe | None = None  # only the fights in which this count is not 0
    percent: int | None = None
    in_csv: bool = False


def _owned(specs: Iterable[MetricSpec], prefix: str, arena: Arena, whose: int) -> Iterator[Metric]:
    for spec in (each for each in specs if each.applies(arena, whose)):
        among = None if spec.among is None else (spec.among, whose)
        whole = spec.whole(arena, whose)
        yield Metric(prefix + spec.name, spec.kind, (spec.count, whose), whole, among, spec.percent, spec.in_csv)


def team_metrics(arena: Arena, number: int) -> Iterator[Metric]:
    return _owned(TEAM_METRICS, f"{arena.teams[number]}.", arena, number)


def combatant_metrics(arena: Arena, index: int) -> Iterator[Metric]:
    sheet = arena.sheets[index]
    return _owned(COMBATANT_METRICS, f"{arena.teams[sheet.team]}.{sheet.name}.", arena, index)


def _overall(arena: Arena) -> Iterator[Metric]:
    yield from _owned(FIGHT_METRICS, "", arena, judged_team(arena))
    for number in range(len(arena.teams)):
        yield from team_metrics(arena, number)


def all_metrics(arena: Arena) -> list[Metric]:
    own = (each for index in range(len(arena.sheets)) for each in combatant_metrics(arena, index))
    return [*own, *_happenings(arena), *_overall(arena)]


def _happenings(arena: Arena, *, lost_turns: bool = True) -> Iterator[Metric]:
    teams = {sheet.group: arena.teams[sheet.team] for sheet in arena.sheets}
    stuns = dict.fromkeys(each.condition for each in arena.effects.values() if each.mark & TAKES_TURNS_AWAY)
    keys = [
        *(("special move", *each) for each in special_moves(arena)),
        *(("phase", role.sheet.group, phase.name) for role in arena.roles for phase in role.phases),
        *(("intrusion", "", name) for name in intrusions_in(arena)),
        *(("turn lost", group, condition) for group in teams for condition in stuns if lost_turns),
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
            known = {folded(each.name): each for each in all_metrics(arena)}
        metric = known.get(key) or known.get(key.removeprefix("teams."))
        if metric is None and name != VERDICT:
            raise _unknown(name, arena, [each.name for each in known.values()])
        found[name] = metric or Metric(VERDICT, "number", None)
    return found


def headline_metrics(arena: Arena) -> list[str]:
    team = arena.teams[judged_team(arena)]
    names = _OF_WOUNDS if takes_wounds(arena, judged_team(arena)) else _OF_A_TRACK
    return [*(f"{team}.{each}" for each in names), "cost", "rounds.mean"]


def quiet_metrics(arena: Arena) -> list[str]:
    """Those that a study measures too, but gives no column unless asked."""
    judged = judged_team(arena)
    names = (*_OF_A_TRACK, "minor_wounds", "major_wounds") if takes_wounds(arena, judged) else ()
    return [f"{arena.teams[judged]}.{each}" for each in names if each not in _OF_WOUNDS]


def _unknown(name: str, arena: Arena, known: list[str]) -> AffrayError:
    is_of_wounds = any(
        folded(name).endswith(folded(f".{each.name}")) for each in COMBATANT_METRICS if not each.applies(arena, 0)
    )
    if is_of_wounds and not any(sheet.has_wounds for sheet in arena.sheets):
        return AffrayError(
            f"there is no metric {name!r}: only PCs under the cypher-2026 rules take wounds. "
            "down_rate works under any rules, and counts a major wound as going down."
        )
    endings = ", ".join(each.name for each in COMBATANT_METRICS if each.applies(arena, 0))
    nearest = get_close_matches(name, known, n=1, cutoff=0.75)
    moves = [each.name.removesuffix(".rate") for each in _happenings(arena, lost_turns=False) if each.kind == "rate"]
    teams = ", ".join(each.name for number in range(len(arena.teams)) for each in team_metrics(arena, number))
    parts = [
        teams,
        ", ".join(each.name for each in FIGHT_METRICS),
        f"for each combatant, as in {next(combatant_metrics(arena, 0)).name}: {endings}",
        *([f".rate and .per_fight of: {', '.join(moves[:60])}"] if moves else []),
    ]
    hint = f" Did you mean {nearest[0]!r}?" if nearest else ""
    return AffrayError(f"there is no metric {name!r}.{hint} There are: {'; '.join(parts)}.")
