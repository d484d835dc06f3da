import textwrap
from pathlib import Path

import pytest

from affray.engine.base.errors import ScenarioError
from affray.scenarios.importers import import_bytes, import_file

FIXTURES = Path(__file__).with_name("fixtures")
BRUTE = {"name": "Fen brute", "level": 4, "health": 17, "damage": 5, "armor": 2}


def read(text):
    return import_bytes(text.encode(), "notes")


def members(text):
    return [found.member for found in read(text).found]


LAYOUTS = [
    "Fen brute 4 (12)\nBig and damp.\nHealth: 17\nDamage Inflicted: 5 points\nArmor: 2",
    "Fen brute (level 4)\nHealth:\xa017\nDamage:\xa05\nArmour:\xa02",
    "Fen brute\n4 (12)\nHEALTH: 17\nDAMAGE INFLICTED: 5 POINTS\nARMOR: 2",
    "Fen brute\nLevel 4 (12)\nHealth 17\nDamage Inflicted 5 points\nArmor 2\nMovement Short",
    "Fen brute \u2013 Level 4\nHealth - 17\nDamage - 5\nArmor - 2",
    "Fen brute 4 (12) Motive: Mud Health: 17 Damage Inflicted: 5 points Armor: 2 Movement: Short",
    "Fen brute\nLevel: 4 Health: 17 Damage: 5 Armor: 2",
    "Fen brute\nLevel: 4, Health: 17, Damage: 5, Armor: 2.",
    "Fen brute\nLevel 4 | HP 17 | Dmg 5 | Armor 2",
    "Fen brute Level: 4 Health: 17 Damage: 5 Armor: 2",
    "Fen brute: level 4; health 17; Armor 2; damage inflicted 5 points",
    "Fen brute: Level 4, 17 health, 2 Armor, 5 damage.",
    "Fen brute: level 4. Health 17. Armor 2. Damage 5.",
    "Fen brute: level 4; health 17; Armor 2; damage\ninflicted 5 points",
    "Fen brute: level 4; health 17;\nArmor 2; fists inflict 5 points of damage",
    "Fen brute, level 4, health 17, damage 5, armor 2",
    "Fen brute (level 4, health 17, Armor 2, damage 5)",
    "Fen brute (level 4): health 17, damage 5, Armor 2",
    "- **Fen brute:** level 4; health 17; Armor 2; 5 points of damage",
    "Name: Fen brute\nLevel: 4\nHealth: 17\nDamage: 5 points\nArmor: 2",
    "name: Fen brute\nlevel: 4\nhp: 17\ndamage: 5 points\narmour: 2",
    "Fen brute\nLevel\t4\nHealth\t17\nDamage\t5\nArmor\t2",
    "Fen brute\nLevel\n4\nHealth\n17\nDamage Inflicted\n5 points\nArmor\n2",
    "## Fen brute 4 (12)\n\n**Health:** 17  \n**Damage Inflicted**: 5 points  \n__Armor:__ 2",
    "## Fen brute\n*Level 4 (12)*\n\n**Health** 17 **Damage** 5 **Armor** 2",
    "## Fen brute\n\nSwamp folk\n\n### Stats\n\n* Level: 4\n* Health: 17\n* Damage: 5\n* Armor: 2",
    "Fen brute\n=========\n\n**Level (Target Number)**: 4 (12)\n\n*Health:* 17\n\n*Damage:* 5\n\n*Armor:* 2",
    "## Level 4 Fen brute\nHealth: 17\nDamage: 5\nArmor: 2",
    "**Fen brute**\n- level: 4\n- health: 17\n- damage: 5\n- armor: 2",
    "## Fen brute\n| Level | Health | Damage | Armor |\n|:-:|---|---|---|\n| 4 | 17 | 5 | 2 |",
    "## Fen brute (level 4)\n| Health | Damage | Armor |\n|---|---|---|\n| 17 | 5 | 2 |",
    "## Fen brute\n| Stat | Value |\n|---|---|\n| **Level** | 4 |\n| Health | 17 |\n| Damage | 5 |\n| Armor | 2 |",
    "| Creature | Lvl | HP | Dmg | Armour |\n|---|---|---|---|---|\n| [[Fen brute]] | 4 | 17 | 5 | 2 |",
    "> [!infobox] Fen brute\n> level:: 4\n> health:: 17\n> damage:: 5\n> armor:: 2",
    "```statblock\nname: Fen brute\nlevel: 4\nhealth: 17\ndamage: 5\narmor: 2\n```",
    "#+TITLE: Fen brute\n- Level :: 4\n- Health :: 17\n- Damage Inflicted :: 5 points\n- Armor :: 2",
    "* Fen brute :npc:\n:PROPERTIES:\n:LEVEL: 4\n:HEALTH: 17\n:DAMAGE_INFLICTED: 5\n:ARMOR: 2\n:END:",
    "** Fen brute 4 (12)\n*Health:* 17\n*Damage Inflicted:* 5 points\n*Armor:* 2",
    "<h2>Fen brute</h2><p><b>Level:</b>&nbsp;4</p><p>Health: 17<br>Damage: 5<br/>Armor: 2</p>",
]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_creature(layout):
    imported = read(layout)
    assert ([found.member for found in imported.found], imported.warnings, imported.skipped) == ([BRUTE], (), ())


@pytest.mark.parametrize("layout", LAYOUTS)
def test_several_may_share_a_file(layout):
    other = layout.replace("Fen brute", "Hill brute").replace("17", "19")
    assert members(f"{layout}\n\n{other}\n") == [BRUTE, BRUTE | {"name": "Hill brute", "health": 19}]


@pytest.mark.parametrize(
    "note",
    [
        "---\ntitle: Fen brute\nlevel: 4\nhealth: 17\ndamage: 5\narmor: 2\n---\nBig and damp.",
        "---\nlevel: 4\narmor: 2\n---\n# Fen brute\n**Health:** 17\n**Damage:** 5",
        "---\ntags: [npc/level/4]\naliases: [Fen brute]\n---\nHealth: 17\nDamage: 5\nArmor: 2",
        "---\ntitle: Third session\n---\nFen brute: level 4; health 17; Armor 2; damage 5",
        "---\nFen brute: level 4; health 17; Armor 2; damage 5\n---\n",
    ],
)
def test_front_matter_fills_in_what_the_note_lacks(note):
    assert members(note) == [BRUTE]


def test_a_note_with_a_quoted_block_and_a_table():
    heron, crab = (found.member for found in import_file(FIXTURES / "note.md").found)
    assert heron == {
        **{"name": "Glass heron", "level": 5, "health": 21, "damage": 6, "armor": 0},
        **{"levels": {"initiative": 7, "might defense": 2}, "immune": ["poison", "disease"]},
    }
    assert crab == {"name": "Mud crab", "level": 2, "health": 7, "damage": 2, "armor": 0}


@pytest.mark.parametrize("width", range(34, 90, 5))
def test_hard_wrapping_changes_nothing(width):
    text = (FIXTURES / "blocks.txt").read_text("utf-8")
    assert members("\n".join(textwrap.fill(line, width) for line in text.split("\n"))) == members(text)


def test_a_missing_level_loses_only_that_block():
    imported = read("Newt: level 1\nEel: health 5; Armor 1\n\nSlug\nHealth: 4\n\nToad 2 (6)\nHealth: 7")
    assert [(found.member["name"], found.where) for found in imported.found] == [
        ("Newt", "notes:1"),
        ("Toad", "notes:7"),
    ]
    assert [message.split(" it has no level")[0] for message in imported.skipped] == [
        "notes:2: skipped 'Eel':",
        "notes:4: skipped 'Slug':",
    ]


def test_one_liners_that_ran_together_are_parted():
    found = members("Newt guard: level 2; damage inflicted 3 points Newt chief: level 4; health 15")
    assert [(each["name"], each["health"], each["damage"]) for each in found] == [
        ("Newt guard", 6, 3),
        ("Newt chief", 15, 4),
    ]


def test_a_one_liner_inside_a_block_is_no_part_of_its_figures():
    imported = read("Rider 3 (9)\nHealth: 10\nCombat: It is never alone.\nPony: level 2; Armor 1\nUse: A chase.")
    (rider,) = imported.found
    assert (rider.member["armor"], rider.member["unmodelled"]) == (0, ["It is never alone.", "Pony: level 2; Armor 1"])
    assert "'Pony'" in imported.warnings[0]


def test_a_spell_called_armor_is_not_armor():
    (mage,) = members("Mage 5 (15)\nHealth: 15\nCombat: It knows these:\n* Armor: Grants +2 Armor for an hour.")
    assert (mage["armor"], mage["unmodelled"][-1]) == (0, "Armor: Grants +2 Armor for an hour.")


@pytest.mark.parametrize(
    ("line", "key", "value", "warning"),
    [
        ("Armor: none", "armor", 0, None),
        ("Armor: \u2014", "armor", 0, None),
        ("Armor: 2 (scales)", "armor", 2, None),
        ("Armor: 1 or 3", "armor", 1, "'1 or 3' is read as 1"),
        ("Damage: 3\u201310 points", "damage", 3, "is read as 3"),
        ("Damage: varies", "damage", 4, "its level is used"),
        ("Damage: 2 Intellect damage", "attacks", [{"name": "attack", "type": "intellect"}], None),
        ("Damage: 6 points (ignores Armor)", "attacks", [{"name": "attack", "ignores_armor": True}], None),
        ("Health: 9\nHealth: 11", "health", 9, "as '9' and as '11'"),
    ],
)
def test_figures_as_people_write_them(line, key, value, warning):
    imported = read(f"Imp 4 (12)\n{line}")
    assert imported.found[0].member[key] == value
    assert [warning in each for each in imported.warnings] == ([True] if warning else [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Imp 4 (12)\nHealth: 1,200", "'1,200'"),
        ("Imp 4 (12)\nHealth: -3", "'-3'"),
        ("Imp 4 (12)\nDamage: 2d6", "'2d6'"),
        ("Imp: level 3-5", "'3-5'"),
        ("Imp: level 2.5", "'2.5'"),
        ("Imp: level 45", "from 0 to 20"),
    ],
)
def test_an_unclear_figure_is_refused(text, cause):
    with pytest.raises(ScenarioError, match=rf"^notes:1: skipped 'Imp': .*{cause}"):
        read(text)


def test_a_wrong_target_number_is_pointed_out():
    assert "12, not 15" in read("Imp 4 (15)").warnings[0]
