import pytest
from table import BOW, SWORD, Table, npc, pc, row

from affray import Attack, Defend, EffortQuestion, Move, Pass, TurnQuestion
from affray.agents.basic import Basic
from affray.engine.base.steps import NO_STEPS


def choice(table, who=0, **settings):
    return Basic(**settings).choose(TurnQuestion(table.state, table[who], table.dice))


def test_it_picks_the_enemy_in_reach_with_fewest_points_and_ties_go_to_the_first():
    foes = [npc(health=9), npc(health=1, zone="b"), npc(health=5), npc(health=5)]
    assert choice(Table(pc(), foes, map=row("short"))) == Attack(0, 3)


def test_a_pcs_points_are_the_sum_of_the_pools():
    assert choice(Table([pc(might=1), pc(speed=10, intellect=10)], npc()), who=2) == Attack(2, 1)


def test_it_ignores_those_who_cannot_fight():
    assert choice(Table([pc(), pc()], npc(ruthless=True)).impair(0, 0).impair(0, 1), who=2) == Attack(2, 1)


@pytest.mark.parametrize(("zone", "weapon"), [("a", 0), ("b", 1)])
def test_it_uses_the_first_attack_that_reaches(zone, weapon):
    assert choice(Table(pc(attacks=[SWORD, BOW]), npc(zone=zone), map=row("short"))) == Attack(0, 1, weapon)


def test_it_passes_over_a_power_that_would_empty_its_pool():
    power = {"damage": 9, "stat": "intellect", "cost": 3}
    assert [choice(Table(pc(intellect=n, attacks=[power, SWORD]), npc())).weapon for n in (4, 3)] == [0, 1]


def test_with_nobody_in_reach_it_walks_toward_the_nearest():
    table = Table(pc(zone="b"), [npc(zone="c", health=1), npc(zone="a")], map=row("short", "long"))
    assert choice(table) == Move(0, 0)


def test_it_walks_to_the_edge_of_a_chasm_and_stays_there():
    table = Table(pc(), npc(zone="c"), map=row("short", ["short", {"walk": False}]))
    assert choice(table) == Move(0, 1)
    assert choice(table.turn(Move(0, 1))) == Pass(0)


def test_debilitated_it_passes():
    assert choice(Table(pc(), npc()).impair(0, 0).impair(0, 2)) == Pass(0)


@pytest.mark.parametrize(("hero", "levels"), [(pc(effort=2, might=6), 1), (pc(effort=2, might=5), 0), (pc(), 0)])
def test_it_applies_all_the_effort_it_is_told_to_or_none(hero, levels):
    assert choice(Table(hero, npc(1)), attack=1, damage=1) == Attack(0, 1, 0, levels, levels)


@pytest.mark.parametrize(("speed", "levels"), [(4, 1), (3, 0)])
def test_on_defense_too_the_pool_must_keep_a_point(speed, levels):
    table = Table(pc(speed=speed), npc())

    def answer(task):
        return Basic(defense=1).choose(EffortQuestion(table.state, table[0], table.dice, task, 1, 3, NO_STEPS, None))

    assert answer(table[0].sheet.defenses[1]) == Defend(0, levels)
    assert answer(table[0].sheet.initiative).effort == 0
