"""Members named as `creature`, `character` and `file`, and in `--party` and `--foes`."""

import json
from pathlib import Path

import pytest
from command import affray_command
from table import pc

import affray

BLOCKS = "Wolf: level 3; health 11\n\nNewt 1 (3)\nHealth: 2\n\nGhost cat\nHealth: 9\nArmor: 1\n"


def foes(*members, **flags):
    return affray.load({"teams": {"party": [pc()], "foes": list(members)}}, **flags).setup.teams[1].members


def cast(phrase):
    return [each.group for each in affray.load(party="tier 1", foes=phrase).setup.teams[1].members if not each.arrives]


def test_a_creature_takes_overrides_and_set_reaches_into_it():
    first, second = foes(
        {"creature": "ogre", "count": 2, "health": 25, "damage": 9}, set="foes.Ogre.attacks.sweep.damage=1"
    )
    assert (first.name, second.health, second.armor, [each.damage for each in second.attacks]) == (
        "Ogre 1",
        25,
        1,
        [9, 1],
    )


def test_a_creature_may_be_summoned_or_follow():
    summoner = {
        "level": 3,
        "abilities": {"effects": {"summon": {"creature": "zombie"}}},
        "followers": {"creature": "orc"},
    }
    assert {(each.group, each.arrives) for each in foes(summoner)[1:]} >= {("Orc", None), ("Zombie", "summoned")}


def test_a_level_in_a_file_says_what_it_leaves_alone():
    ogre = {"teams": {"party": [pc()], "foes": [{"creature": "ogre", "level": 6}]}}
    assert "leaves a creature's health" in affray.load(ogre).warnings[0]


def test_a_character_is_built_after_set_and_takes_overrides():
    nano = {"character": "Nano", "might": 30, "skills": {"initiative": "inability"}}
    (built,) = foes(nano, set=["foes.Nano.tier=3", "foes.Nano.attacks.onslaught.damage=9"])
    assert (built.effort, built.might, built.attacks[0].damage) == (3, 30, 9)
    assert (built.training["onslaught"], built.inabilities) == (2, ("initiative",))
    (armed,) = foes({"character": "Glaive", "tier": 2}, set="foes.Glaive.attacks=[{name: pan, weight: light}]")
    assert armed.attacks[0].name == "pan"


def test_a_file_is_found_from_the_scenarios_folder_and_a_bad_block_loses_nothing_else():
    Path("game/cast").mkdir(parents=True)
    Path("game/cast/wild things.txt").write_text(BLOCKS)
    members = [
        {"file": "cast/wild things.txt", "armor": 2},
        {"file": "cast", "pick": "wolves", "name": "Alpha", "count": 2},
    ]
    Path("game/fight.json").write_text(json.dumps({"teams": {"party": [pc()], "foes": members}}))
    scenario = affray.load("game/fight.json")
    figures = [(each.group, each.health, each.armor) for each in scenario.setup.teams[1].members]
    assert figures == [("Wolf", 11, 2), ("Newt", 2, 2), ("Alpha", 11, 0), ("Alpha", 11, 0)]
    assert any("wild things.txt:6" in each and "level" in each for each in scenario.quotations)
    assert "wild things.txt: 1 entry could not be read, and took no part." in scenario.warnings


def test_what_bestiary_prints_is_a_member_file():
    for name in ("frost jotunn", "orc (maul)"):
        Path("own.yaml").write_text(affray_command("bestiary", name).stdout)
        assert foes({"file": "own.yaml"}) == foes({"creature": name})


@pytest.mark.parametrize(
    ("phrase", "names"),
    [
        ("troll, 3 orcs", ["Troll", "Orc", "Orc", "Orc"]),
        ("2 OGRE, a level 2", ["Ogre", "Ogre", "Level 2 NPC"]),
        ("a harpy and two Elves", ["Harpy", "Elf", "Elf"]),
        ("Jotunn, Frost, 2x dwarves, and thieves x2", ["Frost jotunn", "Dwarf", "Dwarf", "Thief", "Thief"]),
        ("minotaur, the minotaur", ["Minotaur", "The Minotaur"]),
        ("orc (maul), 2 level 3 bandits", ["Orc (maul)", "bandits", "bandits"]),
        ("2 tier 2 nanos, Jack who Fuses Flesh and Steel", ["Nano", "Nano", "Jack"]),
        ("5 tier 1 PCs", ["Warrior", "Explorer", "Adept", "Speaker", "Jack"]),
    ],
)
def test_phrases(phrase, names):
    assert cast(phrase) == names


def test_a_flag_takes_files_and_folders():
    Path("cast").mkdir()
    Path("cast/b.txt").write_text("Wolf: level 3")
    Path("cast/a.csv").write_text("Name;Level\nNewt;1\n")
    assert cast("cast, 2 cast/b.txt, orc") == ["Newt", "Wolf", "Wolf", "Wolf", "Orc"]


def test_counts_in_a_file_are_kept_and_multiplied():
    Path("gang.txt").write_text("3 Thugs: level 2\nRat (x2): level 1\nBoss: level 4\n")
    assert [cast("2 gang.txt").count(name) for name in ("Thugs", "Rat", "Boss")] == [6, 4, 2]


def test_a_spreadsheets_bare_weapon_is_known_by_its_name():
    Path("al.csv").write_text("Name,Might,Speed,Intellect,Weapon\nAl,14,10,10,greatsword\n")
    assert foes({"file": "al.csv"})[0].attacks[0].damage == 6


@pytest.mark.parametrize(
    "task", ["swordplay", "all Speed tasks", "fencing and stealth", "casts spells", "grapples", "blocks"]
)
def test_a_modification_that_might_matter_is_listed(task):
    Path("duelist.txt").write_text(f"Duelist: level 3, {task} as level 6; climbing as level 5")
    assert affray.load(party="level 1", foes="duelist.txt").setup.unmodelled == (f"Duelist: {task} as level 6",)


@pytest.mark.parametrize(
    ("member", "message"),
    [
        ({"creature": "trol"}, "Did you mean 'Troll'"),
        ({"creature": "elemental"}, "'Air elemental' or|'Air elemental',|'Fire elemental'"),
        ({"creature": "ocs"}, "Did you mean 'Orc'"),
        ({"creature": "trolley"}, "has no 'trolley'"),
        ({"creature": "orc (mauler)"}, "Did you mean 'maul'"),
        ({"creature": ["orc"]}, "takes a name"),
        ({"creture": "orc"}, "Did you mean 'creature'"),
        ({"creature": "orc", "character": "Nano"}, "both"),
        ({"character": "Nano", "level": 3}, "belongs to an NPC"),
        ({"file": "missing.json"}, "missing.json: cannot be read"),
        ({"file": "blocks.txt", "name": "Rex"}, "Use 'pick'"),
        ({"file": "blocks.txt", "pick": "wulf"}, "Did you mean 'Wolf'"),
        ({"file": "loop.yaml"}, "name itself"),
    ],
)
def test_a_bad_reference_names_its_cause(member, message):
    Path("blocks.txt").write_text(BLOCKS)
    Path("loop.yaml").write_text("- file: loop.yaml\n")
    with pytest.raises(affray.ScenarioError, match=message):
        foes(member)


@pytest.mark.parametrize(
    ("what", "document"),
    [
        ("teams", {"teams": {f"t{n}": [{"level": 1}] for n in range(101)}}),
        ("combatants", {"teams": {f"t{n}": [{"level": 1, "count": 1000}] for n in range(6)}}),
        ("zones", {"teams": {"a": [{"level": 1}], "b": [{"level": 1}]}, "map": {"zones": list(map(str, range(2001)))}}),
    ],
)
def test_what_is_past_a_limit_is_refused(what, document):
    with pytest.raises(affray.ScenarioError, match=f"at most [0-9,]+ {what}"):
        affray.load(document)


def test_a_scenario_in_windows_1252_is_read_with_a_warning():
    Path("old.yaml").write_bytes("teams: {a: [{name: Bj\u00f6rn, level: 1}], b: [{level: 1}]}".encode("cp1252"))
    scenario = affray.load("old.yaml")
    assert (scenario.setup.members[0].name, "Windows-1252" in scenario.warnings[0]) == ("Bj\u00f6rn", True)
