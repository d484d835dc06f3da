"""`--set` and `--agent`: changes made to the document, so that they are checked like the rest of it."""

from dataclasses import replace

from affray.engine.errors import ScenarioError, suggest
from affray.engine.text import made_plain
from affray.scenarios.nodes import Items, Node, Scalar, Table, folded, node_of
from affray.scenarios.parsing import parse
from affray.scenarios.schema import MapEntry, ScenarioEntry, TeamEntry

# These may be written as one item with no list around it.
LISTS = ("members", "attacks", "abilities", "cyphers", "triggers", "auras", "phases", "parts", "tasks", "objects")


def apply_set(root: Table, assignment: str) -> Table:
    """`foes.Ogre.health=25`. The path may also stop at a team, or go on into a member's attacks."""
    where = f"--set {made_plain(assignment)}"
    path, equals, text = assignment.partition("=")
    if not equals or not text.strip() or not all(path.strip().split(".")):
        raise ScenarioError(f"{where}: write it as TEAM.MEMBER.FIELD=VALUE, such as foes.Ogre.health=25.")
    return set_at(root, path.strip(), parse(text, where, numbered=False))


def set_at(root: Table, path: str, value: Node) -> Table:
    words = path.split(".")
    teams = _teams(root)
    if split_name(words, [name.text for name, _ in teams.entries]) or (
        len(words) > 1 and folded(words[0]) not in map(folded, ScenarioEntry.__struct_fields__)
    ):
        return root.put("teams", _set_in_teams(teams, words, value))
    if (old_map := root.get("map")) is not None:
        root = root.put("map", MapEntry.expand(old_map))
    return _set_in_table(root, words, value)


def reaches_into_a_sheet(assignment: str) -> bool:
    """Whether the path goes into a member's attacks or the like, which a character has only once it is built."""
    return any(folded(word) in LISTS[1:] for word in assignment.partition("=")[0].split(".")[2:-1])


def apply_agent(root: Table, team: str, agent: str) -> Table:
    where = f"--agent {made_plain(f'{team}={agent}')}"
    return root.put("teams", _set_in_teams(_teams(root), [team, "agent"], agent_node(agent, where)))


def agent_node(agent: str, where: str) -> Node:
    """`random`, `basic:attack=1,defense=1`, or the file's own `{name: basic, attack: 1}`."""
    if agent.lstrip().startswith("{"):
        return parse(agent, where, numbered=False)
    name, _, listed = (agent, "", "") if ".py" in agent else agent.partition(":")
    entries = [(Scalar(where, "name"), node_of(name, where))]
    for setting in filter(None, listed.split(",")):
        key, equals, value = setting.partition("=")
        if not equals:
            raise ScenarioError(f"{where}: write an agent as NAME or NAME:SETTING=VALUE, such as tactical:thrift=0.")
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


def _set_in_teams(teams: Table, words: list[str], value: Node) -> Table:
    names = [name.text for name, _ in teams.entries]
    found = split_name(words, names)
    if found is None:
        raise value.error(f"there is no team {words[0]!r}. {suggest(words[0], names)}")
    name, rest = found
    team = TeamEntry.expand(teams.get(name) or value)
    if not rest or not isinstance(team, Table):
        raise value.error(f"name a member and a field too, such as {name}.MEMBER.health.")
    members = team.get("members")
    is_member = len(rest) > 1 and (
        split_name(rest[:-1], names_in(members)) or folded(rest[0]) not in map(folded, TeamEntry.__struct_fields__)
    )
    if is_member:
        return teams.put(name, team.put("members", _set(members, ["members", *rest], value)))
    if folded(rest[0]) == "agent" and isinstance(agent := team.get("agent"), Scalar):
        team = team.put("agent", node_of({"name": agent}, agent.where))
    return teams.put(name, _set_in_table(team, rest, value))


def names_in(node: Node | None) -> list[str]:
    """What the items of a list go by: their names, or else their places from 1."""
    items = node.items if isinstance(node, Items) else (node,) if isinstance(node, Table) else ()
    names = (item.get("name") if isinstance(item, Table) else None for item in items)
    return [name.text if isinstance(name, Scalar) else str(place) for place, name in enumerate(names, 1)]


def _set_in_table(table: Table, words: list[str], value: Node) -> Table:
    key, rest = split_name(words, [name.text for name, _ in table.entries]) or (words[0], words[1:])
    return table.put(key, _set(table.get(key), [key, *rest], value))


def _set(node: Node | None, words: list[str], value: Node) -> Node:
    """Set a path whose first word is the key that `node` stands under."""
    key, rest = words[0], words[1:]
    if not rest:
        return value
    if not isinstance(node, Items) and folded(key) not in LISTS:
        if isinstance(node, Scalar) and not node.is_null:
            raise value.error(f"{key!r} is a single value, and has no {rest[0]!r} in it.")
        return _set_in_table(node if isinstance(node, Table) else Table(value.where, ()), rest, value)
    names = names_in(node)
    found = split_name(rest, names)
    if found is None or node is None:
        raise value.error(f"there is no {rest[0]!r} among the {key}. {suggest(rest[0], names)}")
    listed = node if isinstance(node, Items) else Items(node.where, (node,))
    items = (
        _set(item, ["item", *found[1]], value) if name == found[0] else item
        for name, item in zip(names, listed.items, strict=True)
    )
    return replace(listed, items=tuple(items))
