"""Listing the bestiary by level, trait and words."""

from collections.abc import Iterator, Sequence
from typing import Any

from affray.engine.base.errors import ScenarioError, suggest
from affray.scenarios import bestiary
from affray.scenarios.bestiary.traits import TRAITS, traits_of
from affray.scenarios.document.names import NameIndex, words_of


def matching(levels: range | None, traits: Sequence[str], text: str) -> list[dict[str, Any]]:
    """A summary of each entry that has all that is asked for, by level and name."""
    wanted = {_trait(each) for each in traits}
    rows = []
    for entry in map(bestiary.entry, bestiary.slugs()):
        level, has = entry["level"], traits_of(entry)
        names = " ".join(["", *words_of(" ".join([*_names_in(entry), *entry.get("x-variants", ())]))])
        if (
            (levels is None or level in levels)
            and wanted <= set(has)
            and all(f" {word}" in names for word in words_of(text))
        ):
            rows.append(
                {
                    "name": entry["name"],
                    "level": level,
                    "health": entry.get("health", 3 * level),
                    "damage": entry.get("damage", level),
                    "armor": entry.get("armor", 0),
                    "traits": has,
                    "variants": list(entry.get("x-variants", ())),
                    "unmodelled": entry.get("unmodelled", []),
                }
            )
    return sorted(rows, key=lambda row: (row["level"], row["name"].casefold()))


def _trait(written: str) -> str:
    if found := NameIndex(TRAITS).find(written):
        return found
    raise ScenarioError(f"there is no trait {written!r}.", suggest(written, TRAITS))


def _names_in(entry: dict[str, Any]) -> Iterator[str]:
    yield entry["name"]
    for key in ("attacks", "abilities", "triggers", "auras"):
        yield from (each.get("name", "") for each in entry.get(key, ()))
