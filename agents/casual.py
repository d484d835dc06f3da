"""The `casual` agent: `tactical` with lapses."""

from typing import Final, final

from affray.agents.ballot import Ballot
from affray.agents.tactical import Tactical, weigh_turn
from affray.agents.targeting import BEST
from affray.engine.actions import Attack, Choice
from affray.engine.questions import OfferQuestion, Question, SplitQuestion, TurnQuestion
from affray.engine.sheets import BEAST, CUNNING

_THRIFT: Final = 0.8


def _is_no_lapse(question: Question) -> bool:
    """Nobody forgets to take recovered points, or to finish an attack."""
    return isinstance(question, SplitQuestion) or (isinstance(question, OfferQuestion) and question.attack is not None)


@final
class Casual(Tactical):
    """A new group: it spreads its attacks, seldom works together, hoards, and forgets Effort half the time."""

    def __init__(self) -> None:
        super().__init__(_THRIFT)

    def fill(self, ballot: Ballot) -> None:
        question = ballot.question
        if isinstance(question, TurnQuestion):
            wits = question.me.sheet.wits
            targeting = "" if wits < CUNNING else ("spread", "spread", "random", BEST)[question.pick(4)]
            weigh_turn(self.view(question), ballot, min(wits, CUNNING if question.pick(4) == 0 else BEAST), targeting)
        elif _is_no_lapse(question) or question.pick(2) == 0:
            super().fill(ballot)

    def choose(self, question: Question) -> Choice:
        choice = super().choose(question)
        if isinstance(choice, Attack) and question.pick(2) == 0:
            plain = Attack(choice.who, choice.target, choice.weapon, step=choice.step, move_effort=choice.move_effort)
            return plain if question.refusal(plain) is None else choice
        return choice
