"""The effects, triggers and states that are about wounds."""

import pytest
from table import npc, pc, table_2026

from affray import Attack, Block, Decide, Defend, Rally, Use

CLAW = Attack(1, 0)
HURT = {"minor": 2, "moderate": 2, "major": 1}


def after_using(effects, wounded=HURT, **hero):
    return table_2026(pc(wounded=wounded, abilities={"effects": effects}, **hero), npc()).turn(Use(0, 1, 0))


def facing(severity, tags=(), **hero):
    return table_2026(pc(**hero), npc(attacks=[{"damage": f"{severity} wound", "tags": list(tags)}]))


@pytest.mark.parametrize(
    ("effect", "wounded", "wounds"),
    [
        ({"mend": "moderate"}, HURT, (2, 1, 1)),
        ({"mend": "moderate"}, {"minor": 1, "major": 1}, (0, 0, 1)),
        ({"mend": "minor"}, {"moderate": 1}, (0, 1, 0)),
        ({"mend": "moderate", "count": 3}, HURT, (1, 0, 1)),
        ({"mend": "major", "count": 100}, HURT, (0, 0, 0)),
        ({"steps_up": 1}, HURT, (2, 2, 0)),
    ],
)
def test_mend_removes_the_worst_wound_that_is_no_worse_than_it_says(effect, wounded, wounds):
    assert after_using(effect, wounded).wounds() == wounds


@pytest.mark.parametrize(
    ("severity", "wounded", "wounds"),
    [
        *(("major", HURT, (2, 3, 0)), ("moderate", HURT, (3, 1, 1)), ("minor", HURT, (1, 2, 1))),
        ("major", {"moderate": 3, "major": 1}, (1, 2, 1)),
    ],
)
def test_soothe_makes_it_one_severity_less_where_there_is_room_for_that(severity, wounded, wounds):
    assert after_using({"soothe": severity}, wounded).wounds() == wounds


def test_heal_gives_pool_points_and_mends_nothing():
    table = after_using({"heal": 5}, current={"might": 10})
    assert (table.pools()[0], table.wounds()) == (15, (2, 2, 1))


@pytest.mark.parametrize(
    ("effect", "health"),
    [({"mend": "minor"}, 3), ({"mend": "moderate"}, 6), ({"mend": "major"}, 10), ({"soothe": "major"}, 3)],
)
def test_on_an_npc_a_mended_wound_is_its_points_of_health_and_a_soothed_one_is_3(effect, health):
    table = table_2026(pc(), npc(current={"health": 20}, abilities={"effects": effect}))
    assert table.turn(Use(1, 1, 1))[1].health == 20 + health


@pytest.mark.parametrize("effect", [{"mend": "major"}, {"soothe": "major"}, {"steps_up": 1}, {"heal": 5}])
def test_what_raises_brings_the_dead_back_from_their_last_major_wound(effect):
    priest = pc(abilities={"target": "ally", "effects": effect | {"raises": True}})
    table = table_2026([pc(wounded={"major": 2}), priest], npc(damage="major wound")).turn(Attack(2, 0), 2)
    assert (table.track(), table.turn(Use(1, 1, 0)).track(), table.wounds()[2]) == ("dead", "hale", 2)


def test_what_does_not_cannot_be_used_on_them():
    priest = pc(abilities={"target": "ally", "effects": {"mend": "major"}})
    table = table_2026([pc(wounded={"major": 2}), priest], npc(damage="major wound")).turn(Attack(2, 0), 2)
    assert "out of the fight" in table.refusal(Use(1, 1, 0))


@pytest.mark.parametrize(
    ("lessens", "way", "die", "wounds"),
    [(1, Defend(0), 2, (0, 1, 0)), (1, Block(0), 9, (1, 0, 0)), (3, Block(0), 9, (0, 0, 0))],
)
def test_lessens_takes_severities_off_each_wound_and_a_block_takes_one_more(lessens, way, die, wounds):
    assert (
        facing("major", conditions={"buff": "stone", "lessens": lessens}).turn(CLAW, die, efforts=[way]).wounds()
        == wounds
    )


def test_an_npc_that_has_it_takes_3_points_less_for_each():
    assert table_2026(pc(), npc(conditions={"buff": "stone", "lessens": 1})).turn(Attack(0, 1), 9).lost(1) == 4 - 3


@pytest.mark.parametrize(("severity", "wounds"), [("minor", (1, 0, 0)), ("moderate", (0, 0, 0)), ("major", (0, 0, 1))])
def test_ignores_is_for_its_exact_severities(severity, wounds):
    assert facing(severity, conditions={"buff": "grit", "ignores": ["moderate"]}).turn(CLAW, 2).wounds() == wounds


@pytest.mark.parametrize("ward", [{"lessens": 1}, {"ignores": ["minor"]}])
@pytest.mark.parametrize(("tags", "minor"), [(["fire"], 0), (["cold"], 1), ([], 1)])
def test_either_may_be_only_for_some_blows(ward, tags, minor):
    table = facing("minor", tags, conditions={"buff": "salve", "only": ["fire"], **ward})
    assert table.turn(CLAW, 2).wounds() == (minor, 0, 0)


def test_until_it_is_used_ignores_is_spent_on_one_wound_for_each_stack():
    table = facing("minor", conditions=[{"buff": "grit", "ignores": ["minor"], "until": "used", "stacks": 3}] * 3)
    assert [table.turn(CLAW, die).wounds()[0] for die in (20, 2, 2, 2, 2)] == [0, 0, 0, 0, 1]


@pytest.mark.parametrize(
    ("sheet", "need"),
    [({"unhindered": 1}, 12), ({"unhindered": 5}, 9), ({"conditions": {"buff": "numb", "unhindered": 1}}, 12)],
)
def test_unhindered_ignores_steps_of_hindrance_from_wounds_and_never_eases(sheet, need):
    assert table_2026(pc(wounded={"major": 2}, **sheet), npc()).turn(Attack(0, 1), 2).needs == [need]


@pytest.mark.parametrize(
    ("when", "fires"), [("blocks", [False, False, True, False]), ("is missed", [True, False, False, False])]
)
def test_a_successful_block_blocks_and_a_successful_dodge_is_missed(when, fires):
    hero, defenses = (
        {"triggers": {"when": when, "effects": {"damage": 1}}},
        [(Defend(0), 9), (Defend(0), 8), (Block(0), 9), (Block(0), 8)],
    )
    assert [facing("minor", **hero).turn(CLAW, die, efforts=[way]).lost(1) == 1 for way, die in defenses] == fires


def test_a_rally_sets_off_its_triggers():
    hero = pc(wounded=HURT, triggers={"when": "rallies", "effects": {"mend": "minor"}})
    assert table_2026(hero, npc()).turn(Rally(0, 2)).wounds() == (1, 1, 1)


@pytest.mark.parametrize(
    ("effects", "wounds"), [({"cancel": True}, (0, 0, 0)), ({"soften": 1}, (0, 1, 0)), ({"soften": 5}, (0, 0, 0))]
)
def test_a_wound_that_would_be_taken_can_be_cancelled_or_softened(effects, wounds):
    assert facing("major", triggers={"when": "would be wounded", "effects": effects}).turn(CLAW, 2).wounds() == wounds


@pytest.mark.parametrize(("way", "wounds"), [(Defend(0), (0, 0, 1)), (Block(0), (0, 0, 0))])
def test_that_comes_after_a_block_and_may_be_limited_to_some_severities(way, wounds):
    table = facing(
        "major", armor="light", triggers={"when": "would be wounded", "wounds": ["moderate"], "effects": "cancel"}
    )
    assert table.turn(CLAW, 9, efforts=[way]).wounds() == wounds


@pytest.mark.parametrize(("accepts", "might", "minor"), [(True, 18, 0), (False, 20, 1)])
def test_and_it_may_be_a_choice_with_a_cost(accepts, might, minor):
    trigger = {"when": "would be wounded", "optional": True, "cost": 2, "stat": "might", "effects": "cancel"}
    table = facing("minor", triggers=trigger).turn(CLAW, 2, answers=[Decide(0, accepts)])
    assert (table.pools()[0], table.wounds()[0]) == (might, minor)


@pytest.mark.parametrize(("when", "fires"), [("is damaged", [1, 1, 1]), ("steps down", [0, 0, 1])])
def test_any_wound_damages_and_a_major_one_steps_down(when, fires):
    tables = [
        facing(each, triggers={"when": when, "effects": {"damage": 1}}) for each in ("minor", "moderate", "major")
    ]
    assert [table.turn(CLAW, 2).lost(1) for table in tables] == fires


@pytest.mark.parametrize(
    ("severity", "attack", "die", "fires"),
    [
        *(("major", {"damage": "major wound"}, 2, True), ("major", {"damage": "moderate wound"}, 1, False)),
        *(("moderate", {"damage": "moderate wound"}, 1, True), ("minor", {"damage": 3, "type": "speed"}, 2, False)),
    ],
)
def test_a_trigger_on_being_damaged_that_names_wounds_answers_only_those(severity, attack, die, fires):
    hero = pc(triggers={"when": "is damaged", "wounds": [severity], "effects": {"damage": 1}})
    assert table_2026(hero, npc(attacks=[attack])).turn(CLAW, die).lost(1) == fires


@pytest.mark.parametrize(
    ("state", "out_of_it", "in_it"),
    [
        ("a minor wound", {"moderate": 1}, {"minor": 2}),
        ("2 moderate wounds", {"moderate": 1, "major": 1}, {"moderate": 2}),
        ("3 minor wounds", {"minor": 2}, {"minor": 3}),
        ("a major wound", {"moderate": 3}, {"major": 1}),
        ("impaired", {"minor": 3, "moderate": 2}, {"moderate": 3}),
        ("wounded", {"minor": 2, "major": 2}, {"minor": 3, "moderate": 2}),
    ],
)
def test_the_states_of_a_pc_go_by_its_wounds(state, out_of_it, in_it):
    tables = [
        table_2026(pc(wounded=each, attacks=[{"weight": "medium", "while": state}]), npc())
        for each in (out_of_it, in_it)
    ]
    assert [table.refusal(Attack(0, 1)) is None for table in tables] == [False, True]
