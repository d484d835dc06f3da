"""Local workers: a pool that outlives its jobs, and workers that die or hang."""

import multiprocessing
import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

import pytest
from table import npc, pc, scenario

import affray
from affray.lab.arguments import runner_for
from affray.lab.parallel.jobs import Work

DUEL = scenario(pc(might=6, speed=6), npc(4, health=9))
BOT = """
import os, time

class Bot:
    def choose(self, question):
        open(f"played-by-{{os.getpid()}}", "w").close()
        {then}
"""


def bot(then="return question.options()[0]"):
    Path("bot.py").write_text(BOT.format(then=then))
    return {"party": "bot.py:Bot"}


def players():
    """The processes in which the bot has played since this was last asked."""
    marks = list(Path().glob("played-by-*"))
    for mark in marks:
        mark.unlink()
    return {int(mark.name.rpartition("-")[2]) for mark in marks}


def children():
    return {each.pid for each in multiprocessing.active_children()}


def played_on(pool, agents):
    """A study, since a batch plays its notable fights again in this process."""
    return affray.compare(DUEL, "foes.agent=basic", 3, seed=1, agents=agents, workers=pool)


def test_a_pool_keeps_its_processes_from_job_to_job_and_ends_them_when_closed():
    others = children()
    with affray.Pool(1) as pool:
        own = children() - others
        for _ in range(2):
            played_on(pool, bot())
            assert players() == own
    assert children() <= others
    with pytest.raises(affray.AffrayError, match="has been closed"):
        played_on(pool, {})


def test_jobs_in_many_threads_share_a_pool_and_each_gets_its_own_result():
    with affray.Pool(2) as pool, ThreadPoolExecutor(4) as threads:
        shared = list(threads.map(lambda seed: affray.simulate(DUEL, 40, seed=seed, workers=pool), range(6)))
    assert shared == [affray.simulate(DUEL, 40, seed=seed) for seed in range(6)]


def test_a_pool_plays_an_agents_file_as_it_is_now_and_outlives_its_errors():
    with affray.Pool(1) as pool:
        with pytest.raises(affray.AgentError, match="in fight 0 with seed 1"):
            played_on(pool, bot("raise ValueError"))
        assert played_on(pool, bot()) == played_on(1, bot())


def test_a_pool_replaces_a_worker_that_died_between_jobs():
    others = children()
    with affray.Pool(1) as pool:
        (worker,) = (each for each in multiprocessing.active_children() if each.pid not in others)
        worker.terminate()
        worker.join()
        played_on(pool, bot())
        assert players() == children() - others != set()


def wait_for_the_bot(job):
    while not (job.done() or players()):
        time.sleep(0.01)


def test_a_job_whose_agent_never_returns_can_be_cancelled_and_the_pool_goes_on():
    watch = affray.Watch()
    with affray.Pool(1) as pool, ThreadPoolExecutor(1) as thread:
        stuck = thread.submit(affray.simulate, DUEL, 5, agents=bot("time.sleep(10**6)"), workers=pool, watch=watch)
        wait_for_the_bot(stuck)
        watch.cancel()
        assert isinstance(stuck.exception(), affray.JobCancelledError)
        played_on(pool, bot())
        assert len(players() - {os.getpid()}) == 1


def test_closing_a_pool_ends_the_jobs_that_are_on_it():
    with ThreadPoolExecutor(1) as thread:
        with affray.Pool(1) as pool:
            stuck = thread.submit(played_on, pool, bot("time.sleep(10**6)"))
            wait_for_the_bot(stuck)
        assert "has been closed" in str(stuck.exception())


def test_no_worker_is_forked_beside_another_thread(monkeypatch):
    monkeypatch.setattr(os, "fork", lambda: pytest.fail("it forked"), raising=False)
    with ThreadPoolExecutor(1) as thread:
        thread.submit(played_on, 2, bot()).result()
    assert players() - {os.getpid()}


@pytest.mark.parametrize("workers", [0, 257, 1.5, True, "2"])
def test_a_pool_of_a_bad_size_is_refused(workers):
    with pytest.raises(affray.AffrayError, match="workers must be a whole number from 1 to 256"):
        affray.Pool(workers)


def test_a_worker_killed_in_mid_batch_loses_and_doubles_no_fight():
    killed = []
    others = set(multiprocessing.active_children())

    def kill_one(played):
        if played > 5 and not killed:
            killed.append((set(multiprocessing.active_children()) - others).pop())
            killed[0].terminate()

    assert affray.simulate(DUEL, 300, seed=1, workers=2, progress=kill_one) == affray.simulate(DUEL, 300, seed=1)
    assert killed


@dataclass(frozen=True)
class CutShort(Work):
    """The worker that plays number 3 dies half way through handing it back."""

    def play(self, start, stop):
        def send_half(pipe, data):
            os.write(pipe.fileno(), data[: len(data) // 2])
            os.kill(os.getpid(), signal.SIGKILL)

        if start <= 3 < stop and multiprocessing.parent_process():
            Connection._send = send_half
        return list(range(start, stop))


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_worker_killed_while_it_hands_back_a_part_is_not_waited_for():
    with runner_for(workers=2) as runner:
        assert [number for _, part in runner.play([(CutShort(), 0, 50)]) for number in part] == list(range(50))
        assert runner.workers == 1
