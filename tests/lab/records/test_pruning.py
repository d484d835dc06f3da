"""What `prune` takes, and above all what it leaves."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from command import affray_command, affray_json
from table import npc, pc, scenario
from tamper import rewrite, sql

import affray
from affray.lab.records.pruning import cutoff

DUEL = scenario(pc(), npc(health=9))


def break_off(store, seed, after=4):
    def crash(played):
        if played >= after:
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        affray.simulate(DUEL, 1_000, seed=seed, store=store, keep="all", progress=crash)


def seeds():
    return {heading: sorted({each["seed"] for each in rows}) for heading, rows in affray_json("list").items()}


def make_old(store):
    rewrite(store, f'"timestamp":"{datetime.now(UTC).year}', '"timestamp":"2001')
    affray_command("list", "--rebuild")


def test_with_no_flag_only_what_belongs_to_nothing_goes(store):
    affray.simulate(DUEL, 3, seed=1, store=store, keep="all")
    break_off(store, seed=1)
    break_off(store, seed=2)
    affray.run(DUEL, seed=2, fight=1, store=store)
    affray.day({"party": pc(), "fights": [{"foes": npc(1)}]}, 1, seed=3, store=store)
    make_old(store)
    before = affray_json("list")
    spare = len(before["fights"]) - 3 - 1 - 1
    assert (affray_json("prune", "--dry-run")["fights"], affray_json("list")) == (spare, before)
    assert f"Deleted {spare} fights" in affray_command("prune").stdout
    assert (affray.audit().statuses, seeds()) == ({"passed": 5}, {"batches": [1], "days": [3], "fights": [1, 2, 3]})
    assert "nothing to prune" in affray_command("prune").stdout


def test_what_is_old_goes_unless_something_newer_has_it_or_it_was_stored_again(store):
    for seed in (1, 2, 3):
        affray.simulate(DUEL, 4, seed=seed, store=store, keep="all")
    for seed in (4, 5):
        affray.run(DUEL, seed=seed, store=store)
    with affray.Store(store) as kept:
        kept.save(paused := affray.start(DUEL, seed=6))
    make_old(store)
    affray.simulate(DUEL, 2, seed=2, store=store, keep="all")
    affray.simulate(DUEL, 4, seed=3, store=store, keep="all")
    affray.run(DUEL, seed=5, store=store)
    with affray.Store(store) as kept:
        paused.act(paused.question.options()[0])
        kept.save(paused)
    assert affray.prune(older_than="100y", store=store).records == ()
    pruned = affray.prune(older_than=timedelta(days=30), store=store)
    assert (pruned.batches, pruned.fights) == (2, 4 + 2 + 1)
    assert (seeds(), affray.audit().ok) == ({"batches": [2, 3], "days": [], "fights": [2, 3, 5, 6]}, True)
    affray_command("prune", "--older-than", "0d")
    assert sql(store, "SELECT count(*) FROM {events}") == [(0,)]


def test_the_file_shrinks(store_path):
    break_off(store_path, seed=1, after=200)
    before = store_path.stat().st_size
    affray_command("prune")
    assert store_path.stat().st_size < before / 4


def test_the_fights_of_a_batch_that_cannot_be_read_are_kept(store_path):
    affray.simulate(DUEL, 3, seed=1, store=store_path, keep="all")
    sql(store_path, "UPDATE {events} SET state = x'00' WHERE topic = 'affray/batch-recorded'")
    affray_command("list", "--rebuild")
    assert "cannot be read" in affray_command("prune").stderr
    assert len(affray_json("list")["fights"]) == 3


def test_no_store_is_made_and_no_other_database_touched():
    assert "no store" in affray_command("prune").stderr
    assert list(Path().iterdir()) == []
    with closing(sqlite3.connect("other.db")) as other:
        other.execute("CREATE TABLE stored_events (a)")
    assert "another program's" in affray_command("prune", "--store", "other.db", status=2).stderr


@pytest.mark.parametrize(
    ("age", "hours"), [("12h", 12), ("30d", 720), ("2 Weeks", 336), ("1.5 days", 36), ("90min", 1.5)]
)
def test_an_age_is_read(age, hours):
    before, moment, after = datetime.now(UTC), cutoff(age), datetime.now(UTC)
    assert before <= moment + timedelta(hours=hours) <= after


@pytest.mark.parametrize("age", ["30", "6m", "-1d", "", "soon", "1d2h"])
def test_an_age_that_could_mean_two_things_or_none_is_refused(age):
    assert "a number with a unit" in affray_command("prune", "--older-than", age, status=2).stderr
