"""A PC's skills, from the names that players give them."""

import re
from collections.abc import Sequence
from typing import Any

from affray.engine.base.terms import STATS
from affray.scenarios.importers.report import MemberDraft, fitted
from affray.scenarios.importers.wording.numbers import normalized
from affray.scenarios.schema.vocabulary import FIGHTING_SKILLS

GRADES = {"inability": -1, "practiced": 0, "practised": 0, "trained": 1, "specialized": 2, "specialised": 2}

_PADDING = re.compile(
    r"\b(?:trained|specialized|skill(?:ed)?|in|with|all|tasks?|rolls?|actions?|checks?|using)\b|[():,]"
)
_OTHER_NAMES = {
    **{skill.removesuffix("s"): skill for skill in FIGHTING_SKILLS},
    **{form.format(stat): f"{stat} defense" for stat in STATS for form in ("{} def", "defense {}")},
    **{f"{way}{noun}": f"{way} attacks" for way in ("melee", "ranged") for noun in ("", " weapon", " combat")},
    **{f"{skill} {stat}": skill for skill in ("initiative", "running", "healing") for stat in STATS},
    **{"init": "initiative", "dodge": "speed defense", "dodging": "speed defense", "first aid": "healing"},
    **{"resisting mental effect": "intellect defense", "resisting mental attack": "intellect defense"},
    **{"breaking thing": "smashing", "breaking": "smashing", "escape": "escaping", "sprinting": "running"},
}
_OF_A_FIGHT = re.compile(r"attack|defen[sd]|initiative|weapon|combat|resist|fight|unarmed")
_WEAPON_CLASS = re.compile(r"(light|medium|heavy)? ?(bladed|blade|bashing|blunt|ranged|melee)(?: weapon| attack)?")
_BLADES = re.compile(r"sword|blade|dagger|kni[fv]e|axe|rapier|sab[er]{2}|scimitar|katana|spear|halberd|machete|scythe")
_CUDGELS = re.compile(r"club|mace|hammer|maul|staff|flail|baton|cudgel|\bbat\b|unarmed|fist|punch$|kick|whip")


def read_skills(skills: Sequence[tuple[str, int]], ratings: dict[str, int], draft: MemberDraft) -> None:
    """`ratings` are the attacks' own, by name. They are totals: a skill that they reflect must not count twice."""
    attacks = draft.member.get("attacks", [])
    graded: dict[str, list[int]] = {}
    for_attack: dict[str, list[int]] = {attack["name"]: [] for attack in attacks}
    idle = []
    for written, steps in skills:
        name = " ".join(
            _PADDING.sub(" ", normalized(written).replace("-", " ").replace("_", " ")).split()
        ).removesuffix("s")
        known = _known(name)
        covered = [] if known else [attack["name"] for attack in attacks if _covers(name, attack, written, draft)]
        for skill in known:
            graded.setdefault(skill, []).append(steps)
        for attack_name in covered:
            for_attack[attack_name].append(steps)
        if known or covered:
            continue
        if steps and _OF_A_FIGHT.search(name) and not _WEAPON_CLASS.fullmatch(name):
            draft.leave_out(f"the skill {written}")
        else:
            idle.append(fitted(written, 60))
    for attack in attacks:
        way = "ranged" if "range" in attack else "melee"
        broad = ("attacks", f"{way} attacks", f"{attack.get('weight')} weapons")
        counted = sum(_training(graded.get(skill, [])) for skill in broad)
        own, rating = for_attack[attack["name"]], ratings.get(attack["name"], 0)
        graded[attack["name"]] = [max(_training(own), rating - counted), min([0, rating, *own])]
    if written_out := {skill: words for skill, steps in graded.items() if (words := _words(steps))}:
        draft.member["skills"] = written_out
    if idle:
        draft.warn(f"these skills have no bearing on its fights, and are left out: {', '.join(idle)}.")


def _known(name: str) -> list[str]:
    if name in _OTHER_NAMES:
        return [_OTHER_NAMES[name]]
    *stats, noun = re.split(r" and | ?/ ?| ", name)
    return [f"{stat} defense" for stat in stats] if noun == "defense" and set(stats) <= set(STATS) else []


def _covers(skill: str, attack: dict[str, Any], written: str, draft: MemberDraft) -> bool:
    """Whether a skill such as "light bladed weapons" or "bows" is one with this attack."""
    name = normalized(attack["name"]).replace("-", " ")
    found = _WEAPON_CLASS.fullmatch(skill)
    if found is None:
        weapon = re.sub(r" (?:attack|combat|fighting)$|^attacks? ", "", skill).removesuffix("s")
        weapon = re.sub(r"ive$", "ife", weapon)
        return len(weapon) > 2 and name.removesuffix("s").endswith(weapon)
    if found[1] not in (None, attack.get("weight")) or ("range" in attack) != (found[2] == "ranged"):
        return False
    if found[2] in ("ranged", "melee") or "weight" not in attack:
        return "weight" in attack
    is_blade, is_blunt = bool(_BLADES.search(name)), bool(_CUDGELS.search(name))
    if is_blade == is_blunt:
        draft.warn(f"the skill {fitted(written, 60)!r} is taken to cover {attack['name']!r}.")
    return is_blade == is_blunt or is_blade == found[2].startswith("blade")


def _training(steps: Sequence[int]) -> int:
    return min(2, sum(each for each in steps if each > 0))


def _words(steps: Sequence[int]) -> str | list[str]:
    words = [*([], ["trained"], ["specialized"])[_training(steps)], *(["inability"] if -1 in steps else [])]
    return words[0] if len(words) == 1 else words
