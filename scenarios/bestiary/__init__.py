"""The creatures of the Cypher System Reference Document. Each has a file, so a look-up reads only its own."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from affray.engine.base.errors import ScenarioError, suggest
from affray.scenarios.document.files import read_shipped
from affray.scenarios.document.names import NameIndex, did_you_mean

_CREATURES = Path(__file__).with_name("creatures")
_WITH_VARIANT = re.compile(r"(.+)\(([^()]+)\)")


class UnknownCreatureError(ScenarioError):
    pass


@cache
def slugs() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _CREATURES.glob("*.yaml")))


@cache
def _index() -> NameIndex:
    return NameIndex(slugs(), read_shipped(Path(__file__).with_name("aliases.yaml")))


def path_of(slug: str) -> Path:
    return _CREATURES / f"{slug}.yaml"


def entry(slug: str) -> dict[str, Any]:
    """The whole file, with its kind and its variants."""
    found: dict[str, Any] = read_shipped(path_of(slug))
    return found


def find(name: str) -> tuple[str, str | None]:
    """The slug of "frost jotunns", or the slug and the variant of "orc (maul)"."""
    if slug := _index().find(name):
        return slug, None
    parts = _WITH_VARIANT.fullmatch(name.strip()[:300])
    if parts and (slug := _index().find(parts[1])):
        variants = list(entry(slug).get("x-variants", ()))
        if variant := NameIndex(variants).find(parts[2]):
            return slug, variant
        raise ScenarioError(f"{entry(slug)['name']} has no variant {parts[2]!r}.", suggest(parts[2], variants))
    near = did_you_mean(entry(slug)["name"] for slug in _index().near(name))
    raise UnknownCreatureError(f"the bestiary has no {name[:80]!r}.", f"{near} `affray bestiary` lists what it has.")


def has(name: str) -> bool:
    parts = _WITH_VARIANT.fullmatch(name.strip()[:300])
    return (_index().find(name) or (parts and _index().find(parts[1]))) is not None


def member(slug: str, variant: str | None = None) -> dict[str, Any]:
    """As a scenario would hold it. A variant's keys replace the creature's own, or with a "+" add to them."""
    whole = entry(slug)
    plain = {key: value for key, value in whole.items() if not key.startswith("x-")}
    if variant is None:
        return plain
    plain["name"] = f"{plain['name']} ({variant})"
    for key, value in whole["x-variants"][variant].items():
        old = plain.get(key[1:]) if key.startswith("+") else None
        plain[key.removeprefix("+")] = (
            value if old is None else old | value if isinstance(old, dict) else [*old, *value]
        )
    return {key: value for key, value in plain.items() if value is not None}
