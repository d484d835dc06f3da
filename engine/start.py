"""From a setup to a fight that is ready to play."""

from mypy_extensions import i64

from affray.engine.arena import Arena
from affray.engine.board import Board
from affray.engine.dice import AGENT_STREAM, SeededDice
from affray.engine.fight import Fight, Listener
from affray.engine.graph import ZoneSurveyor
from affray.engine.questions import Agent
from affray.engine.ruleset import RULESETS
from affray.engine.setup import Setup
from affray.engine.state import State


def build_arena(setup: Setup) -> Arena:
    land, sea, sky = [Board(ZoneSurveyor(setup, gait)) for gait in ("walk", "swim", "fly")]
    return Arena(setup, land, sea, sky, RULESETS[setup.rules])


def seeded_fight(state: State, seed: i64, number: i64, agents: list[Agent], listener: Listener) -> Fight:
    """Fight `number` of the batch with this seed, going on from `state`."""
    return Fight(state, SeededDice(seed, number), SeededDice(seed, number, AGENT_STREAM), agents, listener)
