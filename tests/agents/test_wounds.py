"""For each choice that the 2026 edition offers, a position where it is plainly best, or plainly not."""

from pathlib import Path

import pytest
from table import KNIFE, MAUL, SWORD, npc, pc, scenario, table_2026

import affray
from affray import Attack, Block, Decide, Defend, Delay, Rally
from affray.agents.tactical.agent import Tactical
from affray.engine.base.terms import COMPILED, MODERATE
from affray.engine.events.events_2026 import FirstCalled, LastCalled

SUITE = Path(__file__).parents[2] / "benchmarks" / "suite-2026"
PLAYERS = pytest.mark.parametrize("agent", ["typical", "tactical"])


def defense(hero, **attack):
    table = table_2026(hero, npc(attacks=[attack])).turn(Attack(1, 0), 20)
    return Tactical(0.0).choose(table.script.asked[1])


def first_round(agent, hero, foe):
    fight = scenario({"agent": agent, "members": [hero]}, foe, rules="cypher-2026", max_rounds=1)
    return affray.run(fight, seed=1).events


@pytest.mark.parametrize(
    ("armor", "wound", "way"),
    [
        ("light", "minor", Block),  # either stops it, and the block is two steps easier
        ("heavy", "moderate", Block),  # the block cannot fail, and the dodge needs an 18
        ("none", "moderate", Defend),  # the same chance, and only a dodge stops it
        ("none", "major", Defend),
    ],
)
def test_it_dodges_or_blocks_by_its_armor_and_the_wound(armor, wound, way):
    assert type(defense(pc(armor=armor), damage=f"{wound} wound")) is way


def test_it_dodges_a_bite_whose_venom_would_land_through_a_block():
    assert type(defense(pc(armor="light"), damage="minor wound", effects={"damage": "major wound"})) is Defend


@pytest.mark.parametrize(("wound", "is_used"), [("minor", False), ("moderate", True)])
def test_its_shield_takes_only_what_the_block_did_not_stop(wound, is_used):
    table = table_2026(pc(shield=True), npc(damage=f"{wound} wound"))
    table.turn(Attack(1, 0), 15, efforts=[Block(0)])
    assert Tactical(0.0).choose(table.script.asked[-1]) == Decide(0, is_used)


def test_it_rallies_when_its_moderate_wounds_hinder_it_and_not_for_a_scratch():
    def choice(**wounded):
        foe = npc(4, health=80, damage="moderate wound")
        return table_2026([pc(might=30, wounded=wounded), pc(name="Friend")], foe).asks(Tactical(0.0))

    assert choice(moderate=3) == Rally(0, MODERATE)
    assert type(choice(minor=1)) is Attack


@PLAYERS
@pytest.mark.parametrize(
    ("weapon", "order"),
    [(KNIFE, [FirstCalled, Attack]), (SWORD, [Attack]), (MAUL, [Delay, LastCalled, Attack])],
)
def test_it_attacks_first_or_last_by_its_weapon(agent, weapon, order):
    events = first_round(agent, pc(attacks=[weapon]), npc(1))
    kinds = (FirstCalled, LastCalled, Delay, Attack)
    assert [type(each) for each in events if type(each) in kinds and each.who == 0] == order


@pytest.mark.parametrize("temperament", ["cunning", "brute", "mindless"])
def test_foes_leave_for_last_a_pc_whom_another_major_wound_would_kill(temperament):
    dying, foe = pc(wounded={"minor": 3, "moderate": 3, "major": 2}), npc(4, temperament=temperament)
    assert table_2026([dying, pc(name="Friend")], foe).asks(Tactical(0.0), 2).target == 1
    assert table_2026(dying, foe).asks(Tactical(0.0), 1).target == 0


def test_the_ruthless_finish_it():
    party = [pc(wounded={"minor": 3, "moderate": 3, "major": 2}), pc(name="Friend")]
    assert table_2026(party, npc(4, ruthless=True)).asks(Tactical(0.0), 2).target == 0


@pytest.mark.parametrize(("major", "target"), [(1, 1), (2, 0)])
def test_so_do_foes_whose_tactics_pick_on_the_impaired(major, target):
    party = [pc(name="Friend", wounds={"minor": 1}), pc(wounded={"major": major})]
    foes = {"agent": "tactical", "members": [npc(1, tactics=["if a foe is impaired then attack them"])]}
    events = affray.run(scenario(party, foes, rules="cypher-2026", max_rounds=1), seed=1).events
    assert [each.target for each in events if type(each) is Attack and each.who == 2] == [target]


def test_twins_who_must_close_in_do_not_distract_each_other_for_ever():
    result = affray.simulate(SUITE / "7-rivals.yaml", 400 if COMPILED else 30, seed=1, agents={"party": "tactical"})
    assert sum(team.win_rate for team in result.teams.values()) > 0.99


@pytest.mark.skipif(not COMPILED, reason="slow in pure Python")
def test_the_ladder():
    ladder = ["tactical", "typical", "casual", "basic", "random"]
    result = affray.tournament(sorted(SUITE.glob("*.yaml")), ladder[::-1], 150, seed=1)
    assert [each.agent for each in result.ranking] == ladder
    assert all(each.lead_ci[0] > 0 for each in result.ranking[:-1])
