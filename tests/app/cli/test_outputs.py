"""What an output may replace, and what may reach one."""

import json
import os
import zlib
from pathlib import Path

import pytest
from command import affray_command, affray_json
from table import npc, pc, scenario
from tamper import sql

import affray

DUEL = scenario(pc(), npc(name="Ogre", health=9))
FEW = ("-n", 4, "--workers", 1)
WRITERS = {
    "sim --out": (("sim", "duel.json", *FEW, "--out"), "a.csv"),
    "sim --report": (("sim", "duel.json", *FEW, "--report"), "a.html"),
    "sweep --out": (("sweep", "duel.json", "--vary", "foes.Ogre.health=8..9", *FEW, "--out"), "a.csv"),
    "day --report": (("day", "day.json", *FEW, "--report"), "a.html"),
    "replay --html": (("replay", "fight.jsonl", "--rollouts", 0, "--html"), "a.html"),
    "run --log": (("run", "duel.json", "--log"), "a.jsonl"),
    "fork --log": (("fork", "fight.jsonl", "--at", 5, "--log"), "a.jsonl"),
    "export --to": (("export", affray.run(DUEL, seed=1).id, "--to"), "a.jsonl"),
}
each_writer = pytest.mark.parametrize(("words", "name"), WRITERS.values(), ids=WRITERS)


@pytest.fixture(autouse=True)
def inputs(store_path):
    Path("duel.json").write_text(json.dumps(DUEL))
    Path("day.json").write_text(json.dumps({"party": pc(), "fights": [{"foes": npc(1)}]}))
    affray.write_log(affray.run(DUEL, seed=1, store=store_path), "fight.jsonl")


@each_writer
def test_only_affrays_own_file_is_replaced_unless_by_force_and_it_keeps_its_mode(words, name):
    theirs = "<!doctype html><title>fight,seed: my Affray notes</title>"
    path = Path(name)
    path.write_text(theirs)
    path.chmod(0o600)
    assert "--force" in affray_command(*words, name, status=2).stderr
    assert path.read_text() == theirs
    for force in (["--force"], []):
        affray_command(*words, name, *force)
        assert path.read_text("utf-8") != theirs
        assert path.stat().st_mode & 0o777 == (0o600 if os.name == "posix" else 0o666)
    assert list(Path().glob(".*")) == []


def test_a_read_only_file_is_left_alone():
    Path("fight.jsonl").chmod(0o444)
    assert "read-only" in affray_command("run", "duel.json", "--log", "fight.jsonl", status=2).stderr


def test_not_even_force_replaces_what_was_read():
    before = Path("fight.jsonl").read_bytes()
    affray_command("fork", "fight.jsonl", "--at", 5, "--log", "fight.jsonl", "--force", status=2)
    assert Path("fight.jsonl").read_bytes() == before


PRIVATE = {
    "keys.txt": "Wolf: level 3\nSECRET_key: SECRET\npassword = SECRET\n\nDear diary, SECRET.\n",
    "notes.md": "# Wolf\nLevel: 3\nCombat: Howls.\nSECRET: 12\n\nMy level is SECRET.\n\n# Me\nSECRET: level high\n",
    "sheet.csv": "name,level,SECRET\nWolf,3,SECRET\nSECRET,SECRET,SECRET\n",
    "list.yaml": "- {name: Wolf, level: 3}\n- {SECRET: SECRET}\n- SECRET\n",
    "folder": None,
}


@pytest.mark.parametrize("name", PRIVATE)
def test_text_that_was_not_read_as_a_combatant_reaches_no_result_record_or_page(name, store_path):
    Path("folder").mkdir()
    Path("folder/SECRET.key").write_text("SECRET")
    Path("folder/wolf.txt").write_text("Wolf: level 3")
    if PRIVATE[name]:
        Path(name).write_text(PRIVATE[name])
    Path("theirs.json").write_text(json.dumps({"teams": {"party": [pc()], "foes": [{"file": name}]}}))
    Path("their-day.json").write_text(json.dumps({"party": pc(), "fights": [{"foes": {"file": name}}]}))
    sweep = ("sweep", "theirs.json", "--vary", "foes.Wolf.health=8..9")
    shared = []
    for words in (("sim", "theirs.json"), ("day", "their-day.json"), sweep):
        done = affray_command(*words, *FEW, "--report", "a.html", "--json")
        shared += [done.stdout, Path("a.html").read_text("utf-8")]
        # Whoever runs it is still told what was passed over in their own file.
        assert "secret" in done.stderr.casefold()
    shared += [affray_command("run", "theirs.json", "--log", "a.jsonl").stdout, Path("a.jsonl").read_text("utf-8")]
    shared += [zlib.decompress(state).decode() for (state,) in sql(store_path, "SELECT state FROM {events}")]
    assert [text for text in shared if "secret" in text.casefold()] == []


def test_what_a_stat_block_says_of_its_creature_is_still_listed():
    block = "# Wolf\nLevel: 3\nCombat: Howls.\n- Hates cats.\n\nIts stare leaves one dazed.\n\nBuy milk.\n"
    Path("wolf.md").write_text(block)
    gaps = " ".join(affray_json("sim", "--party", "tier 1", "--foes", "wolf.md", *FEW)["unmodelled"])
    assert all(each in gaps for each in ("Howls.", "Hates cats.", "dazed", "1 passage of the text after it"))
    assert "Buy milk." in affray_command("import", "wolf.md").stdout
