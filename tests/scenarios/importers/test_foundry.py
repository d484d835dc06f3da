import json
from pathlib import Path

import pytest

from affray.engine.base.errors import ScenarioError
from affray.scenarios.importers import import_bytes, import_file

FIXTURES = Path(__file__).with_name("fixtures")
LAYOUTS = pytest.mark.parametrize("file", ["pc-current.json", "pc-v9.json"])


def read(*actors, **flags):
    return import_bytes("\n".join(map(json.dumps, actors)).encode(), "pack.db", **flags)


def npc(name="Newt", level=4, health=13, damage=5, armor=0, notes="", **more):
    system = {
        "basic": {"level": level},
        "pools": {"health": {"value": 2, "max": health}},
        "combat": {"damage": damage, "armor": armor},
        "notes": notes,
    }
    return {"name": name, "type": "npc", "system": system} | more


def pc_with(*items):
    actor = json.loads((FIXTURES / "pc-current.json").read_text("utf-8"))
    actor["items"] = [{"name": name, "type": kind, "system": {"basic": basic}} for name, kind, basic in items]
    return read(actor).found[0].member


@LAYOUTS
def test_a_pc_brings_its_sheet(file):
    imported = import_file(FIXTURES / file)
    (found,) = imported.found
    assert [(each["name"], each["level"]) for each in found.member.pop("cyphers")] == [("Detonation", 4), ("Stim", 3)]
    # Its Combat Prowess and Enhanced Might are in these figures already, and do not count twice.
    assert found.member == {
        **{"name": "Mira Voß", "tier": 2, "effort": 2, "might": 19, "speed": 12, "intellect": 8},
        **{"edge": {"might": 2, "speed": 1}, "xp": 3, "cypher_limit": 2, "recovery": 1},
        **{"armor": "medium", "armor_practice": 1, "extra_armor": 1, "shield": True},
        "attacks": [
            {"name": "Broadsword", "weight": "medium", "damage": 5},
            {"name": "Dagger", "weight": "light", "damage": 3},
            {"name": "Bow", "weight": "medium", "damage": 4, "range": "long"},
        ],
        "skills": {
            **{"speed defense": "specialized", "intellect defense": "inability", "initiative": "trained"},
            "Broadsword": "trained",
        },
        "unmodelled": [
            "Storm lantern (artifact)",
            "Strength (power shift)",
            "Stim (its use on anything but an attack)",
        ],
    }
    assert [warning.split(": ")[-1] for warning in imported.warnings] == [
        "Climbing, Local history.",
        "the cypher Stim has no level, so it has the usual 3.",
    ]


@LAYOUTS
def test_as_is_keeps_wounds_and_rests(file):
    member = import_file(FIXTURES / file, as_is=True).found[0].member
    assert (member["current"], member["track"], member["rests_used"]) == ({"might": 9, "speed": 0}, "impaired", 1)


@pytest.mark.parametrize(
    ("kind", "rating", "cost", "keys"),
    [
        ("heavy armor", 3, 3, {"armor": "heavy"}),
        ("medium armor", 2, 0, {"armor": "medium", "armor_practice": 2}),
        ("light armor", 2, 1, {"armor": "light", "extra_armor": 1}),
        ("n/a", 5, 2, {"armor": "medium", "extra_armor": 3}),
        ("special ability", 2, 0, {"armor": 2}),
    ],
)
def test_armor_keeps_its_rating_and_its_cost(kind, rating, cost, keys):
    member = pc_with(("Coat", "armor", {"type": kind, "rating": rating, "cost": cost}))
    assert {key: value for key, value in member.items() if "armor" in key} == keys


@pytest.mark.parametrize(
    ("weight", "modifier", "steps", "keys"),
    [
        ("light", "eased", 1, {}),
        ("light", "eased", 2, {"eased": 1}),
        ("heavy", "eased", 1, {"eased": 1}),
        ("heavy", "hindered", 2, {"hindered": 2}),
    ],
)
def test_a_light_weapon_is_not_eased_twice(weight, modifier, steps, keys):
    member = pc_with(
        ("Tool", "attack", {"type": f"{weight} weapon", "damage": 3, "modifier": modifier, "steps": steps})
    )
    assert member["attacks"] == [{"name": "Tool", "weight": weight, "damage": 3} | keys]


@pytest.mark.parametrize(
    ("skill", "rating", "skills"),
    [
        ("Light bladed weapons", "Practiced", {"Knife": "trained"}),
        ("Light bashing", "Practiced", {"Club": "trained"}),
        ("Knives.", "Practiced", {"Knife": "trained"}),
        ("Melee attacks", "Trained", {"melee attacks": "trained"}),
        ("Light weapons", "Specialized", {"light weapons": "trained", "Knife": "trained"}),
        ("Might and Speed defense", "Practiced", {"might defense": "trained", "speed defense": "trained"}),
    ],
)
def test_a_skill_that_an_attack_reflects_counts_once(skill, rating, skills):
    knife = ("Knife", "attack", {"type": "light weapon", "skillRating": rating})
    club = ("Club", "attack", {"type": "light weapon"})
    assert pc_with(knife, club, (skill, "skill", {"rating": "Trained"}))["skills"] == skills


def test_a_fighting_skill_that_cannot_be_said_is_unmodelled():
    member = pc_with(("Might defense against poison", "skill", {"rating": "Trained"}))
    assert ("skills" in member, member["unmodelled"]) == (False, ["the skill Might defense against poison"])


def test_a_field_stands_against_the_text():
    imported = read(npc(armor=6, notes="<p><strong>Armor:</strong>&nbsp;2</p>"))
    assert imported.found[0].member["armor"] == 6
    assert "6 in its field and 2 in its text" in imported.warnings[0]


@pytest.mark.parametrize(
    ("notes", "figures"),
    [("<p>Health: 30</p>\n<p>Damage\nInflicted: 8 points</p>", (30, 8)), ("<p><b>Health:</b>&nbsp;</p>", (12, 4))],
)
def test_untouched_fields_yield_to_the_text_or_the_level(notes, figures):
    imported = read(npc(health=3, damage=1, notes=notes))
    assert (imported.found[0].member["health"], imported.found[0].member["damage"]) == figures
    assert "default" in imported.warnings[0]


def test_a_version_9_companion():
    data = {
        "level": "2",
        "health": {"value": 1, "max": 7},
        "damage": 3,
        "biography": "<p>Level 2; attacks as level 3</p>",
    }
    assert read({"name": "Hound", "type": "Companion", "data": data}, as_is=True).found[0].member == {
        **{"name": "Hound", "level": 2, "health": 7, "damage": 3, "armor": 0},
        **{"levels": {"attack": 3}, "current": {"health": 1}},
    }


def test_later_lines_of_a_pack_replace_and_delete():
    imported = read(npc(_id="a"), npc("Eel", _id="b"), npc(level=6, _id="a"), {"$$deleted": True, "_id": "b"})
    assert [(found.where, found.member["level"]) for found in imported.found] == [("pack.db:3", 6)]


def test_a_bad_line_loses_only_itself():
    lines = [json.dumps(npc()), '{"name": "Cut', json.dumps(npc("Cart", type="vehicle")), json.dumps(npc("Eel", 99))]
    imported = import_bytes("\n".join([*lines, json.dumps(npc("Toad"))]).encode(), "pack.db")
    assert [found.member["name"] for found in imported.found] == ["Newt", "Toad"]
    causes = [("pack.db:2", "not valid JSON"), ("pack.db:3", "'vehicle'"), ("pack.db:4", "from 0 to 20")]
    assert [m.startswith(place) and cause in m for m, (place, cause) in zip(imported.skipped, causes, strict=True)] == [
        True
    ] * 3


def test_an_array_of_actors():
    imported = read([npc(), npc("Eel")])
    assert [found.where for found in imported.found] == ["pack.db: entry 1", "pack.db: entry 2"]


def test_another_games_actor_is_refused():
    with pytest.raises(ScenarioError, match="no level"):
        read({"name": "Owlbear", "type": "npc", "system": {"attributes": {"hp": {"max": 59}}}})
