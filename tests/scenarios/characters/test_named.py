"""A named ability adds to an imported sheet only what the sheet lacks."""

import pytest

from affray.scenarios.characters.imported_sheets import with_abilities_and_cyphers

SWORD = {"name": "long sword", "weight": "medium", "damage": 4}
BOW = {"name": "bow", "weight": "medium", "damage": 4, "range": "long"}


def imported(*abilities, cyphers=(), **sheet):
    member, warnings = {"might": 14, "speed": 11, "intellect": 9, "attacks": [SWORD, BOW], **sheet}, []
    return member, with_abilities_and_cyphers(member, abilities, cyphers, warnings.append), warnings


@pytest.mark.parametrize(
    ("ability", "sheet"),
    [
        ("Enhanced Might", {}),
        ("Improved Edge", {"edge": {"speed": 1}}),
        ("Expert Cypher Use", {"cypher_limit": 3}),
        ("Ward", {"armor": 1}),
        ("Ward", {"armor": "light", "extra_armor": 1}),
        ("Ward", {"armor": "medium"}),
        ("Experienced Defender", {"armor": "heavy"}),
        ("Practiced in Armor", {"armor": "medium", "armor_practice": 1}),
        ("Combat Prowess", {"attacks": [{**SWORD, "damage": 5}, BOW]}),
        ("Combat Prowess", {"attacks": [SWORD, {**BOW, "damage": 5}]}),
        ("Trained Without Armor", {"skills": {"speed defense": "trained"}}),
        ("Skill With Defense", {"skills": {"might defense": "trained"}}),
        ("Skill With Attacks", {"skills": {"bow": "trained"}}),
        ("Skill With Attacks (medium bladed)", {"skills": {"medium weapons": "trained"}}),
    ],
)
def test_a_passive_bonus_on_the_sheet_does_not_count_twice(ability, sheet):
    before, after, warnings = imported(ability, **sheet)
    assert (after, warnings) == (before, [])


@pytest.mark.parametrize(
    ("ability", "sheet", "added"),
    [
        ("Ward", {}, {"extra_armor": 1}),
        ("Practiced in Armor", {"armor": "medium"}, {"armor_practice": 1}),
        ("Combat Prowess (ranged)", {}, {"attacks": [SWORD, {**BOW, "damage": 5}]}),
        ("Skill with Defense: Might", {}, {"skills": {"might defense": "trained"}}),
    ],
)
def test_one_that_it_plainly_lacks_is_added_with_a_warning(ability, sheet, added):
    before, after, (warning,) = imported(ability, **sheet)
    assert after == before | added
    assert "does not show" in warning


def test_a_move_is_made_with_the_sheets_weapon_and_its_training():
    _, after, _ = imported(
        "bash (1 Might point)", attacks=[{**SWORD, "damage": 6}], skills={"long sword": "specialized"}
    )
    assert (after["abilities"][0]["damage"], after["skills"]) == (
        5,
        {"long sword": "specialized", "Bash": "specialized"},
    )


def test_a_power_that_is_listed_as_an_attack_too_is_there_once():
    _, after, _ = imported("Onslaught", attacks=[{"name": "onslaught", "damage": 5}], skills={"onslaught": "trained"})
    onslaught, _mindslice = after["attacks"]
    assert (onslaught["damage"], onslaught["cost"], onslaught["range"], after["skills"]["Onslaught"]) == (
        5,
        1,
        "short",
        "trained",
    )


def test_what_is_not_known_is_listed_and_what_has_no_bearing_is_not():
    _, after, _ = imported("Hedge Magic", "Moon Walk", "Hurl Flame", cyphers=[("Odd cube", 3), ("detonation", 6)])
    assert after["unmodelled"] == ["Moon Walk", "Hurl Flame (it needs Shroud of Flame)", "Odd cube"]
    assert [each["damage"] for each in after["cyphers"]] == [6]
