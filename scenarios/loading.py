"""Loading a scenario from a file, a shipped example, Python data or flags alone."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from affray.engine.errors import ScenarioError, suggest
from affray.engine.setup import AgentSpec, Setup
from affray.engine.text import made_plain
from affray.scenarios.binding import bind
from affray.scenarios.nodes import Items, Node, Scalar, Table, node_of
from affray.scenarios.overrides import agent_node, apply_agent, apply_set, reaches_into_a_sheet
from affray.scenarios.parsing import read_file
from affray.scenarios.quick import quick_members
from affray.scenarios.references import Characters, each_member, written_out
from affray.scenarios.remarks import Remarks
from affray.scenarios.resolve import resolve
from affray.scenarios.schema import AgentEntry, ScenarioEntry, TeamEntry

EXAMPLES = Path(__file__).with_name("examples")

Source = str | os.PathLike[str] | Mapping[str, object]


@dataclass(frozen=True)
class Scenario:
    """A scenario that is ready to play."""

    setup: Setup
    warnings: tuple[str, ...] = ()
    description: str | None = None

    @property
    def name(self) -> str:
        return self.setup.name


@dataclass(frozen=True)
class Changes:
    """What the command line adds to a scenario."""

    party: Sequence[str] = ()
    foes: Sequence[str] = ()
    sets: Sequence[str] = ()
    agents: Mapping[str, str] = field(default_factory=dict)
    rules: str | None = None
    options: Sequence[str] = ()


def example_names() -> list[str]:
    return sorted(path.stem for path in EXAMPLES.glob("*.yaml"))


def scenarios_in(source: str) -> list[str]:
    """The scenario files in a folder. Anything else stands for itself."""
    if not os.path.isdir(source):  # noqa: PTH112 (never raises)
        return [source]
    found = sorted(str(path) for end in ("yaml", "yml", "json") for path in Path(source).glob(f"*.{end}"))
    if not found:
        raise ScenarioError(f"{made_plain(source)}: this folder holds no YAML or JSON files.")
    return found


def load_scenario(source: Source | None, changes: Changes) -> Scenario:
    remarks = Remarks()
    root, default_name, folder = _document(source, changes, remarks)
    if not isinstance(root, Table):
        raise root.error(f"a scenario is a mapping with 'teams' in it, not {root.describe()}. See `affray examples`.")
    if source is not None and not isinstance(root.get("teams"), Table):
        # Say what is wrong with the file before trying to change it.
        bind(root, ScenarioEntry)
    entry = bind(_changed(root, changes, folder, remarks, from_flags=source is None), ScenarioEntry)
    setup = resolve(entry, default_name, remarks)
    return Scenario(setup, tuple(remarks.warnings), entry.description)


def parse_agent(agent: str) -> AgentSpec:
    return bind(agent_node(agent, f"the agent {agent!r}"), AgentEntry).spec()


def _document(source: Source | None, changes: Changes, remarks: Remarks) -> tuple[Node, str, Path]:
    """With its name, unless it gives one, and the folder that the files which it names are in."""
    if source is None:
        if not (changes.party and changes.foes):
            raise ScenarioError(
                'name a scenario file or an example, or give both sides: --party "4 tier 1" --foes "3 orcs". '
                f"The examples are: {', '.join(example_names())}."
            )
        name = " ".join(f"{', '.join(changes.party)} against {', '.join(changes.foes)}".split())
        return Table("the command line", ()), name, Path()
    if isinstance(source, Mapping):
        return node_of(source, "the scenario"), "Unnamed fight", Path()
    path = _locate(Path(source))
    return read_file(path, remarks.note), made_plain(path.stem), path.parent


def _locate(path: Path) -> Path:
    # Unlike Path's methods, these never raise on a name that the system refuses.
    if os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112
        return path
    if str(path) in example_names():
        return EXAMPLES / f"{path}.yaml"
    name = made_plain(str(path))
    if os.path.isdir(path):  # noqa: PTH112
        raise ScenarioError(f"{name}: this is a folder. Name a scenario file in it.")
    nearby = [made_plain(str(each)) for end in ("yaml", "yml", "json") for each in path.parent.glob(f"*.{end}")]
    raise ScenarioError(f"{name}: there is no such file or example. {suggest(name, [*example_names(), *nearby])}")


def _changed(root: Table, changes: Changes, folder: Path, remarks: Remarks, *, from_flags: bool) -> Table:
    for name, phrases in (("party", changes.party), ("foes", changes.foes)):
        if phrases:
            quick = quick_members(f"--{name}", phrases, remarks)
            tables = [each for each in quick.items if isinstance(each, Table)]
            members = tuple(each for table in tables for each in written_out(table, Path(), remarks))
            root = _with_members(root, name, Items(quick.where, members), from_flags=from_flags)
    root = each_member(root, lambda member: written_out(member, folder, remarks))
    for team, agent in changes.agents.items():
        root = apply_agent(root, team, agent)
    characters = Characters()
    for assignment in changes.sets:
        if reaches_into_a_sheet(assignment):
            root = each_member(root, characters.built)
        root = each_member(apply_set(root, assignment), lambda member: written_out(member, folder, remarks))
    root = each_member(root, characters.built)
    if changes.rules is not None:
        root = root.put("rules", Scalar("--rules", changes.rules))
    if changes.options:
        old = root.get("options")
        kept = old.items if isinstance(old, Items) else () if old is None or old.describe() == "nothing" else (old,)
        root = root.put("options", node_of([*kept, *changes.options], "--option"))
    return root


def _with_members(root: Table, name: str, members: Items, *, from_flags: bool) -> Table:
    """With a file, the flag replaces the members of the team that has its name."""
    teams = root.get("teams")
    teams = teams if isinstance(teams, Table) else Table(root.where, ())
    old = teams.get(name)
    if old is None and not from_flags and len(teams.entries) > 1:
        names = ", ".join(repr(key.text) for key, _ in teams.entries)
        raise ScenarioError(f"--{name} replaces the team called {name!r}, but the scenario's teams are {names}.")
    team = TeamEntry.expand(old) if old else None
    team = team if isinstance(team, Table) else Table(f"--{name}", ())
    return root.put("teams", teams.put(name, team.put("members", members)))
