"""The errors that Affray raises on purpose."""

# build: interpreted

from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches

from affray.engine.base.text import made_plain


@dataclass(frozen=True)
class Location:
    """Where a value stands in a document. Python data has a `path` and nothing else."""

    file: str | None
    line: int | None = None  # from 1, as the column is
    column: int | None = None
    path: tuple[str | int, ...] = ()  # the keys that lead to it, and its places in lists from 0

    def __str__(self) -> str:
        name = self.file or "the scenario"
        return name if self.line is None else f"{name}:{self.line}"


Where = Location | str  # or else what gave it, such as a flag


@dataclass(frozen=True, kw_only=True)
class Diagnostic:
    """One mistake in a scenario, as plain data. One that stands in no document may have a `source`, such as a flag."""

    file: str | None = None
    line: int | None = None
    column: int | None = None
    path: tuple[str | int, ...] = ()
    source: str | None = None
    message: str
    suggestion: str | None = None

    @property
    def placed_message(self) -> str:
        if self.file is not None:
            return f"{Location(self.file, self.line)}: {self.message}"
        steps = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.path)
        place = self.source or made_plain(steps.removeprefix("."))
        return f"{place}: {self.message}" if place else self.message

    def __str__(self) -> str:
        return " ".join(filter(None, (self.placed_message, self.suggestion)))


class AffrayError(Exception):
    """Something the user can put right. The message names the cause."""


class ScenarioError(AffrayError):
    """A scenario, or a change asked of one, cannot be played as written. Its text has a line for each mistake."""

    def __init__(self, message: str, suggestion: str | None = None, *, where: Where | None = None) -> None:
        place = vars(where) if isinstance(where, Location) else {"source": where}
        only = Diagnostic(**place, message=made_plain(message), suggestion=made_plain(suggestion or "").strip() or None)
        self.diagnostics: tuple[Diagnostic, ...] = (only,)
        super().__init__(message)

    @staticmethod
    def of(diagnostics: Iterable[Diagnostic]) -> "ScenarioError":
        error = ScenarioError("")
        error.diagnostics = tuple(diagnostics)
        return error

    def at(self, where: Where) -> "ScenarioError":
        """The same mistakes, laid to the place that led to them, such as the line that names a file."""
        errors = (ScenarioError(each.placed_message, each.suggestion, where=where) for each in self.diagnostics)
        return self.of(error.diagnostics[0] for error in errors)

    def advising(self, advice: str) -> "ScenarioError":
        return self.of(
            replace(each, suggestion=f"{each.suggestion or ''} {advice}".strip()) for each in self.diagnostics
        )

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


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


def nearest(word: str, known: Iterable[str], likeness: float = 0.65) -> str | None:
    """The one that `word` is likely a misspelling of."""
    by_folded = {name.casefold(): name for name in known}
    return next((by_folded[each] for each in get_close_matches(word.casefold(), by_folded, 1, likeness)), None)


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence offering the nearest of `known`, or else listing them."""
    names = list({name.casefold(): name for name in known}.values())
    if (likely := nearest(word, names)) is not None:
        return f"Did you mean {likely!r}?"
    if not names:
        return "There are none to choose from."
    return f"Choose from: {', '.join(names[:60])}{', ...' if len(names) > 60 else ''}."
