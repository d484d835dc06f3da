"""Bad input gets one message with the file, the line and a way forward."""

from pathlib import Path

import pytest
from command import affray_command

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
