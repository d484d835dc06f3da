"""Sorts what a tool keeps of a character by what its keys mean, however they are nested and spelled."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from affray.engine.base.terms import STATS
from affray.scenarios.importers.tables import without_float_error
from affray.scenarios.importers.wording.labels import SKILL_LISTS, column_of, stat_word, wound_words_in
from affray.scenarios.importers.wording.numbers import is_blank
from affray.scenarios.importers.wound_boxes import ROWS

Entry = dict[str, str]  # an attack, a skill or the like: its name and its other parts
_Path = tuple[str, ...]

_LISTS = ("weapon", "abilities", "cyphers", "artifacts", "armor", "equipment", *SKILL_LISTS)
_OTHER_LISTS = {
    **{"skill": "trained", "atks": "weapon", "focus ability": "abilities", "special ability": "abilities"},
    **{"armors": "armor", "items": "equipment", "equipment list": "equipment"},
    **{"cypher list": "cyphers", "artifact list": "artifacts"},
}
_WRAPPERS = ("character", "pc", "sheet", "stats", "attributes", "attribs", "combat", "equipment", "inventory", "gear")
# What stands under these is somebody else's, or is how the figures came about.
_NOT_ITS_OWN = re.compile(r"compan|follower|famil|\bpets?\b|vehicle|history|advance|settings|layout|custom|bonuses")
_RUN_TOGETHER = re.compile(r"(might|speed|intellect|pools?|current|maximum|max|(?<!l)edges?|recovery|\d+)")
# The words for a pool's size, from the surest to those that rather mean the points left.
_POOL_WORDS = ("maximum max total", "pool pools", "base", "", "value points score", "current cur left remaining")
POINTS_LEFT = len(_POOL_WORDS) - 1
_OTHER_COLUMNS = {
    **dict.fromkeys(("effort max effort", "effort max", "effort current"), "effort"),
    **dict.fromkeys(("current xp", "xp current", "experience points"), "xp"),
    **dict.fromkeys(("cypher count", "cyphers max"), "cypher limit"),
    **dict.fromkeys(("damage track", "damage track impairment", "damage track state", "track"), "track"),
    **{key: step for step in ("impaired", "debilitated") for key in (step, f"damage track {step}")},
    **{f"{stat} defense skill": f"{stat} defense" for stat in STATS},
    **{"armor speed cost reduction": "practice", "initlvl": "initiative"},
    **{"npcmovement": "movement", "npccombat": "combat"},
}
_RECOVERY_ROLL = re.compile(r"recovery (?:rolls?(?: bonus| modifier| mod)?|modifier|mod)")
_REST = re.compile(r"(?:recovery (?:rolls? )?)?(?:(?:1|one) ?)?(?:action|hour|(?:10|ten) ?(?:min\w*|hours?))(?: used)?")
_ROLL20_ROW = re.compile(r"repeating_([a-z-]+)_([^_]+)_(.+)", re.IGNORECASE)
_ROLL20_PART = re.compile(r"^(?:atk|skill|ability|cypher|artifact|weapon|equipment)-?(?:might|speed|intel)?")


@dataclass
class Sheet:
    cells: dict[str, str] = field(default_factory=dict)  # by the names of `labels.column_of`, and a few more
    pools: dict[str, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))  # by the rank of their words
    lists: dict[str, dict[object, Entry]] = field(default_factory=lambda: defaultdict(dict))
    wound_rows: list[str] = field(default_factory=list)
    ticks: Counter[str] = field(default_factory=Counter)  # by row. A form has the same boxes for everyone.
    rests_used: int = 0
    unread: list[str] = field(default_factory=list)  # keys
    is_from_roll20: bool = False

    @property
    def is_pc(self) -> bool:
        return len(self.pools) > 1  # a creature may have a Speed

    @property
    def is_filled(self) -> bool:
        return self.is_pc or {"level", "health"} <= self.cells.keys()

    def entries(self, column: str) -> list[Entry]:
        return list(self.lists[column].values())


def sheet_of(data: Mapping[str, Any]) -> Sheet:
    """A value under keys that mean nothing counts only if none nearer the top says the same."""
    sheet = Sheet()
    values: list[tuple[int, _Path, str]] = []
    _gather(data, (), 0, sheet, values)
    for _, path, text in sorted(values, key=lambda each: each[0]):
        _put(" ".join(path), text, sheet)
    return sheet


def may_hold_a_character(key: str) -> bool:
    """Whether what stands under the key may be a PC in its own right, and no part or companion of one."""
    return not _NOT_ITS_OWN.search(_words(key)) and column_of(key) in (None, "name")


def is_yes(text: str) -> bool:
    return text.casefold() not in ("", "0", "false", "no", "off", "none")


def _words(key: str) -> str:
    """`MightPool`, `might_pool` and `mightpool` are all `might pool`."""
    apart = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key[:100]).casefold().replace("armour", "armor")
    return " ".join(re.findall(r"[^\W_]+", _RUN_TOGETHER.sub(r" \1 ", apart)))


def _text(value: object) -> str:
    text = "" if value is None or isinstance(value, Mapping | list) else without_float_error(str(value).strip())
    return "" if is_blank(text) else text


def _list_of(words: str) -> str | None:
    column = _OTHER_LISTS.get(words) or column_of(words)
    return column if column in _LISTS else None


def _gather(
    data: Mapping[str, Any], path: _Path, depth: int, sheet: Sheet, values: list[tuple[int, _Path, str]]
) -> None:
    for key, value in data.items():
        words = _words(key if isinstance(value, Mapping | list) else _last_name(key))
        if _NOT_ITS_OWN.search(words) and not key.startswith("repeating_"):
            continue
        if _is_of_wounds(" ".join((*path, words)), value, sheet) or _is_row(key, words, _text(value), sheet):
            continue
        inner = path if words in _WRAPPERS and not _text(value) else (*path, words)
        column = _list_of(words)
        is_total = column == "armor" and _text(value).isdecimal()
        if column and not path and not is_total and not (column == "equipment" and isinstance(value, Mapping)):
            values += [(depth, (words, part), text) for part, text in _add_entries(column, value, sheet)]
        elif isinstance(value, Mapping | list):
            is_unknown = inner != path and not (column_of(words) or stat_word(words) or words in _OTHER_COLUMNS)
            named = value if isinstance(value, Mapping) else _by_name(value, sheet)
            _gather(named, path if is_unknown and not path else inner, depth + is_unknown, sheet, values)
        elif text := _text(value):
            values.append((depth, inner, text))


def _is_of_wounds(words: str, value: Any, sheet: Sheet) -> bool:
    """Takes a list of ticks, a list of rows, or one of a form's numbered boxes."""
    meanings = wound_words_in(words)
    if "" in meanings or not {*meanings} & {"wound", *ROWS} or isinstance(value, Mapping):
        return False
    if isinstance(value, list) and all(isinstance(each, bool) for each in value):
        sheet.wound_rows.append(f"{words}: {''.join('[x]' if each else '[ ]' for each in value)}")
    elif isinstance(value, list):
        rows = [" ".join(f"{k} {v}" for k, v in each.items()) for each in value if isinstance(each, Mapping)]
        figures = [f"{words}: {'; '.join(map(str, value))}"]
        sheet.wound_rows += [re.sub(r"\b(?:name|type) ", "", f"{words}: {row}") for row in rows] or figures
    elif numbered := re.fullmatch(r"(\D+) \d+", words):
        sheet.ticks[numbered[1]] += is_yes(_text(value))
    elif text := _text(value):
        sheet.wound_rows.append(f"{words}: {text}")
    return True


def _last_name(key: str) -> str:
    """A PDF's field may be named by its whole path, as in `form1[0].page1[0].Tier[0]`."""
    return re.sub(r"\[0\]|^(?:[^.]{0,40}[\d\]]\.){1,5}(?=\D)", "", key[:300])


def _by_name(records: Sequence[Any], sheet: Sheet) -> dict[str, Any]:
    """The stats in a list such as `[{name: Might, pool: 12}]`, or Roll20's attributes."""
    named: dict[str, Any] = {}
    for record in (each for each in records if isinstance(each, Mapping)):
        name = _text(record.get("name") or record.get("stat"))
        if {"current", "max"} <= record.keys() <= {"name", "current", "max", "id"}:
            sheet.is_from_roll20 = True
            named |= {name: record["current"]} | ({f"{name}_max": record["max"]} if _text(record["max"]) else {})
        elif stat_word(name) in STATS:
            named[name] = {key: value for key, value in record.items() if key not in ("name", "stat")}
    return named


def _is_row(key: str, words: str, text: str, sheet: Sheet) -> bool:
    """Takes a part of a numbered row, such as `Attacks_Dam_2` or `repeating_skills_-Nx3_skillname`."""
    if found := _ROLL20_ROW.fullmatch(key):
        section = re.sub(r"might|speed|intel", "", found[1].casefold())
        column, row, part = _list_of(_words(section)), found[2], _ROLL20_PART.sub("", found[3].casefold())
        part = "eased" if part == "mod" else part
        sheet.unread += [found[1]] if column is None else []
        if column == "trained":
            sheet.lists[column].setdefault(row, {"lvl": "0"})  # Roll20 saves a box only once it has been changed
    else:
        numbers, others = re.findall(r"\d+", words), re.findall(r"[^\d ]+", words)
        cut = next((length for length in (1, 2) if numbers and _list_of(" ".join(others[:length]))), None)
        if cut is None:
            return False
        column, row, part = _list_of(" ".join(others[:cut])), " ".join(numbers), " ".join(others[cut:])
    if column:
        sheet.lists[column].setdefault(row, {})["name" if part in ("", "label") else part] = text
    return True


def _add_entries(column: str, value: Any, sheet: Sheet) -> list[tuple[str, str]]:
    """Gives back what is no entry, such as the `limit` among cyphers."""
    entries = sheet.lists[column]
    others = []
    if isinstance(value, list):
        for each in value:
            if isinstance(each, Mapping):
                entries[len(entries)] = _entry(each)
            else:
                _add_entries(column, each, sheet)
    elif not isinstance(value, Mapping):
        entries |= {len(entries): {"text": _text(value)}} if _text(value) else {}
    elif column == "armor" or "name" in value:
        entries[len(entries)] = _entry(value)
    else:
        for key, each in value.items():
            words = _words(key)
            if words in ("limit", "max"):
                others.append((words, _text(each)))
            elif words.startswith(("practi", "untrained")):
                continue  # such skills change nothing
            elif isinstance(each, list) or _list_of(words):
                _add_entries((column in SKILL_LISTS and _list_of(words)) or column, each, sheet)
            else:
                parts = _entry(each if isinstance(each, Mapping) else {"value": each})
                entries[len(entries)] = {"name": key} | parts
    return others


def _entry(record: Mapping[str, Any]) -> Entry:
    return {
        _words(key): str(value) if value and isinstance(value, Mapping | list) else _text(value)
        for key, value in record.items()
    }


def _put(words: str, text: str, sheet: Sheet) -> None:
    stats = [meaning for word in words.split() if (meaning := stat_word(word)) in STATS]
    others = {word for word in words.split() if stat_word(word) not in STATS}
    ranks = [rank for rank, listed in enumerate(_POOL_WORDS) if others & set(listed.split())]
    if len(stats) == 1 and others <= set(" ".join(_POOL_WORDS).split()):
        rank = POINTS_LEFT if POINTS_LEFT in ranks else 0 if 0 in ranks else max(ranks, default=_POOL_WORDS.index(""))
        sheet.pools[stats[0]].setdefault(rank, text)
    elif len(stats) == 1 and others & {"edge", "edges"} and others <= {"edge", "edges", "pool", "pools", "value"}:
        sheet.cells.setdefault(f"{stats[0]} edge", text)
    elif _RECOVERY_ROLL.fullmatch(words):
        sheet.cells.setdefault("recovery roll", text)
    elif _REST.fullmatch(words):
        sheet.rests_used += is_yes(text)
    elif column := _OTHER_COLUMNS.get(words) or column_of(words):
        if column in STATS:
            sheet.pools[column].setdefault(1, text)
        elif column == "identity":
            sheet.cells[column] = f"{sheet.cells.get(column, '')}\n{text}"
        elif column not in sheet.cells or words.endswith(" max"):
            sheet.cells[column] = text
    elif is_yes(text):
        sheet.unread.append(words)
