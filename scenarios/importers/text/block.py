"""What a text says of one creature, field by field."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from affray.scenarios.importers.report import quoted
from affray.scenarios.importers.text.fields import Fields
from affray.scenarios.importers.text.markup import Line
from affray.scenarios.importers.text.mentions import Mention
from affray.scenarios.importers.text.outline import is_generic
from affray.scenarios.importers.wording.labels import FIGURES, TRANSLATED, column_of
from affray.scenarios.importers.wording.languages import figure_in_english
from affray.scenarios.importers.wording.numbers import is_blank, normalized
from affray.scenarios.importers.wording.wounds import SEVERITY

_MOST_FIRST_LINES = 60


def _first_figure(text: str) -> list[str]:
    return re.findall(rf"{SEVERITY}|\d++(?! {SEVERITY})", text[:40].casefold())[:1]


@dataclass
class Block:
    number: int  # of its first line
    name: str = ""
    depth: int = 0  # of its heading
    is_one_liner: bool = False
    order: int = 0  # of its first line
    count: int | None = None
    mention: Mention | None = None  # if it is only named in a sentence
    lines: Sequence[Line] = ()  # all from its first to the next block
    parts: dict[str, list[str]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    own_lines: list[str] = field(default_factory=list)  # those that say they are its; the rest only stand near it

    @classmethod
    def at(cls, line: Line, name: str = "", *, is_one_liner: bool = False) -> "Block":
        return cls(line.number, name, line.depth, is_one_liner, line.order)

    @property
    def fields(self) -> dict[str, str]:
        written = {label: "".join(parts).strip() for label, parts in self.parts.items()}
        return {
            label: figure_in_english(label, text) if label in TRANSLATED else text for label, text in written.items()
        }

    @property
    def is_filled(self) -> bool:
        return self.is_one_liner or any(self.parts.get(label) for label in ("health", "damage", "combat"))

    @property
    def is_open(self) -> bool:
        """Whether it is a full stat block, which the text after it may go on with."""
        return bool(self.number) and not self.is_one_liner

    @property
    def first_lines(self) -> list[Line]:
        """Those that are surely about it: up to another's title, or for a one-liner up to a gap."""
        rest = takewhile(lambda line: not self._ends_before(line), self.lines[1:_MOST_FIRST_LINES])
        return [*self.lines[: 0 if self.mention else 1], *rest]

    def _ends_before(self, line: Line) -> bool:
        if self.is_one_liner:
            return line.after_gap
        return line.depth == self.depth > 0 and not column_of(line.text) and not is_generic(line.text)

    def is_subject_of(self, text: str) -> bool:
        """Whether the text begins by speaking of this creature."""
        first_words = normalized(text[:60]).split()[:4]
        noun = normalized(self.name).rpartition(" ")[2].removesuffix("s")
        return first_words[:1] in (["it"], ["its"]) or (len(noun) > 2 and any(w.startswith(noun) for w in first_words))

    def put(self, label: str, value: str, joint: str = "\n") -> None:
        parts = self.parts.setdefault(label, [])
        if label == "name":
            self.name = value.strip("\"'") or self.name
        elif label not in FIGURES or not parts:
            parts += [joint, value] if value else []
        elif not is_blank(value) and _first_figure(value) != _first_figure(parts[1]):
            self.warnings.append(f"{label} is given as {quoted(parts[1])} and as {quoted(value)}. The first is used.")

    def put_all(self, fields: Fields) -> None:
        for label, value in fields:
            self.put(label, value)

    def warn_of_others(self, names: Sequence[str]) -> None:
        """Its text may give the level of another, such as its steed or its young."""
        others = [quoted(name) for name in names[:5] if name and normalized(name) != normalized(self.name)]
        if others:
            self.warnings.append(
                f"its text gives a level for {' and '.join(others)}, which is not imported on its own."
            )
