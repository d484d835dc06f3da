"""What each agent weighed as it chose."""

from dataclasses import dataclass

from affray.agents.scripted import Scripted
from affray.engine.core.questions import Agent, OfferQuestion, Question
from affray.engine.events.actions import Choice


@dataclass(frozen=True)
class Explanation:
    options: list[tuple[Choice, float]]
    tactic: str | None  # the line of a priority list that decided it
    offer: str | None  # what was on offer, if the question was one


# By the number of the event that records the choice.
Explanations = dict[int, Explanation]


class Explaining(Agent):
    def __init__(self, agent: Agent, explanations: Explanations) -> None:
        self.agent, self.explanations = agent, explanations

    def choose(self, question: Question) -> Choice:
        # Each look is at a question of its own, so that each draws the same luck as the choice does.
        fired = self.agent.fired(_again(question)) if isinstance(self.agent, Scripted) else None
        options = self.agent.weigh(_again(question))
        if fired or len(options) > 1:
            offer = question.offer if isinstance(question, OfferQuestion) else None
            self.explanations[question.state.events + 1] = Explanation(options, fired and fired[0].text, offer)
        return self.agent.choose(question)


def _again(question: Question) -> Question:
    return question.about(question.state, question.me)
