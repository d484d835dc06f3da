"""What an agent may choose. A choice that the rules accept is itself the event that records it.

Combatants, places and attacks are given by index: into `state.combatants`, the board's `names` and
the actor's `sheet.weapons`. `step` is a move made first: the free immediate one, or an attack's short one.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.events import Event
from affray.engine.state import State
from affray.engine.terms import NONE


@mypyc_attr(acyclic=True)
class Choice(Event):
    def __init__(self, who: i64) -> None:
        self.who: Final = who


@mypyc_attr(acyclic=True)
class Action(Choice):
    """What a combatant does with its turn."""

    def __init__(self, who: i64, step: i64) -> None:
        super().__init__(who)
        self.step: Final = step


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Attack(Action):
    """`effort` eases the roll, `damage_effort` adds damage and `move_effort` eases a short move first."""

    def __init__(
        self,
        who: i64,
        target: i64,
        weapon: i64 = 0,
        effort: i64 = 0,
        damage_effort: i64 = 0,
        stat: i64 = NONE,
        step: i64 = NONE,
        move_effort: i64 = 0,
    ) -> None:
        super().__init__(who, step)
        self.target: Final = target
        self.weapon: Final = weapon
        self.effort: Final = effort
        self.damage_effort: Final = damage_effort
        self.stat: Final = stat
        self.move_effort: Final = move_effort

    def aimed_at(self, target: i64) -> "Attack":
        return Attack(
            self.who, target, self.weapon, self.effort, self.damage_effort, self.stat, self.step, self.move_effort
        )

    def apply(self, state: State) -> None:
        state.last_attack_round = state.round


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Move(Action):
    """Go as far toward `to` as one move allows. To `run` is a PC's long move, which takes a roll."""

    def __init__(self, who: i64, to: i64, run: bool = False, effort: i64 = 0) -> None:
        super().__init__(who, NONE)
        self.to: Final = to
        self.run: Final = run
        self.effort: Final = effort


@mypyc_attr(acyclic=True)
class Stance(Action):
    """An action that holds until the actor's next turn."""

    def apply(self, state: State) -> None:
        state.set_stance(state.combatants[self.who], self)


@final
@mypyc_attr(acyclic=True)
class Guard(Stance):
    """Defend as one's action, barring the way and shielding a `ward`."""

    def __init__(self, who: i64, ward: i64 = NONE, step: i64 = NONE) -> None:
        super().__init__(who, step)
        self.ward: Final = ward


@final
@mypyc_attr(acyclic=True)
class Wait(Stance):
    """Hold `then` for a trigger. A held attack with no target is aimed at whoever triggers it."""

    def __init__(self, who: i64, trigger: str, then: Action, step: i64 = NONE) -> None:
        super().__init__(who, step)
        self.trigger: Final = trigger
        self.then: Final = then


@final
@mypyc_attr(acyclic=True)
class Help(Stance):
    """Cooperate: be an asset to an ally's next task."""

    def __init__(self, who: i64, ally: i64, step: i64 = NONE) -> None:
        super().__init__(who, step)
        self.ally: Final = ally


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Pass(Action):
    def __init__(self, who: i64) -> None:
        super().__init__(who, NONE)


@mypyc_attr(acyclic=True)
class Reaction(Choice):
    """How much Effort goes into a roll that the fight calls for."""

    def __init__(self, who: i64, effort: i64 = 0) -> None:
        super().__init__(who)
        self.effort: Final = effort


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Defend(Reaction):
    """On a defense roll."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Exert(Reaction):
    """On any other: initiative, or a tussle with a guard."""
