"""The base of every part of the scenario format."""

from typing import Any, ClassVar, Self

import msgspec

from affray.scenarios.document.nodes import Node, Scalar, Table, node_of


class Entry(msgspec.Struct, kw_only=True, dict=True, forbid_unknown_fields=True):
    """`None` stands for "left out" wherever the default depends on something else."""

    node: ClassVar[Table]  # where it was read from
    noun: ClassVar[str]
    # The key that a lone value stands for, as `basic` does for `{name: basic}`.
    lone: ClassVar[str | None] = None
    # Keys that would be ignored without one of some others.
    needs: ClassVar[dict[str, tuple[str, ...]]] = {}
    # Keys that are gone by the time it is read, and are known only to be suggested.
    references: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def expand(cls, node: Node) -> Node:
        """Rewrite any short form as the full mapping."""
        if cls.lone is not None and isinstance(node, Scalar) and not node.is_null:
            return node_of({cls.lone: node}, node.where)
        return node

    def at(self, key: str) -> Node:
        """Where a key's value stands, or else the whole entry."""
        return self.node.get(key) or self.node

    def has(self, key: str) -> bool:
        return self.node.get(key) is not None

    def changed(self, **values: Any) -> Self:
        twin = msgspec.structs.replace(self, **values)
        twin.__dict__["node"] = self.node
        return twin

    def overlaid(self, other: "Entry", *, but: tuple[str, ...] = ()) -> Self:
        """A copy with every key that `other` gives and this kind of entry has too."""
        keys = [key for key in self.__struct_fields__ if other.has(key) and key not in but]
        twin = self.changed(**{key: getattr(other, key) for key in keys if key in other.__struct_fields__})
        for key in keys:
            twin.__dict__["node"] = twin.node.put(key, other.at(key))
        return twin
