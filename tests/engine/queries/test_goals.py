"""B16's goals, and fleeing, morale and reinforcements."""

import pytest
from table import Table, npc, pc, row, scenario

import affray
from affray import Attack, Attempt, Flee, Move, Smash

LEVER = {"name": "lever", "stat": "might", "difficulty": 1, "successes": 2}


def aiming_for(goal, foes=None, party=None, **top):
    return Table({"members": party or pc(), "goal": goal}, foes or npc(), max_rounds=9, **top)


def outcome(table):
    state = table.play_out().state
    return state.winner, state.round


def test_holding_out_wins_at_the_end_of_that_round():
    assert outcome(aiming_for({"hold_out": 3})) == (0, 3)


def test_reaching_a_zone_takes_all_who_still_fight_or_the_one_named():
    def after_the_first_arrives(**who):
        party = [pc(name="Envoy"), pc()]
        return outcome(aiming_for({"reach": "b", **who}, party=party, map=row("short")).turn(Move(0, 1)))

    assert (after_the_first_arrives(), after_the_first_arrives(who="Envoy")) == ((-1, 9), (0, 1))


def test_felling_the_leader_wins_and_the_rest_are_not_killed():
    table = aiming_for({"fell": "Chief"}, [npc(name="Chief", health=1), npc()]).turn(Attack(0, 1), 9)
    assert (outcome(table), table[2].fate) == ((0, 1), None)


def test_finishing_a_task_or_breaking_an_object_wins():
    assert outcome(aiming_for({"task": "lever"}, tasks=LEVER).turn(Attempt(0, 0), 3)) == (-1, 9)
    assert outcome(aiming_for({"task": "lever"}, tasks=LEVER).turn(Attempt(0, 0), 3).turn(Attempt(0, 0), 3)) == (0, 2)
    idol = {"name": "idol", "zone": "a", "level": 1}
    assert outcome(aiming_for({"break": "idol"}, objects=idol).turn(Smash(0, 0), 9)) == (0, 1)


@pytest.mark.parametrize(("die", "teams_in"), [(11, 2), (12, 1)])
def test_fleeing_from_melee_is_a_speed_task_against_the_best_foe(die, teams_in):
    assert Table(pc(), [npc(2), npc(4)]).turn(Flee(0), die).state.teams_in == teams_in


def test_those_who_fled_are_out_but_escape_their_teams_fate():
    table = Table([pc(zone="b"), pc(track="debilitated")], npc(), map=row("short")).turn(Flee(0))
    assert (outcome(table), table[0].fate, table[1].fate) == ((1, 1), None, "killed")


def test_where_the_map_marks_exits_one_must_be_reached():
    assert "no way out" in Table(pc(), npc(), map=row("short", b={"exit": True})).refusal(Flee(0))


def test_a_creature_yields_at_its_threshold():
    table = Table(pc(), npc(health=10, morale={"at_health": 2, "then": "yields"}))
    assert [table.turn(Attack(0, 1), 9).state.teams_in for _ in range(2)] == [2, 1]


def test_a_creature_that_breaks_makes_for_the_exit_and_flees():
    foes = [npc(health=1), npc(morale={"losses": 1})]
    table = Table(pc(), foes, map=row("short", b={"exit": True})).turn(Attack(0, 1), 9)
    assert (table.turn(2).zone(2), table.turn(2).state.to_dict()["combatants"][2]["left"]) == ("b", "fled")


def test_reinforcements_come_in_their_round_and_keep_their_team_in_until_then():
    table = Table(pc(), [npc(health=1), npc(arrives=3)]).turn(Attack(0, 1), 9)
    assert (table.state.teams_in, "out of the fight" in table.next_round().refusal(Attack(0, 2))) == (2, True)
    assert table.next_round().refusal(Attack(0, 2)) is None


def test_those_yet_to_come_do_not_set_the_initiative():
    assert Table(pc(), [npc(1), npc(6, arrives=2)], initiative=True).initiative(4) == [0, 1, 2]


def test_each_of_three_teams_can_win():
    result = affray.simulate(scenario(*[npc(health=6)] * 3), 60, seed=1)
    assert all(team.wins for team in result.teams.values())
