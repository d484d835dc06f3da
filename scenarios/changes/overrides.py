"""`--set` and `--agent`: changes made to the document, so that they are checked like the rest of it."""

from dataclasses import dataclass, replace

from affray.engine.base.errors import ScenarioError, Where, suggest
from affray.engine.base.text import made_plain
from affray.scenarios.changes.shifts import Trail, figure_at, read_assignment, shifted
from affray.scenarios.document.nodes import Items, Node, Override, Scalar, Table, folded, listed, node_of
from affray.scenarios.document.parsing import parse
from affray.scenarios.schema.relevel import NewLevel
from affray.scenarios.schema.scenario import MapEntry, ScenarioEntry, TeamEntry

# These may be written as one item with no list around it.
LISTS = ("members", "attacks", "abilities", "cyphers", "triggers", "auras", "phases", "parts", "tasks", "objects")
_LEVELLED = ("members", "followers", "summon", "phases")


def apply_set(root: Table, assignment: str) -> Table:
    """`foes.Ogre.health=25`, or `=+5`. The path may also stop at a team, or go on into a member's attacks."""
    return _changed_at(root, _Change(*read_assignment(assignment)))


def set_at(root: Table, path: str, value: Node) -> Table:
    return _changed_at(root, _Change(path.split("."), value, value.where))


@dataclass(frozen=True)
class _Change:
    words: list[str]
    value: Node | int  # a number is one to add
    where: Where

    def error(self, message: str, suggestion: str | None = None) -> ScenarioError:
        return ScenarioError(message, suggestion, where=self.where)

    def made_in(self, trail: Trail, key: str) -> Table:
        place, table = trail[-1]
        if isinstance(self.value, int):
            changed = shifted(trail, key, self.value, self.where)
        else:
            changed = table.put(key, _as_override(self.value))
        old, new = table.get(key), changed.get(key)
        if folded(key) == "level" and place in _LEVELLED and isinstance(new, Scalar):
            was = old.was if isinstance(old, NewLevel) else figure_at(trail, key)
            return changed if was is None else changed.put(key, NewLevel(new.where, new.text.strip(), was=was))
        return changed


def _as_override(node: Node) -> Node:
    if isinstance(node, Table):
        return replace(node, entries=tuple((key, _as_override(value)) for key, value in node.entries))
    if isinstance(node, Items):
        return replace(node, items=tuple(map(_as_override, node.items)))
    assert isinstance(node, Scalar)
    return Override(node.where, node.text, node.quoted)


def _changed_at(root: Table, change: _Change) -> Table:
    words, teams = change.words, _teams(root)
    if split_name(words, [name.text for name, _ in teams.entries]) or (
        len(words) > 1 and folded(words[0]) not in map(folded, ScenarioEntry.__struct_fields__)
    ):
        return root.put("teams", _set_in_teams(teams, words, change))
    if (old_map := root.get("map")) is not None:
        root = root.put("map", MapEntry.expand(old_map))
    return _set_in_table([("", root)], words, change)


def reaches_into_a_sheet(root: Table, path: str) -> bool:
    """Whether it goes into a character's attacks or the like, which are there only once it is built."""
    teams = _teams(root)
    name, rest = split_name(path.strip().split("."), [name.text for name, _ in teams.entries]) or ("", [])
    team = TeamEntry.expand(teams.get(name) or teams)
    members = team.get("members") if isinstance(team, Table) else None
    who, rest = split_name(rest, names_in(members)) or ("", [])
    named = (each for name, each in zip(names_in(members), listed(members), strict=False) if name == who)
    is_character = any(isinstance(each, Table) and each.get("character") is not None for each in named)
    return is_character and any(folded(word) in LISTS[1:] for word in rest[:-1])


def apply_agent(root: Table, team: str, agent: str) -> Table:
    where = f"--agent {made_plain(f'{team}={agent}')}"
    change = _Change([team, "agent"], agent_node(agent, where), where)
    return root.put("teams", _set_in_teams(_teams(root), change.words, change))


def agent_node(agent: str, where: str) -> Node:
    """`random`, `basic:attack=1,defense=1`, or the file's own `{name: basic, attack: 1}`."""
    if agent.lstrip().startswith("{"):
        return parse(agent, where, numbered=False)
    name, _, listed = (agent, "", "") if ".py" in agent else agent.partition(":")
    entries = [(Scalar(where, "name"), node_of(name, where))]
    for setting in filter(None, listed.split(",")):
        key, equals, value = setting.partition("=")
        if not equals:
            raise ScenarioError("write an agent as NAME or NAME:SETTING=VALUE, such as tactical:thrift=0.", where=where)
        entries.append((Scalar(where, key), Scalar(where, value)))
    return Table(where, tuple(entries))


def _teams(root: Table) -> Table:
    teams = root.get("teams")
    return teams if isinstance(teams, Table) else Table(root.where, ())


def split_name(words: list[str], names: list[str]) -> tuple[str, list[str]] | None:
    """The name that the path starts with, and the rest of the path. Names may hold dots."""
    for length in range(len(words), 0, -1):
        for name in sorted(names, key=lambda name: name != ".".join(words[:length])):
            if folded(name) == folded(".".join(words[:length])):
                return name, words[length:]
    return None


def _set_in_teams(teams: Table, words: list[str], change: _Change) -> Table:
    names = [name.text for name, _ in teams.entries]
    found = split_name(words, names)
    if found is None:
        raise change.error(f"there is no team {words[0]!r}.", suggest(words[0], names))
    name, rest = found
    team = TeamEntry.expand(teams.get(name) or teams)
    if not rest or not isinstance(team, Table):
        raise change.error(f"name a member and a field too, such as {name}.MEMBER.health.")
    members = team.get("members")
    is_member = len(rest) > 1 and (
        split_name(rest[:-1], names_in(members)) or folded(rest[0]) not in map(folded, TeamEntry.__struct_fields__)
    )
    if is_member:
        return teams.put(name, team.put("members", _set_within([], "members", members, rest, change)))
    if folded(rest[0]) == "agent" and isinstance(agent := team.get("agent"), Scalar):
        team = team.put("agent", node_of({"name": agent}, agent.where))
    return teams.put(name, _set_in_table([("teams", team)], rest, change))


def names_in(node: Node | None) -> list[str]:
    """What the items of a list go by: their names, or else their places from 1."""
    items = node.items if isinstance(node, Items) else (node,) if isinstance(node, Table) else ()
    names = (item.get("name") if isinstance(item, Table) else None for item in items)
    return [name.text if isinstance(name, Scalar) else str(place) for place, name in enumerate(names, 1)]


def _set_in_table(trail: Trail, words: list[str], change: _Change) -> Table:
    table = trail[-1][1]
    key, rest = split_name(words, [name.text for name, _ in table.entries]) or (words[0], words[1:])
    return table.put(key, _set_within(trail, key, table.get(key), rest, change)) if rest else change.made_in(trail, key)


def _set_within(trail: Trail, key: str, node: Node | None, words: list[str], change: _Change) -> Node:
    """Set a path inside the `node` that stands under `key`."""

    def inside(inner: Node | None, name: str, rest: list[str]) -> Node:
        if not rest and isinstance(change.value, int):
            raise change.error(f"{name!r} is no number.", "Name one of its figures too.")
        if not rest and isinstance(change.value, Node):
            return _as_override(change.value)
        if isinstance(inner, Scalar) and not inner.is_null:
            raise change.error(f"{name!r} is a single value, and has no {rest[0]!r} in it.")
        table = inner if isinstance(inner, Table) else Table(change.where, ())
        return _set_in_table([*trail, (folded(key), table)], rest, change)

    if not isinstance(node, Items) and folded(key) not in LISTS:
        return inside(node, key, words)
    names = names_in(node)
    found = split_name(words, names)
    if found is None or node is None:
        raise change.error(f"there is no {words[0]!r} among the {key}.", suggest(words[0], names))
    old = node if isinstance(node, Items) else Items(node.where, (node,))
    items = (inside(item, *found) if name == found[0] else item for name, item in zip(names, old.items, strict=True))
    return replace(old, items=tuple(items))
