"""Characters of the 2026 edition, against figures worked out from its rules."""

import pytest

import affray
from affray.scenarios.character_flags import built_from

USUAL = ["pools: might", "edge: might", "effort"]


def built(sentence, **flags):
    return built_from(sentence, {"cyphers": [], "player_intrusions": False, **flags}, "cypher-2026")


def sheet(sentence, **flags):
    return built(sentence, **flags).member


def pools(member):
    return member["might"], member["speed"], member["intellect"]


def wounds(member):
    return tuple(member["wounds"][each] for each in ("minor", "moderate", "major"))


def named(member, name):
    return next(each for key in ("attacks", "abilities") for each in member.get(key, ()) if each["name"] == name)


def test_a_barbarian_of_the_first_tier():
    member = sheet(
        "Jovial Dwarf Barbarian who Never Says Die",
        points="might=4,speed=2",
        choose=["Safe Fall", "Determination"],
        weapons=["greataxe"],
    )
    assert pools(member) == (8 + 3 + 4, 8 + 1 + 2, 8 + 2)
    assert wounds(member) == (3 + 3, 3 + 1, 3)
    assert (member["edge"], member["effort"], member["cypher_limit"], member["recovery"]) == ({"might": 1}, 1, 2, 1)
    assert (named(member, "greataxe")["damage"], member["armor"], member["genre"]) == (7, "medium", "dungeon fantasy")


def test_an_orc_of_the_third_tier():
    advances = [*USUAL, "recovery", "pools: speed 3 intellect 1", "edge: speed", "effort", "skill: dodge"]
    member = sheet(
        "Fast Orc Rogue", tier=3, points="speed=6", starting_edge=["speed"], advances=advances, choose=["Tough"]
    )
    assert pools(member) == (8 + 4, 8 + 3 + 2 + 6 + 3, 8 + 1 + 1)
    assert wounds(member) == (3 + 2 + 1 + 1, 3 + 1, 3)
    assert (member["edge"], member["effort"], member["recovery"]) == ({"might": 1, "speed": 2}, 3, 2)
    assert member["skills"]["dodge"] == "trained"


def test_a_human_has_two_descriptors_and_a_noble_no_edge():
    member = sheet("Tough Gloomy Human Noble", points="intellect=6", choose=["Gloomy: speed"])
    assert (pools(member), member.get("edge")) == ((8 + 1 + 2, 8 + 1 + 2, 8 + 2 + 6), None)
    assert sum(pools(sheet("Tough Human Noble"))) == 24 + 4 + 6 + 2 + 2


def test_a_real_world_character_has_a_profession_and_a_skill_at_the_third_tier():
    first = built("Strong stunt driver", genre="real world", points="speed=6")
    assert (first.member["name"], pools(first.member), wounds(first.member)) == ("Stunt driver", (10, 14, 8), (3, 3, 3))
    assert ("edge" in first.member, len(first.choices["skills"])) == (False, 3)
    assert len(built("Soldier", genre="real world", tier=3).choices["tier 3, real world"]) == 1


def test_in_the_real_world_a_starting_skill_may_be_the_free_use_of_a_weapon():
    armed = {"genre": "real world", "weapons": ["pistol"]}
    assert named(sheet("officer", **armed), "pistol")["practiced"] is False
    member = sheet("officer", **armed, starting_skills=["guns"])
    assert ("practiced" in named(member, "pistol"), "pistol" in member["skills"]) == (False, False)


def test_a_superhero_has_what_its_rank_gives():
    hero = built(
        "Powerhouse", points="might=6", choose=["Superheroics: speed", "Intangible"], power_shifts="strength=3"
    )
    assert pools(hero.member) == (8 + 8 + 6, 8 + 8 + (2 * 4 - 2), 8 + 8)
    assert sum(int(each.split()[1]) for each in hero.choices["power shifts"]) == 4 + 1
    assert (named(hero.member, "fists")["damage"], hero.member["effort"]) == (2 + 3 * 3, 1 + 4)
    assert hero.choices["tier 1, superheroes"] == ["Intangible"]


def test_a_living_god_has_two_picks_from_each_of_two_foci():
    choices = built("Living God who Hunts", second_focus="Leads", tier=2).choices
    assert [len(choices[f"tier {n}, {focus}"]) for n in (1, 2) for focus in ("Hunts", "Leads")] == [2, 2, 1, 1]


def test_a_rank_makes_a_superhero_of_any_type():
    hero = built("Fighter", rank=2, choose=["Intangible"])
    assert sum(pools(hero.member)) == 24 + 14 + 6 + 2
    assert {"Super Combatant", "Wider Use", "Superheroics"} < {
        each.split(" (")[0] for each in hero.choices["tier 1, Fighter"]
    }


def test_a_prodigy_skips_what_an_ability_needs():
    choices = built("Vigilante who Abides in Stone", power_shifts="prodigy=2", choose=["Golem Stomp"]).choices
    assert choices["tier 1, Abides in Stone"] == ["Golem Stomp"]


def test_a_mutant_has_a_first_tier_ability_of_any_focus():
    assert built("Mutant Soldier", choose=["Stone Body"]).choices["tier 1, Mutant"] == ["Stone Body"]


def test_the_builder_takes_what_a_chosen_ability_needs():
    told = str(built("Fighter who Hunts", tier=6, choose=["Multiple Quarries"]).choices)
    places = [told.index(name) for name in ("'Quarry", "Sprint and Grab", "Hunter's Drive", "Multiple Quarries")]
    assert places == sorted(places)


def test_an_ability_of_the_type_stands_for_the_focus_s_own():
    wishes = ["Knowledge of Nature", "Hunter's Determination", "Fast Kill", "Poison Crafter"]
    assert "Poison Crafter" in built("Ranger who Hunts", tier=3, choose=wishes).choices["tier 3, Hunts"][0]
    with pytest.raises(affray.ScenarioError, match=r"no room for Poison Crafter.*needs Quarry first"):
        built("Fighter who Hunts", tier=3, choose=wishes)


def test_an_advance_buys_one_more_pick():
    wishes = ["Intimidating Presence", "Stoneknowing", "Golem Grip"]
    choices = built("Fighter who Abides in Stone", tier=2, choose=wishes, advances=["focus"]).choices
    assert (choices["tier 1, advances"][0], choices["tier 2, Abides in Stone"]) == ("Stone Body", ["Golem Grip"])


@pytest.mark.parametrize(("kind", "tier", "grade"), [("Fighter", 2, "specialized"), ("Barbarian", 2, "trained")])
def test_only_an_expert_combatant_is_specialized_early(kind, tier, grade):
    advances = [*USUAL, "skill: healing", "skill: swords"]
    member = sheet(kind, tier=tier, earned_xp=4, advances=advances, weapons=["sword"])
    assert member["skills"]["sword"] == grade


def test_an_expert_combatant_becomes_an_expert_at_the_sixth_tier():
    life = [*USUAL, "recovery", *USUAL, "skill: swords", *[*USUAL, "recovery"] * 3, "skill: swords"]
    assert sheet("Fighter", tier=6, earned_xp=4, advances=life)["skills"]["broadsword"] == "expert"
    life[15], life[-1] = "skill: swords", "recovery"
    with pytest.raises(affray.ScenarioError, match="expert in swords takes an ability"):
        sheet("Fighter", tier=6, earned_xp=4, advances=life)


def test_training_under_two_names_makes_no_expert():
    life = [*USUAL, "recovery", *USUAL, "skill: swords", *USUAL, "skill: medium bladed"]
    assert sheet("Fighter", tier=4, advances=life)["skills"]["broadsword"] == "specialized"


def test_weapons_and_armor_are_freely_used_by_type_or_by_advance():
    gear = {"weapons": ["greataxe", "sword"], "armor": "heavy"}
    assert [each.get("practiced") for each in sheet("Axe Fighter", **gear)["attacks"]] == [None, False]
    assert ["armor_freely_used" in sheet(kind, **gear) for kind in ("Axe Fighter", "Rogue")] == [False, True]
    member = sheet("Rogue", tier=3, advances=[*USUAL, "armor", "weapons"], **gear)
    assert "armor_freely_used" not in member
    assert "practiced" not in named(member, "greataxe")


def test_the_usual_shield_is_left_behind_for_a_weapon_that_takes_both_hands():
    lists = (["sword", "bow"], ["sword", "maul"], ["staff"])
    assert [sheet("Fighter", weapons=each).get("shield") for each in lists] == [True, None, None]


@pytest.mark.parametrize(("tier", "level"), [(1, 2), (2, 2), (3, 3), (5, 4)])
def test_a_follower_gains_a_level_every_two_tiers(tier, level):
    assert sheet("Druid", tier=tier)["followers"][0]["level"] == level


def test_cyphers_have_the_level_of_their_kind_and_an_old_one_its_own():
    member = sheet("Priest", cyphers=["Wound Recovery", "Fiery Bomb", "Detonation 3"])
    assert ([each["level"] for each in member["cyphers"]], member["cypher_limit"]) == ([4, 6, 3], 2 + 1)


def test_every_form_of_a_spell_costs_points_and_is_not_used_up():
    member = sheet("Mage", tier=3, spells=["Energy Blast: cold"], choose=["Tough"])
    forms = [each for each in member["abilities"] if each["name"].startswith("Energy Blast")]
    assert len(forms) == 2
    assert {(each["cost"], each["stat"], each["type"], "uses" in each) for each in forms} == {
        (4, "intellect", "cold", False)
    }


def test_a_spell_that_restores_intellect_is_cast_once_between_recoveries():
    member = sheet("Mage", tier=3, spells=["Intellect Restorer"], choose=["Tough"])
    spell = next(each for each in member["abilities"] if each["name"].startswith("Intellect Restorer"))
    assert (spell["uses"], spell["per"]) == (1, "rest")


def test_a_witch_fills_her_limit_with_potions():
    assert len(built_from("Witch", {}, "cypher-2026").member["cyphers"]) == 2 + 2


def test_the_genre_of_the_scenario_is_that_of_its_characters():
    def fighter(**keys):
        teams = {"party": [{"character": "Fighter"}], "foes": [{"level": 1}]}
        return affray.load({"rules": "cypher-2026", "teams": teams, **keys}).setup.members[0]

    assert [fighter().genre, fighter(genre="heroic").genre] == ["standard", "heroic"]
    assert "Tough" not in str(built("Fighter", genre="space opera", tier=3, prefer=["Tough"]).choices)


@pytest.mark.parametrize(
    ("sentence", "flags", "words"),
    [
        ("Tough Fihgter", {}, "Did you mean 'Fighter'"),
        ("Tough Dwraf Fighter", {}, "no descriptor or species 'Dwraf'. Did you mean 'Dwarf'"),
        ("Brash lawyer", {}, "genre: real world"),
        ("Tough Fast Elf Fighter", {}, "two different ones if it is a Human"),
        ("Fighter", {"points": "might=7"}, "6 free points"),
        ("Fighter", {"flavor": "magic"}, "belongs to the earlier edition"),
        ("Fighter", {"weapons": ["sword", "maul"], "shield": True}, "a maul takes both hands"),
        ("Fighter", {"cyphers": ["Push"] * 3}, "can bear 2 cyphers"),
        ("Fighter", {"starting_skills": ["dodge"]}, "takes tier 2"),
        ("Brash Fighter", {"starting_skills": ["initiative"]}, "specialized in initiative takes tier 2"),
        ("Fighter", {"starting_skills": ["hacking"]}, "no skill of the genre dungeon fantasy"),
        ("Fighter", {"starting_skills": ["riding", "history", "healing"]}, "inability"),
        ("Fighter", {"tier": 4, "advances": [*USUAL, "recovery", *[*USUAL, "skill: block"] * 2]}, "takes tier 4"),
        ("Fighter", {"tier": 2, "advances": ["genre"]}, "from tier 3"),
        ("Fighter", {"tier": 2, "advances": ["armor", "recovery"]}, "only one may be replaced"),
        ("Fighter", {"tier": 2, "advances": ["focus"]}, "no focus abilities"),
        ("Fighter", {"tier": 5, "choose": ["Spin Attack"]}, "not on offer"),
        ("Fighter who Hunts", {"tier": 2, "advances": ["focus: Fast Kill"]}, "Hunts at tier 2"),
        ("Fighter who Moves Like the Wind", {"tier": 3, "choose": ["Incredible Running Speed"]}, "for a superhero"),
        ("Fighter who Hunts", {"second_focus": "Leads"}, "an ability that allows it"),
        ("Mage", {"spells": ["Energy Blast"]}, "casts those of low power"),
        ("Mage", {"spells": ["Push"]}, "no manifest cypher"),
        ("Vigilante", {"power_shifts": "strength=3"}, "rank 1 has 2 power shifts"),
        ("Powerhouse", {"power_shifts": "strength=4"}, "no more than 3"),
        ("Vigilante", {"rank": 3}, "of rank 1"),
    ],
)
def test_what_is_illegal_is_refused_by_its_rule(sentence, flags, words):
    with pytest.raises(affray.ScenarioError, match=words):
        built(sentence, **flags)
