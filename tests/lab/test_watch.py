"""Every long job can be followed as it goes, and cancelled from another thread."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event

import pytest
from table import npc, pc, scenario

import affray

DUEL = scenario(pc(might=6, speed=6), npc(4, name="Ogre", health=9))
DAY = {"party": {"agent": "basic", "members": pc()}, "fights": [{"foes": "level 1"}] * 2}
HEALTH = "foes.Ogre.health"
# Each takes a number of fights, or of days.
BATCHES = {
    "sim": partial(affray.simulate, DUEL, seed=1),
    "day": partial(affray.day, DAY, seed=1),
    "fork": lambda fights, **more: affray.fork(affray.run(DUEL, seed=1), 1, fights, seed=2, **more),
}
STUDIES = {
    "sweep": partial(affray.sweep, DUEL, f"{HEALTH}=5,9", seed=1),
    "compare": partial(affray.compare, DUEL, f"{HEALTH}=5", seed=1),
    "ranking": partial(affray.compare, DUEL, (), seed=1),
    "level": partial(affray.effective_level, DUEL, seed=1),
    "tournament": partial(affray.tournament, [DUEL], ["basic", "random"], seed=1),
}


def balance(fights, vary=f"{HEALTH}=1..30", **more):
    return affray.balance(DUEL, "party.win_rate=0.1..0.3", vary, fights=fights, seed=1, **more)


def size_of(result):
    return getattr(result, "fights", None) or result.days


def without(result, *keys):
    return {key: value for key, value in result.to_dict().items() if key not in keys}


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("job", [*BATCHES.values(), *STUDIES.values()], ids=[*BATCHES, *STUDIES])
def test_each_result_on_the_way_is_that_of_fewer_fights_and_the_last_is_unchanged(job, workers):
    seen = []
    assert job(60, workers=workers, watch=affray.Watch(seen.append, interval=0)) == job(60)
    sizes = [size_of(each) for each in seen]
    assert sizes == sorted(set(sizes))
    assert sizes[0] < 60
    assert without(seen[0], "notable") == without(job(sizes[0]), "notable")


@pytest.mark.parametrize("vary", [f"{HEALTH}=1..30", ()])
def test_a_search_shows_its_best_so_far_and_ends_on_its_answer(vary):
    seen = []
    found = balance(5, vary, watch=affray.Watch(seen.append, interval=0))
    assert found == balance(5, vary)
    assert len(seen) > 1
    assert seen[-1] == found.best


def test_a_finished_batch_is_shown_before_other_standards_of_play_are_tried():
    seen = []
    watch = affray.Watch(lambda result: (seen.append(result), result.notable and watch.cancel()), interval=3_600)
    found = affray.simulate(DUEL, 20, seed=1, spread=True, watch=watch)
    assert [each.fights for each in seen] == [1, 20]
    assert (found.fights, found.interrupted, found.spread) == (20, True, ())


@pytest.mark.parametrize(
    ("job", "planned"), [(BATCHES["sim"], 9), (BATCHES["day"], 9), (STUDIES["sweep"], 18), (STUDIES["tournament"], 18)]
)
def test_progress_counts_up_to_what_was_planned(job, planned):
    seen = []
    job(9, watch=affray.Watch(on_progress=lambda *counts: seen.append(counts)))
    assert seen == sorted(set(seen))
    assert (seen[0], seen[-1]) == ((1, planned), (planned, planned))


def cancelled_once_begun(job, workers):
    begun = Event()
    watch = affray.Watch(on_progress=lambda *_: begun.set())
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(job, 10**7, workers=workers, watch=watch)
        running.add_done_callback(lambda _: begun.set())
        begun.wait()
        watch.cancel()
        return running.result()


@pytest.fixture(scope="module", params=["in its own thread", "on a pool"])
def workers(request):
    if request.param == "on a pool":
        with affray.Pool(2) as pool:
            yield pool
    else:
        yield 1


@pytest.mark.parametrize("job", BATCHES.values(), ids=BATCHES)
def test_a_cancelled_batch_is_the_first_so_many_fights(job, workers):
    stopped = cancelled_once_begun(job, workers)
    assert stopped.interrupted
    assert without(stopped, "interrupted") == without(job(size_of(stopped)), "interrupted")


@pytest.mark.parametrize("job", [*STUDIES.values(), balance], ids=[*STUDIES, "balance"])
def test_a_cancelled_study_raises(job, workers):
    with pytest.raises(affray.JobCancelledError):
        cancelled_once_begun(job, workers)


def test_a_batch_that_is_cancelled_before_its_first_fight_raises_and_stores_nothing(store_path):
    watch = affray.Watch()
    watch.cancel()
    with pytest.raises(affray.JobCancelledError):
        affray.simulate(DUEL, 5, store=store_path, watch=watch)
    assert not store_path.exists()


def test_an_audit_can_be_cancelled(store_path):
    affray.simulate(DUEL, 3, store=store_path, keep="all")
    watch = affray.Watch(on_progress=lambda *_: watch.cancel())
    with pytest.raises(affray.JobCancelledError):
        affray.audit(store=store_path, watch=watch)
