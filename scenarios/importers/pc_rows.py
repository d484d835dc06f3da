"""A PC from named values, such as the cells of a row or the lines of a sheet."""

import re

from affray.engine.base.errors import ScenarioError
from affray.engine.base.terms import STATS
from affray.scenarios.importers.gear import read_recovery
from affray.scenarios.importers.kit import listed, read_kit
from affray.scenarios.importers.pc_editions import Named, read_edition
from affray.scenarios.importers.report import MemberDraft, fitted, quoted
from affray.scenarios.importers.wording.labels import GRADED_TASKS, SKILL_LISTS, WOUNDS
from affray.scenarios.importers.wording.languages import in_english
from affray.scenarios.importers.wording.numbers import normalized, whole_number
from affray.scenarios.importers.wording.skill_names import GRADES, INITIALS, read_skills, without_grade

_MOST_EDGE = 6
_AS_WRITTEN = ("combat", "notes", "abilities", "identity", WOUNDS)
_EACH_STAT = re.compile(r"(\d{1,2}) ?[/,] ?(\d{1,2}) ?[/,] ?(\d{1,2})")
_WITH_BARE_EDGE = re.compile(r"(\d+ ?/ ?\d+) ?\((\d)\)")
_WITH_EDGE = re.compile(r"(.*?\d\)?)[ ,;/]{0,3}\(?(?:edge|e):? ?(\d{1,2})\)?", re.IGNORECASE)


def read_pc_cells(cells: dict[str, str], draft: MemberDraft, *, as_is: bool, named: Named | None = None) -> None:
    """Takes out the cells that it uses. `named` is for a sheet whose lists are not among the cells."""
    cells |= {key: in_english(text) for key, text in cells.items() if not key.startswith(_AS_WRITTEN)}
    member = draft.member
    cells.pop("description", None)
    skills = _skills(cells)
    abilities = [fitted(name) for name in listed(cells.pop("abilities", ""))]
    cyphers = list(map(_with_level, listed(cells.pop("cyphers", ""))))
    if "level" in cells and "tier" not in cells:
        cells["tier"] = cells.pop("level")  # many call it that, and German has one word for both
    for key in ("tier", "effort", "xp", "cypher limit"):
        if key in cells:
            member[key.replace(" ", "_")] = whole_number(cells.pop(key), key)
    if found := _EACH_STAT.fullmatch(normalized(cells.get("pools", ""))):
        del cells["pools"]
        cells |= dict(zip(STATS, found.groups(), strict=True)) | cells
    for stat in STATS:
        _read_pool(stat, cells, draft, as_is=as_is)
    _read_edge(cells, draft)
    if "d" in normalized(recovery := cells.pop("recovery", "")):
        read_recovery(recovery, draft)
    elif recovery:
        member["recovery"] = whole_number(recovery, "the recovery bonus")
    graded = [*skills, *(("", without_grade(entry, 0)[1]) for entry in listed(cells.get("weapon", "")))]
    read_edition(cells, named or Named(graded, abilities, [name for name, _ in cyphers]), draft, as_is=as_is)
    ratings = read_kit(cells, draft)
    read_skills(skills, ratings, draft)
    draft.abilities += abilities
    draft.cyphers += cyphers
    for artifact in listed(cells.pop("artifacts", "")):
        draft.add_artifact(*_with_level(artifact))
    for key in ("combat", "notes"):
        draft.leave_out(cells.pop(key, ""))


def _with_level(item: str) -> tuple[str, int | None]:
    found = re.fullmatch(r"(.+?) \(?(?:level |lvl |L)?(\d{1,2})\)?", item, re.IGNORECASE)
    return (found[1], int(found[2])) if found else (item, None)


def _read_pool(stat: str, cells: dict[str, str], draft: MemberDraft, *, as_is: bool) -> None:
    """`14`, `9/14`, `9 (14)` or `14 (Edge 1)`."""
    if stat not in cells:
        raise ScenarioError(f"it has no {stat.title()} Pool. A PC needs Might, Speed and Intellect.")
    written = cells.pop(stat)
    if found := _WITH_EDGE.fullmatch(written[:100]) or _WITH_BARE_EDGE.fullmatch(written[:100]):
        written = found[1]
        cells.setdefault(f"{stat} edge", found[2])
    left, slash, full = re.sub(r"(?: of | ?\()(\d+)\)?$", r"/\1", written[:100]).rpartition("/")
    pool = whole_number(full, stat.title())
    points = whole_number(left, stat.title()) if slash else pool
    if pool <= _MOST_EDGE < points and f"{stat} edge" not in cells and "edge" not in cells:
        draft.warn(f"{stat.title()} {quoted(written)} is read as a Pool of {points} with Edge {pool}.")
        pool, cells[f"{stat} edge"] = points, str(pool)
    if f"{stat} current" in cells:
        points = whole_number(cells.pop(f"{stat} current"), f"what is left of {stat.title()}")
    if points > pool:
        raise ScenarioError(f"{stat.title()} {points}/{pool} must be the points left, then the full Pool.")
    draft.member[stat] = pool
    if as_is and points < pool:
        draft.member.setdefault("current", {})[stat] = points


def _read_edge(cells: dict[str, str], draft: MemberDraft) -> None:
    written = normalized(cells.pop("edge", "0"))
    if found := _EACH_STAT.fullmatch(written):
        edges = dict(zip(STATS, found.groups(), strict=True))
    else:
        by_name = r"(might|speed|intellect):? ?(\d{1,2})"
        edges = dict(re.findall(by_name, written))
        if re.sub(by_name, "", written).strip(" ,;/") not in ("", "0", "none"):
            raise ScenarioError(f"Edge {quoted(written)} does not say which stat. Write 1/0/0, or Might 1.")
    edges |= {stat: cells.pop(f"{stat} edge") for stat in STATS if f"{stat} edge" in cells}
    if edge := {stat: value for stat, text in edges.items() if (value := whole_number(text, f"{stat.title()} Edge"))}:
        draft.member["edge"] = edge


def _skills(cells: dict[str, str]) -> list[tuple[str, int]]:
    skills = []
    for column in SKILL_LISTS:
        skills += [without_grade(entry, GRADES[column]) for entry in listed(cells.pop(column, ""))]
    for skill in GRADED_TASKS:
        if normalized(cells.get(skill, "")) in GRADES | INITIALS:
            skills.append((skill, (GRADES | INITIALS)[normalized(cells.pop(skill))]))
    return skills
