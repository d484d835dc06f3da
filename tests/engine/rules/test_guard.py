"""B7, and B3's one-round effects."""

import pytest
from table import BOW, Table, npc, pc, row

from affray import Attack, Guard, Move, Pass


def test_a_guards_defenses_are_eased_until_its_next_turn():
    table = Table(pc(), npc(4)).turn(Guard(0))
    assert [table.turn(Attack(1, 0), 20).needs for _ in range(2)] == [[9], [9]]
    assert table.turn(Pass(0)).turn(Attack(1, 0), 20).needs == [12]


def test_attacks_on_a_guarding_npc_are_hindered():
    assert Table(pc(), npc(4)).turn(Guard(1)).turn(Attack(0, 1), 2).needs == [15]


@pytest.mark.parametrize(("rolls", "damage"), [((9,), 0), ((8, 2), 4)])
def test_an_eased_speed_task_keeps_a_foe_from_the_ward(rolls, damage):
    table = Table([pc(), pc()], npc(4)).turn(Guard(0, ward=1)).turn(Attack(2, 1), *rolls)
    assert (table.needs[0], table.lost(1)) == (9, damage)


def test_a_guard_does_not_stop_arrows():
    table = Table([pc(), pc()], npc(4, attacks=[BOW])).turn(Guard(0, ward=1)).turn(Attack(2, 1), 2)
    assert table.lost(1) == 4


@pytest.mark.parametrize(("die", "zone"), [(9, "b"), (8, "c")])
def test_it_stops_a_foe_that_tries_to_pass(die, zone):
    table = Table(pc(zone="b"), npc(4, movement="long"), map=row("short", "short"))
    assert table.turn(Guard(0)).turn(Move(1, 2), die).zone(1) == zone


def test_going_back_is_not_passing():
    table = Table(pc(zone="b"), npc(4), map=row("short", "short")).turn(Guard(0))
    assert table.turn(Move(1, 1)).turn(Move(1, 0)).zone(1) == "a"


def test_passing_a_guarding_npc_is_hindered():
    table = Table(pc(), npc(4, zone="b"), map=row("short", "short")).turn(Guard(1)).turn(Move(0, 1))
    assert (table.turn(Move(0, 2), 14).needs, table.zone()) == ([15], "b")


def test_the_ward_must_be_an_ally_within_immediate_range():
    table = Table([pc(), pc(zone="b")], npc(), map=row("short"))
    assert "immediate range" in table.refusal(Guard(0, ward=1))
    assert "not an ally" in table.refusal(Guard(0, ward=2))
