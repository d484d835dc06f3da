"""A question as a person reads it: its heading, and its choices with their odds."""

from collections.abc import Sequence

from rich.console import Console

from affray.engine.base.steps import Steps
from affray.engine.base.terms import (
    LAST,
    MAJOR,
    NO_WOUND,
    NONE,
    REFUSE_INTRUSION,
    REROLL,
    STATS,
    TAKE_THE_ATTACK,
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
from affray.engine.events.choices_2026 import Delay
from affray.engine.variants.streamlined.rules import as_counted
from affray.lab.fights.explanations import on_offer
from affray.lab.odds.open_choices import Toll, dash_steps, odds_of
from affray.narration.choices import in_words
from affray.narration.scene import reasons
from affray.narration.wounds import a_wound, rows_of
from affray.terminal.console import print_table
from affray.words import counted

_TURNS = {
    "first": "{} may take a First action now, or keep their turn",
    "follow-up": "{}'s follow-up, which can be no attack",
    "last": "{}'s Last action",
}


def _counted(question: EffortQuestion) -> Steps:
    return as_counted(question.modifiers)[0] if question.me.sheet.bids else question.modifiers


def _why(question: EffortQuestion) -> list[str]:
    level = [f"level {question.level}"] * (question.level > 0)
    return level + reasons(_counted(question).named(), added=question.me.sheet.bids)


def _pool(question: EffortQuestion) -> str:
    return f"{question.me.pool(question.task.stat)} {STATS[question.task.stat].title()}"


def _effort_heading(question: EffortQuestion) -> str:
    me = question.me
    against = "" if question.foe == NONE else f" against {question.state.combatants[question.foe].name}"
    if question.or_block is None:
        roll, why = f"rolls for {question.task.name}{against}", "; ".join(_why(question))
        return f"{me.name} ({_pool(question)}) {roll}{why and f' ({why})'}. Any Effort?"
    ways = (
        f"\n  {way.task.name} ({_pool(way)} left): {'; '.join(_why(way)) or 'a roll-off'}"
        for way in (question, question.or_block)
    )
    shield = "\n  After a block, the shield may take the wound." if me.has_a_shield_to_block_with else ""
    wounds = rows_of(me.wounds, me.sheet.wounds)
    return f"Does {me.name} dodge or block{against}? Wounds: {wounds}.{''.join(ways)}{shield}"


def _shield_heading(question: OfferQuestion) -> str:
    me, severity = question.me, question.detail
    own = me.wounds.overflowed(severity - 1, me.sheet.wounds)
    marked = me.shield_wounds.overflowed(severity, me.sheet.shield_wounds)
    breaks = marked == MAJOR and me.shield_wounds.major + 1 == me.sheet.shield_wounds.major
    return (
        f"{me.name} blocks {a_wound(severity)}. Does the shield take it?\n"
        f"  If so, the shield takes {a_wound(marked)}{', and breaks' if breaks else ''}"
        f" (so far: {rows_of(me.shield_wounds, me.sheet.shield_wounds)}).\n"
        f"  If not, {me.name} takes {a_wound(own)} (so far: {rows_of(me.wounds, me.sheet.wounds)})."
    )


def heading_of(question: Question) -> str:
    me, everyone = question.me, question.state.combatants
    if isinstance(question, TurnQuestion):
        return _TURNS.get(question.timing, "{}'s turn").format(me.name)
    if isinstance(question, EffortQuestion):
        return _effort_heading(question)
    if isinstance(question, BoonQuestion):
        return f"{me.name} hits {everyone[question.foe].name} with a natural {question.natural}. What does it do?"
    if isinstance(question, TradeQuestion | BidQuestion):
        asked = "Trade any for an effect?" if isinstance(question, TradeQuestion) else "Bid any more?"
        return f"{me.name} hits {everyone[question.foe].name} for {question.damage}, before Armor. {asked}"
    if isinstance(question, SplitQuestion):
        return f"{me.name} recovers {question.points} points. Where do they go?"
    assert isinstance(question, OfferQuestion)
    return _offer_heading(question)


def _offer_heading(question: OfferQuestion) -> str:
    me, everyone = question.me, question.state.combatants
    if question.offer == USE_THE_SHIELD:
        return _shield_heading(question)
    if question.offer == TAKE_THE_ATTACK:
        return f"Does {me.name} take the attack that hit {everyone[question.detail].name}?"
    if question.dice:
        high, low, need = question.dice
        return f"The dice show {high} and {low}, and each needs {need}. Does {me.name} {question.offer}?"
    is_free = question.offer == REFUSE_INTRUSION and question.state.arena.rules.intrudes_by_consent
    if is_free or question.offer not in (REROLL, REFUSE_INTRUSION):
        return f"Does {me.name} {question.offer}?"
    whose = "the" if question.roll is None or question.roll.who == me.index else f"{everyone[question.roll.who].name}'s"
    offer = f"reroll {whose} {question.detail}" if question.offer == REROLL else question.offer
    return f"Does {me.name} spend 1 of {me.xp} XP to {offer}?"


def label_of(question: Question, choice: Choice) -> str:
    state, me, offer = question.state, question.me, on_offer(question)
    # Any other offer is in its heading alone.
    words = in_words(choice, state, offer if isinstance(question, EffortQuestion) or offer == USE_THE_SHIELD else None)
    if isinstance(choice, Delay):
        slow = [each.name for each in me.sheet.abilities if each.timing == LAST and each.name == each.original]
        return f"{words} ({', '.join([*slow, 'a long move'])}, or any other)"
    steps = dash_steps(state, me, choice)
    return f"{words} (the move hinders {steps})" if steps else words


def print_menu(console: Console, question: Question, choices: Sequence[Choice]) -> None:
    found = [odds_of(question, choice) for choice in choices]
    rows = []
    for number, (choice, odds) in enumerate(zip(choices, found, strict=True), 1):
        chance = "" if odds.chance is None else f"{round(100 * odds.chance, 2):g}%"
        cost = " + ".join(f"{points} {STATS[stat].title()}" for stat, points in odds.cost if points)
        damage = "" if odds.damage is None else f"{odds.damage:.1f}"
        stakes = [damage] if odds.tolls is None else map(_toll_in_words, odds.tolls)
        rows.append((str(number), label_of(question, choice), chance, cost, *stakes))
    if any(odds.tolls for odds in found):
        print_table(console, ("", "", "chance", "cost", "on a success", "on a failure"), rows, "rlrrll")
    else:
        print_table(console, ("", "", "chance", "cost", "mean damage"), rows, "rlrrr")


def _toll_in_words(toll: Toll) -> str:
    points = [counted(toll.points, "point")] * (toll.points > 0)
    return " and ".join(points + [a_wound(toll.wound)] * (toll.wound != NO_WOUND)) or "no wound"
