"""A3 to A6: Effort, Edge and what they cost."""

import pytest
from table import BOW, SWORD, Table, npc, pc

from affray import Attack, IllegalActionError
from affray.engine.base.terms import SPEED

BOLT = {"name": "bolt", "damage": 4, "range": "short", "stat": "intellect", "cost": 1}


def cost(hero, attack, *, impaired=False):
    table = Table(hero, npc(12))
    before = sum((table.impair() if impaired else table).pools())
    return before - sum(table.turn(attack, 2).pools())


@pytest.mark.parametrize(("levels", "points"), [(1, 3), (2, 5), (3, 7), (6, 13)])
def test_effort_costs_three_and_then_two_a_level(levels, points):
    assert cost(pc(effort=6), Attack(0, 1, effort=levels)) == points


def test_each_level_eases_a_step_or_adds_three_damage():
    table = Table(pc(effort=3), npc(5)).turn(Attack(0, 1, effort=1, damage_effort=2), 12)
    assert (table.needs, table.lost(1)) == ([12], 4 + 6)


def test_a_level_on_the_roll_and_one_on_damage_cost_five():
    assert cost(pc(effort=2), Attack(0, 1, effort=1, damage_effort=1)) == 5


def test_effort_is_shared_within_the_score():
    assert "Effort score of 1" in Table(pc(), npc()).refusal(Attack(0, 1, effort=1, damage_effort=1))
    assert "negative" in Table(pc(), npc()).refusal(Attack(0, 1, effort=1, damage_effort=-1))
    assert "NPC" in Table(pc(), npc()).refusal(Attack(1, 0, effort=1))


def test_the_effort_score_is_the_tier_up_to_six():
    assert [Table(pc(tier=tier), npc())[0].sheet.effort for tier in (1, 4, 9)] == [1, 4, 6]


@pytest.mark.parametrize(("edge", "points"), [({"might": 1}, 2), ({"speed": 3}, 3), ({"might": 9}, 0)])
def test_only_the_edge_of_the_paying_pool_counts(edge, points):
    assert cost(pc(edge=edge), Attack(0, 1, effort=1)) == points


def test_edge_comes_off_ability_and_effort_together_once():
    assert cost(pc(attacks=[BOLT], edge={"intellect": 2}), Attack(0, 1, effort=1)) == 2


def test_each_defense_roll_gets_edge_afresh():
    table = Table(pc(edge={"speed": 2}), npc())
    table.turn(Attack(1, 0), 19, efforts=[1]).turn(Attack(1, 0), 19, efforts=[1])
    assert table.pools() == (20, 18, 20)


@pytest.mark.parametrize(("levels", "points"), [(1, 4), (2, 7), (3, 10)])
def test_impaired_effort_costs_one_more_a_level(levels, points):
    assert cost(pc(effort=3), Attack(0, 1, effort=levels), impaired=True) == points


@pytest.mark.parametrize(
    ("armor", "practice", "points"),
    [("light", 0, 7), ("medium", 0, 9), ("heavy", 0, 11), ("heavy", 1, 9), ("light", 3, 5), (3, 0, 5)],
)
def test_worn_armor_adds_to_each_level_of_speed_effort(armor, practice, points):
    assert cost(pc(effort=2, armor=armor, armor_practice=practice, attacks=[BOW]), Attack(0, 1, effort=2)) == points


def test_armor_adds_nothing_to_might_effort():
    assert cost(pc(armor="heavy", attacks=[SWORD]), Attack(0, 1, effort=1)) == 3


def test_nobody_spends_more_than_a_pool_holds():
    assert "costs 3 Might and Hero has 2" in Table(pc(might=2), npc()).refusal(Attack(0, 1, effort=1))
    assert Table(pc(might=2), npc()).refusal(Attack(0, 1, effort=1, stat=SPEED)) is None
    with pytest.raises(IllegalActionError, match="costs 3 Speed"):
        Table(pc(speed=2), npc()).turn(Attack(1, 0), efforts=[1])


def test_spending_a_pool_to_zero_is_a_step_down_but_the_blow_still_lands_in_full():
    table = Table(pc(might=3), npc()).turn(Attack(0, 1, effort=1), 19)
    assert (table.track(), table.lost(1)) == ("impaired", 4 + 3)
