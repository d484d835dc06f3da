"""`Setup`: a scenario with every default filled in."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from affray.engine.base.text import is_plain_text
from affray.engine.specs.effects import Effects
from affray.engine.specs.maps import GridSpec, Link, Zone
from affray.engine.specs.members import Npc, Pc
from affray.engine.specs.values import (
    Amount,
    Fate,
    Frozen,
    Gm,
    Gravity,
    Level,
    Option,
    Rounds,
    Rules,
    Setting,
    Several,
    Stat,
    Terse,
)

# The options that do not fit a ruleset, and why.
MISFITS = {
    ("core", "trinary"): "trinary changes the streamlined roll against level + 10, which the core rules do not make",
    ("core", "special rolls"): "special-rolls restores the results of 17 to 19, which the core rules have already",
    ("streamlined", "major d6"): "major-d6 lets a 20 reach further, and under the streamlined rules a 20 never fails",
    ("cypher-2026", "trinary"): "trinary changes the streamlined roll, which the 2026 edition does not make",
    ("cypher-2026", "special rolls"): "special-rolls restores the results of 17 to 19, which the 2026 edition has",
    ("cypher-2026", "extended range"): "the 2026 edition has its own rule for an attack beyond a weapon's range",
    (
        "cypher-2026",
        "lasting damage",
    ): "lasting-damage is for blows that empty pools, and these rules' blows wound",
}


class AgentSpec(Frozen, frozen=True):
    name: str = "tactical"
    settings: Mapping[str, int | float | str] = {}


class GoalSpec(Terse, frozen=True):
    kind: Literal["hold out", "reach", "fell", "task", "break"]
    subject: str = ""  # the zone, combatant or group, task or object
    rounds: Rounds = 1
    who: str | None = None
    or_put_away: bool = False


class Team(Frozen, frozen=True):
    name: str
    members: Annotated[tuple[Pc | Npc, ...], Meta(min_length=1)]
    agent: AgentSpec = AgentSpec()
    on_defeat: Fate = "killed"
    goals: tuple[GoalSpec, ...] = ()

    @property
    def has_pcs(self) -> bool:
        return any(isinstance(member, Pc) for member in self.members)


class TaskSpec(Terse, frozen=True):
    name: str
    stat: Stat
    difficulty: Level
    zone: str | None = None
    team: str | None = None
    skill: str | None = None
    initial_cost: Amount = 0
    successes: Several = 1
    success: Effects = ()
    failure: Effects = ()
    minor: Effects = ()
    major: Effects = ()


class ObjectSpec(Terse, frozen=True):
    name: str
    zone: str
    level: Level
    broken: Effects = ()


class IntrusionSpec(Terse, frozen=True):
    name: str
    effects: Effects
    weight: Several = 1
    round: Rounds | None = None  # offered by the GM then, rather than drawn on a natural 1
    who: str | None = None


class Setup(Frozen, frozen=True):
    name: str
    teams: Annotated[tuple[Team, ...], Meta(min_length=2)]
    zones: tuple[Zone, ...]
    links: tuple[Link, ...] = ()
    rules: Rules = "core"
    options: tuple[Option, ...] = ()
    max_rounds: Rounds = 100
    gravity: Gravity = "normal"
    open_ground: Zone = Zone("")  # what holds at the waypoints of long links
    tasks: tuple[TaskSpec, ...] = ()
    objects: tuple[ObjectSpec, ...] = ()
    intrusions: tuple[IntrusionSpec, ...] = ()
    unmodelled: tuple[str, ...] = ()
    grid: GridSpec | None = None
    gm: Literal[Gm, "by the agents"] = "hands off"
    setting: tuple[Setting, ...] = ()

    def __post_init__(self) -> None:
        """Scenario files get finer checks, with lines. These also guard what is read from records."""
        for text in () if _is_plainly_plain(self) else _texts_in(msgspec.to_builtins(self)):
            if not is_plain_text(text):
                raise ValueError(f"{text!r} holds a control character")
        members = self.members
        _require_distinct("team", (team.name for team in self.teams))
        _require_distinct("zone", (zone.name for zone in self.zones))
        _require_distinct("combatant", (member.name for member in members))
        _require_distinct("task", (task.name for task in self.tasks))
        _require_distinct("object", (each.name for each in self.objects))
        forms = [phase.form for member in members if isinstance(member, Npc) for phase in member.phases]
        for member in (*members, *forms):
            names = [attack.name for attack in member.attacks]
            _require_distinct("attack", names)
            _require_known("attack", (name for attack in member.attacks for name in attack.also), names)
        goals = [goal for team in self.teams for goal in team.goals]
        places = [
            *(each.zone for each in (*members, *forms, *self.tasks, *self.objects)),
            *(zone.drop_to for zone in (*self.zones, self.open_ground)),
            *(end for link in self.links for end in (link.origin, link.to)),
            *(goal.subject for goal in goals if goal.kind == "reach"),
        ]
        zones = [zone.name for zone in self.zones]
        _require_known("zone", places, zones if self.grid is None else [*zones, *self.grid.open_squares])
        if self.grid is not None:
            _require_known("zone", self.grid.legend.values(), zones)
            _require_known(
                "square for the zone", zones, [self.grid.legend.get(mark, "") for mark in "".join(self.grid.rows)]
            )
        elif any(member.size != "normal" for member in (*members, *forms)):
            raise ValueError("a size is for a grid")
        for option in self.options:
            if reason := MISFITS.get((self.rules, option)):
                raise ValueError(reason)
        if any(bool(each.wounds) != (self.rules == "cypher-2026") for each in members if isinstance(each, Pc)):
            raise ValueError("a PC has wounds under the 2026 edition, and under no other rules")
        for kind, things in (("task", self.tasks), ("break", self.objects)):
            _require_known("goal", (goal.subject for goal in goals if goal.kind == kind), [t.name for t in things])

    @property
    def has_typical_gm(self) -> bool:
        """A13. Unless told, the GM stays out of fights against `basic`, so that those can be calculated exactly."""
        if self.gm == "by the agents":
            return not self.intrusions and any(each.agent.name != "basic" for each in self.teams if not each.has_pcs)
        return not self.intrusions and self.gm == "typical"

    @property
    def members(self) -> list[Pc | Npc]:
        return [member for team in self.teams for member in team.members]


def _is_plainly_plain(setup: Setup) -> bool:
    """Far quicker than going through its texts. JSON escapes most control characters, and refuses surrogates."""
    try:
        text = msgspec.json.encode(setup).decode()
    except UnicodeError:
        return False
    return "\\" not in text and is_plain_text(text)


def _texts_in(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for part in data.items() if isinstance(data, dict) else data:
            yield from _texts_in(part)


def _require_distinct(what: str, names: Iterable[str]) -> None:
    for name, uses in Counter(names).items():
        if uses > 1:
            raise ValueError(f"more than one {what} is named {name!r}")


def _require_known(what: str, names: Iterable[str | None], known: Iterable[str]) -> None:
    if unknown := {name for name in names if name is not None} - set(known):
        raise ValueError(f"the {what} {min(unknown)!r} is named but not defined")
