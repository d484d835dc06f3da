"""What a store holds, on the terminal."""

from collections.abc import Callable, Sequence
from datetime import datetime

from affray.digests.days import ENDING_WORDS
from affray.engine.base.text import made_plain
from affray.lab.records.listing import Row
from affray.lab.records.pruning import Pruned
from affray.terminal.console import open_console, print_table
from affray.words import counted, outcome, percent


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
    remarks += [f"other rules: version {row['rules_version']}"] if row["other_rules"] else []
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
    return row["id"][:10], _local_time(row["stored"]), row["scenario"], str(row["seed"])


def _local_time(stamp: str | None) -> str:
    return f"{datetime.fromisoformat(stamp).astimezone():%Y-%m-%d %H:%M}" if stamp else ""


def print_pruned(found: Pruned, most: int) -> None:
    console = open_console()
    if not found.records:
        console.print("There is nothing to prune.")
        return
    kinds = ((found.batches, "batch", "batches"), (found.days, "day", "days"), (found.fights, "fight", "fights"))
    what = ", ".join(counted(*each) for each in kinds if each[0])
    console.print(f"{'This would delete' if found.dry_run else 'Deleted'} {what} ({found.bytes / 1000:,.0f} kB).")
    rows = [(each.id[:10], _local_time(each.stored), each.kind, each.scenario) for each in found.records[:most]]
    print_table(console, ("id", "stored", "kind", "scenario"), rows, "llll")
    if len(found.records) > most:
        console.print(f"There are {len(found.records) - most:,} more; --json lists them.")
