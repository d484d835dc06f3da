"""Checks on what the public functions are given."""

import re
from collections.abc import Sequence

from affray.engine.base.dice import MOST_SIDES
from affray.engine.base.errors import AffrayError
from affray.lab.parallel.runner import Progress, Runner, available_cores
from affray.scenarios.loading import Changes, Scenario, Source, load_scenario

MOST_WORKERS = 256


def table_rolls(dice: str | Sequence[int]) -> tuple[int, ...]:
    written: Sequence[object] = re.split(r"\s*[,;\s]\s*", dice.strip(", \t\r\n")) if isinstance(dice, str) else dice
    for place, roll in enumerate(written, 1):
        if not re.fullmatch("[0-9]{1,7}", str(roll)) or not 1 <= int(str(roll)) <= MOST_SIDES:
            raise AffrayError(f"roll {place} of the table's is {roll!r}. Give the faces of the dice, such as 17,3,20.")
    return tuple(int(str(roll)) for roll in written)


def listed(words: str | Sequence[str]) -> Sequence[str]:
    return [words] if isinstance(words, str) else words


def loaded(scenario: Scenario | Source) -> Scenario:
    return scenario if isinstance(scenario, Scenario) else load_scenario(scenario, Changes())


def require_count(name: str, value: object, most: int) -> None:
    if isinstance(value, bool) or not isinstance(value, int) or not 1 <= value <= most:
        raise AffrayError(f"{name} must be a whole number from 1 to {most:,}, not {value!r}")


def runner_for(
    workers: int | None, progress: Progress | None, fights: int = MOST_WORKERS, *, cluster: str | None = None
) -> Runner:
    """None is a worker for each core. A cluster is reached at once, so use the runner in a `with`."""
    if cluster is not None:
        # 1 is the public functions' default.
        if workers not in (None, 1):
            raise AffrayError("give workers or a cluster, not both: a cluster's own workers are all used.")
        from affray.lab.parallel.cluster import Cluster

        return Runner(Cluster(cluster), progress)
    workers = min(available_cores(), MOST_WORKERS) if workers is None else workers
    require_count("workers", workers, MOST_WORKERS)
    return Runner(min(workers, fights), progress)
