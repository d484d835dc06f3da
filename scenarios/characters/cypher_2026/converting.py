"""A character that was built by the earlier edition, made fit for the rules of 2026."""

import re
from collections import Counter
from typing import Any

from affray.engine.base.terms import SEVERITIES
from affray.engine.model.skills import BLOCK
from affray.engine.model.wounds import points_of, severity_of
from affray.scenarios.characters.cypher_2026.catalog import CATALOG, core
from affray.scenarios.characters.cypher_2026.skills import with_no_unearned_expert
from affray.scenarios.characters.shelves import Data

_DICE = re.compile(r"([0-9]*)d([0-9]+)(?:\+([0-9]+))?")


def converted(member: Data, kind: Data) -> tuple[Data, list[str]]:
    """With what was done to it, in words. The rest is converted as on any sheet."""
    wounds = Counter(core()["character"]["wounds"]) + Counter(CATALOG.section("types")[kind["counterpart"]]["wounds"])
    told = [f"it bears the wounds of a {kind['counterpart']}, {'/'.join(map(str, wounds.values()))}"]
    sheet = {key: value for key, value in member.items() if key != "armor_practice"} | {"wounds": dict(wounds)}
    if isinstance(member.get("armor"), str):
        is_free = bool(member.get("armor_practice"))
        told.append("it freely uses its armor" if is_free else "with no practice, it does not freely use its armor")
        sheet |= {} if is_free else {"armor_freely_used": False}
    if grades := member.get("skills", {}).get("speed defense"):
        told.append("its skill in Speed defense serves to dodge and to block")
        sheet["skills"] = member["skills"] | {BLOCK: grades}
    if (capped := with_no_unearned_expert(sheet))["skills"] != sheet.get("skills", {}):
        told.append("its training stops at specialized")
        sheet = capped
    if (mending := _mending(sheet)) != sheet:
        told.append("what healed Might mends a wound")
    return mending, told


def _mending(data: Any) -> Any:
    """Healing undoes the wound that so many points would be. Less than a minor wound's worth stays as points."""
    if isinstance(data, list):
        return [_mending(each) for each in data]
    if not isinstance(data, dict):
        return data
    part = {key: value if key in ("followers", "summon") else _mending(value) for key, value in data.items()}
    points = _average(part.get("heal"))
    if points < points_of(1) or part.get("pool") in ("speed", "intellect"):
        return part
    severity = severity_of(points)
    count = min(100, points // points_of(severity))
    rest = {key: value for key, value in part.items() if key not in ("heal", "pool")}
    return {"mend": SEVERITIES[severity], **({"count": count} if count > 1 else {}), **rest}


def _average(amount: object) -> int:
    if dice := _DICE.fullmatch(str(amount)):
        return int(dice[1] or 1) * (int(dice[2]) + 1) // 2 + int(dice[3] or 0)
    return amount if isinstance(amount, int) else 0
