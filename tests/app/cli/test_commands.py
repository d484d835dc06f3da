import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from command import affray_command, affray_json
from table import npc, pc, scenario

import affray
from affray.engine.base.terms import COMPILED
from affray.words import percent

SIM = ("sim", "three-bears", "-n", 20, "--workers", 1)


def test_version_says_which_build_is_running():
    assert affray_command("--version").stdout.endswith("(compiled)\n" if COMPILED else "(pure Python)\n")


def test_help_imports_nothing_heavy():
    probe = "import sys, affray.cli; print({'networkx', 'rich', 'structlog', 'eventsourcing'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "set()\n"


def test_a_batch_imports_nothing_that_it_does_not_need():
    unneeded = {"loky", "matplotlib", "numpy", "jinja2", "structlog", "affray.lab.days"}
    probe = f"""
import sys, affray.cli
affray.cli.main("sim three-bears -n 1 --store a.db".split(), standalone_mode=False)
print({unneeded} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).endswith("\nset()\n")


def test_sim_json_has_the_promised_keys():
    result = affray_json(*SIM)
    assert {"fights", "seed", "draws", "rounds", "turns", "events", "unmodelled", "teams"} <= result.keys()
    assert {"wins", "win_rate", "win_rate_ci", "down_rate", "death_rate"} <= result["teams"]["foes"].keys()
    assert sum(team["wins"] for team in result["teams"].values()) + result["draws"] == result["fights"] == 20
    assert affray_json(*SIM, "--seed", result["seed"]) == result


@pytest.mark.parametrize("keep", ["notable", "none"])
def test_sim_leads_with_the_verdict_and_the_commands_it_prints_work(keep):
    flags = ("--seed", 1, "--store", "my fights.db", "--keep", keep, "--details")
    lines = affray_command(*SIM, *flags).stdout.splitlines()
    assert lines[0] == f"{affray_json(*SIM, *flags)['verdict']['name'].upper()} for party: Three bears"
    promises = [line.split("affray ") for line in lines if "affray replay" in line and " N" not in line]
    assert len(promises) == 3
    for promise, command in promises:
        fight = affray_json(*shlex.split(command))
        assert f"won by {fight['winner']} in round {fight['rounds']}" in promise


def test_run_then_replay_at_any_event():
    fight = affray_json("run", "three-bears", "--seed", 1, "--fight", 3)
    end = affray_json("replay", fight["id"][:6])
    assert (end["at"], end["state"]) == (fight["events"], fight["state"])
    start = affray_json("replay", fight["id"], "--at", 0)["state"]
    assert start["round"] == 0
    assert start["combatants"][-1] == {"name": "Bear 3", "team": "foes", "zone": "foes", "health": 20}
    assert start["combatants"][0].keys() == {"name", "team", "zone", "might", "speed", "intellect", "track"}
    for beyond in (-1, fight["events"] + 1):
        assert "there is no event" in affray_command("replay", fight["id"], "--at", beyond, status=2).stderr


def test_the_narration_gives_the_roll_its_target_and_why():
    fight = affray.run(scenario(pc(skills={"sword": "trained"}), npc(4, armor=1)), seed=1)
    die = next(fact["natural"] for fact in fight.facts() if fact.get("task") == "attack")
    lines = affray.narrate(fight)
    result = "a hit" if die >= 9 else "a miss"
    roll = lines[lines.index("  Hero attacks Foe with sword.") + 1]
    assert roll == f"    Hero rolls {die}, needing 9 (level 4; eased 1: trained): {result}."


@pytest.mark.parametrize("seed", range(25))
def test_any_fight_can_be_narrated(seed):
    from invent import invent_scenario

    assert affray.narrate(affray.run(invent_scenario(seed), seed=seed))[-1].startswith(("Won by", "A draw"))


def test_list_shows_batches_and_fights():
    batch = affray_json(*SIM, "--seed", 1)
    listing = affray_command("list").stdout
    assert batch["batch"][:10] in listing
    assert all(each["id"][:10] in listing for each in batch["notable"].values())
    assert "--fight" in affray_command("replay", batch["batch"], status=2).stderr


def test_names_are_never_read_as_markup():
    name = "[bold red]:smile: {0} %s[/]"
    Path("f.json").write_text(json.dumps(scenario(pc(name=name), npc(name=name + "!", armor=9), name=name)))
    for words in (["check", "f.json"], ["run", "f.json"], ["sim", "f.json", "-n", 2, "--workers", 1], ["list"]):
        assert name in affray_command(*words).stdout


@pytest.mark.parametrize("words", [("-v", *SIM, "--log-format", "json"), (*SIM, "--log-format", "json", "-vv")])
def test_diagnostics_go_to_standard_error_with_batch_and_fight_bound(words):
    done = affray_command(*words, "--json")
    lines = [json.loads(line) for line in done.stderr.splitlines()]
    assert {line["batch"] for line in lines} == {json.loads(done.stdout)["batch"][:10]}
    assert all("fight" in line for line in lines)
    assert affray_command(*SIM).stderr == ""


def test_a_slow_pure_batch_says_how_to_get_the_fast_build(monkeypatch):
    monkeypatch.setattr("affray.cli.watching.SLOW_SECONDS", -1)
    assert affray_command(*SIM).stderr.count("C compiler") == (0 if COMPILED else 1)


def test_an_example_can_be_printed_and_played_as_ones_own():
    assert "three-bears" in affray_command("examples").stdout
    Path("mine.yaml").write_text(affray_command("examples", "three-bears").stdout)
    assert affray.load("mine.yaml").setup == affray.load("three-bears").setup


def test_a_rare_thing_is_never_shown_as_impossible():
    assert [percent(rate) for rate in (0, 0.0001, 0.5, 0.9999, 1)] == ["0%", "<0.1%", "50.0%", ">99.9%", "100%"]


def test_every_public_name_is_there_and_no_other():
    assert all(getattr(affray, name).__name__ == name for name in affray.__all__)
    assert not hasattr(affray, "run_batch")
