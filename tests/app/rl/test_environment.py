import runpy
from pathlib import Path

import golden
import numpy as np
import pytest
from invent import invent_scenario
from pettingzoo.test import api_test, seed_test
from table import npc, pc, scenario

import affray
import affray.rl
from affray.engine.base.terms import COMPILED

# PettingZoo's advice, not its rules: it warns of any dict observation, and of names unlike "player_0".
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test.api_test")


def playthrough(env, seed):
    env.reset(seed=seed)
    dice, steps = np.random.default_rng(seed), []
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        steps.append((agent, reward, seen["observation"].tolist()))
        env.step(None if terminated or truncated else dice.choice(np.flatnonzero(seen["action_mask"])))
    return steps


@pytest.mark.parametrize("teams", [None, ["party"]])
def test_pettingzoos_own_tests(teams):
    api_test(affray.rl.env("sunken-vault", teams), num_cycles=30)
    seed_test(lambda: affray.rl.env("troll-bridge", teams), num_cycles=30)


@pytest.mark.parametrize("seed", range(6))
def test_whole_fights_repeat_and_end_with_the_result(seed):
    env = affray.rl.env(invent_scenario(seed))
    steps = playthrough(env, seed)
    fight = env.unwrapped.encounter
    teams = {member.name: team.name for team in fight.recipe.scenario.teams for member in team.members}
    due = {name: 0 if fight.winner is None else 1 if team == fight.winner else -1 for name, team in teams.items()}
    assert {agent: reward for agent, reward, _ in steps} == due
    assert playthrough(env, seed) == steps


def test_pettingzoos_own_test_under_the_2026_edition():
    api_test(affray.rl.env(golden.FORD), num_cycles=30)


def test_the_choices_of_the_2026_edition_are_in_the_menu():
    hero = pc(wounded={"minor": 1}, shield=True)
    env = affray.rl.env(scenario([hero, pc(name="Ally")], npc(1), rules="cypher-2026", genre="heroic"), ["party"])
    env.reset(seed=0)
    keys, offered = env.unwrapped.action_keys, set()
    for _ in range(16):
        open_keys = [keys[number] for number in np.flatnonzero(env.last()[0]["action_mask"])]
        offered.update(open_keys)
        env.step(keys.index(next((key for key in (("delay",), ("block", 0)) if key in open_keys), open_keys[0])))
    assert offered >= {("delay",), ("prepare",), ("rally", 1), ("treat", 0, 0), ("helpdefend", 1), ("block", 1)}
    assert offered >= {("call", 2, 0, "blind"), ("decide", True)}


@pytest.mark.parametrize(("rules", "size"), [("core", 7 + 2 * 12), ("cypher-2026", 14 + 2 * 21)])
def test_only_the_2026_edition_has_its_observations(rules, size):
    assert affray.rl.env(scenario(pc(), npc(), rules=rules)).observation_space("Hero")["observation"].shape == (size,)


def test_wounds_are_observed():
    hero = pc(wounds={"minor": 4, "major": 2}, wounded={"minor": 1, "major": 1}, shield=True)
    env = affray.rl.env(scenario(hero, npc(), rules="cypher-2026"))
    env.reset(seed=0)
    assert env.observe("Hero")["observation"][28:35].tolist() == pytest.approx([3 / 4, 1, 1 / 2, 1, 1, 1, 1 / 5])


def test_a_masked_action_is_refused():
    env = affray.rl.env("three-bears")
    env.reset(seed=0)
    with pytest.raises(affray.IllegalActionError, match="mask"):
        env.step(int(np.argmin(env.last()[0]["action_mask"])))


@pytest.mark.skipif(not COMPILED, reason="slow in pure Python")
def test_the_example_learns_to_beat_random():
    before, after = runpy.run_path(Path(__file__).parents[3] / "docs" / "learn.py")["learn"](400, 100)
    assert after > max(0.8, before + 0.15)
