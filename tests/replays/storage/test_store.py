import json
import sqlite3
import sys
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from command import affray_command, affray_json
from table import npc, pc, scenario
from tamper import rewrite, sql

import affray
from affray.replays.storage import database

DUEL = scenario(pc(), npc(health=9))


def test_every_record_carries_its_versions(store):
    affray.simulate(DUEL, 5, seed=1, store=store, agents={"foes": "random"})
    records = [json.loads(zlib.decompress(state)) for (state,) in sql(store, "SELECT state FROM {events}")]
    assert len(records) > 3
    for record in records:
        versions = record.get("recipe", record)["versions"]
        assert versions == {"format": 2, "rules": 2, "agents": {"party": "basic/1", "foes": "random/1"}}


def test_any_fight_of_a_batch_is_rebuilt_from_its_recipe(store):
    result = affray.simulate(DUEL, 30, seed=4, store=store, keep="none")
    assert affray_json("list")["fights"] == []
    fights = [affray.replay(result.batch, fight=number) for number in range(30)]
    assert sum(len(fight.events) for fight in fights) == result.events
    assert fights[17].events == affray.run(DUEL, seed=4, fight=17).events
    with pytest.raises(affray.RecordError, match="numbered 0 to 29"):
        affray.replay(result.batch, fight=30)


@pytest.mark.parametrize(("old", "new"), [('"rules":2', '"rules":1'), ("basic/1", "basic/0")])
def test_an_old_recipe_refuses_but_its_stored_fights_still_replay(store, old, new):
    result = affray.simulate(DUEL, 30, seed=4, store=store)
    rewrite(store, old, new)
    kept = {each.fight for each in result.notable.values()}
    with pytest.raises(affray.RecordError, match="a different fight"):
        affray.replay(result.batch, fight=min(set(range(30)) - kept))
    assert affray.replay(result.notable["worst"].id).is_over


def test_a_newer_format_is_refused_and_hides_nothing_else(store):
    newer = affray.run(DUEL, seed=1, store=store)
    rewrite(store, '"format":2', '"format":3')
    readable = affray.run(DUEL, seed=2, store=store)
    assert "newer Affray" in affray_command("replay", newer.id, status=2).stderr
    listed = affray_command("list", "--rebuild", "--json")
    assert [row["id"] for row in json.loads(listed.stdout)["fights"]] == [readable.id.hex]
    assert "cannot be read" in listed.stderr


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE {events} SET topic = 'this:s' WHERE originator_version = 2",
        "UPDATE {events} SET state = 'ff' WHERE originator_version = 2",
        "DELETE FROM {events} WHERE originator_version = 2",
    ],
)
def test_a_damaged_record_is_reported_and_imports_nothing(store, damage):
    fight = affray.run(DUEL, seed=1, store=store)
    sql(store, damage)
    with pytest.raises(affray.RecordError):
        affray.replay(fight.id)
    assert "this" not in sys.modules


def test_the_same_fight_is_stored_once(store):
    first, second = (affray.run(DUEL, seed=1, store=store) for _ in range(2))
    assert [row["id"] for row in affray_json("list")["fights"]] == [first.id.hex] == [second.id.hex]


def test_a_prefix_must_be_unique(store):
    ids = [affray.run(DUEL, seed=seed, store=store).id.hex for seed in range(17)]
    shared = next(each[0] for each in ids if sum(other[0] == each[0] for other in ids) > 1)
    assert affray.replay(ids[3][:8].upper()).id.hex == ids[3]
    with pytest.raises(affray.RecordError, match="Give more of it"):
        affray.replay(shared)


def test_two_players_of_one_fight_cannot_overwrite_each_other(store):
    with affray.Store(store) as kept:
        kept.save(opened := affray.start(DUEL, seed=1))
        one, other = kept.get(opened.id), kept.get(opened.id)
        one.act(affray.Exert(0, 0))
        other.act(affray.Exert(0, 1))
        kept.save(one)
        with pytest.raises(affray.RecordError, match="has changed"):
            kept.save(other)
        assert kept.get(opened.id).events == one.events


def test_a_failed_save_can_be_tried_again(store_path, monkeypatch):
    monkeypatch.setattr(database, "LOCK_SECONDS", 1)
    fight = affray.run(DUEL, seed=2)
    with affray.Store(store_path) as store:
        store.save(affray.run(DUEL, seed=1))
        with closing(sqlite3.connect(store_path)) as rival:
            rival.execute("BEGIN IMMEDIATE")
            with pytest.raises(affray.RecordError, match="locked"):
                store.save(fight)
        store.save(fight)
        assert store.get(fight.id).events == fight.events


def test_results_survive_a_store_that_cannot_be_written():
    Path("file").touch()
    done = affray_command("sim", "three-bears", "-n", 3, "--workers", 1, "--store", "file/s.db", "--json", status=2)
    assert (json.loads(done.stdout)["fights"], "were not stored" in done.stderr) == (3, True)


def test_other_peoples_files_are_left_alone():
    sql("theirs.db", "CREATE TABLE recipes (name)")
    Path("notes.txt").write_text("Not a database, and long enough to be mistaken for a header. " * 5)
    for name in ("theirs.db", "notes.txt"):
        before = Path(name).read_bytes()
        assert "left as it is" in affray_command("run", "three-bears", "--store", name, status=2).stderr
        assert Path(name).read_bytes() == before


def test_reading_creates_no_store(store, store_path):
    assert "Nothing is stored" in affray_command("list").stdout
    assert "no store" in affray_command("replay", "abc", status=2).stderr
    for words in (("audit",), ("export", "abc"), ("delete", "abcdef"), ("fork", "abc", "--at", 1)):
        assert "no store" in affray_command(*words, status=2).stderr
    assert "Nothing is stored" in affray_command("list", "--rebuild").stdout
    assert not store_path.exists()
    assert not affray.Store().exists


def test_the_flag_beats_the_variable_which_beats_the_data_folder(store_path, monkeypatch):
    assert (affray.Store().path, affray.Store("mine.db").path) == (store_path, Path("mine.db").absolute())
    monkeypatch.delenv("AFFRAY_STORE")
    assert database.locate(None) == database.default_path()


def test_the_shell_and_odd_names_cannot_redirect_the_store(monkeypatch):
    monkeypatch.setenv("PERSISTENCE_MODULE", "eventsourcing.popo")
    monkeypatch.setenv("AFFRAY_SQLITE_DBNAME", "elsewhere.db")
    name = "100% mode=memory #1.db"
    fight = affray.run(DUEL, seed=1, store=name)
    assert [path.name for path in Path().iterdir()] == [name]
    assert affray.replay(fight.id, store=name).events == fight.events
