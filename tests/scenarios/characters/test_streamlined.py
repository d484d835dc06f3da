"""Characters under the streamlined rules (G8). Expected figures are worked out from the rules."""

import json

import pytest
from command import affray_command

import affray
from affray.engine.base.errors import ScenarioError
from affray.lab.studies.variants import read_variant
from affray.scenarios.days import load_day
from affray.scenarios.loading import Changes, changed

NANO_POINTS = 7 + 9 + 12 + 6
# 15 XP are three advances and 3 XP over under the core rules, and a whole tier under the streamlined ones.
NANO = {"character": "Nano", "earned_xp": 15}
AS_CORE, AS_STREAMLINED = (1, 3), (2, 0)


def built(*words):
    done = affray_command("character", *words, "--rules", "streamlined", "--json")
    return json.loads(done.stdout), done.stderr


def advancing(*advances):
    return [word for each in advances for word in ("--advance", each)]


def points(member):
    return member["might"] + member["speed"] + member["intellect"]


def fight(member, **keys):
    return {"teams": {"party": [member], "foes": [{"level": 2}]}, **keys}


def first(setup):
    return setup.teams[0].members[0]


def progress(setup):
    return first(setup).tier, first(setup).xp


@pytest.mark.parametrize(
    ("xp", "tier", "upgrades", "left"), [(4, 1, 0, 4), (5, 1, 1, 0), (14, 1, 2, 4), (15, 2, 3, 0), (36, 3, 7, 1)]
)
def test_an_upgrade_costs_five_and_three_make_a_tier(xp, tier, upgrades, left):
    member, warnings = built("Nano", "--xp", xp)
    bought = [each for heading, lines in member["x-choices"].items() if heading.endswith("advances") for each in lines]
    assert (member["tier"], len(bought), member.get("xp", 0), warnings) == (tier, upgrades, left, "")


@pytest.mark.parametrize("tier", [1, 2, 6, 20])
def test_the_usual_tier_is_an_edge_four_points_and_an_ability_with_no_effort(tier):
    member, _ = built("Nano", "--tier", tier)
    assert (points(member), sum(member["edge"].values())) == (NANO_POINTS + 4 * (tier - 1), min(18, tier))
    assert "effort" not in member


def test_any_three_will_do():
    member, warnings = built("Nano", "--tier", 3, *advancing(*["pools: might"] * 3, *["edge: speed"] * 3))
    assert (points(member), member["edge"], warnings) == (NANO_POINTS + 12, {"speed": 3, "intellect": 1}, "")


@pytest.mark.parametrize("lacking", ["effort", "armor", "recovery", "skill: Onslaught", "ability: Practiced in Armor"])
def test_an_advance_that_the_rules_lack_is_named_and_the_usual_one_is_taken(lacking):
    member, warnings = built("Nano", "--xp", 5, "--advance", lacking)
    assert member == built("Nano", "--xp", 5)[0]
    assert f"--advance: {lacking!r} is passed over" in warnings
    assert "The usual upgrade, 'edge', takes its place" in warnings


@pytest.mark.parametrize(("advance", "room"), [("skill: running", 2), ("edge: might", 6)])
def test_an_advance_past_its_limit_gives_way_to_the_usual_one(advance, room):
    assert built("Nano", "--xp", 5 * room, *advancing(*[advance] * room))[1] == ""
    warnings = built("Nano", "--xp", 5 * (room + 1), *advancing(*[advance] * (room + 1)))[1]
    assert (f"{advance!r} is passed over" in warnings, "The usual upgrade" in warnings) == (True, True)


def test_a_core_tier_loses_its_effort_and_keeps_the_rest():
    member, warnings = built("Nano", "--tier", 2, *advancing("effort", "pools: might", "edge: might", "skill: running"))
    assert member["x-choices"]["tier 1, advances"] == ["+4 Might", "+1 Might Edge", "skill in running"]
    assert (warnings.count("Warning"), "'effort'" in warnings) == (1, True)


def test_the_last_of_too_many_is_named_and_left_out():
    member, warnings = built("Nano", "--tier", 2, *advancing("pools", "edge", "ability", "skill: running"))
    assert ("running" in member.get("skills", {}), "'skill: running'" in warnings) == (False, True)


def test_an_ability_of_the_second_tier_is_not_moved_into_the_first():
    advances = ("effort", "armor", "pools", "edge", "ability: Cutting Light", "pools", "edge", "skill")
    member, _ = built("Nano", "--tier", 3, *advancing(*advances))
    assert "Cutting Light" in member["x-choices"]["tier 2, advances"]


@pytest.mark.parametrize("sentence", ["Warrior", "Explorer", "Speaker", "Warrior who Masters Defense"])
def test_no_ability_lessens_the_cost_of_armor(sentence):
    member, _ = built(sentence, "--tier", 6)
    assert ("armor_practice" in member, " in Armor" in str(member["x-choices"])) == (False, False)
    assert len(member["x-choices"][f"tier 1, {sentence.split()[0]}"]) == 4


def test_armor_is_worn_without_practice():
    worn = [built(kind)[0].get("armor") for kind in ("Warrior", "Speaker", "Adept")]
    assert worn == ["heavy", "medium", None]


@pytest.mark.parametrize(
    ("flag", "value", "named"),
    [
        ("--choose", "Practiced in Armor", "Practiced in Armor"),
        ("--trade-ability", "Bash=Practiced in Armor", "Practiced in Armor"),
        ("--short-term-skill", "running", "running"),
        ("--familiarity", "the docks", "the docks"),
        ("--on-credit", "Bash", "Bash"),
    ],
)
def test_a_choice_with_no_place_is_named_and_costs_nothing(flag, value, named):
    member, warnings = built("Glaive", "--xp", 4, flag, value)
    assert member == built("Glaive", "--xp", 4)[0]
    assert f"{flag}: {named!r} is passed over" in warnings


def test_a_skill_on_credit_is_a_debt_of_one_upgrade():
    member, _ = built("Nano", "--on-credit", "running", "--xp", 2)
    assert (member["skills"]["running"], member["x-choices"]["debt"]) == ("trained", ["3 XP"])


def test_it_may_carry_more_cyphers_than_its_limit():
    three = ["--cypher", "Detonation"] * 3
    member, _ = built("Glaive", *three)
    assert (len(member["cyphers"]), member["cypher_limit"]) == (3, 2)
    assert "can bear 2 cyphers, not 3" in affray_command("character", "Glaive", *three, status=2).stderr


def test_a_cypher_that_is_left_off_the_sheet_still_takes_up_room():
    member, _ = built("Glaive", *["--cypher", "Detonation"] * 2, "--cypher", "Comprehension")
    assert len(member["cyphers"]) - member["cypher_limit"] == 3 - 2


def test_bad_input_is_still_refused():
    for words, message in (
        (("--rules", "streamlind"), "Did you mean 'streamlined'"),
        (("--rules", "streamlined", "--xp", 5, "--advance", "efort"), "there is no advance 'efort'"),
        (("--rules", "streamlined", "--xp", 5, "--advance", "skill: speed defense"), "comes only from an ability"),
    ):
        assert message in affray_command("character", "Nano", *words, status=2).stderr


REACHING_IN = "party.Nano.attacks.knife.damage=9"


@pytest.mark.parametrize(
    ("keys", "changes", "expected"),
    [
        ({}, {}, AS_CORE),
        ({"rules": "Streamlined"}, {}, AS_STREAMLINED),
        ({}, {"rules": "streamlined"}, AS_STREAMLINED),
        ({}, {"set": ["rules=streamlined"]}, AS_STREAMLINED),
        ({}, {"set": [REACHING_IN, "rules=streamlined"]}, AS_STREAMLINED),
        ({}, {"set": [REACHING_IN], "rules": "streamlined"}, AS_STREAMLINED),
        ({"rules": "streamlined"}, {"set": [REACHING_IN], "rules": "core"}, AS_CORE),
        ({}, {"set": ["rules=streamlined"], "rules": "core"}, AS_CORE),
    ],
)
def test_a_member_is_built_by_the_rules_that_it_is_played_under(keys, changes, expected):
    assert progress(affray.load(fight(NANO, **keys), **changes).setup) == expected


def test_a_variant_builds_it_again_and_keeps_what_was_set_on_its_sheet():
    scenario = changed(affray.load(fight(NANO), set=[REACHING_IN]), Changes(sets=["party.Nano.might=30"]))
    for rules, expected in (("streamlined", AS_STREAMLINED), ("core", AS_CORE)):
        scenario = changed(scenario, read_variant(f"rules={rules}")[0])
        knife = next(each for each in first(scenario.setup).attacks if each.name == "knife")
        assert (progress(scenario.setup), knife.damage, first(scenario.setup).might) == (expected, 9, 30)


def test_a_pregenerated_party_follows_the_rules_too():
    party = affray.load(party="4 tier 2", foes="orc", rules="streamlined").setup.teams[0].members
    assert [each.armor_practice for each in party] == [0, 0, 0, 0]


def test_one_file_runs_under_both_and_the_warning_gives_its_line(tmp_path):
    (tmp_path / "fight.yaml").write_text(
        "teams:\n  party:\n    - character: Nano\n      tier: 2\n      advances: [effort]\n  foes: [{level: 2}]\n"
    )
    core, streamlined = (affray_command("check", "fight.yaml", "--rules", each) for each in ("core", "streamlined"))
    assert ("Effort 2" in core.stdout, core.stderr, ", Effort" in streamlined.stdout) == (True, "", False)
    assert "fight.yaml:5: Nano: 'effort' is passed over" in streamlined.stderr


def test_a_days_party_is_built_by_the_days_rules():
    day = {"party": [{**NANO, "advances": ["effort"]}], "fights": [{"foes": "orc"}, {"foes": "goblin"}]}
    for keys, changes in (
        ({"rules": "streamlined"}, Changes()),
        ({}, Changes(sets=[REACHING_IN, "rules=streamlined"])),
    ):
        loaded = load_day({**day, **keys}, changes)
        assert [progress(leg.setup) for leg in loaded.itinerary.legs] == [AS_STREAMLINED] * 2
        assert sum("'effort' is passed over" in each for each in loaded.warnings) == 1


def test_a_character_cannot_change_its_rules_between_fights():
    day = {"party": [NANO], "fights": [{"foes": "orc"}, {"foes": "orc", "rules": "streamlined"}]}
    with pytest.raises(ScenarioError, match="fight 1 is core but fight 2 is streamlined"):
        load_day(day, Changes())
    assert progress(load_day(day, Changes(rules="core")).itinerary.legs[1].setup) == AS_CORE
