"""The rarer keys about blocks. A foe of level 3 is dodged or blocked on a 9."""

import pytest
from table import npc, pc, table_2026

from affray import Attack, Block, Decide, Defend
from affray.agents.tactical.agent import Tactical

CLAW = Attack(1, 0)


def mauled(hero, **foe):
    return table_2026(hero, npc(damage="major wound", **foe))


def parrying(how="as usual", **more):
    return pc(conditions=[{"buff": "parrying", "late_block": how, "counts": {"against": "not big"}}], **more)


@pytest.mark.parametrize(("how", "need"), [("as usual", 9), ("hindered", 12)])
def test_a_late_block_follows_a_failed_dodge(how, need):
    table = mauled(parrying(how)).turn(CLAW, 8, 12, efforts=[Defend(0), Block(0)])
    assert (table.needs, table.wounds()) == ([9, need], (0, 1, 0))


def test_armor_effort_and_a_shield_all_count_for_it():
    table = mauled(parrying(armor="light", shield=True))
    table.turn(CLAW, 8, 3, efforts=[Defend(0), Block(0, 1)], answers=[Decide(0, True)])
    assert (table.needs, table.wounds(), table[0].shield_wounds.major) == ([12, 3], (0, 0, 0), 1)


def test_a_1_on_the_dodge_still_adds_its_minor_wound():
    assert mauled(parrying()).turn(CLAW, 1, 12, efforts=[Defend(0), Block(0)]).wounds() == (1, 1, 0)


@pytest.mark.parametrize(
    ("answer", "natural", "foe"), [(Defend(0), 9, {}), (Block(0), 8, {}), (Defend(0), 8, {"nature": "big"})]
)
def test_there_is_none_after_a_success_or_a_block_or_where_it_does_not_count(answer, natural, foe):
    assert mauled(parrying(), **foe).turn(CLAW, natural, efforts=[answer]).needs == [9]


def test_tactical_dodges_first_when_it_can_still_block():
    table = mauled(parrying(armor="medium", shield=True, effort=0))
    scripted = table.script.choose
    table.script.choose = lambda question: (Tactical().choose if question.me.index == 0 else scripted)(question)
    assert table.turn(CLAW, 2, 12).needs == [15, 3]


@pytest.mark.parametrize(("natural", "wounds"), [(9, (1, 0, 0)), (8, (0, 0, 1))])
def test_a_trigger_may_answer_only_what_a_block_lets_through(natural, wounds):
    hero = pc(triggers=[{"when": "would be wounded", "blocked": True, "effects": {"soften": 1}}])
    assert mauled(hero).turn(CLAW, natural, efforts=[Block(0)]).wounds() == wounds


@pytest.mark.parametrize(("skills", "need"), [({}, 12), ({"intellect defense": "specialized", "block": "trained"}, 6)])
def test_a_field_that_eases_a_block_is_used_with_its_stat_and_the_better_skill(skills, need):
    field = {"buff": "shielded", "blocks_with": "intellect", "eases": {"block": 1}}
    table = mauled(pc(intellect=10, conditions=[field], skills=skills), level=6)
    table.turn(CLAW, 12, efforts=[Block(0, 1)])
    assert (table.needs, table.pools()) == ([need], (20, 20, 7))
