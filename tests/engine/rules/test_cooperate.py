"""B11 and B12."""

import pytest
from table import Table, npc, pc, row

from affray import Attack, Decide, Distract, Draw, Pass, Protect

TAKE_IT = [Decide(1, True)]


def test_distraction_hinders_attacks_for_a_round_and_does_not_stack():
    table = Table([pc(), pc(), pc()], npc(4)).turn(Distract(0, 3)).turn(Distract(1, 3))
    assert table.turn(Attack(2, 3), 2).needs == [12]
    assert table.turn(Attack(3, 0), 20).needs == [9]
    assert table.turn(Pass(1)).turn(Attack(3, 0), 20).needs == [12]


def test_drawing_turns_the_next_attack_on_oneself():
    table = Table([pc(), pc()], npc(attacks=[{"strikes": 1}])).turn(Draw(1, 2)).turn(Attack(2, 0), 2)
    assert (table.lost(0), table.lost(1), table.needs) == (0, 3, [9])
    assert table.turn(Attack(2, 0), 2).lost(0) == 3


def test_two_who_draw_the_same_foe_cancel():
    assert Table([pc(), pc(), pc()], npc()).turn(Draw(1, 3)).turn(Draw(2, 3)).turn(Attack(3, 0), 2).lost(0) == 3


def test_an_attack_is_not_drawn_beyond_its_reach():
    assert Table([pc(), pc(zone="b")], npc(), map=row("short")).turn(Draw(1, 2)).turn(Attack(2, 0), 2).lost(0) == 3


@pytest.mark.parametrize(("die", "conditions"), [(11, []), (12, ["distracted"])])
def test_a_wary_foe_takes_an_intellect_task_at_its_level(die, conditions):
    table = Table(pc(), npc(5, wary=True)).turn(Distract(0, 1, effort=1), die)
    assert (table.conditions(1), table.pools()) == (conditions, (20, 20, 17))


@pytest.mark.parametrize(("die", "need", "victim"), [(8, 9, 0), (9, 15, 1)])
def test_whoever_draws_a_wary_foe_defends_hindered_two(die, need, victim):
    table = Table([pc(), pc()], npc(wary=True)).turn(Draw(1, 2), die).turn(Attack(2, 0), 2)
    assert (table.needs, table.lost(victim)) == ([need], 3)


def test_taking_the_attack_has_no_defense_adds_one_and_works_once():
    table = Table([pc(), pc(armor=1)], [npc(), npc()]).turn(Protect(1)).turn(Attack(2, 0), 2, answers=TAKE_IT)
    assert (table.lost(0), table.lost(1)) == (0, 3 + 1 - 1)
    assert table.turn(Attack(3, 0), 2).lost(0) == 3


def test_it_is_offered_only_for_a_hit_on_an_ally_within_immediate_range():
    missed = Table([pc(), pc()], npc()).turn(Protect(1)).turn(Attack(2, 0), 20)
    far = Table([pc(), pc(zone="b")], npc(), map=row("short")).turn(Protect(1)).turn(Attack(2, 0), 2)
    assert [question.me.index for table in (missed, far) for question in table.script.asked[1:]] == [2, 0, 2, 0]
