"""A creature or a PC from named values: a spreadsheet's row, or a record in JSON or YAML."""

import re
from collections.abc import Mapping

from affray.engine.base.errors import ScenarioError
from affray.engine.base.terms import STATS
from affray.engine.model.skills import DEFENSE_SKILLS
from affray.scenarios.importers.creatures import read_creature
from affray.scenarios.importers.gear import add_fists_if_harmless
from affray.scenarios.importers.pc_rows import read_pc_cells
from affray.scenarios.importers.report import MemberDraft, Report, fitted, quoted, require_few
from affray.scenarios.importers.text.fields import labelled_fields
from affray.scenarios.importers.wording.counts import times
from affray.scenarios.importers.wording.labels import FIGURES, FLAVOUR, OF_COMBATANTS, OF_THINGS, TRANSLATED, WOUNDS
from affray.scenarios.importers.wording.languages import figure_in_english
from affray.scenarios.importers.wording.numbers import band_of, is_blank, normalized, whole_number
from affray.scenarios.importers.wording.phrases import is_weapon
from affray.scenarios.importers.wording.things import is_kind_of_thing, is_start_of_type
from affray.scenarios.importers.wording.wounds import is_one_blows_wound

# A row may have several of each of these.
PROSE_COLUMNS = (
    *("combat", "notes", "abilities", "weapon", "description", "equipment", "artifacts"),
    *("kind", "identity", "item", *OF_THINGS, *FLAVOUR),
)
_MOST_TEXT = 100_000
_OF_A_TYPE = {"name", "kind", "description", "notes", "edge", "effort", *STATS, *(f"{stat} edge" for stat in STATS)}


def is_thing(values: Mapping[str, str]) -> bool:
    """Whether the values are those of an item or a trap, which has a level too, or of a character type."""
    given = {key for key, text in values.items() if not is_blank(text)}
    if "might" in given and given <= _OF_A_TYPE and ("name" in given or "kind" in given):
        return "name" not in given or is_start_of_type(values["name"], [values.get(stat, "") for stat in STATS])
    if given & set(OF_COMBATANTS):
        return False
    is_named_as_one = "name" not in given and bool(given & {"item", "cyphers", "artifacts", "equipment"})
    return is_named_as_one or bool(given.intersection(OF_THINGS)) or is_kind_of_thing(values.get("kind", ""))


def read_row(values: dict[str, str], where: str, report: Report) -> None:
    """`values` are by the names of `labels.column_of`. Each reader takes out those that it uses."""
    cells = {key: text for key, text in values.items() if not is_blank(text) and key not in FLAVOUR}
    name = values.get("name", "").strip()
    if is_thing(values):
        report.pass_over(where, name or next(iter(values.values())))
        return
    cells.pop("name", None)
    if "count" not in cells and (multiplied := times(name)):
        name, cells["count"] = multiplied
    with report.drafting(where, name) as draft:
        if re.fullmatch(r"(?:grand |sub)?totals?:?|sum|average", normalized(name)):
            raise ScenarioError("this is taken for a row of totals.")
        require_few(sum(map(len, cells.values())), _MOST_TEXT, "characters in it")
        if (
            "count" in cells
            and (count := whole_number(normalized(cells.pop("count")).strip("x\xd7 "), "the count")) != 1
        ):
            draft.member["count"] = count
        if "might" in cells or "intellect" in cells or ("tier" in cells and "level" not in cells):
            read_pc_cells(cells, draft, as_is=report.as_is)
            add_fists_if_harmless(draft)
        else:
            _read_npc(cells, draft)
        draft.warn_of_unused(cells)


def _read_npc(cells: dict[str, str], draft: MemberDraft) -> None:
    for key in ("kind", "identity", "edition", "genre"):
        cells.pop(key, None)
    if is_one_blows_wound(cells.get(WOUNDS, "")):
        # A table for both editions has a column for each.
        cells["damage"] = " / ".join(cells.pop(key) for key in ("damage", WOUNDS) if key in cells)
    cells |= {key: figure_in_english(key, cells[key]) for key in (*TRANSLATED, "speed", "range") if key in cells}
    if "speed" in cells and "movement" not in cells and band_of(cells["speed"]):
        cells["movement"] = cells.pop("speed")
    if normalized(cells.get("weapon", "")).isdecimal() and "attack" not in cells:
        cells["attack"] = cells.pop("weapon")
        draft.warn(f"its attack, {quoted(cells['attack'])}, is read as the level of its attacks.")
    weapon = cells.pop("weapon") if is_weapon(normalized(cells.get("weapon", ""))) else ""
    prose = [cells.pop(key) for key in ("combat", "weapon", "abilities", "notes") if key in cells]
    fields = {key: cells.pop(key, "") for key in (*FIGURES, "movement", "modifications", "description")}
    fields["combat"] = "\n".join(prose)
    for key in ("movement", "modifications"):
        # A value cut from a book may have run on into the next field.
        fields[key], others = labelled_fields(fields[key], key)
        for label, value in others:
            fields[label] = f"{fields.get(label, '')}\n{value}"
    for task in ("attack", "initiative", *DEFENSE_SKILLS):
        if task in cells:
            level = whole_number(normalized(cells.pop(task)).removeprefix("level "), f"the {task} level")
            fields["modifications"] += f"\n{task} as level {level}"
    read_creature(fields, draft)
    band = band_of(cells.get("range", ""))
    if band:
        del cells["range"]
    if usual := ({"name": fitted(weapon)} if weapon else {}) | ({"range": band} if band else {}):
        draft.member.setdefault("attacks", [{}])[0] |= usual
