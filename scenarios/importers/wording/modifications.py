"""A stat block's "Modifications": the levels at which a creature attacks, defends and rolls initiative."""

import re

from affray.engine.model.skills import DEFENSE_SKILLS
from affray.scenarios.importers.report import MOST_PARTS, MemberDraft, require_few
from affray.scenarios.importers.wording.numbers import CONDITIONAL, is_blank, normalized

_BETWEEN_CLAUSES = re.compile(r"[;\n]|\. |(?:(?<=level \d)|(?<=level \d\d))(?:, (?:and )?| and )(?=[^;\n]{0,200}level)")
_CLAUSE = re.compile(r"(.{1,300}?)(?::? (?:as|at)(?: an?)? level|: level|,? level| as|:) (\d{1,2})\b(?: creature)?(.*)")
_REASON = re.compile(r",? ?\(?(?:due to|because|thanks to|owing to|from (?:its |their )?(?:size|shield|speed))\b")
_PADDING = re.compile(r"\b(?:tasks (?:related|relating) to|makes|all|its|rolls?|tasks?|actions?|checks?)\b")
_OF_A_FIGHT = re.compile(
    r"attack|defen[ds]|initiative|\bcombat|melee|ranged|fight|dodg|armor|damage|weapon|\b(?:bites?|claws?)\b"
    r"|resist(?!.{0,20}(?:trick|decep|lies|interact))|^(?:most|all|all other|physical) (?:actions|tasks)$|everything"
)
# Any task that is not plainly one of these might matter, and is listed.
_PEACEFUL = re.compile(
    r"\b(?:stealth|sneak|hid(?:e|ing)|disguis|percep|percei|sens|track|hunt|seek|search|see|detect|notic|intuit|smell"
    r"|hear|dece|l(?:ie|ying)|trick|persua|intimid|interact|social|negotiat|haggl|charm|coerc|manner|falsehood|frighten"
    r"|mimic|know|lore|histor|scien|religio|arcan|occult|understand|puzzle|riddle|obstacle|language|teach|ritual"
    r"|climb|jump|leap|run|swim|balanc|rid(?:e|ing)|driv|pilot|navigat|pathfind|carry|lift|strength|break|throws? obj"
    r"|surviv|craft|repair|build|cook|garden|potion|music|orat|perform|heal|medic|pickpocket|steal|lock|trap"
    r"|hack|engineer|chivalry)"
)
_TASKS: dict[str, tuple[str, ...]] = {
    **{skill: (skill,) for skill in (*DEFENSE_SKILLS, "initiative")},
    **dict.fromkeys(("defense", "defend", "defending"), DEFENSE_SKILLS),
    **dict.fromkeys(("attack", "attacking"), ("attack",)),
    **{f"{way}{noun}": (way,) for way in ("melee", "ranged") for noun in ("", " attack", " combat")},
    **dict.fromkeys(("resists mental attack", "resist mental attack"), ("intellect defense",)),
}
# "Might and Intellect defense" names two defenses.
_SHARED_NOUN = re.compile(
    r"\b(might|speed|intellect)(?=(?:(?:,|,? and|,? or| ?/| &) ?(?:might|speed|intellect)){1,2} def)"
)


def read_modifications(text: str, draft: MemberDraft) -> None:
    """Those with no bearing on a fight, such as stealth, are passed over."""
    clauses = _BETWEEN_CLAUSES.split(text)
    require_few(len(clauses), MOST_PARTS, "modifications")
    for clause in clauses:
        written = normalized(clause)
        if not is_blank(written) and written != "none" and not _apply(written, draft):
            draft.leave_out(clause)


def _apply(clause: str, draft: MemberDraft) -> bool:
    """Whether all of it that bears on a fight was understood."""
    found = _CLAUSE.fullmatch(clause)
    if found is None:
        return False
    listed = re.split(r",? (?:and|or|&) |, | ?/ ?", _SHARED_NOUN.sub(r"\1 defense", found[1]))
    tasks = [task for task in listed if _OF_A_FIGHT.search(task)]
    rest = found[3]
    rest_is_peaceful = all(task in tasks or _PEACEFUL.search(task) for task in listed)
    if not tasks:
        return rest_is_peaceful and not _OF_A_FIGHT.search(rest)
    if (
        (rest and (not _REASON.match(rest) or CONDITIONAL.search(rest) or re.search(r"\d", rest)))
        or re.match(r"(?:in|on|at|with|under|underwater|as)\b", clause)
        or any(CONDITIONAL.search(task) for task in (listed[0], *tasks))
    ):
        return False
    meanings = [_TASKS.get(" ".join(_PADDING.sub("", task).split()).removesuffix("s")) for task in tasks]
    levels = {key: int(found[2]) for keys in meanings for key in keys or ()}
    earlier = draft.member.get("levels", {})
    if len(levels) >= len(DEFENSE_SKILLS) and DEFENSE_SKILLS in meanings:
        levels |= earlier  # "defends as" yields to a defense that was named
    if levels:
        draft.member["levels"] = earlier | levels
    return all(meanings) and rest_is_peaceful
