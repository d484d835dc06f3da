"""A real Dask scheduler and worker processes, on loopback."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from command import affray_command, affray_json
from table import npc, pc, scenario

import affray
from affray.lab.parallel import cluster as lab_cluster

pytestmark = [pytest.mark.usefixtures("dask_installed"), pytest.mark.xdist_group("cluster")]

DUEL = scenario(pc(might=6, speed=6), npc(4, health=9))
FIGHT = ("--party", "tier 1", "--foes", "level 6", "--agent", "foes=basic", "--seed", 1)
ENDLESS = 10**9
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
WITHOUT_AFFRAY = """
class Absent:
    def find_spec(self, name, *_):
        if name == "affray":
            raise ModuleNotFoundError("No module named 'affray'", name=name)
sys.meta_path.insert(0, Absent())
"""
BOTS = """
import os, time

busy = False

class Shy:
    def choose(self, question):
        global busy
        assert not busy, "two threads at once"
        busy = True
        time.sleep(0.001)
        busy = False
        return question.options()[-question.pick(2)]

class Fragile:
    def choose(self, question):
        if question.pick(40) == 0:
            raise ValueError("oops")
        return question.options()[0]

class Fatal(Shy):
    def choose(self, question):
        if os.environ.get("MORTAL"):
            os._exit(1)
        return super().choose(question)
"""
STUCK = """
import pathlib, time

class Stuck:
    def choose(self, question):
        pathlib.Path({folder!r}, "begun").touch()
        while not pathlib.Path({folder!r}, "released").exists():
            time.sleep(0.01)
        return question.options()[0]
"""


def until(is_so):
    for _ in range(2_400):
        if is_so():
            return
        time.sleep(0.05)
    pytest.fail("the cluster never got there")


class Dask:
    """Its processes run in a folder of their own, and its scheduler has no Affray."""

    def __init__(self, folder):
        from distributed import Client

        self.folder, self.processes, self.client = folder, [], None
        card = folder / "scheduler.json"
        self.scheduler = self.start("scheduler", "--port", "0", "--scheduler-file", card, prelude=WITHOUT_AFFRAY)
        until(lambda: card.exists() and card.read_text().endswith("}"))
        self.address = json.loads(card.read_text())["address"]
        self.client = Client(self.address, set_as_default=False)

    def start(self, *words, prelude=""):
        program = f"import os, sys\n{prelude}\nfrom dask.__main__ import main\nmain()"
        environment = {**os.environ, "DASK_TEMPORARY_DIRECTORY": str(self.folder)}
        with (self.folder / "log").open("a") as log:
            command = [sys.executable, "-c", program, *words, *LOOPBACK]
            self.processes.append(subprocess.Popen(command, cwd=self.folder, env=environment, stdout=log, stderr=log))
        return self.processes[-1]

    def hire(self, prelude=""):
        before = self.client.nthreads().keys()
        worker = self.start("worker", self.address, "--no-nanny", "--nthreads", "2", prelude=prelude)
        until(lambda: self.client.nthreads().keys() - before)
        (worker.address,) = self.client.nthreads().keys() - before
        return worker

    def kill(self, worker):
        worker.kill()
        until(lambda: worker.address not in self.client.nthreads())

    def close(self):
        self.client.close()
        for process in self.processes:
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    shared = Dask(tmp_path_factory.mktemp("dask"))
    try:
        shared.hire(), shared.hire()
        yield shared
    finally:
        shared.close()


@pytest.fixture(autouse=True)
def bots(store_path):
    Path("bots.py").write_text(BOTS)


def once(action):
    """A `progress` that acts in mid-batch."""

    def progress(played):
        if played > 2 and not progress.results:
            progress.results.append(action())

    progress.results = []
    return progress


@pytest.mark.parametrize(
    "words",
    [
        ("sim", *FIGHT, "--precision", "9%"),
        ("sweep", *FIGHT, "-n", 10, "--vary", "party.Warrior.might=9,12"),
        ("balance", *FIGHT, "-n", 10, "--vary", "party.Warrior.count=1..3", "--target", "party.win_rate=0.5"),
        ("tournament", "three-bears", "--seed", 1, "-n", 3, "--agent", "basic", "--agent", "bots.py:Shy"),
        ("compare", *FIGHT, "-n", 10, "--variant", "party.agent=basic"),
        ("level", *FIGHT, "-n", 4),
        ("day", "barrow-delve", "--seed", 1, "-n", 2, "--agent", "party=basic"),
    ],
    ids=lambda words: words[0],
)
def test_a_cluster_gives_what_a_local_run_gives(dask, words):
    there = affray_command(*words, "--json", "--cluster", dask.address, "-v", status=(0, 1))
    assert "cluster reached" in there.stderr
    assert json.loads(there.stdout) == affray_json(*words, "--workers", 1, status=there.exit_code)


def stored_events(store, batch):
    return {number: store.fight(each).transcript.facts for number, each in store.get(batch).stored_fights.items()}


def test_a_worker_that_dies_loses_and_doubles_no_row_or_stored_fight(dask):
    words = ("sim", *FIGHT, "-n", 30, "--agent", "party=bots.py:Fatal", "--keep", "all")
    mortal = dask.hire("os.environ['MORTAL'] = '1'")
    there = affray_json(*words, "--out", "there.csv", "--store", "there.db", "--cluster", dask.address)
    assert mortal.wait(60) == 1
    here = affray_json(*words, "--out", "here.csv", "--workers", 1)
    # Ids are drawn afresh when a user's agent plays.
    assert {key for key in here if here[key] != there[key]} == {"batch", "notable"}
    assert Path("there.csv").read_text() == Path("here.csv").read_text()
    with affray.Store("there.db") as one, affray.Store() as other:
        assert stored_events(one, there["batch"]) == stored_events(other, here["batch"])
        assert list(stored_events(one, there["batch"])) == list(range(30))


def test_an_agents_failure_keeps_its_seed_and_fight(dask):
    words = ("sim", *FIGHT, "--agent", "party=bots.py:Fragile")
    there = affray_command(*words, "--cluster", dask.address, status=2).stderr
    assert "--seed 1 --fight " in there
    assert there == affray_command(*words, "--workers", 1, status=2).stderr


def test_an_agent_is_sent_whole_or_refused(dask):
    class Local:
        def choose(self, question):
            return question.options()[-1]

    agents = {"party": Local()}
    there = affray.simulate(DUEL, 5, seed=1, agents=agents, cluster=dask.address)
    assert there == affray.simulate(DUEL, 5, seed=1, agents=agents)

    agents["party"].lock = threading.Lock()
    with pytest.raises(affray.AgentError, match="cannot be sent to a cluster"):
        affray.simulate(DUEL, 5, agents=agents, cluster=dask.address)

    Path("only_here.py").write_text("")
    Path("needy.py").write_text(f"import only_here\n{BOTS}")
    with pytest.raises(affray.AgentError, match=r"cannot load your agent: needy\.py:1: .*only_here"):
        affray.simulate(DUEL, 5, agents={"party": "needy.py:Shy"}, cluster=dask.address)


@pytest.mark.parametrize("fault", ["has another version of Affray's engine", "does not have Affray installed"])
def test_an_unfit_worker_is_named_whether_it_is_late_or_not(dask, tmp_path, fault):
    prelude = WITHOUT_AFFRAY
    if "version" in fault:
        shutil.copytree(Path(affray.__file__).parent, tmp_path / "other/affray", ignore=shutil.ignore_patterns("*.so"))
        with (tmp_path / "other/affray/engine/dice.py").open("a") as source:
            source.write("# changed\n")
        prelude = f"sys.path.insert(0, {str(tmp_path / 'other')!r})"
    joining = once(lambda: dask.hire(prelude))
    try:
        with pytest.raises(affray.AffrayError, match=fault) as late:
            affray.simulate(DUEL, ENDLESS, cluster=dask.address, progress=joining)
        assert joining.results[0].address in str(late.value)
        assert str(late.value) in affray_command("sim", *FIGHT, "-n", 1, "--cluster", dask.address, status=2).stderr
    finally:
        dask.kill(*joining.results)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_ctrl_c_reports_the_fights_so_far_and_leaves_no_task_behind(dask):
    words = ["sim", *map(str, FIGHT), "-n", str(ENDLESS), "-vv", "--json", "--cluster", dask.address]

    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.default_int_handler)

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-m", "affray", *words], **pipes, preexec_fn=hear_ctrl_c) as batch:
        ranges = (line for line in batch.stderr if "range played" in line)
        next(ranges), next(ranges)
        batch.send_signal(signal.SIGINT)
        out, err = batch.communicate(timeout=60)
    assert (batch.returncode, "Traceback" in err) == (130, False)
    stopped = json.loads(out)
    assert stopped["teams"] == affray_json("sim", *FIGHT, "-n", stopped["fights"], "--workers", 1)["teams"]
    until(lambda: not any(dask.client.processing().values()) and not dask.client.who_has())


def test_a_job_can_be_cancelled_while_it_waits_for_a_worker(dask):
    Path("stuck.py").write_text(STUCK.format(folder=str(Path.cwd())))
    watch = affray.Watch()
    with ThreadPoolExecutor(1) as thread:
        job = thread.submit(
            affray.simulate, DUEL, 1, agents={"party": "stuck.py:Stuck"}, cluster=dask.address, watch=watch
        )
        try:
            until(Path("begun").exists)
            watch.cancel()
            until(job.done)
        finally:
            Path("released").touch()
    assert isinstance(job.exception(), affray.JobCancelledError)


def test_a_scheduler_with_no_workers_and_then_one_that_dies(tmp_path, monkeypatch):
    own = Dask(tmp_path)
    try:
        with monkeypatch.context() as patch:
            patch.setattr(lab_cluster, "SECONDS_TO_START", 2)
            assert "has had no workers" in affray_command("sim", *FIGHT, "--cluster", own.address, status=2).stderr
        own.hire()
        own.client.close()
        with pytest.raises(affray.AffrayError, match=f"{own.address} stopped answering"):
            affray.simulate(DUEL, ENDLESS, cluster=own.address, progress=once(own.scheduler.kill))
    finally:
        own.close()


def test_an_unreachable_scheduler_is_named():
    # Elsewhere, since Dask then leaves a thread behind, beside which no later test could fork its workers.
    program = "import affray.cli, affray.lab.parallel.cluster as c; c.SECONDS_TO_START = 0.3; affray.cli.main()"
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        words = ["sim", *map(str, FIGHT), "--cluster", address]
        done = subprocess.run([sys.executable, "-c", program, *words], capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert done.stderr.startswith(f"Error: no Dask scheduler can be reached at {address}")


@pytest.mark.parametrize("address", ["", "127.0.0.1", "127.0.0.1:0", "127.0.0.1:65536", "http://127.0.0.1:1", 8786])
def test_a_malformed_address_is_refused(address):
    with pytest.raises(affray.AffrayError, match="is not a scheduler's address"):
        affray.simulate(DUEL, cluster=address)


def test_workers_do_not_go_with_a_cluster(dask):
    for words in (("--workers", 1, "--cluster", dask.address), ("--cluster", dask.address, "--workers", 1)):
        assert "not both" in affray_command("sim", *FIGHT, *words, status=2).stderr
    with pytest.raises(affray.AffrayError, match="not both"):
        affray.sweep(DUEL, "foes.level=1,2", workers=2, cluster=dask.address)


def test_a_missing_extra_is_named(dask, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "'.[cluster]'" in affray_command("sim", *FIGHT, "--cluster", dask.address, status=2).stderr
