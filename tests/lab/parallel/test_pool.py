"""Local workers that are killed."""

import multiprocessing
import os
import signal
import sys
from dataclasses import dataclass
from multiprocessing.connection import Connection

import pytest
from table import npc, pc, scenario

import affray
from affray.lab.parallel.jobs import Work
from affray.lab.parallel.runner import Runner


def test_a_worker_killed_in_mid_batch_loses_and_doubles_no_fight():
    duel, killed = scenario(pc(might=6, speed=6), npc(4, health=9)), []
    others = set(multiprocessing.active_children())

    def kill_one(played):
        if played > 5 and not killed:
            killed.append((set(multiprocessing.active_children()) - others).pop())
            killed[0].kill()

    assert affray.simulate(duel, 300, seed=1, workers=2, progress=kill_one) == affray.simulate(duel, 300, seed=1)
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


@pytest.mark.skipif(sys.platform != "linux" or sys.version_info >= (3, 14), reason="needs forked workers")
def test_a_worker_killed_while_it_hands_back_a_part_is_not_waited_for():
    with Runner(2) as runner:
        assert [number for _, part in runner.play([(CutShort(), 0, 50)]) for number in part] == list(range(50))
        assert runner.workers == 1
