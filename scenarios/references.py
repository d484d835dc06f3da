"""Members given by reference (`file`, `creature` and `character`), and the items that they name, written out."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, cast

from affray.engine.base.errors import ScenarioError, suggest
from affray.engine.specs.values import MOST_COMBATANTS
from affray.scenarios.document.binding import bind
from affray.scenarios.document.entry import Entry
from affray.scenarios.document.names import NameIndex
from affray.scenarios.document.nodes import Faulty, Items, Node, Scalar, Table, folded, listed, plain, table_of
from affray.scenarios.document.remarks import Remarks
from affray.scenarios.schema.editions import CYPHER_OF_2026, RULES_OF_2026, ruleset_named
from affray.scenarios.schema.scenario import TeamEntry
from affray.scenarios.schema.vocabulary import names_an_item

if TYPE_CHECKING:
    from affray.scenarios.characters.builder import Built

_MOST_NESTED_FILES = 5
_MERGED = ("skills", "assets", "edge", "wounds", "shield_wounds")


class FileEntry(Entry, kw_only=True):
    """Members from anything that `affray import` reads. Any other key is laid over each of them."""

    noun = "a file of members"
    file: str
    pick: tuple[str, ...] = ()
    as_is: bool = False


def each_member(root: Table, rewrite: Callable[[Table], Iterable[Node]]) -> Table:
    """The scenario with each member of each team replaced. What is wrong is left for binding to report."""
    teams = root.get("teams")
    if not isinstance(teams, Table):
        return root
    rewritten = []
    for name, written in teams.entries:
        team = TeamEntry.expand(written)
        if isinstance(team, Table) and isinstance(old := team.get("members"), Items | Table):
            members: list[Node] = []
            for member in listed(old):
                try:
                    members += rewrite(member) if isinstance(member, Table) else [member]
                except ScenarioError as error:
                    members.append(Faulty(member.where, error))
                if len(members) > MOST_COMBATANTS:
                    raise member.error(f"a team holds at most {MOST_COMBATANTS:,}.", "Remove some, or use 'pick'.")
            team = team.put("members", Items(old.where, tuple(members)))
        rewritten.append((name, team))
    return root.put("teams", replace(teams, entries=tuple(rewritten)))


def has_faulty_members(root: Table) -> bool:
    """If so, a change that names a member may fail for no fault of its own."""
    teams = root.get("teams")
    tables = [TeamEntry.expand(team) for _, team in teams.entries] if isinstance(teams, Table) else []
    members = [each for team in tables if isinstance(team, Table) for each in listed(team.get("members"))]
    return any(isinstance(each, Faulty) for each in members)


def written_out(member: Table, folder: Path, remarks: Remarks, rules: str = "core", depth: int = 0) -> list[Node]:
    """All but a character, which so far gets only its name: `--set` may yet change what it is built from.

    The `rules` are those that it was written for, which settle a name that both editions have.
    """
    given = [key for key in ("file", "creature", "character") if member.get(key) is not None]
    if len(given) > 1:
        raise member.error(f"a member comes from one place, and this has both {given[0]!r} and {given[1]!r}.")
    if given == ["file"]:
        return _from_file(member, folder, remarks, rules, depth)
    if given == ["character"] and member.get("name") is None:
        from affray.scenarios.characters.editions import noun_of
        from affray.scenarios.characters.request import Request

        member = member.put("name", Scalar(member.where, noun_of(bind(member.only("character"), Request), rules)))
    return [_with_creatures(member, remarks, rules)]


def rules_written_in(root: Table) -> str:
    written = root.get("rules")
    return (isinstance(written, Scalar) and ruleset_named(written.text)) or "core"


def _from_file(member: Table, folder: Path, remarks: Remarks, rules: str, depth: int) -> list[Node]:
    from affray.scenarios.importers import import_path

    entry = bind(member.only(*FileEntry.__struct_fields__), FileEntry)
    if depth == _MOST_NESTED_FILES:
        raise member.error(f"files name each other more than {depth} deep.", "Does one name itself?")
    # Not entry.file, whose spaces have been tidied.
    path = folder / Path(str(plain(entry.at("file")))).expanduser()
    try:
        imported = import_path(path, as_is=entry.as_is, rules=rules)
    except ScenarioError as error:
        raise error.at(entry.at("file").where) from None
    remarks.files.append(path)
    found = list(imported.found)
    names = [str(each.member.get("name", "")) for each in found]
    if entry.pick:
        index = NameIndex(names)
        for name in (each for each in entry.pick if index.find(each) is None):
            raise entry.at("pick").error(
                f"{entry.file} has no {name!r}.", " ".join([suggest(name, names), *imported.skipped[:3]])
            )
        found = [found[names.index(index.find(each) or "")] for each in entry.pick]
    elif len(found) > 1 and member.get("name") is not None:
        raise member.error(f"{entry.file} holds {len(found)} members, which cannot all have one name.", "Use 'pick'.")
    passed_over = tuple(f"{each.where}: " for each in imported.found if each not in found)
    doubts = [each for each in imported.warnings if not each.startswith(passed_over)]
    remarks.note_of_file(path, doubts, () if entry.pick else imported.skipped)
    own_folder = path if path.is_dir() else path.parent
    tables = [
        each.node if isinstance(each.node, Table) else table_of(each.without_strays, each.where) for each in found
    ]
    overrides = member.without(*FileEntry.__struct_fields__)
    members = (_under(table, overrides) for table in tables)
    return [each for member in members for each in written_out(member, own_folder, remarks, rules, depth + 1)]


def _under(base: Table, overrides: Table) -> Table:
    """A count multiplies the member's own: two of a file with six goblins are twelve."""
    counts = [plain(count) for table in (base, overrides) if (count := table.get("count")) is not None]
    if len(counts) == 2 and all(type(count) is int for count in counts):
        overrides = overrides.put("count", Scalar(overrides.where, str(counts[0] * counts[1])))
    return base.under(overrides) if overrides.entries else base


def _with_creatures(member: Node, remarks: Remarks, rules: str = "core") -> Node:
    """A member, with any creature that it is, summons or is followed by."""
    if isinstance(member, Table) and (name := member.get("creature")) is not None:
        from affray.scenarios import bestiary

        if not isinstance(name, Scalar) or name.is_null:
            raise name.error(f"creature takes a name from the bestiary, not {name.describe()}.")
        try:
            base = table_of(bestiary.member(*bestiary.find(name.text)), name.where)
        except ScenarioError as error:
            raise error.at(name.where) from None
        if (level := member.get("level")) is not None and plain(level) != plain(base.get("level") or level):
            remarks.warn(level, "another level leaves a creature's health, damage and special levels as they were.")
        member = base.under(member.without("creature"))
    return with_named_creatures(_with_items(member, rules) if isinstance(member, Table) else member, remarks)


def _with_items(member: Table, rules: str) -> Table:
    """With any cyphers and artifacts that it only names. A character's are left to the builder."""
    if not names_an_item(member):
        return member
    from affray.scenarios.characters import carried

    return carried.equipped(member, rules) if member.get("character") is None else carried.in_words(member)


def with_named_creatures(node: Node, remarks: Remarks) -> Node:
    """With every follower and summons that names a creature of the bestiary written out."""
    if isinstance(node, Items):
        return replace(node, items=tuple(with_named_creatures(item, remarks) for item in node.items))
    if not isinstance(node, Table):
        return node
    entries = []
    for key, value in node.entries:
        if folded(key.text) not in ("summon", "followers"):
            entries.append((key, value if key.text.startswith("x-") else with_named_creatures(value, remarks)))
        elif isinstance(value, Items):
            entries.append((key, replace(value, items=tuple(_with_creatures(each, remarks) for each in value.items))))
        else:
            entries.append((key, _with_creatures(value, remarks)))
    return replace(node, entries=tuple(entries))


class Characters:
    """Builds characters, each that is asked for in the same words and under the same rules only once."""

    def __init__(self) -> None:
        self._built: dict[tuple[str, str], Built] = {}

    def built_in(self, root: Table, rules: str, remarks: Remarks) -> Table:
        """The scenario with a sheet in the place of each character."""
        shared = self._what_all_share(root) if rules == RULES_OF_2026 else root.only()

        def with_a_sheet(member: Table) -> list[Node]:
            if member.get("character") is None:
                return [_with_items_of_its_rules(member, rules)]
            return [_sheet(member, self._build(shared.under(member), rules), remarks)]

        return each_member(root, with_a_sheet)

    def _what_all_share(self, root: Table) -> Table:
        """The genre, and the edition too if all that show one show the earlier: an old party is converted whole."""
        shared, characters = root.only("genre"), []

        def try_out(member: Table) -> list[Node]:
            if member.get("character") is not None:
                characters.append(self._build(shared.under(member), RULES_OF_2026))
            return [member]

        each_member(root, try_out)
        telling = {each.is_converted for each in characters if not each.is_of_either_edition}
        is_old = telling == {True} and any(each.is_of_either_edition for each in characters)
        return shared.put("edition", Scalar(root.where, "earlier")) if is_old else shared

    def _build(self, member: Table, rules: str) -> "Built":
        from affray.scenarios.characters.editions import build
        from affray.scenarios.characters.request import KEYS, Request

        request = member.only(*KEYS)
        key = (rules, repr(plain(request)))
        if key not in self._built:
            self._built[key] = build(bind(request, Request), rules)
        return self._built[key]


def _with_items_of_its_rules(member: Table, rules: str) -> Table:
    if rules != RULES_OF_2026 and (cypher := member.get(CYPHER_OF_2026)) is not None:
        raise cypher.error(
            f"the cypher {plain(cypher)} belongs to the 2026 edition, and cannot be played under the {rules} rules.",
            f"Add 'rules: {RULES_OF_2026}' or --rules {RULES_OF_2026}, or leave it out.",
        )
    return member


def _sheet(member: Table, built: "Built", remarks: Remarks) -> Table:
    from affray.scenarios.characters.request import KEYS

    overrides = member.without(*KEYS)
    for about, warning in built.warnings:
        remarks.warn(member.get(about) or member, f"{built.member['name']}: {warning}")
    written = cast(Table, with_named_creatures(table_of(built.member, member.where), remarks))
    sheet = _less_what_is_replaced(written, overrides)
    for name in _MERGED:
        if isinstance(old := sheet.get(name), Table) and isinstance(new := overrides.get(name), Table):
            overrides = overrides.put(name, old.under(new))
    sheet = sheet.under(overrides)
    for skill in (*built.member.get("skills", ()), *built.member.get("assets", ())):
        # The user never wrote it, and need not hear that no task calls for it.
        remarks.pass_over(str(plain(sheet.get("name") or sheet)), f"the skill {skill}")
    return sheet


def _less_what_is_replaced(sheet: Table, overrides: Table) -> Table:
    """Training in an attack goes when the attack does."""
    skills = sheet.get("skills")
    replaced = [each for key in ("attacks", "abilities") if overrides.get(key) for each in listed(sheet.get(key))]
    names = [str(plain(each)["name"]) for each in replaced]
    return sheet.put("skills", skills.without(*names)) if isinstance(skills, Table) else sheet
