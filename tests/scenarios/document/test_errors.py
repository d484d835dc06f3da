"""Each mistake gets one message with the file, the line and a way forward."""

import pickle
from pathlib import Path

import pytest
from command import affray_command, affray_json

import affray

GOOD = """\
name: Test
map:
  zones: {bank: {}, ford: {}}
  links:
    - [bank, ford, short]
teams:
  party:
    zone: bank
    members:
      - name: Kara
        might: 10
        speed: 10
        intellect: 10
        skills: {speed defense: trained}
        attacks: [{name: sword, weight: medium}]
  foes:
    zone: ford
    members:
      - {name: Orc, level: 2}
"""


@pytest.mark.parametrize(
    ("old", "new", "line", "advice"),
    [
        ("might: 10", "mihgt: 10", 11, "Did you mean 'might'?"),
        ("level: 2", "levle: 2", 19, "Did you mean 'level'?"),
        ("teams:", "team:", 6, "Did you mean 'teams'?"),
        ("might: 10", "might: lots", 11, "must be a whole number"),
        ("might: 10", "might: 10.5", 11, "must be a whole number"),
        ("might: 10", "might: true", 11, "must be a whole number"),
        ("might: 10", "might: 0", 11, "from 1 to"),
        ("might: 10", "might: [10]", 11, "not a list"),
        ("might: 10", "might:", 11, "not nothing"),
        ("might: 10", "might: 10\n        might: 12", 12, "given twice"),
        ("might: 10", "tier: 1", 10, "needs 'might'"),
        ("level: 2", "level: 2, might: 3", 19, "belongs to a PC"),
        ("level: 2", "health: 2", 19, "an NPC has a level"),
        ("level: 2", "level: 2, count: 0", 19, "from 1 to"),
        ("name: Orc, level: 2", "creature: orcc", 19, "Did you mean 'Orc'"),
        ("name: Orc", 'name: "Orc\\e[31m"', 19, "control character"),
        ("weight: medium", "weight: meduim", 15, "Did you mean 'medium'?"),
        (", weight: medium", "", 15, "needs a 'weight'"),
        ("speed defense:", "sped defense:", 14, "Did you mean 'speed defense'?"),
        ("zone: ford", "zone: fjord", 17, "Did you mean 'ford'?"),
        ("zone: ford", "zone: ford\n    agent: randum", 18, "Did you mean 'random'?"),
        ("zone: ford", "zone: ford\n    agent: {name: basic, atack: 1}", 18, "Did you mean 'attack'?"),
        ("[bank, ford, short]", "[bank, frod, short]", 5, "Did you mean 'ford'?"),
        ("[bank, ford, short]", "[bank, ford, shrot]", 5, "Did you mean 'short'?"),
        ("[bank, ford, short]", "[bank, ford, 20]", 5, "needs a unit"),
        ("[bank, ford, short]", "[bank, bank, short]", 5, "two different zones"),
        ("[bank, ford, short]", "[bank]", 5, "two zones and a distance"),
        ("    members:\n      - {name: Orc, level: 2}", "    members: []", 18, "is empty"),
        ("name: Test", "rules: coer", 1, "Did you mean 'core'?"),
        ("        speed", "\tspeed", 12, "spaces, not tabs"),
        ("level: 2}", "level: 2", 20, "brackets"),
        ("name: Test", "name: !!python/object/apply:os.getcwd []", 1, "tag"),
        ("name: Test", "x-loop: &loop [*loop]", 1, "aliases"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, line, advice):
    assert old in GOOD
    Path("fight.yaml").write_text(GOOD.replace(old, new))
    done = affray_command("check", "fight.yaml", status=2)
    assert done.stderr.startswith(f"Error: fight.yaml:{line}: ")
    assert advice in done.stderr
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)


@pytest.mark.parametrize(
    "content",
    [b"", b"just words", b"[1, 2]", b"\x89PNG\x00\xff", b"a\x00b", b"[" * 5000, b"teams: {solo: [{level: 1}]}"],
)
def test_a_file_that_is_no_scenario_is_refused(content):
    Path("fight.yaml").write_bytes(content)
    assert affray_command("sim", "fight.yaml", status=2).stderr.startswith("Error: fight.yaml:1: ")


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["three-bers"], "Did you mean 'three-bears'?"),
        (["."], "folder"),
        (["x" * 5000], "no such file"),
        ([], "--party"),
        (["--party", "4 tier 1"], "both sides"),
        (["--party", "4 teir 1", "--foes", "level 1"], "'4 tier 1'"),
        (["--party", "4 tier 0", "--foes", "level 1"], "a tier is from 1"),
        (["--party", "tier 1", "--foes", "0 level 1"], "from 1 to"),
        (["--party", "tier 1", "--foes", "level 99"], "from 0 to 20"),
        (["three-bears", "--set", "foes.Baer.health=3"], "Did you mean 'Bear'?"),
        (["three-bears", "--set", "fose.Bear.health=3"], "Did you mean 'foes'?"),
        (["three-bears", "--set", "foes.Bear.helth=3"], "Did you mean 'health'?"),
        (["three-bears", "--set", "foes.Bear.health=many"], "--set foes.Bear.health=many: health must be"),
        (["three-bears", "--set", "foes.Bear.health.max=3"], "single value"),
        (["three-bears", "--set", "health"], "TEAM.MEMBER.FIELD=VALUE"),
        (["three-bears", "--agent", "random"], "TEAM=AGENT"),
        (["three-bears", "--agent", "party=basic:attack=9"], "from 0 to 6"),
        (["three-bears", "--option", "anything"], "--option: "),
        (["three-bears", "--seed", "-1"], "seed must be"),
        (["three-bears", "--seed", 2**63], "seed must be"),
        (["three-bears", "-n", 0], "fights must be"),
        (["three-bears", "--workers", 0], "workers must be"),
    ],
)
def test_a_bad_flag_is_refused_with_advice(words, advice, store_path):
    assert advice in affray_command("sim", *words, status=2).stderr
    assert not store_path.exists()


def test_effects_that_are_likely_slips_are_pointed_out():
    def biting(effect):
        return {"teams": {"us": [{"level": 2}], "them": [{"level": 2, "attacks": {"effects": effect}}]}}

    assert "does nothing by itself" in affray.load(biting("poisoned")).warnings[0]
    with pytest.raises(affray.ScenarioError, match="hurt and heal the same one"):
        affray.load(biting({"damage": 3, "heal": 3}))


def mistakes_in(text, load=affray.load, **flags):
    Path("fight.yaml").write_text(text)
    with pytest.raises(affray.ScenarioError) as refusal:
        load("fight.yaml", **flags)
    return refusal.value.diagnostics


def test_a_mistake_is_plain_data():
    Path("fight.yaml").write_text(GOOD.replace("weight: medium", "weight: meduim"))
    assert affray_json("check", "fight.yaml", status=2)["diagnostics"] == [
        {
            "file": "fight.yaml",
            "line": 15,
            "column": GOOD.splitlines()[14].index("medium") + 1,
            "path": ["teams", "party", "members", 0, "attacks", 0, "weight"],
            "source": None,
            "message": "weight must be heavy, light or medium, not 'meduim'.",
            "suggestion": "Did you mean 'medium'?",
        }
    ]
    assert affray_json("check", "three-bears")["diagnostics"] == []


def test_a_mistake_in_a_flag_names_the_flag():
    (mistake,) = mistakes_in(GOOD, set="foes.Orc.health=many")
    assert (mistake.file, mistake.line, mistake.source) == (None, None, "--set foes.Orc.health=many")


def test_a_mistake_in_python_data_is_named_by_its_path():
    with pytest.raises(affray.ScenarioError) as refusal:
        affray.load({"teams": {"us": [{"level": 1}, {"level": "x"}], "them": [{"level": "x"}]}})
    again = pickle.loads(pickle.dumps(refusal.value))
    assert [each.path for each in again.diagnostics] == [("teams", "us", 1, "level"), ("teams", "them", 0, "level")]
    assert [line.partition(": ")[0] for line in str(again).splitlines()] == ["teams.us[1].level", "teams.them[0].level"]


@pytest.mark.parametrize("command", ["check", "sim"])
def test_all_of_a_files_mistakes_come_at_once_in_its_order(command):
    slips = {
        "name: Test": ("options: [trade-damag]", 1),
        "[bank, ford, short]": ("[bank, frod, short]", 5),
        "might: 10": ("mihgt: 10", 11),
        "intellect: 10": ("intellect: lots", 13),
        "speed defense:": ("sped defense:", 14),
        "weight: medium": ("weight: medium, also: axe", 15),
        "zone: ford": ("zone: fjord", 17),
        "level: 2}": ("level: 2, current: {health: 7}}", 19),
    }
    text = GOOD
    for old, (new, _) in slips.items():
        text = text.replace(old, new)
    Path("fight.yaml").write_text(text + "  beasts:\n  - creature: orcc\n  - character: Tough Glave\n")
    said = affray_command(command, "fight.yaml", status=2).stderr.splitlines()
    lines = [*(line for _, line in slips.values()), 21, 22]
    assert [each.split(": ")[:2] for each in said] == [["Error", f"fight.yaml:{line}"] for line in lines]


@pytest.mark.parametrize(
    "rest",
    [
        "teams: {a: {membrs: [{level: 1}]}, b: [{level: 1}]}",
        "teams: {a: [{levle: 1, health: 3}], b: [{level: 1}]}",
        "teams: {a: [{level: 1, attacks: {name: bite, effects: {harm: 3}}}], b: [{level: 1}]}",
        "teams: {a: [{level: 1, attacks: {effects: {rounds: 2, until: damaged, armor: 1}}}], b: [{level: 1}]}",
        "teams: {a: {members: {creature: orcc}}, b: {members: {level: 1}, goal: {fell: Orc}, tactics: attack Orc}}",
        "teams: {a: [{level: 1, conditions: {buf: rage}, attacks: {while: rage}}], b: [{level: 1}]}",
        "teams: {a: [{level: 1, zone: nowhere, followers: {level: 1}}], b: [{level: 1}]}",
        "mpa: {zones: [hill]}\nteams: {a: {zone: hill, members: {level: 1}}, b: {zone: hill, members: {level: 1}}}",
        "map: {grid: [..?]}\nteams: {a: {zone: A1, members: {level: 1}}, b: {zone: B1, members: {level: 1}}}",
        "x-orc: &orc {level: 1, health: x}\nteams: {a: [*orc, *orc], b: [*orc]}",
        "teams: {a: [{level: 2, attacks: {also: claw}, phases: [{name: p, at_health: 3}]}], b: [{level: 1}]}",
    ],
)
def test_one_mistake_brings_no_others(rest):
    assert len(mistakes_in(rest)) == 1


def test_a_change_is_not_blamed_for_a_member_that_the_file_got_wrong():
    (mistake,) = mistakes_in(GOOD.replace("name: Orc, level: 2", "creature: orcc"), set="foes.Orc.health=3")
    assert (mistake.line, mistake.suggestion[:18]) == (19, "Did you mean 'Orc'")


def test_a_days_mistakes_come_at_once_and_the_partys_only_once():
    day = """\
party: [{might: 10, speed: 10, intellect: 10, shield: maybe}]
fights:
  - foes: [{creature: orcc}]
  - {foos: level 1}
  - foes: 3 orcks
  - foes: [{level: 2, movement: shrot}]
    after: a while
"""
    found = mistakes_in(day, affray.day, set="foes.Orc.health=3")
    assert [(each.file, each.line) for each in found] == [("fight.yaml", line) for line in (1, 3, 4, 5, 6, 7)]


def test_a_file_of_nothing_but_mistakes_gives_its_first_hundred():
    attacks = "".join(f"      - {{damage: x{n}}}\n" for n in range(500))
    found = mistakes_in(f"teams:\n  a: [{{level: 1}}]\n  b:\n  - level: 1\n    attacks:\n{attacks}")
    assert [each.line for each in found] == list(range(6, 106))
