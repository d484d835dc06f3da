"""The table that `affray odds` prints."""

from collections.abc import Sequence

from affray.digests.cast import cast_lines
from affray.engine.specs.setup import Setup
from affray.lab.batch.cast import cast_of
from affray.lab.odds.rolls import Line, Odds
from affray.narration.events import reasons
from affray.terminal.console import open_console, print_table


def print_odds(tables: Sequence[Odds], setup: Setup) -> None:
    console = open_console()
    # A task has no foe.
    is_a_task = all(each.kind == "task" for each in tables)
    teams = {team.name for team in setup.teams if team.has_pcs or not is_a_task}
    console.print(*cast_lines(tuple(each for each in cast_of(setup) if each.team in teams)), "", sep="\n")
    for number, odds in enumerate(tables):
        console.print(("\n" if number else "") + odds.roll, style="bold")
        bids = odds.rules == "streamlined"
        why = [] if odds.level is None else [f"level {odds.level}"]
        why += reasons(((each.name, each.ease) for each in odds.modifiers), added=bids)
        if why or odds.note:
            console.print(f"  {'; '.join(why)}{f' ({odds.note})' if odds.note else ''}")
        columns = {
            "bid" if bids else "Effort": [_effort(line, odds.kind) for line in odds.lines],
            f"{odds.stat.title()} cost": [
                f"{line.cost}{'' if line.affordable else ' (too much)'}" for line in odds.lines
            ],
            "needs": [_need(line.need) for line in odds.lines],
            "chance": [f"{100 * line.chance:.4g}%" for line in odds.lines],
        }
        if odds.kind != "task":
            heading = "mean damage dealt" if odds.kind == "attack" else "mean damage taken"
            columns[heading] = [f"{line.expected_damage:.2f}" for line in odds.lines]
        print_table(console, list(columns), zip(*columns.values(), strict=True), "l" + "r" * (len(columns) - 1))


def _effort(line: Line, kind: str) -> str:
    if kind != "attack":
        return str(line.effort or "none")
    shares = ((line.effort, "to hit"), (line.damage_effort, "on damage"))
    return ", ".join(f"{levels} {purpose}" for levels, purpose in shares if levels) or "none"


def _need(need: int | None) -> str:
    return "-" if need is None else "no roll" if need == 0 else "impossible" if need > 20 else f"{need}+"
