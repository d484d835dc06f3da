"""A sheet in the making: descriptors, abilities and advances are added to it, and it becomes a member."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice

from affray.engine.base.terms import BANDS, MOST_EFFORT
from affray.engine.model.skills import BLOCK, DEFENSE_SKILLS, DODGE
from affray.engine.specs.values import Stat
from affray.scenarios.characters.attacks import (
    WEAPON_CLASSES,
    SheetAttack,
    by_effort,
    moves_with,
    sharing_with,
    sheet_attack,
    with_bonuses,
)
from affray.scenarios.characters.grants import as_list, gap_in
from affray.scenarios.characters.holdings import Holdings
from affray.scenarios.characters.shelves import Data
from affray.scenarios.schema.vocabulary import FIGHTING_SKILLS, OTHER_SKILLS

MOST_EDGE = MOST_EFFORT
GRADES = {"trained": 1, "specialized": 2, "expert": 3}
_PLAIN_SKILLS = (*FIGHTING_SKILLS, *OTHER_SKILLS, DODGE, BLOCK)
_NAMED_LISTS = ("abilities", "triggers", "auras", "rerolls")


@dataclass
class SheetDraft(Holdings):
    favoured: Sequence[Stat] = ("might", "speed", "intellect")  # the pools that spare points go to, in turn
    tier_so_far: int | None = None  # while the builder lives its life
    edge: Counter[str] = field(default_factory=Counter)  # that of the type and the advances
    learned: Counter[str] = field(default_factory=Counter)  # skills that come from no ability
    stated: dict[str, Data] = field(default_factory=dict)  # by attack, the figures that an imported sheet gives
    modified: dict[str, Data] = field(default_factory=dict)

    def total(self, key: str) -> Counter[str]:
        """Of `pools`, `edge`, `weakness` or `assets`, over all its grants."""
        sums: Counter[str] = Counter()
        for _, grant in self.grants():
            sums.update(getattr(grant, key))
        return sums

    def edge_in(self, stat: str) -> int:
        return self.edge[stat] + self.total("edge")[stat]

    def shared_out(self, points: int, among: Sequence[Stat] = ()) -> Counter[str]:
        return Counter(islice(cycle([each for each in self.favoured if not among or each in among] or among), points))

    def training(self) -> Counter[str]:
        steps = Counter(self.learned)
        steps.update(skill for grade, count in GRADES.items() for skill in self.with_grade(grade) * count)
        barred = self.with_grade("barred")
        return Counter(
            {skill: min(self.most_steps(skill), n) for skill, n in steps.items() if n and skill not in barred}
        )

    def most_steps(self, skill: str) -> int:
        """As far as training in it adds up."""
        return GRADES["specialized"]

    def defenses(self) -> Sequence[str]:
        """The most useful first."""
        return ("speed defense", "might defense", "intellect defense")

    def with_grade(self, grade: str) -> list[str]:
        return [skill for _, grant in self.grants() for skill, own in grant.skills.items() if own == grade]

    def plain_attacks(self) -> list[SheetAttack]:
        """Its weapons, and the powers that it attacks with."""
        grants = self.grants()
        own = [sheet_attack({"name": name, **each}, name) for name, grant in grants for each in grant.weapons]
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
        grants, plain = self.grants(), self.plain_attacks()
        moves = [made for name, grant in grants for move in grant.moves for made in moves_with(move, plain, name)]
        plain = [sharing_with(moves, each) for each in plain]
        bonuses = [bonus for _, grant in grants for bonus in grant.bonuses]
        abilities = [
            sheet_attack({"name": name, **each}, name)
            for name, grant in grants
            for each in grant.sheet.get("abilities", ())
        ]
        abilities = [
            # A move has its weapon's bonuses already.
            *(with_bonuses(each, _naming(each, bonuses)) for each in moves),
            *(with_bonuses(each, bonuses if each.damage else _naming(each, bonuses)) for each in abilities),
        ]
        for each in (*plain, *abilities):
            each.data = each.data | self.modified.get(each.granted_by, {}) | self.stated.get(each.name, {})
        return plain, [sized for each in abilities for sized in by_effort(each, self.effort)]

    def skills(self, attacks: Sequence[SheetAttack]) -> dict[str, list[str]]:
        """Training with a class of weapon is written under the name of each attack that it applies to."""
        training = self.training()
        unable = self.with_grade("inability")
        named = list(dict.fromkeys([*training, *unable]))
        sources = {skill: [skill] for skill in named if skill in _PLAIN_SKILLS}
        for attack in filter(is_rolled, attacks):
            sources[attack.name] = [skill for skill in named if skill not in _PLAIN_SKILLS and attack.matches(skill)]
        grades = {}
        for skill, parts in sources.items():
            steps = min(max(map(self.most_steps, parts), default=0), sum(training[part] for part in parts))
            grades[skill] = [*list(GRADES)[steps - 1 : steps], *(["inability"] if set(parts) & set(unable) else [])]
        return grades

    def assets(self, attacks: Sequence[SheetAttack]) -> dict[str, int]:
        """Likewise, one that is for a selector is written under the name of each attack that it picks out."""
        assets: Counter[str] = Counter()
        for skill, steps in self.total("assets").items():
            names = [skill] if skill in _PLAIN_SKILLS else [each.name for each in attacks if each.matches(skill)]
            assets.update(dict.fromkeys(names, steps))
        return dict(assets)

    def traits(self) -> Data:
        """What its grants write straight onto the sheet, other than attacks and abilities."""
        traits: Data = {}
        for name, grant in self.grants():
            for key, value in grant.sheet.items():
                if key in _NAMED_LISTS:
                    value = [{"name": name, **each, **self.modified.get(name, {})} for each in value]
                if key == "rerolls":
                    value = [self._with_its_attacks_named(each) for each in value]
                if key == "movement":
                    traits[key] = value if BANDS[value] > BANDS[traits.get(key, "none")] else traits[key]
                elif key not in ("attacks", "abilities"):
                    traits[key] = _joined(traits.get(key), value)
        return traits

    def _with_its_attacks_named(self, reroll: Data) -> Data:
        if "with" not in reroll:
            return reroll
        plain, abilities = self.attacks_and_abilities()
        tasks = [each.name for each in (*plain, *abilities) if each.matches(reroll["with"])]
        return {key: value for key, value in reroll.items() if key != "with"} | {"tasks": tasks}

    def gaps(self) -> list[str]:
        weapons = self.plain_attacks()
        gaps = [gap_in(name, gap) for name, grant in self.grants() for gap in grant.unmodelled]
        moves = [(name, moves_with(move, weapons, name)) for name, grant in self.grants() for move in grant.moves]
        gaps += [gap_in(name, each.gap) for name, made in moves for each in made if each.gap]
        idle = [name for name, made in moves if not made]
        idle += [name for name, grant in self.grants() if self.lacks_the_weapons_for(grant)]
        return list(dict.fromkeys([*gaps, *(f"{name} (no weapon suits it)" for name in idle)]))


def _naming(ability: SheetAttack, bonuses: list[Data]) -> list[Data]:
    return [each for each in bonuses if ability.name in as_list(each["to"])]


def is_rolled(attack: SheetAttack) -> bool:
    data = attack.data
    return not data.get("automatic") and bool(attack.damage or "defense" in data or data.get("target") == "foe")


def is_a_second_choice(weapon_damage: int, attack: SheetAttack) -> bool:
    """Anything but a power that outdoes the first weapon, and is always to hand."""
    return not (attack.matches("power") and attack.damage > weapon_damage and "while" not in attack.data)


def is_attack_or_defense(skill: str) -> bool:
    return skill in (*DEFENSE_SKILLS, "defense", *WEAPON_CLASSES) or skill.endswith(("attacks", "weapons", "attack"))


def _joined(old: object, new: object) -> object:
    if isinstance(old, list):
        return [*old, *(each for each in as_list(new) if each not in old or isinstance(each, dict))]
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        sums = {key: old[key] + new[key] for key in new if type(old.get(key)) is type(new[key]) is int}
        return {**old, **new, **sums}
    return new
