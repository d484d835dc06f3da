"""The options that an agent has scored for one question."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from affray.engine.core.questions import Question
from affray.engine.events.actions import Action, Choice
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
        if self.wants(score) and self.question.refusal(choice) is None:
            self.enter(choice, score)

    def enter(self, choice: Choice, score: float) -> None:
        """For a choice that is known to be legal."""
        kept, real = self.kept, self.real
        if real is not None and self.wants(score) and real.refusal(choice) is not None:
            return
        if kept is not None:
            kept.append((choice, score))
        if score > self.score:
            self.best, self.score = choice, score
