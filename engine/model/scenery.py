"""What a scenario holds besides combatants: places, tasks, objects, intrusions and goals."""

from typing import Final, final, get_args

from mypy_extensions import i64

from affray.engine.base.terms import NONE, STATS
from affray.engine.model.effects import Catalog, Effect
from affray.engine.model.kits import Kits
from affray.engine.model.notes import failed_note
from affray.engine.model.sheets import Sheet
from affray.engine.model.skills import RETRIES, Task
from affray.engine.specs.effects import Effects, EffectSpec
from affray.engine.specs.maps import Zone
from affray.engine.specs.setup import GoalSpec, IntrusionSpec, ObjectSpec, Setup, TaskSpec
from affray.engine.specs.values import Stat, Until

OF_THE_RULES: Final = "rules/"  # how the keys of the rules' own effects begin


@final
class Place:
    """A zone, a waypoint on a long link, or the squares of one zone of a grid."""

    def __init__(self, zone: Zone, name: str, where: dict[str, int], catalog: Catalog) -> None:
        self.cover: Final[i64] = ("none", "partial", "full").index(zone.cover)
        self.elevation: Final[i64] = zone.elevation
        self.gloom: Final[i64] = ("normal", "dim", "very dim", "dark").index(zone.light)
        self.mist: Final[i64] = ("none", "mist", "dense").index(zone.mist)
        self.deep: Final[bool] = zone.water == "deep"
        self.underwater: Final[bool] = zone.water == "underwater"
        self.shaking: Final[bool] = zone.shaking
        self.cramped: Final[bool] = zone.cramped
        self.exit: Final[bool] = zone.exit
        self.hazard: Final = catalog.add_unowned(zone.hazard, f"{name}/hazard")
        # D9: a point for each 3 m, and whoever falls lands prone.
        falling = EffectSpec("the fall", damage=zone.drop // 300, type="ambient", condition="prone")
        self.fall: Final = catalog.add_unowned((falling,) if zone.drop > 0 else (), f"{name}/fall", is_a_fall=True)
        self.drop_to: Final[i64] = NONE if zone.drop_to is None else where[zone.drop_to]

    def bears_on_attacks(self) -> bool:
        return (
            self.deep or self.underwater or self.shaking or (self.cover | self.elevation | self.gloom | self.mist) != 0
        )


@final
class Challenge:
    """A scenario's own task (A12)."""

    def __init__(
        self, spec: TaskSpec, sheets: list[Sheet], where: dict[str, int], teams: list[str], catalog: Catalog
    ) -> None:
        self.name: Final[str] = spec.name
        self.stat: Final[i64] = STATS.index(spec.stat)
        self.difficulty: Final[i64] = spec.difficulty
        self.zone: Final[i64] = NONE if spec.zone is None else where[spec.zone]
        self.team: Final[i64] = teams.index(spec.team) if spec.team in teams else NONE
        self.initial_cost: Final[i64] = spec.initial_cost
        self.successes: Final[i64] = spec.successes
        skills = tuple(dict.fromkeys([spec.name.casefold(), spec.skill or spec.name.casefold()]))
        self._tasks: Final = [
            [Task(sheet.member, "task", self.stat, (*skills, *more)) for more in ((), RETRIES, RETRIES[:1])]
            for sheet in sheets
        ]
        self.success: Final = catalog.add_unowned(spec.success, f"{spec.name}/success", spec.difficulty)
        self.failure: Final = catalog.add_unowned(spec.failure, f"{spec.name}/failure", spec.difficulty)
        self.minor: Final = catalog.add_unowned(spec.minor, f"{spec.name}/minor", spec.difficulty)
        self.major: Final = catalog.add_unowned(spec.major, f"{spec.name}/major", spec.difficulty)

    def task_for(self, who: i64, notes: dict[str, int]) -> Task:
        """Its notes say how often it has failed."""
        return self._tasks[who][min(2, notes.get(failed_note(self.name), 0))]


@final
class Prop:
    """An object that can be smashed (C8)."""

    def __init__(self, spec: ObjectSpec, where: dict[str, int], catalog: Catalog) -> None:
        self.name: Final[str] = spec.name
        self.zone: Final[i64] = where[spec.zone]
        self.level: Final[i64] = spec.level
        self.broken: Final = catalog.add_unowned(spec.broken, f"{spec.name}/broken", spec.level)


@final
class Intrusion:
    def __init__(self, spec: IntrusionSpec, catalog: Catalog) -> None:
        self.name: Final[str] = spec.name
        self.weight: Final[i64] = spec.weight
        self.round: Final[i64] = spec.round or 0
        self.who: Final[str | None] = spec.who
        self.effects: Final = catalog.add_unowned(spec.effects, f"intrusions/{spec.name}")


@final
class Goal:
    def __init__(self, spec: GoalSpec, team: i64, setup: Setup, sheets: list[Sheet], where: dict[str, int]) -> None:
        self.team: Final = team
        self.kind: Final[str] = spec.kind
        self.rounds: Final[i64] = spec.rounds
        self.or_put_away: Final[bool] = spec.or_put_away
        things = {
            "reach": where,
            "task": {task.name: number for number, task in enumerate(setup.tasks)},
            "break": {each.name: number for number, each in enumerate(setup.objects)},
        }
        self.subject: Final[i64] = things[spec.kind][spec.subject] if spec.kind in things else NONE
        named = spec.subject if spec.kind == "fell" else spec.who
        # Those to be felled, or those who must arrive.
        self.who: Final[list[int]] = [
            index
            for index, sheet in enumerate(sheets)
            if (sheet.team == team if named is None else named in (sheet.name, sheet.group))
        ]


def edge_spent(stat: i64) -> str:
    return f"{STATS[stat].title()} Edge spent"


def standard_effects(
    catalog: Catalog, kits: Kits, of_the_ruleset: Effects, may_spend_edge_early: bool
) -> dict[str, Effect]:
    """The effects that the rules themselves have, by what brings them."""
    specs = [
        EffectSpec("distract", condition="dazed", rounds=1),
        EffectSpec("damage object", condition="chipped"),
        EffectSpec("disarm", condition="disarmed", escape_is_action=True),
        EffectSpec("impair", condition="hampered"),
        EffectSpec("knock down", condition="prone"),
        EffectSpec("stun", condition="stunned", rounds=1),
        EffectSpec("steel", condition="steeled", rounds=2),
        EffectSpec("distraction", condition="distracted", rounds=1),
        EffectSpec("group attack", condition="joined", rounds=1),
        EffectSpec("morale", condition="routed"),
        EffectSpec("long move", condition="running", rounds=1),
        EffectSpec("swoop", condition="swooping", rounds=1),
        EffectSpec("the foe strikes", strike=True),
        EffectSpec("a second wind", heal=5),
        *of_the_ruleset,
    ]
    for number, stat in enumerate(get_args(Stat)) if may_spend_edge_early else ():
        name = edge_spent(number)
        ends: tuple[Until, ...] = ("acts", "attacked")
        specs.append(EffectSpec(name, condition=name, rounds=1, until=ends, weakness={stat: 1}, stacks=100))
    return {spec.name: kits.effect_of_the_rules(spec, OF_THE_RULES + spec.name, catalog) for spec in specs}
