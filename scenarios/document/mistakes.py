"""Finding all of a file's mistakes at once, and none that only follows from another.

A check raises `ScenarioError`, and these helpers go on to the next. Whatever a mistake left unreadable raises an error
with no diagnostics when it is used, so each check that depends on it is dropped in silence.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from types import TracebackType
from typing import Any, NoReturn, Self, TypeVar

from affray.engine.base.errors import Diagnostic, ScenarioError

MOST_MISTAKES = 100

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def already_reported() -> ScenarioError:
    return ScenarioError.of(())


class _Unreadable(Sequence[Any]):
    def __getitem__(self, place: object) -> NoReturn:
        raise already_reported()

    def __len__(self) -> NoReturn:
        raise already_reported()


# Stands in for a list of names that a mistake has left incomplete.
UNREADABLE: Sequence[Any] = _Unreadable()


class Mistakes:
    """A `with` block that ends by raising all that was noted in it, and whatever cut it short."""

    def __init__(self) -> None:
        self.found_any = False
        self._diagnostics: list[Diagnostic] = []

    def note(self, error: ScenarioError) -> None:
        self.found_any = True
        self._diagnostics += error.diagnostics
        self._require_room()

    def _require_room(self) -> None:
        """A file of nothing but mistakes would take long to go through."""
        if len(self._diagnostics) >= MOST_MISTAKES:
            raise already_reported()

    def attempt(self, step: Callable[[], _Result], stand_in: Any = None) -> _Result:
        """What the step gives. If it fails, the `stand_in` lets the checks go on."""
        self._require_room()
        try:
            return step()
        except ScenarioError as error:
            self.note(error)
            result: _Result = stand_in
            return result

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        if self.found_any and (error is None or isinstance(error, ScenarioError)):
            last = () if error is None else error.diagnostics
            raise ScenarioError.of(_in_order([*self._diagnostics, *last])[:MOST_MISTAKES]) from None


def check_steps(steps: Iterable[Callable[[], _Result]]) -> tuple[_Result, ...]:
    """What each step gives. It fails only when they have all been tried."""
    with Mistakes() as mistakes:
        return tuple(map(mistakes.attempt, steps))


def check_each(step: Callable[[_Item], _Result], items: Iterable[_Item]) -> tuple[_Result, ...]:
    return check_steps(partial(step, item) for item in items)


def check_all(*checks: Callable[[], object], **steps: Callable[[], Any]) -> dict[str, Any]:
    """What each named step gives. The `checks` give nothing, and come first."""
    results = check_steps((*checks, *steps.values()))
    return dict(zip(steps, results[len(checks) :], strict=True))


def _in_order(diagnostics: Sequence[Diagnostic]) -> list[Diagnostic]:
    """By file and line, and each once: an alias, a phase or a day's next fight meets the same mistake again."""
    distinct: dict[tuple[str, int | None], Diagnostic] = {}
    for each in diagnostics:
        distinct.setdefault((str(each), each.column), each)
    files = list(dict.fromkeys(each.file for each in diagnostics))
    return sorted(distinct.values(), key=lambda each: (files.index(each.file), each.line or 0, each.column or 0))
