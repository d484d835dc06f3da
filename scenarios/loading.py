"""Loading a scenario from a file, text, a shipped example, Python data or flags alone."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from affray.engine.base.errors import Location, ScenarioError, suggest
from affray.engine.base.text import made_plain
from affray.engine.specs.setup import AgentSpec, Setup, Team
from affray.scenarios.cast.members import quick_members
from affray.scenarios.cast.pregens import seated
from affray.scenarios.changes.overrides import agent_node, apply_agent, apply_set, reaches_into_a_sheet, set_at
from affray.scenarios.document.binding import bind
from affray.scenarios.document.nodes import Items, Node, Scalar, Table, folded, node_of
from affray.scenarios.document.parsing import read_file, read_text
from affray.scenarios.document.remarks import Remarks
from affray.scenarios.references import Characters, each_member, has_faulty_members, rules_written_in, written_out
from affray.scenarios.resolve.setup import resolve
from affray.scenarios.schema.editions import RULES_OF_2026, ruleset_named
from affray.scenarios.schema.scenario import AgentEntry, ScenarioEntry, TeamEntry

EXAMPLES = Path(__file__).with_name("examples")


@dataclass(frozen=True)
class ScenarioText:
    """What a scenario's or a day's file would hold, to be read as that file would be."""

    text: str
    name: str | None = None  # of the file, for diagnostics and as the default name of the fight or day
    folder: str | os.PathLike[str] = "."  # in which the files that it names are looked for


Source = str | os.PathLike[str] | Mapping[str, object] | ScenarioText


@dataclass(frozen=True)
class Origin:
    """The document behind a scenario, with its files read in, so that it can be changed again and again."""

    root: Table
    name: str
    folder: Path
    files: tuple[Path, ...] = ()
    characters: Characters = field(default_factory=Characters)
    # Those within characters' sheets. They are made last, since a later change may have a character built anew.
    sheet_changes: tuple[Callable[[Table], Table], ...] = ()

    def built(self, remarks: Remarks) -> Table:
        """With a sheet in the place of each character."""
        root = self.characters.built_in(self.root, self.rules_after(Changes()), remarks)
        for change in self.sheet_changes:
            root = root if has_faulty_members(root) else _written_out(change(root), self.folder, remarks)
        return root

    def rules_after(self, changes: "Changes") -> str:
        """The ruleset that it will be played under. One that there is not is left for `resolve` to refuse."""
        root = self.root
        for assignment in changes.sets:
            if folded(assignment.partition("=")[0]) == "rules":
                root = apply_set(root, assignment)
        written = root.get("rules")
        return ruleset_named(changes.rules or (written.text if isinstance(written, Scalar) else "")) or "core"


@dataclass(frozen=True)
class Scenario:
    """A scenario that is ready to play."""

    setup: Setup
    warnings: tuple[str, ...] = ()
    description: str | None = None
    origin: Origin | None = field(default=None, repr=False, compare=False)
    quotations: tuple[str, ...] = ()  # warnings that quote its files of members, and so are no part of any result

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
    figures: Mapping[str, int] = field(default_factory=dict)  # as `sets`, by path


def example_names() -> list[str]:
    return sorted(path.stem for path in EXAMPLES.glob("*.yaml"))


def examples() -> dict[str, Path]:
    """The single fights, and then the days."""
    return {path.stem: path for pattern in ("*.yaml", "days/*.yaml") for path in sorted(EXAMPLES.glob(pattern))}


def scenarios_in(source: str) -> list[str]:
    """The scenario files in a folder. Anything else stands for itself."""
    if not os.path.isdir(source):  # noqa: PTH112 (never raises)
        return [source]
    found = sorted(str(path) for end in ("yaml", "yml", "json") for path in Path(source).glob(f"*.{end}"))
    if not found:
        raise ScenarioError("this folder holds no YAML or JSON files.", where=Location(made_plain(source)))
    return found


def load_scenario(source: Source | None, changes: Changes) -> Scenario:
    remarks = Remarks()
    root, default_name, folder = _document(source, changes, remarks)
    if not isinstance(root, Table):
        raise root.error(
            f"a scenario is a mapping with 'teams' in it, not {root.describe()}.", "See `affray examples`."
        )
    if root.get("fights") is not None and root.get("teams") is None:
        raise root.error("this is a day of fights, not one fight.", "Use `affray day`.")
    if source is not None and not isinstance(root.get("teams"), Table):
        # Say what is wrong with the file before trying to change it.
        bind(root, ScenarioEntry)
    return scenario_from(Origin(root, default_name or "Unnamed fight", folder), changes, remarks)


def scenario_from(origin: Origin, changes: Changes, remarks: Remarks) -> Scenario:
    origin = _changed(origin, changes, remarks)
    setup, description = resolve(origin.built(remarks), origin.name, remarks)
    origin = replace(origin, files=(*origin.files, *remarks.files))
    return Scenario(setup, tuple(remarks.warnings), description, origin, tuple(remarks.quotations))


def origin_of(scenario: Scenario) -> Origin:
    if scenario.origin is None:
        raise ScenarioError("only a scenario from `affray.load` can be varied.")
    return scenario.origin


def changed(scenario: Scenario, changes: Changes) -> Scenario:
    return scenario_from(origin_of(scenario), changes, Remarks())


def parse_agent(agent: str, team: Team) -> AgentSpec:
    return bind(agent_node(agent, f"the agent {agent!r}"), AgentEntry).spec(team.members)


def _document(source: Source | None, changes: Changes, remarks: Remarks) -> tuple[Node, str, Path]:
    if source is None:
        if not (changes.party and changes.foes):
            raise ScenarioError(
                'name a scenario file or an example, or give both sides: --party "4 tier 1" --foes "3 orcs".',
                f"The examples are: {', '.join(example_names())}.",
            )
        name = " ".join(f"{', '.join(changes.party)} against {', '.join(changes.foes)}".split())
        return Table("the command line", ()), name, Path()
    return read_source(source, remarks)


def read_source(source: Source, remarks: Remarks) -> tuple[Node, str, Path]:
    """The document, any name that it has from its file, and the folder of the files that it names."""
    if isinstance(source, ScenarioText):
        name = made_plain(source.name or "")
        return read_text(source.text, name or "the text"), Path(name).stem, Path(source.folder)
    if isinstance(source, Mapping):
        return node_of(source, Location(None), with_paths=True), "", Path()
    path = _locate(Path(source))
    remarks.files.append(path)
    return read_file(path, remarks.note), made_plain(path.stem), path.parent


def _locate(path: Path) -> Path:
    # Unlike Path's methods, these never raise on a name that the system refuses.
    if os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112
        return path
    if str(path) in examples():
        return examples()[str(path)]
    name = made_plain(str(path))
    if os.path.isdir(path):  # noqa: PTH112
        raise ScenarioError("this is a folder.", "Name a scenario file in it.", where=Location(name))
    nearby = [made_plain(str(each)) for end in ("yaml", "yml", "json") for each in path.parent.glob(f"*.{end}")]
    raise ScenarioError(
        "there is no such file or example.", suggest(name, [*examples(), *nearby]), where=Location(name)
    )


def _written_out(root: Table, folder: Path, remarks: Remarks) -> Table:
    return each_member(root, lambda member: written_out(member, folder, remarks, rules_written_in(root)))


def _changed(origin: Origin, changes: Changes, remarks: Remarks) -> Origin:
    root, sheet_changes = origin.root, list(origin.sheet_changes)
    rules = origin.rules_after(changes)
    for name, phrases in (("party", changes.party), ("foes", changes.foes)):
        if phrases:
            quick = quick_members(f"--{name}", phrases, remarks, rules if name == "party" else None)
            tables = [each for each in quick.items if isinstance(each, Table)]
            members = tuple(each for table in tables for each in written_out(table, Path(), remarks, rules))
            root = _with_members(root, name, Items(quick.where, members))
    root = each_member(root, lambda member: [seated(member, of_2026=rules == RULES_OF_2026)])
    root = _written_out(root, origin.folder, remarks)
    for team, agent in changes.agents.items():
        root = apply_agent(root, team, agent)
    by_path = [(each.partition("=")[0], partial(apply_set, assignment=each)) for each in changes.sets]
    for path, value in changes.figures.items():
        by_path.append((path, partial(set_at, path=path, value=Scalar(made_plain(f"{path}={value}"), str(value)))))
    for path, change in by_path:
        if reaches_into_a_sheet(root, path):
            sheet_changes.append(change)
        elif not has_faulty_members(root):
            root = _written_out(change(root), origin.folder, remarks)
    if changes.rules is not None:
        root = root.put("rules", Scalar("--rules", changes.rules))
    if changes.options:
        old = root.get("options")
        kept = old.items if isinstance(old, Items) else () if old is None or old.describe() == "nothing" else (old,)
        root = root.put("options", node_of([*kept, *changes.options], "--option"))
    return replace(origin, root=root, sheet_changes=tuple(sheet_changes))


def _with_members(root: Table, name: str, members: Items) -> Table:
    """With a file, the flag replaces the members of the team that has its name."""
    teams = root.get("teams")
    teams = teams if isinstance(teams, Table) else Table(root.where, ())
    old = teams.get(name)
    if old is None and len(teams.entries) > 1:
        names = ", ".join(repr(key.text) for key, _ in teams.entries)
        raise ScenarioError(f"--{name} replaces the team called {name!r}, but the scenario's teams are {names}.")
    team = TeamEntry.expand(old) if old else None
    team = team if isinstance(team, Table) else Table(f"--{name}", ())
    return root.put("teams", teams.put(name, team.put("members", members)))
