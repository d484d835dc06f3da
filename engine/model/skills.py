"""What a combatant brings to a task: a PC's skill and assets, or an NPC's level."""

from collections.abc import Iterable
from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.steps import FROM_TRAINING, NO_STEPS, Steps
from affray.engine.base.terms import NONE, SPEED, STATS, WORN_ARMOR
from affray.engine.specs.members import AbilitySpec, Npc, Pc
from affray.engine.specs.values import NpcTask

DEFENSE_SKILLS: Final[tuple[NpcTask, ...]] = ("might defense", "speed defense", "intellect defense")
DODGE: Final = "dodge"  # the Speed defense of a PC who takes wounds
BLOCK: Final = "block"
DEFENSE_TASKS: Final = (*DEFENSE_SKILLS, DODGE, BLOCK)
GENERAL_SKILLS: Final = (
    *("initiative", "defense", "running", "guarding", "escaping", "healing", "smashing", "taunting"),
    *("drawing attacks", "bending"),
)
# A condition may ease or hinder these as well as any skill.
RETRIES: Final = ("retries", "first retries")  # of a scenario's task
BROAD_TASKS: Final = ("all tasks", "might tasks", "speed tasks", "intellect tasks", *RETRIES)


_COMMON_KINDS: Final = [*DEFENSE_TASKS, *GENERAL_SKILLS, *BROAD_TASKS, "attacks", "melee attacks", "ranged attacks"]
_GRADES: Final = ("", "trained", "specialized", "expert")


def kind_bits(kinds: Iterable[str]) -> int:
    """To see quickly that two sets have no kind of task in common. All the rare ones share a bit."""
    return sum({1 << (_COMMON_KINDS.index(kind) + 1 if kind in _COMMON_KINDS else 0) for kind in kinds})


def skills_for(attack: AbilitySpec) -> tuple[str, ...]:
    """The names of the skills that apply to an attack."""
    way = "melee" if attack.range == "immediate" else "ranged"
    skills = [attack.name.casefold(), "attacks", f"{way} attacks"]
    if attack.weight is not None:
        skills.append(f"{attack.weight} weapons")
    skills.extend([f"{kind} weapons" for kind in attack.kind])
    return tuple(dict.fromkeys(skills))


def most_skill(member: Pc | Npc | None) -> int:
    """A2, and H9's expert."""
    return 3 if isinstance(member, Pc) and len(member.wounds) > 0 else 2


def training_in(member: Pc | Npc | None, skills: tuple[str, ...]) -> int:
    if not isinstance(member, Pc):
        return 0
    return min(most_skill(member), sum([member.training.get(skill, 0) for skill in skills]))


def has_inability(member: Pc | Npc | None, skills: tuple[str, ...]) -> bool:
    return isinstance(member, Pc) and any(skill in member.inabilities for skill in skills)


def special_level(member: Pc | Npc, task: NpcTask) -> int | None:
    return member.levels.get(task) if isinstance(member, Npc) else None


@final
class Task:
    """Something one combatant may have to roll for, or to be rolled against."""

    def __init__(
        self,
        member: Pc | Npc | None,
        name: str,
        stat: i64,
        skills: tuple[str, ...],
        level: int | None = None,
        eased: i64 = 0,
        free_effort: i64 = 0,
        intrusion_range: i64 = 1,
    ) -> None:
        self.name: Final = name
        self.stat: Final = stat
        self.skills: Final = skills
        self.kinds: Final[tuple[str, ...]] = (*skills, "all tasks", f"{STATS[stat]} tasks")
        self.kind_bits: Final[i64] = kind_bits(self.kinds)
        self.is_defense: Final = name in DEFENSE_TASKS or name == "escaping"
        self.is_block: Final = name == BLOCK
        self.is_initiative: Final = name == "initiative"
        self.training: Final[i64] = training_in(member, skills)
        self.level: Final[i64] = _level(member, level)
        self.burden: Final = _burden(member, name, stat)  # it counts even for one who is unaware
        self.brings_no_intrusion: Final = isinstance(member, Pc) and not set(member.no_intrusion_on).isdisjoint(skills)
        self.intrusion_range: Final = intrusion_range
        steps = _standing_steps(member, name, skills).joined(self.burden).eased("the kind of attack", eased)
        self.steps: Final = steps.eased("free Effort", free_effort)
        self.other_stat: i64 = NONE  # a pool that its sheet lets it use instead
        self._member: Final = member
        self._eased: Final = eased
        self._free_effort: Final = free_effort
        self._by_stat: Final[dict[int, Task]] = {}

    # build: hot, inline
    def made_with(self, stat: i64) -> "Task":
        """The same task with another stat, as a sword may be swung with Speed. NONE leaves it as it is."""
        return self if stat == self.stat or stat == NONE else self._with_another(stat)

    def _with_another(self, stat: i64) -> "Task":
        if stat not in self._by_stat:
            twin = Task(
                self._member,
                self.name,
                stat,
                self.skills,
                self.level,
                self._eased,
                self._free_effort,
                self.intrusion_range,
            )
            self._by_stat[stat] = twin
        return self._by_stat[stat]


def bending_task(member: Pc | Npc, stat: i64, ability: str) -> Task:
    return Task(member, "bending", stat, (ability.casefold(), "bending"))


def _level(member: Pc | Npc | None, special: int | None) -> int:
    if special is not None:
        return special
    return member.level if isinstance(member, Npc) else 0


def _burden(member: Pc | Npc | None, task: str, stat: i64) -> Steps:
    """H6."""
    if not isinstance(member, Pc) or not (task == DODGE or (stat == SPEED and not member.armor_freely_used)):
        return NO_STEPS
    worn = member.armor
    return NO_STEPS.eased("armor", -(WORN_ARMOR[worn] if isinstance(worn, str) else min(worn, WORN_ARMOR["heavy"])))


def _standing_steps(member: Pc | Npc | None, task: str, skills: tuple[str, ...]) -> Steps:
    if not isinstance(member, Pc):
        return NO_STEPS
    training = training_in(member, skills)
    steps = NO_STEPS.eased(_GRADES[training], training, FROM_TRAINING)
    if has_inability(member, skills):
        steps = steps.eased("inability", -1)
    if member.shield and task == "speed defense":
        steps = steps.with_asset("shield", 1)
    return steps.with_asset("asset", sum([member.assets.get(skill, 0) for skill in skills]))
