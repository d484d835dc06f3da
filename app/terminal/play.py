"""A person plays one team at the terminal."""

import sys
from collections.abc import Sequence

from rich.console import Console

from affray.agents.tactical.agent import Tactical, best_of_each_kind
from affray.engine.base.steps import Steps
from affray.engine.base.terms import NONE, REFUSE_INTRUSION, REROLL, STATS, TAKE_THE_ATTACK
from affray.engine.core.questions import (
    Agent,
    BidQuestion,
    BoonQuestion,
    EffortQuestion,
    OfferQuestion,
    Question,
    SplitQuestion,
    TradeQuestion,
)
from affray.engine.events.actions import Choice, Pass
from affray.engine.variants.streamlined.rules import as_counted
from affray.lab.fights.playing import advance
from affray.lab.odds.open_choices import odds_of
from affray.narration.choices import in_words
from affray.narration.events import reasons
from affray.narration.fights import narration
from affray.replays.encounter import Encounter
from affray.replays.recipe import short_id
from affray.replays.storage.store import Store
from affray.shell_lines import command_line
from affray.terminal.console import open_console, print_table
from affray.terminal.fights import grid_lines, print_narration, print_state

_SHORT_LIST = 12
_PROMPT = "Number, or a word to search all choices (all: every one; q: leave)> "


def play_at_terminal(
    encounter: Encounter, agents: Sequence[Agent | None], store: Store, store_flag: str | None
) -> None:
    """The fight is saved before every question, so it can be left at any of them."""
    console, adviser, told = open_console(), Tactical(), 0
    name = short_id(encounter.id)
    console.print(f"{encounter.recipe.scenario.name} (id {name}, seed {encounter.recipe.seed})", style="bold")
    while True:
        advance(encounter, agents)
        question = encounter.question
        if question is not None and len(options := question.options()) == 1:
            encounter.act(options[0])
            continue
        store.save(encounter)
        print_narration(console, narration(encounter, len(encounter.events), since=told), 3)
        told = len(encounter.events)
        if question is None:
            print_state(console, encounter.state)
            console.print(f"\nStored: {command_line(store_flag, 'replay', name)}", soft_wrap=True)
            return
        choice = _ask(console, question, adviser)
        if choice is None:
            console.print(f"\nSaved. To go on: {command_line(store_flag, 'play', '--resume', name)}", soft_wrap=True)
            return
        encounter.act(choice)


def _ask(console: Console, question: Question, adviser: Tactical) -> Choice | None:
    """None when the person leaves."""
    everything = shown = question.options()
    if isinstance(everything[0], Pass):
        print_state(console, question.state)
        for row in grid_lines(question.state):
            console.print(row, soft_wrap=True)
        console.print()
        shown = [choice for choice, _ in best_of_each_kind(adviser.ranked(question, True), _SHORT_LIST)]
        everything = list(dict.fromkeys([*shown, *everything]))
    console.print(_heading(question), style="bold")
    _print_menu(console, question, shown)
    while True:
        try:
            typed = input(_PROMPT).strip().casefold()
        except (EOFError, KeyboardInterrupt, UnicodeDecodeError):
            return None
        if not sys.stdin.isatty():
            console.print()
        if typed in ("q", "quit", "exit", "leave"):
            return None
        if typed in map(str, range(1, len(shown) + 1)):
            return shown[int(typed) - 1]
        words = [] if typed == "all" else typed.split()
        found = [
            each for each in everything if all(word in in_words(each, question.state).casefold() for word in words)
        ]
        if found and typed and not typed.isdigit():
            shown = found
            _print_menu(console, question, shown)
        else:
            console.print(f"{typed!r} is none of the choices. Type a number from 1 to {len(shown)}.")


def _counted(question: EffortQuestion) -> Steps:
    return as_counted(question.modifiers)[0] if question.me.sheet.bids else question.modifiers


def _heading(question: Question) -> str:
    me, everyone = question.me, question.state.combatants
    if isinstance(question, EffortQuestion):
        against = "" if question.foe == NONE else f" against {everyone[question.foe].name}"
        why = "; ".join(
            [f"level {question.level}"] * (question.level > 0)
            + reasons(_counted(question).named(), added=me.sheet.bids)
        )
        pool = f"{me.pool(question.task.stat)} {STATS[question.task.stat].title()}"
        return f"{me.name} ({pool}) rolls for {question.task.name}{against}{why and f' ({why})'}. Any Effort?"
    if isinstance(question, BoonQuestion):
        return f"{me.name} hits {everyone[question.foe].name} with a natural {question.natural}. What does it do?"
    if isinstance(question, TradeQuestion | BidQuestion):
        asked = "Trade any for an effect?" if isinstance(question, TradeQuestion) else "Bid any more?"
        return f"{me.name} hits {everyone[question.foe].name} for {question.damage}, before Armor. {asked}"
    if isinstance(question, SplitQuestion):
        return f"{me.name} recovers {question.points} points. Where do they go?"
    if not isinstance(question, OfferQuestion):
        return f"{me.name}'s turn"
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


def _print_menu(console: Console, question: Question, choices: Sequence[Choice]) -> None:
    rows = []
    for number, choice in enumerate(choices, 1):
        odds = odds_of(question, choice)
        chance = "" if odds.chance is None else f"{round(100 * odds.chance, 2):g}%"
        cost = " + ".join(f"{points} {STATS[stat].title()}" for stat, points in odds.cost if points)
        damage = "" if odds.damage is None else f"{odds.damage:.1f}"
        rows.append((str(number), in_words(choice, question.state), chance, cost, damage))
    print_table(console, ("", "", "chance", "cost", "mean damage"), rows, "rlrrr")
