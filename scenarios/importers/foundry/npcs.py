"""An NPC or a companion from a Foundry VTT actor."""

import re
from collections.abc import Mapping

from affray.engine.base.errors import ScenarioError
from affray.scenarios.document.wound_words import points_of_wound
from affray.scenarios.importers.creatures import Box, read_creature
from affray.scenarios.importers.foundry.documents import Document
from affray.scenarios.importers.report import MemberDraft
from affray.scenarios.importers.text.stat_blocks import only_block
from affray.scenarios.importers.wording.wounds import Wound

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
_READ_AS_TEXT = "npcattack"


def read_npc(actor: Document, draft: MemberDraft, *, as_is: bool) -> None:
    # Migration leaves an old copy of the notes behind.
    notes = actor.text("notes") or actor.text("biography", "basic.biography")
    fields = fields_in(actor, [actor.text("description"), notes], draft)
    read_sheet(actor, fields, boxes_of(actor, _NEW_SHEETS[actor.kind]), draft, as_is=as_is)


def boxes_of(actor: Document, new_sheet: Mapping[str, int]) -> dict[str, Box]:
    wound = points_of_wound(actor.text(*_PATHS["damage"]))
    figures = {key: Wound(wound) if wound and key == "damage" else actor.number(*_PATHS[key]) for key in _PATHS}
    return {
        key: Box(value, value == new_sheet[key])
        for key, value in figures.items()
        if value is not None and (value or key != "health")
    }


def fields_in(actor: Document, texts: list[str], draft: MemberDraft) -> dict[str, str]:
    """The sheet's free texts, read as one stat block."""
    block = only_block("\n\n".join(map(_as_text, texts)), actor.name)
    draft.warnings += block.warnings
    return block.fields


def read_sheet(
    actor: Document, fields: Mapping[str, str], boxes: Mapping[str, Box], draft: MemberDraft, *, as_is: bool
) -> None:
    read_creature(fields, draft, boxes)
    for key in ("health", "damage"):
        if key not in boxes:
            draft.warn(f"its {key} field is empty, so {draft.member[key]} is used.")

    bonus = actor.number("settings.general.initiativeBonus", "settings.initiative.initiativeBonus")
    if bonus and "initiative" not in draft.member.get("levels", ()):
        draft.leave_out(f"an initiative bonus of {bonus}")
    for item in actor.items():
        if item.kind not in (*_OF_NO_BEARING, _READ_AS_TEXT):
            draft.leave_out(f"{item.name} ({item.kind})")
    left = actor.number("pools.health.value", "health.value")
    if as_is and left is not None and "health" in boxes and left < boxes["health"].value:
        if left <= 0:
            raise ScenarioError("it has no health left. Import it without --as-is to have it unhurt.")
        draft.member["current"] = {"health": left}


def _as_text(notes: str) -> str:
    """In HTML the end of a line is only a space."""
    return notes.replace("\n", " ") if re.search(r"</(?:p|div|li|td)>", notes) else notes
