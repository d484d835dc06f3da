"""Experience: four benefits make a tier (E2), and what else XP buys."""

import re
from collections import Counter
from dataclasses import dataclass, field
from difflib import get_close_matches

from affray.engine.errors import suggest
from affray.engine.terms import MOST_EFFORT, STATS
from affray.scenarios.characters import catalog
from affray.scenarios.characters.draft import MOST_EDGE, Draft, is_attack_or_defense, is_rolled
from affray.scenarios.characters.wishes import Wishes, named_choice
from affray.scenarios.nodes import Node, folded
from affray.scenarios.skills import FIGHTING_SKILLS, OTHER_SKILLS

BENEFIT_XP = 4
BENEFITS = ("pools", "edge", "effort", "skill")
OTHERS = ("armor", "recovery", "ability")
_SHORT_TERM_XP, _FAMILIARITY_XP, _MOST_DEBT, _MOST_TIER, _POOL_POINTS = 2, 3, 4, 20, 4
_USUAL_SKILLS = ("initiative", "escaping", "running", "healing", "guarding", "taunting", "smashing")
_MARTIAL = re.compile(r"\b(?:attack|defen[sd]|dodg|parr|fight|combat|melee|archery|fencing|swordplay|brawl|shoot)")
_SPARE_SKILLS = ("cooking", "economics", "literature", "navigation", "singing", "trading")


@dataclass
class Career:
    """What XP has bought, beyond what the draft holds."""

    benefits: int
    xp_left: int  # below 0 while in debt
    wanted: list[tuple[str, str | None]]
    pools: Counter[str] = field(default_factory=Counter)
    armor_practice: int = 0
    recovery: int = 0

    @property
    def tier(self) -> int:
        return 1 + self.benefits // len(BENEFITS)

    def wanted_at(self, tier: int) -> list[tuple[str, str | None]]:
        return self.wanted[len(BENEFITS) * (tier - 1) : len(BENEFITS) * tier]


def plan_career(wishes: Wishes) -> Career:
    debt = BENEFIT_XP * len(wishes.on_credit)
    if debt > _MOST_DEBT:
        raise wishes.at("on_credit").error(
            f"a character may start at most {_MOST_DEBT} XP in debt, which is one skill."
        )
    spent = _SHORT_TERM_XP * len(wishes.short_term_skills) + _FAMILIARITY_XP * len(wishes.familiarities)
    # One that is past the first tier has paid its debt, which comes before any benefit.
    owed = debt if wishes.tier == 1 else 0
    left = wishes.earned_xp - spent - owed
    if left < -owed:
        raise wishes.at("earned_xp").error(
            f"a short-term skill costs {_SHORT_TERM_XP} XP and a familiarity {_FAMILIARITY_XP}: "
            f"these come to {spent}, and the character has earned {wishes.earned_xp}."
        )
    bought = max(0, left) // BENEFIT_XP
    node = wishes.at("advances")
    wanted = [(folded(kind), detail) for kind, detail in map(named_choice, wishes.advances)]
    career = Career(len(BENEFITS) * (wishes.tier - 1) + bought, left - BENEFIT_XP * bought, wanted)
    if career.tier > _MOST_TIER:
        raise wishes.at("earned_xp").error(f"that would make tier {career.tier}, and Affray goes up to {_MOST_TIER}.")
    for kind, _ in wanted:
        if kind not in (*BENEFITS, *OTHERS):
            raise node.error(f"there is no advance {kind!r}. {suggest(kind, (*BENEFITS, *OTHERS))}")
    if len(wanted) > career.benefits:
        reason = "a debt is paid before any benefit" if owed else f"each costs {BENEFIT_XP} XP, and four make a tier"
        raise node.error(f"this character has bought {career.benefits} advances, not {len(wanted)}: {reason}.")
    return career


def advances_in(career: Career, tier: int, draft: Draft, node: Node) -> list[tuple[str, str | None]]:
    """Those bought on the way from this tier to the next: the user's, and then the usual ones."""
    advances = career.wanted_at(tier)
    spent = [kind for kind in ("effort", "edge") if _is_at_its_limit(draft, kind)]
    kinds = Counter(kind for kind, _ in advances)
    if kinds["effort"] and "effort" in spent:
        raise node.error(f"Effort stops at {MOST_EFFORT}. Take a skill, or one of: {', '.join(OTHERS)}.")
    if twice := [kind for kind in BENEFITS[:3] if kinds[kind] > 1]:
        raise node.error(f"each benefit is bought once a tier, and tier {tier} has {twice[0]!r} twice.")
    if sum(kinds[kind] for kind in OTHERS) + max(0, kinds["skill"] - 1) > 1 + len(spent) or kinds["skill"] > 1 + len(
        spent
    ):
        raise node.error(
            f"a tier is one each of {', '.join(BENEFITS)}, of which only one may be replaced by "
            f"{' or '.join(OTHERS)}. Tier {tier} has: {', '.join(kind for kind, _ in advances)}."
        )
    usual = [kind for kind in ("effort", "edge", "pools", "skill") if not kinds[kind] and kind not in spent]
    due = min(len(BENEFITS), career.benefits - len(BENEFITS) * (tier - 1))
    return [*advances, *((kind, None) for kind in (*usual, "recovery", "skill"))][:due]


def _is_at_its_limit(draft: Draft, kind: str) -> bool:
    return draft.effort >= MOST_EFFORT if kind == "effort" else all(draft.edge_in(stat) >= MOST_EDGE for stat in STATS)


def advance(career: Career, draft: Draft, kind: str, detail: str | None, edge_order: list[str], node: Node) -> str:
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
        return f"skill in {learn(draft, _usual_skill(draft) if detail is None else detail, node)}"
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
        raise node.error(f"there is no stat {written!r}. {suggest(written, STATS)}")
    return folded(written)


def _shares(written: str, node: Node) -> Counter[str]:
    """ "might", or "might 3 speed 1"."""
    shares: Counter[str] = Counter()
    for stat, points in re.findall(r"([^\W\d]+)[ =:+]*([0-9]{0,3})", re.sub(r"\band\b", "", written)):
        shares[_stat(stat, node)] += int(points or _POOL_POINTS)
    if shares.total() != _POOL_POINTS or not written[:1].isalpha():
        raise node.error(f"the pools benefit is {_POOL_POINTS} points, written as 'pools: might 3 speed 1'.")
    return shares


def _special_abilities(draft: Draft) -> list[str]:
    """Those that are rolled for, and are no weapon."""
    attacks, deeds = draft.arms()
    return list(dict.fromkeys(each.feat for each in (*attacks, *deeds) if each.feat and is_rolled(each)))


def _usual_skill(draft: Draft) -> str:
    training = draft.training()
    powers = [each.feat for each in draft.plain_attacks() if each.matches("power") and is_rolled(each)]
    skills = (*powers[:1], *_USUAL_SKILLS, *_SPARE_SKILLS, *OTHER_SKILLS)
    return next(skill for skill in skills if training[skill] < 2)


def learn(draft: Draft, written: str, node: Node) -> str:
    """A skill that comes from no ability. The game has no list, so one with no bearing on a fight may be any word."""
    known = {folded(each): each for each in (*FIGHTING_SKILLS, *OTHER_SKILLS, *_special_abilities(draft))}
    skill = known.get(folded(written), folded(written))
    is_weapon = any(each.matches(skill) for each in draft.plain_attacks() if each.feat != skill)
    is_unknown = skill not in known.values()
    if (
        is_attack_or_defense(skill)
        or is_weapon
        or (is_unknown and (_MARTIAL.search(skill) or catalog.index("weapons").find(skill)))
    ):
        raise node.error(
            f"skill in {skill} comes only from an ability, as all skill in attack and defense does. "
            "One special ability may be trained, by its name."
        )
    if (
        is_unknown
        and (ability := catalog.index("abilities").find(skill))
        and not draft.has(ability)
        and catalog.raw_ability(ability)
    ):
        raise node.error(f"only an ability that the character has can be trained, and it lacks {ability} so far.")
    if is_unknown and (near := get_close_matches(skill, known, 1, 0.85)):
        raise node.error(f"there is no skill {written!r}. Did you mean {known[near[0]]!r}?")
    # A skill in the numenera starts as an inability, which the first training cancels.
    if draft.learned[skill] >= 3 if "numenera" in skill else draft.training()[skill] >= 2:
        raise node.error(f"the character is specialized in {skill} already, and that is as good as it gets.")
    draft.learned[skill] += 1
    return skill
