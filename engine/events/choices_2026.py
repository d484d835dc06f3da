"""The choices that only the 2026 edition offers."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.base.terms import NONE
from affray.engine.events.actions import Action, Choice, Stance
from affray.engine.model.state import State


# build: hot, inline
@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Block(Choice):
    """Block an attack, with this much Effort. To dodge it is to `Defend`."""

    def __init__(self, who: i64, effort: i64 = 0) -> None:
        super().__init__(who)
        self.effort: Final = effort


# build: hot, inline
@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Delay(Action):
    """Take a Last action, which is chosen once all the usual turns are over."""

    def __init__(self, who: i64) -> None:
        super().__init__(who, NONE)

    def apply(self, state: State) -> None:
        state.combatants[self.who].delayed_in = state.round


@final
@mypyc_attr(acyclic=True)
class Prepare(Stance):
    """Spend this round on getting ready, so that any action may be First in the next."""

    def __init__(self, who: i64) -> None:
        super().__init__(who, NONE)


@final
@mypyc_attr(acyclic=True)
class Rally(Action):
    """Spend Might to be rid of a `wound`: 1 for a minor one, 2 for a moderate one, 3 for a major one."""

    def __init__(self, who: i64, wound: i64, step: i64 = NONE) -> None:
        super().__init__(who, step)
        self.wound: Final = wound


@final
@mypyc_attr(acyclic=True)
class Treat(Action):
    """Treat a minor wound, as a Last action."""

    def __init__(self, who: i64, target: i64, effort: i64 = 0) -> None:
        super().__init__(who, NONE)
        self.target: Final = target
        self.effort: Final = effort


@final
@mypyc_attr(acyclic=True)
class HelpDefend(Stance):
    """Cooperate: be an asset to all of an ally's defenses."""

    def __init__(self, who: i64, ally: i64, step: i64 = NONE) -> None:
        super().__init__(who, step)
        self.ally: Final = ally

    def beneficiary(self) -> i64:
        return self.ally
