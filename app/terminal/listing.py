"""What a store holds, on the terminal."""

from collections.abc import Callable, Sequence
from datetime import datetime

from affray.engine.text import made_plain
from affray.lab.listing import Row
from affray.terminal.console import open_console, outcome, percent, print_table
from affray.terminal.days import ENDING_WORDS


def _batch(row: Row) -> Sequence[str]:
    verdict = f"{row['verdict']}: {row['team']} wins {percent(row['win_rate'])}"
    return f"{row['fights']:,}", _remarked(verdict, row, ["all kept"] * (row["kept"] == row["fights"]))


def _day(row: Row) -> Sequence[str]:
    return str(row["day"]), _remarked(ENDING_WORDS.get(row["ending"]) or row["ending"], row, [])


def _fight(row: Row) -> Sequence[str]:
    ending = outcome(row["winner"], row["rounds"]) if row["finished"] else f"paused in round {row['rounds']}"
    return (
        str(row["fight"]),
        str(row["deaths"]),
        _remarked(ending, row, row["notable"] + ["table dice"] * row["table_dice"]),
    )


def _remarked(text: str, row: Row, remarks: Sequence[str]) -> str:
    remarks = [*remarks, *([f"fork of {row['parent'][:10]}"] if row["parent"] else [])]
    return f"{text} ({', '.join(remarks)})" if remarks else text


_TABLES: dict[str, tuple[tuple[str, ...], Callable[[Row], Sequence[str]]]] = {
    "batches": (("fights", "verdict"), _batch),
    "days": (("day", "the party"), _day),
    "fights": (("fight", "deaths", "outcome"), _fight),
}


def print_listing(listing: dict[str, list[Row]], when_empty: str) -> None:
    console = open_console()
    filled = [heading for heading in _TABLES if listing[heading]]
    if not filled:
        console.print(made_plain(when_empty), soft_wrap=True)
    for heading in filled:
        columns, cells = _TABLES[heading]
        console.print(("" if heading == filled[0] else "\n") + heading.title(), style="bold")
        rows = [(*_lead(row), *cells(row)) for row in listing[heading]]
        print_table(console, ("id", "stored", "scenario", "seed", *columns), rows, "lll" + "r" * len(columns) + "l")


def _lead(row: Row) -> Sequence[str]:
    stored = f"{datetime.fromisoformat(row['stored']).astimezone():%Y-%m-%d %H:%M}" if row["stored"] else ""
    return row["id"][:10], stored, row["scenario"], str(row["seed"])
