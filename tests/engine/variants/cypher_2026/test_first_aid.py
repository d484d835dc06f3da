"""H12, and the one-action recovery of H13."""

import pytest
from table import npc, pc, row, table_2026

from affray import Heal, Rally, Recover, Treat

HURT = {"minor": 2, "moderate": 2, "major": 1}


@pytest.mark.parametrize(("wound", "cost", "wounds"), [(1, 2, (1, 2, 1)), (2, 5, (2, 1, 1)), (3, 10, (2, 2, 0))])
def test_a_rally_removes_a_wound_for_2_5_or_10_might_whatever_the_edge(wound, cost, wounds):
    table = table_2026(pc(wounded=HURT, edge={"might": 3}), npc(), genre="superheroes").turn(Rally(0, wound))
    assert (table.pools(), table.wounds()) == ((20 - cost, 20, 20), wounds)


@pytest.mark.parametrize("genre", ["realistic", "standard", "heroic", "space opera"])
def test_no_other_genre_allows_it_for_a_major_wound(genre):
    assert "superhero" in table_2026(pc(wounded=HURT), npc(), genre=genre).refusal(Rally(0, 3))


def test_a_pcs_own_genre_stands_before_the_scenarios():
    assert table_2026(pc(wounded=HURT, genre="superheroic"), npc(), genre="realistic").refusal(Rally(0, 3)) is None


def test_it_needs_such_a_wound_and_the_might_which_it_may_spend_to_0():
    table = table_2026([pc(wounded={"moderate": 1}, might=4), pc(wounded={"moderate": 1}, might=5)], npc())
    assert "no minor wound" in table.refusal(Rally(0, 1))
    assert "costs 5 Might" in table.refusal(Rally(0, 2))
    assert (table.turn(Rally(1, 2)).pools(1), table.track(1)) == ((0, 20, 20), "hale")


def test_it_takes_the_action():
    assert table_2026(pc(wounded=HURT), npc()).round(usual=[Rally(0, 1), Rally(0, 2)]).missed == [Rally(0, 2)]


def test_a_row_that_is_no_longer_full_no_longer_hinders():
    table = table_2026(pc(wounded={"moderate": 3}), npc())
    assert (table[0].hindrance, table.turn(Rally(0, 2))[0].hindrance) == (1, 0)


@pytest.mark.parametrize(("wound", "cost"), [(1, 0), (2, 2)])
def test_rally_discount_comes_off_its_cost_down_to_0(wound, cost):
    assert table_2026(pc(wounded=HURT, rally_discount=3), npc()).turn(Rally(0, wound)).pools()[0] == 20 - cost


def test_an_npc_does_not_rally():
    assert "takes no wounds" in table_2026(pc(), npc()).refusal(Rally(1, 1))


def test_treatment_replaces_heal():
    assert "Treat" in table_2026(pc(current={"might": 5}), npc()).refusal(Heal(0, 0, 1, 0))


@pytest.mark.parametrize("genre", ["heroic", "swords & sorcery", "space opera", "superheroes"])
def test_in_a_heroic_genre_a_minor_wound_is_treated_as_a_last_action_at_difficulty_0(genre):
    table = table_2026([pc(), pc(wounded=HURT)], npc(), genre=genre)
    assert "Last action" in table.refusal(Treat(0, 1))
    assert table.round(last=[Treat(0, 1)]).round(last=[Treat(0, 1)]).wounds(1) == (0, 2, 1)


@pytest.mark.parametrize(("die", "minor"), [(2, 2), (3, 1)])
def test_a_healer_who_is_hindered_must_roll_for_it(die, minor):
    assert table_2026(pc(wounded=HURT), npc(), genre="heroic").round(die, last=[Treat(0, 0)]).wounds()[0] == minor


@pytest.mark.parametrize("genre", ["realistic", "standard", "real world", "dungeon fantasy", "epic fantasy"])
def test_in_any_other_genre_a_fight_leaves_no_time_for_it(genre):
    assert "heroic" in table_2026(pc(wounded=HURT), npc(), genre=genre).refusal(Treat(0, 0))


def test_nor_does_any_for_a_worse_wound_or_for_a_patient_out_of_reach():
    party = [pc(wounded={"moderate": 1}), pc(wounded=HURT, zone="b")]
    table = table_2026(party, npc(), genre="heroic", map=row("short"))
    assert "no minor wound" in table.refusal(Treat(0, 0))
    assert "immediate range" in table.refusal(Treat(0, 1))


@pytest.mark.parametrize(("timing", "more"), [("usual", 0), ("last", 2)])
def test_the_one_action_recovery_mends_no_wound_and_gives_2_more_as_a_last_action(timing, more):
    table = table_2026(pc(current={"might": 1}, wounded=HURT), npc()).round(4, **{timing: [Recover(0)]})
    assert (table.pools()[0], table.wounds()) == (1 + 4 + 1 + more, (2, 2, 1))
