import json
from pathlib import Path

import pytest
from command import affray_command, affray_json

import affray


@pytest.fixture
def lines():
    affray.write_log(affray.run("three-bears", seed=3), "fight.jsonl")
    return Path("fight.jsonl").read_text().splitlines()


def test_a_log_is_a_header_and_numbered_events(lines):
    header, *events = map(json.loads, lines)
    assert (header["format"], header["seed"], header["scenario"]["name"]) == (2, 3, "Three bears")
    assert [event["n"] for event in events] == list(range(1, len(events) + 1))
    assert events[-1]["type"] == "fight_ended"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_log_needs_no_other_file(lines, encoding, store_path):
    Path("copy").write_bytes("\r\n".join([*lines, "", ""]).encode(encoding))
    assert affray_json("replay", "copy")["state"] == affray.run("three-bears", seed=3).state.to_dict()
    assert not store_path.exists()


@pytest.mark.parametrize(
    ("line", "old", "new", "cause"),
    [
        (1, '"format": 2', '"format": 3', "newer Affray"),
        (1, '"level": 5', '"level": "four"', "header is damaged"),
        (1, '"name": "Wren"', '"name": "\\u001b[2J"', "control character"),
        (1, '"zone": "foes"', '"zone": "moon"', "is named but not defined"),
        (3, '"n": 2', '"n": 3', "event 2 is due"),
        (3, '"rolled"', '"juggled"', "not a type of event"),
        (3, '"Brannoc"', '"Nobody"', "'who' cannot be 'Nobody'"),
        (3, '"Brannoc"', "null", "'who' cannot be None"),
        (3, '"level": 5', '"level": 1e99', "'level' cannot be"),
        (3, '"level"', '"lvl"', "no field 'level'"),
        (3, '"initiative"', '"\\u001b[2J"', "'task' cannot be"),
        (3, "}", "", "not a whole JSON object"),
    ],
)
def test_a_damaged_log_is_refused_with_its_line(lines, line, old, new, cause):
    assert old in lines[line - 1]
    lines[line - 1] = lines[line - 1].replace(old, new)
    Path("bad.jsonl").write_text("\n".join(lines))
    error = affray_command("replay", "bad.jsonl", status=2).stderr
    assert error.startswith(f"Error: bad.jsonl:{line}: ")
    assert cause in error
    assert "\x1b" not in error


def test_a_log_cut_short_replays_with_a_warning(lines):
    Path("short.jsonl").write_text("\n".join(lines[:21]))
    assert "stops at event 20" in affray_command("replay", "short.jsonl").stderr


def test_a_log_replaces_only_another_log(lines):
    affray_command("run", "three-bears", "--log", "fight.jsonl")
    Path("mine.yaml").write_text("name: precious")
    assert "left alone" in affray_command("run", "three-bears", "--log", "mine.yaml", status=2).stderr
    assert Path("mine.yaml").read_text() == "name: precious"
