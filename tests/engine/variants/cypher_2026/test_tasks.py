"""H9, and the initiative of H10."""

import pytest
from table import SWORD, npc, pc, table_2026

from affray import Attack, Decide, Defend


@pytest.mark.parametrize(("levels", "cost"), [(1, 3), (2, 5), (3, 7)])
def test_effort_costs_3_and_then_2_whatever_the_armor_or_the_wounds(levels, cost):
    hero = pc(effort=3, armor="heavy", wounded={"moderate": 3, "major": 2}, current={"might": 0})
    assert table_2026(hero, npc()).turn(Attack(1, 0), 2, efforts=[Defend(0, levels)]).pools() == (0, 20 - cost, 20)


def test_a_wounded_pc_keeps_its_special_rolls():
    assert table_2026(pc(wounded={"major": 2}), npc()).turn(Attack(0, 1), 20).lost(1) == 4 + 4


def test_free_levels_may_pass_the_effort_score():
    table = table_2026(pc(attacks=[SWORD | {"free_effort": 2}]), npc(5)).turn(Attack(0, 1, effort=1), 2)
    assert (table.needs, table.pools()) == ([6], (17, 20, 20))


def test_but_no_more_can_be_paid_for_than_makes_six_with_them():
    table = table_2026(pc(effort=6, attacks=[SWORD | {"free_effort": 2}]), npc())
    assert [table.refusal(Attack(0, 1, effort=levels)) is None for levels in (4, 5)] == [True, False]


@pytest.mark.parametrize(("paid", "counted"), [(1, 4), (3, 6), (5, 6)])
def test_bonus_levels_stop_at_six_too(paid, counted):
    hero = pc(effort=5, conditions={"buff": "driven", "bonus_effort": {"all tasks": 3}})
    table, need = table_2026(hero, npc(10)), 3 * (10 - counted)
    assert (
        table.turn(Attack(0, 1, effort=paid), 20).needs == table.turn(Attack(1, 0), 20, efforts=[paid]).needs == [need]
    )


@pytest.mark.parametrize(
    ("skills", "steps"),
    [
        ({"sword": "specialized"}, 2),
        ({"sword": "expert"}, 3),
        ({"sword": "specialized", "attacks": "trained"}, 3),
        ({"sword": "expert", "attacks": "expert"}, 3),
        ({"sword": "expert", "attacks": "inability"}, 2),
    ],
)
def test_skill_goes_up_to_an_experts_three_steps(skills, steps):
    assert table_2026(pc(skills=skills), npc(6)).turn(Attack(0, 1), 2).needs == [18 - 3 * steps]


def test_a_roll_may_be_rerolled_again():
    table = table_2026(pc(xp=2), npc()).turn(Attack(0, 1), 2, 3, 9, answers=[Decide(0, True)] * 2)
    assert (table.lost(1), table[0].xp) == (4, 0)


def test_initiative_that_meets_the_highest_foes_target_number_acts_before_the_npcs():
    table = table_2026([pc(), pc(), pc()], [npc(2), npc(4)], initiative=True)
    assert table.initiative(11, 12, 20) == [1, 2, 3, 4, 0]
