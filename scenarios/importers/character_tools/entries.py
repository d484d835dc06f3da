"""A PC's attacks, skills, armor, abilities and cyphers, from the lists on another tool's sheet."""

import re
from collections.abc import Iterable, Iterator

from affray.engine.base.terms import STATS, WORN_ARMOR
from affray.scenarios.importers.character_tools.sheets import Entry, Sheet, is_yes
from affray.scenarios.importers.gear import Weapon, add_weapon, damage_in, likely_weight, weight_in
from affray.scenarios.importers.kit import kind_of_kit, listed
from affray.scenarios.importers.report import MemberDraft, fitted
from affray.scenarios.importers.wording.labels import GRADED_TASKS, SKILL_LISTS
from affray.scenarios.importers.wording.numbers import band_of, normalized
from affray.scenarios.importers.wording.skill_names import GRADES, INITIALS, without_grade

_STEPS = GRADES | INITIALS | {"untrained": 0, "-1": -1, "0": 0, "1": 1, "2": 2, "3": 3}
_GRADE_PARTS = ("skill", "level", "lvl", "rating", "rank", "training", "proficiency", "skill level", "type", "value")
_END_OF_NAME = re.compile(r": | [-\u2013\u2014] |\. |[:.]$|(?<=\)) (?=\w)")
_COST = re.compile(r" ?\((?:\d[^()]{0,30}|enabler|action|(?:level|lvl|l) ?\d+)\)", re.IGNORECASE)
_IN_USE = ("active", "worn", "equipped")
_OF_ARMOR = ("text", "name", "category", "type", "weight")
_OF_ITS_RULES = ("notes", "description", "desc", "special", "effect", "effects", "strikes", "targets", "hindered")
_DESCRIPTION = re.compile(r"(?:You|Your|This|The|When|If|Enabler|Action)\b")


def _first(entry: Entry, *parts: str) -> str:
    return next((entry[part] for part in parts if entry.get(part)), "")


def _steps(entry: Entry) -> int | None:
    """A grade is a word, a number of steps, or a box that is ticked."""
    boxes = {part: text for part, text in entry.items() if part in _STEPS or (part, text) == ("skill", "")}
    if boxes and not _first(entry, *_GRADE_PARTS):
        ticked = [_STEPS[part] for part, text in boxes.items() if is_yes(text)]
        return max([0, *ticked]) + min([0, *ticked])
    return next((_STEPS[word] for part in _GRADE_PARTS if (word := normalized(entry.get(part, ""))) in _STEPS), None)


def skills_of(sheet: Sheet) -> list[tuple[str, int]]:
    skills: list[tuple[str, int]] = [(task, _STEPS[word]) for task in GRADED_TASKS if (word := _graded(sheet, task))]
    for column in SKILL_LISTS:
        for entry in sheet.entries(column):
            for name in listed(entry["text"]) if "text" in entry else filter(None, [_first(entry, "name", "skill")]):
                skill, graded = without_grade(name, GRADES[column])
                steps = _steps(entry)
                skills.append((skill, graded if steps is None else steps))
    return skills


def _graded(sheet: Sheet, task: str) -> str:
    return normalized(sheet.cells.pop(task)) if normalized(sheet.cells.get(task, "")) in _STEPS else ""


def add_attacks(entries: Iterable[Entry], draft: MemberDraft) -> dict[str, int]:
    """Gives each attack's own skill rating. A tool may list a weapon among the attacks and the equipment both."""
    named: dict[str, Entry] = {}
    for entry in (each for each in entries if each.get("name")):
        key = normalized(entry["name"])
        if "damage" in named.get(key, {}).keys() & entry.keys():
            key = f"{key} {len(named)}"
        named[key] = entry | named.get(key, {})
    ratings = {}
    for entry in named.values():
        if (name := add_weapon(_weapon(entry, draft), draft)) and (steps := _steps(entry)):
            ratings[name] = steps
    return ratings


def _weapon(entry: Entry, draft: MemberDraft) -> Weapon:
    name, _, details = (each.strip() for each in entry["name"].partition("("))
    written = _first(entry, "damage", "dam", "dmg", "value")
    damage = damage_in(written, name, draft) if written else None
    weight = _weight(entry, name, details, damage, draft)
    for part in (each for each in entry if each in _OF_ITS_RULES and is_yes(entry[each])):
        draft.leave_out(f"{name}, {part}: {entry[part]}")
    # Players count a modifier in steps or in points, and up or down. On a light weapon, 1 is the rules' own step.
    modifier = normalized(_first(entry, "modifier", "mod"))
    if modifier.lstrip("+-") not in ("", "0", *(("1", "eased") if weight == "light" else ())):
        draft.leave_out(f"the modifier {modifier} of the attack {name}")
    eased = int(entry["eased"]) if re.fullmatch(r"-?\d", entry.get("eased", "")) else 0
    cost = int(entry["cost"]) if re.fullmatch(r"\d\d?", entry.get("cost", "")) and "stat" in entry else 0
    named_stat = normalized(_first(entry, "stat", "pool"))
    stat = next((each for each in STATS if named_stat and each.startswith(named_stat)), None)
    reach = _first(entry, "range", "distance")
    return Weapon(name, weight, damage, reach if is_yes(reach) else band_of(details) or "", eased, stat, cost)


def _weight(entry: Entry, name: str, details: str, damage: int | None, draft: MemberDraft) -> str | None:
    stated = (
        *(entry.get(part, "") for part in ("weight", "category", "type", "weapon type", "class", "size")),
        details,
    )
    weight = next(filter(None, map(weight_in, stated)), None)
    return weight or (likely_weight(name, damage, draft) if damage else weight_in(name))


def kit_cells(sheet: Sheet) -> dict[str, str]:
    """Its armor, shield and the weapons that are only words, as the cells of a row would give them."""
    worn = [each for each in sheet.entries("armor") if all(is_yes(each.get(part, "yes")) for part in _IN_USE)]
    pieces = [each for each in worn if kind_of_kit(_first(each, "text", "name")) != "shield"]
    points = _numbers(pieces, "bonus", "armor points", "points", "rating", "value", "total")
    costs = _numbers(pieces, "cost", "speed cost", "speed effort penalty", "penalty")
    if costs and "cost" not in sheet.cells:
        cells = {"cost": str(max(0, sum(costs) - sum(_numbers([sheet.cells], "practice"))))}
    else:
        cells = {key: sheet.cells[key] for key in ("cost", "practice") if key in sheet.cells}
    if len(pieces) < len(worn) or is_yes(sheet.cells.get("shield", "")):
        cells["shield"] = "yes"
    total = sheet.cells.get("armor", str(sum(points)) if points else "")
    names = [entry[part] for entry in pieces for part in _OF_ARMOR if is_yes(entry.get(part, ""))]
    # What has a cost is worn, however little practice has left of it.
    if is_yes(cells.get("cost", "")):
        names += [weight for weight, usual in WORN_ARMOR.items() if str(usual) == str(max(points, default=total))]
    cells["armor"] = "\n".join([total, *names])
    cells["weapon"] = "\n".join(entry["text"] for entry in sheet.entries("weapon") if "text" in entry)
    has_attacks = any(entry.get("name") for entry in sheet.entries("weapon"))
    carried = (each for entry in sheet.entries("equipment") for each in listed(_first(entry, "text", "name")))
    cells["equipment"] = "\n".join(each for each in carried if not (has_attacks and kind_of_kit(each) == "weapon"))
    return cells


def _numbers(entries: Iterable[Entry], *parts: str) -> list[int]:
    return [int(found[0]) for entry in entries if (found := re.search(r"\d{1,3}", _first(entry, *parts)))]


def names_of(entries: Iterable[Entry]) -> Iterator[tuple[str, int | None]]:
    """Each ability, cypher or artifact with its level. A box of text has a line for each, often with its rules."""
    for entry in entries:
        if is_yes(entry.get("used", "")):
            continue
        lines = [line.strip(" -*\u2022") for line in _first(entry, "text", "name").split("\n")]
        for before, line in zip(["", *lines], lines, strict=False):
            if before.endswith(":") or (before and _DESCRIPTION.match(line)):
                continue
            head = _END_OF_NAME.split(line, 1)[0]
            names = listed(re.sub(r"(?i), (?=level \d)", " ", head)) if "text" in entry else [head] * bool(head)
            for name in names:
                stated = f"level {_first(entry, 'level', 'lvl', 'tier', 'value')} {name if names[1:] else line}"
                level = re.search(r"(?i)\b(?:level|lvl|l) ?(\d\d?)\b(?!d)", stated)
                name = re.sub(r"(?i) (?:level|lvl) \d+$", "", _COST.sub("", name))
                yield fitted(name), int(level[1]) if level else None
