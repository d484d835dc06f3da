"""A user's script, whether its workers are forked or, as on macOS and Windows, start afresh."""

import json
import multiprocessing
import subprocess
import sys
from pathlib import Path

import pytest
from table import npc, pc, scenario

import affray
from affray.lab.parallel.pool import LocalWorkers

METHODS = [each for each in ("fork", "spawn") if each in multiprocessing.get_all_start_methods()]
BOT = """
import os

class Bot:
    def choose(self, question):
        open(f"played-by-{os.getpid()}", "w").close()
        return question.options()[-1]
"""
# As people write them: with no `if __name__ == "__main__"`, and with an agent in the script itself.
SCRIPT = (
    BOT
    + """
import glob, multiprocessing, sys, threading
import affray

multiprocessing.set_start_method(sys.argv[1])
print("begun")

def played_elsewhere(play):
    for mark in glob.glob("played-by-*"):
        os.remove(mark)
    shared = play(2)
    elsewhere = set(glob.glob("played-by-*")) - {f"played-by-{os.getpid()}"}
    assert shared == play(1)
    return bool(elsewhere)

def sim(agent, **more):
    return lambda workers: affray.simulate("duel.json", 12, seed=1, agents={"party": agent}, workers=workers, **more)

day = {"party": {"might": 9, "speed": 9, "intellect": 9}, "fights": [{"foes": "level 1"}] * 2}
unsendable = Bot()
unsendable.lock = threading.Lock()
assert played_elsewhere(sim(Bot))
assert played_elsewhere(lambda workers: affray.day(day, 6, seed=1, agents={"party": "bot.py:Bot"}, workers=workers))
assert not played_elsewhere(sim(unsendable))
assert not played_elsewhere(sim("typical", store="kept.db", keep="all"))
assert affray.audit("kept.db").statuses == {"passed": 12}
"""
)
KILLED = """
import multiprocessing, os, sys
import affray

multiprocessing.set_start_method(sys.argv[1])

def die(played):
    print(*(each.pid for each in multiprocessing.active_children()), flush=True)
    os._exit(0)

affray.simulate("duel.json", 10**9, workers=2, progress=die)
"""


@pytest.fixture(autouse=True)
def files(store_path):
    Path("duel.json").write_text(json.dumps(scenario(pc(), npc(health=9), max_rounds=4)))
    Path("bot.py").write_text(BOT)


def run_script(text, method):
    Path("script.py").write_text(text)
    return subprocess.run([sys.executable, "script.py", method], capture_output=True, text=True, check=False)


@pytest.mark.parametrize("method", METHODS)
def test_a_plain_script_runs_once_and_its_workers_give_what_one_process_does(method):
    done = run_script(SCRIPT, method)
    assert (done.returncode, done.stdout, done.stderr) == (0, "begun\n", "")


@pytest.mark.parametrize("method", METHODS)
def test_workers_do_not_outlive_their_parent(method):
    # Its output ends only when the workers, who share it, have gone.
    workers = run_script(KILLED, method).stdout.split()
    assert len(workers) == 2


def test_the_first_estimates_do_not_wait_for_workers_who_are_starting(monkeypatch):
    steps, send = [], LocalWorkers.send
    monkeypatch.setattr(LocalWorkers, "are_starting", lambda _: len(steps) < 2)
    monkeypatch.setattr(LocalWorkers, "send", lambda *range_: (steps.append("sent"), send(*range_)))
    watch = affray.Watch(lambda _: steps.append("estimate"), interval=0)
    shared = affray.simulate("duel.json", 40, seed=1, workers=2, watch=watch)
    assert steps[:3] == ["estimate", "estimate", "sent"]
    assert shared == affray.simulate("duel.json", 40, seed=1)
