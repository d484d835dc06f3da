"""What a store holds, filtered and newest first. These rows are those of `affray list --json`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from affray.engine.base.errors import AffrayError, suggest
from affray.engine.base.terms import RULES_VERSION
from affray.replays.storage.entry import Entry
from affray.replays.storage.store import Store
from affray.scenarios.document.nodes import folded

Row = dict[str, Any]

_DRAWN = ("draw", "nobody", "none")
_HEADINGS = {"batch": "batches", "day": "days", "fight": "fights"}
_BOUNDLESS = 1 << 62


@dataclass(frozen=True)
class Filters:
    scenario: str | None = None
    batch: str | None = None
    winner: str | None = None
    deaths: str | None = None
    rounds: str | None = None

    @property
    def are_of_fights(self) -> bool:
        return any(each is not None for each in (self.batch, self.winner, self.deaths, self.rounds))


def _span(flag: str, written: str | None) -> range:
    if written is None:
        return range(_BOUNDLESS)
    text = re.sub(r"^>=(.+)|(.+)\+$", r"\1\2..", re.sub("^<=", "..", written.replace(" ", "")))
    found = re.fullmatch(r"([0-9]{1,9})?(\.\.|(?<=[0-9])-(?=[0-9]))?([0-9]{1,9})?", text)
    if found and (found[1] or found[3]) and (found[2] or not found[3]):
        low = int(found[1] or 0)
        if span := range(low, 1 + (int(found[3] or _BOUNDLESS) if found[2] else low)):
            return span
    raise AffrayError(f"--{flag} takes a number or a range, such as 2, 2.., ..5 or 2..5; not {written!r}.")


def read_listing(store: Store, filters: Filters, limit: int | None) -> tuple[dict[str, list[Row]], list[str]]:
    """With warnings. One unreadable record does not hide the others."""
    deaths, rounds = _span("deaths", filters.deaths), _span("rounds", filters.rounds)
    everything = store.entries()[::-1]
    warnings = [f"{each.id[:10]} cannot be read: {each.problem}" for each in everything if each.kind == "unreadable"]
    chosen = [each for each in everything if (filters.scenario or "").casefold() in each.scenario.casefold()]
    if filters.are_of_fights:
        chosen = [each for each in chosen if each.kind == "fight" and each.deaths in deaths and each.rounds in rounds]
    if filters.batch is not None:
        key = store.find(filters.batch).hex
        holder = next((each for each in everything if each.id == key and each.kind in ("batch", "day")), None)
        if holder is None:
            raise AffrayError(f"{filters.batch} is not a batch or a day.")
        held = set(holder.fights)
        chosen = [each for each in chosen if each.id in held]
        if holder.kind == "batch" and len(held) < holder.number:
            warnings.append(f"That batch kept {len(held)} of its {holder.number:,} fights. `sim --keep all` keeps all.")
    if filters.winner is not None:
        chosen = _won_by(filters.winner, chosen, everything, warnings)

    roles: dict[str, list[str]] = {}
    for batch in (each for each in everything if each.kind == "batch"):
        for label, notable in batch.found["notable"].items():
            roles.setdefault(notable["id"], []).append(label)
    listing = {}
    for kind, heading in _HEADINGS.items():
        own = [each for each in chosen if each.kind == kind]
        listing[heading] = [_row(each, roles.get(each.id, ())) for each in own[:limit]]
        if limit is not None and len(own) > limit:
            warnings.append(f"These are the newest {limit} of {len(own):,} {heading}; --all shows the rest.")
    return listing, warnings


def _won_by(team: str, chosen: Sequence[Entry], everything: Sequence[Entry], warnings: list[str]) -> list[Entry]:
    winners = {folded(each.winner): each.winner for each in everything if each.winner}
    if folded(team) in _DRAWN and folded(team) not in winners:
        return [each for each in chosen if each.finished and each.winner is None]
    if folded(team) not in winners:
        warnings.append(f"No stored fight was won by {team!r}. {suggest(team, [*winners.values(), 'draw'])}")
    return [each for each in chosen if each.winner and folded(each.winner) == folded(team)]


def _row(entry: Entry, roles: Sequence[str]) -> Row:
    row: Row = {
        "id": entry.id,
        "stored": entry.stored_at,
        "scenario": entry.scenario,
        "seed": entry.seed,
        "parent": entry.parent,
        "rules_version": entry.rules,
        "other_rules": entry.rules != RULES_VERSION,
    }
    if entry.kind == "batch":
        return {**row, "fights": entry.number, "kept": len(entry.fights), **entry.found}
    if entry.kind == "day":
        return {**row, "day": entry.number, **entry.found, "fights": list(entry.fights)}
    own = {key: getattr(entry, key) for key in ("finished", "winner", "rounds", "events", "deaths", "table_dice")}
    return {**row, "fight": entry.number, **own, "notable": list(dict.fromkeys(roles))}
