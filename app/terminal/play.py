"""A person plays one team at the terminal."""

import sys
from collections.abc import Sequence

from rich.console import Console

from affray.agents.tactical.agent import Tactical, best_of_each_kind
from affray.engine.core.questions import (
    Agent,
    Question,
    TurnQuestion,
)
from affray.engine.events.actions import Action, Attempt, Choice, Escape, Pass, Recover, Use
from affray.engine.events.choices_2026 import Delay, Rally
from affray.engine.queries.legality import takes_no_action
from affray.lab.fights.playing import advance
from affray.narration.fights import narration
from affray.replays.encounter import Encounter
from affray.replays.recipe import short_id
from affray.replays.storage.store import Store
from affray.shell_lines import command_line
from affray.terminal.console import open_console
from affray.terminal.fights import grid_lines, print_narration, print_state
from affray.terminal.menus import heading_of, label_of, print_menu

_SHORT_LIST = 12
_ALWAYS_SHOWN = (Pass, Delay, Rally)
_NEVER_IDLE = (Rally, Use, Recover, Escape, Attempt)  # the person is the judge of these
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
        if question is not None and not _is_worth_asking(question, adviser):
            encounter.act(question.options()[0])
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


def _is_worth_asking(question: Question, adviser: Tactical) -> bool:
    """A First action or a follow-up is passed up unasked when nothing else is of any use."""
    others = question.options()[1:]
    timing = question.timing if isinstance(question, TurnQuestion) else None
    if timing == "first":
        # What takes no action can be done as well in its turn.
        return any(isinstance(each, Action) and not takes_no_action(question.me, each) for each in others)
    if timing == "follow-up" and not any(isinstance(each, _NEVER_IDLE) for each in others):
        return any(score > 0 for _, score in adviser.ranked(question, True))
    return bool(others)


def _ask(console: Console, question: Question, adviser: Tactical) -> Choice | None:
    """None when the person leaves."""
    everything = shown = question.options()
    if isinstance(everything[0], Pass):
        print_state(console, question.state)
        for row in grid_lines(question.state):
            console.print(row, soft_wrap=True)
        console.print()
        shown = [choice for choice, _ in best_of_each_kind(adviser.ranked(question, True), _SHORT_LIST)]
        if question.state.arena.has_timed_actions:
            shown = list(dict.fromkeys([*shown, *(each for each in everything if isinstance(each, _ALWAYS_SHOWN))]))
        everything = list(dict.fromkeys([*shown, *everything]))
    console.print(heading_of(question), style="bold")
    print_menu(console, question, shown)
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
        found = [each for each in everything if all(word in label_of(question, each).casefold() for word in words)]
        if found and typed and not typed.isdigit():
            shown = found
            print_menu(console, question, shown)
        else:
            console.print(f"{typed!r} is none of the choices. Type a number from 1 to {len(shown)}.")
