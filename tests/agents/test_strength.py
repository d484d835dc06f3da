"""How well the agents play, against exact answers and against each other."""

from math import sqrt
from pathlib import Path

import pytest
import yaml
from exact import solve_perfect
from invent import invent_duel

import affray
from affray.engine.base.terms import COMPILED

CASES = Path(__file__).parents[1] / "cases"
FIGHTS = 20_000 if COMPILED else 300


def assert_near_perfect(duel):
    found = affray.simulate(duel, FIGHTS, seed=1, agents={"party": "tactical:thrift=0"}).teams["party"].win_rate
    perfect = solve_perfect(duel)
    assert found > perfect - 0.01 - 3 * sqrt(abs(perfect * (1 - perfect)) / FIGHTS)


@pytest.mark.parametrize(("name", "published"), [("duel-plain", 0.442), ("duel-effort", 0.614)])
def test_the_published_duels(name, published):
    duel = yaml.safe_load((CASES / f"{name}.yaml").read_text())
    assert solve_perfect(duel) == pytest.approx(published, abs=0.0005)
    assert_near_perfect(duel)


@pytest.mark.skipif(not COMPILED, reason="slow in pure Python")
@pytest.mark.parametrize("seed", range(12))
def test_invented_duels_with_no_rest_to_fall_back_on(seed):
    duel = invent_duel(seed)
    duel["teams"]["party"]["members"][0]["rests_used"] = 1
    assert_near_perfect(duel)


def test_the_ladder():
    fight = affray.load(party="3 tier 1", foes="3 level 5", agents={"foes": "basic"}, set="foes.Level 5 NPC.damage=7")
    result = affray.tournament([fight], ["basic", "random", "tactical"], 2_000 if COMPILED else 60, seed=1)
    assert [each.agent for each in result.ranking] == ["tactical", "basic", "random"]
    assert all(each.lead_ci[0] > 0 for each in result.ranking[:2])


def test_pcs_who_face_their_twins_do_not_run_at_the_first_blow():
    crew = [
        {"tier": 2, "might": 16, "speed": 14, "intellect": 8, "edge": {"might": 2}, "attacks": {"weight": "heavy"}},
        {"tier": 2, "might": 11, "speed": 18, "intellect": 9, "edge": {"speed": 2}, "attacks": {"weight": "medium"}},
    ]
    twins = {"teams": {"party": crew, "foes": {"agent": "basic", "members": crew}}}
    found = affray.simulate(twins, 2_000 if COMPILED else 300, seed=1, agents={"party": "tactical"})
    # Twins who play alike win half of the time, so a better player must win more.
    assert found.teams["party"].win_rate > 0.5
