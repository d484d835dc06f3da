"""One fight on the terminal."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from affray.engine.base.terms import AWAITED, DEAD, HERE, NONE, PRESENCE, STATS
from affray.engine.base.text import made_plain
from affray.engine.model.combatant import Combatant
from affray.engine.model.notes import SCARS
from affray.engine.model.state import State
from affray.lab.batch.cast import cast_of
from affray.lab.fights.explanations import Explanations
from affray.lab.fights.fork_changes import changes_in
from affray.narration.events import track_word
from affray.narration.fights import ACTION, HEADING, REASON, Line, narration
from affray.replays.encounter import Encounter
from affray.replays.recipe import short_id
from affray.terminal.cast import cast_lines
from affray.terminal.console import open_console, print_table, print_unmodelled


def print_fight(
    encounter: Encounter,
    until: int,
    footer: str | None = None,
    explanations: Explanations | None = None,
    since: int = 0,
) -> None:
    """The margin holds event numbers, for `replay --at`."""
    console = open_console()
    state = encounter.state_at(until)
    recipe = encounter.recipe
    console.print(
        Text.assemble((recipe.scenario.name, "bold"), made_plain(f" ({origin_of(encounter)})")), soft_wrap=True
    )
    console.print("\n".join(cast_lines(cast_of(recipe.scenario))))
    print_narration(console, narration(encounter, until, explanations, since), len(str(until)))
    console.print(f"After event {until} of {len(encounter.events)}", style="bold")
    print_state(console, state)
    print_unmodelled(console, recipe.scenario.unmodelled)
    if footer:
        console.print(f"\n{footer}", soft_wrap=True)


def origin_of(fight: Encounter) -> str:
    recipe, fork = fight.recipe, fight.recipe.fork
    words = [
        f"id {short_id(fight.id)}, fight {fight.fight} of seed {recipe.seed}",
        *(["dice rolled at a table"] if recipe.has_table_dice else []),
        *([f"forked from {short_id(fork.parent)} after event {fork.at}"] if fork else []),
        *([f"with {changes}"] if (changes := changes_in(recipe)) else []),
    ]
    return ", ".join(words)


def print_narration(console: Console, lines: Iterable[Line], width: int) -> None:
    text = Text()
    for line in lines:
        if line.depth == HEADING:
            text.append(f"\n{line.text}\n", "bold")
        elif line.depth == REASON:
            text.append(f"  {'':{width}}      {line.text}\n", "dim")
        else:
            text.append(f"  {line.event:{width}}", "dim")
            text.append(f"{'  ' if line.depth == ACTION else '    '}{line.text}\n")
    console.print(text, soft_wrap=True)


def print_state(console: Console, state: State) -> None:
    teams, places = state.arena.teams, state.arena.board.names
    rows = (
        (c.name, teams[c.team], places[c.zone], points_of(c), state_words(c))
        for c in state.combatants
        if c.presence != AWAITED
    )
    print_table(console, ("", "team", "zone", "points", ""), rows, "lllll")


def points_of(who: Combatant) -> str:
    pools = STATS if who.sheet.is_pc else ("health",)
    return ", ".join(f"{pool.title()} {getattr(who, pool)}/{getattr(who.sheet, pool)}" for pool in pools)


def state_words(who: Combatant) -> str:
    if who.presence != HERE:
        return PRESENCE[who.presence]
    condition = "" if who.can_fight and not who.sheet.is_pc else track_word(who)
    words = [
        condition,
        "" if who.phase == NONE else who.role.phases[who.phase].name,
        *(each.name for each in who.conditions if who.track != DEAD),
        *(f"{points} {note}" for note, points in who.notes.items() if note in SCARS and points and who.track != DEAD),
        f"Armor down {who.dents}" if who.dents and who.track != DEAD else "",
        "" if who.fate is None else f"then {who.fate}",
    ]
    return ", ".join(filter(None, words))
