"""A parsed document in which every value remembers where it was written."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self

from affray.engine.base.errors import Location, ScenarioError, Where

MOST_DEPTH = 40


@dataclass(frozen=True)
class Node:
    where: Where

    def error(self, message: str, suggestion: str | None = None) -> ScenarioError:
        return ScenarioError(message, suggestion, where=self.where)

    def describe(self) -> str:
        raise NotImplementedError


@dataclass(frozen=True)
class Scalar(Node):
    """Text as written. What it means depends on the type expected, so a zone may be called `no`."""

    text: str
    quoted: bool = False

    @property
    def is_null(self) -> bool:
        return not self.quoted and self.text in ("", "~", "null")

    def describe(self) -> str:
        return repr(self.text if len(self.text) <= 60 else self.text[:57] + "...") if self.text else "nothing"


@dataclass(frozen=True)
class Override(Scalar):
    """A value from `--set` or the like, which the file does not hold."""

    by: int | None = None  # if it is a change, how much of it that is
    awaits_a_sheet: bool = False  # it changed a default, which a built character may not have

    def over(self, old: Node | None) -> "Override":
        base = plain(old) if self.awaits_a_sheet and old is not None else None
        if self.by is None or type(base) is not int:
            return self
        return replace(self, text=str(base + self.by), awaits_a_sheet=False)


@dataclass(frozen=True)
class Faulty(Node):
    """In the place of a member that could not be written out. Binding reports it with the file's other mistakes."""

    cause: ScenarioError


@dataclass(frozen=True)
class Items(Node):
    items: tuple[Node, ...]

    def describe(self) -> str:
        return "a list"


@dataclass(frozen=True)
class Table(Node):
    entries: tuple[tuple[Scalar, Node], ...]

    def describe(self) -> str:
        return "a mapping"

    def get(self, key: str) -> Node | None:
        place = self._place_of(key)
        return None if place is None else self.entries[place][1]

    def _place_of(self, key: str) -> int | None:
        """The key as it is written if that is here, since a grid's legend may have both P and p."""
        names = [name.text for name, _ in self.entries]
        if key in names:
            return names.index(key)
        return next((place for place, name in enumerate(names) if folded(name) == folded(key)), None)

    def put(self, key: str, value: Node) -> Self:
        """A copy with this key set, in its old place if it had one."""
        place = self._place_of(key)
        if place is None:
            return replace(self, entries=(*self.entries, (Scalar(value.where, key), value)))
        entries = ((name, value if n == place else old) for n, (name, old) in enumerate(self.entries))
        return replace(self, entries=tuple(entries))

    def without(self, *keys: str) -> Self:
        gone = set(map(folded, keys))
        return replace(self, entries=tuple(entry for entry in self.entries if folded(entry[0].text) not in gone))

    def only(self, *keys: str) -> Self:
        kept = set(map(folded, keys))
        return replace(self, entries=tuple(entry for entry in self.entries if folded(entry[0].text) in kept))

    def under(self, other: "Table") -> Self:
        """A copy with every key of `other` laid over its own."""
        merged = self
        for name, value in other.entries:
            merged = merged.put(name.text, value.over(self.get(name.text)) if isinstance(value, Override) else value)
        return replace(merged, where=other.where)


def listed(node: Node | None) -> tuple[Node, ...]:
    """The items of a list, which may have been written as one item with no brackets."""
    if node is None or (isinstance(node, Scalar) and node.is_null):
        return ()
    return node.items if isinstance(node, Items) else (node,)


@lru_cache(4096)
def folded(word: str) -> str:
    """`Speed_Defence` and `speed defense` are the same word."""
    return " ".join(word.casefold().replace("_", " ").replace("-", " ").split()).replace("defence", "defense")


def node_of(data: object, where: Where, *, with_paths: bool = False, depth: int = 0) -> Node:
    """Python data as a document. All of it stands at `where`, unless each part is to have a path of its own."""
    if depth > MOST_DEPTH:
        raise ScenarioError("this is nested too deeply.", where=where)

    def part(value: object, step: str | int) -> Node:
        at = replace(where, path=(*where.path, step)) if with_paths and isinstance(where, Location) else where
        return node_of(value, at, with_paths=with_paths, depth=depth + 1)

    if isinstance(data, Node):
        return data
    if isinstance(data, Mapping):
        parts = [(str(key), part(value, str(key))) for key, value in data.items()]
        return Table(where, tuple((Scalar(value.where if with_paths else where, key), value) for key, value in parts))
    if isinstance(data, list | tuple):
        return Items(where, tuple(part(item, place) for place, item in enumerate(data)))
    return Scalar(where, "null" if data is None else str(data), quoted=isinstance(data, str))


def table_of(data: Mapping[str, object], where: Where) -> Table:
    return Table(where, tuple((Scalar(where, key), node_of(value, where)) for key, value in data.items()))


def plain(node: Node) -> Any:
    """A document as Python data. Unquoted whole numbers and flags become what they are."""
    if isinstance(node, Table):
        return {name.text: plain(value) for name, value in node.entries}
    if isinstance(node, Items):
        return [plain(item) for item in node.items]
    assert isinstance(node, Scalar)
    if node.quoted:
        return node.text
    if re.fullmatch(r"0|-?[1-9][0-9]{0,11}", node.text):
        return int(node.text)
    return None if node.is_null else {"true": True, "false": False}.get(node.text.casefold(), node.text)
