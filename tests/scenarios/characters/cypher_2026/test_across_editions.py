"""A character of one edition under the rules of the other, and the names that both have."""

import pytest

import affray
from affray.scenarios.character_flags import built_from
from affray.scenarios.characters.cypher_2026.converting import converted
from affray.scenarios.characters.cypher_2026.skills import with_no_unearned_expert
from affray.scenarios.days import load_day
from affray.scenarios.loading import Changes, changed, load_scenario

RULES = "cypher-2026"
BY_NUMBERS = {"might": 10, "speed": 10, "intellect": 10}


def loaded(*party, rules=RULES):
    return affray.load({"rules": rules, "teams": {"party": list(party), "foes": [{"level": 1}]}})


def names(scenario):
    return [each.name for each in scenario.setup.teams[0].members]


@pytest.mark.parametrize("rules", ["core", "streamlined"])
@pytest.mark.parametrize(
    ("member", "what"),
    [
        ({"character": "Jovial Dwarf Barbarian who Never Says Die"}, "the type Barbarian"),
        ({"character": "Fighter who Rages"}, "the type Fighter"),
        ({"character": "Tough Glaive who Quells Evil"}, "the focus Quells Evil"),
        ({"character": "Tough Orc Warrior"}, "'Tough Orc Warrior'"),
        ({"character": "Warrior", "edition": 2026}, "'Warrior'"),
        ({"character": "Adept", "spells": ["Fear"]}, "'spells'"),
        ({**BY_NUMBERS, "cyphers": ["Fiery Bomb"]}, "the cypher Fiery Bomb"),
    ],
)
def test_what_is_of_2026_is_refused_by_the_other_rules(member, what, rules):
    with pytest.raises(affray.ScenarioError, match=f"{what} belongs to the 2026 edition.*{rules} rules"):
        loaded(member, rules=rules)


def test_no_character_is_of_both():
    with pytest.raises(affray.ScenarioError, match=r"the focus Rages belongs to the earlier one and the type Fighter"):
        loaded({"character": "Fighter who Rages"})


@pytest.mark.parametrize(("kind", "minor"), [("Glaive", 6), ("Explorer", 6), ("Nano", 5), ("Speaker", 5)])
def test_an_earlier_character_keeps_its_pools_and_gains_the_wounds_of_a_like_type(kind, minor):
    member = {"character": f"Tough {kind} who Rages", "tier": 3}
    scenario, before = loaded(member), loaded(member, rules="core").setup.members[0]
    after = scenario.setup.members[0]
    assert dict(after.wounds) == {"minor": minor, "moderate": 4, "major": 3}
    assert (after.might, after.speed, after.edge, after.effort) == (before.might, before.speed, before.edge, 3)
    assert f"{kind}: it is built by the earlier edition and converted" in scenario.warnings[0]


def test_practice_in_armor_is_its_free_use_and_speed_defense_serves_to_block():
    trained = {"character": "Glaive", "tier": 2, "choose": ["Practiced in Armor", "Skill With Defense: speed"]}
    glaive, nano = loaded(trained, {"character": "Nano", "armor": "medium"}).setup.teams[0].members
    assert (glaive.armor_freely_used, nano.armor_freely_used) == (True, False)
    assert glaive.training["block"] == glaive.training["speed defense"] == 1


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"heal": "1d6"}, {"mend": "minor"}),
        ({"heal": 5, "pool": "might"}, {"mend": "moderate"}),
        ({"heal": 30, "raises": True}, {"mend": "major", "count": 3, "raises": True}),
        ({"heal": 1}, {"heal": 1}),
        ({"heal": 6, "pool": "intellect"}, {"heal": 6, "pool": "intellect"}),
    ],
)
def test_healing_mends_the_wound_that_so_many_points_would_be(old, new):
    member, _ = converted({"abilities": [{"name": "balm", "effects": old}]}, {"counterpart": "Bard"})
    assert member["abilities"][0]["effects"] == new


def test_three_trainings_make_no_expert():
    skills = {"melee attacks": "trained", "axe": "specialized", "bow": "specialized", "defense": "specialized"}
    attacks = [{"name": "axe"}, {"name": "bow", "range": "long"}]
    capped = with_no_unearned_expert({"skills": skills | {"block": ["trained", "inability"]}, "attacks": attacks})
    assert capped["skills"] == skills | {"axe": "trained", "block": "inability"}


def test_a_sentence_of_both_editions_is_of_2026_unless_it_says_or_shows_otherwise():
    def is_converted(**flags):
        return built_from("Tough Warrior who Masters Weaponry", flags, RULES).is_converted

    assert [is_converted(), is_converted(edition="earlier"), is_converted(choose=["Bash"])] == [False, True, True]
    assert loaded({"character": "Warrior"}).warnings == ()


@pytest.mark.parametrize(("others", "is_converted"), [(["Adept"], True), (["Mage"], False), (["Adept", "Mage"], False)])
def test_an_old_party_is_converted_whole(others, is_converted):
    warnings = loaded(*({"character": each} for each in ("Warrior", *others))).warnings
    assert any("Warrior: it is built by the earlier edition" in each for each in warnings) == is_converted


def test_wounds_that_are_written_are_merged_with_the_builder_s():
    fighter = loaded({"character": "Fighter", "wounds": {"minor": 9}}).setup.members[0]
    assert dict(fighter.wounds) == {"minor": 9, "moderate": 3 + 1, "major": 3}


def test_a_noble_warrior_is_named_for_its_type():
    assert names(loaded({"character": "Noble Warrior"})) == ["Noble Warrior"]


def test_a_cypher_that_both_have_is_that_of_the_edition_that_the_sheet_was_written_for():
    def cypher(scenario):
        return next(each for each in scenario.setup.members[0].attacks if each.name == "Sleep Inducer")

    sheet = {**BY_NUMBERS, "cyphers": ["Sleep Inducer"]}
    old = loaded(sheet, rules="core")
    of_2026 = cypher(loaded({"character": "Fighter", "cyphers": ["Sleep Inducer"]}))
    assert cypher(loaded(sheet)) == cypher(loaded(sheet | {"wounds": {"minor": 4}})) == of_2026
    assert cypher(changed(old, Changes(rules=RULES))) == cypher(old) != of_2026


def test_the_pregenerated_party_is_that_of_the_rules_however_they_are_given():
    cast = {"party": ["4 tier 2"], "foes": ["orc"]}
    direct = load_scenario(None, Changes(**cast, rules=RULES, sets=["party.Mage.xp=2"]))
    old = load_scenario(None, Changes(**cast, sets=["party.Adept.xp=2"]))
    assert (names(direct), direct.warnings) == (["Fighter", "Rogue", "Mage", "Cleric"], ())
    assert changed(old, Changes(sets=[f"rules={RULES}"])).setup.members == direct.setup.members
    assert changed(direct, Changes(rules="core")).setup.members == old.setup.members


def test_in_a_party_a_type_comes_before_a_creature_and_among_foes_it_does_not():
    party = "Druid, tier 2 Two-Weapon Fighter and tier 1 Android who Fuses Mind and Machine"
    party, foes = load_scenario(None, Changes(party=[party], foes=["druid"], rules=RULES)).setup.teams
    assert [(each.group, each.tier) for each in party.members if hasattr(each, "tier")] == [
        ("Druid", 1),
        ("Two-Weapon Fighter", 2),
        ("Android", 1),
    ]
    assert foes.members[0].level > 0


def test_a_day_has_the_pregenerated_party_of_its_rules():
    day = {"rules": RULES, "party": "2 tier 1", "fights": [{"foes": "1 level 1"}]}
    setup = load_day(day, Changes(sets=["party.Rogue.xp=1"])).itinerary.legs[0].setup
    assert [(each.name, each.xp) for each in setup.members[:2]] == [("Fighter", 0), ("Rogue", 1)]
