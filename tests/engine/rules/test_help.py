"""B10."""

import pytest
from table import Table, npc, pc

from affray import Attack, Help, Pass


@pytest.mark.parametrize(
    ("skills", "steps"),
    [({}, 1), ({"sword": "trained"}, 2), ({"sword": "specialized"}, 2), ({"sword": "inability"}, 0)],
)
def test_help_eases_by_the_helpers_skill(skills, steps):
    table = Table([pc(), pc(skills=skills)], npc(5)).turn(Help(1, 0))
    assert table.turn(Attack(0, 2), 2).needs == [3 * (5 - steps)]


def test_it_is_for_the_next_task_only():
    table = Table([pc(), pc()], npc(5)).turn(Help(1, 0))
    assert [table.turn(Attack(2, 0), 20).needs, table.turn(Attack(0, 2), 2).needs] == [[12], [15]]


def test_one_helper_counts():
    table = Table([pc(), pc(), pc()], npc(5)).turn(Help(1, 0)).turn(Help(2, 0))
    assert table.turn(Attack(0, 3), 2).needs == [12]


def test_it_lapses_at_the_helpers_next_turn():
    assert Table([pc(), pc()], npc(5)).turn(Help(1, 0)).turn(Pass(1)).turn(Attack(0, 2), 2).needs == [15]


def test_helping_an_npc_hinders_the_defense():
    assert Table(pc(), [npc(), npc()]).turn(Help(2, 1)).turn(Attack(1, 0), 20).needs == [12]
