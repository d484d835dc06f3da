"""H16. The exact duels hold `basic` to the rest."""

import pytest
from table import KNIFE, MAUL, SWORD, npc, pc, scenario, table_2026

import affray
from affray import Attack, Block, Decide, Defend, Delay, Pass, Rally
from affray.agents.basic import Basic
from affray.engine.events.events_2026 import FirstCalled, LastCalled, ShieldStruck


def choices(hero, foe=None, rounds=1, **agent):
    party = {"agent": {"name": "basic", **agent}, "members": [hero]}
    events = affray.run(scenario(party, foe or npc(health=500), rules="cypher-2026", max_rounds=rounds), seed=1).events
    return [event for event in events if getattr(event, "who", None) == 0]


def of_kinds(events, *kinds):
    return [event for event in events if isinstance(event, kinds)]


@pytest.mark.parametrize(
    ("agent", "answer"), [({}, Defend(0, 1)), ({"defend": "dodge"}, Defend(0, 1)), ({"defend": "block"}, Block(0, 1))]
)
def test_it_dodges_unless_told_to_block(agent, answer):
    assert of_kinds(choices(pc(), defense=1, **agent), Defend, Block) == [answer]


@pytest.mark.parametrize(("defend", "answer"), [("dodge", Defend(0, 1)), ("block", Block(0, 0))])
def test_it_pays_for_effort_from_that_stat_and_only_if_a_point_would_be_left(defend, answer):
    assert of_kinds(choices(pc(might=3, speed=4), defense=1, defend=defend), Defend, Block) == [answer]


def test_told_to_block_it_dodges_what_cannot_be_blocked():
    foe = npc(attacks=[{"damage": 2, "type": "speed"}])
    assert of_kinds(choices(pc(), foe, defend="block"), Defend, Block) == [Defend(0)]


@pytest.mark.parametrize(
    ("weapon", "turn"), [(KNIFE, [FirstCalled, Attack, Pass]), (SWORD, [Attack]), (MAUL, [Delay, LastCalled, Attack])]
)
def test_it_attacks_first_or_last_by_its_weapon_and_makes_no_follow_up_and_never_rallies(weapon, turn):
    events = choices(pc(attacks=[weapon], wounded={"minor": 3}))
    assert [type(each) for each in of_kinds(events, FirstCalled, LastCalled, Attack, Pass, Delay, Rally)] == turn


def test_its_shield_takes_every_blocked_wound_until_it_breaks_even_those_that_the_block_would_stop():
    events = choices(pc(shield=True, armor="heavy"), npc(health=500, damage="minor wound"), 8, defend="block")
    assert [each.wound for each in of_kinds(events, ShieldStruck)] == [1, 1, 1, 2, 2, 3]
    assert of_kinds(events, Decide) == [Decide(0, True)] * 6


def test_it_attacks_the_pc_with_room_for_the_fewest_wounds_whatever_their_severity_or_the_pools():
    party = [
        pc(might=1, speed=1, intellect=1),
        pc(wounded={"major": 1}),
        pc(wounded={"minor": 2}),
        pc(wounds={"minor": 1}),
    ]
    assert table_2026(party, npc()).asks(Basic(), 4) == Attack(4, 2)
