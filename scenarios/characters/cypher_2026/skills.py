"""Skills, which a character's tier restricts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from affray.engine.base.errors import suggest
from affray.engine.base.terms import WORN_ARMOR
from affray.engine.model.skills import BLOCK, DODGE, GENERAL_SKILLS
from affray.scenarios.characters.cypher_2026.catalog import CATALOG
from affray.scenarios.characters.cypher_2026.sentence import REAL_WORLD, Sentence
from affray.scenarios.characters.draft import GRADES, SheetDraft, is_rolled
from affray.scenarios.characters.grants import as_list
from affray.scenarios.characters.holdings import Held
from affray.scenarios.characters.options import attack_methods
from affray.scenarios.characters.request import Request
from affray.scenarios.characters.shelves import Data
from affray.scenarios.document.names import NameIndex
from affray.scenarios.document.nodes import Node
from affray.scenarios.schema.vocabulary import OTHER_SKILLS

_STARTING_SKILLS = 2
# The tiers from which a character may be trained, and specialized.
_COMBAT_TIERS, _OTHER_TIERS = (2, 4), (1, 2)
_OF_USE_IN_A_FIGHT = ("initiative", "escaping", "healing")
_PEACEFUL = ("perception", "athletics", "stealth", "navigation", "history", "crafting", "tracking", "intimidation")
_ALIASES = {"blocking": BLOCK, "dodging": DODGE, "speed defense": DODGE, "medicine": "healing"}


@dataclass
class Draft2026(SheetDraft):
    def defenses(self) -> Sequence[str]:
        blocks = self.shield or WORN_ARMOR.get(self.worn, 0) > 1
        return (*((BLOCK, DODGE) if blocks else (DODGE, BLOCK)), "might defense", "intellect defense")

    def most_steps(self, skill: str) -> int:
        """What its tier allows, unless an ability makes an exception."""
        tier = self.tier_so_far or self.tier
        steps = [sum(tier >= least for least in (_OTHER_TIERS if skill in _noncombat() else _COMBAT_TIERS))]
        for grant in (grant for _, grant in self.grants() if grant.skills.get(skill) in GRADES):
            steps.append(GRADES[grant.skills[skill]])
            steps += [GRADES[grade] for grade, least in grant.may_reach.items() if tier >= least]
        return max(steps)

    def gaps(self) -> list[str]:
        """One that is an attack in itself lacks nothing for having no other to add to."""
        spare = {f"{name} (no weapon suits it)" for name, grant in self.grants() if "attacks" in grant.sheet}
        return [each for each in super().gaps() if each not in spare]

    def can_improve(self, skill: str) -> bool:
        return self.training()[skill] < self.most_steps(skill)


@cache
def _noncombat() -> list[str]:
    of_genres = [skill for genre in CATALOG.section("genres").values() for skill in genre["skills"]]
    return [skill for skill in dict.fromkeys([*of_genres, *GENERAL_SKILLS, *OTHER_SKILLS]) if skill != "defense"]


def _named(draft: Draft2026, written: str, node: Node) -> str:
    attacks, abilities = draft.attacks_and_abilities()
    own = [each.granted_by or each.name for each in (*attacks, *abilities) if is_rolled(each)]
    known = [*draft.defenses(), *attack_methods(draft, with_powers=False), *own, *_noncombat()]
    if (skill := NameIndex(known, _ALIASES).find(written)) is None:
        raise node.error(f"there is no skill {written[:80]!r} for this character.", suggest(written, known))
    return skill


def learn(draft: Draft2026, written: str | None, node: Node, *, for_fighting: bool = True) -> str:
    """A step of training in this skill, or else in the most useful that the character may improve."""
    skill = _usual(draft, for_fighting) if written is None else _named(draft, written, node)
    if not draft.can_improve(skill):
        steps, tiers = draft.training()[skill], _OTHER_TIERS if skill in _noncombat() else _COMBAT_TIERS
        rule = f"tier {tiers[steps]}" if steps < len(tiers) else "an ability that allows it, and the tier that it names"
        raise node.error(
            f"becoming {list(GRADES)[steps]} in {skill} takes {rule}, and this comes at tier {draft.tier_so_far}."
            if steps < len(GRADES)
            else f"the character is an expert in {skill} already, and that is as good as it gets."
        )
    draft.learned[skill] += 1
    return skill


def _usual(draft: Draft2026, for_fighting: bool) -> str:
    """Its attack and its defense take turns, as far as each may go."""
    training, (defense, *others) = draft.training(), draft.defenses()
    first = sorted([_attack_skill(draft), defense], key=lambda skill: training[skill])
    fighting = (*first, _OF_USE_IN_A_FIGHT[0], *others[1:], *_OF_USE_IN_A_FIGHT[1:])
    return next(filter(draft.can_improve, (*(fighting if for_fighting else ()), *_PEACEFUL, *_noncombat())))


def _attack_skill(draft: Draft2026) -> str:
    """That for its best attack, under the name by which it has any training in it."""
    method = attack_methods(draft, with_powers=True)[0]
    best = [each for each in draft.plain_attacks() if each.matches(method)][:1]
    return next((skill for skill in draft.training() for each in best if each.matches(skill)), method)


def starting_skills(draft: Draft2026, sentence: Sentence, request: Request) -> list[str]:
    """Two of its genre's, one for a profession and one for an inability. Gives them in words."""
    node, told = request.at("starting_skills"), []
    offered = CATALOG.section("genres")[sentence.genre]["skills"]
    count = _STARTING_SKILLS + (not sentence.has_a_type) + (request.inability is not None)
    if len(request.starting_skills) > count:
        raise node.error(
            f"this character starts with {count} skills, not {len(request.starting_skills)}.",
            "" if request.inability else "It may have one more if it takes an 'inability'.",
        )
    unable = request.inability and _named(draft, request.inability, request.at("inability"))
    for skill in (_named(draft, each, node) for each in request.starting_skills):
        if sentence.genre == REAL_WORLD and skill not in (*_noncombat(), *draft.defenses()):
            # It cancels the inability with such weapons, and does no more.
            draft.held.append(Held(f"skill in {skill}", {"practiced": [skill]}, is_ability=False))
            told.append(f"{skill} (freely used)")
        elif skill in _noncombat() and skill not in offered:
            raise node.error(f"{skill} is no skill of the genre {sentence.genre}.", suggest(skill, offered))
        else:
            told.append(learn(draft, skill, node))
    usual = (*(_OF_USE_IN_A_FIGHT if request.taste == "combat" else ()), *_PEACEFUL, *offered)
    while len(told) < count:
        skill = next(each for each in usual if each in offered and each != unable and draft.can_improve(each))
        told.append(learn(draft, skill, node))
    if unable:
        draft.held.append(Held("its inability", {"skills": {unable: "inability"}}, is_ability=False))
        told.append(f"an inability in {unable}")
    return told


def with_no_unearned_expert(member: Data) -> Data:
    """The engine adds up all the skills that apply to a roll, to three steps. Only an expert's may come to that."""
    skills = {skill: as_list(grades) for skill, grades in member.get("skills", {}).items()}
    broader = {skill: ["defense"] for skill in (BLOCK, "might defense", "intellect defense", "speed defense")}
    broader[DODGE] = ["defense", "speed defense"]
    for attack in (*member.get("attacks", ()), *member.get("abilities", ())):
        way = "melee" if attack.get("range", "immediate") in ("immediate", "melee") else "ranged"
        sorts = [f"{word} weapons" for key in ("weight", "kind") for word in as_list(attack.get(key))]
        broader[attack["name"]] = ["attacks", f"{way} attacks", *sorts]

    def steps_in(skill: str) -> int:
        return sum(GRADES.get(grade, 0) for grade in skills.get(skill, ()))

    for skill in (each for each in broader if 0 < steps_in(each) < GRADES["expert"]):
        steps = min(steps_in(skill), GRADES["specialized"] - sum(map(steps_in, broader[skill])))
        kept = [grade for grade, count in GRADES.items() if count == steps]
        skills[skill] = [*kept, *(grade for grade in skills[skill] if grade not in GRADES)]
    return member | {"skills": {skill: each[0] if len(each) == 1 else each for skill, each in skills.items() if each}}
