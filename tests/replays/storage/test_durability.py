"""Crashes, rivals, full disks and servers that are not there."""

import json
import os
import random
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from command import affray_command, affray_json
from table import npc, pc, scenario

import affray
from affray.engine.base.terms import COMPILED

DUEL = scenario(pc(), npc(health=9))
posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs signals, limits and owners")
# Each line that it reads is a seed. It forks a writer, which says its pid and then each fight that it has saved.
WRITERS = """
import itertools, os, sys, affray
from affray.api import simulate, run
duel = affray.load("duel.json")
for line in sys.stdin:
    if os.fork() == 0:
        os.write(1, f"{os.getpid()}\\n".encode())
        for seed in itertools.count(int(line)):
            batch = seed % 2 and simulate(duel, 5, seed=seed, keep="all", store=sys.argv[1])
            saved = batch.notable["worst"].id if batch else run(duel, seed=seed, store=sys.argv[1]).id.hex
            os.write(1, f"{saved}\\n".encode())
    os.wait()
    os.write(1, b"dead\\n")
"""


@pytest.fixture(autouse=True)
def duel_file(store_path):
    Path("duel.json").write_text(json.dumps(DUEL))


@posix_only
def test_a_writer_killed_at_random_moments_loses_nothing_that_it_reported(store):
    luck, reported = random.Random(1), set()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", WRITERS, store], **pipes) as writers:
        for kill in range(50 if COMPILED else 8):
            print(1_000 * kill + kill % 2, file=writers.stdin, flush=True)
            pid = int(writers.stdout.readline())
            # The first few die as the store is being made, and the rest once they are under way.
            reported |= {writers.stdout.readline().strip()} if kill > 3 else set()
            time.sleep(luck.uniform(0, 0.04))
            os.kill(pid, 9)
            reported |= {line.strip() for line in iter(writers.stdout.readline, "dead\n")}
            fights = affray_json("list")["fights"]
            assert all(each["finished"] for each in fights)
            assert reported <= {each["id"] for each in fights}
    assert affray.audit().statuses == {"passed": len(fights)}
    assert affray_json("list", "--rebuild")["fights"] == fights


def test_four_processes_writing_to_one_new_store_lose_nothing(store):
    command = [sys.executable, "-m", "affray", "sim", "duel.json", "-n", "60", "--keep", "all", "--workers", "1"]
    # Two of them play the very same fights.
    racers = [subprocess.Popen([*command, "--seed", seed], stdout=subprocess.DEVNULL) for seed in "1233"]
    assert [racer.wait() for racer in racers] == [0] * 4
    listing = affray_json("list")
    assert (len(listing["batches"]), len(listing["fights"]), affray.audit().statuses) == (3, 180, {"passed": 180})


def affray_process(*words, first):
    imports = "import os, resource, affray.cli, affray.api, affray.records, affray.lab.records.listing"
    script = f"{imports}; {first}; affray.cli.main()"
    return subprocess.run([sys.executable, "-c", script, *map(str, words)], capture_output=True, text=True, check=False)


@posix_only
def test_a_full_disk_is_said_and_harms_nothing():
    first = affray.run(DUEL, seed=1, store="store.db")
    affray.write_log(first, "fight.jsonl")
    before, full = Path("fight.jsonl").read_bytes(), "resource.setrlimit(resource.RLIMIT_FSIZE, ({0}, {0}))"
    done = affray_process(
        "sim", "duel.json", "-n", 200, "--keep", "all", "--workers", 1, "--json", first=full.format(100_000)
    )
    assert (done.returncode, json.loads(done.stdout)["fights"], "disk" in done.stderr) == (2, 200, True)
    assert affray.audit().ok
    assert affray.replay(first.id).events == first.events
    script = "import affray; affray.write_log(affray.run('duel.json'), 'fight.jsonl')"
    done = affray_process(first=f"{full.format(1_000)}; {script}")
    assert "fight.jsonl cannot be written" in done.stderr
    assert (Path("fight.jsonl").read_bytes(), list(Path().glob(".*"))) == (before, [])


@posix_only
@pytest.mark.parametrize("folder_mode", [0o555, 0o777])
def test_a_read_only_store_is_read_and_left_exactly_as_it_is(folder_mode):
    with tempfile.TemporaryDirectory() as name:
        path = Path(name) / "store.db"
        fight = affray.run(DUEL, seed=1, store=path)
        for words in (("list",), ("replay", fight.id), ("audit",), ("run", "duel.json")):
            affray_command(*words, "--store", path, "--json")
        path.chmod(0o444)
        path.parent.chmod(folder_mode)
        before, ready, is_root = path.read_bytes(), affray.load(DUEL), os.getuid() == 0
        try:
            # Root may write to anything, so it stands in for someone who may not.
            if is_root:
                os.setresuid(65534, 65534, 0)
            for words in (("list",), ("replay", fight.id), ("audit",)):
                affray_command(*words, "--store", path, "--json")
            with pytest.raises(affray.RecordError, match="read-only"):
                affray.run(ready, store=path)
        finally:
            if is_root:
                os.setresuid(0, 0, 0)
            path.parent.chmod(0o700)
        assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


@pytest.mark.parametrize("postgres_url", ["SQL_ASCII", "LATIN1", "EUC_JP"], indirect=True)
def test_a_database_in_any_encoding_holds_any_name(postgres_url):
    name = "Æðel 竜 🐉"
    batch = affray.simulate({**DUEL, "name": name}, 3, seed=1, store=postgres_url, keep="all").batch
    assert [each["scenario"] for each in affray_json("list", "--store", postgres_url)["batches"]] == [name]
    assert affray.audit(store=postgres_url).statuses == {"passed": 3}
    assert affray_json("delete", batch, "--store", postgres_url)["fights"] == 3


def test_a_password_is_never_shown(postgres_url):
    password, url = urlsplit(postgres_url).password, postgres_url
    by_query = url.replace(f":{password}", "") + f"?password={password}&application_name=affray"
    for store in (url, by_query):
        done = [
            affray_command(
                "sim", "duel.json", "-n", 2, "--workers", 1, "-vv", "--report", "page.html", "--store", store
            ),
            affray_command("run", "duel.json", "--log", "fight.jsonl", "--store", store),
            affray_command("list", "--scenario", "nothing", "--store", store),
            affray_command("replay", "abcdef", "--store", store, status=2),
            affray_command("replay", store, status=2),
            affray_command("list", store, status=2),
        ]
        texts = [*(each.output for each in done), Path("page.html").read_text("utf-8"), Path("fight.jsonl").read_text()]
        assert "--store" in texts[0]
        assert [text for text in texts if password in text] == []
    refused = affray_command("list", "--store", url.replace(password, "hunter2"), status=2).stderr
    assert ("authentication failed" in refused, "hunter2" in refused) == (True, False)


@pytest.mark.parametrize(
    ("store", "message"),
    [
        ("postgresql://gm:hunter2@127.0.0.1:{port}/fights", "postgresql://gm@127.0.0.1:{port}/fights cannot be used"),
        ("postgresql://gm:x@hunter2@127.0.0.1:{port}/fights", "%40"),
        ("postgresql://gm:hunter2/x@127.0.0.1:{port}/fights", "%2F"),
        ("postgresql://gm:hunter2%zz@127.0.0.1:{port}/fights", "cannot be read"),
        ("postgresql://gm:hunter2", "cannot be read"),
        ("postgresql:/gm:hunter2@127.0.0.1/fights", "or a URL such as"),
        ("host=127.0.0.1 password=hunter2", "or a URL such as"),
        ("mysql://gm:hunter2@127.0.0.1/fights", "or a URL such as"),
    ],
)
def test_an_unreachable_server_or_a_bad_url_is_said_without_the_password(store, message):
    # A port of the test's own, on which nothing listens.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        port = closed.getsockname()[1]
        said = affray_command("run", "duel.json", "--store", store.format(port=port), status=2).stderr
    assert (message.format(port=port) in said, "hunter2" in said) == (True, False)
    assert [each.name for each in Path().iterdir()] == ["duel.json"]
