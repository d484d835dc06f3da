"""The `random` agent."""

from typing import final

from affray.engine.actions import Choice
from affray.engine.questions import Agent, Question


@final
class Random(Agent):
    """Takes any legal choice, each as likely as the next."""

    def choose(self, question: Question) -> Choice:
        options = question.options()
        return options[question.pick(len(options))]
