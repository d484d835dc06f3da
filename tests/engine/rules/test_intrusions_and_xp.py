"""A9's table, and A11."""

import pytest
from table import Table, npc, pc

from affray import Attack, Decide, Recover

YES = Decide(0, True)
BLOW = Attack(0, 1)


@pytest.mark.parametrize(("intrusion", "condition"), [("drop the weapon", "disarmed"), ("fall prone", "prone")])
def test_a_natural_1_brings_an_intrusion_from_the_table(intrusion, condition):
    assert [Table(pc(), npc(), intrusions=intrusion).turn(BLOW, die).conditions() for die in (1, 2)] == [
        [condition],
        [],
    ]


def test_the_foe_strikes():
    assert Table(pc(), npc(), intrusions="the foe strikes").turn(BLOW, 1, 2).lost(0) == 3


def test_reinforcements_come():
    table = Table(pc(), [npc(), npc(name="Help", arrives="summoned")], intrusions="reinforcements")
    assert (table[2].can_fight, table.turn(BLOW, 1)[2].can_fight) == (False, True)


def test_lasting_damage_is_not_restored_by_a_rest():
    table = Table(pc(current={"might": 18}), npc(), intrusions="lasting damage").turn(BLOW, 1)
    assert (table.pools()[0], table.turn(Recover(0), 6).pools()[0]) == (15, 17)


@pytest.mark.parametrize(("pick", "conditions"), [(3, []), (4, ["prone"])])
def test_rows_are_drawn_by_weight(pick, conditions):
    table = Table(pc(), npc(), intrusions=[{"name": "nothing", "weight": 3}, "fall prone"])
    assert table.turn(BLOW, 1, pick).conditions() == conditions


def test_a_defense_roll_keeps_its_own_intrusion():
    table = Table(pc(), npc(), intrusions="fall prone").turn(Attack(1, 0), 1)
    assert (table.lost(0), table.conditions()) == (5, [])


@pytest.mark.parametrize(("rolls", "damage"), [((2, 9), 4), ((17, 2), 5)])
def test_one_xp_rerolls_and_keeps_the_better(rolls, damage):
    table = Table(pc(xp=1), npc()).turn(BLOW, *rolls, answers=[YES])
    assert (table.lost(1), table[0].xp) == (damage, 0)


def test_any_roll_may_be_rerolled():
    assert Table(pc(xp=1), npc()).turn(Attack(1, 0), 1, 9, answers=[YES]).lost(0) == 0
    assert Table(pc(xp=1, current={"might": 1}), npc()).turn(Recover(0), 1, 5, answers=[YES]).pools()[0] == 7
    assert Table(pc(xp=1), pc()).turn(BLOW, 10, 3, 11, answers=[YES]).lost(1) == 4


def test_one_xp_refuses_an_intrusion():
    no_reroll_but_refuse = [Decide(0, False), YES]
    assert (
        Table(pc(xp=1), npc(), intrusions="fall prone").turn(BLOW, 1, answers=no_reroll_but_refuse).conditions() == []
    )
    assert Table(pc(xp=1), npc()).turn(Attack(1, 0), 1, answers=no_reroll_but_refuse).lost(0) == 3


@pytest.mark.parametrize(("answers", "xp", "conditions"), [([], [2, 1], ["prone"]), ([YES], [0, 0], [])])
def test_an_offered_intrusion_pays_two_xp_one_of_them_to_another_pc(answers, xp, conditions):
    offered = {"name": "fall prone", "round": 2, "who": "Ann"}
    table = Table([pc(name="Ann", xp=1), pc()], npc(), intrusions=offered).next_round(answers=answers)
    assert ([table[0].xp, table[1].xp], table.conditions()) == (xp, conditions)


def test_a_companion_may_pay_for_the_reroll_of_a_failure():
    table = Table([pc(), pc(xp=2)], npc()).turn(Attack(0, 2), 2, 12, answers=[Decide(1, True)])
    assert (table.lost(2), table[1].xp) == (4, 1)
