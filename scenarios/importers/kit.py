"""A PC's armor, shield and weapons, as a row or a sheet words them."""

import re

from affray.engine.base.errors import ScenarioError
from affray.engine.base.terms import WORN_ARMOR
from affray.scenarios.characters import catalog
from affray.scenarios.importers.gear import Weapon, add_armor, add_weapon, damage_in, likely_weight, weight_in
from affray.scenarios.importers.report import MOST_PARTS, MemberDraft, fitted, quoted, require_few
from affray.scenarios.importers.wording.numbers import band_of, is_blank, normalized, whole_number
from affray.scenarios.importers.wording.skill_names import without_grade

_YES, _NO = ("yes", "y", "true", "x", "1", "\u2713", "shield"), ("no", "n", "false", "0", "none")
_KNOWN_ARMOR = {
    "light": re.compile(r"leather|jerkin|hides|furs|padded"),
    "medium": re.compile(r"chain ?mail|brigandine|beastskin|breastplate|hauberk"),
    "heavy": re.compile(r"plate ?mail|(?:full )?plate(?: armor|$)|scale (?:armor|mail)"),
}
_SPEED_COST = re.compile(r"(?:speed )?(?:effort )?(?:cost|penalty):? \+?(\d)|[-+](\d) (?:to )?speed|(\d) speed")
_NOT_FREELY = re.compile(r"(?:not|n't|cannot) (?:be )?(?:freely|used? freely|practiced)|unpracticed|inability")
_DAMAGE = re.compile(r"\b(\d{1,3}) ?(?:points? )?(?:of )?(?:damage|dmg)|(?:damage|dmg):? (\d{1,3})\b(?!d)")
_BARE_NUMBER = re.compile(r"(?<![-+\w])(\d{1,3})\b(?! ?(?:f|m\b|met|step|arrow|bolt|shot|round|shin))")
_STEPS = re.compile(r"\b(eased|hindered)(?: by)?(?: (one|two|1|2) steps?| (1|2))?(?=$|[,;)])")
_USUAL_TIMING = re.compile(r"(?<=light), first action|(?<=heavy), last action")
_PLAIN_DETAILS = re.compile(
    r"light|medium|heavy|weapon|very|long|short|immediate|melee|ranged?|damage|dmg|points?|\bof\b|bladed|bashing|[\W\d]"
)


def listed(text: str) -> list[str]:
    """The entries of a cell. Commas inside brackets do not part them."""
    entries = re.split(r"[;,](?![^()\n]{0,100}\))|\n", text)
    require_few(len(entries), MOST_PARTS, "entries in a cell")
    return [each for each in map(fitted, entries) if not is_blank(each) and normalized(each) != "none"]


def kind_of_kit(entry: str) -> str | None:
    """Whether a piece of equipment is `armor`, a `shield` or a `weapon`."""
    written = normalized(entry)
    name, _, details = (each.strip() for each in written.partition("("))
    if re.search(r"(?:^|wooden |steel |small |large |an? |round )(?:shield|buckler)$", name):
        return "shield"
    is_worn = re.search(r"(?:light|medium|heavy) armor|armor \((?:light|medium|heavy)", written)
    if is_worn or re.search(r"(?:leather|plate|scale) armor|jerkin|chain ?mail|brigandine", name):
        return "armor"
    is_weighed = re.match(r"(?:light|medium|heavy)\b", details) or re.search(r"(?:light|medium|heavy) weapon", written)
    return "weapon" if is_weighed or _DAMAGE.match(details) or catalog.index("weapons").find(name) else None


def read_kit(cells: dict[str, str], draft: MemberDraft) -> dict[str, int]:
    """Takes out the cells that it uses, and gives each attack's own skill rating. Equipment adds what they lack."""
    carried: dict[str | None, list[str]] = {"armor": [], "shield": [], "weapon": [], None: []}
    for entry in listed(cells.pop("equipment", "")):
        is_weapon = draft.origin.catalog.index("weapons").find(entry.partition("(")[0])
        carried[kind_of_kit(entry) or ("weapon" if is_weapon else None)].append(entry)
    armor = [each for each in cells.pop("armor", "").split("\n") if each.strip()]
    weapons = listed(cells.pop("weapon", ""))
    shields = [each for each in (*armor, *weapons) if kind_of_kit(each) == "shield" and not weight_in(each)]
    _read_armor([each for each in armor if each not in shields], carried["armor"], cells, draft)
    shield = normalized(cells.get("shield", ""))
    if shield in (*_YES, *_NO) or kind_of_kit(shield) == "shield":
        del cells["shield"]
    if shield not in _NO and (shields or carried["shield"] or (shield and "shield" not in cells)):
        draft.member["shield"] = True
    names = {normalized(each.partition("(")[0]) for each in weapons}
    weapons += [each for each in carried["weapon"] if normalized(each.partition("(")[0]) not in names]
    weapons = [each for each in weapons if each not in shields] or ["attack"] * bool(
        cells.keys() & {"weight", "damage"}
    )
    ratings = (_read_weapon(written, cells, draft) for written in weapons)
    return {name: steps for name, steps in ratings if name and steps}


def _read_armor(stated: list[str], carried: list[str], cells: dict[str, str], draft: MemberDraft) -> None:
    """A number is all of its Armor, and a weight is what it wears."""
    written = normalized("; ".join(stated)).replace("-", " -")
    worn = normalized("; ".join((*stated, *carried)))
    weight = weight_in(worn) or next((each for each, signs in _KNOWN_ARMOR.items() if signs.search(worn)), None)
    if written in _NO and stated:
        weight = None
    total = re.search(r"(?:^|[;(,:] ?|armor )\+?(\d{1,3})(?=$|[;,)]| ?\(| [a-z-])", _SPEED_COST.sub("", written))
    if stated and not total and written not in _NO:
        if not weight:
            raise ScenarioError(f"armor must be a whole number, or light, medium or heavy, not {quoted(stated[0])}.")
        if normalized(stated[0]) not in (weight, f"{weight} armor") and not weight_in(written):
            draft.warn(f"armor {quoted(stated[0])} is read as {weight}.")
    rating = int(total[1]) if total else WORN_ARMOR.get(weight or "", 0)
    if "cost" in cells:
        cost = whole_number(cells.pop("cost"), "the Speed cost")
    elif found := _SPEED_COST.search(worn):
        cost = int(found[1] or found[2] or found[3])
    else:
        practice = whole_number(cells.pop("practice", "0"), "armor practice") if weight else 0
        cost = min(rating, WORN_ARMOR.get(weight or "", 0)) - practice
        if rating and not weight and not draft.is_of_2026:
            draft.warn(
                f"Armor {rating} is read as costing no Speed Effort. If it is worn, write light, medium or heavy."
            )
    add_armor(rating, cost, weight, draft)
    if draft.is_of_2026 and _NOT_FREELY.search(worn):
        draft.member["armor_freely_used"] = False


def _read_weapon(written: str, cells: dict[str, str], draft: MemberDraft) -> tuple[str | None, int]:
    """It is like `bow (medium, long, 5 damage)`. The first may have columns for those instead."""
    name, _, rest = written.partition("(")
    details, rating = without_grade(normalized(rest), 0)
    band = cells.pop("range", "") or band_of(details.replace("melee", "")) or ""
    details = _USUAL_TIMING.sub("", details) if draft.is_of_2026 else details
    steps = _STEPS.search(details)
    details = _STEPS.sub("", details)
    points = _DAMAGE.search(details) or _BARE_NUMBER.search(details)
    damage = int(points[points.lastindex or 1]) if points else None
    if "damage" in cells:
        damage = damage_in(cells.pop("damage"), name, draft)
    weight = weight_in(cells.get("weight", ""))
    if weight:
        del cells["weight"]
    weight = weight or weight_in(details) or weight_in(name)
    if weight is None and damage:
        weight = likely_weight(name, damage, draft)
    eased = (2 if (steps[2] or steps[3]) in ("two", "2") else 1) * (1 if steps[1] == "eased" else -1) if steps else 0
    added = add_weapon(Weapon(name, weight, damage, band, eased), draft)
    if _PLAIN_DETAILS.sub("", details) or re.search(r"\+\d", details):
        draft.leave_out(written)
    return added, rating
