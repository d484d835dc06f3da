"""What is written for one edition is converted for the other, with a note, or is refused."""

import pytest
from table import Table, npc, pc, scenario, table_2026

import affray
from affray import Attack, Block, Defend

EARLIER = pytest.mark.parametrize("rules", ["core", "streamlined"])


def load_2026(hero, foe=None, **top):
    return affray.load(scenario(hero, foe or npc(), **{"rules": "cypher-2026", **top}))


def refusal(hero, foe=None, **top):
    with pytest.raises(affray.ScenarioError) as raised:
        load_2026(hero, foe, **top)
    return str(raised.value)


def notes(ready):
    return " ".join(ready.warnings)


def a_buff(**keys):
    return {"conditions": {"buff": "boon", **keys}}


@EARLIER
@pytest.mark.parametrize(
    ("named", "keys"),
    [
        ("'wounds'", {"wounds": {"minor": 4}}),
        ("'wounded'", {"wounded": {"minor": 1}}),
        ("'shield_wounds'", {"shield_wounds": {"minor": 4}}),
        ("'shield_wounded'", {"shield": True, "shield_wounded": {"minor": 1}}),
        ("'genre'", {"genre": "heroic"}),
        ("'armor_freely_used'", {"armor_freely_used": False}),
        ("'rally_discount'", {"rally_discount": 1}),
        ("'unhindered'", {"unhindered": 1}),
        ("'no_intrusion_on'", {"no_intrusion_on": ["attacks"]}),
        ("expert", {"skills": {"sword": "expert"}}),
        ("block", {"skills": {"block": "trained"}}),
        ("dodge", {"skills": {"dodge": "trained"}}),
        ("block", {"stat_for": {"block": "speed"}}),
        ("block", a_buff(eases={"block": 1})),
        ("'timing'", {"attacks": [{"weight": "medium", "timing": "first"}]}),
        ("'mend'", {"abilities": {"effects": {"mend": "minor"}}}),
        ("'soothe'", {"abilities": {"effects": {"soothe": "minor"}}}),
        ("'lessens'", a_buff(lessens=1)),
        ("'ignores'", a_buff(ignores=["minor"])),
        ("'unhindered'", a_buff(unhindered=1)),
        ("'blocks_with'", a_buff(blocks_with="speed")),
        ("trigger", {"triggers": {"when": "blocks", "effects": "strike"}}),
        ("trigger", {"triggers": {"when": "rallies", "effects": {"heal": 1}}}),
        ("trigger", {"triggers": {"when": "would be wounded", "effects": "cancel"}}),
        ("trigger", {"triggers": {"when": "is damaged", "wounds": ["major"], "effects": "strike"}}),
        ("'a major wound'", {"attacks": [{"weight": "medium", "while": "a major wound"}]}),
        ("'2 minor wounds'", {"attacks": [{"weight": "medium", "against": "not 2 minor wounds"}]}),
        ("'acting first'", a_buff(extra_damage=1, counts={"while": "armed and acting first"})),
    ],
)
def test_what_only_the_2026_edition_has_is_refused_by_name_under_the_others(rules, named, keys):
    said = refusal(pc(**keys), rules=rules)
    assert named in said
    assert "cypher-2026" in said
    assert load_2026(pc(**{"wounds": {"minor": 3}, **keys})).warnings == ()


def test_an_earlier_scenario_may_still_have_an_ability_or_a_buff_of_such_a_name():
    hero = pc(attacks=[{"name": "block", "weight": "medium", "while": "acting first"}], skills={"block": "trained"})
    assert Table(hero | {"conditions": {"buff": "acting first", "armor": 1}}, npc()).turn(Attack(0, 1), 2).needs == [6]


@EARLIER
def test_so_is_a_scenarios_genre(rules):
    assert "only the 2026 edition has genres" in refusal(pc(), rules=rules, genre="heroic")


@EARLIER
@pytest.mark.parametrize(("severity", "points"), [("minor", 3), ("moderate", 6), ("major", 10)])
def test_under_the_others_a_wound_is_3_6_or_10_points_with_a_note(rules, severity, points):
    foe = npc(damage=f"{severity} wound")
    assert Table(pc(armor=1), foe, rules=rules).turn(Attack(1, 0), 2).lost(0) == points - 1
    assert "Foe deals wounds" in notes(load_2026(pc(), foe, rules=rules))
    assert "deals wounds" not in notes(load_2026(pc(), foe))


@pytest.mark.parametrize("written", ["moderate wound", "Moderate Wound", "a moderate wound", "moderate"])
def test_a_wound_is_read_as_people_write_it(written):
    assert table_2026(pc(), npc(damage=written)).turn(Attack(1, 0), 2).wounds() == (0, 1, 0)


@pytest.mark.parametrize("written", ["grievous wound", "2 moderate wounds"])
def test_any_other_is_refused(written):
    assert written in refusal(pc(), npc(damage=written))


@pytest.mark.parametrize("option", ["trinary", "special-rolls", "extended-range", "lasting-damage"])
def test_an_option_that_does_not_fit_the_edition_is_refused(option):
    assert "Leave it out, or play the" in refusal(pc(), options=[option])


def test_an_earlier_pc_can_bear_three_of_each_wound_with_a_note():
    assert "3 minor, 3 moderate and 3 major" in notes(load_2026(pc()))
    assert notes(load_2026(pc(wounds={"minor": 3}))) == ""


@pytest.mark.parametrize(("track", "major"), [("impaired", 1), ("debilitated", 2)])
def test_each_step_down_its_track_is_a_major_wound(track, major):
    table = table_2026(pc(track=track), npc())
    assert (table.wounds(), table[0].can_fight) == ((0, 0, major), True)
    assert "each step down its track is a major wound" in notes(load_2026(pc(track=track)))


def test_a_hardy_one_ignores_one_step_of_hindrance_and_still_dies_of_its_last_major_wound():
    table = table_2026(pc(hardy=True, wounded={"major": 2}), npc(damage=9))
    assert (table.turn(Attack(1, 0), 2).needs, table.track()) == ([12], "dead")


def test_its_extra_armor_eases_a_block_and_its_practice_in_armor_does_nothing():
    hero = pc(armor="light", extra_armor=1, armor_practice=1)
    table = table_2026(hero, npc(4))
    assert [table.turn(Attack(1, 0), 20, efforts=[way]).needs for way in (Defend(0), Block(0))] == [[15], [6]]
    assert all(words in notes(load_2026(hero)) for words in ("eases a block", "practice in armor does nothing"))


def test_a_pc_whose_pools_are_all_empty_is_alive():
    assert table_2026(pc(current={"might": 0, "speed": 0, "intellect": 0}), npc())[0].can_fight


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ({"wounds": {"major": 0}}, "at least one major wound"),
        ({"wounds": {"moderate": 0}}, "at least one moderate wound"),
        ({"wounds": {"severe": 1}}, "severe"),
        ({"wounds": {"minor": -1}}, "minor"),
        ({"wounded": {"minor": 4}}, "3 minor wounds at most"),
        ({"wounded": {"major": 3}}, "can live with 2 major wounds at most"),
        ({"shield": True, "shield_wounded": {"moderate": 3}}, "2 moderate wounds at most"),
        ({"shield_wounded": {"minor": 1}}, "shield"),
        ({"genre": "western"}, "western"),
        ({"no_intrusion_on": ["dodg"]}, "dodge"),
        ({"abilities": {"effects": {"soften": 1}}}, "would be wounded"),
        ({"abilities": {"effects": {"mend": "minor", "soothe": "major"}}}, "either mends"),
        ({"triggers": {"when": "turn starts", "wounds": ["minor"], "effects": {"heal": 1}}}, "wounds"),
    ],
)
def test_wounds_that_make_no_sense_are_refused_with_the_cause(keys, advice):
    assert advice in refusal(pc(**keys))


def test_only_basic_takes_defend_and_only_as_dodge_or_block():
    assert "parry" in refusal({"agent": {"name": "basic", "defend": "parry"}, "members": [pc()]})
    assert "defend" in refusal({"agent": {"name": "tactical", "defend": "block"}, "members": [pc()]})


@pytest.mark.parametrize(("rules", "other"), [("core", "cypher-2026"), ("cypher-2026", "core")])
def test_a_fight_cannot_be_forked_from_one_edition_to_the_other(rules, other):
    fight = affray.run(scenario(pc(), npc(), rules=rules), seed=1)
    with pytest.raises(affray.AffrayError, match=r"rules|edition"):
        affray.fork(fight, 5, set=f"rules={other}")
