"""A7 to A9."""

import pytest
from table import Table, npc, pc

from affray import Attack


@pytest.mark.parametrize(("die", "bonus"), [(16, 0), (17, 1), (18, 2), (19, 3), (20, 4)])
def test_a_high_natural_roll_adds_damage(die, bonus):
    assert Table(pc(), npc()).turn(Attack(0, 1), die).lost(1) == 4 + bonus


@pytest.mark.parametrize("die", [17, 18, 19, 20])
def test_impaired_it_adds_only_one(die):
    assert Table(pc(), npc()).impair().turn(Attack(0, 1), die).lost(1) == 5


def test_a_natural_17_that_misses_adds_nothing():
    assert Table(pc(), npc(6)).turn(Attack(0, 1), 17).lost(1) == 0


def test_a_natural_20_gives_back_the_points_on_any_roll():
    assert Table(pc(), npc()).turn(Attack(0, 1, effort=1), 20).pools() == (20, 20, 20)
    assert Table(pc(), npc()).turn(Attack(1, 0), 20, efforts=[1]).pools() == (20, 20, 20)
    assert Table(pc(), npc()).impair().turn(Attack(0, 1, effort=1), 20).pools() == (20, 20, 0)
    assert Table(pc(), npc(9)).turn(Attack(0, 1, effort=1), 20).pools() == (20, 20, 20)


def test_a_refund_undoes_the_step_down_the_track():
    assert Table(pc(might=3), npc()).turn(Attack(0, 1, effort=1), 20).track() == "hale"


def test_a_natural_1_on_defense_adds_two_before_armor():
    assert Table(pc(armor=4), npc(damage=3)).turn(Attack(1, 0), 1).lost(0) == 1


def test_a_natural_1_on_an_attack_only_misses():
    table = Table(pc(), npc()).turn(Attack(0, 1), 1)
    assert (table.lost(0), table.lost(1)) == (0, 0)
