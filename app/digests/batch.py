"""A batch's result in full: the verdict first, then the figures behind it, then what it takes for granted."""

from collections.abc import Callable, Iterator, Sequence
from uuid import UUID

from affray.digests.cast import cast_lines
from affray.digests.digest import Chart, Digest, Lines, Table, Toned, Whiskers
from affray.digests.headline import headline
from affray.engine.specs.setup import Setup
from affray.lab.batch.result import CombatantResult, PlayResult, Result, Rounds, TeamResult, Verdict, WoundFigures
from affray.lab.stats.intervals import Estimate, Interval
from affray.lab.stats.verdict import LADDER, STALEMATE
from affray.replays.recipe import short_id
from affray.shell_lines import replay_command
from affray.words import counted, outcome, percent, span, whole_percent

_ORDER = (STALEMATE, *LADDER)

_Columns = dict[str, Callable[[CombatantResult], str]]


def result_digest(result: Result, setup: Setup, store: str | None = None) -> Digest:
    verdict = result.verdict
    left = []
    for team in setup.teams:
        if team.has_pcs or team.name == verdict.team:
            figures = result.teams[team.name]
            in_wins = figures.pools_left_in_wins
            after_win = "" if in_wins is None else f", {whole_percent(in_wins)} after a win"
            noun = "Pools" if team.has_pcs else "Health"
            left.append(f"{noun} left for {team.name}: {whole_percent(figures.pools_left)} on average{after_win}")
    blocks: list[Table | Lines] = [
        _chances(result, setup),
        *([plays_table(plays)] if (plays := result.spread or result.other_play) else []),
        Lines([f"Rounds: {_rounds(result.rounds)}", *left, *toll_in_words(result, setup)]),
        combatants_table(result.combatants),
        *([wounds_table(wounded)] if (wounded := [each for each in result.combatants if each.takes_wounds]) else []),
        *_frequencies(result),
    ]
    return Digest(
        word=verdict.name,
        tone=verdict.name,
        team=verdict.team,
        name=result.scenario,
        lead=[*cast_lines(result.cast), *headline(result, setup)],
        blocks=blocks,
        charts=list(_charts(result)),
        assumptions=result.assumptions,
        unmodelled=result.unmodelled,
        footer=footer(result),
        commands=replays(result, store),
    )


def _charts(result: Result) -> Iterator[Chart]:
    if result.spread:
        wins = [(each.play, Estimate(each.figures.win_rate, each.figures.win_rate_ci)) for each in result.spread]
        yield Whiskers("How much play matters", wins, "chance to win", "share")


def footer(result: Result) -> str:
    summary = f"{counted(result.fights, 'fight')}{' (stopped early)' if result.interrupted else ''}, seed {result.seed}"
    return f"{summary}, stored as batch {short_id(UUID(result.batch))}" if result.batch else summary


def toll_in_words(result: Result, setup: Setup) -> list[str]:
    toll = result.toll
    if toll is None or not any(team.has_pcs for team in setup.teams):
        return []
    if (figures := result.teams[result.verdict.team]).takes_wounds:
        shields = f"; {_mean(figures.broken_shields)} shields broken" if figures.broken_shields else ""
        used = f"{toll.rests:.1f} recoveries and {toll.cyphers:.1f} cyphers used"
        return [
            f"Wounds carried out: {_wounds_in_words(figures)}{shields}",
            f"Toll: {whole_percent(toll.pools)} of the pools; {used}",
        ]
    pools = f"{whole_percent(toll.pools)} of the pools, {whole_percent(toll.worst_hit)} for the worst-hit PC"
    return [f"Toll: {pools}; {toll.rests:.1f} rests and {toll.cyphers:.1f} cyphers used"]


def _wounds_in_words(figures: WoundFigures) -> str:
    minor, moderate, major = _means(figures)
    return f"{minor} minor, {moderate} moderate and {major} major"


def _means(figures: WoundFigures) -> list[str]:
    return [_mean(each or 0) for each in (figures.minor_wounds, figures.moderate_wounds, figures.major_wounds)]


def _mean(count: float) -> str:
    return "<0.1" if 0 < count < 0.05 else f"{count:.1f}"


def falls_otherwise(figures: TeamResult | CombatantResult) -> bool:
    """Than by a major wound, so that its chance of going down needs a place of its own."""
    return figures.down_rate != figures.major_wound_rate


def mishaps_of(figures: TeamResult, major: str, down: str, death: str) -> dict[str, tuple[float, Interval]]:
    """The chances worth showing, under these names."""
    chances = {}
    if figures.major_wound_rate_ci:
        chances[major] = (figures.major_wound_rate or 0.0, figures.major_wound_rate_ci)
    if falls_otherwise(figures):
        chances[down] = (figures.down_rate, figures.down_rate_ci)
    return chances | {death: (figures.death_rate, figures.death_rate_ci)}


def toned(verdict: Verdict) -> Toned:
    low, *more = sorted((verdict.name, *verdict.could_be), key=_ORDER.index)
    is_apart = more and low != STALEMATE and _ORDER.index(more[-1]) - _ORDER.index(low) > 1
    return Toned(f"{low} to {more[-1]}" if is_apart else " or ".join((low, *more)), verdict.name)


def plays_table(plays: Sequence[PlayResult]) -> Table:
    columns: dict[str, Callable[[TeamResult], str]] = {}
    if plays[0].figures.takes_wounds:
        columns["any major wound"] = lambda each: percent(each.major_wound_rate or 0)
    if any(falls_otherwise(each.figures) for each in plays):
        columns["any down"] = lambda each: percent(each.down_rate)
    rows = [
        (
            f"{each.play} ({each.agent})",
            toned(each.verdict),
            percent(each.figures.win_rate),
            span(each.figures.win_rate_ci),
            *(cell(each.figures) for cell in columns.values()),
            percent(each.figures.death_rate),
            f"{each.fights:,}",
        )
        for each in plays
    ]
    headings = ("Play", "verdict", "wins", "95% interval", *columns, "any die", "fights")
    return Table(headings, rows, "llrlrr" + "r" * len(columns))


def _chances(result: Result, setup: Setup) -> Table:
    rows = []
    for team in sorted(setup.teams, key=lambda team: team.name != result.verdict.team):
        figures = result.teams[team.name]
        rows.append((team.name, "wins", percent(figures.win_rate), span(figures.win_rate_ci)))
        if team.has_pcs or team.name == result.verdict.team:
            rows.append(("", "is wiped out", percent(figures.wipe_rate), span(figures.wipe_rate_ci)))
            mishaps = mishaps_of(figures, "has anyone take a major wound", "has anyone go down", "has anyone die")
            rows += [("", name, percent(rate), span(interval)) for name, (rate, interval) in mishaps.items()]
            if figures.flee_rate:
                rows.append(("", "has anyone flee or yield", percent(figures.flee_rate), span(figures.flee_rate_ci)))
            if figures.follower_death_rate is not None:
                rows.append(("", "loses a follower", percent(figures.follower_death_rate), ""))
    if result.draws:
        rows.append(("nobody", "wins", percent(result.draws / result.fights), span(result.draw_rate_ci)))
    return Table(("", "", "chance", "95% interval"), rows, "llrl")


def _frequencies(result: Result) -> Iterator[Table]:
    tables = (
        ("Special move", "times a fight", result.special_moves),
        ("Phase", "times a fight", result.phases),
        ("Turns lost to", "turns a fight", result.turns_lost),
        ("Intrusion", "times a fight", result.intrusions),
    )
    for heading, unit, frequencies in tables:
        if frequencies:
            rows = [(each.name, each.who or "", f"{each.per_fight:.2f}", percent(each.rate)) for each in frequencies]
            yield Table((heading, "", unit, "in fights"), rows, "llrr")


def combatants_table(everyone: Sequence[CombatantResult]) -> Table:
    columns: _Columns = {
        "damage dealt": lambda each: f"{each.damage_dealt:.1f}",
        "damage taken": lambda each: f"{each.damage_taken:.1f}",
        "goes down": lambda each: percent(each.down_rate),
        "dies": lambda each: percent(each.death_rate),
    }
    return _per_fight(everyone, columns | _comings_and_goings(everyone))


def wounds_table(pcs: Sequence[CombatantResult], *, stands_alone: bool = False) -> Table:
    """One that stands alone has the rest of what matters too."""
    columns: _Columns = {"damage dealt": lambda each: f"{each.damage_dealt:.1f}"} if stands_alone else {}
    columns["wounds: minor, moderate, major"] = lambda each: ", ".join(_means(each))
    columns["takes a major"] = lambda each: percent(each.major_wound_rate or 0)
    if not stands_alone:
        if any(each.broken_shields for each in pcs):
            columns["shield broken"] = lambda each: percent(each.broken_shields or 0)
        return _per_fight(pcs, columns)
    if any(map(falls_otherwise, pcs)):
        columns["goes down"] = lambda each: percent(each.down_rate)
    return _per_fight(pcs, columns | {"dies": lambda each: percent(each.death_rate)} | _comings_and_goings(pcs))


def _comings_and_goings(everyone: Sequence[CombatantResult]) -> _Columns:
    columns: _Columns = {}
    if any(each.flee_rate for each in everyone):
        columns["gives up"] = lambda each: percent(each.flee_rate)
    if any(each.arrival_rate < 1 for each in everyone):
        columns["comes"] = lambda each: percent(each.arrival_rate)
    return columns


def _per_fight(everyone: Sequence[CombatantResult], columns: _Columns) -> Table:
    rows = [(each.name, each.team, *(cell(each) for cell in columns.values())) for each in everyone]
    return Table(("Per fight", "team", *columns), rows, "ll" + "r" * len(columns))


def _rounds(rounds: Rounds) -> str:
    if rounds.min == rounds.max or rounds.mean_ci is None:
        return f"always {rounds.min}"
    return (
        f"usually {rounds.median}; 9 fights in 10 last {rounds.p5} to {rounds.p95}, the longest {rounds.max} "
        f"(mean {rounds.mean:.2f} ± {rounds.mean_ci[1] - rounds.mean:.2f})"
    )


def replays(result: Result, store: str | None) -> list[tuple[str, str]]:
    """The typical fight comes first."""
    if result.batch is None:
        return []
    batch = short_id(UUID(result.batch))
    lines = [
        (
            f"{label:8} {outcome(each.winner, each.rounds)}",
            replay_command(short_id(UUID(each.id)), store) if each.id else replay_command(batch, store, each.fight),
        )
        for label, each in result.notable.items()
    ]
    return [*lines, (f"any      N from 0 to {result.fights - 1}", replay_command(batch, store, "N"))]
