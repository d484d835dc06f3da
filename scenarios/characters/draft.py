"""A sheet in the making: descriptors, abilities and advances are added to it, and it becomes a member."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice

from affray.engine.base.terms import BANDS, MOST_EFFORT, STATS
from affray.engine.model.skills import DEFENSE_SKILLS
from affray.engine.specs.values import Stat
from affray.scenarios.characters import catalog
from affray.scenarios.characters.attacks import (
    WEAPON_CLASSES,
    SheetAttack,
    as_list,
    by_effort,
    move_with,
    sheet_attack,
    with_bonuses,
)
from affray.scenarios.characters.catalog import Data, Grant
from affray.scenarios.schema.vocabulary import FIGHTING_SKILLS, OTHER_SKILLS

MOST_EDGE = MOST_EFFORT
GRADES = {"trained": 1, "specialized": 2}
_PLAIN_SKILLS = (*FIGHTING_SKILLS, *OTHER_SKILLS)
_NAMED_LISTS = ("abilities", "triggers", "auras", "rerolls")
_DEFENSES = ("speed defense", "might defense", "intellect defense")


@dataclass(frozen=True)
class Held:
    """A descriptor or an ability that the character has."""

    name: str
    raw: Data
    choice: str | None = None
    gained_at: int | None = field(default=None, compare=False)  # the tier, which an imported sheet does not give
    grants: dict[int, Grant] = field(default_factory=dict, compare=False)  # as worked out for each Effort score

    def __str__(self) -> str:
        return self.name if self.choice is None else f"{self.name} ({self.choice})"


@dataclass
class SheetDraft:
    tier: int
    weapons: list[SheetAttack]
    favoured: Sequence[Stat] = ("might", "speed", "intellect")  # the pools that spare points go to, in turn
    tier_so_far: int | None = None  # while the builder lives its life
    effort: int = 1
    armored: bool = False
    shield: bool = False
    held: list[Held] = field(default_factory=list)
    edge: Counter[str] = field(default_factory=Counter)  # that of the type and the advances
    learned: Counter[str] = field(default_factory=Counter)  # skills that come from no ability
    stated_damage: dict[str, int] = field(default_factory=dict)  # by attack, where an imported sheet gives it
    modified: dict[str, Data] = field(default_factory=dict)

    def has(self, name: str) -> bool:
        return any(each.name == name for each in self.held)

    def grant_of(self, held: Held) -> Grant:
        if self.effort not in held.grants:
            held.grants[self.effort] = catalog.grant(
                held.raw, tier=self.tier, effort=self.effort, growth=self._growth(held), choice=held.choice or ""
            )
        return held.grants[self.effort]

    def _growth(self, held: Held) -> int:
        """The levels that a follower has gained: one for each two tiers since it came."""
        gained_at = held.gained_at or catalog.every_ability().get(held.name, 1)
        return max(0, self.tier - gained_at) // 2

    def grants(self) -> Iterator[tuple[str, Grant]]:
        for held in self.held:
            grant = self.grant_of(held)
            yield held.name, grant
            worn = grant.if_armored if self.armored else grant.if_unarmored
            for part in (worn, grant.if_shield if self.shield else None):
                if part is not None:
                    yield held.name, part

    def total(self, key: str) -> Counter[str]:
        """Of `pools`, `edge`, `weakness` or `assets`, over all its grants."""
        sums: Counter[str] = Counter()
        for _, grant in self.grants():
            sums.update(getattr(grant, key))
        return sums

    def edge_in(self, stat: str) -> int:
        return self.edge[stat] + self.total("edge")[stat]

    def shared_out(self, points: int) -> Counter[str]:
        return Counter(islice(cycle(self.favoured), points))

    def training(self) -> Counter[str]:
        steps = Counter(self.learned)
        steps.update([*self._with_grade("trained"), *self._with_grade("specialized") * 2])
        barred = self._with_grade("barred")
        return Counter({skill: min(2, n) for skill, n in steps.items() if n and skill not in barred})

    def _with_grade(self, grade: str) -> list[str]:
        return [skill for _, grant in self.grants() for skill, own in grant.skills.items() if own == grade]

    def options_for(self, name: str, raw: Data) -> list[str]:
        """What may be chosen for an ability, the most useful first."""
        if "options" not in raw:
            return []
        attacks = self.plain_attacks()
        kind, main = raw["options"], attacks[0] if attacks else None
        stats = list(dict.fromkeys([*self.favoured, *STATS]))
        carried = [each.weapon_class for each in attacks]
        kinds: dict[str, Sequence[str]] = {
            "defense": _DEFENSES,
            "weapon class": list(dict.fromkeys([*filter(None, carried), *WEAPON_CLASSES])),
            "stat": stats,
            "stat without edge": [stat for stat in stats if self.edge_in(stat) == 0],
            "reach": ["ranged", "melee"] if main and main.matches("ranged") else ["melee", "ranged"],
            "attack": [each.name for each in sorted(attacks, key=lambda each: -each.damage) if each.damage > 0],
        }
        options = kinds[kind] if isinstance(kind, str) else kind
        if (wants_training := raw.get("trained")) is not None:
            steps, barred = self.training(), self._with_grade("barred")
            options = [each for each in options if steps[each] == int(wants_training) and each not in barred]
        return [each for each in options if Held(name, raw, each) not in self.held]

    def plain_attacks(self) -> list[SheetAttack]:
        """Its weapons, and the powers that it attacks with."""
        grants = list(self.grants())
        own = [sheet_attack(each, name) for name, grant in grants for each in grant.weapons]
        powers = [
            sheet_attack({"name": name, **each}, name)
            for name, grant in grants
            for each in grant.sheet.get("attacks", ())
        ]
        # A weapon that an ability gives is the one to fight with, if it says so.
        weapons = sorted([*self.weapons, *own], key=lambda each: "main" not in each.words)
        for each in weapons[:1]:
            weapons[0] = SheetAttack(each.data, each.words | {"main"}, each.granted_by)
        bonuses = [bonus for _, grant in grants for bonus in grant.bonuses]
        return [with_bonuses(each, bonuses) for each in (*weapons, *powers)]

    def attacks_and_abilities(self) -> tuple[list[SheetAttack], list[SheetAttack]]:
        """Its attacks, and its abilities."""
        grants, plain = list(self.grants()), self.plain_attacks()
        weapons = [each for each in plain if "weight" in each.data]
        moves = [move_with(move, weapons, name) for name, grant in grants for move in grant.moves]
        bonuses = [bonus for _, grant in grants for bonus in grant.bonuses]
        abilities = [
            sheet_attack({"name": name, **each}, name)
            for name, grant in grants
            for each in grant.sheet.get("abilities", ())
        ]
        abilities = [
            *filter(None, moves),
            *(with_bonuses(each, bonuses) if each.damage else each for each in abilities),
        ]
        for each in (*plain, *abilities):
            each.data = each.data | self.modified.get(each.granted_by, {})
            if each.name in self.stated_damage:
                each.data["damage"] = self.stated_damage[each.name]
        return plain, [sized for each in abilities for sized in by_effort(each, self.effort)]

    def skills(self, attacks: Sequence[SheetAttack]) -> dict[str, list[str]]:
        """Training with a class of weapon is written under the name of each attack that it applies to."""
        training = self.training()
        unable = self._with_grade("inability")
        named = list(dict.fromkeys([*training, *unable]))
        sources = {skill: [skill] for skill in named if skill in _PLAIN_SKILLS}
        for attack in filter(is_rolled, attacks):
            sources[attack.name] = [skill for skill in named if skill not in _PLAIN_SKILLS and attack.matches(skill)]
        grades = {}
        for skill, parts in sources.items():
            steps = min(2, sum(training[part] for part in parts))
            grades[skill] = [*list(GRADES)[steps - 1 : steps], *(["inability"] if set(parts) & set(unable) else [])]
        return grades

    def traits(self) -> Data:
        """What its grants write straight onto the sheet, other than attacks and abilities."""
        traits: Data = {}
        for name, grant in self.grants():
            for key, value in grant.sheet.items():
                if key in _NAMED_LISTS:
                    value = [{"name": name, **each, **self.modified.get(name, {})} for each in value]
                if key == "movement":
                    traits[key] = value if BANDS[value] > BANDS[traits.get(key, "none")] else traits[key]
                elif key not in ("attacks", "abilities"):
                    traits[key] = _joined(traits.get(key), value)
        return traits

    def gaps(self) -> list[str]:
        weapons = self.plain_attacks()
        gaps = [catalog.gap_in(name, gap) for name, grant in self.grants() for gap in grant.unmodelled]
        idle = [name for name, grant in self.grants() for move in grant.moves if not move_with(move, weapons, name)]
        return list(dict.fromkeys([*gaps, *(f"{name} (no weapon suits it)" for name in idle)]))


def is_rolled(attack: SheetAttack) -> bool:
    data = attack.data
    return not data.get("automatic") and bool(attack.damage or "defense" in data or data.get("target") == "foe")


def is_attack_or_defense(skill: str) -> bool:
    return skill in (*DEFENSE_SKILLS, "defense", *WEAPON_CLASSES) or skill.endswith(("attacks", "weapons", "attack"))


def _joined(old: object, new: object) -> object:
    if isinstance(old, list):
        return [*old, *(each for each in as_list(new) if each not in old or isinstance(each, dict))]
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        sums = {key: old[key] + new[key] for key in new if type(old.get(key)) is type(new[key]) is int}
        return {**old, **new, **sums}
    return new
