"""The events that only the 2026 edition brings: wounds, and actions out of the usual order."""

from typing import ClassVar, Final, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.base.steps import Steps
from affray.engine.base.terms import FIRST, LAST
from affray.engine.events.event import Event, Fields
from affray.engine.events.plain_events import show_a_blow
from affray.engine.model.state import State


# build: hot, inline
@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Wounded(Event):
    """A blow of `base` points with its `adjustments`. What makes its wound less severe is among the `reductions`.

    `wound` is what is marked in the end, which is worse if there was no room for it, and may be none.
    """

    MAY_BE_NONE: ClassVar[Fields] = ("by",)

    def __init__(
        self, who: i64, by: i64, source: str, base: i64, adjustments: Steps, reductions: Steps, wound: i64, track: i64
    ) -> None:
        self.who: Final = who
        self.by: Final = by
        self.source: Final = source
        self.base: Final = base
        self.adjustments: Final = adjustments
        self.reductions: Final = reductions
        self.wound: Final = wound
        self.track: Final = track

    # build: hot
    def apply(self, state: State) -> None:
        victim = state.combatants[self.who]
        victim.set_wounds(victim.wounds.plus(self.wound, 1))
        state.set_track(victim, self.track)
        show_a_blow(state, victim, self.by, self.source)


@final
@mypyc_attr(acyclic=True)
class ShieldStruck(Event):
    """Its shield takes the wound that was `dealt`. `wound` is what is marked on the shield, after any overflow."""

    MAY_BE_NONE: ClassVar[Fields] = ("by",)

    def __init__(self, who: i64, by: i64, source: str, dealt: i64, wound: i64) -> None:
        self.who: Final = who
        self.by: Final = by
        self.source: Final = source
        self.dealt: Final = dealt
        self.wound: Final = wound

    def apply(self, state: State) -> None:
        bearer = state.combatants[self.who]
        bearer.shield_wounds = bearer.shield_wounds.plus(self.wound, 1)
        show_a_blow(state, bearer, self.by, self.source)


@final
@mypyc_attr(acyclic=True)
class Mended(Event):
    """A `wound` is gone, but for any `lesser` one that it has become."""

    MAY_BE_NONE: ClassVar[Fields] = ("by",)

    def __init__(self, who: i64, by: i64, source: str, wound: i64, lesser: i64, track: i64) -> None:
        self.who: Final = who
        self.by: Final = by
        self.source: Final = source
        self.wound: Final = wound
        self.lesser: Final = lesser
        self.track: Final = track

    def apply(self, state: State) -> None:
        patient = state.combatants[self.who]
        patient.set_wounds(patient.wounds.plus(self.wound, -1).plus(self.lesser, 1))
        state.set_track(patient, self.track)


# build: hot, inline
@final
@mypyc_attr(acyclic=True, free_list_len=1)
class FirstCalled(Event):
    """It may take a First action now, or pass and keep its turn. `slot` is its place in the order."""

    def __init__(self, who: i64, slot: i64) -> None:
        self.who: Final = who
        self.slot: Final = slot

    def apply(self, state: State) -> None:
        state.first_slot, state.timing = self.slot, FIRST


# build: hot, inline
@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Hurried(Event):
    """What it has chosen is a First action, so the rest of its turn is a follow-up."""

    def __init__(self, who: i64) -> None:
        self.who: Final = who

    def apply(self, state: State) -> None:
        state.combatants[self.who].hurried_in = state.round


# build: hot, inline
@final
@mypyc_attr(acyclic=True, free_list_len=1)
class LastCalled(Event):
    """The time has come for its Last action. `slot` is its place in the order, plus the length of the order."""

    def __init__(self, who: i64, slot: i64) -> None:
        self.who: Final = who
        self.slot: Final = slot

    def apply(self, state: State) -> None:
        state.slot, state.timing = self.slot, LAST


@final
@mypyc_attr(acyclic=True)
class Battered(Event):
    """An object loses so many `levels`."""

    def __init__(self, who: i64, prop: i64, levels: i64) -> None:
        self.who: Final = who
        self.prop: Final = prop
        self.levels: Final = levels

    def apply(self, state: State) -> None:
        name = state.arena.props[self.prop].name
        state.battering = {**state.battering, name: state.battering.get(name, 0) + self.levels}
