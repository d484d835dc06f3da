"""The base of every part of the scenario format."""

from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, cast

import msgspec

from affray.scenarios.document.mistakes import already_reported
from affray.scenarios.document.nodes import Node, Scalar, Table, node_of

_Spec = TypeVar("_Spec", bound=msgspec.Struct)
_Written = TypeVar("_Written", bound="type[SpecEntry]")

# Fields whose keys are Python's own words.
_KEYS = {"during": "while", "origin": "from"}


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
    # The fields and keys that a mistake has left in doubt. To read one is to give up the check that needed it.
    in_doubt: ClassVar[frozenset[str]] = frozenset()

    @classmethod
    def made_of(cls, node: Table, values: dict[str, Any], in_doubt: Iterable[str] = ()) -> Self:
        in_doubt = frozenset(in_doubt)
        gaps = in_doubt.intersection(cls.__struct_fields__)
        entry = cls(**values | dict.fromkeys(gaps))
        for name in gaps:
            delattr(entry, name)
        entry.__dict__.update(node=node, in_doubt=in_doubt)
        return entry

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            raise already_reported() if name in self.in_doubt else AttributeError(name)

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
        is_written = self.node.get(key) is not None
        if key in self.in_doubt and not is_written:
            raise already_reported()
        return is_written

    def sure_value(self, name: str, stand_in: Any) -> Any:
        return stand_in if name in self.in_doubt else getattr(self, name)

    def changed(self, **values: Any) -> Self:
        return self.made_of(self.node, self._values() | values, self.in_doubt.difference(values))

    def doubting(self, name: str) -> Self:
        return self.made_of(self.node, self._values(), {*self.in_doubt, name})

    def _values(self) -> dict[str, Any]:
        return {name: self.sure_value(name, None) for name in self.__struct_fields__}

    def overlaid(self, other: "Entry", *, but: Collection[str] = ()) -> Self:
        """A copy with every key that `other` gives and this kind of entry has too."""
        keys = [key for key in self.__struct_fields__ if other.node.get(key) is not None and key not in but]
        node = self.node
        for key in keys:
            node = node.put(key, other.at(key))
        values = {key: other.sure_value(key, None) for key in keys if key in other.__struct_fields__}
        in_doubt = self.in_doubt.difference(keys) | other.in_doubt.difference(but)
        return self.made_of(node, self._values() | values, in_doubt)


class SpecEntry(Entry):
    """An entry that has some of its fields from a spec, by `written_form_of`."""

    taken_over: ClassVar[tuple[str, ...]] = ()

    def to_spec(self, spec: type[_Spec], /, **resolved: Any) -> _Spec:
        """The fields that were taken over stay as they were written, unless they are among the `resolved`."""
        return spec(**{name: getattr(self, name) for name in self.taken_over} | resolved)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...


def written_form_of(spec: type[msgspec.Struct], *, without: tuple[str, ...] = ()) -> Callable[[_Written], _Written]:
    """Gives an entry the fields that `spec` adds to its base, with their types and defaults.

    So the entry declares only those that are written differently, and names those that are never written.
    """

    def with_the_fields(entry: _Written) -> _Written:
        passed_over = {*without, *entry.__struct_fields__, *getattr(spec.__base__, "__struct_fields__", ())}
        fields = [each for each in msgspec.structs.fields(spec) if each.name not in passed_over]
        declare: Any = msgspec.field  # its overloads refuse a default and a factory together, even if one is absent
        whole = msgspec.defstruct(
            entry.__name__,
            [
                (f.name, f.type, declare(default=f.default, default_factory=f.default_factory, name=_KEYS.get(f.name)))
                for f in fields
            ],
            bases=(entry,),
            module=entry.__module__,
            namespace={"__doc__": entry.__doc__, "taken_over": (*entry.taken_over, *(each.name for each in fields))},
            kw_only=True,
        )
        return cast(_Written, whole)

    return with_the_fields
