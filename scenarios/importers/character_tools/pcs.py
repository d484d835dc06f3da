"""A member from another tool's sheet."""

import re

from affray.engine.base.terms import STATS
from affray.scenarios.importers.character_tools.entries import add_attacks, kit_cells, names_of, skills_of
from affray.scenarios.importers.character_tools.sheets import POINTS_LEFT, Sheet, is_yes
from affray.scenarios.importers.gear import add_fists_if_harmless
from affray.scenarios.importers.pc_editions import HAS_TRACK, Named
from affray.scenarios.importers.pc_rows import read_pc_cells
from affray.scenarios.importers.report import MOST_PARTS, MemberDraft, Report, quoted, require_few
from affray.scenarios.importers.rows import read_row
from affray.scenarios.importers.wording.labels import WOUNDS
from affray.scenarios.importers.wording.numbers import normalized, whole_number
from affray.scenarios.importers.wording.skill_names import read_skills
from affray.scenarios.importers.wound_boxes import speaks_of_wounds
from affray.scenarios.schema.vocabulary import PcEntry

_OF_A_PC = (
    *("tier", "effort", "xp", "cypher limit", "recovery", "edge", "weight", "damage", "range", "initiative"),
    *("kind", "identity", "edition", "genre", HAS_TRACK),
    *(f"{stat} {part}" for stat in STATS for part in ("edge", "defense")),
)
_OF_A_CREATURE = ("name", "count", "level", "health", "damage", "armor", "movement", "modifications", "combat")
_OF_A_FIGHT = re.compile(
    rf"\b(?:{'|'.join(STATS)}|edge|effort|tier|armor|attacks?|weapons?|damage|wounds?|npcmods)\b", re.I
)
_TRACK = ("hale", "impaired", "debilitated")


def read_sheet(sheet: Sheet, where: str, report: Report) -> None:
    """A player's notes and background are never read, so that they reach no result."""
    if unread := [quoted(key) for key in dict.fromkeys(sheet.unread) if _bears_on_a_fight(key)]:
        report.warn(where, f"these fields are not known, and are not read: {', '.join(unread[:20])}.")
    if not sheet.is_pc:
        read_row({key: sheet.cells[key] for key in _OF_A_CREATURE if key in sheet.cells}, where, report)
        return
    with report.drafting(where, sheet.cells.get("name", "")) as draft:
        require_few(sum(map(len, sheet.lists.values())), MOST_PARTS, "attacks, skills and items on it")
        if "count" in sheet.cells:
            draft.member["count"] = whole_number(sheet.cells["count"], "the count")
        skills = skills_of(sheet)
        cells = kit_cells(sheet) | _figures(sheet, draft) | _pools(sheet, draft, as_is=report.as_is)
        abilities = [name for name, _ in names_of(sheet.entries("abilities"))]
        cyphers = list(names_of(sheet.entries("cyphers")))
        named = Named(skills, abilities, [name for name, _ in cyphers])
        cells |= _wounds(sheet)
        read_pc_cells(cells, draft, as_is=report.as_is, named=named)
        draft.warn_of_unused(cells)
        read_skills(skills, add_attacks(sheet.entries("weapon"), draft), draft)
        add_fists_if_harmless(draft)
        draft.abilities += abilities
        draft.cyphers += cyphers
        for name, level in names_of(sheet.entries("artifacts")):
            draft.add_artifact(name, level)
        if report.as_is:
            _keep_wear(sheet, draft)


def _bears_on_a_fight(key: str) -> bool:
    return _OF_A_FIGHT.search(key) is not None or key.replace(" ", "_") in PcEntry.__struct_fields__


def _wounds(sheet: Sheet) -> dict[str, str]:
    """With any key about them that is not known, so that the sheet is refused and not half read."""
    unknown = [key for key in sheet.unread if "wound" in key and speaks_of_wounds(key)]
    rows = [*sheet.wound_rows, *(f"{row} taken: {count}" for row, count in sheet.ticks.items()), *unknown]
    return {WOUNDS: "\n".join(rows)} if rows else {}


def _figures(sheet: Sheet, draft: MemberDraft) -> dict[str, str]:
    cells = {key: sheet.cells[key] for key in _OF_A_PC if key in sheet.cells}
    # A sheet's box follows a printed "1d6+", so it includes the tier.
    if is_yes(roll := sheet.cells.get("recovery roll", "")):
        cells["recovery"] = roll if "d" in normalized(roll) else f"1d6+{roll.lstrip('+')}"
    if missing := [key for key in ("tier", *(f"{stat} edge" for stat in STATS)) if key not in cells]:
        if sheet.is_from_roll20:
            draft.warn(f"it has no {', '.join(missing)}. Roll20 saves a box only once it has been changed.")
        elif "tier" in missing:
            draft.warn("no tier was found, so it is tier 1.")
    return cells


def _pools(sheet: Sheet, draft: MemberDraft, *, as_is: bool) -> dict[str, str]:
    """Of two figures for a stat, the one whose words are less sure to mean its size is the points left."""
    cells = {}
    for stat, figures in sheet.pools.items():
        surest = min(figures)
        cells[stat] = figures[surest]
        if surest == POINTS_LEFT:
            draft.warn(f"only its current {stat.title()} was found, which is taken for the full Pool.")
        elif as_is and len(figures) > 1:
            cells[f"{stat} current"] = figures[max(figures)]
    return cells


def _keep_wear(sheet: Sheet, draft: MemberDraft) -> None:
    written = normalized(sheet.cells.get("track", ""))
    for steps, step in enumerate(_TRACK[1:], 1):
        if written in (step, str(steps)) or is_yes(sheet.cells.get(step, "")):
            draft.member["track"] = step
    if sheet.rests_used:
        draft.member["rests_used"] = sheet.rests_used
