"""Attacks that are extra actions. A foe of level 3 is hit on a 9, or on a 6 with a light weapon."""

import pytest
from table import BOW, KNIFE, SWORD, npc, pc, row, table_2026

from affray import Attack, Guard, IllegalActionError, Pass
from affray.agents.basic import Basic
from affray.agents.tactical.agent import Tactical
from affray.engine.events.power_events import Hastened

PAIR = pc(attacks=[{**SWORD, "also": ["knife"], "separate": True}, KNIFE])
FOES = [npc(), npc(name="Other")]


def pressing_on(**counts):
    buff = {"buff": "pressing on", "extra_attack": True, **({"counts": counts} if counts else {})}
    return pc(attacks=[SWORD, BOW, KNIFE], triggers=[{"when": "fells", "unless": "light weapon", "effects": buff}])


def test_a_separate_blow_follows_a_miss_with_its_own_effort_and_target():
    table = table_2026(PAIR, FOES).turn([Attack(0, 1, 0, 1), Attack(0, 2, 1, 0, 1)], 5, 6)
    assert (table.needs, table.lost(1), table.lost(2)) == ([6, 6], 0, 2 + 3)
    assert (table.pools()[0], table.conditions()) == (20 - 3 - 3, [])


@pytest.mark.parametrize("action", [Attack(0, 1, 0), Guard(0)])
def test_it_can_be_nothing_but_the_attack_that_was_named(action):
    with pytest.raises(IllegalActionError, match="extra"):
        table_2026(PAIR, FOES).turn([Attack(0, 1), action], 9)


def test_it_may_be_passed_up_and_is_then_gone():
    assert table_2026(PAIR, FOES).turn([Attack(0, 1), Pass(0)], 9).conditions() == []


def test_counts_limits_the_weapon_of_an_extra_attack():
    teams = pressing_on(only="ranged"), [npc(health=1), FOES[1]]
    assert table_2026(*teams).turn([Attack(0, 1), Attack(0, 2, 1)], 9, 9).lost(2) == 4
    with pytest.raises(IllegalActionError, match="extra attack"):
        table_2026(*teams).turn([Attack(0, 1), Attack(0, 2, 0)], 9)


def test_none_is_given_with_no_target_for_it():
    foes = [npc(health=1, zone="a"), npc(name="Other", zone="b")]
    table = table_2026({**pressing_on(against="within short range"), "zone": "a"}, foes, map=row("long"))
    assert table.turn(Attack(0, 1), 9).all(Hastened) == []


def test_a_light_weapon_has_a_tag():
    assert table_2026(pressing_on(), [npc(health=1), FOES[1]]).turn(Attack(0, 1, 2), 9).all(Hastened) == []


@pytest.mark.parametrize("agent", [Basic(), Tactical()])
def test_agents_make_the_extra_attack(agent):
    table = table_2026(PAIR, npc())
    table.script.choose = agent.choose
    table.turn(0, 12, 12)
    assert [each.weapon for each in table.all(Attack)] == [0, 1]
