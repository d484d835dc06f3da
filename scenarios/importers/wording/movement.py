"""A stat block's "Movement": how far a creature goes, and whether it flies or swims."""

import re

from affray.scenarios.importers.report import MOST_PARTS, MemberDraft, require_few
from affray.scenarios.importers.wording.numbers import BAND, is_blank, normalized

_VERB = r"(?:moves?|walks?|runs?|fl(?:y|ies)|swims?)"
_WAY = r"(?:walking|flying|swimming|in flight|in the air|in (?:the )?water|underwater|on land|on the ground|on foot)"
_FORMS = (
    re.compile(
        rf"(?:can )?(?P<ways>{_VERB}(?: (?:or|and) {_VERB})?):? (?:up to )?(?:an? )?(?P<band>{BAND})(?: distance)?"
        r"(?: (?:each|per|a|every) round)?"
    ),
    re.compile(
        rf"(?P<band>{BAND})(?: distance| range)?"
        rf"(?P<ways>(?: \(?(?:when |while |if )?{_WAY}(?: (?:or|and) {_WAY})?\)?)?)"
    ),
    re.compile(r"(?P<band>none|no movement|immobile|stationary|rooted in place|cannot move|can't move)(?P<ways>)"),
)
_WAYS = {"flying": "fl|air", "aquatic": "swim|water", "walking": "^$|mov|walk|run|land|ground|foot"}


def rates_in(clause: str) -> dict[str, str]:
    """The rate for each way of moving that the clause gives; none, if it says anything more."""
    written = normalized(clause)
    found = next(filter(None, (form.fullmatch(written) for form in _FORMS)), None)
    if found is None:
        return {}
    rate = found["band"] if re.fullmatch(BAND, found["band"]) else "none"
    return {way: rate for way, signs in _WAYS.items() if re.search(signs, found["ways"])}


def read_movement(text: str, draft: MemberDraft) -> None:
    clauses = re.split(rf"[;\n]|, (?=(?i:{BAND}|{_VERB})\b)", text)
    require_few(len(clauses), MOST_PARTS, "kinds of movement")
    rates: dict[str, str] = {}
    for clause in clauses:
        given = rates_in(clause)
        if given and not given.keys() & rates.keys():
            rates |= given
        elif not is_blank(clause):
            draft.leave_out(f"movement: {clause}")
    # A member has one rate, and one that can fly does.
    rate = rates.get("flying") or rates.get("walking") or rates.get("aquatic") or "short"
    if rate != "short":
        draft.member["movement"] = rate
    draft.member |= {trait: True for trait in ("flying", "aquatic") if trait in rates}
    if rates.get("aquatic", rate) != rate:
        draft.leave_out(f"movement: {rates['aquatic']} when swimming")
