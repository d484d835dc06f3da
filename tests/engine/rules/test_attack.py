"""B4, B5 and D4's point-blank ease."""

import pytest
from table import BOW, SWORD, Table, npc, pc, row

from affray import Attack
from affray.engine.base.terms import INTELLECT, MIGHT, SPEED

BLAST = {"name": "blast", "damage": 4, "range": "short", "area": True}
TOUCH = {"name": "touch", "damage": 4, "stat": "intellect", "cost": 3}


@pytest.mark.parametrize(("weight", "need", "damage"), [("light", 6, 2), ("medium", 9, 4), ("heavy", 9, 6)])
def test_weapons_deal_by_weight_and_light_ones_are_eased(weight, need, damage):
    table = Table(pc(attacks=[{"weight": weight}]), npc()).turn(Attack(0, 1), 10)
    assert (table.needs, table.lost(1)) == ([need], damage)


def test_an_attacks_own_damage_beats_its_weight():
    table = Table(pc(attacks=[{"weight": "light", "damage": 7}]), npc()).turn(Attack(0, 1), 6)
    assert table.lost(1) == 7


def test_an_unpracticed_weapon_is_hindered():
    assert Table(pc(attacks=[{**SWORD, "practiced": False}]), npc()).turn(Attack(0, 1), 2).needs == [12]


def test_melee_uses_might_or_speed_and_other_attacks_their_one_stat():
    table = Table(pc(attacks=[SWORD, BOW, TOUCH]), npc())
    assert table.turn(Attack(0, 1, 0, effort=1), 2).pools() == (17, 20, 20)
    assert table.turn(Attack(0, 1, 0, effort=1, stat=SPEED), 2).pools() == (17, 17, 20)
    assert table.turn(Attack(0, 1, 1, effort=1), 2).pools() == (17, 14, 20)
    assert all(table.refusal(Attack(0, 1, n, stat=stat)) for n, stat in [(0, INTELLECT), (1, MIGHT), (2, SPEED)])


def test_a_touch_power_that_misses_is_not_used_up():
    table = Table(pc(attacks=[TOUCH]), npc())
    assert [table.turn(Attack(0, 1), die).pools()[2] for die in (2, 2, 10, 10)] == [17, 17, 17, 14]


def test_a_ranged_power_that_misses_is():
    table = Table(pc(attacks=[{**TOUCH, "range": "short"}]), npc())
    assert [table.turn(Attack(0, 1), 2).pools()[2] for _ in range(2)] == [17, 14]


def test_an_area_attack_is_one_roll_compared_with_each():
    table = Table(pc(attacks=[BLAST]), [npc(2), npc(4)]).turn(Attack(0, 1), 11)
    assert (table.lost(1), table.lost(2)) == (4, 0)


def test_effort_on_an_area_adds_two_and_those_missed_take_one():
    table = Table(pc(effort=2, attacks=[BLAST]), [npc(2), npc(4)]).turn(Attack(0, 1, damage_effort=2), 11)
    assert (table.lost(1), table.lost(2)) == (8, 1)


def test_an_area_covers_one_zone():
    table = Table(pc(attacks=[BLAST]), [npc(2, zone="b"), npc(2)], map=row("short")).turn(Attack(0, 1), 11)
    assert (table.lost(1), table.lost(2)) == (4, 0)


def test_pcs_in_an_area_each_defend():
    table = Table([pc(), pc()], npc(attacks=[BLAST])).turn(Attack(2, 0), 9, 8)
    assert (table.lost(0), table.lost(1)) == (0, 4)


@pytest.mark.parametrize(("distance", "need"), [("immediate", 6), ("short", 9)])
def test_a_ranged_weapon_is_eased_at_immediate_range(distance, need):
    assert Table(pc(attacks=[BOW]), npc(zone="b"), map=row(distance)).turn(Attack(0, 1), 2).needs == [need]


def test_what_eases_an_npcs_attack_hinders_the_defense():
    assert Table(pc(), npc(attacks=[BOW])).turn(Attack(1, 0), 20).needs == [12]


def test_a_power_has_no_point_blank():
    assert Table(pc(attacks=[{**TOUCH, "range": "short"}]), npc()).turn(Attack(0, 1), 2).needs == [9]


@pytest.mark.parametrize(
    ("attack", "reason"),
    [
        (Attack(0, 1), "own team"),
        (Attack(0, 2), "out of reach"),
        (Attack(0, 9), "no combatant"),
        (Attack(0, -1), "no combatant"),
        (Attack(0, 2, weapon=-1), "no attack"),
        (Attack(0, 2, step=7), "no zone"),
    ],
)
def test_an_impossible_attack_is_refused_with_its_reason(attack, reason):
    assert reason in Table([pc(), pc()], npc(zone="b"), map=row("short")).refusal(attack)
