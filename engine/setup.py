"""`Setup`: a scenario with every default filled in, as frozen plain data.

Records hold it, so a field may be added (with a default) but never renamed or removed.
Not compiled: mypyc would drop `frozen` and `tag` from the structs.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from affray.engine.terms import MOST_EFFORT
from affray.engine.text import is_plain_text

Stat = Literal["might", "speed", "intellect"]
DamageType = Literal["might", "speed", "intellect", "ambient"]
Weight = Literal["light", "medium", "heavy"]
Band = Literal["immediate", "short", "long", "very long"]
Rate = Literal["none", "immediate", "short", "long", "very long"]
Terrain = Literal["open", "rough", "difficult"]
Fate = Literal["killed", "captured", "spared"]
WeaponKind = Literal["slashing", "stabbing", "crushing", "reaching"]
NpcTask = Literal["attack", "melee", "ranged", "initiative", "might defense", "speed defense", "intellect defense"]

Amount = Annotated[int, Meta(ge=0, le=100_000)]
Pool = Annotated[int, Meta(ge=1, le=100_000)]
Level = Annotated[int, Meta(ge=0, le=20)]
Tier = Annotated[int, Meta(ge=1, le=20)]
EffortScore = Annotated[int, Meta(ge=0, le=MOST_EFFORT)]
Rounds = Annotated[int, Meta(ge=1, le=10_000)]

MOST_COMBATANTS = 1_000
MOST_METRES = 3_000


class Frozen(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class RiderSpec(Frozen, frozen=True):
    """What a hit carries behind a second defense roll, such as a bite's poison."""

    name: str
    damage: Amount
    type: DamageType = "might"
    defense: Stat = "might"
    level: Level | None = None


class AttackSpec(Frozen, frozen=True):
    name: str
    damage: Amount
    weight: Weight | None = None
    range: Band = "immediate"
    stat: Stat = "might"
    type: DamageType = "might"
    defense: Stat = "speed"
    level: Level | None = None
    cost: Amount = 0
    power: bool = False
    area: bool = False
    practiced: bool = True
    kind: tuple[WeaponKind, ...] = ()
    rider: RiderSpec | None = None


class Member(Frozen, frozen=True, tag_field="kind"):
    name: str
    zone: str
    attacks: tuple[AttackSpec, ...]
    unaware: bool
    ruthless: bool


class Pc(Member, frozen=True, tag="pc"):
    tier: Tier
    might: Pool
    speed: Pool
    intellect: Pool
    effort: EffortScore
    edge: Mapping[Stat, Amount] = {}
    armor: Weight | Amount = 0
    armor_practice: Amount = 0
    shield: bool = False
    training: Mapping[str, Annotated[int, Meta(ge=1, le=2)]] = {}
    inabilities: tuple[str, ...] = ()
    assets: Mapping[str, Amount] = {}


class Npc(Member, frozen=True, tag="npc"):
    level: Level
    health: Pool
    armor: Amount = 0
    levels: Mapping[NpcTask, Level] = {}
    movement: Rate = "short"


class AgentSpec(Frozen, frozen=True):
    name: str = "basic"
    settings: Mapping[str, int] = {}


class Team(Frozen, frozen=True):
    name: str
    members: Annotated[tuple[Pc | Npc, ...], Meta(min_length=1)]
    agent: AgentSpec = AgentSpec()
    on_defeat: Fate = "killed"

    @property
    def has_pcs(self) -> bool:
        return any(isinstance(member, Pc) for member in self.members)


class Zone(Frozen, frozen=True):
    name: str
    terrain: Terrain = "open"
    deep_water: bool = False


class Link(Frozen, frozen=True):
    origin: str
    to: str
    centimetres: Annotated[int, Meta(ge=1, le=100 * MOST_METRES)]
    measured: bool = False  # given in metres rather than by band
    sight: bool = True
    walk: bool = True
    one_way: bool = False
    terrain: Terrain = "open"
    deep_water: bool = False


class Setup(Frozen, frozen=True):
    name: str
    teams: Annotated[tuple[Team, ...], Meta(min_length=2)]
    zones: tuple[Zone, ...]
    links: tuple[Link, ...] = ()
    rules: Literal["core"] = "core"
    max_rounds: Rounds = 100
    unmodelled: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _require_distinct("team", (team.name for team in self.teams))
        _require_distinct("zone", (zone.name for zone in self.zones))
        _require_distinct("combatant", (member.name for member in self.members))
        for member in self.members:
            _require_distinct("attack", (attack.name for attack in member.attacks))
        riders = [attack.rider.name for member in self.members for attack in member.attacks if attack.rider]
        _require_plain([self.name, *riders, *self.unmodelled, *(team.agent.name for team in self.teams)])
        used = {member.zone for member in self.members}
        used.update(end for link in self.links for end in (link.origin, link.to))
        if unknown := used - {zone.name for zone in self.zones}:
            raise ValueError(f"the zone {min(unknown)!r} is not on the map")

    @property
    def members(self) -> list[Pc | Npc]:
        return [member for team in self.teams for member in team.members]


def _require_distinct(what: str, names: Iterable[str]) -> None:
    uses = Counter(names)
    _require_plain(uses)
    for name in uses:
        if uses[name] > 1:
            raise ValueError(f"more than one {what} is named {name!r}")


def _require_plain(texts: Iterable[str]) -> None:
    for text in texts:
        if not is_plain_text(text):
            raise ValueError(f"{text!r} holds a control character")
