"""The `casual` agent: `typical` with lapses."""

from typing import Final, final

from mypy_extensions import i64

from affray.agents.evaluation.ballot import Ballot
from affray.agents.evaluation.outlook import Outlook
from affray.agents.tactical.targeting import BEST
from affray.agents.typical import Typical
from affray.engine.base.terms import USE_THE_SHIELD
from affray.engine.core.questions import EffortQuestion, OfferQuestion, Question, SplitQuestion, TurnQuestion
from affray.engine.events.actions import Attack
from affray.engine.events.choices_2026 import Block
from affray.engine.model.sheets import BRUTE, CUNNING, LOYAL

_THRIFT: Final = 0.8
_AIMS: Final = ("spread", "spread", "random", BEST)


def _is_no_lapse(question: Question) -> bool:
    """Nobody forgets to act, to take recovered points, to finish an attack, or to use a shield."""
    return isinstance(question, (TurnQuestion, SplitQuestion)) or (
        isinstance(question, OfferQuestion) and (question.attack is not None or question.offer == USE_THE_SHIELD)
    )


@final
class Casual(Typical):
    """A new group: it spreads its attacks, seldom works together, hoards, and forgets Effort half the time."""

    def __init__(self) -> None:
        super().__init__(_THRIFT)

    def wits_for(self, question: Question) -> i64:
        return min(question.me.sheet.wits, LOYAL if question.pick(4) == 0 else BRUTE)

    def aim_for(self, question: Question) -> str:
        return "" if question.me.sheet.wits < CUNNING else _AIMS[question.pick(len(_AIMS))]

    def fill(self, view: Outlook, ballot: Ballot) -> None:
        question = ballot.question
        if _is_no_lapse(question) or question.pick(2) == 0:
            super().fill(view, ballot)
        elif isinstance(question, EffortQuestion) and question.or_block is not None:
            # It forgets Effort, but not that it can block.
            super().fill(view, ballot)
            blocks = isinstance(ballot.best, Block)
            ballot.start_over(1.0)
            ballot.enter(Block(question.me.index), 1.0 if blocks else -1.0)
        best = ballot.best
        if isinstance(best, Attack) and question.pick(2) == 0:
            plain = Attack(best.who, best.target, best.weapon, step=best.step, move_effort=best.move_effort)
            ballot.offer(plain, 1.01 * ballot.score)
