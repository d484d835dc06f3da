"""What an agent may choose. A choice that the rules accept is itself the event that records it.

Combatants, places, attacks and abilities are given by index: into `state.combatants`, the board's `names`
and the actor's `sheet.abilities`. `step` is a move made first: the free immediate one, or an attack's
short one.
"""

from typing import ClassVar, Final, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.base.terms import AS_DAMAGE, NONE
from affray.engine.events.event import Event, Fields
from affray.engine.model.marks import MOST_SHOWN_ATTACKS, SHOWN_ATTACK
from affray.engine.model.state import State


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
class Boon(Choice):
    """What a 19 or 20 is taken as, or an attack calls for: "damage", or a minor or major effect (C5).

    `part` is one of the target's `sheet.parts`, to strike; `to` is where to move past to.
    """

    MAY_BE_NONE: ClassVar[Fields] = ("to",)

    def __init__(self, who: i64, boon: str = AS_DAMAGE, part: i64 = NONE, to: i64 = NONE) -> None:
        super().__init__(who)
        self.boon: Final = boon
        self.part: Final = part
        self.to: Final = to


# build: hot, inline
@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Attack(Action):
    """`effort` eases the roll, `damage_effort` adds damage and `move_effort` eases a short move first.

    `call` asks for an effect in advance (C6). A `lucky` shot spends 1 XP to attack the unseen (D5).
    """

    MAY_BE_NONE: ClassVar[Fields] = ("target", "stat")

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
        call: Boon | None = None,
        lucky: bool = False,
    ) -> None:
        super().__init__(who, step)
        self.target: Final = target
        self.weapon: Final = weapon
        self.effort: Final = effort
        self.damage_effort: Final = damage_effort
        self.stat: Final = stat
        self.move_effort: Final = move_effort
        self.call: Final = call
        self.lucky: Final = lucky

    def aimed_at(self, target: i64) -> "Attack":
        """The same attack on someone else. A called effect was chosen for the first target, and is dropped."""
        return Attack(
            self.who, target, self.weapon, self.effort, self.damage_effort, self.stat, self.step, self.move_effort
        )

    def apply(self, state: State) -> None:
        state.last_attack_round = state.round
        if 0 <= self.weapon < MOST_SHOWN_ATTACKS:
            state.combatants[self.who].shown |= SHOWN_ATTACK << self.weapon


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

    def beneficiary(self) -> i64:
        """Whoever it helps or guards."""
        return NONE

    def apply(self, state: State) -> None:
        state.set_stance(state.combatants[self.who], self, self.beneficiary())


@final
@mypyc_attr(acyclic=True)
class Guard(Stance):
    """Defend as one's action, barring the way and shielding a `ward`."""

    def __init__(self, who: i64, ward: i64 = NONE, step: i64 = NONE) -> None:
        super().__init__(who, step)
        self.ward: Final = ward

    def beneficiary(self) -> i64:
        return self.ward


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

    def beneficiary(self) -> i64:
        return self.ally


# build: hot, inline
@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Pass(Action):
    def __init__(self, who: i64) -> None:
        super().__init__(who, NONE)


@final
@mypyc_attr(acyclic=True)
class Distract(Action):
    """Cooperate: hinder a foe's attacks for a round. `effort` is for the roll that a wary foe calls for."""

    def __init__(self, who: i64, target: i64, effort: i64 = 0, step: i64 = NONE) -> None:
        super().__init__(who, step)
        self.target: Final = target
        self.effort: Final = effort


@final
@mypyc_attr(acyclic=True)
class Draw(Stance):
    """Cooperate: turn a foe's next attack on oneself."""

    def __init__(self, who: i64, target: i64, effort: i64 = 0, step: i64 = NONE) -> None:
        super().__init__(who, step)
        self.target: Final = target
        self.effort: Final = effort


@final
@mypyc_attr(acyclic=True)
class Protect(Stance):
    """Cooperate: stand ready to take an attack that hits an ally within immediate range."""

    def __init__(self, who: i64, step: i64 = NONE) -> None:
        super().__init__(who, step)


@final
@mypyc_attr(acyclic=True)
class Use(Action):
    """Use an ability or a cypher on oneself or an ally. One aimed at a foe is an `Attack`."""

    def __init__(self, who: i64, ability: i64, target: i64, step: i64 = NONE) -> None:
        super().__init__(who, step)
        self.ability: Final = ability
        self.target: Final = target


@final
@mypyc_attr(acyclic=True)
class Recover(Action):
    """Make the day's first recovery roll."""

    def __init__(self, who: i64, step: i64 = NONE) -> None:
        super().__init__(who, step)


@final
@mypyc_attr(acyclic=True)
class Heal(Action):
    """Treat a patient for `points` of one pool, or of an NPC's health when no `stat` is given."""

    MAY_BE_NONE: ClassVar[Fields] = ("stat",)

    def __init__(self, who: i64, target: i64, points: i64, stat: i64 = NONE, effort: i64 = 0, step: i64 = NONE) -> None:
        super().__init__(who, step)
        self.target: Final = target
        self.points: Final = points
        self.stat: Final = stat
        self.effort: Final = effort


@final
@mypyc_attr(acyclic=True)
class Escape(Action):
    """Try to end a condition that takes an action to end: break a hold, or pick up a dropped weapon."""

    def __init__(self, who: i64, condition: str = "held") -> None:
        super().__init__(who, NONE)
        self.condition: Final = condition


@final
@mypyc_attr(acyclic=True)
class Flee(Action):
    """Leave the fight."""

    def __init__(self, who: i64, step: i64 = NONE) -> None:
        super().__init__(who, step)


@final
@mypyc_attr(acyclic=True)
class Smash(Action):
    """Attack one of the scenario's objects."""

    def __init__(self, who: i64, prop: i64, effort: i64 = 0, step: i64 = NONE) -> None:
        super().__init__(who, step)
        self.prop: Final = prop
        self.effort: Final = effort


@final
@mypyc_attr(acyclic=True)
class Attempt(Action):
    """Try one of the scenario's tasks."""

    def __init__(self, who: i64, challenge: i64, effort: i64 = 0, step: i64 = NONE) -> None:
        super().__init__(who, step)
        self.challenge: Final = challenge
        self.effort: Final = effort
