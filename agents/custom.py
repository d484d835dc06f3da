"""Running an agent that a user wrote, without trusting it."""

from typing import Any, Final, cast, final

from affray.engine.actions import Choice
from affray.engine.codec import malformed
from affray.engine.errors import AgentError
from affray.engine.questions import Agent, Question


@final
class Custom(Agent):
    """Shows the agent a copy of the state, so that nothing it does can change the fight."""

    def __init__(self, agent: Any) -> None:
        self.agent: Final = agent
        self.name: Final[str] = type(agent).__name__
        if isinstance(agent, type) or not callable(getattr(agent, "choose", None)):
            raise AgentError(f"an agent is a name or an object with a choose(question) method, not {agent!r}")

    def choose(self, question: Question) -> Choice:
        try:
            choice = self.agent.choose(question.copy())
        except Exception as error:
            raise AgentError(f"the agent {self.name} raised {error!r}") from error
        problem = malformed(choice) or question.refusal(choice)
        if problem is not None:
            raise AgentError(f"the agent {self.name} made an illegal choice: {problem}")
        return cast(Choice, choice)
