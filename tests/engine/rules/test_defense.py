"""B6 and B15: who rolls when."""

import pytest
from table import Table, npc, pc

from affray import Attack


def test_a_pc_rolls_speed_against_the_attacks_level():
    assert [Table(pc(), npc(4)).turn(Attack(1, 0), die).lost(0) for die in (11, 12)] == [4, 0]


@pytest.mark.parametrize(("defense", "need", "pools"), [("speed", 9, (20, 17, 20)), ("intellect", 6, (20, 20, 17))])
def test_an_attack_may_name_the_defense_and_a_shield_only_helps_speed(defense, need, pools):
    hero = pc(shield=True, skills={"intellect defense": "specialized"})
    table = Table(hero, npc(5, attacks=[{"defense": defense}])).turn(Attack(1, 0), 19, efforts=[1])
    assert (table.needs, table.pools()) == ([need], pools)


def test_an_unaware_pc_gets_no_skill_asset_or_effort_on_the_first_attack():
    table = Table(pc(unaware=True, shield=True, skills={"speed defense": "specialized"}), npc(4))
    assert table.turn(Attack(1, 0), 20).needs == [3 * (4 + 2)]
    assert len(table.script.asked) == 1
    assert table.turn(Attack(1, 0), 20).needs == [3 * (4 - 3)]


@pytest.mark.parametrize(("rolls", "pools"), [((9,), (20, 20, 20)), ((8, 15), (19, 20, 20)), ((8, 14), (19, 16, 20))])
def test_a_hit_may_call_for_a_second_roll(rolls, pools):
    bite = {"name": "bite", "effects": {"name": "venom", "defense": "might", "level": 5, "damage": 4, "type": "speed"}}
    assert Table(pc(armor=2), npc(3, attacks=[bite])).turn(Attack(1, 0), *rolls).pools() == pools


@pytest.mark.parametrize(("defense", "attack", "damage"), [(10, 10, 0), (10, 11, 4)])
def test_pc_against_pc_both_roll_and_the_attacker_must_be_higher(defense, attack, damage):
    assert Table(pc(), pc()).turn(Attack(0, 1), defense, attack).lost(1) == damage


@pytest.mark.parametrize(("attack", "damage"), [(7, 0), (8, 4)])
def test_pc_against_pc_each_step_is_three(attack, damage):
    table = Table(pc(skills={"sword": "specialized"}), pc(shield=True))
    assert table.turn(Attack(0, 1), 10, attack).lost(1) == damage


def test_an_npc_among_pcs_rolls_as_they_do_without_special_results():
    table = Table([pc(), npc(2)], npc(5))
    assert (table.turn(Attack(1, 2), 20).needs, table.lost(2)) == ([15], 2)
    assert (table.turn(Attack(2, 1), 1).needs, table.lost(1)) == ([15], 5)


@pytest.mark.parametrize(("attacker", "defender", "need"), [(3, 3, 9), (5, 3, 3), (2, 5, 18)])
def test_other_npcs_roll_against_three_plus_the_difference(attacker, defender, need):
    assert Table(npc(attacker), npc(defender)).turn(Attack(0, 1), 2).needs == [need]
