"""Running an agent that a user wrote, without trusting it."""

import traceback
from typing import Any, Final, cast, final

from affray.engine.base.errors import AgentError
from affray.engine.core.questions import Agent, Question
from affray.engine.events.actions import Choice
from affray.engine.events.codec import malformed
from affray.engine.model.state import State


def custom_name(agent: Any) -> str:
    return str(agent.__name__ if isinstance(agent, type) else type(agent).__name__)


@final
class Custom(Agent):
    """Shows the agent a copy of the state, so that nothing it does can change the fight.

    Given a class, it makes a new agent for each fight, so that any one fight can be played again alone.
    """

    def __init__(self, agent: Any) -> None:
        self.name: Final = custom_name(agent)
        self._maker: Final[Any] = agent if isinstance(agent, type) else None
        self._agent: Any = agent
        self._fight: State | None = None
        if agent is Agent or not callable(getattr(agent, "choose", None)):
            raise AgentError(f"an agent is a name, or a class or object with a choose(question) method, not {agent!r}")

    def _call(self, method: str, question: Question) -> Any:
        try:
            if self._maker is not None and question.state is not self._fight:
                self._agent, self._fight = self._maker(), question.state
            return getattr(self._agent, method)(question.copy())
        except (Exception, SystemExit) as error:
            # The first frame is this one, and the second is in the user's file.
            frames = list(traceback.extract_tb(error.__traceback__))[1:]
            own = [frame for frame in frames if frame.filename == frames[0].filename]
            where = f" at {own[-1].filename}:{own[-1].lineno}" if len(own) > 0 else ""
            raise AgentError(f"the agent {self.name} raised {error!r}{where}") from error

    def choose(self, question: Question) -> Choice:
        choice = self._call("choose", question)
        problem = malformed(choice) or question.refusal(choice)
        if problem is not None:
            raise AgentError(f"the agent {self.name} made an illegal choice: {problem}")
        return cast(Choice, choice)

    def weigh(self, question: Question) -> list[tuple[Choice, float]]:
        if not hasattr(self._agent, "weigh"):
            return []
        weighed: list[tuple[Choice, float]] = []
        entries = self._call("weigh", question)
        pairs: list[Any] = entries if isinstance(entries, list) else [None]
        for entry in pairs:
            is_pair = isinstance(entry, tuple) and len(entry) == 2 and isinstance(entry[1], (int, float))
            if not is_pair or malformed(entry[0]) is not None or question.refusal(entry[0]) is not None:
                raise AgentError(f"the agent {self.name}'s weigh must give a list of (legal choice, score) pairs")
            weighed.append((entry[0], float(entry[1])))
        return weighed
