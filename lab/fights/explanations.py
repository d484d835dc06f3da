"""What each agent weighed as it chose."""

from dataclasses import dataclass

from affray.agents.scripted import Scripted
from affray.engine.core.questions import Agent, EffortQuestion, OfferQuestion, Question
from affray.engine.events.actions import Choice


@dataclass(frozen=True)
class Explanation:
    options: list[tuple[Choice, float]]
    tactic: str | None  # the line of a priority list that decided it
    offer: str | None


# By the number of the event that records the choice.
Explanations = dict[int, Explanation]


def on_offer(question: Question) -> str | None:
    """What an answer does not say itself: the offer that it decides, or the task that its Effort is for."""
    if isinstance(question, EffortQuestion):
        return question.task.name
    return question.offer if isinstance(question, OfferQuestion) else None


class Explaining(Agent):
    def __init__(self, agent: Agent, explanations: Explanations) -> None:
        self.agent, self.explanations = agent, explanations

    def choose(self, question: Question) -> Choice:
        # Each look is at a question of its own, so that each draws the same luck as the choice does.
        fired = self.agent.fired(_again(question)) if isinstance(self.agent, Scripted) else None
        options = self.agent.weigh(_again(question))
        if fired or len(options) > 1:
            tactic = fired and fired[0].text
            self.explanations[question.state.events + 1] = Explanation(options, tactic, on_offer(question))
        return self.agent.choose(question)


def _again(question: Question) -> Question:
    return question.about(question.state, question.me)
