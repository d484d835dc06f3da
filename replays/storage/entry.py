"""A stored record in brief, for listing, deleting and pruning."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal
from uuid import UUID

import msgspec
from eventsourcing.persistence import StoredEvent

from affray.engine.base.errors import RecordError
from affray.engine.specs.values import Terse
from affray.replays.storage.mapper import BATCH_RECORDED, CLAIMED, DAY_RECORDED, ENCOUNTER_OPENED, fields_in, id_of

# Raise this when an entry changes, and every table of them is rebuilt.
SHAPE = 2


class Entry(Terse, frozen=True, kw_only=True):
    id: str
    kind: Literal["fight", "batch", "day", "claim", "unreadable"]
    stored: datetime | None = None
    last_stored: datetime | None = None  # when it last grew
    rules: int = 0  # their version
    size: int = 0  # in bytes
    scenario: str = ""
    seed: int = 0
    number: int = 0  # a fight's or a day's; for a batch, how many it played
    parent: str | None = None
    fights: tuple[str, ...] = ()  # those that a batch, a day or a claim holds
    found: dict[str, Any] = {}  # a batch's or a day's result, in brief
    problem: str = ""
    # Of a fight.
    is_member: bool = False  # it was stored only for a batch or a day
    finished: bool = False
    winner: str | None = None
    rounds: int = 0
    events: int = 0
    deaths: int = 0
    table_dice: bool = False

    @property
    def stored_at(self) -> str | None:
        return None if self.stored is None else self.stored.isoformat(timespec="seconds")


def entry_of(rows: Sequence[StoredEvent]) -> Entry:
    identity = id_of(rows).hex
    try:
        parts, topic = [fields_in(row) for row in rows], rows[0].topic
        first = parts[0]
        fields = {"id": identity, "last_stored": parts[-1].get("timestamp")}
        if topic == CLAIMED:
            return msgspec.convert(fields | {"kind": "claim", "fights": [UUID(first["fight"]).hex]}, Entry)
        recipe = first["recipe"]
        fields |= {
            "stored": first["timestamp"],
            "rules": recipe["versions"]["rules"],
            "size": sum(len(row.state) for row in rows),
            "scenario": recipe["scenario"]["name"],
            "seed": recipe["seed"],
            "parent": UUID(recipe["fork"]["parent"]).hex if recipe.get("fork") else None,
        }
        own = {ENCOUNTER_OPENED: _fight, BATCH_RECORDED: _batch, DAY_RECORDED: _day}[topic](first, parts[1:])
        return msgspec.convert(fields | own, Entry)
    except RecordError as error:
        return Entry(id=identity, kind="unreadable", problem=str(error))
    except (msgspec.MsgspecError, AttributeError, LookupError, TypeError, ValueError):
        return Entry(id=identity, kind="unreadable", problem="a stored record is damaged")


def _fight(opened: dict[str, Any], played: Sequence[dict[str, Any]]) -> dict[str, Any]:
    recipe = opened["recipe"]
    teams = [team["members"] for team in recipe["scenario"]["teams"]]
    mourned = {each["name"] for team in teams for each in team if each["kind"] == "pc"}
    facts = [fact for part in played for fact in part["facts"]]
    dead, rounds = set(), 0
    for fact in facts:
        if fact.get("track") == "dead" or fact.get("fate") == "killed":
            dead.add(fact["who"])
        elif dead and ("track" in fact or "phase" in fact):
            dead.discard(fact["who"])
        elif fact["type"] == "round_started":
            rounds = fact["round"]
    finished = bool(facts) and facts[-1]["type"] == "fight_ended"
    return {
        "kind": "fight",
        "number": opened["fight"],
        "is_member": opened.get("member", False),
        "finished": finished,
        "winner": facts[-1]["winner"] if finished else None,
        "rounds": rounds,
        "events": len(facts),
        "deaths": len(dead & (mourned or {each["name"] for each in teams[0]})),
        "table_dice": any(each.get("dice") for each in (recipe, *(recipe.get("fork") or {}).get("past", ()))),
    }


def _batch(recorded: dict[str, Any], _: object) -> dict[str, Any]:
    result = recorded["result"]
    team = result["verdict"]["team"]
    notable = {
        label: {"fight": int(each["fight"]), "id": each["id"] and UUID(each["id"]).hex}
        for label, each in recorded["notable"].items()
    }
    held = (*(UUID(each).hex for each in recorded["kept"]), *(each["id"] for each in notable.values() if each["id"]))
    found = {
        "verdict": str(result["verdict"]["name"]),
        "team": str(team),
        "win_rate": float(result["teams"][team]["win_rate"]),
    }
    return {
        "kind": "batch",
        "number": recorded["fights"],
        "fights": list(dict.fromkeys(held)),
        "found": found | {"notable": notable},
    }


def _day(recorded: dict[str, Any], _: object) -> dict[str, Any]:
    return {
        "kind": "day",
        "scenario": recorded["itinerary"]["name"],
        "number": recorded["number"],
        "parent": recorded["parent"] and UUID(recorded["parent"]).hex,
        "fights": [UUID(each).hex for each in recorded["fights"]],
        "found": {"ending": str(recorded["story"]["ending"])},
    }
