"""The type, focus and species that a sheet names, in either edition."""

import re
from dataclasses import dataclass, field

from affray.scenarios.characters.catalog import EARLIER, Catalog, Section
from affray.scenarios.characters.cypher_2026.catalog import CATALOG
from affray.scenarios.importers.wording.labels import column_of

_EDITIONS = (EARLIER, CATALOG)
_BETWEEN = re.compile(r"[;|()\n\u2013\u2014\u00b7]|,(?! who )| - |\.(?: |$)")
_OPENING = re.compile(r"(?i)^(?:.*?\b(?:is|am) )?(?:an? )?(?:(?:tier[ -]\d|t\d|\w{3,6}[ -]tier) )?(?:an? )?")
_MOST_WORDS = 7  # in the name of a focus
_MOST_PIECES = 100


@dataclass
class Identity:
    types: dict[Catalog, str | None] = field(default_factory=lambda: dict.fromkeys(_EDITIONS))
    foci: dict[Catalog, str | None] = field(default_factory=lambda: dict.fromkeys(_EDITIONS))
    species: str | None = None


def identity_in(text: str, kind: str) -> Identity:
    """`text` has sentences, and foci or species by themselves. `kind` is what stands under the label Type."""
    who = Identity()
    _read(kind[:200], who, is_of_type=True)
    for piece in _BETWEEN.split(text)[:_MOST_PIECES]:
        label, _, value = piece[:300].rpartition(":")
        if not label or column_of(label) in ("identity", "kind", "name"):
            _read(value.strip(), who, is_of_type=column_of(label) == "kind")
    return who


def _read(text: str, who: Identity, *, is_of_type: bool) -> None:
    before, has_focus, after = f" {text}".replace(", who ", " who ").replace(" Who ", " who ").partition(" who ")
    words, focus = _OPENING.sub("", before.strip()).split(), (after if has_focus else before).split()
    if not any(who.foci.values()):
        names = [" ".join(focus[:size]) for size in range(_MOST_WORDS if has_focus else 0, 0, -1)] or [text]
        name = next((each for each in names if any(_in_each("foci", each).values())), "")
        who.foci = _in_each("foci", name)
    size = next((size for size in (3, 2, 1) if any(_in_each("types", " ".join(words[-size:])).values())), 0)
    adjectives = words[: max(0, len(words) - size)]
    species = [found for word in adjectives if (found := CATALOG.index("species").find(word))]
    descriptors = [word for word in adjectives if any(_in_each("descriptors", word).values())]
    # By itself, "Heavy" is rather a weight, and "Sam Archer" a player.
    is_plainly_one = len(species) + len(descriptors) >= len(adjectives) and (
        bool(adjectives) or (text[:1].isupper() and text.casefold() != "heavy") or bool(re.search(r"(?i)\btier", text))
    )
    if is_of_type or has_focus or is_plainly_one:
        who.species = who.species or next(iter(species), None)
        if size and not any(who.types.values()):
            who.types = _in_each("types", " ".join(words[-size:]))


def _in_each(section: Section, name: str) -> dict[Catalog, str | None]:
    return {edition: edition.index(section).find(name) if name else None for edition in _EDITIONS}
