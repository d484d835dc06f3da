"""Checks on what the public functions are given."""

import os
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

from affray.engine.errors import AffrayError
from affray.lab.runner import Progress, Runner, available_cores
from affray.replays.store import Store
from affray.scenarios.loading import Changes, Scenario, Source, load_scenario

StoreLike = Store | str | os.PathLike[str]
MOST_WORKERS = 256


def listed(words: str | Sequence[str]) -> Sequence[str]:
    return [words] if isinstance(words, str) else words


def loaded(scenario: Scenario | Source) -> Scenario:
    return scenario if isinstance(scenario, Scenario) else load_scenario(scenario, Changes())


def require_count(name: str, value: object, most: int) -> None:
    if isinstance(value, bool) or not isinstance(value, int) or not 1 <= value <= most:
        raise AffrayError(f"{name} must be a whole number from 1 to {most:,}, not {value!r}")


def runner_for(workers: int | None, progress: Progress | None, fights: int = MOST_WORKERS) -> Runner:
    """None is a worker for each core."""
    workers = min(available_cores(), MOST_WORKERS) if workers is None else workers
    require_count("workers", workers, MOST_WORKERS)
    return Runner(min(workers, fights), progress)


def opened(store: StoreLike | None) -> AbstractContextManager[Store]:
    """A store that the caller opened stays open. None is the default store."""
    return nullcontext(store) if isinstance(store, Store) else Store(store)


def opened_if_given(store: StoreLike | None) -> AbstractContextManager[Store | None]:
    return nullcontext() if store is None else opened(store)
