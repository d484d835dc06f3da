"""The `search` agent: Monte Carlo tree search over copies of the state.

It rolls dice of its own, so it cannot see the table's. The tree is open-loop: a node is a sequence of the team's
choices, whatever the dice did between them. `tactical` proposes the choices, plays the fights out, and answers
the questions that come up in the middle of a turn.
"""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from affray.agents.tactical.agent import Tactical, Weighed, best_of_each_kind
from affray.engine.base.dice import AGENT_STREAM, Dice, SeededDice
from affray.engine.base.terms import NONE
from affray.engine.core.fight import Fight, Listener
from affray.engine.core.questions import Agent, Question, TurnQuestion
from affray.engine.events.actions import Choice
from affray.engine.model.notes import RESTED
from affray.engine.model.state import State
from affray.engine.rules.rounds import play
from affray.engine.rules.turns import act, end_turn

USUAL_ROLLOUTS: Final = 200

_MOST_CANDIDATES: Final = 8
_BRANCHES: Final = 3  # below the root
_VISITS_TO_GROW: Final = 40
# As many wins as this must speak against `tactical`'s own choice, or the search would chase noise.
_DEFERENCE: Final = 1.5
_EXPLORATION: Final = 0.15
_MARGIN: Final = 0.3  # what the points left count for, beside 1 for a win
_KEEPSAKE: Final = 0.05  # what a cypher, a rest or an XP counts for, at full thrift


@final
class _Node:
    def __init__(self, choice: Choice, doubt: float) -> None:
        self.choice: Final = choice
        self.doubt: Final = doubt
        self.visits = 0.0
        self.total = 0.0
        self.children: Final[dict[Choice, _Node]] = {}

    def estimate(self) -> float:
        return (self.total - _DEFERENCE * self.doubt) / max(1.0, self.visits)


@final
class _TurnDice(Dice):
    """Each turn has dice of its own, so that rollouts that part ways still share their luck afterwards."""

    def __init__(self, state: State, source: Dice) -> None:
        self._state: Final = state
        self._source: Final = source
        self._turn: i64 = NONE
        self._first: i64 = 0

    def roll(self, draw: i64, sides: i64) -> i64:
        turn = (self._state.round << 16) + self._state.slot + 1
        if turn != self._turn:
            self._turn, self._first = turn, draw
        return self._source.roll((turn << 20) + draw - self._first, sides)


@final
class _Walker(Agent):
    """Plays the searcher's team in one rollout: down the tree, and then by the policy."""

    def __init__(self, first: _Node, guide: Tactical, policy: Agent) -> None:
        self.path: Final[list[_Node]] = []
        self._guide: Final = guide
        self._policy: Final = policy
        self._next: _Node | None = first

    def choose(self, question: Question) -> Choice:
        node = self._next
        if node is None or not isinstance(question, TurnQuestion) or not question.me.can_fight:
            return self._policy.choose(question)
        if len(self.path) > 0:
            if len(question.me.sheet.member.tactics) > 0:
                return self._policy.choose(question)
            node = _descend(node, _candidates(self._guide.ranked(question, False), _BRANCHES))
        self.path.append(node)
        self._next = node if node.visits >= _VISITS_TO_GROW else None
        return node.choice


def _descend(parent: _Node, candidates: list[_Node]) -> _Node:
    """By upper confidence bounds, among the choices that are open in this rollout."""
    best, top = parent, -1e9
    for candidate in candidates:
        node = parent.children.setdefault(candidate.choice, candidate)
        # A choice that is untried is taken to be as good as its parent.
        mean = (node.total + 4.0 * parent.total / parent.visits - _DEFERENCE * node.doubt) / (node.visits + 4.0)
        bound = mean + _EXPLORATION * sqrt(sqrt(parent.visits) / (1.0 + node.visits))
        if bound > top:
            best, top = node, bound
    return best


def _candidates(ranked: Weighed, most: int) -> list[_Node]:
    top = ranked[0][1]
    return [
        _Node(choice, 0.0 if place == 0 else 0.3 + min(1.0, (top - score) / max(top, 0.1)))
        for place, (choice, score) in enumerate(best_of_each_kind(ranked, most))
    ]


@final
class Search(Agent):
    def __init__(self, rollouts: i64, guide: Tactical, models: list[Agent]) -> None:
        """`models` play the teams in rollouts. `rollouts` is the budget for each turn."""
        self.rollouts: Final = rollouts
        self._guide: Final = guide
        self._models: Final = models
        self._deaf: Final = Listener()

    def choose(self, question: Question) -> Choice:
        return self.weigh(question)[0][0] if self._searches(question) else self._guide.choose(question)

    def _searches(self, question: Question) -> bool:
        return isinstance(question, TurnQuestion) and question.me.can_fight

    def weigh(self, question: Question) -> Weighed:
        """A turn's scores are mean results: 100 for a win, and up to 30 more or less for the points left."""
        if not self._searches(question):
            return self._guide.weigh(question)
        seed = question.pick(0x7FFF_FFFF) << 31 | question.pick(0x7FFF_FFFF)
        alive = _candidates(self._proposals(question), max(1, min(_MOST_CANDIDATES, self.rollouts // 8)))
        dropped: list[_Node] = []
        budget, played = self.rollouts, i64(0)
        # Sequential halving: every candidate meets the same dice, and the worse half goes after each stage.
        while len(alive) > 1:
            stages = i64((len(alive) - 1).bit_length())
            each = budget // (stages * i64(len(alive)))
            for node in alive:
                for number in range(played, played + each):
                    self._roll_out(question, node, seed, number)
            budget -= each * i64(len(alive))
            played += each
            alive.sort(key=lambda node: -node.estimate())
            kept = (len(alive) + 1) // 2
            alive, dropped = alive[:kept], [*alive[kept:], *dropped]
        return [(node.choice, 100.0 * node.total / max(1.0, node.visits)) for node in [*alive, *dropped]]

    def _proposals(self, question: Question) -> Weighed:
        """What `tactical` would do comes first, whatever a wider look makes of it."""
        own, wide = self._guide.choose(question), self._guide.ranked(question, True)
        return [(own, wide[0][1]), *[entry for entry in wide if entry[0] != own]]

    def _roll_out(self, question: Question, first: _Node, seed: i64, number: i64) -> None:
        state, team = question.state.copy(), question.me.team
        walker = _Walker(first, self._guide, self._models[team])
        agents = self._models.copy()
        agents[team] = walker
        dice = _TurnDice(state, SeededDice(seed, number))
        fight = Fight(state, dice, SeededDice(seed, number, AGENT_STREAM), agents, self._deaf)
        me = state.combatants[question.me.index]
        act(fight, me)
        end_turn(fight, me)
        play(fight)
        result = _result(state, team, self._guide.thrift)
        for node in walker.path:
            node.visits += 1.0
            node.total += result


def _result(state: State, team: i64, thrift: float) -> float:
    ours, theirs, our_most, their_most, spent = 0.0, 0.0, 1.0, 1.0, 0.0
    for each in state.combatants:
        most = float(each.sheet.wounds.points if each.sheet.has_wounds else each.sheet.points)
        left = most - float(each.wounds.points) if each.sheet.has_wounds else float(each.points)
        left = left if each.fate is None and (each.can_fight or each.track < 2) else 0.0
        if each.role.summoned:
            continue
        if each.team != team:
            theirs, their_most = theirs + left, their_most + most
            continue
        ours, our_most = ours + left, our_most + most
        if each.sheet.is_pc and thrift > 0.0:
            spent += float(each.role.xp - each.xp + i64(RESTED in each.notes))
            for ability in each.sheet.abilities:
                spent += float(each.uses.get(ability.name, 0)) / float(ability.uses) if ability.uses > 0 else 0.0
    won = 1.0 if state.winner == team else 0.0
    return won + _MARGIN * (ours / our_most - theirs / their_most) - _KEEPSAKE * thrift * spent
