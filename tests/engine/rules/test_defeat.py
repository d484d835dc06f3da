"""C3 and B16."""

import pytest
from table import Table, npc, pc, row

from affray import Attack, Move

BLAST = {"damage": 2, "area": True}


def debilitated(*teams, **top):
    return Table(*teams, **top).impair(0, 0).impair(0, 2)


def test_the_debilitated_only_crawl():
    table = debilitated([pc(), pc()], npc(), map=row("immediate", "short"))
    assert "debilitated" in table.refusal(Attack(0, 2))
    assert "debilitated" in table.refusal(Move(0, 2, run=True))
    assert [table.turn(Move(0, 2)).zone() for _ in range(5)] == ["b", "b", "b", "b", "c"]


def test_they_cannot_crawl_at_speed_zero():
    assert "cannot move" in Table(pc(), npc(), map=row("immediate")).impair(0, 0).impair(0, 1).refusal(Move(0, 1))


def test_foes_leave_them_alone_while_another_pc_fights_unless_ruthless():
    assert "ruthless" in debilitated([pc(), pc()], npc()).refusal(Attack(2, 0))
    assert debilitated([pc(), npc()], npc()).refusal(Attack(2, 0)) is None
    assert debilitated([pc(speed=3), pc()], npc(ruthless=True)).turn(Attack(2, 0), 2).track() == "dead"


def test_areas_still_harm_them():
    assert debilitated([pc(), pc()], npc(attacks=[BLAST])).turn(Attack(2, 1), 2, 20).pools() == (0, 18, 0)


@pytest.mark.parametrize("fate", ["killed", "captured", "spared"])
def test_a_beaten_partys_fate_is_the_winners_on_defeat(fate):
    table = debilitated(pc(), {"members": npc(), "on_defeat": fate}).play_out()
    assert (table.state.winner, table[0].fate) == (1, fate)


def test_the_last_team_in_wins():
    table = Table(pc(), npc(health=1), npc(health=1)).turn(Attack(0, 1), 9)
    assert table.state.teams_in == 2
    assert table.turn(Attack(0, 2), 9).play_out().state.winner == 0


def test_at_max_rounds_it_is_a_draw():
    assert [Table(pc(), npc(), **top).play_out().state.round for top in ({}, {"max_rounds": 3})] == [100, 3]
    assert Table(pc(), npc(), max_rounds=3).play_out().state.winner == -1


@pytest.mark.parametrize("link", [None, ["short", {"walk": False}], ["immediate", {"walk": False}]])
def test_teams_that_can_never_meet_draw_at_once(link):
    layout = row(link) if link else {"zones": ["a", "b"]}
    state = Table(pc(), npc(zone="b"), map=layout).play_out().state
    assert (state.ending, state.round) == ("stalemate", 1)


def test_a_bow_across_a_chasm_is_no_stalemate():
    archer = pc(attacks=[{"weight": "medium", "range": "short"}])
    table = Table(archer, npc(zone="c", movement="none"), map=row("short", ["short", {"walk": False}]), max_rounds=3)
    assert table.play_out().state.ending == "round limit"
