"""A1 and A2: difficulty, skill and assets."""

import pytest
from table import SWORD, Table, npc, pc

from affray import Attack, Help
from affray.engine.events.plain_events import Rolled


@pytest.mark.parametrize(("level", "percent"), [(1, 90), (2, 75), (3, 60), (4, 45), (5, 30), (6, 15), (7, 0)])
def test_a_task_succeeds_on_three_times_its_difficulty(level, percent):
    hits = sum(Table(pc(), npc(level)).turn(Attack(0, 1), die).lost(1) > 0 for die in range(1, 21))
    assert hits * 5 == percent


def test_difficulty_zero_needs_no_roll_and_has_no_special_result():
    table = Table(pc(skills={"sword": "specialized"}), npc(2)).turn(Attack(0, 1))
    assert table.lost(1) == 4


@pytest.mark.parametrize(
    ("skills", "difficulty"),
    [
        ({"sword": "trained"}, 4),
        ({"sword": "specialized"}, 3),
        ({"sword": "specialized", "melee attacks": "specialized"}, 3),
        ({"sword": "trained", "medium weapons": "trained"}, 3),
        ({"sword": "inability"}, 6),
        ({"sword": ["trained", "inability"]}, 5),
        ({"sword": "specialized", "attacks": "inability"}, 4),
        ({"ranged attacks": "trained"}, 5),
    ],
)
def test_skill_eases_two_at_most_and_an_inability_cancels_one(skills, difficulty):
    assert Table(pc(skills=skills), npc(5)).turn(Attack(0, 1), 2).needs == [3 * difficulty]


def test_assets_ease_two_at_most_whatever_they_are():
    table = Table([pc(shield=True, assets={"speed defense": 1}), pc()], npc(6))
    assert table.turn(Help(1, 0)).turn(Attack(2, 0), 20).needs == [12]


def test_circumstances_add_up_without_a_cap():
    darts = {"name": "darts", "weight": "light", "range": "short"}
    hero = pc(attacks=[darts], skills={"darts": "specialized"}, assets={"darts": 5})
    # Skill 2, assets 2, light 1, point-blank 1, surprise 2.
    assert Table(hero, npc(10, unaware=True)).turn(Attack(0, 1), 2).needs == [6]


def test_a_roll_names_its_modifiers():
    hero = pc(attacks=[{**SWORD, "practiced": False}], skills={"sword": "trained"})
    (roll,) = Table(hero, npc()).turn(Attack(0, 1, effort=1), 2).all(Rolled)
    assert roll.modifiers.named() == [("trained", 1), ("unpracticed", -1), ("Effort", 1)]
