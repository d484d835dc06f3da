"""What the engine asks of an agent."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.actions import Action, Choice, Defend, Exert, Reaction
from affray.engine.dice import Dice
from affray.engine.legality import action_refusal, effort_refusal
from affray.engine.options import legal_actions
from affray.engine.sheets import Task
from affray.engine.state import Combatant, State
from affray.engine.steps import Steps


@mypyc_attr(acyclic=True)
class Question:
    """A choice that the combatant `me` must make before the fight can go on."""

    def __init__(self, state: State, me: Combatant, luck: Dice) -> None:
        self.state: Final = state
        self.me: Final = me
        self._luck: Final = luck
        self._picks: i64 = 0

    def options(self) -> list[Choice]:
        """The legal choices. Never empty."""
        raise NotImplementedError

    def refusal(self, choice: Choice) -> str | None:
        """Why the rules forbid a choice, or None if they allow it."""
        raise NotImplementedError

    def copy(self) -> "Question":
        """The same question about a copy of the state."""
        raise NotImplementedError

    def pick(self, count: i64) -> i64:
        """A random number below `count`. It is the same whenever this fight is played again."""
        if not 0 < count <= 0x7FFF_FFFF:
            raise ValueError(f"cannot pick one of {count}")
        self._picks += 1
        return self._luck.roll((self.state.events << 24) + self._picks, count) - 1


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class TurnQuestion(Question):
    """What will you do with your turn?"""

    def options(self) -> list[Choice]:
        return list(legal_actions(self.state, self.me))

    def refusal(self, choice: Choice) -> str | None:
        if choice.who != self.me.index:
            return f"it is {self.me.name}'s turn"
        if not isinstance(choice, Action):
            return f"{self.me.name} must choose an action, not Effort for a roll"
        return action_refusal(self.state, self.me, choice)

    def copy(self) -> Question:
        state = self.state.copy()
        return TurnQuestion(state, state.combatants[self.me.index], self._luck)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class EffortQuestion(Question):
    """How much Effort on this roll? It is against `level`, with `modifiers` so far."""

    def __init__(
        self, state: State, me: Combatant, luck: Dice, task: Task, foe: i64, level: i64, modifiers: Steps
    ) -> None:
        super().__init__(state, me, luck)
        self.task: Final = task
        self.foe: Final = foe
        self.level: Final = level
        self.modifiers: Final = modifiers

    @property
    def is_defense(self) -> bool:
        return self.task.is_defense

    def answer(self, effort: i64) -> Choice:
        if self.task.is_defense:
            return Defend(self.me.index, effort)
        return Exert(self.me.index, effort)

    def options(self) -> list[Choice]:
        answers = [self.answer(effort) for effort in range(self.me.sheet.effort + 1)]
        return [answer for answer in answers if self.refusal(answer) is None]

    def refusal(self, choice: Choice) -> str | None:
        if (
            choice.who != self.me.index
            or not isinstance(choice, Reaction)
            or isinstance(choice, Defend) != self.task.is_defense
        ):
            expected = type(self.answer(0)).__name__
            return f"{self.me.name} must first choose Effort for a {self.task.name} roll, with {expected}"
        return effort_refusal(self.state, self.me, self.task.stat, choice.effort)

    def copy(self) -> Question:
        state = self.state.copy()
        me = state.combatants[self.me.index]
        return EffortQuestion(state, me, self._luck, self.task, self.foe, self.level, self.modifiers)


@mypyc_attr(allow_interpreted_subclasses=True)
class Agent:
    """Plays a team. Subclass it and write `choose`."""

    def choose(self, question: Question) -> Choice:
        raise NotImplementedError("an agent must define choose(self, question)")
