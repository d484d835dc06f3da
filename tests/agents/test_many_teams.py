"""Each team weighs every other, so a fight may cost the square of the teams, and no more."""

from functools import partial

import networkx as nx
import pytest
from counting import work
from table import npc, pc, scenario

import affray
from affray.engine.start import build_arena

FOE, HERO = npc(health=3), pc(might=3, speed=2, intellect=1)


def brawl(teams, member=FOE):
    return {"teams": {f"t{n}": [{**member, "name": f"Brawler {n}"}] for n in range(teams)}}


@pytest.mark.parametrize("member", [FOE, HERO], ids=["NPCs", "PCs"])
def test_a_fight_costs_no_more_than_the_square_of_its_teams(member):
    affray.run(brawl(2, member))  # so that its imports are not counted
    few, many = (work(partial(affray.run, affray.load(brawl(teams, member)), seed=1)) for teams in (10, 20))
    assert many < 1.4 * 2**2 * few


def test_routes_among_teams_with_no_map_cost_no_more_than_there_are_of_them():
    def cost_of_a_route(teams):
        board = build_arena(affray.load(brawl(teams)).setup).board
        return work(lambda: [board.route(a, b) for a in range(teams) for b in range(teams)]) / teams**2

    assert cost_of_a_route(40) < 1.3 * cost_of_a_route(10)


@pytest.mark.parametrize("far", [7, 8, 9])
def test_a_direct_link_is_taken_only_if_no_detour_is_shorter(far):
    lengths = {"ab": 4, "bc": 4, "ac": far, "ad": 5, "bd": 6, "cd": 7}
    ground = {"zones": list("abcd"), "links": [[*pair, f"{metres} m"] for pair, metres in lengths.items()]}
    board = build_arena(affray.load(scenario(pc(), npc(), map=ground)).setup).board
    due = nx.floyd_warshall(nx.Graph((*pair, {"weight": 100 * metres}) for pair, metres in lengths.items()))
    for a, origin in enumerate("abcd"):
        assert [board.route(a, b).walk for b in range(4)] == [due[origin][to] for to in "abcd"]
    # A tie goes to the place that is listed first.
    assert board.names[board.route(0, 2).hop] == ("c" if far < 8 else "b")
