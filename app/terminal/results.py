"""A batch's result: the verdict first, then the figures behind it, then what it takes for granted."""

from collections.abc import Callable
from uuid import UUID

from rich.console import Console
from rich.text import Text

from affray.engine.setup import Setup
from affray.lab.intervals import Interval
from affray.lab.result import CombatantResult, Result, Rounds
from affray.replays.recipe import short_id
from affray.terminal.console import (
    counted,
    open_console,
    outcome,
    print_points,
    print_table,
    print_unmodelled,
    replay_command,
)

_STYLES = {
    "trivial": "bold cyan",
    "easy": "bold green",
    "fair": "bold yellow",
    "hard": "bold magenta",
    "deadly": "bold red",
    "stalemate": "bold",
}


def percent(rate: float) -> str:
    """Never rounds a thing that happened to 0%, nor one that did not always happen to 100%."""
    if rate in (0, 1):
        return f"{rate:.0%}"
    return "<0.1%" if rate < 0.001 else ">99.9%" if rate > 0.999 else f"{rate:.1%}"


def span(interval: Interval) -> str:
    low, high = interval
    places = 2 if high - low < 0.002 else 1
    return f"{low:.{places}%} to {high:.{places}%}"


def print_result(result: Result, setup: Setup, store: str | None) -> None:
    console = open_console()
    verdict = result.verdict
    word = (verdict.name.upper(), _STYLES[verdict.name])
    console.print(Text.assemble(word, f" for {verdict.team}: ", (result.scenario, "bold")))
    console.print(_meaning(result, setup))
    console.print()
    _print_chances(console, result, setup)
    console.print()
    console.print(f"  Rounds: {_rounds(result.rounds)}")
    for team in setup.teams:
        if team.has_pcs or team.name == verdict.team:
            figures = result.teams[team.name]
            after_win = "" if figures.pools_left_in_wins is None else f", {figures.pools_left_in_wins:.0%} after a win"
            noun = "Pools" if team.has_pcs else "Health"
            console.print(f"  {noun} left for {team.name}: {figures.pools_left:.0%} on average{after_win}")
    console.print()
    _print_combatants(console, result)
    _print_frequencies(console, result)
    print_points(console, "Assumed", result.assumptions)
    print_unmodelled(console, result.unmodelled)
    _print_replays(console, result, store)


def _meaning(result: Result, setup: Setup) -> str:
    verdict = result.verdict
    has_pcs = any(team.has_pcs for team in setup.teams)
    disaster = "defeat or a PC's death" if has_pcs else "defeat or a death"
    if verdict.name == "stalemate":
        meaning = f"Nobody wins: {percent(result.draws / result.fights)} of fights are draws."
    elif verdict.risk == 0:
        meaning = f"No fight ended in {disaster}."
    elif verdict.risk == 1:
        meaning = f"Every fight ended in {disaster}."
    elif verdict.risk < 0.3:
        meaning = f"About 1 fight in {float(f'{1 / verdict.risk:.2g}'):,.0f} ends in {disaster}."
    else:
        meaning = f"{percent(verdict.risk)} of fights end in {disaster}."
    if verdict.could_be:
        meaning += f" Within sampling error it could be {' or '.join(verdict.could_be)}."
    return meaning


def _print_chances(console: Console, result: Result, setup: Setup) -> None:
    rows = []
    for team in sorted(setup.teams, key=lambda team: team.name != result.verdict.team):
        figures = result.teams[team.name]
        rows.append((team.name, "wins", percent(figures.win_rate), span(figures.win_rate_ci)))
        if team.has_pcs or team.name == result.verdict.team:
            rows.append(("", "is wiped out", percent(figures.wipe_rate), span(figures.wipe_rate_ci)))
            rows.append(("", "has anyone go down", percent(figures.down_rate), span(figures.down_rate_ci)))
            rows.append(("", "has anyone die", percent(figures.death_rate), span(figures.death_rate_ci)))
            if figures.flee_rate:
                rows.append(("", "has anyone flee or yield", percent(figures.flee_rate), span(figures.flee_rate_ci)))
    if result.draws:
        rows.append(("nobody", "wins", percent(result.draws / result.fights), span(result.draw_rate_ci)))
    print_table(console, ("", "", "chance", "95% interval"), rows, "llrl")


def _print_frequencies(console: Console, result: Result) -> None:
    tables = (
        ("Special move", "times a fight", result.special_moves),
        ("Phase", "times a fight", result.phases),
        ("Turns lost to", "turns a fight", result.turns_lost),
        ("Intrusion", "times a fight", result.intrusions),
    )
    for heading, unit, frequencies in tables:
        if frequencies:
            console.print()
            rows = [(each.name, each.who or "", f"{each.per_fight:.2f}", percent(each.rate)) for each in frequencies]
            print_table(console, (heading, "", unit, "in fights"), rows, "llrr")


def _print_combatants(console: Console, result: Result) -> None:
    everyone = result.combatants
    columns: dict[str, Callable[[CombatantResult], str]] = {
        "damage dealt": lambda each: f"{each.damage_dealt:.1f}",
        "damage taken": lambda each: f"{each.damage_taken:.1f}",
        "goes down": lambda each: percent(each.down_rate),
        "dies": lambda each: percent(each.death_rate),
    }
    if any(each.flee_rate for each in everyone):
        columns["gives up"] = lambda each: percent(each.flee_rate)
    if any(each.arrival_rate < 1 for each in everyone):
        columns["comes"] = lambda each: percent(each.arrival_rate)
    rows = ((each.name, each.team, *(cell(each) for cell in columns.values())) for each in everyone)
    print_table(console, ("Per fight", "team", *columns), rows, "ll" + "r" * len(columns))


def _rounds(rounds: Rounds) -> str:
    if rounds.min == rounds.max or rounds.mean_ci is None:
        return f"always {rounds.min}"
    return (
        f"usually {rounds.median}; 9 fights in 10 last {rounds.p5} to {rounds.p95}, the longest {rounds.max} "
        f"(mean {rounds.mean:.2f} ± {rounds.mean_ci[1] - rounds.mean:.2f})"
    )


def _print_replays(console: Console, result: Result, store: str | None) -> None:
    summary = f"{counted(result.fights, 'fight')}{' (stopped early)' if result.interrupted else ''}, seed {result.seed}"
    if result.batch is None:
        console.print(f"\n{summary}", style="bold")
        return
    batch = short_id(UUID(result.batch))
    console.print(f"\n{summary}, stored as batch {batch}", style="bold")
    lines = [
        (
            f"{label:8} {outcome(each.winner, each.rounds)}",
            replay_command(short_id(UUID(each.id)), store) if each.id else replay_command(batch, store, each.fight),
        )
        for label, each in result.notable.items()
    ]
    lines.append((f"any      N from 0 to {result.fights - 1}", replay_command(batch, store, "N")))
    width = max(len(what) for what, _ in lines)
    for what, command in lines:
        # Never wrapped, so that a command can be copied whole.
        console.print(f"  {what:{width}}   {command}", soft_wrap=True)
