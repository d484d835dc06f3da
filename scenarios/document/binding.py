"""Reads nodes as the schema's types. msgspec describes the types; this adds lines and suggestions."""

import re
from collections.abc import Sequence
from functools import cache, partial
from typing import Any, TypeVar, cast

from msgspec import inspect as types

from affray.engine.base.errors import ScenarioError, nearest, suggest
from affray.engine.base.terms import MOST_EFFORT
from affray.engine.base.text import is_plain_text
from affray.scenarios.document.entry import Entry
from affray.scenarios.document.mistakes import Mistakes, already_reported, check_each
from affray.scenarios.document.nodes import Faulty, Node, Scalar, Table, folded, listed
from affray.scenarios.document.wound_words import DAMAGE_KEYS, points_of_wound

_AnEntry = TypeVar("_AnEntry", bound=Entry)
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,12})(\.0{1,2})?")
_SHARE = re.compile(r"([0-9]{1,3}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20}) ?(%?)")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_MOST_TEXT = 200
_SURELY_A_TYPO = 0.8  # "mihgt" is this much like "might"
_NO_MATCH = object()
_BAD = object()
_KINDS_OF_MEMBER = "A PC has might, speed and intellect; an NPC has a level."

_type_info = cache(types.type_info)


def bind(node: Node, kind: type[_AnEntry]) -> _AnEntry:
    with Mistakes() as mistakes:
        return bind_what_is_sound(node, kind, mistakes)


def bind_what_is_sound(node: Node, kind: type[_AnEntry], mistakes: Mistakes) -> _AnEntry:
    """The mistakes are noted, and the fields that they touch are left in doubt, so that the rest can be checked."""
    entry: _AnEntry = _read(node, _type_info(kind), "the file", mistakes)
    return entry


def _read(node: Node, expected: types.Type, key: str, mistakes: Mistakes) -> Any:
    choices = expected.types if isinstance(expected, types.UnionType) else (expected,)
    is_null = isinstance(node, Scalar) and node.is_null
    # "health:" with nothing after it is more likely a slip than a wish for the default.
    if is_null and node.describe() != "nothing" and any(isinstance(each, types.NoneType) for each in choices):
        return None
    choices = tuple(each for each in choices if not isinstance(each, types.NoneType))
    first = choices[0]
    entries = [each for each in choices if isinstance(each, types.StructType)]
    if entries and (len(entries) == len(choices) or isinstance(node, Table)):
        entry = mistakes.attempt(partial(_read_entry, node, entries, key, mistakes))
        return _wholly_in_doubt(node, entries[-1]) if entry is None else entry
    if isinstance(first, types.DictType):
        return _read_mapping(node, first, key, mistakes)
    if isinstance(first, types.VarTupleType):
        return check_each(lambda item: _read(item, first.item_type, key, mistakes), listed(node))
    return _read_scalar(node, choices, key)


def _as_table(node: Node, key: str, example: str) -> Table:
    if isinstance(node, Faulty):
        raise node.cause
    if isinstance(node, Scalar) and node.is_null:
        return Table(node.where, ())
    if not isinstance(node, Table):
        raise node.error(f"{key} takes a mapping, such as {example}, not {node.describe()}.")
    return node


def _read_mapping(node: Node, expected: types.DictType, key: str, mistakes: Mistakes) -> dict[Any, Any]:
    example = expected.key_type.values[0] if isinstance(expected.key_type, types.LiteralType) else "name"
    mapping = {}

    def read_pair(pair: tuple[Scalar, Node]) -> None:
        word = _read_scalar(pair[0], (expected.key_type,), f"a key of {key}")
        if word in mapping:
            raise pair[0].error(f"{word!r} is given twice.", "Remove or rename one.")
        mapping[word] = _read(pair[1], expected.value_type, word, mistakes)

    check_each(read_pair, _as_table(node, key, f"{{{example}: ...}}").entries)
    return mapping


def _read_entry(node: Node, kinds: list[types.StructType], key: str, mistakes: Mistakes) -> Entry:
    first: Any = kinds[0].cls
    table = _as_table(first.expand(node), key, f"{{{kinds[0].fields[0].encode_name}: ...}}")
    # A key that starts with "x-" is the user's own: a note, or a home for YAML anchors.
    given = [(name, value) for name, value in table.entries if not name.text.startswith(("x-", "$schema"))]
    known = {folded(field.encode_name): field.encode_name for kind in kinds for field in kind.fields}
    meant = _meant_by_unknown_keys([name for name, _ in given if folded(name.text) not in known], kinds, mistakes)
    kind = _told_apart(table, kinds, meant)
    cls: Any = kind.cls
    in_doubt = {each for each in meant if table.get(each) is None}
    fields = {folded(field.encode_name): field for field in kind.fields}
    values: dict[str, Any] = {}
    for name, value in given:
        field = fields.get(folded(name.text))
        if field is not None and field.name in values:
            mistakes.note(name.error(f"{name.text!r} is given twice.", "Remove one."))
        elif field is not None:
            values[field.name] = mistakes.attempt(partial(_read, value, field.type, field.encode_name, mistakes), _BAD)
            in_doubt.update([field.encode_name] if values[field.name] is _BAD else [])
        elif folded(name.text) in known:
            owner: Any = next(other.cls for other in kinds if other is not kind)
            mistakes.note(
                name.error(f"{name.text!r} belongs to {owner.noun}, and this is {cls.noun}.", _KINDS_OF_MEMBER)
            )
    absent = [field.encode_name for field in kind.fields if field.required and field.name not in values]
    if missing := [each for each in absent if each not in in_doubt]:
        mistakes.note(table.error(f"{cls.noun} needs {' and '.join(map(repr, missing))}.", "Add what is missing."))
    for needy, companions in cls.needs.items():
        if (value_node := table.get(needy)) and not any(table.get(each) or each in in_doubt for each in companions):
            lacking = " or ".join(map(repr, companions))
            mistakes.note(value_node.error(f"{needy!r} means nothing without {lacking}.", "Add or remove one."))
            in_doubt.update(companions)
    return _entry(kind, table, values, {*in_doubt, *missing})


def _meant_by_unknown_keys(unknown: list[Scalar], kinds: list[types.StructType], mistakes: Mistakes) -> set[str]:
    """The keys that these may have been meant for. One that is close to none may have been meant for any."""
    first: Any = kinds[0].cls
    meant: set[str] = set()
    for name in unknown:
        known = [*(field.encode_name for kind in kinds for field in kind.fields), *first.references]
        noun = first.noun if len(kinds) == 1 else "a member"
        mistakes.note(name.error(f"{noun} has no key {name.describe()}.", suggest(name.text, known)))
        likely = nearest(name.text, known, _SURELY_A_TYPO)
        # A reference would have brought keys of its own.
        meant.update(known if likely is None or likely in first.references else [likely])
    return meant


def _entry(kind: types.StructType, table: Table, values: dict[str, Any], keys_in_doubt: set[str]) -> Entry:
    names = [field.name for field in kind.fields if field.encode_name in keys_in_doubt]
    return cast(type[Entry], kind.cls).made_of(table, values, {*keys_in_doubt, *names})


def _wholly_in_doubt(node: Node, kind: types.StructType) -> Entry:
    return _entry(kind, Table(node.where, ()), {}, {field.encode_name for field in kind.fields})


def _told_apart(table: Table, kinds: list[types.StructType], meant: set[str]) -> types.StructType:
    """The kind with the most of its required keys present. A misspelt key decides only when no other does."""
    if len(kinds) == 1:
        return kinds[0]

    def present(kind: types.StructType) -> tuple[float, bool]:
        required = [field.encode_name for field in kind.fields if field.required]
        return sum(table.get(each) is not None for each in required) / len(required), not meant.isdisjoint(required)

    best, worst = sorted(kinds, key=present, reverse=True)
    if present(best) == (0, False):
        raise table.error("this member is neither a PC nor an NPC.", _KINDS_OF_MEMBER)
    if present(worst) == (0, True) == present(best):
        raise already_reported()
    return best


def _read_scalar(node: Node, choices: Sequence[types.Type], key: str) -> Any:
    if isinstance(node, Scalar) and not node.is_null:
        for expected in choices:
            if (value := _convert(node, expected, key)) is not _NO_MATCH:
                return value
    raise _mismatch(node, choices, key)


def _convert(node: Scalar, expected: types.Type, key: str) -> object:
    text = node.text.strip()
    if isinstance(expected, types.LiteralType):
        return folded(text) if folded(text) in expected.values else _NO_MATCH
    if isinstance(expected, types.BoolType):
        return _FLAGS.get(text.casefold(), _NO_MATCH)
    if isinstance(expected, types.IntType):
        if key in DAMAGE_KEYS and expected.le != MOST_EFFORT and (points := points_of_wound(text)):
            return points
        found = _WHOLE_NUMBER.fullmatch(text.removesuffix("%") if key == "chance" else text)
        if found and (expected.ge is None or expected.le is None or expected.ge <= int(found[1]) <= expected.le):
            return int(found[1])
        return _NO_MATCH
    if isinstance(expected, types.FloatType):
        # The only such values are shares.
        found = _SHARE.fullmatch(text)
        share = float(found[1].replace(",", ".")) / (100 if found[2] else 1) if found else 2
        return share if share <= 1 else _NO_MATCH
    if not isinstance(expected, types.StrType):
        return _NO_MATCH
    text = " ".join(text.split())
    if not is_plain_text(text):
        raise node.error(f"{key} holds a control character: {node.describe()}.", "Remove it.")
    if len(text) > _MOST_TEXT and key != "description":
        raise node.error(f"{key} is over {_MOST_TEXT} characters long.", "Shorten it.")
    return text or _NO_MATCH


def _mismatch(node: Node, choices: Sequence[types.Type], key: str) -> ScenarioError:
    words = [str(word) for each in choices if isinstance(each, types.LiteralType) for word in each.values]
    wanted = list(words)
    for each in choices:
        if isinstance(each, types.IntType):
            wanted.append("a whole number" + ("" if each.le is None else f" from {each.ge} to {each.le:,}"))
        elif isinstance(each, types.FloatType):
            wanted.append("a number from 0 to 1")
        elif isinstance(each, types.BoolType):
            wanted += ["true", "false"]
        elif isinstance(each, types.StrType):
            wanted.append("text")
    if key == "options":
        words = [word.replace(" ", "-") for word in words]
    if len(words) > 8 and isinstance(node, Scalar):
        return node.error(f"{node.describe()} is not a word that {key} takes.", suggest(node.text, words))
    all_wanted = " or ".join(filter(None, (", ".join(wanted[:-1]), wanted[-1])))
    hint = suggest(node.text, words) if isinstance(node, Scalar) and nearest(node.text, words) else None
    return node.error(f"{key} must be {all_wanted}, not {node.describe()}.", hint)
