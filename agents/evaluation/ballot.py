"""The options that an agent has scored for one question."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.base.terms import FIRST, LAST, NONE, USUAL
from affray.engine.core.questions import Question, TurnQuestion
from affray.engine.events.actions import Action, Attack, Choice, Pass, Wait
from affray.engine.events.choices_2026 import Delay
from affray.engine.model.combatant import Combatant
from affray.engine.queries.legality import action_refusal
from affray.engine.queries.timing import timing_for, timing_of, timing_refusal
from affray.engine.variants.optional.under_attack import drops_its_guard


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Ballot:
    """Keeps the best legal option. One that is `kept` holds them all, and a `wide` one has no short cuts taken."""

    def __init__(
        self,
        question: Question,
        kept: list[tuple[Choice, float]] | None = None,
        wide: bool = False,
        real: Question | None = None,
    ) -> None:
        """With a `real` question, the other is only about a picture of the fight, and both must allow a choice."""
        self.question: Final = question
        self.real: Final = real
        self.kept: Final = kept
        self.wide: Final = wide
        self.best: Choice | None = None
        self.score = 0.0  # to beat: that of doing nothing
        self.exposure = 0.0  # what it costs to drop one's guard
        self.unit = 1.0  # what a score is divided by, to be shown
        is_timed = question.state.arena.has_timed_actions and isinstance(question, TurnQuestion)
        self.timing: i64 = timing_for(question.state, question.me) if is_timed else i64(NONE)

    def start_over(self, unit: float) -> None:
        self.best, self.score, self.unit = None, 0.0, unit
        kept = self.kept
        if kept is not None:
            kept.clear()

    def wants(self, score: float) -> bool:
        """So that an option that would lose is never built."""
        return score > self.score or self.kept is not None

    def worth_a_look(self, at_most: float) -> bool:
        return at_most > self.score or self.wide

    def offer(self, choice: Choice, score: float) -> None:
        if self.exposure > 0.0 and isinstance(choice, Action) and drops_its_guard(choice):
            score -= self.exposure
        if self.wants(score) and self._allows(self.question, choice):
            self.enter(choice, score)

    def enter(self, choice: Choice, score: float) -> None:
        """For a choice that is known to be legal, but perhaps for its timing."""
        kept, real = self.kept, self.real
        if real is not None and self.wants(score) and not self._allows(real, choice):
            return
        if self.timing != NONE and isinstance(choice, Action):
            timely = in_its_time(self.question.me, choice, self.timing)
            if timely is None:
                return
            choice = timely
        if kept is not None:
            kept.append((choice, score))
        if score > self.score:
            self.best, self.score = choice, score

    def _allows(self, question: Question, choice: Choice) -> bool:
        if self.timing != NONE and isinstance(choice, Action):
            return action_refusal(question.state, question.me, choice) is None
        return question.refusal(choice) is None


def in_its_time(me: Combatant, action: Action, now: i64) -> Action | None:
    """What to choose `now`, so as to take this action when it may be taken. None if that is not in this round."""
    if timing_refusal(me, action, now) is None:
        return action
    if now == FIRST and isinstance(action, Attack):
        return Pass(me.index)
    is_last = (
        timing_of(me, action.then) == LAST if isinstance(action, Wait) else timing_refusal(me, action, LAST) is None
    )
    return Delay(me.index) if now == USUAL and is_last else None
