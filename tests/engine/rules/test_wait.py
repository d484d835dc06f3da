"""B9."""

from table import Table, npc, pc, row

from affray import Attack, Guard, Move, Pass, Wait

WHOEVER = Attack(0, -1)


def test_a_held_attack_strikes_a_foe_as_it_arrives():
    table = Table(pc(), npc(zone="b"), map=row("short")).turn(Wait(0, "foe arrives", WHOEVER))
    assert table.turn(Move(1, 0), 9).lost(1) == 4


def test_it_comes_before_the_newcomers_attack_and_may_prevent_it():
    table = Table(pc(), [npc(zone="b", health=4, movement="long"), npc(zone="b")], map=row("short"))
    table.turn(Wait(0, "foe arrives", WHOEVER)).turn(Attack(1, 0, step=0), 9)
    assert (table.track(1), table.lost(0)) == ("dead", 0)


def test_a_held_action_comes_before_the_attack_that_triggers_it():
    table = Table(pc(), npc(4)).turn(Wait(0, "foe attacks", Guard(0)))
    assert table.turn(Attack(1, 0), 20).needs == [9]


def test_a_held_move_can_take_the_target_out_of_reach():
    table = Table(pc(), npc(), map=row("short")).turn(Wait(0, "foe attacks", Move(0, 1))).turn(Attack(1, 0))
    assert (table.zone(), table.lost(0)) == ("b", 0)


def test_it_is_used_once_and_only_on_the_foe_it_names():
    table = Table(pc(), [npc(), npc()]).turn(Wait(0, "foe attacks", Attack(0, 2)))
    table.turn(Attack(1, 0), 20).turn(Attack(2, 0), 9, 20).turn(Attack(2, 0), 20)
    assert (table.lost(1), table.lost(2)) == (0, 4)


def test_unused_it_lapses_at_the_next_turn():
    table = Table(pc(), npc(zone="b"), map=row("short")).turn(Wait(0, "foe arrives", WHOEVER)).turn(Pass(0))
    assert table.turn(Move(1, 0)).lost(1) == 0


def test_a_wait_must_make_sense():
    table = Table(pc(), npc())
    assert "trigger" in table.refusal(Wait(0, "dawn", WHOEVER))
    assert "held action" in table.refusal(Wait(0, "foe arrives", Wait(0, "foe arrives", WHOEVER)))
    assert "their own" in table.refusal(Wait(0, "foe arrives", Attack(1, 0)))
    assert "Effort score" in table.refusal(Wait(0, "foe arrives", Attack(0, -1, effort=2)))


def test_a_held_attack_may_catch_a_foe_before_it_leaves():
    table = Table(pc(), [npc(health=4), npc()], map=row("short")).turn(Wait(0, "foe leaves", WHOEVER))
    assert (table.turn(Move(1, 1), 9).zone(1), table.track(1)) == ("a", "dead")


def test_a_held_action_may_follow_an_allys_wound():
    table = Table([pc(), pc()], npc()).turn(Wait(0, "ally is hurt", WHOEVER))
    assert table.turn(Attack(2, 1), 2, 9).lost(2) == 4
