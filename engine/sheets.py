"""Each combatant's unchanging figures, worked out once from the setup."""

from typing import Final, final

from mypy_extensions import i64

from affray.engine.setup import AttackSpec, Npc, NpcTask, Pc, RiderSpec
from affray.engine.steps import MOST_SKILL, NO_STEPS, Steps
from affray.engine.terms import BANDS, IMMEDIATE, MIGHT, SHORT, SPEED, STATS, WORN_ARMOR

DEFENSE_SKILLS: Final[tuple[NpcTask, ...]] = ("might defense", "speed defense", "intellect defense")
GENERAL_SKILLS: Final = ("initiative", "running", "guarding", "defense")


def skills_for(attack: AttackSpec) -> tuple[str, ...]:
    """The names of the skills that apply to an attack."""
    way = "melee" if attack.range == "immediate" else "ranged"
    skills = [attack.name.casefold(), "attacks", f"{way} attacks"]
    if attack.weight is not None:
        skills.append(f"{attack.weight} weapons")
    skills.extend([f"{kind} weapons" for kind in attack.kind])
    return tuple(dict.fromkeys(skills))


def training_in(member: Pc | Npc, skills: tuple[str, ...]) -> int:
    if isinstance(member, Npc):
        return 0
    return min(MOST_SKILL, sum([member.training.get(skill, 0) for skill in skills]))


def has_inability(member: Pc | Npc, skills: tuple[str, ...]) -> bool:
    return isinstance(member, Pc) and any(skill in member.inabilities for skill in skills)


@final
class Task:
    """Something one combatant may have to roll for, or to be rolled against."""

    def __init__(
        self, member: Pc | Npc, name: str, stat: i64, skills: tuple[str, ...], level: int | None = None
    ) -> None:
        self.name: Final = name
        self.stat: Final = stat
        self.skills: Final = skills
        self.is_defense: Final = name in DEFENSE_SKILLS
        self.is_initiative: Final = name == "initiative"
        self.level: Final[i64] = _level(member, level)
        self.steps: Final = _standing_steps(member, name, skills)


def _level(member: Pc | Npc, special: int | None) -> int:
    if special is not None:
        return special
    return member.level if isinstance(member, Npc) else 0


def _standing_steps(member: Pc | Npc, task: str, skills: tuple[str, ...]) -> Steps:
    if isinstance(member, Npc):
        return NO_STEPS
    training = training_in(member, skills)
    steps = NO_STEPS.eased("specialized" if training == 2 else "trained", training)
    if has_inability(member, skills):
        steps = steps.eased("inability", -1)
    if member.shield and task == "speed defense":
        steps = steps.with_asset("shield", 1)
    return steps.with_asset("asset", sum([member.assets.get(skill, 0) for skill in skills]))


def _special_level(member: Pc | Npc, task: NpcTask) -> int | None:
    return member.levels.get(task) if isinstance(member, Npc) else None


@final
class Harm:
    """Damage, and the defense that avoids it."""

    def __init__(self, spec: AttackSpec | RiderSpec, task: Task) -> None:
        self.name: Final[str] = spec.name
        self.damage: Final[i64] = spec.damage
        self.type: Final[str] = spec.type
        self.pool: Final[i64] = MIGHT if spec.type == "ambient" else STATS.index(spec.type)
        # A rider is already past the Armor.
        self.meets_armor: Final[bool] = spec.type == "might" and isinstance(spec, AttackSpec)
        self.defense: Final[i64] = STATS.index(spec.defense)
        self.task: Final = task


@final
class Weapon:
    """One of a combatant's attacks."""

    def __init__(self, member: Pc | Npc, spec: AttackSpec) -> None:
        self.name: Final[str] = spec.name
        self.reach: Final[i64] = BANDS[spec.range]
        self.melee: Final[bool] = BANDS[spec.range] <= IMMEDIATE
        self.stat: Final[i64] = STATS.index(spec.stat)
        self.cost: Final[i64] = spec.cost
        self.power: Final[bool] = spec.power
        self.area: Final[bool] = spec.area
        self.light: Final[bool] = spec.weight == "light"
        self.practiced: Final[bool] = spec.practiced
        self.is_touch_power: Final[bool] = self.melee and spec.power and spec.cost > 0 and not spec.area
        # D4 eases ranged weapons, which powers and blasts are not.
        self.has_point_blank: Final[bool] = not (self.melee or spec.power or spec.area)
        task = Task(member, "attack", STATS.index(spec.stat), skills_for(spec), _attack_level(member, spec))
        self.harm: Final = Harm(spec, task)
        self.rider: Final = _rider(member, spec.rider, task)

    def can_use(self, stat: i64) -> bool:
        """A melee weapon is swung with Might or Speed (B4); anything else has one stat."""
        return stat == self.stat or (self.melee and not self.power and stat in (MIGHT, SPEED))


def _attack_level(member: Pc | Npc, spec: AttackSpec) -> int | None:
    by_way = _special_level(member, "melee" if spec.range == "immediate" else "ranged")
    for level in (spec.level, by_way, _special_level(member, "attack")):
        if level is not None:
            return level
    return None


def _rider(member: Pc | Npc, spec: RiderSpec | None, carrier: Task) -> Harm | None:
    if spec is None:
        return None
    level = int(carrier.level) if spec.level is None else spec.level
    return Harm(spec, Task(member, "rider", carrier.stat, (), level))


@final
class Sheet:
    def __init__(self, member: Pc | Npc, team: i64, team_has_pcs: bool, zone: i64) -> None:
        self.member: Final = member
        self.name: Final[str] = member.name
        self.team: Final = team
        self.zone: Final = zone
        self.is_pc: Final = isinstance(member, Pc)
        self.with_pcs: Final = team_has_pcs
        self.unaware: Final[bool] = member.unaware
        self.ruthless: Final[bool] = member.ruthless

        pc = member if isinstance(member, Pc) else None
        npc = member if isinstance(member, Npc) else None
        self.might: Final[i64] = pc.might if pc else 0
        self.speed: Final[i64] = pc.speed if pc else 0
        self.intellect: Final[i64] = pc.intellect if pc else 0
        self.health: Final[i64] = npc.health if npc else 0
        self.effort: Final[i64] = pc.effort if pc else 0
        self.edge: Final[list[int]] = _edge(pc)
        self.rate: Final[i64] = BANDS[npc.movement] if npc else SHORT

        worn = member.armor
        self.armor: Final[i64] = WORN_ARMOR[worn] if isinstance(worn, str) else worn
        self.speed_surcharge: Final[i64] = (
            max(0, WORN_ARMOR[worn] - pc.armor_practice) if pc and isinstance(worn, str) else 0
        )

        self.weapons: Final = [Weapon(member, spec) for spec in member.attacks]
        self.defenses: Final = [
            Task(member, skill, stat, (skill, "defense"), _special_level(member, skill))
            for stat, skill in enumerate(DEFENSE_SKILLS)
        ]
        self.initiative: Final = Task(
            member, "initiative", SPEED, ("initiative",), _special_level(member, "initiative")
        )
        self.running: Final = Task(member, "running", SPEED, ("running",))
        self.guarding: Final = Task(member, "guarding", SPEED, ("guarding",))

    @property
    def points(self) -> i64:
        return self.health + self.might + self.speed + self.intellect


def _edge(pc: Pc | None) -> list[int]:
    if pc is None:
        return [0, 0, 0]
    return [pc.edge.get("might", 0), pc.edge.get("speed", 0), pc.edge.get("intellect", 0)]
