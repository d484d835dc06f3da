"""What a fork changed, in words."""

from collections.abc import Iterator
from typing import Any

import msgspec

from affray.replays.recipe import Recipe

_SHOWN = 8
_UNSAID = ("teams", "members", "attacks", "phases", "form", "settings", "name")


def changes_in(recipe: Recipe) -> str:
    """Nothing, unless it is a fork with other figures or agents."""
    if recipe.fork is None:
        return ""
    found = list(dict.fromkeys(_differences(recipe.fork.past[-1].scenario, recipe.scenario, ())))
    return ", ".join([*found[:_SHOWN], *([f"{len(found) - _SHOWN} more"] if found[_SHOWN:] else [])])


def _differences(old: Any, new: Any, words: tuple[str, ...]) -> Iterator[str]:
    if old == new:
        return
    if isinstance(old, msgspec.Struct) and type(old) is type(new):
        old, new = msgspec.structs.asdict(old), msgspec.structs.asdict(new)
    if isinstance(old, dict) and isinstance(new, dict):
        # A shield's rows come and go with it.
        implied = ("shield_wounds",) if old.get("shield") != new.get("shield") else ()
        for key in (each for each in {**old, **new} if each not in implied):
            yield from _differences(old.get(key), new.get(key), words if key in _UNSAID else (*words, key))
    elif isinstance(old, tuple) and isinstance(new, tuple) and len(old) == len(new):
        for one, other in zip(old, new, strict=True):
            # A member's name says enough without its team's.
            name = (
                (one.group,) if hasattr(one, "group") and hasattr(one, "zone") else (*words, getattr(one, "name", ""))
            )
            yield from _differences(one, other, name)
    else:
        was, now = ("the usual" if each is None else each for each in (old, new))
        yield f"{' '.join(words)} {was} to {now}"
