"""The whole numbers of a scenario that can be varied, each under its `--set` path."""

from collections.abc import Iterator
from dataclasses import dataclass

from affray.engine.base.terms import STATS, WEAPON_DAMAGE, WORN_ARMOR
from affray.lab.batch.cast import OF_A_POOL, faces_wounds, has_wounds
from affray.scenarios.changes.overrides import LISTS, names_in
from affray.scenarios.document.binding import bind
from affray.scenarios.document.entry import Entry
from affray.scenarios.document.nodes import Items, Node, Scalar, Table, folded, listed, plain
from affray.scenarios.document.remarks import Remarks
from affray.scenarios.loading import Scenario, origin_of
from affray.scenarios.resolve.editions import PC_WOUNDS, SHIELD_WOUNDS
from affray.scenarios.resolve.members import base_name, effort_score, health_of
from affray.scenarios.schema.scenario import ScenarioEntry
from affray.scenarios.schema.severities import is_damage, written_wound
from affray.scenarios.schema.vocabulary import NpcEntry, PcEntry, PhaseEntry

Path = tuple[str, ...]


@dataclass(frozen=True)
class MemberNumbers:
    """Those of one member, or of several that were written under one name."""

    team: str
    name: str  # what paths call it, which for a nameless member is its place
    entry: PcEntry | NpcEntry
    values: dict[Path, int]
    wounding: frozenset[Path]  # the damage that falls on its foes as wounds
    worded: frozenset[Path]  # and that which is written as a wound

    @property
    def group(self) -> str:
        return base_name(self.entry)

    def path(self, words: Path) -> str:
        return ".".join((self.team, self.name, *words))


def member_numbers(scenario: Scenario) -> list[MemberNumbers]:
    found: dict[tuple[str, str], MemberNumbers] = {}
    for team, entry in bind(origin_of(scenario).built(Remarks()), ScenarioEntry).teams.items():
        for name, member in zip(names_in(entry.node.get("members")), entry.members, strict=True):
            written = dict(_written(member.node, ()))
            worded = {words: n for words, node in written.items() if (n := written_wound(words[-1], node))}
            numbers = {words: n for words, node in written.items() if type(n := plain(node)) is int}
            values = dict(_usual(member)) | numbers | worded
            if isinstance(member, PcEntry) and has_wounds(scenario.setup):
                values.update(_rows_of_wounds(member))
            wounding = frozenset(_wounding(member, values, written) if faces_wounds(scenario.setup, team) else ())
            if scenario.setup.rules == "streamlined":
                values.pop(("effort",), None)
            first = found.setdefault(
                (team, name), MemberNumbers(team, name, member, values, wounding, frozenset(worded))
            )
            # One path sets all of that name, so it has a value only where they agree.
            for words in [words for words, value in first.values.items() if values.get(words) != value]:
                del first.values[words]
    return list(found.values())


def _rows_of_wounds(pc: PcEntry) -> Iterator[tuple[Path, int]]:
    rows = {"wounds": PC_WOUNDS | pc.wounds, "wounded": dict.fromkeys(PC_WOUNDS, 0) | pc.wounded}
    if pc.shield or pc.shield_wounds:
        rows["shield_wounds"] = SHIELD_WOUNDS | pc.shield_wounds
    return (((key, severity), count) for key, row in rows.items() for severity, count in row.items())


def _wounding(member: PcEntry | NpcEntry, values: dict[Path, int], written: dict[Path, Scalar]) -> Iterator[Path]:
    """The paths of all its damage but that which strikes a pool, or its own side."""

    def beside(words: Path, key: str) -> str:
        return folded(written[path].text) if (path := (*words[:-1], key)) in written else ""

    plain_attacks = [each for each in member.attacks or () if each.damage is None and each.weight is None]
    strikes_pools = bool(plain_attacks) and all(each.type in OF_A_POOL for each in plain_attacks)
    for words, points in values.items():
        is_otherwise = beside(words, "type") in OF_A_POOL or beside(words, "to") in ("self", "allies")
        if is_damage(words[-1]) and points and not is_otherwise and not (strikes_pools and len(words) == 1):
            yield words


def _written(node: Node, words: Path) -> Iterator[tuple[Path, Scalar]]:
    if isinstance(node, Items) or (words and words[-1] in LISTS and isinstance(node, Table)):
        for name, item in zip(names_in(node), listed(node), strict=True):
            if isinstance(item, Table):
                yield from _within(item, (*words, name))
    elif isinstance(node, Table):
        yield from _within(node, words)
    elif isinstance(node, Scalar):
        yield words, node


def _within(table: Table, words: Path) -> Iterator[tuple[Path, Scalar]]:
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
