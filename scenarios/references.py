"""Members given by reference (`creature`, `character` and `file`), written out in full."""

from dataclasses import replace

from affray.engine.errors import ScenarioError
from affray.scenarios import bestiary
from affray.scenarios.nodes import Items, Node, Scalar, Table, node_of


def with_members_written_out(root: Table) -> Table:
    teams = root.get("teams")
    return root if teams is None else root.put("teams", _with_creatures(teams))


def _with_creatures(node: Node) -> Node:
    if isinstance(node, Items):
        return replace(node, items=tuple(map(_with_creatures, node.items)))
    if not isinstance(node, Table):
        return node
    name = node.get("creature")
    if isinstance(name, Scalar):
        try:
            found = bestiary.member(*bestiary.find(name.text))
        except ScenarioError as error:
            raise name.error(str(error)) from None
        base = node_of(found, name.where)
        assert isinstance(base, Table)
        node = base.under(node.without("creature"))
    return replace(node, entries=tuple((key, _with_creatures(value)) for key, value in node.entries))
