"""What the engine asks of an agent."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.base.dice import Dice
from affray.engine.base.steps import Steps
from affray.engine.base.terms import AS_DAMAGE, INTELLECT, MIGHT, NONE, SPEED, TIMINGS, TRADE_PRICES
from affray.engine.events.actions import Action, Attack, Boon, Choice, Pass
from affray.engine.events.choices_2026 import Block
from affray.engine.events.plain_events import Rolled
from affray.engine.events.reactions import Decide, Defend, Exert, Split
from affray.engine.model.combatant import Combatant
from affray.engine.model.effects import Trigger
from affray.engine.model.features import Ability
from affray.engine.model.harm import Feature
from affray.engine.model.marks import SPURRED
from affray.engine.model.skills import Task
from affray.engine.model.state import State
from affray.engine.queries.attack_legality import boon_refusal, is_plainly_legal
from affray.engine.queries.checks import payment_refusal, pool_refusal, score_refusal
from affray.engine.queries.legal_choices import legal_actions, legal_boons, turn_refusal
from affray.engine.queries.legality import room_in
from affray.engine.queries.modifiers import chance_of
from affray.engine.queries.situations import with_bonus_effort
from affray.engine.queries.timing import timing_for, timing_refusal

_MOST_DAMAGE_LISTED: Final = 30


@mypyc_attr(acyclic=True)
class Question:
    """A choice that the combatant `me` must make before the fight can go on."""

    def __init__(self, state: State, me: Combatant, luck: Dice) -> None:
        self.state: Final = state
        self.me: Final = me
        self._luck: Final = luck
        self._picks: i64 = 0

    def options(self) -> list[Choice]:
        """The legal choices. Never empty, and the first is the plainest: pass, no Effort, damage, decline."""
        raise NotImplementedError

    def refusal(self, choice: Choice) -> str | None:
        """Why the rules forbid a choice, or None if they allow it."""
        raise NotImplementedError

    def about(self, state: State, me: Combatant) -> "Question":
        raise NotImplementedError

    def copy(self) -> "Question":
        """The same question about a copy of the state."""
        state = self.state.copy()
        return self.about(state, state.combatants[self.me.index])

    def pick(self, count: i64) -> i64:
        """A random number below `count`. It is the same whenever this fight is played again."""
        if not 0 < count <= 0x7FFF_FFFF:
            raise ValueError(f"cannot pick one of {count}")
        self._picks += 1
        return self._luck.roll((self.state.events << 24) + self._picks, count) - 1


# build: hot, inline
@final
@mypyc_attr(acyclic=True, free_list_len=1)
class TurnQuestion(Question):
    """What will you do with your turn?"""

    @property
    def timing(self) -> str:
        """Which part of it this is: "usual" or "extra", and under the 2026 edition "first", "follow-up" or "last"."""
        return TIMINGS[timing_for(self.state, self.me)]

    def options(self) -> list[Choice]:
        return list(legal_actions(self.state, self.me))

    # build: hot
    def refusal(self, choice: Choice) -> str | None:
        if choice.who != self.me.index:
            return f"it is {self.me.name}'s turn"
        # These first: a test for a final class is one comparison, and most turns are one or the other.
        state, me = self.state, self.me
        if isinstance(choice, Attack) and is_plainly_legal(state, me, choice):
            return timing_refusal(me, choice, timing_for(state, me)) if state.arena.has_timed_actions else None
        if isinstance(choice, Pass):
            return None
        if isinstance(choice, Action):
            return turn_refusal(state, me, choice)
        return f"{self.me.name} must choose an action, not {type(choice).__name__}"

    def about(self, state: State, me: Combatant) -> Question:
        return TurnQuestion(state, me, self._luck)


# build: hot, inline
@final
@mypyc_attr(acyclic=True, free_list_len=1)
class EffortQuestion(Question):
    """How much Effort on this roll? It is against `level`, with `modifiers` so far.

    On a defense, `threat` is the attack or effect to be avoided. If it may be blocked instead of dodged, `or_block` is
    the same question about blocking, and an answer to either will do.
    """

    def __init__(
        self,
        state: State,
        me: Combatant,
        luck: Dice,
        task: Task,
        foe: i64,
        level: i64,
        modifiers: Steps,
        threat: Feature | None,
        or_block: "EffortQuestion | None" = None,
    ) -> None:
        super().__init__(state, me, luck)
        self.or_block: Final = or_block
        self.task: Final = task
        self.foe: Final = foe
        self.level: Final = level
        self.modifiers: Final = modifiers
        self.threat: Final = threat

    @property
    def is_defense(self) -> bool:
        return self.task.is_defense

    def chance(self, effort: i64) -> float:
        """Of success, when the roll has a target number."""
        if self.me.marks & SPURRED:
            foe, threat = None if self.foe == NONE else self.state.combatants[self.foe], self.threat
            effort = with_bonus_effort(
                self.state, self.me, self.task, effort, foe, None if threat is None else threat.harm
            )
        return chance_of(
            self.state, self.me, self.task, self.level, self.state.arena.rules.ease_of(self.modifiers) + effort
        )

    # build: hot
    def answer(self, effort: i64) -> Choice:
        if self.task.is_defense:
            return Block(self.me.index, effort) if self.task.is_block else Defend(self.me.index, effort)
        return Exert(self.me.index, effort)

    def options(self) -> list[Choice]:
        answers = [self.answer(effort) for effort in range(self.me.sheet.effort + 1)]
        blocks = [] if self.or_block is None else self.or_block.options()
        return [answer for answer in answers if self.refusal(answer) is None] + blocks

    # build: hot
    def refusal(self, choice: Choice) -> str | None:
        if choice.who == self.me.index:
            if isinstance(choice, Defend) and self.task.is_defense:
                return self._effort_refusal(choice.effort)
            if isinstance(choice, Exert) and not self.task.is_defense:
                return self._effort_refusal(choice.effort)
            block = self if self.task.is_block else self.or_block
            if isinstance(choice, Block) and block is not None:
                return block._effort_refusal(choice.effort)
        expected = type(self.answer(0)).__name__
        return f"{self.me.name} must first choose Effort for a {self.task.name} roll, with {expected}"

    # build: hot, inline
    def _effort_refusal(self, effort: i64) -> str | None:
        if effort != 0 and self.me.unaware:
            return f"{self.me.name} is unaware, and can use no Effort"
        return payment_refusal(self.state, self.me, self.task.stat, effort)

    def about(self, state: State, me: Combatant) -> "EffortQuestion":
        block = None if self.or_block is None else self.or_block.about(state, me)
        return EffortQuestion(
            state, me, self._luck, self.task, self.foe, self.level, self.modifiers, self.threat, block
        )


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class BoonQuestion(Question):
    """You hit `foe` with a `natural` 19 or 20: more damage, or an effect? The `weapon` does `damage` without it."""

    def __init__(
        self, state: State, me: Combatant, luck: Dice, foe: i64, natural: i64, weapon: Ability, damage: i64
    ) -> None:
        super().__init__(state, me, luck)
        self.foe: Final = foe
        self.natural: Final = natural
        self.weapon: Final = weapon
        self.damage: Final = damage

    def options(self) -> list[Choice]:
        return list(legal_boons(self.state, self.me, self.state.combatants[self.foe], self.natural == 20))

    def refusal(self, choice: Choice) -> str | None:
        if choice.who != self.me.index or not isinstance(choice, Boon):
            return f"{self.me.name} must first say what the natural {self.natural} does, with Boon"
        return boon_refusal(self.me, self.state.combatants[self.foe], choice, self.natural == 20)

    def about(self, state: State, me: Combatant) -> Question:
        return BoonQuestion(state, me, self._luck, self.foe, self.natural, self.weapon, self.damage)


@final
@mypyc_attr(acyclic=True)
class TradeQuestion(Question):
    """You hit `foe` with `weapon` for `damage`, before its Armor. Will you give up some of that for an effect?"""

    def __init__(self, state: State, me: Combatant, luck: Dice, foe: i64, weapon: Ability, damage: i64) -> None:
        super().__init__(state, me, luck)
        self.foe: Final = foe
        self.weapon: Final = weapon
        self.damage: Final = damage

    def price(self, boon: Boon) -> i64:
        return trade_price(self.state.combatants[self.foe], boon.boon)

    def options(self) -> list[Choice]:
        boons = legal_boons(self.state, self.me, self.state.combatants[self.foe], True)
        return [boon for boon in boons if self.price(boon) <= self.damage]

    def refusal(self, choice: Choice) -> str | None:
        if choice.who != self.me.index or not isinstance(choice, Boon):
            return f"{self.me.name} must first say whether to trade damage for an effect, with Boon"
        refusal = boon_refusal(self.me, self.state.combatants[self.foe], choice, True)
        if refusal is None and self.price(choice) > self.damage:
            return f"that takes {self.price(choice)} damage, and this hit has {self.damage}"
        return refusal

    def about(self, state: State, me: Combatant) -> Question:
        return TradeQuestion(state, me, self._luck, self.foe, self.weapon, self.damage)


def trade_price(foe: Combatant, effect: str) -> i64:
    return 0 if effect == AS_DAMAGE else foe.sheet.rank + TRADE_PRICES[effect]


@final
@mypyc_attr(acyclic=True)
class BidQuestion(Question):
    """You hit `foe` with `weapon` for `damage`, before its Armor. How much will you add, from the pool `stat`?"""

    def __init__(
        self, state: State, me: Combatant, luck: Dice, foe: i64, weapon: Ability, stat: i64, damage: i64
    ) -> None:
        super().__init__(state, me, luck)
        self.foe: Final = foe
        self.weapon: Final = weapon
        self.stat: Final = stat
        self.damage: Final = damage

    def cost(self, more: i64) -> i64:
        rules = self.state.arena.rules
        return rules.cost(self.me, self.stat, rules.levels_paid(more, self.weapon.area), 0)

    def options(self) -> list[Choice]:
        most = min(self.me.pool(self.stat), _MOST_DAMAGE_LISTED)
        return [Exert(self.me.index, more) for more in range(most + 1) if self.cost(more) <= self.me.pool(self.stat)]

    def refusal(self, choice: Choice) -> str | None:
        if choice.who != self.me.index or not isinstance(choice, Exert):
            return f"{self.me.name} must first say how much to bid on damage, with Exert"
        return score_refusal(self.me, choice.effort) or pool_refusal(self.me, self.stat, self.cost(choice.effort))

    def about(self, state: State, me: Combatant) -> Question:
        return BidQuestion(state, me, self._luck, self.foe, self.weapon, self.stat, self.damage)


@final
@mypyc_attr(acyclic=True)
class OfferQuestion(Question):
    """Will you "reroll", "refuse the intrusion", "take the attack", use a `trigger`, or do what a house rule allows?

    `detail` is the die to be rerolled, the ally to be spared, the foe to be attacked, the trigger's target or the
    severity of the wound that a shield may take. `roll` is the roll, if it had a target number, and `threat` the attack
    or effect at stake. `points` are those of the blow that set a trigger off.
    """

    def __init__(
        self,
        state: State,
        me: Combatant,
        luck: Dice,
        offer: str,
        detail: i64,
        roll: Rolled | None,
        threat: Feature | None,
        attack: Attack | None = None,
        dice: tuple[int, ...] = (),
        trigger: Trigger | None = None,
        points: i64 = 0,
    ) -> None:
        """An offer that is part of an `attack` has that, and two `dice` to be assigned come with what each needs."""
        super().__init__(state, me, luck)
        self.attack: Final = attack
        self.dice: Final = dice
        self.trigger: Final = trigger
        self.points: Final = points
        self.offer: Final = offer
        self.detail: Final = detail
        self.roll: Final = roll
        self.threat: Final = threat

    def options(self) -> list[Choice]:
        return [Decide(self.me.index, False), Decide(self.me.index, True)]

    def refusal(self, choice: Choice) -> str | None:
        if choice.who == self.me.index and isinstance(choice, Decide):
            return None
        return f"{self.me.name} must first say whether to {self.offer}, with Decide"

    def about(self, state: State, me: Combatant) -> Question:
        return OfferQuestion(
            state,
            me,
            self._luck,
            self.offer,
            self.detail,
            self.roll,
            self.threat,
            self.attack,
            self.dice,
            self.trigger,
            self.points,
        )


@final
@mypyc_attr(acyclic=True)
class SplitQuestion(Question):
    """Which pools do these recovered `points` go to? They are no more than the pools have room for."""

    def __init__(self, state: State, me: Combatant, luck: Dice, points: i64) -> None:
        super().__init__(state, me, luck)
        self.points: Final = points

    def options(self) -> list[Choice]:
        me, points = self.me, int(self.points)
        splits: list[Choice] = []
        for might in range(min(points, int(room_in(me, MIGHT))), -1, -1):
            for speed in range(min(points - might, int(room_in(me, SPEED))), -1, -1):
                if points - might - speed <= room_in(me, INTELLECT):
                    splits.append(Split(me.index, might, speed, points - might - speed))
        return splits

    def refusal(self, choice: Choice) -> str | None:
        me = self.me
        if choice.who != me.index or not isinstance(choice, Split):
            return f"{me.name} must first share out {self.points} recovered points, with Split"
        if not (
            0 <= choice.might <= room_in(me, MIGHT)
            and 0 <= choice.speed <= room_in(me, SPEED)
            and 0 <= choice.intellect <= room_in(me, INTELLECT)
        ):
            return "no pool may go past its maximum, or lose points"
        if choice.might + choice.speed + choice.intellect != self.points:
            return f"the shares must add up to {self.points}"
        return None

    def about(self, state: State, me: Combatant) -> Question:
        return SplitQuestion(state, me, self._luck, self.points)


@mypyc_attr(allow_interpreted_subclasses=True)
class Agent:
    """Plays a team. Subclass it and write `choose`."""

    def choose(self, question: Question) -> Choice:
        raise NotImplementedError("an agent must define choose(self, question)")

    def weigh(self, question: Question) -> list[tuple[Choice, float]]:
        """For `--explain`: the options that it scores, best first. An agent need not score any."""
        return []
