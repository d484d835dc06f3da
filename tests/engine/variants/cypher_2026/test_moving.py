"""H11. The foe shoots from afar at level 3, so a defense needs 9 and 3 more for each step of hindrance."""

import pytest
from table import BOW, KNIFE, MAUL, npc, pc, row, table_2026

from affray import Attack, Move, Pass, Rally

SHOT, SHOOT = Attack(1, 0), Attack(0, 1)
GAZE = {"name": "gaze", "range": "very long", "defense": "intellect", "power": True}


def on_the_road(distance="short", weapon=BOW, **hero):
    return table_2026(pc(attacks=[weapon], **hero), npc(zone="b", attacks=[GAZE]), map=row(distance))


def test_a_short_move_alone_takes_no_roll_and_hinders_nothing():
    table = on_the_road().round(20, usual=[Move(0, 1), SHOT])
    assert (table.zone(), table.needs) == ("b", [9])


def test_nor_does_an_immediate_move_with_an_action():
    assert on_the_road("immediate").round(2, 20, usual=[Attack(0, 1, step=1), SHOT]).needs == [9, 9]


def test_a_short_move_with_an_action_hinders_all_tasks_until_the_end_of_the_next_turn():
    table = on_the_road()
    assert table.round(2, 20, usual=[Attack(0, 1, step=1), SHOT]).needs == [12, 12]
    assert table.round(2, 20, usual=[SHOOT, SHOT]).needs == [12, 9]
    assert table.round(2, usual=[SHOOT]).needs == [9]


def test_so_does_one_with_an_action_that_is_no_attack():
    table = on_the_road(wounded={"minor": 1}).round(20, usual=[Rally(0, 1, step=1), SHOT])
    assert (table.zone(), table.wounds(), table.needs) == ("b", (0, 0, 0), [12])


def test_so_does_a_short_move_as_a_follow_up_but_not_the_first_action_before_it():
    table = on_the_road(weapon=KNIFE | {"range": "long"})
    assert table.round(2, 20, first=[SHOOT], usual=[Move(0, 1), SHOT]).needs == [6, 12]
    assert table.round(2, 20, first=[SHOOT], usual=[SHOT]).needs == [9, 9]


def test_a_next_turn_that_ends_with_a_last_action_is_hindered_to_its_end():
    table = on_the_road(weapon=MAUL, wounded={"minor": 1}).round(usual=[Rally(0, 1, step=1)])
    assert table.round(20, 2, usual=[SHOT], last=[SHOOT]).needs == [12, 12]
    assert table.round(20, 2, usual=[SHOT], last=[SHOOT]).needs == [9, 9]


def test_the_hindrance_ends_with_the_turn_of_one_who_is_last_in_the_order():
    table = table_2026(npc(zone="b", attacks=[GAZE | {"timing": "first"}]), pc(attacks=[BOW]), map=row("short"))
    table.round(2, usual=[Attack(1, 0, step=1)])
    assert table.round(2, 20, usual=[Attack(1, 0)], last=[Attack(0, 1)]).needs == [12, 9]


def test_a_second_such_move_renews_the_hindrance_and_does_not_add_to_it():
    table = on_the_road().round(2, usual=[Attack(0, 1, step=1)])
    assert table.round(2, 20, usual=[Attack(0, 1, step=0), SHOT]).needs == [12, 12]
    assert table.round(2, 20, usual=[SHOOT, SHOT]).needs == [12, 9]


def test_a_long_move_is_a_last_action_with_no_roll_and_no_effort():
    table = on_the_road("long")
    assert "Last action" in table.refusal(Move(0, 1, run=True))
    assert "no roll" in table.refusal(Move(0, 1, run=True, effort=1))
    assert table.round(last=[Move(0, 1, run=True)]).zone() == "b"


@pytest.mark.parametrize(("timing", "needs"), [("usual", [15, 9 - 3]), ("last", [15 - 3, 15])])
def test_it_hinders_two_steps_until_the_end_of_the_next_turn(timing, needs):
    """For that round the runner is a step harder to hit, as under the core rules."""
    table, plans = on_the_road("long").round(last=[Move(0, 1, run=True)]), {"usual": [SHOT]}
    plans.setdefault(timing, []).append(SHOOT)
    assert table.round(16, 16, **plans).needs == needs
    assert table.round(2, 20, usual=[SHOOT, SHOT]).needs == [9, 9]


def test_a_pursuit_is_not_hindered():
    table = table_2026(pc(), npc(), map=row("short")).round(usual=[Pass(0), Move(1, 1)])
    assert (table.round(2, usual=[Attack(0, 1, step=1)]).needs, table.conditions()) == ([9], [])


def test_an_npc_moves_as_under_the_core_rules():
    table = table_2026(pc(), [npc(zone="b", movement="long"), npc(zone="b")], map=row("short"))
    assert "too far" in table.refusal(Attack(2, 0, step=0))
    assert table.round(20, usual=[Attack(1, 0, step=0)]).needs == [9]
