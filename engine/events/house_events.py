"""The events that only the optional and the streamlined rules bring."""

from typing import ClassVar, Final, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.events.event import Event, Fields
from affray.engine.model.state import State


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class RolledTwice(Event):
    """Both d20 of the roll that follows. That roll uses up one of them, and this the other."""

    def __init__(self, who: i64, reason: str, first: i64, second: i64) -> None:
        self.who: Final = who
        self.reason: Final = reason
        self.first: Final = first
        self.second: Final = second

    def apply(self, state: State) -> None:
        state.draws += 1


@final
@mypyc_attr(acyclic=True)
class Dented(Event):
    """It has 1 less Armor for the rest of the fight."""

    def __init__(self, who: i64, by: i64) -> None:
        self.who: Final = who
        self.by: Final = by

    def apply(self, state: State) -> None:
        state.combatants[self.who].dents += 1


@final
@mypyc_attr(acyclic=True)
class Clashed(Event):
    """An NPC has met an attack with its own, and so has had this round's."""

    def __init__(self, who: i64, by: i64) -> None:
        self.who: Final = who
        self.by: Final = by

    def apply(self, state: State) -> None:
        state.combatants[self.who].clashed_in = state.round


@final
@mypyc_attr(acyclic=True)
class Misfired(Event):
    """A cypher too many goes off on a `target`, or with none is destroyed."""

    MAY_BE_NONE: ClassVar[Fields] = ("target",)

    def __init__(self, who: i64, source: str, target: i64) -> None:
        self.who: Final = who
        self.source: Final = source
        self.target: Final = target
