"""The main job: play a batch, say what it found, and keep its recipe and notable fights."""

import dataclasses
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal
from uuid import UUID

from msgspec.structs import replace

from affray.lab import tracing
from affray.lab.batch.assumptions import agent_settings, assumptions
from affray.lab.batch.result import NotableFight, Result, notable_numbers, summarise
from affray.lab.batch.saving import BatchSaver
from affray.lab.batch.spread import Spread
from affray.lab.batch.warnings import agent_warnings, ending_warnings, idle_move_warnings, matchup_warnings
from affray.lab.fights.playing import play_fight
from affray.lab.parallel.jobs import Job
from affray.lab.parallel.runner import Runner
from affray.lab.stats.precision import next_look, widest_error
from affray.lab.stats.totals import Series, Totals
from affray.lab.watch import STOPS
from affray.replays.batch import Batch, Notable, batch_id
from affray.replays.recipe import short_id
from affray.replays.storage.store import Store

Keep = Literal["none", "notable", "all"]
Rows = Callable[[Series], None]


@dataclass(frozen=True)
class Plan:
    fights: int  # with a precision, the most
    precision: float | None = None
    spread: Spread | None = None  # with one, it is played at each standard of play too

    @property
    def known_size(self) -> int | None:
        return self.fights if self.precision is None and self.spread is None else None

    def next_stop(self, totals: Totals) -> int:
        return self.fights if self.precision is None else min(self.fights, next_look(totals, self.precision))

    def shortfall(self, totals: Totals) -> list[str]:
        if self.precision is None or (error := widest_error(totals)) <= self.precision:
            return []
        return [f"{totals.fights:,} fights give a precision of {error:.2%}, not the {self.precision:.2%} asked for."]


def warnings_before_play(job: Job) -> list[str]:
    return [*matchup_warnings(job.arena), *agent_warnings(job.setup, job.custom)]


def _play(
    job: Job, plan: Plan, runner: Runner, rows: Rows | None, saver: BatchSaver, so_far: Callable[[Totals], Result]
) -> tuple[Totals, bool]:
    """With whether it was cut short. The fights that were played are always the first so many."""
    totals = Totals()
    try:
        while (stop := plan.next_stop(totals)) > totals.fights:
            for _, part in runner.play([(job, totals.fights, stop)]):
                saver.keep(part.fights)
                totals = totals.then(part.totals)
                if rows is not None:
                    rows(part.series)
                runner.offer(partial(so_far, totals))
    except STOPS:
        if totals.fights == 0:
            raise
        return totals, True
    return totals, False


def run_batch(
    job: Job, plan: Plan, runner: Runner, store: Store | None, keep: Keep, rows: Rows | None, warnings: Sequence[str]
) -> tuple[Result, Totals]:
    """`warnings` are of the scenario's file, so they are no part of the stored result."""

    def warned(found: Result, *more: str) -> Result:
        return replace(found, warnings=(*warnings, *found.warnings, *more))

    identity = batch_id(job.recipe, plan.fights, keep)
    note = runner.note = tracing.bound(batch=short_id(identity))
    note("batch started", scenario=job.setup.name, seed=job.seed, fights=plan.fights, workers=runner.workers)
    began = time.perf_counter()
    playing = dataclasses.replace(job, keeping=True) if store is not None and keep == "all" else job
    with BatchSaver(store, note) as saver:
        totals, interrupted = _play(playing, plan, runner, rows, saver, lambda sums: warned(_found(job, plan, sums)))
        note("batch played", fights=totals.fights, events=totals.events, seconds=round(time.perf_counter() - began, 3))
        if totals.fights < plan.fights:
            identity = batch_id(job.recipe, totals.fights, keep)
        numbers = notable_numbers(totals)
        played = {n: play_fight(job.setup, job.seed, n, job.custom, job.opening) for n in sorted(set(numbers.values()))}
        notable = {label: NotableFight(n, None, played[n].winner, played[n].rounds) for label, n in numbers.items()}
        result = stored = replace(_found(job, plan, totals), notable=notable, interrupted=interrupted)

        def batch_with(ids: Mapping[int, UUID]) -> Batch:
            nonlocal stored
            named = {label: replace(each, id=ids[each.fight].hex) for label, each in notable.items() if ids}
            stored = replace(result, batch=identity.hex, notable=notable | named)
            return Batch.record(
                identity,
                recipe=job.recipe,
                fights=totals.fights,
                notable={label: Notable(number, ids.get(number)) for label, number in numbers.items()},
                result=stored.to_dict(),
                kept=tuple(saver.kept[: totals.fights]),
                prefix=tuple(job.opening.facts),
            )

        is_stored = saver.finish(played if keep == "notable" else {}, batch_with)
        return warned(stored) if is_stored else warned(result, *saver.failure), totals


def _found(job: Job, plan: Plan, totals: Totals) -> Result:
    fork = job.opening.fork
    return replace(
        summarise(job.arena, job.seed, totals),
        agents={team.name: agent_settings(team, job.custom) for team in job.setup.teams},
        assumptions=tuple(assumptions(job.setup, job.custom)),
        warnings=(
            *warnings_before_play(job),
            *ending_warnings(job.arena, totals),
            *(idle_move_warnings(job.arena, totals, job.custom) if fork is None else ()),
            *plan.shortfall(totals),
        ),
        parent=fork and fork.parent.hex,
        forked_at=fork and fork.at,
    )
