"""A PC's skills, from the names that players give them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from affray.engine.base.terms import STATS, WEAPON_DAMAGE
from affray.engine.model.skills import BLOCK, DODGE
from affray.scenarios.importers.report import MemberDraft, fitted
from affray.scenarios.importers.wording.numbers import CONDITIONAL, normalized
from affray.scenarios.schema.vocabulary import FIGHTING_SKILLS

GRADES = {
    "inability": -1,
    "practiced": 0,
    "practised": 0,
    "trained": 1,
    "specialized": 2,
    "specialised": 2,
    "expert": 3,
}
INITIALS = {"t": 1, "s": 2, "i": -1}

# "Expert" begins the names of many abilities, and ends those of some skills.
EXPERT = r"expert(?= (?:in|with|at)\b)|(?:^|(?<=\()|(?<=[:,-] ))expert(?=[),]|$)"
_GRADE = re.compile(
    rf"\b({'|'.join(each for each in GRADES if each != 'expert')}|{EXPERT})\b(?: in\b| at\b)?|\(([tsi])\)",
    re.IGNORECASE,
)
_PADDING = re.compile(
    r"\b(?:trained|specialized|skill(?:ed)?|in|with|all|tasks?|rolls?|actions?|checks?|using|based|related|involving)\b"
    r"|[():,]"
)
_SEPARATOR = re.compile(r"(?:[,;/&+]|\b(?:and|or)\b(?! entering))(?![^()]*\))")
_PROVISO = re.compile(
    r"(?:attack|defense|initiative)s?(?: tasks| rolls| actions)?+ (?!\((?:might|speed|intellect)\))"
    r"|^ ?(?:(?:un)?armored|mounted|underwater|(?:with|without|in|on|from) .*)$"
)
_GLOSS = re.compile(r"(?<=initiative)( \w+)? \([^()]*\b(?:first|order)\b[^()]*\)")
_SORTS = (STATS, tuple(WEAPON_DAMAGE), ("melee", "ranged", "bashing", "bladed"))
_OTHER_NAMES = {
    **{skill.removesuffix("s"): skill for skill in FIGHTING_SKILLS},
    **{form.format(stat): f"{stat} defense" for stat in STATS for form in ("{} def", "defense {}")},
    **{f"{stat} defense {stat}": f"{stat} defense" for stat in STATS},
    **{f"{way}{noun}": f"{way} attacks" for way in ("melee", "ranged") for noun in ("", " weapon", " combat")},
    **{f"{skill} {stat}": skill for skill in ("initiative", "running", "healing") for stat in STATS},
    **{"init": "initiative", "dodge": "speed defense", "dodging": "speed defense", "first aid": "healing"},
    **{f"{name}{stat}": BLOCK for name in ("block", "blocking") for stat in ("", " might", " attack")},
    **{f"{name}{stat}": "speed defense" for name in ("dodge", "dodging") for stat in (" speed", " attack")},
    **{"resisting mental effect": "intellect defense", "resisting mental attack": "intellect defense"},
    **{"breaking thing": "smashing", "breaking": "smashing", "escape": "escaping", "sprinting": "running"},
}
_OF_A_FIGHT = re.compile(r"attack|defen[sd]|initiative|weapon(?!smith)|combat|resist|fight|unarmed")
_WEAPON_CLASS = re.compile(r"(light|medium|heavy)? ?(bladed|blade|bashing|blunt|ranged|melee)(?: weapon| attack)?")
_BLADES = re.compile(r"sword|blade|dagger|kni[fv]e|axe|rapier|sab[er]{2}|scimitar|katana|spear|halberd|machete|scythe")
_CUDGELS = re.compile(r"club|mace|hammer|maul|staff|flail|baton|cudgel|\bbat\b|unarmed|fist|punch$|kick|whip")


def without_grade(entry: str, usual: int) -> tuple[str, int]:
    """`Trained in bows`, `bows (specialized)` or `bows (S)` as the skill and its steps."""
    found = _GRADE.search(entry)
    steps = (GRADES | INITIALS).get(normalized(found[1] or found[2]), usual) if found else usual
    return _GRADE.sub("", entry).replace("()", "").strip(" :-"), steps


def read_skills(
    skills: Sequence[tuple[str, int]],
    ratings: dict[str, int],
    draft: MemberDraft,
    classes: Mapping[str, str] | None = None,
) -> None:
    """`ratings` are the attacks' own, by name. They are totals: a skill that they reflect must not count twice.

    `classes` says which attacks are bashing or bladed, if the sheet does.
    """
    attacks = draft.member.get("attacks", [])
    graded: dict[str, list[int]] = {}
    for_attack: dict[str, list[int]] = {attack["name"]: [] for attack in attacks}
    powers = {_bare(name) for name in draft.abilities}
    idle = []
    for written, steps in skills:
        covered: set[str] = set()
        unplaced = []
        for name in (names := _names_in(written)):
            fitting = {each["name"] for each in attacks if _covers(name, each, classes or {}, written, draft)}
            covered |= fitting
            if name not in _OTHER_NAMES and not fitting:
                unplaced.append(name)
        for skill in fighting_skills_in(written):
            graded.setdefault(skill, []).append(steps)
        for attack_name in covered:
            for_attack[attack_name].append(steps)
        lost = [name for name in unplaced if steps and (name in powers or _bears_on_a_fight(name))]
        if len(unplaced) < len(names):
            for name in lost:
                draft.leave_out(f"the skill {name}")
        elif lost:
            draft.leave_out(f"the skill {written}")
        else:
            idle.append(fitted(written, 60))
    for attack in attacks:
        way = "ranged" if "range" in attack else "melee"
        broad = ("attacks", f"{way} attacks", f"{attack.get('weight')} weapons")
        counted = sum(_training(graded.get(skill, [])) for skill in broad)
        own, rating = for_attack[attack["name"]], ratings.get(attack["name"], 0)
        graded[attack["name"]] = [max(_training(own), rating - counted), min([0, rating, *own])]
    graded = _as_its_edition_has_them(graded, draft)
    if written_out := {skill: words for skill, steps in graded.items() if (words := _words(steps))}:
        draft.member["skills"] = written_out
    if idle:
        draft.warn(f"these skills have no bearing on its fights, and are left out: {', '.join(idle)}.")


def _as_its_edition_has_them(graded: dict[str, list[int]], draft: MemberDraft) -> dict[str, list[int]]:
    if draft.is_of_2026:
        return {DODGE if skill == "speed defense" else skill: steps for skill, steps in graded.items()}
    if any(graded.pop(BLOCK, ())):
        draft.leave_out("the skill block")
    for skill in (each for each in graded if GRADES["expert"] in graded[each]):
        draft.leave_out(f"being an expert in {skill}, and not only specialized")
    return {skill: [min(each, GRADES["specialized"]) for each in steps] for skill, steps in graded.items()}


def fighting_skills_in(written: str) -> list[str]:
    """Those of the rules' own skills that the name stands for."""
    return list(dict.fromkeys(_OTHER_NAMES[name] for name in _names_in(written) if name in _OTHER_NAMES))


def _names_in(written: str) -> list[str]:
    """A name may be a list. One with a proviso stays whole, as that may hold for every entry."""
    text = _GLOSS.sub("", normalized(written))
    bracketed = re.fullmatch(r"(defenses?|attacks?|weapons?)(?: tasks| rolls)? ?[(:] ?([^()]+)\)?", text)
    text = f"{bracketed[2]} {bracketed[1]}" if bracketed else text
    parts = _SEPARATOR.split(text)
    if CONDITIONAL.search(text) or (len(parts) > 1 and _PROVISO.search(parts[-1])):
        return [_bare(text)]
    names: list[str] = []
    for name in reversed([bare for part in parts if (bare := _bare(part))]):
        # In "Might and Speed defense", the first entry borrows the noun of the next.
        sort = next((words for words in _SORTS if name in words), ())
        first, _, noun = names[0].partition(" ") if names else ("", "", "")
        names.insert(0, f"{name} {noun}" if first in sort and noun else name)
    # In "light bladed and bashing", the last borrows the weight of the first.
    if len(names) > 1 and names[0].startswith(tuple(WEAPON_DAMAGE)) and _WEAPON_CLASS.fullmatch(names[0]):
        weight = names[0].split()[0]
        names = [f"{weight} {name}" if name.startswith(("bladed", "bashing")) else name for name in names]
    return names or [""]


def _bare(name: str) -> str:
    return " ".join(_PADDING.sub(" ", re.sub(r"[-_]", " ", normalized(name))).split()).removesuffix("s")


def _bears_on_a_fight(name: str) -> bool:
    return name in STATS or bool(_OF_A_FIGHT.search(name) and not _WEAPON_CLASS.fullmatch(name))


def _covers(skill: str, attack: dict[str, Any], classes: Mapping[str, str], written: str, draft: MemberDraft) -> bool:
    """Whether a skill such as "light bladed weapons" or "bows" is one with this attack."""
    if skill in _OTHER_NAMES:
        return False
    name = normalized(attack["name"]).replace("-", " ")
    found = _WEAPON_CLASS.fullmatch(skill)
    if found is None:
        weapon = re.sub(r" (?:attack|combat|fighting)$|^attack(?:s|ing)? ", "", skill).removesuffix("s")
        weapon = re.sub(r"ive$", "ife", weapon)
        return len(weapon) > 2 and name.removesuffix("s").endswith(weapon)
    if found[1] not in (None, attack.get("weight")) or ("range" in attack) != (found[2] == "ranged"):
        return False
    if found[2] in ("ranged", "melee") or "weight" not in attack:
        return "weight" in attack
    if stated := classes.get(attack["name"]):
        return (stated == "bladed") == found[2].startswith("blade")
    is_blade, is_blunt = bool(_BLADES.search(name)), bool(_CUDGELS.search(name))
    if is_blade == is_blunt:
        draft.warn(f"the skill {fitted(written, 60)!r} is taken to cover {attack['name']!r}.")
    return is_blade == is_blunt or is_blade == found[2].startswith("blade")


def _training(steps: Sequence[int]) -> int:
    """Trainings add up to specialized. Only one that says so makes an expert."""
    return max([min(2, sum(each for each in steps if each > 0)), *steps])


def _words(steps: Sequence[int]) -> str | list[str]:
    words = [*([], ["trained"], ["specialized"], ["expert"])[_training(steps)], *(["inability"] if -1 in steps else [])]
    return words[0] if len(words) == 1 else words
