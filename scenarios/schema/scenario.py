"""The scenario file format, from the top down to the members, whom `vocabulary` describes."""

from collections.abc import Iterable
from dataclasses import replace
from textwrap import dedent
from typing import Annotated, ClassVar, Literal

import msgspec
from msgspec import Meta

from affray.engine.base.errors import suggest
from affray.engine.base.terms import MOST_EFFORT
from affray.engine.specs.maps import Link, Zone
from affray.engine.specs.members import Npc, Pc
from affray.engine.specs.setup import AgentSpec, IntrusionSpec, ObjectSpec, TaskSpec
from affray.engine.specs.values import (
    MOST_COMBATANTS,
    Cover,
    Fate,
    Gm,
    Gravity,
    Mist,
    Option,
    Rounds,
    Setting,
    Targeting,
)
from affray.scenarios.document.entry import Entry, SpecEntry, written_form_of
from affray.scenarios.document.nodes import Items, Node, Scalar, Table, folded, node_of
from affray.scenarios.schema.editions import GenreName
from affray.scenarios.schema.vocabulary import Effects, NpcEntry, PcEntry

Levels = Annotated[int, Meta(ge=0, le=MOST_EFFORT)]
AGENT_SETTINGS = {
    "random": (),
    "basic": ("attack", "damage", "defense", "defend"),
    "casual": (),
    "typical": ("thrift", "targeting"),
    "tactical": ("thrift", "targeting", "flair"),
    "search": ("thrift", "rollouts"),
}


def usual_agent(members: Iterable[Pc | Npc]) -> AgentSpec:
    return AgentSpec("typical" if any(isinstance(member, Pc) for member in members) else "tactical")


class AgentEntry(Entry, kw_only=True):
    """Who plays the team: a name such as `casual`, or with settings `{name: tactical, thrift: 0}`."""

    noun = "an agent"
    lone = "name"
    name: str | None = None
    attack: Levels | None = None
    damage: Levels | None = None
    defense: Levels | None = None
    defend: Literal["dodge", "block"] | None = None
    thrift: Annotated[float, Meta(ge=0, le=1)] | None = None
    targeting: Targeting | None = None
    flair: Annotated[float, Meta(ge=0, le=1)] | None = None
    rollouts: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None

    def spec(self, members: Iterable[Pc | Npc]) -> AgentSpec:
        name = folded(self.name or usual_agent(members).name)
        if ".py" in name:
            raise self.node.error(
                "a scenario never loads code.", "Give your agent on the command line, as --agent TEAM=FILE.py:CLASS."
            )
        if name not in AGENT_SETTINGS:
            raise self.node.error(f"there is no agent {self.name!r}.", suggest(name, AGENT_SETTINGS))
        settings = {key: value for key in self.__struct_fields__[1:] if (value := getattr(self, key)) is not None}
        for key in settings:
            if key not in AGENT_SETTINGS[name]:
                owners = ", ".join(other for other, keys in AGENT_SETTINGS.items() if key in keys)
                raise self.at(key).error(f"the agent {name} has no setting {key!r}.", f"It is for: {owners}.")
        return AgentSpec(name, settings)


class GoalEntry(Entry, kw_only=True):
    """Another way to win. It has one of hold_out, reach, fell, task and break."""

    noun = "a goal"
    needs: ClassVar[dict[str, tuple[str, ...]]] = {"who": ("reach", "hold_out"), "or_put_away": ("fell",)}
    hold_out: Rounds | None = None
    reach: str | None = None
    fell: str | None = None
    task: str | None = None
    smash: str | None = msgspec.field(default=None, name="break")
    who: str | None = None
    or_put_away: bool = False


class TeamEntry(Entry, kw_only=True):
    """One side of the fight."""

    noun = "a team"
    members: tuple[PcEntry | NpcEntry, ...] = ()
    agent: AgentEntry | None = None
    zone: str | None = None
    on_defeat: Fate | None = None
    goal: tuple[GoalEntry, ...] = ()
    tactics: tuple[str, ...] = ()

    @classmethod
    def expand(cls, node: Node) -> Node:
        """A team may be just its list of members."""
        return node_of({"members": node}, node.where) if isinstance(node, Items) else node


@written_form_of(Zone, without=("name", "elevation", "exit", "drop", "drop_to"))
class GroundEntry(SpecEntry, kw_only=True):
    cover: bool | Cover = False
    mist: bool | Mist = False
    hazard: Effects = ()


class EnvironmentEntry(GroundEntry, kw_only=True):
    """What holds everywhere, unless a zone says otherwise."""

    noun = "the environment"
    gravity: Gravity = "normal"
    setting: tuple[Setting, ...] = ()


@written_form_of(Zone, without=("name",))
class ZoneEntry(GroundEntry, kw_only=True):
    """A place in which everyone is at immediate range."""

    noun = "a zone"
    needs: ClassVar[dict[str, tuple[str, ...]]] = {"drop_to": ("drop",)}
    drop: str | None = None


class SymbolEntry(ZoneEntry, kw_only=True):
    """What a grid's symbol stands for: its squares are a zone."""

    noun = "a symbol of the legend"
    lone = "name"
    name: str | None = None


@written_form_of(Link, without=("centimetres", "measured"))
class LinkEntry(SpecEntry, kw_only=True):
    """The way between two zones, such as [bank, ford, short]."""

    noun = "a link"
    distance: str = "short"
    water: Literal["none", "deep"] = "none"
    cover: bool | Cover = False

    @classmethod
    def expand(cls, node: Node) -> Node:
        """The list may end with a mapping of the other keys."""
        if isinstance(node, Table):
            return node
        items = list(node.items) if isinstance(node, Items) else []
        extra = items.pop() if items and isinstance(items[-1], Table) else None
        if not 2 <= len(items) <= 3:
            raise node.error("a link is two zones and a distance, such as [bank, ford, short].")
        keys = (Scalar(node.where, key) for key in ("from", "to", "distance"))
        return Table(
            node.where, tuple(zip(keys, items, strict=False)) + (extra.entries if isinstance(extra, Table) else ())
        )


class MapEntry(Entry, kw_only=True):
    """Zones and the links between them, or a grid of squares."""

    noun = "a map"
    needs: ClassVar[dict[str, tuple[str, ...]]] = {"legend": ("grid",)}
    zones: dict[str, ZoneEntry] = {}
    links: tuple[LinkEntry, ...] = ()
    grid: tuple[str, ...] = ()
    legend: dict[str, SymbolEntry] = {}

    @classmethod
    def expand(cls, node: Node) -> Node:
        """The zones may be a list of names, and a grid one block of text."""
        if isinstance(node, Table) and (grid := node.get("grid")) is not None:
            node = node.put("grid", _in_rows(grid))
        if isinstance(node, Table) and isinstance(legend := node.get("legend"), Table):
            # Or ~ would be YAML's word for nothing.
            marks = tuple((replace(mark, quoted=True), value) for mark, value in legend.entries)
            node = node.put("legend", replace(legend, entries=marks))
        zones = node.get("zones") if isinstance(node, Table) else None
        if not isinstance(node, Table) or not isinstance(zones, Items):
            return node
        names = [item for item in zones.items if isinstance(item, Scalar)]
        if len(names) < len(zones.items):
            return node
        return node.put("zones", Table(zones.where, tuple((name, Table(name.where, ())) for name in names)))


def _in_rows(grid: Node) -> Node:
    if isinstance(grid, Scalar) and not grid.is_null:
        lines = dedent(grid.text.replace("\r\n", "\n")).strip("\n").split("\n")
        grid = Items(grid.where, tuple(Scalar(grid.where, line.rstrip(), quoted=True) for line in lines))
    for number, row in enumerate(grid.items if isinstance(grid, Items) else (), 1):
        if isinstance(row, Scalar) and not row.text.strip():
            raise row.error(
                f"the grid's row {number} is empty from column 1.", "In a list, quote a row that starts with #."
            )
    return grid


@written_form_of(TaskSpec)
class TaskEntry(SpecEntry, kw_only=True):
    """Something to be done in the fight: a lock, a climb, a device."""

    noun = "a task"
    success: Effects = ()
    failure: Effects = ()
    minor: Effects = ()
    major: Effects = ()


@written_form_of(ObjectSpec)
class ObjectEntry(SpecEntry, kw_only=True):
    """Something that can be smashed."""

    noun = "an object"
    broken: Effects = ()


@written_form_of(IntrusionSpec)
class IntrusionEntry(SpecEntry, kw_only=True):
    """A row of the table for natural 1s or, with a round, an intrusion that the GM offers then."""

    noun = "an intrusion"
    lone = "name"
    needs: ClassVar[dict[str, tuple[str, ...]]] = {"who": ("round",)}
    effects: Effects | None = None


class ScenarioEntry(Entry, kw_only=True):
    """An Affray scenario."""

    noun = "a scenario"
    teams: dict[str, TeamEntry]
    name: str | None = None
    description: str | None = None
    rules: str = "core"
    genre: GenreName | None = None
    options: tuple[Option, ...] = ()
    max_rounds: Rounds = 100
    max_summoned: Annotated[int, Meta(ge=1, le=MOST_COMBATANTS)] = 20
    on_defeat: Fate = "killed"
    map: MapEntry | None = None
    environment: EnvironmentEntry | None = None
    tasks: tuple[TaskEntry, ...] = ()
    objects: tuple[ObjectEntry, ...] = ()
    intrusions: tuple[IntrusionEntry, ...] = ()
    gm: Gm | None = None
