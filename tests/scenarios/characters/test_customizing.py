"""The customizations of E3."""

import json

import pytest
from command import affray_command


def sheet(*words):
    return json.loads(affray_command("character", *words, "--json").stdout)


def named(member, name):
    return next(each for each in (*member["attacks"], *member.get("abilities", ())) if each["name"] == name)


def test_pool_points_are_traded_one_for_one():
    member = sheet("Glaive", "--trade-points", "might=+3,intellect=-3", "--points", "might=6")
    assert (member["might"], member["speed"], member["intellect"]) == (20, 10, 4)
    assert sheet("Glaive", "--trade-points", "might=+8,speed=-8")["might"] == 20


def test_the_starting_edge_moves():
    assert sheet("Nano", "--starting-edge", "speed")["edge"] == {"speed": 1}


def test_a_cypher_and_a_skill_are_swapped_either_way():
    member = sheet("Nano", "--skill-for-cypher", "initiative")
    assert (member["cypher_limit"], member["skills"]["initiative"]) == (2, "trained")
    member = sheet("Nano", "--cypher-for-skill")
    assert (member["cypher_limit"], "skills" in member["x-choices"]) == (4, False)


def test_a_background_gives_a_quiet_skill_and_a_debt_any():
    assert "cooking (background)" in sheet("Nano", "--background", "cooking")["x-choices"]["skills"]
    owing, paid, ahead = (sheet("Nano", "--on-credit", "initiative", "--xp", xp) for xp in (1, 4, 8))
    assert (owing["skills"]["initiative"], owing["x-choices"]["debt"]) == ("trained", ["3 XP"])
    assert (paid["effort"], ahead["effort"]) == (1, 2)


def test_an_ability_is_traded_for_another_types():
    member = sheet("Nano", "--trade-ability", "Ward=Practiced in Armor", "--armor", "light")
    assert (member["armor_practice"], "extra_armor" in member) == (1, False)


def test_a_modified_ability_costs_half_as_much_again_or_half():
    adept = ("Nano", "--tier", 5, "--choose", "Concussion", "--modify")  # it costs 7
    assert (
        named(sheet(*adept, "Concussion={is: stronger, damage: 8}"), "Concussion").items()
        >= {"cost": 11, "damage": 8}.items()
    )
    assert named(sheet(*adept, "Concussion={is: weaker, area: true}"), "Concussion")["cost"] == 3
    assert named(sheet(*adept, "Concussion={is: the same, type: sonic}"), "Concussion")["cost"] == 7


def test_a_new_descriptor_replaces_the_old():
    assert sheet("Tough Glaive", "--new-descriptor", "Graceful") == sheet("Graceful Glaive")


def test_a_new_focus_keeps_the_old_abilities_and_starts_from_lower_tiers():
    choices = sheet("Jack who Rages", "--tier", 7, "--new-focus", "Bears a Halo of Fire=3")["x-choices"]
    assert choices["tier 1, Rages"] == ["Frenzy"]
    assert [heading for heading in choices if heading.endswith("Rages")] == ["tier 1, Rages", "tier 2, Rages"]
    new = [choices[f"tier {tier}, Bears a Halo of Fire"] for tier in (3, 4, 6, 7)]
    assert new == [["Shroud of Flame"], ["Hurl Flame"], ["Flameblade"], ["Fire Tendrils"]]


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        (["--trade-points", "might=+2,speed=-1"], "one for one"),
        (["--trade-points", "might=+4,speed=-4", "--points", "might=6"], "Might would be 21"),
        (["--starting-edge", "might"], "two different stats"),
        (["--skill-for-cypher", "running", "--cypher-for-skill"], "no more than one cypher"),
        (["--skill-for-cypher", "might defense"], "only from an ability"),
        (["--background", "climbing"], "little use in an adventure"),
        (["--on-credit", "running", "--on-credit", "healing"], "at most 4 XP in debt"),
        (["--on-credit", "running", "--xp", 4, "--advance", "effort"], "paid before any benefit"),
        (["--trade-ability", "Bash=Concussion"], "same tier or lower"),
        (["--trade-ability", "Bash=Ward", "--trade-ability", "Swipe=Push"], "only one ability"),
        (["--trade-ability", "Bash=Ward", "--choose", "Bash"], "Bash"),
        (["--choose", "Bash", "--modify", "Bash={is: stronger, cost: 1}"], "at least 2, not 1"),
        (["--tier", 3, "--choose", "Lunge", "--modify", "Lunge={is: weaker, cost: 2}"], "at most 1, not 2"),
        (["--choose", "Bash", "--modify", "Bash={is: weaker, damage: 50}"], "makes Bash stronger"),
        (["--tier", 3, "--new-focus", "Rages=2"], "this one already"),
        (["--modify", "Fury={is: weaker}"], "not on the sheet"),
        (["--tier", 3, "--new-focus", "Hunts=2", "--new-focus", "Leads=3"], "only once"),
        (["--tier", 3, "--new-focus", "Hunts=1"], "on reaching a new tier"),
        (["--tier", 3, "--new-focus", "Hunts=4"], "on reaching a new tier"),
        (["--tier", 6, "--new-focus", "Needs No Weapon=2", "--choose", "Lethal Damage"], "no ability of"),
    ],
)
def test_an_illegal_customization_is_refused_by_the_rule_it_breaks(words, rule):
    assert rule in affray_command("character", "Glaive who Rages", *words, status=2).stderr
