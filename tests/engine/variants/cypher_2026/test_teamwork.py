"""H14: guarding, help, distraction, and drawing or taking an attack."""

import pytest
from table import npc, pc, row, table_2026

from affray import Attack, Block, Decide, Distract, Draw, Guard, Help, HelpDefend, Move, Pass, Protect

CLAW = Attack(2, 0)


def pair(helper=None, foe=None, **top):
    return table_2026([pc(), helper or pc()], foe or npc(4), **top)


def test_a_guard_eases_dodges_and_blocks_round_after_round():
    table = pair().turn(Guard(0))
    assert table.turn(CLAW, 20).needs == table.turn(Pass(0)).turn(CLAW, 20, efforts=[Block(0)]).needs == [9]


@pytest.mark.parametrize(("action", "rolls"), [(Attack(0, 2), [2]), (Move(0, 1), []), (Help(0, 1), [])])
def test_it_ends_when_the_guard_attacks_moves_or_takes_another_stance(action, rolls):
    assert pair(map=row("immediate")).turn(Guard(0)).turn(action, *rolls).turn(CLAW, 20).needs == [12]


@pytest.mark.parametrize(("die", "wounds"), [(9, (0, 0, 0)), (8, (1, 0, 0))])
def test_a_guard_stops_an_attack_on_its_ward_with_an_eased_speed_task(die, wounds):
    assert pair().turn(Guard(1, 0)).turn(Pass(1)).turn(CLAW, die, *[2] * (die < 9)).wounds() == wounds


@pytest.mark.parametrize(("skills", "need"), [({}, 9), ({"attacks": "trained"}, 6), ({"attacks": "inability"}, 12)])
def test_help_is_one_asset_or_two_from_the_trained_and_none_with_an_inability(skills, need):
    assert pair(pc(skills=skills)).turn(Help(1, 0)).turn(Attack(0, 2), 2).needs == [need]


def test_help_is_for_a_task_that_is_no_defense_and_a_defense_does_not_use_it_up():
    table = pair().turn(Help(1, 0))
    assert (table.turn(CLAW, 20).needs, table.turn(Attack(0, 2), 2).needs) == ([12], [9])


def test_help_with_defenses_is_for_all_of_them_until_the_helpers_next_turn():
    table = pair(foe=npc(4, attacks=[{"strikes": 2}])).turn(HelpDefend(1, 0))
    assert table.turn(CLAW, 20, 20, efforts=[0, Block(0)]).needs == [9, 9]
    assert table.turn(Attack(0, 2), 2).needs == [12]
    assert table.turn(Pass(1)).turn(CLAW, 20, 20).needs == [12, 12]


@pytest.mark.parametrize(("level", "need"), [(4, 9), (5, 6)])
def test_a_follower_of_level_5_or_more_gives_two_assets(level, need):
    assert pair(npc(level, name="Squire")).turn(Help(1, 0)).turn(Attack(0, 2), 2).needs == [need]


def test_distraction_hinders_all_the_foes_tasks_for_a_round_and_by_one_step_at_most():
    table = table_2026([pc(), pc(), pc()], npc(4)).turn(Distract(0, 3)).turn(Distract(1, 3))
    assert table.turn(Attack(2, 3), 2).needs == table.turn(Attack(3, 0), 20).needs == [9]
    assert table.turn(Pass(1)).turn(Attack(3, 0), 20).needs == [12]


def test_one_who_draws_an_attack_defends_hindered_two_even_against_a_foe_that_is_not_wary():
    table = pair().turn(Draw(1, 2)).turn(CLAW, 2)
    assert (table.needs, table.wounds(0), table.wounds(1)) == ([18], (0, 0, 0), (1, 0, 0))


def test_two_who_draw_the_same_foe_cancel():
    assert pair().turn(Draw(0, 2)).turn(Draw(1, 2)).turn(CLAW, 2).needs == [12]


def test_taking_an_attack_adds_a_minor_wound_and_allows_no_defense():
    table = pair(foe=npc(damage=8)).turn(Protect(1)).turn(CLAW, 2, answers=[Decide(1, True)])
    assert (table.wounds(0), table.wounds(1)) == ((0, 0, 0), (1, 1, 0))


def test_a_follower_that_takes_one_loses_the_3_points_of_that_wound():
    table = pair(npc(name="Dog"), npc(damage="moderate wound")).turn(Protect(1))
    assert table.turn(CLAW, 2, answers=[Decide(1, True)]).lost(1) == 6 + 3


def test_it_can_be_done_once_until_the_next_turn():
    table = pair(foe=npc(attacks=[{"strikes": 2}])).turn(Protect(1)).turn(CLAW, 2, 2, answers=[Decide(1, True)])
    assert (table.wounds(0), table.wounds(1)) == ((1, 0, 0), (2, 0, 0))
