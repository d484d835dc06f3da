"""A fight in play: the three things that rules may do to it (ask, roll and emit), and the ruleset that rolls."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, cast, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.base.dice import Dice
from affray.engine.base.errors import AffrayError, IllegalActionError
from affray.engine.base.steps import Steps
from affray.engine.base.terms import NONE
from affray.engine.core.questions import Agent, Question
from affray.engine.events.actions import Action, Choice
from affray.engine.events.event import Event, fold
from affray.engine.events.plain_events import Drawn, Rolled, RolledOff
from affray.engine.model.arithmetic import Arithmetic
from affray.engine.model.combatant import Combatant
from affray.engine.model.effects import Effect
from affray.engine.model.harm import Feature, Harm
from affray.engine.model.skills import Task
from affray.engine.model.state import State
from affray.engine.queries.house_rules import HouseRuleQueries, house_rules_of
from affray.engine.specs.members import AbilitySpec, Npc, Pc


@mypyc_attr(allow_interpreted_subclasses=True)
class Listener:
    def hear(self, event: Event, state: State) -> None:
        """Called once `event` has been folded into `state`."""


class Recorder(Listener):
    def __init__(self) -> None:
        self.events: Final[list[Event]] = []

    def hear(self, event: Event, state: State) -> None:
        self.events.append(event)


@final
class Cue:
    """Something that has just happened to `who`, whose consequences wait until the blow is done."""

    def __init__(
        self,
        when: str,
        who: Combatant,
        other: Combatant | None,
        tags: i64 = 0,
        points: i64 = 0,
        die: i64 = 0,
        effects: list[Effect] | None = None,
        with_effort: bool = False,
        wounds: i64 = NONE,
        is_blocked: bool = False,
    ) -> None:
        self.when: Final = when
        self.who: Final = who
        self.other: Final = other
        self.tags: Final = tags
        self.points: Final = points
        self.die: Final = die  # the natural roll, if `who` is a PC and made one
        self.effects: Final = effects  # for SUFFERS: what `other` does to it
        self.with_effort: Final = with_effort
        self.is_blocked: Final = is_blocked
        self.wounds: Final = wounds  # a bit for each severity that was taken, unless the `points` say it


# Cues that are no trigger's `when`.
FUMBLES: Final = "fumbles"
STRIKES_FREELY: Final = "strikes freely"
IS_URGED: Final = "is urged"
MOVES_PAST: Final = "moves past"
SUFFERS: Final = "suffers"
COMPLICATES: Final = "meets a complication"


@final
class Fight:
    def __init__(self, state: State, dice: Dice, luck: Dice, agents: list[Agent], listener: Listener) -> None:
        self.state: Final = state
        self.rules: Final = cast(Ruleset, state.arena.rules)
        self.arena: Final = state.arena
        self.luck: Final = luck  # the agents' own dice
        # These mean nothing between turns, so a paused turn rebuilds them and no record holds them.
        self.cues: Final[list[Cue]] = []
        self.turn_to_come: bool = False  # whether the turn in progress has yet to be acted on
        self.is_blow_stopped = False  # by an effect, as the blow would hit
        self.softening: i64 = 0  # the severities that effects take off the wound that is about to be taken
        self.wounds_taken: i64 = 0  # from the last blow on a PC, a bit for each severity
        self.last_roll: Rolled | None = None  # kept only under house rules
        self._dice: Final = dice
        self._agents: Final = agents
        # Compiled code checks the class of whatever it takes from a list, and for an agent that is slow.
        self._first_agent: Final = agents[0]
        self._second_agent: Final = agents[1]
        self._listener: Final = listener

    # build: hot, inline
    def emit(self, event: Event) -> None:
        fold(self.state, event)
        self._listener.hear(event, self.state)

    # build: hot
    def ask(self, question: Question) -> Choice:
        """Put a question to the team's agent, check the answer and record it."""
        team = question.me.team
        agent = self._first_agent if team == 0 else self._second_agent if team == 1 else self._agents[team]
        choice = agent.choose(question)
        refusal = question.refusal(choice)
        if refusal is not None:
            raise IllegalActionError(refusal)
        self.emit(choice)
        return choice

    # build: hot, inline
    def next_d20(self, after: i64 = 0) -> i64:
        """The die is used up only when the event that shows it is emitted."""
        return self._dice.roll(self.state.draws + after, 20)

    def draw(self, who: i64, reason: str, sides: i64) -> i64:
        try:
            natural = self._dice.roll(self.state.draws, sides)
        except AffrayError as error:
            raise AffrayError(f"{error} It is {self.state.combatants[who].name}'s, for {reason}.") from None
        self.emit(Drawn(who, reason, sides, natural))
        return natural


# Whether an attempt on a defender reaches it, the attacker's die, the defender's, whether it is blocked, and
# whether the defender tried that.
Outcome = tuple[bool, i64, i64, bool, bool]


class Ruleset(Arithmetic):
    """An edition of the game: its arithmetic, how it rolls a task, and the house rules that are played with it."""

    def __init__(self, house_rules: Sequence[HouseRuleQueries]) -> None:
        super().__init__(house_rules, any(rule.bears_on_attacks for rule in house_rules))

    def forms_of(self, member: Pc | Npc, ability: AbilitySpec) -> list[AbilitySpec]:
        return [form for rule in house_rules_of(self) for form in rule.forms_of(member, ability)]

    def roll(
        self, fight: Fight, roller: Combatant, task: Task, against: i64, level: i64, steps: Steps, die: i64
    ) -> Rolled:
        """Roll for a task and emit the result. A `die` other than 0 has been rolled already."""
        raise NotImplementedError

    def roll_off(self, fight: Fight, roller: Combatant, task: str, steps: Steps) -> RolledOff:
        """Roll with no target number, and emit the result."""
        raise NotImplementedError

    def pays_off(self, rolled: Rolled) -> bool:
        """Whether a bid on this roll is spent."""
        return rolled.success

    def level_beaten(self, rolled: Rolled) -> i64:
        """The highest at which the same roll would have succeeded."""
        raise NotImplementedError

    def carries_out(self, fight: Fight, actor: Combatant, action: Action) -> bool:
        """Whether an action that is no attack or move is its own to carry out, which it then has."""
        return False

    def dash(self, fight: Fight, mover: Combatant, distance: i64) -> None:
        """What comes of a long move, or of a short one with an action, unless it `rolls_to_move`."""
        raise NotImplementedError

    # These are asked only of a ruleset that `times_actions`.

    def plays_a_first_action(self, fight: Fight) -> bool:
        """Before the round's turns. Gives whether there was anyone left to call on."""
        raise NotImplementedError

    def plays_a_last_action(self, fight: Fight) -> bool:
        """The same, after them."""
        raise NotImplementedError

    def begins_action(self, fight: Fight, actor: Combatant, action: Action) -> bool:
        """As soon as it is chosen. Gives whether the actor may take another straight after."""
        raise NotImplementedError

    # And these only of a ruleset whose PCs take wounds.

    def defend(
        self,
        fight: Fight,
        attacker: Combatant | None,
        task: Task,
        steps: Steps,
        pc: Combatant,
        defense_steps: Steps,
        threat: Feature,
        defense: Task,
    ) -> Outcome:
        """`task` and `steps` are the attacker's. With no attacker, the threat stands on that task's level."""
        raise NotImplementedError

    def wound(self, fight: Fight, pc: Combatant, by: Combatant | None, harm: Harm, base: i64, sums: Steps) -> i64:
        """Deal `base` points with the adjustments in `sums`. Gives what it lost, in points."""
        raise NotImplementedError

    def step_down(self, fight: Fight, pc: Combatant, by: Combatant | None, source: str) -> None:
        """In place of a step down the damage track."""
        raise NotImplementedError

    def mend(
        self, fight: Fight, patient: Combatant, by: Combatant | None, source: str, worst: i64, wholly: bool
    ) -> None:
        """The worst of its wounds up to that severity: all of it, or one severity."""
        raise NotImplementedError

    def rest_in_a_lull(self, fight: Fight, pc: Combatant, minutes: i64) -> None:
        """Its rest of that length, with what that does for its wounds."""
        raise NotImplementedError
