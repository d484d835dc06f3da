"""Which edition a PC's sheet is of, and what one of 2026 has that the other lacks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from affray.engine.base.errors import ScenarioError
from affray.engine.model.skills import BLOCK
from affray.scenarios.characters.catalog import EARLIER, Catalog, Section
from affray.scenarios.characters.cypher_2026.catalog import CATALOG, core
from affray.scenarios.characters.imported_origins import Origin
from affray.scenarios.characters.request import named_choice
from affray.scenarios.importers.report import MemberDraft, quoted, some_of
from affray.scenarios.importers.wording.character_sentences import Identity, identity_in
from affray.scenarios.importers.wording.labels import WOUNDS
from affray.scenarios.importers.wording.numbers import normalized
from affray.scenarios.importers.wording.skill_names import GRADES, fighting_skills_in
from affray.scenarios.importers.wound_boxes import ROWS, Boxes, boxes_in, speaks_of_wounds
from affray.scenarios.schema.editions import GENRES, RULES_OF_2026

HAS_TRACK = "track"  # the key of a cell that is only a sign of the earlier edition

# How much each sign tells. Players of the earlier edition made up abilities such as Wings, and called a type Rogue.
_WORD, _NAME, _SURE, _DECISIVE = 1, 2, 6, 1_000
_OF_2026 = re.compile(r"2026|\b(?:2e|2nd|second|new)\b|^2$|\bcrd\b")
_EARLIER = re.compile(r"earlier|\b(?:1e|1st|first|old|revised|core|csrd|201\d|streamlined)\b|^1$")
_ONLY_EARLIER = {HAS_TRACK: "damage track", "cost": "Speed cost", "practice": "armor practice"}
_MOST_QUOTED = 3

Signs = dict[str, int]


@dataclass(frozen=True)
class Named:
    """What stands in a sheet's lists."""

    skills: Sequence[tuple[str, int]] = ()
    abilities: Sequence[str] = ()
    cyphers: Sequence[str] = ()


def read_edition(cells: dict[str, str], named: Named, draft: MemberDraft, *, as_is: bool) -> None:
    """Takes out the cells that it uses."""
    who = identity_in(cells.pop("identity", ""), cells.pop("kind", ""))
    rows = {key: cells[key] for key in cells if key.startswith(WOUNDS)}
    wounds = "\n".join(text if key == WOUNDS else f"{key}: {text}" for key, text in rows.items())
    has_wounds = speaks_of_wounds(wounds)
    for key in rows if has_wounds else ():
        del cells[key]
    later, earlier = (dict(_signs(who, named, *pair)) for pair in ((CATALOG, EARLIER), (EARLIER, CATALOG)))
    later |= dict(_signs_among_skills(named))
    earlier |= {f"its {words}": _SURE for key, words in _ONLY_EARLIER.items() if cells.get(key, "0") != "0"}
    stated = _stated(cells.pop("edition", ""))
    genre = cells.pop("genre", "")
    cells.pop(HAS_TRACK, None)
    if has_wounds and stated is EARLIER:
        raise ScenarioError("it is said to be of the earlier edition, but it has wounds. Remove one or the other.")
    if stated or has_wounds:
        catalog = stated or (EARLIER if who.types[EARLIER] and not who.types[CATALOG] else CATALOG)
    else:
        catalog = _weighed(later, earlier, draft)
    if catalog is EARLIER and not has_wounds:
        return
    draft.is_of_2026 = True
    own, shield = boxes_in(wounds) if has_wounds else (Boxes(), Boxes())
    if catalog is CATALOG:
        unstated = tuple(severity for severity in ROWS if severity not in own.totals | own.more)
        draft.origin = Origin(CATALOG, who.types[CATALOG], who.foci[CATALOG], who.species, unstated)
    else:
        draft.warn(f"it has wounds, but a {who.types[EARLIER]} is of the earlier edition, and so are its abilities.")
    _write_wounds(own, shield, draft, as_is=as_is)
    _write_genre(genre, draft)


def _stated(text: str) -> Catalog | None:
    written = normalized(text)
    return CATALOG if _OF_2026.search(written) else EARLIER if _EARLIER.search(written) else None


def _signs(who: Identity, named: Named, edition: Catalog, other: Catalog) -> Iterator[tuple[str, int]]:
    """What this edition has and the other lacks."""
    if who.types[edition] and not who.types[other]:
        yield f"the type {who.types[edition]}", _DECISIVE if edition is EARLIER else 2 * _NAME
    if who.foci[edition] and not who.foci[other]:
        yield f"the focus {who.foci[edition]}", _SURE
    if edition is CATALOG and who.species and not other.index("descriptors").find(who.species):
        yield f"the species {who.species}", _WORD if who.species in ("Human", "Orc") else _NAME
    lists: tuple[tuple[Section, Sequence[str]], ...] = (("abilities", named.abilities), ("cyphers", named.cyphers))
    for section, names in lists:
        for name in (named_choice(each)[0] for each in names):
            if (found := edition.index(section).find(name)) and not other.index(section).find(name):
                yield found, _NAME if " " in found else _WORD


def _signs_among_skills(named: Named) -> Iterator[tuple[str, int]]:
    for skill, steps in named.skills:
        if BLOCK in fighting_skills_in(skill):
            yield "its skill in blocking", _SURE
        if steps == GRADES["expert"]:
            yield "its being an expert", _SURE


def _weighed(later: Signs, earlier: Signs, draft: MemberDraft) -> Catalog:
    """A sheet that shows nothing of either is of the earlier edition."""
    for_it, against = sum(later.values()), sum(earlier.values())
    ours, theirs = (
        some_of([sign for sign, _ in Counter(each).most_common()], _MOST_QUOTED) for each in (later, earlier)
    )
    if for_it < _NAME or for_it <= against:
        if for_it >= _SURE:
            draft.warn(f"it is read as of the earlier edition, for {theirs}. If it is not, add 'Edition: 2026'.")
        return EARLIER
    if draft.rules not in (None, RULES_OF_2026):
        draft.warn(
            f"it has {ours} of the 2026 edition, but no wounds, so it is read as of the earlier one, like these rules. "
            "If it is not, add 'Edition: 2026'."
        )
        return EARLIER
    if for_it < 2 * against:
        raise ScenarioError(
            f"it has {ours} of the 2026 edition, and {theirs} of the earlier one. "
            "Add 'Edition: 2026' or 'Edition: earlier'."
        )
    draft.warn(f"it is read as of the 2026 edition, for {ours}. If it is not, add 'Edition: earlier'.")
    return CATALOG


def _write_wounds(own: Boxes, shield: Boxes, draft: MemberDraft, *, as_is: bool) -> None:
    member, usual, origin = draft.member, core()["character"], draft.origin
    of_type = origin.kind.get("wounds", {})
    member["wounds"] = {
        each: own.totals.get(each, usual["wounds"][each] + own.more.get(each, of_type.get(each, 0))) for each in ROWS
    }
    if len(origin.unstated_wounds) == len(ROWS):
        whose = f"a {origin.type}" if origin.type else "a character with no type"
        draft.warn(f"its sheet does not say how many wounds it can bear, so it has those of {whose}.")
    if shield != Boxes():
        member["shield"] = True
    of_shield = {
        each: shield.totals.get(each, n + shield.more.get(each, 0)) for each, n in usual["shield_wounds"].items()
    }
    if of_shield != usual["shield_wounds"]:
        member["shield_wounds"] = of_shield
    taken = {"wounded": own.taken_of(member["wounds"]), "shield_wounded": shield.taken_of(of_shield)}
    member |= {key: wounds for key, wounds in taken.items() if wounds and as_is}


def _write_genre(text: str, draft: MemberDraft) -> None:
    """It says how readily wounds mend. A sheet that names none leaves that to the scenario."""
    if (written := normalized(text).replace("-", "")) in GENRES:
        draft.member["genre"] = written
    elif text:
        draft.warn(f"its genre, {quoted(text)}, is not one of the game's, and is not used.")
