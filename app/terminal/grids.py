"""A grid in text, with its rows and columns named and the figures on it."""

from affray.engine.base.terms import DEAD, HERE
from affray.engine.model.state import State
from affray.engine.specs.maps import column_name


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
