"""A setup made ready to play: built once, then shared by any number of fights."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from affray.engine.board import Board
from affray.engine.setup import Setup
from affray.engine.sheets import Sheet

if TYPE_CHECKING:
    from affray.engine.ruleset import Ruleset


@final
class Arena:
    def __init__(self, setup: Setup, board: Board, rules: Ruleset) -> None:
        self.setup: Final = setup
        self.board: Final = board
        self.rules: Final = rules
        self.max_rounds: Final[i64] = setup.max_rounds
        self.teams: Final[list[str]] = [team.name for team in setup.teams]
        self.on_defeat: Final[list[str]] = [team.on_defeat for team in setup.teams]
        self.team_sizes: Final[list[int]] = [len(team.members) for team in setup.teams]
        sheets: list[Sheet] = []
        for number, team in enumerate(setup.teams):
            has_pcs = team.has_pcs
            sheets.extend([Sheet(each, number, has_pcs, board.names.index(each.zone)) for each in team.members])
        self.sheets: Final = sheets
        self.enemies: Final[list[list[int]]] = [
            [index for index, sheet in enumerate(sheets) if sheet.team != number] for number in range(len(setup.teams))
        ]
