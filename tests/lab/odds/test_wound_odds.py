"""`affray odds` under the 2026 edition."""

import re

import golden
import pytest
from command import affray_command, affray_json
from table import BOW, npc, pc, row, scenario

import affray


def odds(hero, foe, **asked):
    return affray.odds(scenario(hero, foe, rules="cypher-2026"), **asked)


def wounds(line):
    return [line.wounds[severity] for severity in ("none", "minor", "moderate", "major")]


def test_a_dodge_and_a_block():
    _, dodge = odds(pc(armor="light", edge={"might": 1}), npc(4, damage="moderate wound"))
    block = dodge.or_block
    assert [(line.cost, line.need) for line in dodge.lines] == [(0, 15), (3, 12)]
    assert [(line.cost, line.need) for line in block.lines] == [(0, 9), (2, 6)]
    assert (dodge.stat, block.stat) == ("speed", "might")
    assert (wounds(dodge.lines[0]), wounds(block.lines[0])) == ([0.3, 0, 0.7, 0], [0, 0.6, 0.4, 0])
    # The natural 1 adds a minor wound, which is 3 points.
    assert dodge.lines[0].expected_damage == pytest.approx(0.7 * 6 + 0.05 * 3)


def test_a_wound_with_no_room_is_worse():
    # The natural 1's second minor wound finds its row full.
    _, dodge = odds(pc(wounded={"minor": 2}), npc(2))
    assert wounds(dodge.lines[0]) == [0.75, 0.2, 0.05, 0]


def test_damage_to_a_pool_is_not_blocked_and_wounds_with_what_is_left_after_effort():
    _, dodge = odds(pc(speed=7), npc(4, attacks=[{"damage": 6, "type": "speed"}]))
    assert not dodge.or_block
    assert [wounds(line) for line in dodge.lines] == [[0.95, 0.05, 0, 0], [0.6, 0.4, 0, 0]]


def test_a_block_is_paid_for_from_the_pool_that_the_sheet_allows():
    _, dodge = odds(pc(might=5, stat_for={"block": "speed"}), npc())
    assert dodge.or_block.stat == "speed"


@pytest.mark.parametrize(("skill", "need"), [("block", 6), ("dodge", 18), ("speed defense", 18), ("might defense", 12)])
def test_armor_bears_on_a_defense_that_is_asked_for_by_name(skill, need):
    assert odds(pc(armor="medium"), npc(), difficulty=4, skill=skill)[0].lines[0].need == need


@pytest.mark.parametrize(("distance", "shown"), [("short", 1), ("very long", 2)])
def test_a_shot_beyond_its_range_is_shown_only_where_it_is_needed(distance, shown):
    tables = affray.odds(scenario(pc(attacks=[BOW]), npc(zone="b"), map=row(distance), rules="cypher-2026"))
    assert sum(each.kind == "attack" for each in tables) == shown


def test_the_command_shows_both_ways_and_other_rules_have_neither():
    table = affray_command("odds", golden.FORD, "--pc", "Kara", "--attack", "claw").stdout
    assert re.search(r"none +dodge +0 +12\+ +45% +45% +0% +55% +0%\n +none +block +0 +15\+ +30% +0% +30% +70%", table)
    defense = affray_json("odds", "three-bears")["odds"][-1]
    assert {"or_block", "wounds"}.isdisjoint({*defense, *defense["lines"][0]})
