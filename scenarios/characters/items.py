"""The cyphers and artifacts that a character carries."""

import re
from dataclasses import replace
from typing import Literal

from affray.scenarios.characters.draft import SheetDraft
from affray.scenarios.characters.grants import as_list, chosen, filled
from affray.scenarios.characters.holdings import Held
from affray.scenarios.characters.improving import improved
from affray.scenarios.characters.options import option_taken
from affray.scenarios.characters.request import named_choice
from affray.scenarios.characters.shelves import Data
from affray.scenarios.document.nodes import Node

Kind = Literal["cyphers", "artifacts"]

MOST_LEVEL = 15
_BESIDE_ITS_USE = (
    *("usual_level", "most_level", "subtle", "cypher_kind", "bands", "worth"),
    *("sheet", "moves", "bonuses", "weapons", "if", "unmodelled"),
)


def named_item(draft: SheetDraft, kind: Kind, written: str, node: Node) -> Held:
    """ "Detonation", with its level "Detonation 6", and with its kind "Detonation 6: fire"."""
    name, _, choice = (part.strip() for part in written[:200].partition(":"))
    level = None

    def is_known(name: str) -> bool:
        return draft.catalog.with_the_item(kind, name).index(kind).find(name) is not None

    parts = re.fullmatch(r"(.*?)[ ,(]+(?:level )?([0-9]{1,2})\)?", name, re.IGNORECASE)
    if parts and not is_known(name):
        name, level = parts[1], int(parts[2])
    if level is not None and not 1 <= level <= MOST_LEVEL:
        raise node.error(f"{'a cypher' if kind == 'cyphers' else 'an artifact'}'s level is from 1 to 15, not {level}.")
    if not choice and not is_known(name) and is_known(named_choice(name)[0]):
        name, choice = named_choice(name)[0], named_choice(name)[1] or ""
    return item(
        draft, kind, draft.catalog.with_the_item(kind, name).find(kind, name, node), level, choice or None, node
    )


def item(draft: SheetDraft, kind: Kind, name: str, level: int | None, choice: str | None, node: Node) -> Held:
    raw = draft.catalog.with_the_item(kind, name).section(kind)[name]
    choice = option_taken(draft, name, raw, choice, node)
    raw = chosen(raw, choice)
    return Held(
        name, raw, choice, level=level or raw.get("usual_level", 1), is_ability=False, is_artifact=kind == "artifacts"
    )


def carry_cypher(draft: SheetDraft, cypher: Held) -> Data | None:
    """Gives its use as a scenario would hold it, if it has one. Whatever else it does goes on the draft."""
    level, grants = _level_when_used(draft, cypher), [grant for _, grant in draft.grants()]
    use, beside = use_and_the_rest(cypher)
    draft.held.append(replace(cypher, raw=beside, level=level))
    figures: dict[str, int | str] = {"level": level, "tier": draft.tier, "choice": cypher.choice or ""}
    if not use:
        return None
    entry = {"abilities": [{"name": cypher.name, "level": level, **filled(use, figures)}]}
    kinds = {"cyphers", "subtle cyphers" if is_subtle(cypher) else "manifest cyphers"}
    kinds.add(f"{cypher.raw.get('cypher_kind')} cyphers")
    for change in (each for grant in grants for each in grant.improves if kinds.intersection(as_list(each.ability))):
        entry = improved(entry, change)
    return entry["abilities"][0]


def use_and_the_rest(cypher: Held) -> tuple[Data, Data]:
    use = {key: value for key, value in cypher.raw.items() if key not in (*_BESIDE_ITS_USE, "options", "picks")}
    return use, {key: value for key, value in cypher.raw.items() if key in _BESIDE_ITS_USE}


def is_subtle(cypher: Held) -> bool:
    return bool(cypher.raw.get("subtle"))


def _level_when_used(draft: SheetDraft, cypher: Held) -> int:
    """It is the first of the subtle cyphers that are maximized."""
    level, grants = cypher.level or 1, [grant for _, grant in draft.grants()]
    if not is_subtle(cypher):
        return min(MOST_LEVEL, level + sum(grant.cypher_levels for grant in grants))
    is_maximized = sum(map(is_subtle, draft.held)) < sum(grant.maximized_cyphers for grant in grants)
    return max(level, cypher.raw.get("most_level", level)) if is_maximized else level
