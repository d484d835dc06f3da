"""The whole numbers of a scenario that can be varied, each under its `--set` path."""

from collections.abc import Iterator
from dataclasses import dataclass

from affray.engine.base.terms import STATS, WEAPON_DAMAGE, WORN_ARMOR
from affray.scenarios.changes.overrides import LISTS, names_in
from affray.scenarios.document.binding import bind
from affray.scenarios.document.entry import Entry
from affray.scenarios.document.nodes import Items, Node, Table, folded, listed, plain
from affray.scenarios.document.remarks import Remarks
from affray.scenarios.loading import Scenario, origin_of
from affray.scenarios.resolve.members import base_name, effort_score, health_of
from affray.scenarios.schema.scenario import ScenarioEntry
from affray.scenarios.schema.vocabulary import NpcEntry, PcEntry, PhaseEntry

Path = tuple[str, ...]


@dataclass(frozen=True)
class MemberNumbers:
    """Those of one member, or of several that were written under one name."""

    team: str
    name: str  # what paths call it, which for a nameless member is its place
    entry: PcEntry | NpcEntry
    values: dict[Path, int]

    @property
    def group(self) -> str:
        return base_name(self.entry)

    def path(self, words: Path) -> str:
        return ".".join((self.team, self.name, *words))


def member_numbers(scenario: Scenario) -> list[MemberNumbers]:
    found: dict[tuple[str, str], MemberNumbers] = {}
    for team, entry in bind(origin_of(scenario).built(Remarks()), ScenarioEntry).teams.items():
        for name, member in zip(names_in(entry.node.get("members")), entry.members, strict=True):
            values = dict(_usual(member)) | dict(_written(member.node, ()))
            if scenario.setup.rules == "streamlined":
                values.pop(("effort",), None)
            first = found.setdefault((team, name), MemberNumbers(team, name, member, values))
            # One path sets all of that name, so it has a value only where they agree.
            for words in [words for words, value in first.values.items() if values.get(words) != value]:
                del first.values[words]
    return list(found.values())


def _written(node: Node, words: Path) -> Iterator[tuple[Path, int]]:
    if isinstance(node, Items) or (words and words[-1] in LISTS and isinstance(node, Table)):
        for name, item in zip(names_in(node), listed(node), strict=True):
            if isinstance(item, Table):
                yield from _within(item, (*words, name))
    elif isinstance(node, Table):
        yield from _within(node, words)
    elif type(value := plain(node)) is int:
        yield words, value


def _within(table: Table, words: Path) -> Iterator[tuple[Path, int]]:
    for key, value in table.entries:
        if not key.text.startswith("x-") and folded(key.text) != "name":
            word = folded(key.text)
            yield from _written(value, (*words, word if words[-1:] == ("levels",) else word.replace(" ", "_")))


def _usual(member: PcEntry | NpcEntry) -> Iterator[tuple[Path, int]]:
    """The main figures, whether they are written or left to their defaults."""
    yield ("count",), member.count
    if isinstance(member, PcEntry):
        yield from (((key,), getattr(member, key)) for key in (*STATS, "tier", "xp"))
        yield ("effort",), effort_score(member)
        yield from ((("edge", stat), 0) for stat in STATS)
        yield from _blows(member, (), None)
        return
    damage = member.level if member.damage is None else member.damage
    yield ("level",), member.level
    yield ("health",), health_of(member)
    if member.attacks is None or any(each.damage is None and each.weight is None for each in member.attacks):
        yield ("damage",), damage
    yield ("armor",), WORN_ARMOR.get(member.armor, 0) if isinstance(member.armor, str) else member.armor
    yield from ((("levels", task), member.level) for task in ("attack", "speed defense"))
    yield from _blows(member, (), damage)
    for phase in member.phases:
        damage = damage if phase.damage is None else phase.damage
        yield from _blows(phase, ("phases", phase.name), damage)


def _blows(owner: PcEntry | NpcEntry | PhaseEntry, words: Path, usual: int | None) -> Iterator[tuple[Path, int]]:
    for name, attack in zip(_names(owner, "attacks"), owner.attacks or (), strict=True):
        damage = WEAPON_DAMAGE[attack.weight] if attack.weight else usual
        if damage is not None:
            yield (*words, "attacks", name, "damage"), damage


def _names(entry: Entry, key: str) -> list[str]:
    return names_in(entry.node.get(key))
