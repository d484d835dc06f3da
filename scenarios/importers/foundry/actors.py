"""Foundry VTT actors of the Cypher System, from version 9 on."""

import re
from collections.abc import Sequence
from typing import Any

from affray.engine.base.errors import ScenarioError
from affray.scenarios.importers.creatures import Box, read_creature
from affray.scenarios.importers.foundry.documents import Document
from affray.scenarios.importers.foundry.pcs import read_pc
from affray.scenarios.importers.report import MemberDraft, Report, quoted
from affray.scenarios.importers.text.stat_blocks import only_block

_PATHS = {
    "level": ("basic.level", "level"),
    "health": ("pools.health.max", "health.max", "pools.health.value", "health.value"),
    "damage": ("combat.damage", "damage"),
    "armor": ("combat.armor", "armor"),
}
_NEW_SHEETS = {
    "npc": {"level": 1, "health": 3, "damage": 1, "armor": 0},
    "companion": {"level": 3, "health": 8, "damage": 3, "armor": 0},
}
_OF_NO_BEARING = ("equipment", "ammo", "material", "oddity")


def is_foundry(data: object) -> bool:
    return isinstance(data, dict) and (Document(data).system is not None or "$$deleted" in data)


def read_actors(entries: Sequence[tuple[str, Any]], report: Report) -> None:
    """Each entry comes with its place."""
    for where, data in _surviving(entries):
        if not isinstance(data, dict):
            report.skip(where, "", "this is not an actor.")
            continue
        actor = Document(data)
        with report.drafting(where, actor.name) as draft:
            if actor.kind == "pc":
                read_pc(actor, draft, as_is=report.as_is)
            elif actor.kind in _NEW_SHEETS:
                _read_npc(actor, draft, as_is=report.as_is)
            else:
                raise ScenarioError(f"its type is {quoted(actor.kind)}. Only PCs, NPCs and companions can fight.")
            for effect in actor.listed("effects"):
                if effect.data.get("changes") and not effect.data.get("disabled"):
                    draft.leave_out(f"the active effect {effect.name}")


def _surviving(entries: Sequence[tuple[str, Any]]) -> list[tuple[str, Any]]:
    """A pack is a log: a later line replaces or deletes an earlier one with its id."""
    latest: dict[object, tuple[str, Any]] = {}
    for position, (where, data) in enumerate(entries):
        keys = data if isinstance(data, dict) else {}
        identity = keys["_id"] if keys.get("_id") and isinstance(keys["_id"], str) else position
        if keys.get("$$deleted"):
            latest.pop(identity, None)
        elif "$$indexcreated" not in keys and keys.get("name") != "#[CF_tempEntity]":  # a module's stand-in for folders
            latest[identity] = (where, data)
    return list(latest.values())


def _read_npc(actor: Document, draft: MemberDraft, *, as_is: bool) -> None:
    boxes = {}
    for key, paths in _PATHS.items():
        value = actor.number(*paths)
        if value is not None and (value or key != "health"):
            boxes[key] = Box(value, value == _NEW_SHEETS[actor.kind][key])
    # Migration leaves an old copy of the notes behind.
    notes = actor.text("notes") or actor.text("biography", "basic.biography")
    block = only_block("\n\n".join(_as_text(each) for each in (actor.text("description"), notes)), actor.name)
    draft.warnings += block.warnings
    read_creature(block.fields, draft, boxes)
    for key in ("health", "damage"):
        if key not in boxes:
            draft.warn(f"its {key} field is empty, so {draft.member[key]} is used.")

    bonus = actor.number("settings.general.initiativeBonus", "settings.initiative.initiativeBonus")
    if bonus and "initiative" not in draft.member.get("levels", ()):
        draft.leave_out(f"an initiative bonus of {bonus}")
    for item in actor.items():
        if item.kind not in _OF_NO_BEARING:
            draft.leave_out(f"{item.name} ({item.kind})")
    left = actor.number("pools.health.value", "health.value")
    if as_is and left is not None and "health" in boxes and left < boxes["health"].value:
        if left <= 0:
            raise ScenarioError("it has no health left. Import it without --as-is to have it unhurt.")
        draft.member["current"] = {"health": left}


def _as_text(notes: str) -> str:
    """In HTML the end of a line is only a space."""
    return notes.replace("\n", " ") if re.search(r"</(?:p|div|li|td)>", notes) else notes
