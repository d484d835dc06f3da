"""Creatures that are written for the 2026 edition."""

import json

import pytest
from command import affray_command
from office_files import column, docx, pdf

from affray.engine.base.errors import ScenarioError
from affray.scenarios.importers import import_bytes

GNARL = {"name": "Gnarl", "level": 4, "health": 16, "damage": "major wound", "armor": 1}
LINES = ["Gnarl 4 (12)", "Health: 16", "Damage Inflicted: major wound", "Armor: 1"]
MINOR, MODERATE, MAJOR = ({"damage": f"{severity} wound"} for severity in ("minor", "moderate", "major"))


def member(raw):
    (found,) = import_bytes(raw.encode() if isinstance(raw, str) else raw, "foes").found
    return found.member


def dealing(damage, combat=""):
    """All but the figures that every one of these has."""
    whole = member(f"Gnarl 4 (12)\nHealth: 16\nDamage Inflicted: {damage}\nArmor: 1\nCombat: {combat}")
    return {key: value for key, value in whole.items() if key == "damage" or key not in GNARL}


def actor(damage, notes=""):
    system = {"basic": {"level": 4}, "pools": {"health": {"max": 16}}, "combat": {"damage": damage, "armor": 1}}
    return json.dumps({"name": "Gnarl", "type": "npc", "system": system | {"notes": notes}})


@pytest.mark.parametrize(
    "raw",
    [
        "\n".join(LINES),
        "Gnarl 4 (12)\nHealth: 16 Wound: major Armor: 1",
        "Gnarl: level 4; health 16; major wound; Armor 1",
        "Gnarl: level 4, health 16, damage major wound, Armor 1",
        "Gnarl (level 4, health 16, Armor 1, inflicts a major wound)",
        "Gnarl (level 4, Armor 1, 16 health, claws deal a major wound)",
        "Gnarl: level 4; health 16; Armor 1; bite inflicts a major wound",
        "Gnarl is a level 4 NPC with 16 health and Armor 1 who inflicts a major wound.",
        "Gnarl\nLevel: 4\nHealth: 16\nArmor: 1\nAttack: claws, major wound",
        "Gnarl\nStufe: 4\nGesundheit: 16\nWunde: schwer\nRüstung: 1",
        "Gnarl\nNiveau : 4\nSanté : 16\nDégâts infligés : une blessure majeure\nArmure : 1",
        "Gnarl\nNivel: 4\nSalud: 16\nDaño: herida grave\nArmadura: 1",
        "Gnarl\nLivello: 4\nSalute: 16\nDanni: una ferita grave\nArmatura: 1",
        "Gnarl\nNível: 4\nSaúde: 16\nDano: um ferimento grave\nArmadura: 1",
        "## Gnarl\n| Level | Health | Damage | Armor |\n|-|-|-|-|\n| 4 | 16 | Major | 1 |",
        "---\nname: Gnarl\nlevel: 4\nhealth: 16\nwound: major\narmor: 1\n---\nIt is big.",
        "<h2>Gnarl 4 (12)</h2><dl><dt>Health</dt><dd>16</dd>"
        "<dt>Damage</dt><dd>major wound</dd><dt>Armor</dt><dd>1</dd></dl>",
        "Name,Level,Health,Wound,Armor\nGnarl,4,16,major,1",
        "Name,Level,Health,Damage,Wound,Armor\nGnarl,4,16,10,major,1",
        json.dumps(GNARL),
        actor(1, "<p>Damage Inflicted: major wound</p>"),
        actor(10, "<p>Damage Inflicted: major wound</p>"),
        actor("major wound"),
        pdf(column([f"#{LINES[0]}", *LINES[1:]])),
        docx("".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in LINES)),
    ],
    ids=lambda raw: "file" if isinstance(raw, bytes) else None,
)
def test_a_wound_is_read_from_every_format(raw):
    assert member(raw) == GNARL


@pytest.mark.parametrize(
    "damage",
    [
        *("Moderate wound", "1 moderate wound", "a moderate wound (bite)", "Moderate", "wound (moderate)"),
        *("Mod. wound", "bite: moderate wound", "6 points / moderate wound", "moderate wound (6 points)"),
    ],
)
def test_the_ways_to_write_one(damage):
    assert dealing(damage) == MODERATE


@pytest.mark.parametrize("damage", ["two minor wounds", "2x minor", "minor wound x2", "minor wound + minor wound"])
def test_a_second_wound_is_an_effect_of_the_hit(damage):
    assert dealing(damage) == MINOR | {"attacks": [{"name": "attack", "effects": [MINOR]}]}


def test_a_second_wound_outlasts_what_the_text_adds():
    (bite,) = dealing("two minor wounds", "A bitten foe is knocked prone.")["attacks"]
    assert bite["effects"] == [MINOR, {"condition": "prone"}]


@pytest.mark.parametrize(
    "damage",
    ["minor wound or moderate wound", "minor to major", "minor wound plus poison", "minor wound (cannot be blocked)"],
)
def test_the_rest_of_the_field_is_listed(damage):
    assert dealing(damage) == MINOR | {"unmodelled": [f"damage: {damage}"]}


@pytest.mark.parametrize(("points", "damage"), [(5, 5), (8, 8), (4, "moderate wound"), (9, "moderate wound")])
def test_points_beside_a_wound_stand_only_if_they_come_to_it(points, damage):
    assert dealing(f"{points} points / moderate wound") == {"damage": damage}


@pytest.mark.parametrize("damage", ["1 wound", "severe wound", "5 minor wounds", "1d3 minor wounds"])
def test_any_other_wound_is_refused(damage):
    with pytest.raises(ScenarioError, match=f"minor, moderate or major wounds, not '{damage}'"):
        dealing(damage)


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Its bite inflicts a major wound.", MAJOR),
        ("Its claws inflict two minor wounds.", MINOR | {"effects": [MINOR]}),
        ("As a Last action, it can slam a foe for a major wound.", MAJOR | {"timing": "last"}),
        ("Jab (First action): It jabs with its spear for a minor wound.", MINOR | {"timing": "first"}),
        (
            "It hurls a spear at short range. On a failed dodge, the target takes a major wound.",
            MAJOR | {"range": "short"},
        ),
        ("It hurls a spear at short range. A failed dodge means a major wound.", MAJOR | {"range": "short"}),
        (
            "It swings its tail at all foes within immediate range, who must block or dodge or take a major wound. "
            "Those who successfully dodge still take a minor wound.",
            MAJOR | {"miss_damage": "minor wound", "area": True, "centred": True},
        ),
        (
            "A bitten foe must succeed on a Might defense roll or take a minor wound.",
            {"effects": [MINOR | {"defense": "might"}]},
        ),
        ("A foe hit by its sting also takes a minor wound.", {"effects": [MINOR]}),
        ("Anyone it hits takes 3 Speed damage.", {"effects": [{"damage": 3, "type": "speed"}]}),
        ("Its gaze inflicts 6 points of Intellect damage.", {"damage": 6, "type": "intellect"}),
    ],
)
def test_combat_text(text, keys):
    read = dealing("moderate wound", text)
    assert ({key: value for key, value in read["attacks"][-1].items() if key != "name"}, read.get("unmodelled")) == (
        keys,
        None,
    )


@pytest.mark.parametrize(
    "ending", [" and cannot be blocked.", ". The bite cannot be blocked.", " (can't be blocked).", " (unblockable)."]
)
def test_an_attack_that_cannot_be_blocked_is_kept_and_that_is_listed(ending):
    read = dealing("moderate wound", f"Its bite inflicts a major wound{ending}")
    (listed,) = read["unmodelled"]
    assert (read["attacks"][-1], "block" in listed) == ({"name": "bite"} | MAJOR, True)


@pytest.mark.parametrize(
    "text",
    [
        "Its claws inflict a minor or moderate wound.",
        "It heals a minor wound each round.",
        "It attacks twice against a foe with a major wound.",
        "A foe who takes a major wound from its bite is stunned.",
        "Blocking its attacks is hindered.",
    ],
)
def test_what_cannot_be_played_is_listed(text):
    assert dealing("moderate wound", text) == MODERATE | {"unmodelled": [text]}


def test_a_published_name_does_not_bring_back_points():
    figures = {"name": "Orc", "level": 2, "health": 7, "armor": 2}
    block = "Orc 2 (6)\nHealth: 7\nDamage Inflicted: {}\nArmor: 2"
    assert member(block.format("4 points")).keys() > {*figures, "damage"}
    assert member(block.format("minor wound")) == figures | MINOR


def test_what_is_printed_can_be_played(tmp_path):
    (tmp_path / "foe.txt").write_text("\n".join([*LINES, "Combat: It attacks as a Last action."]))
    (tmp_path / "foe.yaml").write_text(affray_command("import", tmp_path / "foe.txt").stdout)
    flags = ("check", "--party", "1 tier 1", "--foes", tmp_path / "foe.yaml")
    assert "damage: major wound" in (tmp_path / "foe.yaml").read_text()
    assert "attack: a major wound" in affray_command(*flags, "--rules", "cypher-2026").stdout
    assert "'timing' belongs to the 2026 edition" in affray_command(*flags, status=2).stderr
