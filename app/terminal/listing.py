"""What a store holds, newest first."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from affray.engine.errors import RecordError
from affray.lab.days.story import story_of
from affray.replays.day import Day
from affray.replays.encounter import Encounter
from affray.replays.recipe import short_id
from affray.replays.store import Record, Store
from affray.terminal.console import open_console, outcome, print_table
from affray.terminal.days import ending_of
from affray.terminal.results import percent

Row = dict[str, Any]


def read_listing(store: Store, limit: int | None) -> tuple[dict[str, list[Row]], list[str]]:
    """The rows of `list --json`, and warnings. One unreadable record does not hide the others."""
    listing: dict[str, list[Row]] = {}
    warnings = []
    for heading, ids in (("batches", store.batch_ids()), ("days", store.day_ids()), ("fights", store.fight_ids())):
        rows = listing[heading] = []
        for each in ids[::-1][:limit]:
            try:
                rows.append(_row(store.get(each)))
            except RecordError as error:
                warnings.append(f"{short_id(each)} cannot be read: {error}")
        if limit is not None and len(ids) > limit:
            warnings.append(f"These are the newest {limit} of {len(ids):,} {heading}; --all shows the rest.")
    return listing, warnings


def _row(record: Record) -> Row:
    row = {
        "id": record.id.hex,
        "stored": record.created_on.isoformat(timespec="seconds"),
        "scenario": record.recipe.scenario.name,
        "seed": record.recipe.seed,
    }
    if isinstance(record, Encounter):
        played = {"winner": record.winner, "rounds": record.rounds, "events": len(record.events)}
        return {**row, "fight": record.fight, "finished": record.is_over, **played}
    if isinstance(record, Day):
        played = {"day": record.number, "ending": ending_of(story_of(record))}
        return {**row, "scenario": record.itinerary.name, **played, "fights": [each.hex for each in record.fights]}
    try:
        verdict = record.result["verdict"]
        found = {"verdict": str(verdict["name"]), "team": str(verdict["team"])}
        win_rate = float(record.result["teams"][verdict["team"]]["win_rate"])
    except (KeyError, TypeError, ValueError):
        raise RecordError("its result is damaged") from None
    notable = {label: {"fight": each.fight, "id": each.id and each.id.hex} for label, each in record.notable.items()}
    return {**row, "fights": record.fights, **found, "win_rate": win_rate, "notable": notable}


def print_listing(listing: dict[str, list[Row]], store: Store) -> None:
    console = open_console()
    batches, fights = listing["batches"], listing["fights"]
    if not batches and not fights:
        console.print(f"Nothing is stored in {store.path}.", soft_wrap=True)
    if batches:
        console.print("Batches", style="bold")
        rows = [
            (*_lead(row), f"{row['fights']:,}", f"{row['verdict']}: {row['team']} wins {percent(row['win_rate'])}")
            for row in batches
        ]
        print_table(console, ("id", "stored", "scenario", "seed", "fights", "verdict"), rows, "lllrrl")
    if listing["days"]:
        console.print("\nDays" if batches else "Days", style="bold")
        rows = [(*_lead(row), str(row["day"]), row["ending"]) for row in listing["days"]]
        print_table(console, ("id", "stored", "name", "seed", "day", "the party"), rows, "lllrrl")
    if fights:
        console.print("\nFights" if batches or listing["days"] else "Fights", style="bold")
        rows = [(*_lead(row), str(row["fight"]), _ending(row, batches)) for row in fights]
        print_table(console, ("id", "stored", "scenario", "seed", "fight", "outcome"), rows, "lllrrl")


def _lead(row: Row) -> Sequence[str]:
    stored = datetime.fromisoformat(row["stored"]).astimezone()
    return short_id(UUID(row["id"])), f"{stored:%Y-%m-%d %H:%M}", row["scenario"], str(row["seed"])


def _ending(row: Row, batches: Sequence[Row]) -> str:
    ending = outcome(row["winner"], row["rounds"]) if row["finished"] else f"paused in round {row['rounds']}"
    labels = [label for batch in batches for label, each in batch["notable"].items() if each["id"] == row["id"]]
    return f"{ending} ({', '.join(dict.fromkeys(labels))})" if labels else ending
