"""B3's free step, and B8."""

import pytest
from table import Table, npc, pc, row

from affray import Attack, Guard, Move, Pass
from affray.engine.base.terms import SPEED

ROAD = row("short", "short", "short")


def test_an_immediate_move_comes_free_with_any_action():
    table = Table(pc(), npc(zone="c"), map=row("immediate", "immediate")).turn(Attack(0, 1, step=1), 9)
    assert (table.zone(), table.lost(1)) == ("b", 4)
    assert table.turn(Guard(0, step=0)).zone() == "a"
    assert "too far" in table.refusal(Guard(0, step=2))


def test_a_short_move_needs_no_roll():
    assert Table(pc(), npc(zone="d"), map=ROAD).turn(Move(0, 3)).zone() == "b"


@pytest.mark.parametrize(("die", "zone"), [(12, "c"), (11, "b")])
def test_a_long_move_is_difficulty_four_and_a_failed_one_covers_a_short(die, zone):
    assert Table(pc(), npc(zone="d"), map=ROAD).turn(Move(0, 3, run=True), die).zone() == zone


def test_skill_and_speed_effort_ease_a_long_move():
    table = Table(pc(skills={"running": "trained"}), npc(zone="d"), map=ROAD).turn(Move(0, 2, True, effort=1), 6)
    assert (table.zone(), table.pools()) == ("c", (20, 17, 20))


@pytest.mark.parametrize(("rolls", "damage"), [((12, 9), 4), ((11,), 0)])
def test_a_failed_move_and_attack_arrives_and_does_not_attack(rolls, damage):
    table = Table(pc(), npc(zone="b"), map=ROAD).turn(Attack(0, 1, step=1), *rolls)
    assert (table.zone(), table.lost(1)) == ("b", damage)


def test_a_move_and_attack_is_one_action_for_effort_and_edge():
    table = Table(pc(effort=2, edge={"speed": 1}), npc(zone="b"), map=ROAD)
    assert "Effort score" in table.refusal(Attack(0, 1, effort=2, step=1, move_effort=1))
    assert table.turn(Attack(0, 1, effort=1, stat=SPEED, step=1, move_effort=1), 9, 6).pools() == (20, 16, 20)


@pytest.mark.parametrize(("rate", "zone"), [("immediate", "a"), ("short", "b"), ("long", "c"), ("very long", "d")])
def test_an_npc_moves_its_own_rate_with_no_roll(rate, zone):
    assert Table(pc(zone="d"), npc(movement=rate), map=ROAD).turn(Move(1, 3)).zone(1) == zone


def test_only_a_long_rate_npc_moves_short_and_attacks():
    assert Table(pc(zone="b"), npc(movement="long"), map=ROAD).turn(Attack(1, 0, step=1), 2).lost(0) == 3
    assert "too far" in Table(pc(zone="b"), npc(), map=ROAD).refusal(Attack(1, 0, step=1))
    assert "cannot move" in Table(pc(zone="b"), npc(movement="none"), map=ROAD).refusal(Move(1, 1))


def test_whoever_is_left_behind_may_pursue_with_no_move_roll():
    assert Table(pc(), npc(), map=ROAD).turn(Move(0, 1)).turn(Attack(1, 0, step=1), 2).lost(0) == 3
    assert Table(pc(), npc(), map=ROAD).turn(Move(1, 1)).turn(Attack(0, 1, step=1), 9).lost(1) == 4


def test_pursuit_is_for_the_next_turn_the_one_who_left_and_those_fast_enough():
    assert Table(pc(), npc(), map=ROAD).turn(Move(0, 1)).turn(Pass(1)).refusal(Attack(1, 0, step=1))
    assert Table([pc(), pc(zone="b")], npc(), map=ROAD).turn(Move(0, 1)).refusal(Attack(2, 1, step=1))
    assert Table(pc(), npc(movement="immediate"), map=ROAD).turn(Move(0, 1)).refusal(Attack(1, 0, step=1))
