"""Adventure notes: who is a combatant, and that no figure is lost in silence."""

import json
import textwrap
from pathlib import Path

import pytest

from affray.engine.base.errors import ScenarioError
from affray.scenarios.importers import import_bytes, import_path

NOTES = Path(__file__).with_name("fixtures") / "notes"
READINGS = json.loads((NOTES / "readings.json").read_text("utf-8"))
WOLF = "\n\n## Wolf\nLevel: 3\nHealth: 10"


def read(text, name="notes"):
    return import_bytes(text.encode(), name)


def cast(text, name="notes"):
    """Each one's name, count, level, health, damage and Armor."""
    members = [found.member for found in read(text, name).found]
    return [(m["name"], m.get("count", 1), m["level"], m["health"], m["damage"], m["armor"]) for m in members]


def part_of(found, expected):
    """As much of what was found as the expected value speaks of."""
    if isinstance(expected, dict):
        return {key: part_of(({"count": 1} | found).get(key), value) for key, value in expected.items()}
    return list(map(part_of, found, expected)) if isinstance(expected, list) else found


@pytest.mark.parametrize("file", READINGS)
def test_files_as_gms_keep_them(file):
    members = [found.member for found in import_path(NOTES / file).found]
    assert (len(members), part_of(members, READINGS[file])) == (len(READINGS[file]), READINGS[file])


@pytest.mark.parametrize("width", [40, 52, 70, 1000])
def test_an_adventure_however_it_is_wrapped(width):
    lines = (NOTES / "adventure.md").read_text("utf-8").split("\n")
    assert cast("\n".join(line if "|" in line else textwrap.fill(line, width) for line in lines)) == [
        ("guards", 4, 2, 8, 2, 1),
        ("Dunn Harrow", 1, 4, 16, 4, 0),
        ("giant rats", 2, 2, 6, 2, 0),
        ("Mother Sool", 1, 5, 20, 6, 2),
        ("cultists", 3, 2, 6, 2, 0),
        ("Brother Amm", 1, 4, 14, 5, 0),
        ("troll", 1, 6, 18, 6, 0),
        ("wolves", 1, 3, 9, 3, 0),
        ("stone golem", 1, 6, 30, 6, 5),
        ("Bog Hag", 1, 5, 21, 5, 0),
        ("Marl the Tinker", 1, 3, 11, 3, 0),
        ("dog", 1, 2, 6, 2, 0),
        ("Bandit", 1, 2, 6, 2, 0),
        ("Essa", 1, 2, 6, 2, 0),
        ("Old Tom", 1, 2, 6, 2, 0),
    ]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Dr. Quill (lvl 5, 18 hp) asks the questions.", ("Dr. Quill", 1, 5, 18, 5, 0)),
        ("Sir Aldous of Thorn is level 6, with 24 health and 3 Armor.", ("Sir Aldous of Thorn", 1, 6, 24, 6, 3)),
        ("The inn belongs to Essa, the widow (level 2, health 7).", ("Essa", 1, 2, 7, 2, 0)),
        ("They meet a level 4 smuggler named Rook (health 13).", ("Rook", 1, 4, 13, 4, 0)),
        ("In the loft wait five crows: level 1; health 2.", ("crows", 5, 1, 2, 1, 0)),
        ("Then half a dozen margr (level 2) attack.", ("margr", 6, 2, 6, 2, 0)),
        ("Two of the guards (level 2, health 8) are drunk.", ("guards", 2, 2, 8, 2, 0)),
    ],
)
def test_an_npc_in_prose_is_not_swallowed_by_the_block_before_it(sentence, expected):
    before = "Ogre 4 (12)\nHealth: 20\nCombat: It roars.\nUse: A toll.\n\n"
    assert cast(before + sentence) == [("Ogre", 1, 4, 20, 4, 0), expected]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("A dozen rats", ("rats", 12)),
        ("Three Guards", ("Guards", 3)),
        ("Drei Wachen", ("Wachen", 3)),
        ("Rat (x4)", ("Rat", 4)),
        ("Seven of Nine", ("Seven of Nine", 1)),
        ("Two Face", ("Two Face", 1)),
        ("Three-Eyed Raven", ("Three-Eyed Raven", 1)),
    ],
)
def test_a_count_in_a_name(name, expected):
    assert cast(f"{name}: level 2")[0][:2] == expected


@pytest.mark.parametrize(
    "thing",
    [
        "Ember\nLevel: 1d6+2",
        "Ember\nLevel: 3\nValue: 40 shins",
        "Ember: level 3\nEffect: It warms.",
        "Ember (cypher): level 3",
        "## Ember\n#### Level\n3\n#### Depletion\n1 in 1d20",
        "Ember\nNiveau : 3\nEffet : il chauffe.",
        "Treasure:\n- Ember (level 3)",
        "## Artifacts in the tower\n\n**Ember** (level 3)",
        "The chest holds an Ember (level 3) and some rope.",
        "| Name | Level | Population |\n|-|-|-|\n| Ember | 3 | 400 |",
        "## Rewards\n| Name | Level |\n|--|--|\n| Ember | 3 |",
        "| d6 | Find |\n|--|--|\n| 1 | Ember (level 3): it warms |",
    ],
)
def test_a_thing_with_a_level_is_no_combatant_and_is_named(thing):
    imported = read(thing + WOLF)
    assert ([found.member["name"] for found in imported.found], imported.skipped) == (["Wolf"], ())
    assert ["taken for things" in each and "'Ember" in each for each in imported.warnings] == [True]


def test_health_makes_a_combatant_of_anything():
    assert cast("## Traps\nIron door: level 5; health 30") == [("Iron door", 1, 5, 30, 5, 0)]


def test_a_spreadsheet_of_things_is_refused():
    with pytest.raises(ScenarioError, match=r"no creature or PC.*taken for things, not combatants: 'Rope'"):
        read("Name,Level,Price\nRope,1,2 shins")


def test_a_table_may_have_a_creature_to_a_column():
    table = "| | Ogre | Troll |\n|--|--|--|\n| Level | 4 | 6 |\n| Health | 20 | 30 |"
    assert cast(table) == [("Ogre", 1, 4, 20, 4, 0), ("Troll", 1, 6, 30, 6, 0)]


@pytest.mark.parametrize(
    "title",
    ["Imp [4]", "Imp \u2013 4", "Level 4: Imp", "Imp (4/12)", "Imp (Level 4 undead)", "Imp (Lvl 4, TN 12)", "Imp L4"],
)
def test_the_level_in_a_heading(title):
    assert cast(f"## {title}\nHealth: 18") == [("Imp", 1, 4, 18, 4, 0)]


@pytest.mark.parametrize(
    "text",
    [
        "Imp\nLevel: 4\nVitality: 18\nDamage per hit: 5\nNatural Armor: 2",
        "Imp\nLevel 4 NPC\nIt has 18 health and Armor 2. It deals 5 points of damage.",
        "## Imp\n*Level 4 undead*\n\nHP 18\nArmor Rating 2\nAttack: claws, 5 damage",
        "Imp: level 4 with 18 health and 2 Armor; damage 5",
        "Imp: level 4 fiend; health 18; Armor 2; damage 5",
        "Imp : niveau 4 ; santé 18 ; armure 2 ; dégâts 5",
        "Imp (Stufe 4)\nLEBENSPUNKTE: 18\nSchaden: 5 Punkte\nRüstung: mittel",
        "Nombre;Nivel;Salud;Daño;Armadura\nImp;4;18;5;2",
        "NPC Name,npc_level,maxHP,Base Damage,Total Armour\nImp,4,18,5,2",
        "---\nname: Imp\nstats: {level: 4, health_pool: 18, damage: 5, armor: 2}\n---\nSmall and red.",
    ],
)
def test_other_wordings_of_the_figures(text):
    assert cast(text) == [("Imp", 1, 4, 18, 5, 2)]


def test_movement_and_modifications_in_another_language():
    text = "Imp 4 (12)\nBewegung: Kurz; weit im Flug\nModifikationen: Geschwindigkeitsverteidigung als Stufe 5"
    imp = read(text).found[0].member
    assert (imp["movement"], imp["flying"], imp["levels"]) == ("long", True, {"speed defense": 5})


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ((NOTES / "labels-korean.md").read_text("utf-8"), "체력"),
        ("Волк 3 (9)\nЗдоровье 12", "Здоровье"),  # noqa: RUF001
        ("Imp 4 (12)\nMotive: Spite\nToughness = 18", "Toughness"),
        ("Imp: level 4; stamina 18", "stamina"),
        ("## Imp 4 (12)\n| Stamina | Harm |\n|--|--|\n| 18 | 5 |", "Harm"),
        ("---\nname: Imp\nlevel: 4\nstamina: 18\n---\nSmall.", "stamina"),
        ("Imp 4 (12)\nWhen it is fed, its health is 18.", "its health is 18"),
    ],
)
def test_what_may_be_a_figure_is_quoted_in_a_warning(text, label):
    assert any(f"'{label}" in each and "3 times its level" in each for each in read(text).warnings)


@pytest.mark.parametrize(
    ("text", "file", "name"),
    [
        ("Level: 3\nHealth: 9", "vault/old_tom.md", "old tom"),
        ("---\nlevel: 3\n---\n# Background\nHe mends nets.", "Old Tom.md", "Old Tom"),
        ("# Thomas\nLevel: 3", "Old Tom.md", "Thomas"),
    ],
)
def test_a_note_with_no_name_has_that_of_its_file(text, file, name):
    assert cast(text, file)[0][0] == name


def test_a_web_page_is_read_as_a_browser_shows_it():
    page = """<!DOCTYPE html><html><head><title>Rat: level 9</title><style>p {color: red}</style></head><body>
        <!-- Cut: level 1 -->
        <h1>Salt &amp; Ash</h1>
        <dl><dt>Level:<dd><p>4</p><dt>Health<dd>17</dl>
        <table><tr><td><p><b>Ogre 4 (12)</b></p><p>Health:
        20</p><p>Armor: 1</p></td></tr></table>"""
    assert cast(page) == [("Salt & Ash", 1, 4, 17, 4, 0), ("Ogre", 1, 4, 20, 4, 1)]
    assert [found.where for found in read(page).found] == ["notes:3", "notes:5"]


def test_what_only_looks_like_markup_stays():
    assert cast("Imp <alpha> mk_2_b: level 2")[0][0] == "Imp <alpha> mk_2_b"
