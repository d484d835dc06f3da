"""How the rulesets, and the words of the 2026 edition, are written."""

from typing import Literal

from affray.engine.specs.values import RULESETS, Genre, Recovery, Rules
from affray.scenarios.document.nodes import folded

RULES_OF_2026 = "cypher-2026"
CYPHER_OF_2026 = "x-cypher-of-2026"  # names one that was written out on a sheet, so that other rules can refuse it
GenreName = Literal[
    Genre, "real world", "dungeon fantasy", "swords & sorcery", "swords and sorcery", "epic fantasy",
    "hard science fiction", "space opera", "postapocalypse", "superheroes",
]  # fmt: skip
# How readily wounds mend in each of the game's own genres.
GENRES: dict[GenreName, Genre] = {
    **dict.fromkeys(("realistic", "real world", "epic fantasy", "hard science fiction", "postapocalypse"), "realistic"),
    **dict.fromkeys(("standard", "dungeon fantasy"), "standard"),
    **dict.fromkeys(("heroic", "swords & sorcery", "swords and sorcery", "space opera"), "heroic"),
    **dict.fromkeys(("superheroic", "superheroes"), "superheroic"),
}
RecoveryName = Literal[
    Recovery, "action", "1 action", "ten minute", "10 minute", "10 minutes", "1 hour", "ten hour", "10 hour",
    "10 hours",
]  # fmt: skip
RECOVERY_NAMES: dict[RecoveryName, Recovery] = {
    **dict.fromkeys(("one action", "action", "1 action"), "one action"),
    **dict.fromkeys(("ten minutes", "ten minute", "10 minute", "10 minutes"), "ten minutes"),
    **dict.fromkeys(("one hour", "1 hour"), "one hour"),
    **dict.fromkeys(("ten hours", "ten hour", "10 hour", "10 hours"), "ten hours"),
}


def ruleset_named(written: str) -> Rules | None:
    return next((each for each in RULESETS if folded(each) == folded(written)), None)
