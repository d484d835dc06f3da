"""Each combatant of the learning teams is a PettingZoo agent. Every step goes through an `Encounter`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from affray.api import load
from affray.engine.base.errors import AffrayError, IllegalActionError
from affray.engine.base.terms import (
    ADD_DAMAGE,
    DEAD,
    EDGE_OFF_THE_COST,
    HIGH_DIE_TO_HIT,
    LONG,
    MAJOR,
    MINOR,
    NO_WOUND,
    NONE,
    ROLL_ANYWAY,
    ROUND_LIMIT,
    STATS,
    USE_THE_SHIELD,
)
from affray.engine.core.questions import (
    BidQuestion,
    BoonQuestion,
    EffortQuestion,
    OfferQuestion,
    Question,
    SplitQuestion,
    TradeQuestion,
    TurnQuestion,
)
from affray.engine.events.actions import Choice
from affray.engine.model.combatant import Combatant
from affray.engine.model.state import State
from affray.engine.model.wounds import severity_of
from affray.lab.fights.playing import advance, agents_around, open_fight
from affray.lab.parallel.jobs import job_for, team_named
from affray.narration.fights import narrate
from affray.rl.menu import Menu
from affray.scenarios.loading import Scenario, Source

Observation = dict[str, Any]

_OFFERS = (ROLL_ANYWAY, EDGE_OFF_THE_COST, ADD_DAMAGE, HIGH_DIE_TO_HIT)
_TIMINGS = ("first", "follow-up", "last")
_MOST_HINDRANCE = 5
_QUESTIONS = (TurnQuestion, EffortQuestion, BoonQuestion, OfferQuestion, SplitQuestion)


def env(scenario: Scenario | Source, teams: Sequence[str] | None = None, render_mode: str | None = None) -> Any:
    """`AffrayEnv`, wrapped so that a step before a reset is an error."""
    return OrderEnforcingWrapper(AffrayEnv(scenario, teams, render_mode))


class AffrayEnv(AECEnv[str, Observation, int | None]):
    metadata = {"name": "affray_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self, scenario: Scenario | Source, teams: Sequence[str] | None = None, render_mode: str | None = None
    ) -> None:
        """`teams` learn, by default all of them. The others are played by the scenario's agents."""
        if render_mode not in (None, "ansi"):
            raise AffrayError(f"the only render mode is 'ansi', not {render_mode!r}")
        self.render_mode = render_mode
        self._scenario = scenario if isinstance(scenario, Scenario) else load(scenario)
        self._job, self._fight = job_for(self._scenario, None, None), -1
        setup, arena = self._job.setup, self._job.arena
        self._teams = [
            team_named(setup, name) for name in ([teams] if isinstance(teams, str) else teams or arena.teams)
        ]
        self._indexes = {
            sheet.name: n for n, sheet in enumerate(arena.sheets) if arena.teams[sheet.team] in self._teams
        }
        self.possible_agents = list(self._indexes)
        self._menu = Menu(arena)
        self.action_keys = self._menu.keys
        self._question: Question | None = None
        self._open: dict[int, Choice] = {}
        self._state = State(arena)
        size, count = len(self._features(self._state.combatants[0])), len(self.action_keys)
        self.action_spaces: dict[str, spaces.Space[Any]] = {name: spaces.Discrete(count) for name in self._indexes}
        self.observation_spaces = {
            name: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32), action_mask=spaces.Box(0, 1, (count,), np.int8)
            )
            for name in self._indexes
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With a seed, fight 0 of that seed's batch. Without, the next fight."""
        if seed is not None:
            self._job, self._fight = job_for(self._scenario, int(seed), None), -1
        self._fight += 1
        self.encounter = open_fight(self._job.setup, self._job.seed, self._fight, self._teams, {})
        self._others = agents_around(self.encounter.recipe, {})
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {name: {} for name in self.agents}
        self._play_on()

    def step(self, action: int | None) -> None:
        name = self.agent_selection
        if self.terminations[name] or self.truncations[name]:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self._open:
            raise IllegalActionError(f"the action {action} is not open to {name}: see the action mask")
        self.encounter.act(self._open[int(action)])
        self._play_on()

    def _play_on(self) -> None:
        advance(self.encounter, self._others)
        self._question = question = self.encounter.question
        self._state = state = self.encounter.state
        self._open = {} if question is None else self._menu.open_to(question)
        self.agent_selection = self.agents[0] if question is None else question.me.name
        if question is not None:
            return
        # Everyone ends together, since one who is down may yet get up, and shares in the result.
        for name, index in self._indexes.items():
            won = state.winner == state.combatants[index].team
            self.rewards[name] = 0.0 if state.winner == NONE else 1.0 if won else -1.0
            (self.truncations if state.ending == ROUND_LIMIT else self.terminations)[name] = True
        self._accumulate_rewards()

    def observe(self, agent: str) -> Observation:
        mask = np.zeros(len(self.action_keys), np.int8)
        if agent == self.agent_selection:
            mask[list(self._open)] = 1
        features = np.array(self._features(self._state.combatants[self._indexes[agent]]), np.float32)
        return {"observation": features.clip(0, 1), "action_mask": mask}

    def _features(self, me: Combatant) -> list[float]:
        state, question = self._state, self._question
        has_wounds = any(sheet.has_wounds for sheet in state.arena.sheets)
        features: list[float] = [isinstance(question, kind) for kind in _QUESTIONS]
        if state.arena.has_house_rules:
            features += [isinstance(question, kind) for kind in (TradeQuestion, BidQuestion)]
            features += [getattr(question, "offer", None) == offer for offer in _OFFERS]
        features += [_difficulty_of(question), float(state.round) / float(state.arena.max_rounds)]
        if state.arena.rules.times_actions:
            features += [getattr(question, "timing", None) == timing for timing in _TIMINGS]
        if has_wounds:
            features += _blow_features(question)
        for each in state.combatants:
            features += [each is me, each.team == me.team, each.can_fight, each.index == getattr(question, "foe", NONE)]
            features += [getattr(each, pool) / max(1, getattr(each.sheet, pool)) for pool in (*STATS, "health")]
            features += [float(each.track) / DEAD, float(state.route(me, each).distance) / (2 * LONG)]
            features += [len(each.conditions) > 0, each.stance is not None]
            if state.arena.rules.times_actions:
                features += [each.hurried_in == state.round, each.delayed_in == state.round]
            if has_wounds:
                features += _wound_features(each)
        return features

    def render(self) -> str | None:
        return "\n".join(narrate(self.encounter)) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open."""


def _difficulty_of(question: Question | None) -> float:
    return float(question.level - question.modifiers.total) / 10 if isinstance(question, EffortQuestion) else 0.0


def _blow_features(question: Question | None) -> list[float]:
    """Whether it may be blocked, how hard that is, whether the shield may take it, and how severe it is."""
    if isinstance(question, OfferQuestion) and question.offer == USE_THE_SHIELD:
        return [False, 0.0, True, float(question.detail) / MAJOR]
    block = getattr(question, "or_block", None)
    threat = question.threat if isinstance(question, EffortQuestion) and question.is_defense else None
    severity = NO_WOUND if threat is None else severity_of(threat.damage)
    return [block is not None, _difficulty_of(block), False, float(severity) / MAJOR]


def _wound_features(who: Combatant) -> list[float]:
    """The share of each row that is still free, its own and then its shield's, and its hindrance."""
    rows = ((who.wounds, who.sheet.wounds), (who.shield_wounds, who.sheet.shield_wounds))
    room = [
        float(most.of(severity) - taken.of(severity)) / max(1.0, float(most.of(severity)))
        for taken, most in rows
        for severity in range(MINOR, MAJOR + 1)
    ]
    return [*room, float(who.hindrance) / _MOST_HINDRANCE]
