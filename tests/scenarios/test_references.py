"""Members named as `creature`, `character` and `file`, and in `--party` and `--foes`."""

import json
from pathlib import Path

import pytest
from command import affray_command
from table import pc

import affray
from affray.scenarios.characters import catalog
from affray.scenarios.document.names import NameIndex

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
    for name in ("frost jotunn", "orc (maul)", "lich"):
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


def carrier(member):
    return affray.load({"teams": {"one": [member], "other": [{"level": 1}]}}).setup.teams[0].members[0]


def cyphers_of(member):
    return [(each.name, each.damage, each.uses) for each in carrier(member).attacks if each.source == "cypher"]


@pytest.mark.parametrize("member", [pc(), {"level": 3}, {"creature": "ogre"}, {"character": "Nano"}])
def test_any_member_names_a_cypher_with_a_level_in_words_or_in_keys(member):
    # A detonation deals its level.
    for written in ({"cypher": "detonation", "level": 7}, "Detonation 7"):
        named, own = cyphers_of({**member, "cyphers": [written, {"name": "dart", "damage": 2}]})
        assert (named[0].startswith("Detonation"), named[1:], own) == (True, (7, 1), ("dart", 2, 1))


def test_a_cypher_with_no_level_has_its_usual_one_and_a_follower_may_carry_it():
    leader, follower = foes({"level": 2, "followers": {"name": "Sapper", "level": 1, "cyphers": "Detonation"}})
    assert (len(leader.attacks), follower.attacks[-1].level) == (1, 5)  # 1d6 + 2, rounded down


@pytest.fixture
def relic(monkeypatch):
    """An artifact of our own, with a bit of everything."""
    entry = {
        "usual_level": 4,
        "pools": {"might": "$level"},
        "extra_armor": 1,
        "bonuses": [{"to": "melee", "extra_damage": 2}],
        "sheet": {
            "attacks": [{"name": "spark", "damage": "$level", "range": "short", "depletion": "1 in d20"}],
            "resist": {"fire": 3},
        },
        "unmodelled": ["its song"],
    }
    section, index = catalog.section, catalog.index
    monkeypatch.setattr(
        catalog.EARLIER, "section", lambda kind: {"Relic": entry} if kind == "artifacts" else section(kind)
    )
    monkeypatch.setattr(
        catalog.EARLIER, "index", lambda kind: NameIndex(["Relic"]) if kind == "artifacts" else index(kind)
    )


@pytest.mark.usefixtures("relic")
@pytest.mark.parametrize(
    ("member", "blow", "pools"),
    [
        ({"level": 3}, 3, {"health": 6}),
        ({"might": 9, "speed": 9, "intellect": 9}, 2, {"might": 6}),
        ({"might": 9, "speed": 9, "intellect": 9, "Attacks": {"Weight": "Heavy"}}, 6, {"might": 6}),
    ],
)
def test_an_artifact_adds_to_what_its_bearer_has(member, blow, pools):
    bearer = carrier({**member, "resist": ["cold"], "artifacts": [{"artifact": "relic", "level": 6}]})
    assert [each.damage for each in bearer.attacks] == [blow + 2, 6]
    assert dict(bearer.resist) == {"cold": "half", "fire": 3}
    assert [(dict(each.pools), each.armor) for each in bearer.conditions] == [(pools, 1)]


@pytest.mark.usefixtures("relic")
def test_what_an_item_lacks_is_listed_beside_what_its_bearer_does():
    member = {"name": "Imp", "level": 2, "artifacts": "Relic", "unmodelled": "its tail"}
    gaps = affray.load({"teams": {"party": [pc()], "foes": [member]}}).setup.unmodelled
    assert gaps == ("Imp: its tail", "Imp: Relic (its song)")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"cyphers": ["Detonaton"]}, "Did you mean 'Detonation'"),
        ({"cyphers": [{"cypher": "Detonation", "level": 16}]}, "15"),
        ({"cyphers": [{"cypher": "Detonation", "levle": 3}]}, "Did you mean 'level'"),
        ({"artifacts": [{"artifact": "Death Rey"}]}, "'Death Ray'"),
        ({"artifacts": [{"name": "Death Ray"}]}, "Choose from: artifact, level"),
        ({"cyphers": "Curative", "attacks": [{"damage": "lots"}]}, "lots"),
    ],
)
def test_a_badly_named_item_is_refused_with_the_cause(keys, words):
    with pytest.raises(affray.ScenarioError, match=words):
        foes({"level": 3, **keys})


def test_a_built_pc_keeps_a_skill_such_as_climbing_and_results_do_not_list_it():
    hero = {"character": "Explorer", "granted": ["Movement Skills"]}
    setup = affray.load({"teams": {"party": [hero], "foes": [{"level": 1}]}}).setup
    assert "climbing" in setup.members[0].training
    assert [each for each in setup.unmodelled if "the skill" in each] == []
