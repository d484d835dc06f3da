"""The main job: play a batch, say what it found, and keep its recipe and notable fights."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from affray.engine.errors import RecordError
from affray.lab import diagnostics
from affray.lab.assumptions import agent_settings, assumptions
from affray.lab.cautions import agent_warnings, ending_warnings, matchup_warnings
from affray.lab.fights import play_fight, recipe_for
from affray.lab.jobs import Job
from affray.lab.precision import next_look, widest_error
from affray.lab.result import NotableFight, Result, notable_numbers, summarise
from affray.lab.runner import Runner
from affray.lab.totals import Series, Totals
from affray.replays.batch import Batch, Notable, batch_id
from affray.replays.recipe import short_id
from affray.replays.store import Store

Keep = Literal["none", "notable"]
Rows = Callable[[Series], None]


@dataclass(frozen=True)
class Plan:
    fights: int  # with a precision, the most
    precision: float | None = None
    expert_fights: int | None = None  # with these, it is played at each standard of play too

    def next_stop(self, totals: Totals) -> int:
        return self.fights if self.precision is None else min(self.fights, next_look(totals, self.precision))

    def shortfall(self, totals: Totals) -> list[str]:
        if self.precision is None or (error := widest_error(totals)) <= self.precision:
            return []
        return [f"{totals.fights:,} fights give a precision of {error:.2%}, not the {self.precision:.2%} asked for."]


def warnings_before_play(job: Job) -> list[str]:
    return [*matchup_warnings(job.arena), *agent_warnings(job.setup, job.custom)]


def play_batch(job: Job, plan: Plan, runner: Runner, rows: Rows | None = None) -> tuple[Totals, bool]:
    """With whether Ctrl-C cut it short. The fights that were played are always the first so many."""
    totals = Totals()
    try:
        while (stop := plan.next_stop(totals)) > totals.fights:
            for _, (part, series) in runner.play([(job, totals.fights, stop)]):
                totals = totals.then(part)
                if rows is not None:
                    rows(series)
    except KeyboardInterrupt:
        if totals.fights == 0:
            raise
        return totals, True
    return totals, False


def run_batch(
    job: Job, plan: Plan, runner: Runner, store: Store | None, keep: Keep, rows: Rows | None = None
) -> tuple[Result, Totals]:
    recipe = recipe_for(job.setup, job.seed, job.custom)
    identity = batch_id(recipe, plan.fights, keep)
    note = runner.note = diagnostics.bound(batch=short_id(identity))
    note("batch started", scenario=job.setup.name, seed=job.seed, fights=plan.fights, workers=runner.workers)
    began = time.perf_counter()
    totals, interrupted = play_batch(job, plan, runner, rows)
    note("batch played", fights=totals.fights, events=totals.events, seconds=round(time.perf_counter() - began, 3))
    if totals.fights < plan.fights:
        identity = batch_id(recipe, totals.fights, keep)

    numbers = notable_numbers(totals)
    played = {number: play_fight(job.setup, job.seed, number, job.custom) for number in set(numbers.values())}
    notable = {label: NotableFight(n, None, played[n].winner, played[n].rounds) for label, n in numbers.items()}
    result = replace(
        summarise(job.arena, job.seed, totals),
        agents={team.name: agent_settings(team, job.custom) for team in job.setup.teams},
        assumptions=tuple(assumptions(job.setup, job.custom)),
        warnings=(*warnings_before_play(job), *ending_warnings(job.arena, totals), *plan.shortfall(totals)),
        notable=notable,
        interrupted=interrupted,
    )
    if store is None:
        return result, totals

    kept = played if keep == "notable" else {}
    stored = replace(
        result,
        batch=identity.hex,
        notable={label: replace(each, id=kept[each.fight].id.hex) for label, each in notable.items()}
        if kept
        else notable,
    )
    pointers = {label: Notable(number, kept[number].id if kept else None) for label, number in numbers.items()}
    try:
        # The fights first, so that no stored batch points at one that is missing.
        for number in sorted(kept):
            store.save(kept[number])
            note("fight stored", fight=number, id=short_id(kept[number].id))
        store.save(Batch.record(identity, recipe, totals.fights, pointers, stored.to_dict()))
    except RecordError as error:
        return replace(
            result, warnings=(*result.warnings, f"The results are sound but were not stored: {error}")
        ), totals
    note("batch stored", id=short_id(identity), store=str(store.path))
    return stored, totals
