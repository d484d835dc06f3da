"""An NPC from the fields of a stat block, wherever they came from."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from affray.engine.base.errors import ScenarioError
from affray.engine.base.terms import WORN_ARMOR
from affray.scenarios.importers.damage_field import note_more, read_damage
from affray.scenarios.importers.published import published_as
from affray.scenarios.importers.report import MemberDraft, quoted
from affray.scenarios.importers.wording.combat import note_rules_in, read_combat, sentences_in
from affray.scenarios.importers.wording.labels import FIGURES
from affray.scenarios.importers.wording.modifications import read_modifications
from affray.scenarios.importers.wording.movement import read_movement
from affray.scenarios.importers.wording.numbers import is_blank, leading_number, normalized
from affray.scenarios.importers.wording.phrases import is_weapon
from affray.scenarios.importers.wording.wounds import with_wounds_as_words


@dataclass(frozen=True)
class Box:
    """A figure in a field of its own, beside the text."""

    value: int
    is_untouched: bool  # it is still what a new sheet has


def read_creature(fields: Mapping[str, str], draft: MemberDraft, boxes: Mapping[str, Box] | None = None) -> None:
    """Beside the labels of a stat block, `fields` may have the `weapon` and the band of `range` of its usual attack."""
    boxes = boxes or {}
    member = draft.member
    member |= dict.fromkeys(FIGURES)  # they stand first
    usual: dict[str, Any] = {}
    written = _written_figures(fields, boxes, usual, draft)
    usual |= {key: fields[label] for key, label in (("name", "weapon"), ("range", "range")) if fields.get(label)}
    stated = written | _settled(written, boxes, MemberDraft())
    if "level" not in stated:
        raise ScenarioError("it has no level. Give it one, such as 'Level: 3'.")
    level = stated["level"]
    if published := published_as(fields, stated, usual, draft):
        defaults = published.figures
        damage = stated.get("damage", defaults["damage"])
        own = MemberDraft({"name": member["name"]}, draft.warnings, draft.unmodelled)
        _read_moves(published.additions, {"damage": damage}, damage, own)
        published.write(own.member, damage, draft)
    else:
        defaults = {"health": max(1, 3 * level), "damage": level, "armor": 0}
        if "damage" in boxes and not boxes["damage"].is_untouched:
            usual["damage"] = stated["damage"]
        if (said := _read_moves(fields, usual, stated.get("damage", level), draft)) is not None:
            written.setdefault("damage", said)
    member |= defaults | written | _settled(written, boxes, draft)
    member |= with_wounds_as_words(member)
    draft.is_of_2026 = any("timing" in each for key in ("attacks", "abilities") for each in member.get(key, ()))


def _written_figures(
    fields: Mapping[str, str], boxes: Mapping[str, Box], usual: dict[str, Any], draft: MemberDraft
) -> dict[str, int]:
    written = {}
    for key in FIGURES:
        try:
            if not is_blank(fields.get(key, "")) and (value := _figure(key, fields[key], usual, draft)) is not None:
                written[key] = value
        except ScenarioError:
            if key not in boxes:
                raise
            draft.leave_out(f"{key}: {fields[key]}")
    return written


def _read_moves(fields: Mapping[str, str], usual: dict[str, Any], damage: int, draft: MemberDraft) -> int | None:
    """All but its figures. Gives its damage, if the text says what that is."""
    read_modifications(fields.get("modifications", ""), draft)
    read_movement(fields.get("movement", ""), draft)
    said = read_combat(fields.get("combat", ""), fields.get("clauses", ""), usual, damage, draft)
    for aside in fields.get("asides", "").split("\n"):
        for sentence in sentences_in(aside):
            draft.leave_out(sentence)
    note_rules_in(fields.get("description", ""), draft)
    return said


def _settled(written: Mapping[str, int], boxes: Mapping[str, Box], draft: MemberDraft) -> dict[str, int]:
    """A field stands against the text, unless nobody has filled it in."""
    figures = {}
    for key, box in boxes.items():
        if written.get(key, box.value) == box.value:
            figures[key] = written.get(key, box.value)  # the text may call it a wound
        elif box.is_untouched:
            draft.warn(f"{key} is still the default {box.value} in its field, so the text's {written[key]} is used.")
        else:
            figures[key] = box.value
            draft.warn(f"{key} is {box.value} in its field and {written[key]} in its text. The field's is used.")
    is_unfilled = all(key in boxes and boxes[key].is_untouched and key not in written for key in ("health", "damage"))
    if is_unfilled and "level" in boxes and written.get("level", boxes["level"].value) > boxes["health"].value / 3 + 1:
        health, damage = figures.pop("health"), figures.pop("damage")
        draft.warn(f"health and damage are still the defaults, {health} and {damage}, so they follow from its level.")
    return figures


def _figure(key: str, text: str, usual: dict[str, Any], draft: MemberDraft) -> int | None:
    written = normalized(text).rstrip(".,;")
    if key == "level":
        return _level(text, draft)
    if key != "health" and re.fullmatch(r"(?:none|no|nil)(?: armor| damage)?", written):
        written = "0"
    if key == "armor" and written.removesuffix(" armor") in WORN_ARMOR:
        return WORN_ARMOR[written.removesuffix(" armor")]
    if key == "damage":
        return read_damage(written, text, usual, draft)
    value, rest = leading_number(written, key)
    if key == "health" and (full := re.fullmatch(r"/ ?(\d{1,6})", rest)) and int(full[1]) >= value:
        draft.warn(f"health {quoted(text)} is read as {full[1]} when unhurt.")
        return int(full[1])
    rest = re.sub(r"^(?:points?|pts|hp|health|armor)\b ?", "", rest)
    if rest and not (rest[0] + rest[-1] == "()" and is_weapon(rest[1:-1])):
        note_more(key, text, value, draft)
    return value


def _level(text: str, draft: MemberDraft) -> int:
    level, rest = leading_number(re.sub(r"^(?:level|lvl?\.?|l(?=\d)) ?", "", normalized(text)), "the level")
    rest = re.sub(r" ?\([^()]*\b(?:pp?|pg|page)\b\.? ?\d[^()]*\)$", "", rest)  # where it is in a book
    target = re.fullmatch(r"[(\[/] ?(?:(?:tn|target number|target):? ?)?(\d{1,3}) ?[)\]]?", rest)
    if rest and not target:
        raise ScenarioError(f"the level must be one whole number, not {quoted(text)}.")
    if target and int(target[1]) != 3 * level:
        draft.warn(f"level {level} has the target number {3 * level}, not {target[1]}. The level is used.")
    return level
