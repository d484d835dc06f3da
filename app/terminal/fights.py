"""One fight on the terminal."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from affray.digests.cast import cast_lines
from affray.digests.fights import origin_of, points_of, state_words
from affray.engine.base.terms import AWAITED, DEAD, HERE
from affray.engine.base.text import made_plain
from affray.engine.model.state import State
from affray.engine.specs.maps import column_name
from affray.lab.batch.cast import cast_of
from affray.lab.fights.explanations import Explanations
from affray.narration.fights import ACTION, HEADING, REASON, Line, narration
from affray.replays.encounter import Encounter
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


def grid_lines(state: State) -> list[str]:
    """Nothing for a map of zones. A figure is its number, as in the line at the end."""
    grid, layout = state.arena.setup.grid, state.arena.layout
    if grid is None or layout is None:
        return []
    marks, width = list("".join(grid.rows)), len(grid.rows[0])
    present = [each for each in state.combatants if each.presence == HERE and each.track != DEAD]
    for who in present:
        for square in layout.base(who.zone, who.span):
            marks[square] = f"[{who.index + 1}]"
    cell = max(3, *map(len, marks))
    rows = [["", *map(column_name, range(width))]]
    rows += [[str(row + 1), *marks[row * width : (row + 1) * width]] for row in range(len(grid.rows))]
    key = ", ".join(f"[{who.index + 1}] {who.name} at {layout.names[who.zone]}" for who in present)
    return [*("".join(mark.center(cell) for mark in row).rstrip() for row in rows), key]
