"""Buying an advance, whichever progression it was earned under."""

import re
from collections import Counter
from dataclasses import dataclass, field
from difflib import get_close_matches

from affray.engine.base.errors import suggest
from affray.engine.base.terms import STATS
from affray.scenarios.characters import catalog
from affray.scenarios.characters.draft import MOST_EDGE, SheetDraft, is_attack_or_defense, is_rolled
from affray.scenarios.document.nodes import Node, folded
from affray.scenarios.schema.vocabulary import FIGHTING_SKILLS, OTHER_SKILLS

Advance = tuple[str, str | None]  # its kind, and any choice within

_POOL_POINTS = 4
_USUAL_SKILLS = ("initiative", "escaping", "running", "healing", "guarding", "taunting", "smashing")
_MARTIAL = re.compile(r"\b(?:attack|defen[sd]|dodg|parr|fight|combat|melee|archery|fencing|swordplay|brawl|shoot)")
_SPARE_SKILLS = ("cooking", "economics", "literature", "navigation", "singing", "trading")


@dataclass
class Career:
    """What XP has bought, beyond what the draft holds."""

    benefits: int
    xp_left: int  # below 0 while in debt
    per_tier: int
    trains_abilities: bool
    wanted: list[Advance] = field(default_factory=list)
    pools: Counter[str] = field(default_factory=Counter)
    armor_practice: int = 0
    recovery: int = 0

    @property
    def tier(self) -> int:
        return 1 + self.benefits // self.per_tier

    def wanted_at(self, tier: int) -> list[Advance]:
        return self.wanted[self.per_tier * (tier - 1) : self.per_tier * tier]

    def due_at(self, tier: int) -> int:
        return min(self.per_tier, self.benefits - self.per_tier * (tier - 1))


def advance(career: Career, draft: SheetDraft, kind: str, detail: str | None, edge_order: list[str], node: Node) -> str:
    """Buy any advance but an ability. Gives it in words."""
    if kind == "pools":
        shares = draft.shared_out(_POOL_POINTS) if detail is None else _shares(detail, node)
        career.pools.update(shares)
        return " and ".join(f"+{points} {stat.title()}" for stat, points in shares.items())
    if kind == "edge":
        turn = sum(draft.edge.values()) % len(edge_order)
        stats = [*edge_order[turn:], *edge_order, *STATS] if detail is None else [_stat(detail, node)]
        stat = next((each for each in stats if draft.edge_in(each) < MOST_EDGE), None)
        if stat is None:
            raise node.error(f"Edge stops at {MOST_EDGE} in any one stat.")
        draft.edge[stat] += 1
        return f"+1 {stat.title()} Edge"
    if kind == "skill":
        return f"skill in {learn(draft, _usual_skill(career, draft) if detail is None else detail, node)}"
    if detail is not None:
        raise node.error(f"the advance {kind!r} has no choice to make, so {detail!r} means nothing.")
    if kind == "effort":
        draft.effort += 1
        return "+1 Effort"
    career.armor_practice += kind == "armor"
    career.recovery += 2 * (kind == "recovery")
    return "less armor cost" if kind == "armor" else "+2 to recovery"


def _stat(written: str, node: Node) -> str:
    if folded(written) not in STATS:
        raise node.error(f"there is no stat {written!r}.", suggest(written, STATS))
    return folded(written)


def _shares(written: str, node: Node) -> Counter[str]:
    """ "might", or "might 3 speed 1"."""
    shares: Counter[str] = Counter()
    for stat, points in re.findall(r"([^\W\d]+)[ =:+]*([0-9]{0,3})", re.sub(r"\band\b", "", written)):
        shares[_stat(stat, node)] += int(points or _POOL_POINTS)
    if shares.total() != _POOL_POINTS or not written[:1].isalpha():
        raise node.error(f"the pools benefit is {_POOL_POINTS} points, written as 'pools: might 3 speed 1'.")
    return shares


def _special_abilities(draft: SheetDraft) -> list[str]:
    """Those that are rolled for, and are no weapon."""
    attacks, abilities = draft.attacks_and_abilities()
    return list(
        dict.fromkeys(each.granted_by for each in (*attacks, *abilities) if each.granted_by and is_rolled(each))
    )


def _usual_skill(career: Career, draft: SheetDraft) -> str:
    training = draft.training()
    powers = [each.granted_by for each in draft.plain_attacks() if each.matches("power") and is_rolled(each)]
    skills = (*(powers[:1] if career.trains_abilities else ()), *_USUAL_SKILLS, *_SPARE_SKILLS, *OTHER_SKILLS)
    return next(skill for skill in skills if training[skill] < 2)


def ability_trained_by(skill: str) -> str | None:
    """The ability that a skill is named for, if that has a bearing on a fight."""
    ability = None if folded(skill) in (*FIGHTING_SKILLS, *OTHER_SKILLS) else catalog.index("abilities").find(skill)
    return ability if ability and catalog.raw_ability(ability) else None


def is_mastered(draft: SheetDraft, skill: str) -> bool:
    # A skill in the numenera starts as an inability, which the first training cancels.
    return draft.learned[skill] >= 3 if "numenera" in skill else draft.training()[skill] >= 2


def learn(draft: SheetDraft, written: str, node: Node) -> str:
    """A skill that comes from no ability. The game has no list, so one with no bearing on a fight may be any word."""
    known = {folded(each): each for each in (*FIGHTING_SKILLS, *OTHER_SKILLS, *_special_abilities(draft))}
    skill = known.get(folded(written), folded(written))
    is_weapon = any(each.matches(skill) for each in draft.plain_attacks() if each.granted_by != skill)
    is_unknown = skill not in known.values()
    if (
        is_attack_or_defense(skill)
        or is_weapon
        or (is_unknown and (_MARTIAL.search(skill) or catalog.index("weapons").find(skill)))
    ):
        raise node.error(
            f"skill in {skill} comes only from an ability, as all skill in attack and defense does.",
            "One special ability may be trained, by its name.",
        )
    if is_unknown and (ability := ability_trained_by(skill)) and not draft.has(ability):
        raise node.error(f"only an ability that the character has can be trained, and it lacks {ability} so far.")
    if is_unknown and (near := get_close_matches(skill, known, 1, 0.85)):
        raise node.error(f"there is no skill {written!r}.", f"Did you mean {known[near[0]]!r}?")
    if is_mastered(draft, skill):
        raise node.error(f"the character is specialized in {skill} already, and that is as good as it gets.")
    draft.learned[skill] += 1
    return skill
