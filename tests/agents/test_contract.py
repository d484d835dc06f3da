"""What holds of every built-in agent, on seeded random scenarios."""

from typing import get_args

import pytest
from invent import CUSTOMS_FROM, invent_scenario
from invent_wounds import WOUNDS_FROM

import affray
from affray.agents.roster import VERSIONS, agents_for
from affray.engine.base.terms import COMPILED
from affray.engine.core.fight import Recorder
from affray.engine.model.state import State
from affray.engine.rules.rounds import play
from affray.engine.specs.values import Targeting
from affray.engine.start import build_arena, seeded_fight
from affray.scenarios.schema.scenario import AGENT_SETTINGS

AGENTS = [
    *({"name": name} for name in VERSIONS if name != "search"),
    {"name": "search", "rollouts": 16},
    {"name": "tactical", "thrift": 0},
    {"name": "tactical", "thrift": 1},
    *({"name": "tactical", "targeting": rule} for rule in get_args(Targeting)),
]
every_agent = pytest.mark.parametrize("spec", AGENTS, ids=lambda spec: "-".join(map(str, spec.values())))


def setups(spec, count):
    first = 200 + 10 * AGENTS.index(spec)
    count = 1 + COMPILED if spec["name"] == "search" else count
    seeds = [
        *range(first, first + count),
        *range(CUSTOMS_FROM + first, CUSTOMS_FROM + first + (count if COMPILED else count // 3)),
    ]
    # Uncompiled, there is time for one of the 2026 edition for each agent, but not for each of tactical's settings.
    of_2026 = count if COMPILED else len(spec) == 1 or spec["name"] == "search"
    seeds += range(WOUNDS_FROM + 200 + first, WOUNDS_FROM + 200 + first + of_2026)
    return [affray.load(invent_scenario(seed, spec)).setup for seed in seeds]


def events_of(arena, agents, number=0):
    recorder = Recorder()
    play(seeded_fight(State(arena), 1, number, agents, recorder))
    return recorder.events


class Inspector(affray.Agent):
    def __init__(self, agent):
        self.agent = agent

    def choose(self, question):
        before = question.state.to_dict()
        weighed = self.agent.weigh(question.copy())
        choice = self.agent.choose(question)
        assert question.refusal(choice) is None
        assert question.state.to_dict() == before
        assert all(question.refusal(option) is None and score == score for option, score in weighed)
        assert self.agent.choose(question.copy()) == choice
        return choice


def test_every_agent_can_be_named_in_a_scenario():
    assert set(AGENT_SETTINGS) == set(VERSIONS)


@every_agent
def test_it_chooses_legally_from_the_question_alone_and_changes_nothing(spec):
    for setup in setups(spec, 5):
        events = events_of(build_arena(setup), [Inspector(agent) for agent in agents_for(setup, {})])
        assert type(events[-1]).__name__ == "FightEnded"


@every_agent
def test_earlier_fights_leave_no_trace_on_a_later_one(spec):
    for setup in setups(spec, 3):
        arena, veterans = build_arena(setup), agents_for(setup, {})
        for number in range(2):
            events_of(arena, veterans, number)
        assert events_of(arena, veterans, 2) == events_of(build_arena(setup), agents_for(setup, {}), 2)


@pytest.mark.parametrize("seed", [*range(10), *range(WOUNDS_FROM + 4, WOUNDS_FROM + (14 if COMPILED else 6))])
def test_tactical_takes_the_option_that_it_says_is_best(seed):
    class Honest(Inspector):
        def choose(self, question):
            weighed, choice = self.agent.weigh(question.copy()), self.agent.choose(question)
            assert not weighed or dict(weighed)[choice] == weighed[0][1]
            return choice

    setup = affray.load(invent_scenario(seed, "tactical")).setup
    assert events_of(build_arena(setup), [Honest(agent) for agent in agents_for(setup, {})])
