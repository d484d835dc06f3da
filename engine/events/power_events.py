"""The events of the rarer effects: zones, leaps, extra actions, swollen pools and gear that is lost."""

from typing import ClassVar, Final, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.base.terms import ANY_TIME, FOREVER
from affray.engine.events.event import Event, Fields
from affray.engine.model.combatant import Condition
from affray.engine.model.effects import Effect
from affray.engine.model.state import State


@final
@mypyc_attr(acyclic=True)
class Placed(Event):
    """`who` makes a zone around the place `to`. It lasts as a condition does, and `Relieved` ends it."""

    def __init__(self, who: i64, condition: str, effect: Effect, to: i64, round: i64, slot: i64) -> None:
        self.who: Final = who
        self.condition: Final = condition
        self.effect: Final = effect
        self.to: Final = to
        self.round: Final = round
        self.slot: Final = slot

    def apply(self, state: State) -> None:
        maker = state.combatants[self.who]
        zone = Condition(self.effect, self.who, self.round, self.slot, self.to)
        state.set_conditions(maker, (*maker.conditions, zone))


@final
@mypyc_attr(acyclic=True)
class Displaced(Event):
    """A move that is no action, and that nobody can stop."""

    MAY_BE_NONE: ClassVar[Fields] = ("by",)

    def __init__(self, who: i64, by: i64, source: str, to: i64) -> None:
        self.who: Final = who
        self.by: Final = by
        self.source: Final = source
        self.to: Final = to

    def apply(self, state: State) -> None:
        state.combatants[self.who].set_down_at(self.to)


@final
@mypyc_attr(acyclic=True)
class Hastened(Event):
    """It is owed an extra action, which comes as the present turn ends."""

    def __init__(self, who: i64, source: str) -> None:
        self.who: Final = who
        self.source: Final = source

    def apply(self, state: State) -> None:
        state.owed = (*state.owed, self.who)


@final
@mypyc_attr(acyclic=True)
class ExtraActionStarted(Event):
    """The first that is owed. No action follows if it is past acting."""

    def __init__(self, who: i64) -> None:
        self.who: Final = who

    def apply(self, state: State) -> None:
        state.owed, state.timing = state.owed[1:], ANY_TIME


@final
@mypyc_attr(acyclic=True)
class Shrank(Event):
    """The points that a condition lent are taken back. That never empties a pool."""

    def __init__(self, who: i64, source: str, might: i64, speed: i64, intellect: i64, health: i64) -> None:
        self.who: Final = who
        self.source: Final = source
        self.might: Final = might
        self.speed: Final = speed
        self.intellect: Final = intellect
        self.health: Final = health

    def apply(self, state: State) -> None:
        bearer = state.combatants[self.who]
        bearer.might -= self.might
        bearer.speed -= self.speed
        bearer.intellect -= self.intellect
        bearer.health -= self.health


@final
@mypyc_attr(acyclic=True)
class Depleted(Event):
    """An artifact or a cypher will never work again. It "runs out", "is ruined" or "goes off"."""

    def __init__(self, who: i64, source: str, reason: str) -> None:
        self.who: Final = who
        self.source: Final = source
        self.reason: Final = reason

    def apply(self, state: State) -> None:
        user = state.combatants[self.who]
        user.ready = {**user.ready, self.source: FOREVER}


@final
@mypyc_attr(acyclic=True)
class Renewed(Event):
    """A rest has brought back the uses of an ability or a trigger."""

    def __init__(self, who: i64, source: str) -> None:
        self.who: Final = who
        self.source: Final = source

    def apply(self, state: State) -> None:
        user = state.combatants[self.who]
        user.uses = {**user.uses, self.source: 0}
