"""Lists of records in YAML or JSON: Affray's own members, and creatures such as those of `CSRD.json`."""

from collections.abc import Iterator, Sequence
from typing import Any

from affray.engine.base.errors import ScenarioError
from affray.engine.base.terms import STATS, WORN_ARMOR
from affray.scenarios.document.binding import bind
from affray.scenarios.document.nodes import Items, Node, Scalar, Table, folded, node_of, plain
from affray.scenarios.document.wound_words import points_of_wound
from affray.scenarios.importers.character_tools.pcs import read_sheet
from affray.scenarios.importers.character_tools.sheets import Sheet, may_hold_a_character, sheet_of
from affray.scenarios.importers.report import MOST_ENTRIES, Found, Report, quoted, require_few
from affray.scenarios.importers.rows import PROSE_COLUMNS, read_row
from affray.scenarios.importers.tables import without_float_error
from affray.scenarios.importers.wording.labels import column_of
from affray.scenarios.importers.wording.wounds import Wound
from affray.scenarios.schema.scenario import TeamEntry
from affray.scenarios.schema.vocabulary import NpcEntry, PcEntry, names_an_item

LISTS = ("combatants", "members", "creatures", "npcs", "actors")
_OF_FIGURES = ("stats", "statistics", "attributes", "statblock")
_REFERENCES = ("creature", "character", "file")  # only a scenario can resolve these
_OF_BOOKS = ("motive", "environment", "modifications", "combat", "interaction", "description")


def entries_of(root: Node) -> Sequence[Node]:
    if isinstance(root, Table):
        if root.get("teams") is not None:
            raise root.error(
                "this is a whole scenario, not a list of members. Play it with `affray sim`, "
                "or copy the members that you want into a file of their own."
            )
        root = next((listed for key in LISTS if isinstance(listed := root.get(key), Items)), root)
    if isinstance(root, Table) and root.get("tier") is None and root.get("level") is None:
        party = list(_party_in(root))
        # One PC may be spread over the whole file.
        if party[1:] or (party and not sheet_of(plain(root)).is_pc):
            return party
        if not _has_reference(root) and not sheet_of(plain(root)).is_pc and (creatures := list(_creatures_in(root))):
            return creatures
    return root.items if isinstance(root, Items) else (root,)


def _party_in(holder: Node) -> Iterator[Table]:
    """The PCs in a tool's file of a whole campaign, which may keep each under its name."""
    for key, node in _children(holder):
        if isinstance(node, Scalar) or not may_hold_a_character(key):
            continue
        if isinstance(node, Table) and _columns_of(node) & {"name", "tier"} and (sheet := sheet_of(plain(node))).is_pc:
            is_named = "name" in sheet.cells or not key
            yield node if is_named else node.put("name", Scalar(node.where, key, quoted=True))
        else:
            yield from _party_in(node)


def _creatures_in(holder: Node) -> Iterator[Table]:
    """Those in a tool's file, which may keep each under its name. Beside one with health, a level is enough."""
    children = _children(holder)
    records = [_as_record(key, node) for key, node in children if isinstance(node, Table)]
    levelled = [each for each in records if "level" in _columns_of(each)]
    if any(_columns_of(each) & {"health", "motive", "movement"} for each in levelled):
        yield from levelled
    else:
        yield from (creature for _, node in children for creature in _creatures_in(node))


def _as_record(key: str, node: Table) -> Table:
    """With a name, and with the figures that it keeps under a key such as `stats`."""
    for wrapper in _OF_FIGURES:
        if isinstance(figures := node.get(wrapper), Table):
            node = figures.under(node.without(wrapper))
    name = node.get("title") or Scalar(node.where, key, quoted=True)
    return node if "name" in _columns_of(node) else node.without("title").put("name", name)


def _children(holder: Node) -> list[tuple[str, Node]]:
    """Each with its key, if it has one."""
    if isinstance(holder, Table):
        return [(key.text, value) for key, value in holder.entries]
    return [("", item) for item in holder.items] if isinstance(holder, Items) else []


def _columns_of(node: Node) -> set[str | None]:
    return {column_of(key) for key, _ in _children(node)}


def _has_other_words(entry: Table, kind: type[NpcEntry | PcEntry]) -> bool:
    """Whether it has a key such as `hp`, which a spreadsheet may have and a member may not."""
    keys = (key.text for key, _ in entry.entries)
    return any(column_of(key) and folded(key).replace(" ", "_") not in kind.__struct_fields__ for key in keys)


def is_record(node: Node) -> bool:
    keys = [key.text for key, _ in node.entries] if isinstance(node, Table) else []
    return any(key in _REFERENCES or column_of(key) in ("level", "might") for key in keys) or bool(_tools_sheet(node))


def read_records(entries: Sequence[Node], report: Report) -> None:
    require_few(len(entries), MOST_ENTRIES, "entries", report.name)
    for entry in entries:
        if not isinstance(entry, Table):
            report.skip(str(entry.where), "", f"a member is a mapping with a level or pools, not {entry.describe()}.")
        elif sheet := _tools_sheet(entry):
            read_sheet(sheet, str(entry.where), report)
        elif any(column_of(key.text) in _OF_BOOKS for key, _ in entry.entries):
            _read_loosely(entry, report)
        elif _has_reference(entry) or _has_named_items(entry):
            report.add(Found(_data_of(entry), str(entry.where), node=entry))
        else:
            _read_member(entry, report)


def _tools_sheet(entry: Node) -> Sheet | None:
    """The entry as another tool's character, unless it is meant as a member or as the row of a spreadsheet."""
    if not isinstance(entry, Table) or any(isinstance(entry.get(key), Scalar) for key in _REFERENCES):
        return None
    columns = [column_of(key.text) for key, _ in entry.entries]
    figures = [column for column in columns if column not in PROSE_COLUMNS]
    is_flat = all(isinstance(value, Scalar) for _, value in entry.entries)
    if is_flat and all(columns) and len(set(figures)) == len(figures):
        return None
    if any(isinstance(entry.get(stat), Scalar) for stat in STATS) and not _has_other_words(entry, PcEntry):
        return None
    sheet = sheet_of(plain(entry))
    is_pc = sheet.is_pc and not (isinstance(entry.get("level"), Scalar) and "tier" not in sheet.cells)
    return sheet if is_pc or (sheet.is_from_roll20 and sheet.is_filled) else None


def _has_reference(node: Node) -> bool:
    """A follower, or what is summoned, may be one too."""
    if isinstance(node, Table):
        return any(folded(key.text) in _REFERENCES or _has_reference(value) for key, value in node.entries)
    return isinstance(node, Items) and any(map(_has_reference, node.items))


def _has_named_items(node: Node) -> bool:
    if isinstance(node, Table):
        return names_an_item(node) or any(_has_named_items(value) for _, value in node.entries)
    return isinstance(node, Items) and any(map(_has_named_items, node.items))


def _read_member(entry: Table, report: Report) -> None:
    try:
        (bound,) = bind(node_of({"members": [entry]}, entry.where), TeamEntry).members
    except ScenarioError as error:
        is_row = all(column_of(key.text) and isinstance(value, Scalar) for key, value in entry.entries)
        if is_row or ("level" in _columns_of(entry) and _has_other_words(entry, NpcEntry) and _is_plain(entry)):
            _read_loosely(entry, report)
        else:
            report.skipped.append(" ".join(map(str, error.diagnostics)))
        return
    member = _data_of(entry)
    member |= {key: getattr(bound, key) for key in ("name", "count") if member.get(key) is not None}
    if isinstance(bound, NpcEntry):
        member |= {
            "level": bound.level,
            "health": bound.health or max(1, 3 * bound.level),
            "damage": _damage_of(bound, str(member.get("damage"))),
            "armor": WORN_ARMOR.get(bound.armor, 0) if isinstance(bound.armor, str) else bound.armor,
        }
    report.add(Found(member, str(entry.where), node=entry))


def _damage_of(npc: NpcEntry, written: str) -> int | str:
    if points := points_of_wound(written):
        return str(Wound(points))
    return npc.level if npc.damage is None else npc.damage


def _full(figure: Node) -> Node:
    """Of `{current: 3, max: 8}`, the 8."""
    return (figure.get("max") if isinstance(figure, Table) else None) or figure


def _is_plain(entry: Table) -> bool:
    """Whether it has no attacks or the like in Affray's own words, which a row would lose."""
    return all(isinstance(_full(value), Scalar) for _, value in entry.entries)


def _read_loosely(entry: Table, report: Report) -> None:
    """As a row of a spreadsheet, with the keys for its header."""
    values: dict[str, str] = {}
    for key, value in entry.entries:
        column, text = column_of(key.text), text_of(_full(value))
        if column is None:
            report.warn(report.name, f"the key {quoted(key.text)} is not known, and is not read.")
        elif text:
            values[column] = f"{values[column]}\n{text}" if column in values else text
    read_row(values, str(entry.where), report)


def text_of(node: Node) -> str:
    """A list has a line for each entry, and a mapping is its values: `{name: Bite, effect: ...}` is `Bite: ...`."""
    if isinstance(node, Items):
        return "\n".join(filter(None, map(text_of, node.items)))
    if isinstance(node, Table):
        texts = {key.text: text_of(value).replace("\n", "; ") for key, value in node.entries}
        if node.get("name") is not None or node.get("entry") is not None:
            return ": ".join(text for text in texts.values() if text and not text.isdigit())
        return "; ".join(f"{key}: {text}" for key, text in texts.items())
    return without_float_error(node.text) if isinstance(node, Scalar) and not node.is_null else ""


def _data_of(member: Table) -> dict[str, Any]:
    keys = [key.text if key.text.startswith("x-") else folded(key.text).replace(" ", "_") for key, _ in member.entries]
    return {key: plain(value) for key, (_, value) in zip(keys, member.entries, strict=True)}
