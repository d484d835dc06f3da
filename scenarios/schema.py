"""The scenario file format. `None` stands for "left out" wherever the default depends on something else."""

from typing import Annotated, ClassVar, Literal

import msgspec
from msgspec import Meta

from affray.engine.setup import (
    MOST_COMBATANTS,
    Amount,
    Band,
    DamageType,
    EffortScore,
    Fate,
    Level,
    NpcTask,
    Pool,
    Rate,
    Rounds,
    Stat,
    Terrain,
    Tier,
    WeaponKind,
    Weight,
)
from affray.scenarios.nodes import Items, Node, Scalar, Table, folded, node_of

Training = Literal["trained", "specialized", "specialised", "inability"]
Water = Literal["none", "deep"]


class Entry(msgspec.Struct, kw_only=True, dict=True, forbid_unknown_fields=True):
    """Part of a file. `node` is where it was read from."""

    node: ClassVar[Table]
    noun: ClassVar[str]
    # Keys of the wider scenario format that this version cannot honour, and what to write instead.
    unsupported: ClassVar[dict[str, str]] = {}

    @classmethod
    def expand(cls, node: Node) -> Node:
        """Rewrite any short form as the full mapping."""
        return node

    def at(self, key: str) -> Node:
        """Where a key's value stands, or else the whole entry."""
        return self.node.get(key) or self.node


class RiderEntry(Entry, kw_only=True):
    noun = "a rider"
    name: str = "rider"
    damage: Amount
    type: DamageType = "might"
    defense: Stat = "might"
    level: Level | None = None


class AttackEntry(Entry, kw_only=True):
    noun = "an attack"
    name: str | None = None
    weight: Weight | None = None
    damage: Amount | None = None
    range: Band | Literal["melee"] = "immediate"
    stat: Stat | None = None
    type: DamageType = "might"
    defense: Stat = "speed"
    level: Level | None = None
    cost: Amount = 0
    power: bool | None = None
    area: bool = False
    practiced: bool = True
    kind: tuple[WeaponKind, ...] = ()
    rider: RiderEntry | None = None


class MemberEntry(Entry, kw_only=True, tag=True):
    """The tag is never written: msgspec wants one to describe a union. Members are told apart by their keys."""

    unsupported: ClassVar[dict[str, str]] = {
        "creature": "This version has no bestiary: give the creature's level, health, damage and armor.",
        "character": "This version has no character builder: give the PC's might, speed and intellect.",
        "file": "This version imports no files: write the member's figures here.",
    }
    name: str | None = None
    count: Annotated[int, Meta(ge=1, le=MOST_COMBATANTS)] = 1
    zone: str | None = None
    attacks: tuple[AttackEntry, ...] | None = None
    unaware: bool = False
    ruthless: bool = False
    unmodelled: tuple[str, ...] = ()


class PcEntry(MemberEntry, kw_only=True):
    noun = "a PC"
    might: Pool
    speed: Pool
    intellect: Pool
    tier: Tier = 1
    effort: EffortScore | None = None
    edge: dict[Stat, Amount] = {}
    armor: Weight | Literal["none"] | Amount = 0
    armor_practice: Amount = 0
    shield: bool = False
    skills: dict[str, tuple[Training, ...]] = {}
    assets: dict[str, Amount] = {}


class NpcEntry(MemberEntry, kw_only=True):
    noun = "an NPC"
    level: Level
    health: Pool | None = None
    damage: Amount | None = None
    armor: Weight | Literal["none"] | Amount = 0
    levels: dict[NpcTask, Level] = {}
    movement: Rate = "short"


class AgentEntry(Entry, kw_only=True):
    noun = "an agent"
    name: str = "basic"
    settings: dict[str, int] = {}

    @classmethod
    def expand(cls, node: Node) -> Node:
        """`basic`, or `{name: basic, attack: 1}`."""
        if isinstance(node, Scalar) and not node.is_null:
            return node_of({"name": node}, node.where)
        if not isinstance(node, Table):
            return node
        named = tuple(entry for entry in node.entries if folded(entry[0].text) == "name")
        settings = tuple(entry for entry in node.entries if entry not in named)
        return Table(node.where, named).put("settings", Table(node.where, settings))


class TeamEntry(Entry, kw_only=True):
    noun = "a team"
    members: tuple[PcEntry | NpcEntry, ...] = ()
    agent: AgentEntry | None = None
    zone: str | None = None
    on_defeat: Fate | None = None

    @classmethod
    def expand(cls, node: Node) -> Node:
        """A team may be just its list of members."""
        return node_of({"members": node}, node.where) if isinstance(node, Items) else node


class ZoneEntry(Entry, kw_only=True):
    noun = "a zone"
    terrain: Terrain = "open"
    water: Water = "none"
    cover: bool = False
    elevation: Annotated[int, Meta(ge=-1000, le=1000)] = 0
    light: Literal["normal", "dim", "very dim", "dark"] = "normal"


class LinkEntry(Entry, kw_only=True):
    noun = "a link"
    origin: str = msgspec.field(name="from")
    to: str
    distance: str = "short"
    sight: bool = True
    walk: bool = True
    one_way: bool = False
    terrain: Terrain = "open"
    water: Water = "none"

    @classmethod
    def expand(cls, node: Node) -> Node:
        """`[bank, ford, short]`, perhaps with a mapping of the other keys at the end."""
        if isinstance(node, Table):
            return node
        items = list(node.items) if isinstance(node, Items) else []
        extra = items.pop() if items and isinstance(items[-1], Table) else None
        if not 2 <= len(items) <= 3:
            raise node.error("a link is two zones and a distance, such as [bank, ford, short].")
        entries = tuple(
            (Scalar(node.where, key), item) for key, item in zip(("from", "to", "distance"), items, strict=False)
        )
        return Table(node.where, entries + (extra.entries if isinstance(extra, Table) else ()))


class MapEntry(Entry, kw_only=True):
    noun = "a map"
    unsupported: ClassVar[dict[str, str]] = {"grid": "This version has no grids: describe the map as zones and links."}
    zones: dict[str, ZoneEntry]
    links: tuple[LinkEntry, ...] = ()

    @classmethod
    def expand(cls, node: Node) -> Node:
        """The zones may be a list of names."""
        zones = node.get("zones") if isinstance(node, Table) else None
        if not isinstance(node, Table) or not isinstance(zones, Items):
            return node
        names = [item for item in zones.items if isinstance(item, Scalar)]
        if len(names) < len(zones.items):
            return node
        return node.put("zones", Table(zones.where, tuple((name, Table(name.where, ())) for name in names)))


class ScenarioEntry(Entry, kw_only=True):
    noun = "a scenario"
    teams: dict[str, TeamEntry]
    name: str | None = None
    description: str | None = None
    rules: str = "core"
    options: tuple[str, ...] = ()
    max_rounds: Rounds = 100
    on_defeat: Fate = "killed"
    map: MapEntry | None = None
