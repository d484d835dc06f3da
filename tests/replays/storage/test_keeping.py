"""Keeping every fight, listing, exporting, importing and deleting, in each database."""

import shutil
from pathlib import Path

import pytest
from command import affray_command, affray_json
from table import npc, pc, scenario
from tamper import read_lines, sql, write_lines

import affray
from affray.replays.recipe import FORMAT_VERSION
from affray.replays.storage import projection

FRAIL = pc(might=4, speed=3, intellect=1, count=2)
BRAWL = scenario(FRAIL, npc(4, health=12), name="Brawl 100%'; --", max_rounds=6)
GOLDEN = Path(__file__).parents[2] / "golden"


def listed(*flags):
    return {row["fight"] for row in affray_json("list", *flags)["fights"]}


def test_every_kept_fight_is_the_batchs_and_the_filters_find_them(store):
    batch = affray.simulate(BRAWL, 40, seed=1, store=store, keep="all", workers=2).batch
    affray.run(scenario(pc(), npc(health=1), name="Other"), seed=1, fight=99, store=store)
    fights = [affray.run(BRAWL, seed=1, fight=number) for number in range(40)]
    assert affray.replay(batch, fight=17).events == fights[17].events

    def deaths(fight):
        return sum(each.get("track") == "dead" or "fate" in each for each in fight.state.to_dict()["combatants"][:2])

    for flags, fits in [
        ((), lambda fight: True),
        (("--winner", "FOES"), lambda fight: fight.winner == "foes"),
        (("--winner", "draw"), lambda fight: fight.winner is None),
        (("--deaths", "1.."), deaths),
        (("--deaths", "0", "--rounds", "..3"), lambda fight: not deaths(fight) and fight.rounds <= 3),
        (("--rounds", "4-5"), lambda fight: fight.rounds in (4, 5)),
    ]:
        assert listed("--batch", batch[:8], *flags) == {each.fight for each in fights if fits(each)} != set(), flags
    assert (listed("--scenario", "other"), len(listed("--scenario", "0%'; --"))) == ({99}, 40)


@pytest.mark.parametrize(
    "flags", [("--rounds", "many"), ("--deaths", "5..2"), ("--deaths", "-1"), ("--batch", "f" * 32)]
)
def test_a_bad_filter_is_refused(flags):
    affray_command("list", *flags, status=2)


def test_the_list_is_a_projection_that_can_be_rebuilt(store, monkeypatch):
    monkeypatch.setattr(projection, "_ROWS_A_STEP", 3)
    affray.simulate(BRAWL, 5, seed=1, store=store, keep="all")
    with affray.Store(store) as kept:
        kept.save(paused := affray.start(BRAWL, seed=1))
        kept.project()
        while not paused.is_over:
            paused.act(paused.question.options()[-1])
        kept.save(paused)
        before = affray_json("list")
    assert before["fights"][0]["finished"]
    sql(store, "UPDATE {entries} SET entry = replace(entry, 'Brawl', 'Wrong') WHERE id <> 'bookmark'")
    assert affray_json("list") != before == affray_json("list", "--rebuild")
    sql(store, "DROP TABLE {entries}")
    assert affray_json("list") == before


def test_deleting_a_batch_spares_fights_that_anything_else_wants(store):
    affray.run(BRAWL, seed=1, fight=7, store=store)
    small, large = (affray.simulate(BRAWL, count, seed=1, store=store, keep="all").batch for count in (3, 10))
    claimed = affray.run(BRAWL, seed=1, fight=9, store=store)
    assert "belongs to the batch" in affray_command("delete", claimed.id, status=2).stderr
    assert "at least 6" in affray_command("delete", large[:5], status=2).stderr
    assert affray_json("delete", large) == {"deleted": large, "fights": 5, "fights_kept": 5}
    assert listed() == {0, 1, 2, 7, 9}
    affray_command("delete", small)
    affray_command("delete", claimed.id)
    affray.run(BRAWL, seed=1, fight=20, store=store)
    assert (listed(), affray_json("list")["batches"], affray.audit().fights) == ({7, 20}, [], 2)


def test_a_vacuum_that_numbers_the_rows_anew_hides_nothing(store_path):
    batch = affray.simulate(BRAWL, 10, seed=1, store=store_path, keep="all").batch
    affray.run(BRAWL, seed=1, fight=50, store=store_path)
    affray_command("delete", batch)
    sql(store_path, "UPDATE {events} SET rowid = rowid - 21")
    affray.run(BRAWL, seed=1, fight=51, store=store_path)
    assert listed() == {50, 51}


def test_fights_go_out_to_logs_and_come_back_whole(store):
    batch = affray.simulate(BRAWL, 4, seed=1, store="first.db", keep="all").batch
    logs = affray_json("export", batch, "--to", "logs", "--store", "first.db")["logs"]
    Path("logs/notes.txt").write_text("Goblin: level 1")
    assert affray.audit("logs").statuses == {"passed": 4}
    assert "is a fight log" in affray_command("sim", "--party", "tier 1", "--foes", logs[0], status=2).stderr
    assert [each["new"] for each in affray_json("import", "logs")["fights"]] == [True] * 4
    assert "there already" in affray_command("import", logs[0]).stdout
    affray_command("export", Path(logs[2]).stem[:9], "--to", "again.jsonl")
    affray.write_log(affray.run(BRAWL, seed=1, fight=2), "fresh.jsonl")
    assert Path("again.jsonl").read_bytes() == Path(logs[2]).read_bytes() == Path("fresh.jsonl").read_bytes()
    assert "Name a folder" in affray_command("export", batch, "--to", "a.jsonl", "--store", "first.db", status=2).stderr


def test_an_unsound_log_is_not_stored_and_does_not_stop_the_rest():
    for number in (0, 1):
        affray.write_log(affray.run(BRAWL, seed=1, fight=number), f"{number}.jsonl")
    header, events = read_lines("0.jsonl")
    write_lines("0.jsonl", header, events[:-1])
    assert "fails its audit" in affray_command("import", "0.jsonl", "1.jsonl", status=2).stderr
    assert listed() == {1}


def impostor_of(fight):
    """A log with its id, and with checksums that fit, which says that it is of other rules."""
    affray.write_log(fight, "impostor.jsonl")
    header, events = read_lines("impostor.jsonl")
    next(each for each in events if each["type"] == "rolled")["need"] += 1
    return write_lines(
        "impostor.jsonl", {**header, "versions": {**header["versions"], "rules": 77}}, events, reseal=True
    )


@pytest.mark.parametrize("keep", ["all", "notable"])
def test_a_batch_never_adopts_a_record_that_differs_from_what_it_played(store, keep):
    played = affray.run(BRAWL, seed=1)
    affray_command("import", impostor_of(played))
    for _ in range(2):
        result = affray.simulate(BRAWL, 1, seed=1, store=store, keep=keep)
        assert affray.replay(result.batch, fight=0).events == played.events
        assert affray.replay(result.notable["typical"].id).events == played.events
        assert (affray.audit(result.batch).ok, affray.audit().statuses) == (True, {"other rules": 1, "passed": 1})
    with pytest.raises(affray.RecordError, match="a different record is stored"):
        affray.run(BRAWL, seed=1, store=store)


def test_nor_does_a_day(store):
    day = {"party": pc(), "fights": [{"foes": npc(2)}] * 2}
    elsewhere = affray.day(day, 1, seed=1, store="other.db").notable["typical"].id
    played = affray.replay(elsewhere, fight=2, store="other.db")
    affray_command("import", impostor_of(played))
    story = affray.day(day, 1, seed=1, store=store).notable["typical"]
    assert (affray.replay(story.stages[1].id).events, affray.audit(story.id).ok) == (played.events, True)


def test_a_batch_costs_the_store_far_less_than_its_fights_as_logs(store_path):
    result = affray.simulate(affray.load(party="4 tier 1", foes="3 orcs"), 6, seed=1, store=store_path)
    logs = sum(Path(each).stat().st_size for each in affray_json("export", result.batch)["logs"])
    assert sql(store_path, "SELECT sum(length(state)) FROM {events}")[0][0] < logs / 4


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_the_golden_records_of_every_format_open_and_audit(version, store_path):
    folder = GOLDEN / f"format-{version}"
    shutil.copy(folder / "store.db", store_path)
    before = store_path.read_bytes()
    for log in folder.glob("*.jsonl"):
        header, events = read_lines(log)
        assert (header["format"], list(affray.replay(log).facts())) == (version, events)
        assert list(affray.replay(header["id"]).facts()) == events
        assert affray.audit(log).statuses == {"other rules": 1}
    listing = affray_json("list")
    assert (affray.audit().ok, affray.audit().statuses) == (False, {"other rules": len(listing["fights"])})
    assert {each.status for each in affray.audit().records} == {"other rules"}
    assert all(affray_command("replay", each["id"]).stdout for each in (*listing["fights"], *listing["days"]))
    assert affray.replay(listing["batches"][0]["id"], fight=1).is_over
    assert (store_path.read_bytes(), list(Path().iterdir())) == (before, [Path(store_path.name)])

    # They were played under the first version of the rules, so none can go on, but new fights are stored beside them.
    paused = next(each["id"] for each in listing["fights"] if not each["finished"])
    assert "version 1 of the rules" in affray_command("play", "--resume", paused, status=2).stderr
    old = affray.replay(next(each["id"] for each in listing["fights"] if each["finished"]))
    affray.run(affray.Scenario(old.recipe.scenario), seed=1, store=store_path)
    affray_command("export", old.id, "--to", "out.jsonl")
    affray_command("import", "out.jsonl", "--store", "other.db")
    assert affray.audit().statuses == {"other rules": len(listing["fights"]), "passed": 1}
    assert affray.audit("other.db").statuses == {"other rules": 1}


@pytest.mark.parametrize("rules", ["core", "streamlined"])
def test_the_golden_logs_of_other_rules_on_a_grid_open_and_audit(rules):
    log = GOLDEN / "format-2" / "other-rules" / f"{rules}-grid.jsonl"
    assert affray.replay(log).is_over
    assert affray.audit(log).statuses == {"other rules": 1}
