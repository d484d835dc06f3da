"""B16: a foe that is put away for a time is not beaten."""

import pytest
from table import SWORD, Table, npc, pc, scenario

import affray
from affray import Attack, Decide, Split
from affray.engine.events.effect_events import TimePassed
from affray.engine.rules import rounds

EXILE = {"name": "exile", "damage": 0, "automatic": True, "effects": {"curse": "exiled", "away": True, "rounds": 100}}
CAST = Attack(0, 1, 1)


def exiled(*foes, hero=None, **top):
    return Table(hero or pc(attacks=[SWORD, EXILE]), list(foes) or npc(), **top).turn(CAST)


def end_of_round(table, *rolls, answers=()):
    for who in range(1, len(table.state.combatants)):
        table.turn(who if table.conditions(who) else affray.Pass(who))
    return table._scripted(lambda: rounds.step(table.fight), rolls, (), answers)


def test_it_cannot_be_reached_takes_no_turn_and_keeps_its_team_in():
    table = exiled(npc(auras={"effects": {"damage": 3}}, bypassed_by="mundane"))
    assert "another phase" in table.refusal(Attack(0, 1))
    assert (table.turn(1).lost(0), table.state.teams_in) == (0, 2)


def test_with_nobody_else_to_fight_time_passes_to_its_return():
    """Of its 100 rounds, the one in which it left and one to get ready in are played."""
    table = end_of_round(exiled())
    assert (table.all(TimePassed), table.state.round) == ([TimePassed(98)], 2)
    assert table.turn(affray.Pass(0)).conditions(1) == ["exiled"]
    assert table.turn(1).turn(affray.Pass(0)).conditions(1) == []


def test_time_does_not_pass_while_there_is_another_to_fight():
    assert end_of_round(exiled(npc(), npc(name="Other"))).all(TimePassed) == []


def test_the_others_may_take_the_rests_that_fit_in_ten_minutes():
    table = exiled(hero=pc(attacks=[SWORD, EXILE], current={"might": 2}))
    yes = Decide(0, True)
    end_of_round(table, 3, 5, answers=[yes, Split(0, 4), yes, Split(0, 6)])
    assert table.pools()[0] == 2 + (3 + 1) + (5 + 1)


def test_a_buff_runs_out_meanwhile():
    hero = pc(attacks=[SWORD, EXILE], conditions={"buff": "ward", "armor": 1, "rounds": 10})
    assert end_of_round(exiled(hero=hero)).turn(affray.Pass(0)).conditions() == []


@pytest.mark.parametrize(("or_put_away", "winner"), [(True, "party"), (False, "foes")])
def test_a_goal_may_say_that_putting_it_away_is_enough(or_put_away, winner):
    party = {"members": pc(attacks=[EXILE | {"uses": 1}]), "goal": {"fell": "Foe", "or_put_away": or_put_away}}
    assert affray.run(scenario(party, npc(6)), seed=1).winner == winner


def test_exile_does_not_beat_a_giant():
    party = {"character": "Adept", "tier": 4, "choose": "Exile", "count": 4}
    found = affray.simulate({"teams": {"party": [party], "foes": [npc(7, health=5_000)]}}, 5, seed=1)
    assert found.teams["party"].wins == 0
