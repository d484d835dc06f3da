"""What an import gives, and the check that each member in it will load."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from affray.engine.base.errors import ScenarioError
from affray.engine.base.text import is_plain_text, made_plain
from affray.scenarios import bestiary
from affray.scenarios.characters import catalog
from affray.scenarios.characters.imported_origins import Origin
from affray.scenarios.characters.imported_sheets import with_abilities_and_cyphers
from affray.scenarios.document.nodes import Node
from affray.scenarios.resolve.setup import require_playable
from affray.scenarios.schema.editions import RULES_OF_2026

MOST_ENTRIES = 5_000  # members, rows, blocks or actors in one file
MOST_PARTS = 1_000  # items, attacks, skills or sentences of one member
_MOST_TEXT = 200
_MOST_NAMED = 12
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")


class NothingToImportError(ScenarioError):
    """The file is of a kind that never holds a combatant, so a folder passes over it without a word."""


@dataclass(frozen=True)
class Found:
    member: dict[str, Any]  # as in a scenario
    where: str
    node: Node | None = field(default=None, compare=False)  # from Affray's own files: as written, with its lines
    strays: frozenset[str] = frozenset()  # what it leaves unmodelled that may be somebody's other notes

    @property
    def without_strays(self) -> dict[str, Any]:
        if not self.strays:
            return self.member
        count = "1 passage" if len(self.strays) == 1 else f"{len(self.strays)} passages"
        own = [each for each in self.member["unmodelled"] if each not in self.strays]
        return self.member | {"unmodelled": [*own, f"{count} of the text after it, which `affray import` shows"]}


@dataclass(frozen=True)
class Imported:
    found: tuple[Found, ...]
    warnings: tuple[str, ...]
    skipped: tuple[str, ...]  # a message for each row, block or actor that could not be read


def fitted(text: str, most: int = _MOST_TEXT) -> str:
    """The text as a scenario accepts it: on one line, with no control characters, and cut to length."""
    text = " ".join(unicodedata.normalize("NFC", text[: 10 * most]).split())
    if not is_plain_text(text):
        text = " ".join("".join(filter(is_plain_text, _COLOUR_CODE.sub("", text))).split())
    return text if len(text) <= most else text[: most - 3].rstrip() + "..."


def quoted(text: str) -> str:
    return repr(fitted(text, 60))


def some_of(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def require_few(count: int, most: int, what: str, where: str | None = None) -> None:
    if count > most:
        place = f"{where}: " if where else ""
        raise ScenarioError(f"{place}there are over {most:,} {what}, which is more than can be imported.")


@dataclass
class MemberDraft:
    """A member in the making. Its messages, and the errors raised meanwhile, get their place from the report."""

    member: dict[str, Any] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    unmodelled: list[str] = field(default_factory=list)
    rules: str | None = None
    is_of_2026: bool = False  # it has keys that only that edition can play
    origin: Origin = field(default_factory=Origin)
    strays: frozenset[str] = frozenset()
    doubtful: list[str] = field(default_factory=list)  # names of its items that may be somebody's other notes
    abilities: list[str] = field(default_factory=list)
    cyphers: list[tuple[str, int | None]] = field(default_factory=list)
    artifacts: list[tuple[str, int | None]] = field(default_factory=list)

    def all_strays(self) -> frozenset[str]:
        """With whatever else it leaves unmodelled that holds any of the doubtful names."""
        marks = {fitted(each.partition(" (")[0], 100).removesuffix("...").casefold() for each in self.doubtful}
        left = self.member.get("unmodelled", ())
        return self.strays | {each for each in left if any(mark in each.casefold() for mark in marks)}

    def warn(self, message: str) -> None:
        self.warnings.append(message)

    def warn_of_unused(self, cells: dict[str, str]) -> None:
        for key, text in cells.items():
            self.warn(f"its {key}, {quoted(text)}, is not used.")

    def add_artifact(self, name: str, level: int | None) -> None:
        if catalog.index("artifacts").find(name):
            self.artifacts.append((name, level))
        else:
            self.leave_out(f"{name} (artifact)")

    def leave_out(self, text: str) -> None:
        if text := fitted(text):
            self.unmodelled.append(text)


def _with_creatures(data: Any) -> Any:
    """What an item summons may be only named, for the scenario to look up."""
    if isinstance(data, list):
        return list(map(_with_creatures, data))
    if not isinstance(data, dict):
        return data
    own = {key: _with_creatures(value) for key, value in data.items() if key != "creature"}
    return bestiary.member(*bestiary.find(data["creature"])) | own if "creature" in data else own


@dataclass
class Report:
    name: str  # of the file
    as_is: bool
    rules: str | None = None  # of the fight, if it is read for one
    found: list[Found] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    _things: list[tuple[str, str]] = field(default_factory=list)
    _first_at: dict[str, str] = field(default_factory=dict)

    def warn(self, where: str, message: str) -> None:
        self.warnings.append(made_plain(f"{where}: {message}"))

    def skip(self, where: str, name: str, reason: str) -> None:
        self.skipped.append(made_plain(f"{where}: skipped{f' {quoted(name)}' if name else ''}: {reason}"))
        self._require_room()

    def pass_over(self, where: str, name: str) -> None:
        """For what has a level but is no combatant, such as a cypher."""
        self._things.append((where, name))

    def add(self, found: Found) -> None:
        self.found.append(found)
        self._require_room()

    @contextmanager
    def drafting(self, where: str, written_name: str) -> Iterator[MemberDraft]:
        """Adds the member that the body builds, or else says why it was skipped."""
        name = fitted(written_name)
        draft = MemberDraft({"name": name} if name else {}, rules=self.rules)
        try:
            yield draft
            if draft.unmodelled:
                draft.member["unmodelled"] = list(dict.fromkeys(draft.unmodelled))
            rules = RULES_OF_2026 if draft.is_of_2026 else "core"
            require_playable(draft.member, where, rules)
            if draft.abilities or draft.cyphers or draft.artifacts or draft.origin.type or draft.origin.species:
                draft.member = with_abilities_and_cyphers(
                    draft.member, draft.abilities, draft.cyphers, draft.warn, draft.artifacts, draft.origin
                )
                require_playable(_with_creatures(draft.member), where, rules)
        except ScenarioError as error:
            self.skip(where, name, " ".join(str(each).removeprefix(f"{where}: ") for each in error.diagnostics))
            return
        if not name:
            draft.warn("this has no name.")
        elif name != unicodedata.normalize("NFC", " ".join(written_name[:10_000].split())):
            draft.warn(f"the name was cut to {_MOST_TEXT} characters, or held control characters.")
        if name and name.casefold() in self._first_at:
            draft.warn(f"{self._first_at[name.casefold()]} has the same name. Both are kept; a fight numbers them.")
        self._first_at.setdefault(name.casefold(), where)
        for warning in dict.fromkeys(draft.warnings):
            self.warn(where, f"{fitted(name, 60)}: {warning}" if name else warning)
        self.add(Found(draft.member, where, strays=draft.all_strays()))

    def finished(self) -> Imported:
        if self._things:
            names = some_of([quoted(name) for _, name in self._things], _MOST_NAMED)
            message = f"these are taken for things, not combatants: {names}. To import one, give it health."
            self.warn(self._things[0][0], message)
        if self.found:
            return Imported(tuple(self.found), tuple(dict.fromkeys(self.warnings)), tuple(self.skipped))
        if not self.skipped:
            raise ScenarioError(
                f"{self.name}: no creature or PC was found. A stat block needs a level, as in 'Wolf: level 3' or "
                "'Wolf 3 (9)'. A PC needs Might, Speed and Intellect. A spreadsheet needs a header with Name and "
                "Level, or with those three." + (f" {self.warnings[-1]}" if self._things else "")
            )
        more = f" And {len(self.skipped) - 5} more." if len(self.skipped) > 5 else ""
        raise ScenarioError(" ".join(self.skipped[:5]) + more)

    def _require_room(self) -> None:
        require_few(len(self.found) + len(self.skipped), MOST_ENTRIES, "entries", self.name)
