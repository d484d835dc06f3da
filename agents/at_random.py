"""The `random` agent."""

from typing import final

from affray.engine.core.questions import Agent, Question
from affray.engine.events.actions import Choice


@final
class Random(Agent):
    """Picks a kind of choice, then one of that kind, so that kinds with many variants do not crowd out the rest."""

    def choose(self, question: Question) -> Choice:
        by_kind: dict[type, list[Choice]] = {}
        for option in question.options():
            by_kind.setdefault(type(option), []).append(option)
        options = list(by_kind.values())[question.pick(len(by_kind))]
        return options[question.pick(len(options))]
