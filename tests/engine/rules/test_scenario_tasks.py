"""A10, A12 and C8."""

import pytest
from table import Table, npc, pc, row

from affray import Attack, Attempt, Smash

LOCK = {"name": "lock", "stat": "intellect", "difficulty": 4, "skill": "lockpicking"}


def with_task(hero=None, **task):
    return Table(hero or pc(), npc(), tasks={**LOCK, **task}, map=row("short"))


def test_a_task_has_a_stat_a_skill_a_difficulty_and_a_zone():
    table = with_task(pc(skills={"lockpicking": "trained"})).turn(Attempt(0, 0, effort=1), 6)
    assert (table.needs, table.pools(), table.state.to_dict()["tasks"]) == ([6], (20, 20, 17), {"lock": 1})
    assert "already done" in table.refusal(Attempt(0, 0))
    assert "only be tried at b" in with_task(zone="b").refusal(Attempt(0, 0))


@pytest.mark.parametrize(("die", "lost"), [(11, (2, 0)), (12, (0, 5)), (19, (0, 6)), (20, (0, 8))])
def test_it_says_what_failure_success_and_special_rolls_do(die, lost):
    success, minor, major = ({"damage": points, "to": "foes"} for points in (5, 1, 3))
    table = with_task(failure={"damage": 2}, success=success, minor=minor, major=major).turn(Attempt(0, 0), die)
    assert (table.lost(0), table.lost(1)) == lost


def test_a_retry_needs_effort_but_a_new_attack_does_not():
    table = with_task().turn(Attempt(0, 0), 2).turn(Attack(0, 1), 2)
    assert "retry" in table.refusal(Attempt(0, 0))
    assert table.refusal(Attempt(0, 0, effort=1)) is table.refusal(Attack(0, 1)) is None


def test_edge_comes_off_the_initial_cost_and_effort_together():
    assert with_task(pc(edge={"intellect": 1}), initial_cost=3).turn(Attempt(0, 0, effort=1), 2).pools() == (20, 20, 15)
    assert "costs 3" in with_task(pc(intellect=2), initial_cost=3).refusal(Attempt(0, 0))


def test_an_npc_manages_a_task_up_to_its_level():
    assert "beyond" in with_task().refusal(Attempt(1, 0))
    assert with_task(difficulty=3).turn(Attempt(1, 0)).state.successes == {"lock": 1}


def with_door(level=2, **door):
    return Table(pc(), npc(), objects={"name": "door", "zone": "a", "level": level, **door})


@pytest.mark.parametrize(
    ("die", "track"),
    [(5, "intact"), (6, "damaged"), (11, "damaged"), (12, "broken"), (17, "broken"), (18, "destroyed")],
)
def test_a_might_success_is_a_step_and_one_more_for_every_two_levels_to_spare(die, track):
    assert with_door().turn(Smash(0, 0), die).state.to_dict()["objects"] == {"door": track}


def test_minor_damage_lowers_its_level_and_breaking_it_sets_off_its_effects():
    table = with_door(4, broken={"damage": 3}).turn(Smash(0, 0), 12)
    assert table.lost(0) == 0
    assert (table.turn(Smash(0, 0), 9).needs, table.lost(0)) == ([9], 3)


@pytest.mark.parametrize(("kind", "needs"), [("retries", [9, 6, 6]), ("first retries", [9, 6, 9])])
def test_a_buff_may_ease_retries(kind, needs):
    table = with_task(pc(conditions=[{"buff": "dogged", "eases": {kind: 1}}]))
    assert [table.turn(Attempt(0, 0, effort=1), 2).needs[0] for _ in range(3)] == needs
