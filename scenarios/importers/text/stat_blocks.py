"""Stat blocks as typed or pasted, with the front matter and tables of the notes that hold them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from affray.engine.base.errors import ScenarioError
from affray.scenarios.document.nodes import Items, Table, folded
from affray.scenarios.document.parsing import parse
from affray.scenarios.importers.creatures import read_creature
from affray.scenarios.importers.member_lists import text_of
from affray.scenarios.importers.report import MOST_ENTRIES, Report, quoted, require_few
from affray.scenarios.importers.tables import Row, is_header, read_table
from affray.scenarios.importers.text.blocks import Block, blocks_in
from affray.scenarios.importers.text.markup import Line, plain_lines
from affray.scenarios.importers.wording.combat import speaks_of_the_game
from affray.scenarios.importers.wording.labels import FIGURES, column_of, label_of
from affray.scenarios.importers.wording.numbers import normalized

_MOST_CHARACTERS = 5_000_000
_MOST_LINES = 100_000
_COUNT_FIRST = re.compile(r"(?P<count>[1-9][0-9]{0,2}) ?[x\u00d7]? (?P<name>[^\W\d].*)")
_COUNT_LAST = re.compile(r"(?P<name>.*[^ ]) \(?[x\u00d7] ?(?P<count>[1-9][0-9]{0,2})\)?")
_OUR_LABEL = re.compile(rf"^(?:{'|'.join(FIGURES)}|movement): |\.\.\.$")
_FRONT_MATTER = re.compile(r"---[ \t]{0,20}\n(.{0,20000}?)\n(?:---|\.\.\.)[ \t]{0,20}(?:\n|$)", re.DOTALL)


def read_stat_blocks(text: str, report: Report) -> None:
    _require_short(text, report.name)
    front, body_at = _front_matter(text)
    lines = list(plain_lines(text[body_at:], 1 + text.count("\n", 0, body_at)))
    lines, tables = _without_tables(lines, report.name)
    blocks = _with_front_matter(blocks_in(lines), front, lines)
    require_few(len(blocks), MOST_ENTRIES, "stat blocks", report.name)
    pieces: dict[tuple[int, int], Block | list[Row]] = {(each.number, n): each for n, each in enumerate(blocks)}
    pieces |= {(number, -1): rows for number, rows in tables.items()}
    for _, piece in sorted(pieces.items(), key=lambda item: item[0]):
        if isinstance(piece, list):
            read_table(piece, report)
            continue
        name, count = _counted(piece.name)
        with report.drafting(f"{report.name}:{piece.number}", name) as draft:
            if count is not None:
                draft.member["count"] = count
                draft.warn(f"{quoted(piece.name)} is read as {count} of them.")
            elif re.search(r"\(\d{1,3}\)$", name):
                draft.warn("the number in its name is not taken for a count. Write that as 'x4'.")
            draft.warnings += piece.warnings
            read_creature(piece.fields, draft)
            draft.strays = _strays(draft.unmodelled, piece)
            if not piece.is_one_liner and piece.parts.keys() <= {"name", "level", "description"}:
                draft.warn("only its level was found, and its other figures follow from that.")


def _strays(passages: Sequence[str], block: Block) -> frozenset[str]:
    """Those that may be no part of the creature: a block runs on until the next, through whatever lies between."""
    own = normalized("\n".join(block.own_lines))
    doubtful = (each for each in passages if not speaks_of_the_game(each))
    return frozenset(each for each in doubtful if normalized(_OUR_LABEL.sub("", each)) not in own)


def _counted(name: str) -> tuple[str, int | None]:
    found = _COUNT_FIRST.fullmatch(name[:300]) or _COUNT_LAST.fullmatch(name[:300])
    return (found["name"], int(found["count"])) if found else (name, None)


def only_block(text: str, name: str) -> Block:
    """The fields of a text that is about one creature, such as an actor's notes."""
    _require_short(text, None)
    lines, tables = _without_tables(list(plain_lines(text)), "")
    block = blocks_in(lines, Block(1, name))[0]
    for rows in tables.values():
        for row in rows[1:]:
            block.put("combat", ", ".join(row.cells))
    return block


def _require_short(text: str, where: str | None) -> None:
    require_few(len(text), _MOST_CHARACTERS, "characters of text", where)
    require_few(text.count("\n") + text.count("<"), _MOST_LINES, "lines and tags", where)


def _front_matter(text: str) -> tuple[Block | None, int]:
    """What a note's YAML front matter says of a creature, and where the note's body begins."""
    found = _FRONT_MATTER.match(text, len(text) - len(text.lstrip()))
    try:
        root = parse(found[1], "") if found else None
    except ScenarioError:
        return None, 0
    # One-liners between two rules are YAML too.
    if not found or not isinstance(root, Table) or re.search(r": level \d", found[1].split("\n")[0], re.IGNORECASE):
        return None, 0
    front = Block(1)
    for key, value in root.entries:
        if folded(key.text) in ("title", "aliases") and not front.name:
            front.name = text_of(value.items[0] if isinstance(value, Items) and value.items else value)
        elif folded(key.text) == "tags":
            for label, figure in re.findall(r"(?i)\b(level|health|damage|armou?r)[/-](\d{1,6})\b", text_of(value)):
                front.put(label_of(label) or "trivia", figure)
        elif column := column_of(key.text):
            front.put(label_of(key.text) or ("trivia" if column in ("name", "count") else "combat"), text_of(value))
    return front, found.end()


def _with_front_matter(blocks: list[Block], front: Block | None, lines: Sequence[Line]) -> list[Block]:
    if front is None:
        return blocks
    level = front.fields.get("level")
    if not blocks:
        front.name = front.name or next((line.text for line in lines if line.depth), "")
        front.put("description", "\n".join(line.text for line in lines))
        return [front] if front.parts.keys() & FIGURES else []
    first = blocks[0]
    is_renamed = first.name and front.name and folded(first.name) != folded(front.name)
    if is_renamed and "level" in first.parts and (len(blocks) > 1 or not level):
        return [front, *blocks] if level else blocks
    first.name = first.name or front.name
    for label, value in front.fields.items():
        if label in FIGURES or not first.parts.get(label):
            first.put(label, value)
    return [first, *blocks[1:]]


def _without_tables(lines: Sequence[Line], name: str) -> tuple[list[Line], dict[int, list[Row]]]:
    """A table with a creature to a row is set apart. Any other becomes labelled lines."""
    kept: list[Line] = []
    tables: dict[int, list[Row]] = {}
    for group in _runs(lines):
        if not group[0].text.startswith("|"):
            kept += group
            continue
        rows = [(line, _cells(line.text)) for line in group if line.text.strip("|-+: ")]
        header = rows[0][1] if rows else []
        if is_header(header) and ("name" in map(column_of, header) or len(rows) > 2):
            tables[group[0].number] = [Row(f"{name}:{line.number}", cells) for line, cells in rows]
            continue
        if len(rows) == 2 and sum(label_of(cell) is not None for cell in header) > len(header) / 2:
            rows = [(rows[1][0], list(pair)) for pair in zip(header, rows[1][1], strict=False)]
        for line, cells in rows:
            kept += [replace(line, text=text, after_gap=line is group[0]) for text in _as_lines(cells)]
    return kept, tables


def _runs(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """Each table, and each stretch of text between tables."""
    gaps = 0

    def run_of(line: Line) -> int:
        nonlocal gaps
        gaps += line.after_gap
        return gaps if line.text.startswith("|") else -1

    return (list(group) for _, group in groupby(lines, run_of))


def _cells(text: str) -> list[str]:
    return [cell.strip() for cell in text.removeprefix("|").removesuffix("|").split("|")]


def _as_lines(cells: list[str]) -> list[str]:
    if len(cells) % 2 == 0 and label_of(cells[0]):
        return [f"{label.rstrip(':')}: {value}" for label, value in zip(cells[::2], cells[1::2], strict=True) if label]
    filled = [cell for cell in cells if cell]
    if " ".join(filled).casefold() in ("", "stat value", "attribute value", "field value", "property value"):
        return []
    return [
        f"{filled[0].rstrip(':')}: {filled[1]}" if len(filled) == 2 and ":" not in filled[0][:-1] else "; ".join(filled)
    ]
