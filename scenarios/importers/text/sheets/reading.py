"""Reads a PC's sheet into the columns of a spreadsheet's row."""

import re
from dataclasses import replace

from affray.engine.model.skills import BLOCK, DODGE
from affray.scenarios.characters import catalog
from affray.scenarios.importers.gear import add_fists_if_harmless
from affray.scenarios.importers.kit import kind_of_kit
from affray.scenarios.importers.pc_editions import HAS_TRACK
from affray.scenarios.importers.pc_rows import read_pc_cells
from affray.scenarios.importers.report import MOST_PARTS, Report, require_few
from affray.scenarios.importers.text.markup import Line
from affray.scenarios.importers.text.sheets import entries
from affray.scenarios.importers.text.sheets.bounds import Sheet
from affray.scenarios.importers.text.sheets.figures import Figures, tier_in
from affray.scenarios.importers.text.sheets.titles import FIGURES, LISTS, OTHER, has_sentence, section_of
from affray.scenarios.importers.wording.combat import speaks_of_the_game
from affray.scenarios.importers.wording.labels import GRADED_TASKS, SKILL_LISTS, WOUNDS, column_of
from affray.scenarios.importers.wording.languages import in_english
from affray.scenarios.importers.wording.numbers import NUMBER, is_blank, normalized, number
from affray.scenarios.importers.wording.skill_names import GRADES
from affray.scenarios.importers.wound_boxes import speaks_of_wounds, wounds_apart

_SINGLE_VALUES: dict[str, str] = {
    "recovery": r"1?d6(?: ?\+ ?\d+){0,2}|^\+?\d+$",
    "cypher limit": r"\d+",
    "cost": r"\d+",
    "practice": r"\d+",
    **dict.fromkeys(("shield", "edition", "genre"), r"[^,;|]+"),
    **{skill: "|".join(GRADES) for skill in GRADED_TASKS},
}
_LABEL = re.compile(r"(?:^|(?<=[;|.,] )|(?<=[\d)] ))([^\W\d][^\d:;|.,()]{1,24})(?: \([^()]{1,20}\))?::? ?")
_UNLABELLED = re.compile(r"([^\W\d][^\d:]{1,24}) \+?(\d.{0,40}|light|medium|heavy)")
_DETAIL = re.compile(r"(?i)^(?:level|range|weight):? \w+(?: long)?|(?:^|(?<=\d ))damage:? \d+")
_BEFORE_A_LABEL = re.compile(r" (?=[A-Z]\w{2,12}: )")
_TOP_LINES = 3
_GRADE = re.compile("|".join(GRADES), re.IGNORECASE)  # without one, "Block:" begins an ability
_DEFENSE = re.compile(r"(?i)defen[sc]es?: (.+)")
_LIMIT = re.compile(rf"(?:^limit|cyphers? \(?(?:limit|max|maximum|\d ?/)):? ?(\d)|\bbear (?:up to )?({NUMBER}) cyphers")


def read_sheet(sheet: Sheet, report: Report) -> None:
    with report.drafting(f"{report.name}:{sheet.lines[0].number}", sheet.name) as draft:
        require_few(len(sheet.lines), MOST_PARTS, "lines in its sheet")
        reader = _Reader(sheet.name)
        wounds, lines = _wounds_and_the_rest(_unwrapped(sheet))
        for line in lines:
            reader.read(line)
        cells = reader.cells() | _signs_of_its_edition(sheet) | ({WOUNDS: wounds} if wounds else {})
        draft.warnings += [*sheet.warnings, *reader.figures.warnings]
        read_pc_cells(cells, draft, as_is=report.as_is)
        add_fists_if_harmless(draft)
        for passage in reader.rules:
            draft.leave_out(passage)
        draft.warn_of_unused(cells)
        draft.doubtful = reader.doubtful


def _unwrapped(sheet: Sheet) -> list[Line]:
    lines: list[Line] = []
    for line in sheet.lines:
        before = (
            lines[-1].text if lines and not (line.after_gap or line.is_item or line.depth or lines[-1].depth) else ""
        )
        is_open = before.endswith((",", ";")) or before.count("(") > before.count(")")
        if is_open or (len(before) > 30 and line.text[0].islower() and ":" not in line.text[:20]):
            lines[-1] = replace(lines[-1], text=f"{before} {line.text}"[:4000])
        else:
            lines.append(replace(line, text=line.text[:4000]))
    return lines


def _wounds_and_the_rest(lines: list[Line]) -> tuple[str, list[Line]]:
    """A title such as `Wounds` stays too, for it ends the list above it."""
    wounds: list[str] = []
    kept = []
    runs: list[str] = []
    for line in lines:
        runs, rest = wounds_apart(line.text, is_among_wounds=bool(runs))
        wounds += runs
        is_title = bool(line.depth) or not speaks_of_wounds(line.text)
        kept += [line] if not runs or (is_title and not rest) else [replace(line, text=rest)] if rest else []
    text = "\n".join(wounds)
    return (text, kept) if speaks_of_wounds(text) else ("", lines)


def _signs_of_its_edition(sheet: Sheet) -> dict[str, str]:
    """Who it is stands at its top or under a label. A sentence further down may be about somebody else."""
    texts = [line.text[:500].replace(sheet.name, "") if sheet.name else line.text[:500] for line in sheet.lines]
    labels = [{column_of(found[1]) for found in _LABEL.finditer(text)} for text in texts]
    labelled = [text for text, columns in zip(texts, labels, strict=True) if columns & {"kind", "identity"}]
    top = [text.lstrip(": ") for text, line in zip(texts[:_TOP_LINES], sheet.lines, strict=False) if not line.is_item]
    identity = "\n".join((*labelled, *top, *[text for text in texts if has_sentence(text)][:1]))
    has_track = any(normalized(text).startswith("damage track") for text in texts)
    return {"identity": _BEFORE_A_LABEL.sub("\n", identity)} | ({HAS_TRACK: "yes"} if has_track else {})


class _Reader:
    def __init__(self, name: str) -> None:
        self.name = name
        self.figures = Figures()
        self.lists: dict[str, list[str]] = {column: [] for column in LISTS}
        self.values: dict[str, str] = {}
        self.rules: list[str] = []  # what speaks of the game, and was not understood
        self.doubtful: list[str] = []  # entries that may be other notes, which only stand after a list
        self.section = FIGURES
        self.title: Line | None = None  # of the section
        self.last_entry: Line | None = None

    def cells(self) -> dict[str, str]:
        cells = self.values | self.figures.values
        if "tier" in cells:
            cells.pop("level", None)  # it is that of something else on the sheet
        return cells | {column: "\n".join(dict.fromkeys(listed)) for column, listed in self.lists.items() if listed}

    def read(self, line: Line) -> None:
        is_listing = self.section in LISTS
        is_below = bool(self.title and 0 < self.title.depth < line.depth)
        if (limit := _LIMIT.search(normalized(line.text))) and (self.section == "cyphers" or "cypher" in limit[0]):
            self.values.setdefault("cypher limit", str(number(limit[1] or limit[2])))
        for stat, edge in re.findall(r"(?i)\ban? (might|speed|intellect) edge of (\d)", line.text):
            self.figures.values.setdefault(f"{stat.casefold()} edge", edge)
        if (section := section_of(line)) and not (self.section == "abilities" and _is_ability(line.text)):
            self._begin(section, line)
            self.figures.begin_section(line.text)
            self.figures.read(line.text)  # `Might` may have its number on the next line
        elif (defense := _DEFENSE.match(line.text)) and entries.speaks_of_training(defense[1]):
            self.lists["trained"] += entries.of("trained", defense[1])
        elif is_listing and self._is_detail(line):
            self._read_detail(line)
        elif line.is_heading and not (is_listing and is_below):
            self._begin(FIGURES, line)
            self._read_loose(line, line.text)
        elif not self._read_labelled(line):
            if is_listing and self._is_in_list(line):
                self._read_entry(line)
            else:
                self.section = FIGURES if is_listing else self.section
                self._read_loose(line, line.text)

    def _begin(self, section: str, title: Line) -> None:
        self.section, self.title, self.last_entry = section, title, None

    def _is_detail(self, line: Line) -> bool:
        """Whether it only tells more of the entry above it."""
        entry = self.last_entry
        if entry is None or line.depth:
            return False
        is_own_label = column_of(line.text.partition(":")[0]) in ("level", "effect", "damage", "range", "weight")
        is_inside = line.indent > entry.indent or (entry.is_item and not line.is_item and not line.after_gap)
        return (
            is_own_label
            or entry.is_heading
            or (is_inside and (line.indent > entry.indent or not _LABEL.match(line.text)))
        )

    def _read_detail(self, line: Line) -> None:
        listed = self.lists[self.section]
        found = _DETAIL.search(line.text[:80]) if self.section in ("cyphers", "artifacts", "weapon") else None
        if listed and found and not re.search(r"\d.*\d", listed[-1]):
            listed[-1:] = entries.of(self.section, f"{listed[-1]} ({found[0].replace(':', '')})")

    def _is_in_list(self, line: Line) -> bool:
        """A list under a label ends at a gap; one under a heading goes on to the next."""
        is_inline = self.title is not None and section_of(self.title) is None
        if is_inline:
            return (
                line.is_item and self.title is not None and (not self.title.is_item or line.indent > self.title.indent)
            )
        is_outside = self.title is not None and self.title.is_item and line.indent <= self.title.indent
        is_over = self.last_entry is not None and self.last_entry.is_item and line.after_gap and not line.is_item
        return not is_outside and not is_over and not _gives_figures(line.text)

    def _read_entry(self, line: Line) -> None:
        is_sure = line.is_item or bool(line.depth) or not line.after_gap or self.last_entry is None
        is_sure = is_sure and not (self.doubtful and not line.is_item and not line.depth)
        found = entries.of(self.section, line.text)
        if self.section == "cyphers" and re.match(r"(?i)(?:artifact|oddity)\b", line.text):
            self.lists["artifacts"] += entries.of("artifacts", line.text) if line.text[0] in "Aa" else []
        else:
            self.lists[self.section] += found
        self.doubtful += [] if is_sure else found
        self.last_entry = line if found else self.last_entry

    def _read_labelled(self, line: Line) -> bool:
        """Reads `Weapons: axe, bow; Skills: climbing`, and whatever stands before that."""
        labels = [(found, column) for found in _LABEL.finditer(line.text) if (column := _column_of(found[1]))]
        labels = [each for each in labels if each[1] not in (BLOCK, DODGE) or _GRADE.match(line.text, each[0].end())]
        if not labels or (labels[0][0].start() and self.section in LISTS and not _gives_figures(line.text)):
            return False
        self._read_loose(line, line.text[: labels[0][0].start()])
        ends = [*(found.start() for found, _ in labels[1:]), len(line.text)]
        for (found, column), end in zip(labels, ends, strict=True):
            value = line.text[found.end() : end].strip(" ;|,.")
            if column in LISTS and not (
                self.section in LISTS and self.title and section_of(self.title) and self.title.depth
            ):
                self._begin(column, line)
            self._put(column, value, line)
        return True

    def _put(self, column: str, value: str, line: Line) -> None:
        if column == "cyphers" and re.fullmatch(r"\d(?: ?/ ?\d)?", value):
            self.values.setdefault("cypher limit", value[-1])
        elif column in _SINGLE_VALUES:
            if found := re.search(_SINGLE_VALUES[column], normalized(in_english(value))):
                self.values.setdefault(column, found[0])
        elif column == "armor":
            armor, *others = re.split(r" ?[;|] |, (?![^()]*\))(?!.{0,12}(?i:speed|cost))|\. ", value)
            self.lists["armor"] += [] if is_blank(armor) else [armor]
            self.lists["armor"] += [each for each in others if kind_of_kit(each) == "shield"]
            self._read_loose(line, "; ".join(each for each in others if kind_of_kit(each) != "shield"))
        else:
            for part in re.split(r" ?[;|] (?![^()]*\))", value):
                if _gives_figures(part):
                    self._read_loose(line, part)
                else:
                    self.lists[column] += entries.of(column, part)

    def _read_loose(self, line: Line, text: str) -> None:
        """Text under no title that says what it is."""
        is_of_name = bool(self.name) and self.name in text[: len(self.name) + 10]
        if (is_of_name or has_sentence(text) or line.depth or line.is_short) and (tier := tier_in(text)):
            self.figures.read(tier)
        if self.section == OTHER and not _gives_figures(text):
            return
        if entries.speaks_of_training(text) and not _is_ability(text) and not _gives_figures(text):
            self.lists["trained"] += entries.of("trained", text)
            return
        rest = self.figures.read(text)
        is_of_figures = rest != Figures().read(text) or _gives_figures(text) or is_of_name
        for piece in rest if is_of_figures else [text] * bool(rest):
            self._read_piece(piece, is_listed=is_of_figures or line.is_item or line.is_short)

    def _read_piece(self, piece: str, *, is_listed: bool) -> None:
        written = normalized(piece)
        bare = _UNLABELLED.fullmatch(piece)
        if (found := re.fullmatch(rf"defense:? ({'|'.join(GRADES)})", written)) and self.figures.stat:
            self.values[f"{self.figures.stat} defense"] = found[1]
        elif bare and (column := _column_of(bare[1])) and column not in SKILL_LISTS:
            self._put(column, bare[2], Line(0, piece))
        elif _is_ability(piece) and (is_listed or re.match(r"[^.]{1,40}[:(]", piece)):
            self.lists["abilities"] += entries.of("abilities", piece)
        elif entries.speaks_of_training(piece):
            self.lists["trained"] += entries.of("trained", piece)
        elif speaks_of_the_game(piece) and not entries.is_kit(piece) and not written.startswith("damage track"):
            self.rules.append(piece)
        elif is_listed and entries.is_kit(piece):
            self.lists["equipment"] += entries.of("equipment", piece)


def _column_of(label: str) -> str | None:
    column = column_of(label)
    return column if column in LISTS or column in _SINGLE_VALUES else None


def _gives_figures(text: str) -> bool:
    """Whether it begins with a pool, a tier or the like."""
    figures = Figures()
    figures.stat = "might"
    figures.read(re.split(r"[,;|]", text)[0])
    return bool(figures.values.keys() - {"level"})


def _is_ability(text: str) -> bool:
    return catalog.index("abilities").find(entries.name_of(text)[0]) is not None
