"""The table that `affray odds` prints."""

from collections.abc import Sequence

from rich.console import Console

from affray.digests.cast import cast_lines
from affray.engine.base.terms import SEVERITIES
from affray.engine.model.skills import BLOCK, DODGE
from affray.engine.specs.setup import Setup
from affray.lab.batch.cast import cast_of
from affray.lab.odds.rolls import Line, Odds
from affray.narration.scene import reasons
from affray.terminal.console import open_console, print_table


def print_odds(tables: Sequence[Odds], setup: Setup) -> None:
    console = open_console()
    # A task has no foe.
    is_a_task = all(each.kind == "task" for each in tables)
    teams = {team.name for team in setup.teams if team.has_pcs or not is_a_task}
    console.print(*cast_lines(tuple(each for each in cast_of(setup) if each.team in teams)), "", sep="\n")
    for number, odds in enumerate(tables):
        console.print(("\n" if number else "") + odds.roll, style="bold")
        if odds.or_block:
            _print_both_ways(console, odds, odds.or_block)
        else:
            _print_one_roll(console, odds)


def _print_one_roll(console: Console, odds: Odds) -> None:
    if why := _why(odds):
        console.print(f"  {why}")
    columns = {
        "bid" if odds.rules == "streamlined" else "Effort": [_effort(line, odds.kind) for line in odds.lines],
        f"{odds.stat.title()} cost": [_cost(line, "") for line in odds.lines],
        **_chances(odds.lines),
    }
    if odds.kind != "task":
        heading = "mean damage dealt" if odds.kind == "attack" else "mean damage taken"
        columns[heading] = [f"{line.expected_damage:.2f}" for line in odds.lines]
    _print_columns(console, columns, "l")


def _print_both_ways(console: Console, dodge: Odds, block: Odds) -> None:
    """At each level of Effort, the block is right under the dodge."""
    console.print(f"  {DODGE}: {_why(dodge)}\n  {BLOCK}: {_why(block)}")
    rows = [(way, odds, line) for way, odds in ((DODGE, dodge), (BLOCK, block)) for line in odds.lines]
    rows.sort(key=lambda row: row[2].effort)
    columns = {
        "Effort": [_effort(line, odds.kind) for _, odds, line in rows],
        "": [way for way, _, _ in rows],
        "cost": [_cost(line, f" {odds.stat.title()}" if line.cost else "") for _, odds, line in rows],
        **_chances([line for _, _, line in rows]),
    }
    _print_columns(console, columns, "ll")


def _print_columns(console: Console, columns: dict[str, list[str]], labels: str) -> None:
    print_table(console, list(columns), zip(*columns.values(), strict=True), labels.ljust(len(columns), "r"))


def _why(odds: Odds) -> str:
    why = [] if odds.level is None else [f"level {odds.level}"]
    why += reasons(((each.name, each.ease) for each in odds.modifiers), added=odds.rules == "streamlined")
    return f"{'; '.join(why)}{f' ({odds.note})' if odds.note else ''}"


def _chances(lines: Sequence[Line]) -> dict[str, list[str]]:
    columns = {"needs": [_need(line.need) for line in lines], "chance": [_share(line.chance) for line in lines]}
    wounds = [line.wounds for line in lines if line.wounds]
    if any(each["none"] < 1 for each in wounds):
        for severity in SEVERITIES:
            columns[severity.replace("none", "no wound")] = [_share(each[severity]) for each in wounds]
    return columns


def _share(chance: float) -> str:
    return f"{100 * chance:.4g}%"


def _cost(line: Line, pool: str) -> str:
    return f"{line.cost}{pool}{'' if line.affordable else ' (too much)'}"


def _effort(line: Line, kind: str) -> str:
    if kind != "attack":
        return str(line.effort or "none")
    shares = ((line.effort, "to hit"), (line.damage_effort, "on damage"))
    return ", ".join(f"{levels} {purpose}" for levels, purpose in shares if levels) or "none"


def _need(need: int | None) -> str:
    return "-" if need is None else "no roll" if need == 0 else "impossible" if need > 20 else f"{need}+"
