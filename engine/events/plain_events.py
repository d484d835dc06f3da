"""The events of a plain fight."""

from typing import ClassVar, Final, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.base.steps import Steps
from affray.engine.base.terms import NONE, USUAL
from affray.engine.events.event import Event, Fields
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import SHOWN_ARMOR, SHOWN_DAMAGE, SHOWN_LEVEL, SHOWN_RESISTANCE
from affray.engine.model.state import State


@final
@mypyc_attr(acyclic=True)
class OrderSet(Event):
    def __init__(self, order: tuple[int, ...]) -> None:
        self.order: Final = order

    def apply(self, state: State) -> None:
        state.order = self.order


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class RoundStarted(Event):
    def __init__(self, round: i64) -> None:
        self.round: Final = round

    def apply(self, state: State) -> None:
        state.round = self.round
        state.slot = state.first_slot = NONE


# build: hot, inline
@final
@mypyc_attr(acyclic=True, free_list_len=1)
class TurnStarted(Event):
    def __init__(self, who: i64, slot: i64) -> None:
        self.who: Final = who
        self.slot: Final = slot

    def apply(self, state: State) -> None:
        state.slot, state.timing = self.slot, USUAL


# build: hot, inline
@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Rolled(Event):
    """A task. `natural` is 0 when no die was needed; a `shared` die was drawn by an earlier event."""

    def __init__(
        self,
        who: i64,
        task: str,
        against: i64,
        level: i64,
        modifiers: Steps,
        need: i64,
        natural: i64,
        success: bool,
        shared: bool,
    ) -> None:
        self.who: Final = who
        self.task: Final = task
        self.against: Final = against
        self.level: Final = level
        self.modifiers: Final = modifiers
        self.need: Final = need
        self.natural: Final = natural
        self.success: Final = success
        self.shared: Final = shared

    def apply(self, state: State) -> None:
        if self.natural != 0 and not self.shared:
            state.draws += 1
        if self.against != NONE:
            state.combatants[self.against].shown |= SHOWN_LEVEL


@final
@mypyc_attr(acyclic=True)
class Drawn(Event):
    """A die that is no task: a recovery roll, a chance, or a pick from a table."""

    def __init__(self, who: i64, reason: str, sides: i64, natural: i64) -> None:
        self.who: Final = who
        self.reason: Final = reason
        self.sides: Final = sides
        self.natural: Final = natural

    def apply(self, state: State) -> None:
        state.draws += 1


@final
@mypyc_attr(acyclic=True)
class RolledOff(Event):
    """A roll with no target number, to be compared with another's."""

    def __init__(self, who: i64, task: str, modifiers: Steps, natural: i64, total: i64) -> None:
        self.who: Final = who
        self.task: Final = task
        self.modifiers: Final = modifiers
        self.natural: Final = natural
        self.total: Final = total

    def apply(self, state: State) -> None:
        state.draws += 1


@mypyc_attr(acyclic=True)
class PoolChanged(Event):
    def __init__(self, who: i64, stat: i64, points: i64, track: i64) -> None:
        self.who: Final = who
        self.stat: Final = stat
        self.points: Final = points
        self.track: Final = track


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Spent(PoolChanged):
    def apply(self, state: State) -> None:
        spender = state.combatants[self.who]
        spender.add_to_pool(self.stat, -self.points)
        state.set_track(spender, self.track)


@final
@mypyc_attr(acyclic=True)
class Refunded(PoolChanged):
    def apply(self, state: State) -> None:
        spender = state.combatants[self.who]
        spender.add_to_pool(self.stat, self.points)
        state.set_track(spender, self.track)


# build: hot, inline
@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Damaged(Event):
    """A blow of `base` points with its `adjustments`, Armor among them, and what each pool lost to it."""

    MAY_BE_NONE: ClassVar[Fields] = ("by",)

    def __init__(
        self,
        who: i64,
        by: i64,
        source: str,
        base: i64,
        adjustments: Steps,
        might: i64,
        speed: i64,
        intellect: i64,
        health: i64,
        track: i64,
    ) -> None:
        self.who: Final = who
        self.by: Final = by
        self.source: Final = source
        self.base: Final = base
        self.adjustments: Final = adjustments
        self.might: Final = might
        self.speed: Final = speed
        self.intellect: Final = intellect
        self.health: Final = health
        self.track: Final = track

    # build: hot, inline
    @property
    def lost(self) -> i64:
        return self.might + self.speed + self.intellect + self.health

    # build: hot
    def apply(self, state: State) -> None:
        victim = state.combatants[self.who]
        victim.might -= self.might
        victim.speed -= self.speed
        victim.intellect -= self.intellect
        victim.health -= self.health
        state.set_track(victim, self.track)
        show_a_blow(state, victim, self.by, self.source)


# build: hot, inline
def show_a_blow(state: State, victim: Combatant, by: i64, source: str) -> None:
    victim.shown |= SHOWN_ARMOR
    if by != NONE:
        dealer = state.combatants[by]
        dealer.shown |= SHOWN_DAMAGE
        if victim.sheet.affinities != 0 and victim.sheet.affinities & dealer.sheet.tags_of(source) != 0:
            victim.shown |= SHOWN_RESISTANCE


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Moved(Event):
    """One stretch of a move."""

    def __init__(self, who: i64, origin: i64, to: i64) -> None:
        self.who: Final = who
        self.origin: Final = origin
        self.to: Final = to

    def apply(self, state: State) -> None:
        mover = state.combatants[self.who]
        mover.zone = self.to
        mover.came_from = self.origin
        mover.heading = NONE
        mover.progress = 0


@final
@mypyc_attr(acyclic=True)
class Advanced(Event):
    """Part of a stretch: `centimetres` of it are now covered."""

    def __init__(self, who: i64, to: i64, centimetres: i64) -> None:
        self.who: Final = who
        self.to: Final = to
        self.centimetres: Final = centimetres

    def apply(self, state: State) -> None:
        mover = state.combatants[self.who]
        mover.heading = self.to
        mover.progress = self.centimetres


@final
@mypyc_attr(acyclic=True)
class LeftBehind(Event):
    def __init__(self, who: i64, by: i64) -> None:
        self.who: Final = who
        self.by: Final = by

    def apply(self, state: State) -> None:
        left = state.combatants[self.who]
        left.quarry = (*left.quarry, self.by)


@final
@mypyc_attr(acyclic=True)
class PursuitEnded(Event):
    def __init__(self, who: i64) -> None:
        self.who: Final = who

    def apply(self, state: State) -> None:
        state.combatants[self.who].quarry = ()


@final
@mypyc_attr(acyclic=True)
class StanceEnded(Event):
    """A stance has "lapsed" or "failed", or been "triggered", "used" or "cancelled"."""

    def __init__(self, who: i64, reason: str) -> None:
        self.who: Final = who
        self.reason: Final = reason

    def apply(self, state: State) -> None:
        state.set_stance(state.combatants[self.who], None, NONE)


@final
@mypyc_attr(acyclic=True)
class Foiled(Event):
    """The rest of an action came to nothing."""

    def __init__(self, who: i64, reason: str) -> None:
        self.who: Final = who
        self.reason: Final = reason


@final
@mypyc_attr(acyclic=True)
class Alerted(Event):
    def __init__(self, who: i64) -> None:
        self.who: Final = who

    def apply(self, state: State) -> None:
        state.combatants[self.who].surprise = 0


@final
@mypyc_attr(acyclic=True)
class PowerHeld(Event):
    """A touch power missed and stays ready. With no `weapon`, the one that was held is used up."""

    MAY_BE_NONE: ClassVar[Fields] = ("weapon",)

    def __init__(self, who: i64, weapon: i64) -> None:
        self.who: Final = who
        self.weapon: Final = weapon

    def apply(self, state: State) -> None:
        state.combatants[self.who].held_power = self.weapon


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class FateSealed(Event):
    def __init__(self, who: i64, fate: str) -> None:
        self.who: Final = who
        self.fate: Final = fate

    def apply(self, state: State) -> None:
        state.combatants[self.who].fate = self.fate


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class FightEnded(Event):
    def __init__(self, winner: i64, reason: str) -> None:
        self.winner: Final = winner
        self.reason: Final = reason

    def apply(self, state: State) -> None:
        state.winner = self.winner
        state.ending = self.reason
