"""The errors that Affray raises on purpose."""

# build: interpreted

from collections.abc import Iterable
from difflib import get_close_matches


class AffrayError(Exception):
    """Something the user can put right. The message names the cause."""


class ScenarioError(AffrayError):
    """A scenario, or a change asked of one, cannot be played as written."""


class IllegalActionError(AffrayError):
    """The rules refuse a choice. Nothing has changed."""


class AgentError(AffrayError):
    """An agent raised, or made a choice that the rules refuse."""

    # Where it happened, once that is known.
    seed: int | None = None
    fight: int | None = None
    match: tuple[int, str, str] | None = None  # in a tournament: the scenario's place, the team and the agent


def agent_failure(error: Exception, seed: int, fight: int) -> AgentError:
    failure = AgentError(f"in fight {fight} with seed {seed}: {error}")
    failure.seed, failure.fight = seed, fight
    return failure


class RecordError(AffrayError):
    """A store or a log cannot be read, written or rebuilt."""


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence offering the nearest of `known`, or else listing them."""
    by_folded = {name.casefold(): name for name in known}
    nearest = get_close_matches(word.casefold(), by_folded, n=1, cutoff=0.65)
    if nearest:
        return f"Did you mean {by_folded[nearest[0]]!r}?"
    names = list(by_folded.values())
    if not names:
        return "There are none to choose from."
    return f"Choose from: {', '.join(names[:60])}{', ...' if len(names) > 60 else ''}."
