"""Rerolls that ease the second try. A foe of level 5 is hit or dodged on a 15."""

import pytest
from table import npc, pc, table_2026

from affray import Attack, Decide
from affray.agents.tactical.agent import Tactical

SWING = Attack(0, 1)
ENHANCER = {"name": "enhancer", "assets": 2, "same_die": True, "uses": 1}


def against_level_5(reroll, **hero):
    return table_2026(pc(rerolls=[reroll], **hero), npc(level=5, damage="major wound"))


def test_an_eased_second_try_succeeds_with_a_lower_die():
    table = against_level_5({"assets": 1}).turn(SWING, 14, 12)
    assert (table.needs, table.lost(1)) == ([15, 12], 4)


@pytest.mark.parametrize(("natural", "needs", "lost"), [(15, [15], 4), (9, [15, 9], 4), (8, [15], 0)])
def test_the_same_die_is_eased_only_when_that_turns_it_into_a_success(natural, needs, lost):
    table = against_level_5(ENHANCER).turn(SWING, natural)
    assert (table.needs, table.lost(1)) == (needs, lost)


def test_its_assets_stop_at_two():
    assert against_level_5(ENHANCER, assets={"attacks": 1}).turn(SWING, 9).needs == [12, 9]


@pytest.mark.parametrize("accepts", [True, False])
def test_an_optional_one_is_offered(accepts):
    table = against_level_5({**ENHANCER, "optional": True}).turn(SWING, 9, answers=[Decide(0, accepts)])
    assert table.lost(1) == 4 * accepts


def test_tactical_takes_it_to_dodge_a_major_wound():
    table = against_level_5({**ENHANCER, "optional": True}, effort=0)
    scripted = table.script.choose
    table.script.choose = lambda question: (Tactical().choose if question.me.index == 0 else scripted)(question)
    assert table.turn(Attack(1, 0), 9).wounds() == (0, 0, 0)


@pytest.mark.parametrize(("skills", "lost"), [({}, 0), ({"attacks": "trained"}, 4)])
def test_one_for_the_trained_mends_nothing_else(skills, lost):
    assert against_level_5({"becomes": 15, "trained": True}, skills=skills).turn(SWING, 2).lost(1) == lost


def test_a_reroll_with_xp_keeps_the_ease():
    table = against_level_5(ENHANCER, xp=1).turn(SWING, 9, 12, answers=[Decide(0, True)])
    assert (table.needs, table.lost(1)) == ([15, 9, 9], 4)


@pytest.mark.parametrize(("against", "lost"), [("npc", 4), ("machine", 0)])
def test_one_may_be_for_some_foes_only(against, lost):
    assert against_level_5({"becomes": 15, "against": against}).turn(SWING, 2).lost(1) == lost
