"""Which field of a stat block a line belongs to, when it has none of the usual labels."""

import re

from affray.scenarios.importers.text.block import Block
from affray.scenarios.importers.text.cursor import Cursor
from affray.scenarios.importers.text.fields import (
    clause_fields,
)
from affray.scenarios.importers.text.markup import BOLD, Line
from affray.scenarios.importers.text.outline import OPENERS, is_generic
from affray.scenarios.importers.wording.counts import count_of
from affray.scenarios.importers.wording.labels import FIGURES, FLAVOUR, column_of, pattern_of
from affray.scenarios.importers.wording.movement import rates_in
from affray.scenarios.importers.wording.numbers import normalized
from affray.scenarios.importers.wording.wounds import is_one_blows_wound

_LONGEST_CLAUSE = 200
_OF_COMBAT = re.compile(r"(?:special |combat )?(?:abilities|attacks?|actions|traits|powers|tactics|special):?")
_OWN_LABEL = re.compile(r"[^\W\d][^.:;]{0,40}: ?\S")
_OF_NOTES = re.compile(r"(?:tags?|source|page|type|size|aliases|id|image|layout|category|author|date|created) ?:")
_FIGURE_INSIDE = re.compile(rf"[:;,] (?:{pattern_of('health', 'armor', 'level')}|damage inflicted)\b|as level \d")


def read_subheading(cursor: Cursor, line: Line) -> None:
    words = normalized(line.text)
    if _OF_COMBAT.fullmatch(words):
        cursor.open = "combat"
        return
    if is_generic(words):
        return
    if not cursor.is_single and line.depth < BOLD and line.depth <= (cursor.block.depth or BOLD):
        cursor.begin(Block(0, order=line.order))
    cursor.note_title(line, 3)
    if cursor.open == "combat":
        cursor.block.put("combat", f"{line.text.rstrip(':')}:")
    else:
        cursor.open = "description"


def read_text(cursor: Cursor, index: int, text: str, *, is_wrapped: bool) -> None:
    line, block = cursor.lines[index], cursor.block
    written = normalized(text)
    goes_on = not (line.after_gap or line.is_item or _OWN_LABEL.match(text))
    is_labelled = bool(_OWN_LABEL.match(text)) and not is_wrapped
    is_alone = not is_wrapped and not (index + 1 < len(cursor.lines) and cursor.is_wrapped(index + 1))
    if line.is_short and is_alone and not is_generic(written) and not _OF_COMBAT.fullmatch(written):
        is_over_fields = index + 1 < len(cursor.lines) and not cursor.lines[index + 1].after_gap
        is_over_fields = is_over_fields and cursor.outline.label_at(index + 1) in OPENERS
        cursor.note_title(line, 2 + is_over_fields if line.after_gap else 1)

    has_value = block.name if cursor.open == "name" else block.parts.get(cursor.open)
    if cursor.open in (*FIGURES, "name", "movement") and not has_value and block.number:
        # The value stands under its label.
        if cursor.open not in FIGURES or re.match(r"\d|none", written) or is_one_blows_wound(text):
            block.put(cursor.open, text)
            cursor.open, cursor.title = "description", None
            return
        cursor.open = "description"
    if is_wrapped and (block.is_one_liner or cursor.open in FIGURES) and cursor.open != "description":
        _rejoin(cursor, index, text)
    elif is_wrapped and cursor.open not in (*FIGURES, "name"):
        block.put(cursor.open, text, _joint(cursor, index))
    elif cursor.open == "combat":
        block.put("combat", text)
        block.own_lines += [text] if line.is_item else []
    elif cursor.open == "modifications" and (line.is_item or re.search(r"level \d", written) or goes_on):
        is_whole = re.search(r"level \d{1,2}(?: due to [^;]{1,60})?$", cursor.lines[index - 1].text[-90:])
        block.put("modifications", text, " " if goes_on and not is_whole else "\n")
    elif cursor.open == "movement" and line.is_item and not is_labelled:
        block.put("movement", text)
    elif is_labelled and not _OF_NOTES.match(written):
        _read_own_label(cursor, line, text)
    elif _OF_COMBAT.fullmatch(written):
        cursor.open = "combat"
    elif line.is_item and block.number and cursor.open not in FLAVOUR and not is_labelled:
        block.put_all(clause_fields(text))
    elif cursor.open not in FLAVOUR or line.after_gap:
        cursor.open = "description"
        block.put("description", text, "\n" if line.after_gap else " ")


def _joint(cursor: Cursor, index: int) -> str:
    """A field loses the comma or semicolon at the end of its line, and needs it back to go on."""
    mark, parts = cursor.lines[index - 1].text[-1], cursor.block.parts.get(cursor.open) or [""]
    return f"{mark} " if mark in ",;" and not parts[-1].endswith(mark) else " "


def _rejoin(cursor: Cursor, index: int, text: str) -> None:
    """The last clause was cut by the end of the line: read it again, whole."""
    parts = cursor.block.parts.get(cursor.open) or ["", ""]
    if len(parts[-1]) > _LONGEST_CLAUSE:
        parts += [_joint(cursor, index), text]
        return
    cut = parts.pop()
    parts.pop()
    label = f"{cursor.open}: " if cursor.open in FIGURES else ""
    for key, value in clause_fields(f"{label}{cut}{_joint(cursor, index)}{text}"):
        cursor.block.put(key, value)
        cursor.open = key


def _read_own_label(cursor: Cursor, line: Line, text: str) -> None:
    """A label that stat blocks do not have: a special ability, or a one-liner that lacks its level."""
    name, _, rest = text.partition(":")
    if cursor.open in FLAVOUR and name.endswith(("(artifact)", "(cypher)")):
        return
    if column_of(name) == "count" and count_of(rest.strip()):
        cursor.block.count = count_of(rest.strip())
        return
    if normalized(name) == "difficulty" and "name" in cursor.block.parts and "level" not in cursor.block.parts:
        cursor.take(line, [("level", rest.strip())])
        return
    if column_of(name) == "speed" and rates_in(rest) and "movement" not in cursor.block.parts:
        cursor.take(line, [("movement", rest.strip())])
        return
    is_among_one_liners = not cursor.is_single and (cursor.block.is_one_liner or not cursor.block.number)
    if (
        (is_among_one_liners or line.after_gap)
        and not cursor.is_single
        and _FIGURE_INSIDE.search(normalized(f":{rest}"))
    ):
        cursor.begin(Block.at(line, name, is_one_liner=True))
        cursor.block.put_all(clause_fields(rest))
    elif cursor.block.is_one_liner and not line.is_item and cursor.open != "description" and not column_of(name):
        cursor.begin(Block.at(line, name, is_one_liner=True))
        cursor.block.put("clauses", rest)
    elif not cursor.block.is_filled and not _OF_COMBAT.fullmatch(normalized(name)):
        cursor.block.put("asides", text)
    else:
        cursor.block.put("combat", text)
        cursor.open = "description" if cursor.open in FLAVOUR else "combat"
