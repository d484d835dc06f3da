"""What the abilities, cyphers and artifacts named on an imported sheet add to it.

A sheet's figures are taken to include its passive bonuses. One is added only where the sheet plainly lacks it.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from affray.engine.base.errors import ScenarioError
from affray.engine.base.terms import MOST_EFFORT, WEAPON_DAMAGE, WORN_ARMOR
from affray.engine.model.skills import BLOCK, DODGE
from affray.scenarios.characters.attacks import SheetAttack, moves_with, sheet_attack
from affray.scenarios.characters.builder import sheet_without_numbers
from affray.scenarios.characters.catalog import EARLIER
from affray.scenarios.characters.draft import GRADES, SheetDraft, is_attack_or_defense
from affray.scenarios.characters.grants import Grant, as_list, chosen
from affray.scenarios.characters.holdings import Held
from affray.scenarios.characters.imported_origins import (
    ImportedDraft2026,
    Origin,
    cast_spells,
    with_what_bears_on_wounds,
)
from affray.scenarios.characters.items import MOST_LEVEL, Kind, carry_cypher, item
from affray.scenarios.characters.options import ABILITY_TIERS, option_taken, options_for
from affray.scenarios.characters.request import named_choice
from affray.scenarios.characters.shelves import Data
from affray.scenarios.document.nodes import Scalar, folded
from affray.scenarios.schema.vocabulary import FIGHTING_SKILLS

Warn = Callable[[str], None]
Items = Sequence[tuple[str, int | None]]  # names and levels

BARE_HANDS: Data = {"name": "bare hands", "weight": "light", "damage": WEAPON_DAMAGE["light"], "held": False}

_NOWHERE = Scalar("", "")
_OF_THE_EARLIER_EDITION = Origin()
_USUAL_WEAPON: Data = {"name": "light weapon", "weight": "light"}
_ALWAYS_STATED = {"pools", "points", "edge", "recovery", "quick_rests", "cypher_limit", "trained"}
_BUILDS_ON_IT = {"sheet", "improves", "moves"}
_STATED_OF_A_WEAPON = ("extra_damage", "eased", "hindered", "weight")


def with_abilities_and_cyphers(
    member: Data,
    abilities: Sequence[str],
    cyphers: Items,
    warn: Warn,
    artifacts: Items = (),
    origin: Origin = _OF_THE_EARLIER_EDITION,
) -> Data:
    member = dict(member)
    gaps = list(member.pop("unmodelled", ()))
    draft = _draft_of(member, origin)
    sheet = _Stated(member, list(draft.weapons), warn, origin)
    if origin.species:
        _hold_species(draft, sheet, origin.species, gaps)
    known = _known(abilities, origin, gaps)
    # Those that others need come first.
    for name, choice in sorted(known, key=lambda each: "requires" in origin.raw_ability(each[0])):
        raw = origin.raw_ability(name)
        if "requires" in raw and _BUILDS_ON_IT & raw.keys() and not any(map(draft.has, raw["requires"])):
            gaps.append(f"{name} (it needs {' or '.join(raw['requires'])})")
        else:
            _hold_ability(draft, sheet, name, choice)
    cast_spells(draft, [choice for name, choice in known if choice and "casts" in origin.raw_ability(name)], gaps)
    for each in _items(draft, "artifacts", artifacts, gaps, warn):
        _hold(draft, sheet, each, [each.choice])
    adds_to_the_sheet = len(draft.held) > 1
    found = _items(draft, "cyphers", cyphers, gaps, warn)
    carried = [use for each in found if (use := carry_cypher(draft, each))]
    if adds_to_the_sheet or any({"sheet", "moves", "weapons", "if"} & each.raw.keys() for each in found):
        member = _with_grants(member, draft, gaps)
    else:
        gaps += draft.gaps()
    if origin.catalog is not EARLIER:
        member = with_what_bears_on_wounds(member, draft, origin, warn)
    if len(carried) > member.get("cypher_limit", 2):
        warn(f"it carries {len(carried)} cyphers, which is over its limit. All are kept.")
        member["cypher_limit"] = len(carried)
    return member | {
        key: value for key, value in (("cyphers", carried), ("unmodelled", list(dict.fromkeys(gaps)))) if value
    }


def _known(abilities: Sequence[str], origin: Origin, gaps: list[str]) -> list[tuple[str, str | None]]:
    index = origin.catalog.index("abilities")
    known: list[tuple[str, str | None]] = []
    for written in abilities:
        name, choice = named_choice(written)
        found = index.find(written) or index.find(name)
        if found is None:
            gaps.append(written)
        elif (found, choice) not in known:
            known.append((found, choice))
    return known


def _items(draft: SheetDraft, kind: Kind, listed: Items, gaps: list[str], warn: Warn) -> list[Held]:
    items = []
    for written, level in listed:
        if (found := draft.catalog.with_the_item(kind, written).index(kind).find(written)) is None:
            gaps.append(written)
            continue
        items.append(item(draft, kind, found, min(MOST_LEVEL, level or 0), None, _NOWHERE))
        if not level and "usual_level" in items[-1].raw and "cypher_kind" not in items[-1].raw:
            warn(f"the {kind[:-1]} {found} has no level, so it has the usual {items[-1].level}.")
    return items


def _draft_of(member: Data, origin: Origin) -> SheetDraft:
    tier, stated = int(member.get("tier", 1)), member.get("skills", {})
    weapons = [sheet_attack(origin.weapon(each)) for each in member.get("attacks", [_USUAL_WEAPON])]
    draft = (SheetDraft if origin.catalog is EARLIER else ImportedDraft2026)(
        tier, weapons, effort=int(member.get("effort", min(MOST_EFFORT, tier))), shield=bool(member.get("shield"))
    )
    draft.catalog, draft.rank = origin.catalog, origin.kind.get("rank", 0)
    draft.worn = member["armor"] if member.get("armor") in WORN_ARMOR else "none"
    draft.held.append(Held("its sheet", {"practiced": list(WEAPON_DAMAGE)}, is_ability=False))
    steps = {skill: sum(GRADES.get(each, 0) for each in as_list(grades)) for skill, grades in stated.items()}
    draft.learned = Counter({skill: n for skill, n in steps.items() if n and skill not in FIGHTING_SKILLS})
    return draft


def _with_grants(member: Data, draft: SheetDraft, gaps: list[str]) -> Data:
    stated = member.get("skills", {})
    _give_way_to_powers(draft)
    added = sheet_without_numbers(draft)
    gaps += added.pop("unmodelled")
    grants = [grant for _, grant in draft.grants()]
    for key, more in (
        ("extra_armor", sum(f.extra_armor for f in grants)),
        ("armor_practice", max(f.armor_practice for f in grants)),
    ):
        added[key] = more or member.get(key)
    added["weakness"] = dict(draft.total("weakness"))
    added["assets"] |= member.get("assets", {})
    own = {folded(skill) for skill in added["skills"]}
    added["skills"] |= {
        skill: grades for skill, grades in stated.items() if folded(skill) not in own or "inability" in grades
    }
    whole = member | {key: value for key, value in added.items() if value or key == "attacks"}
    return {key: value for key, value in whole.items() if value or key != "attacks"}


def _hold_species(draft: SheetDraft, sheet: "_Stated", name: str, gaps: list[str]) -> None:
    raw = draft.catalog.section("species")[name]
    if "options" in raw:
        gaps.append(f"{name} (what depends on its choice)")
        raw = {key: value for key, value in raw.items() if key != "options" and "$choice" not in str(value)}
    _hold(draft, sheet, Held(name, raw, is_ability=False), [None])


def _hold_ability(draft: SheetDraft, sheet: "_Stated", name: str, written: str | None) -> None:
    raw = _without(sheet.origin.raw_ability(name), _ALWAYS_STATED)
    if draft.has(name) and not raw.get("repeats"):
        return
    raw = raw["again"] or {} if "again" in raw and draft.has(name) else raw
    options = options_for(draft, name, raw)
    try:
        choice = option_taken(draft, name, raw, written if options else None, _NOWHERE)
    except ScenarioError:
        # What stands in brackets may be a cost or a note.
        choice, written = options[0], None
    if isinstance(raw.get("options"), str) and raw["options"] in ABILITY_TIERS and written is None:
        raw = {}  # The sheet lists whichever was taken.
    _hold(draft, sheet, Held(name, raw, choice), [choice] if written or not options or not raw else options)


def _hold(draft: SheetDraft, sheet: "_Stated", held: Held, candidates: Sequence[str | None]) -> None:
    """Less whatever the sheet shows already, with any of the choices that it may have been taken for."""
    shown = {
        key for option in candidates for key in sheet.shown(held.name, draft.grant_of(replace(held, choice=option)))
    }
    draft.held.append(replace(held, raw=_without(chosen(held.raw, held.choice), shown | _ALWAYS_STATED)))
    grant = draft.grant_of(draft.held[-1])
    if added := sheet.lacks(grant, draft):
        guess = f", taken for {held.choice}" if len(candidates) > 1 else ""
        sheet.warn(f"the sheet does not show the {added} of {held.name}{guess}, so that is added.")
    for name, choice in map(named_choice, grant.grants):
        _hold_ability(draft, sheet, name, choice)


def _without(raw: Data, shown: set[str]) -> Data:
    lacking: Data = {
        key: _without(value, shown) if isinstance(key, int) or key.startswith("if_") else value
        for key, value in raw.items()
        if key not in shown
    }
    if "if" in lacking:
        lacking["if"] = [{**case, "then": _without(case["then"], shown)} for case in lacking["if"]]
    if "damage" in shown and "bonuses" in lacking:
        lacking["bonuses"] = [
            {key: value for key, value in bonus.items() if key not in _STATED_OF_A_WEAPON}
            for bonus in lacking["bonuses"]
        ]
    return lacking


class _Stated:
    """The sheet's own figures."""

    def __init__(self, member: Data, weapons: list[SheetAttack], warn: Warn, origin: Origin) -> None:
        self.member, self.weapons, self.warn, self.origin = member, weapons, warn, origin
        self.trained = {
            folded(skill) for skill, grades in member.get("skills", {}).items() if set(as_list(grades)) & set(GRADES)
        }

    def shown(self, name: str, grant: Grant) -> set[str]:
        """The keys of the grant that the sheet may hold already."""
        for_gear = filter(None, (grant.if_armored, grant.if_unarmored, grant.if_shield))
        parts = [grant, *for_gear, *(case.then for case in grant.cases)]
        member = self.member
        holds: dict[str, Any] = {
            "extra_armor": (member.get("armor") and "wounds" not in member) or member.get("extra_armor"),
            "armor_practice": member.get("armor_practice") or member.get("armor") not in WORN_ARMOR,
            "skills": any(self._is_trained(skill) for part in parts for skill in part.skills),
            "damage": any(
                attack.matches(bonus["to"])
                and (attack.damage != WEAPON_DAMAGE.get(attack.data.get("weight", "")) or "eased" in attack.data)
                for part in parts
                for bonus in part.bonuses
                for attack in self.weapons
            ),
            "weapons": any(attack.matches(each.get("name", name)) for each in grant.weapons for attack in self.weapons),
        }
        return {key for key, is_held in holds.items() if is_held}

    def _is_trained(self, skill: str) -> bool:
        if skill in (BLOCK, DODGE):
            return skill in self.trained or "defense" in self.trained
        if skill in FIGHTING_SKILLS and not skill.endswith("attacks"):
            return skill in self.trained or (skill.endswith("defense") and "defense" in self.trained)
        names = {folded(attack.name) for attack in self.weapons}
        return any(each in names or (is_attack_or_defense(each) and "defense" not in each) for each in self.trained)

    def lacks(self, grant: Grant, draft: SheetDraft) -> str:
        """In words, the figures that the grant changes."""
        parts = list(draft.parts_of(grant))
        changes = {
            "Armor": any(part.extra_armor for part in parts),
            "lower armor cost": grant.armor_practice,
            "training": any(part.skills for part in parts),
            "damage": any("extra_damage" in b and a.matches(b["to"]) for b in grant.bonuses for a in self.weapons),
        }
        return " and ".join(word for word, is_changed in changes.items() if is_changed)


def _give_way_to_powers(draft: SheetDraft) -> None:
    """A sheet may list an ability among its attacks too. The ability says more, but the sheet's damage stands."""
    _arm_idle_moves(draft, sheet_attack(BARE_HANDS | {"is": "unarmed"}))
    attacks, abilities = draft.attacks_and_abilities()
    for own in [each for each in (*attacks, *abilities) if each.granted_by]:
        for twin in [each for each in draft.weapons if folded(each.name) == folded(own.name)]:
            draft.weapons.remove(twin)
            of_its_roll = {key: twin.data[key] for key in ("eased", "hindered", "free_effort") if key in twin.data}
            draft.stated[own.name] = {"damage": twin.damage} | of_its_roll
            if "weight" in twin.data:
                # The entry may be all that the sheet says of the weapon that the move is made with.
                weapon = {key: twin.data[key] for key in ("weight", "range") if key in twin.data}
                _arm_idle_moves(draft, sheet_attack({"name": f"{weapon['weight']} weapon"} | weapon))


def _arm_idle_moves(draft: SheetDraft, spare: SheetAttack) -> None:
    """Adds the spare weapon if it suits a move that none on the sheet does."""
    weapons = draft.plain_attacks()
    moves = [(name, move) for name, grant in draft.grants() for move in grant.moves]
    if any(moves_with(move, [spare], name) and not moves_with(move, weapons, name) for name, move in moves):
        draft.weapons.append(spare)
