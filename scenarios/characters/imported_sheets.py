"""What the abilities and cyphers named on an imported sheet add to it.

A sheet's figures are taken to include its passive bonuses. One is added only where the sheet plainly lacks it.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from affray.engine.base.errors import ScenarioError
from affray.engine.base.terms import MOST_EFFORT, WEAPON_DAMAGE, WORN_ARMOR
from affray.scenarios.characters import catalog
from affray.scenarios.characters.attacks import SheetAttack, as_list, sheet_attack
from affray.scenarios.characters.builder import sheet_without_numbers
from affray.scenarios.characters.catalog import Data
from affray.scenarios.characters.draft import GRADES, Held, SheetDraft, is_attack_or_defense
from affray.scenarios.characters.picks import hold_grant
from affray.scenarios.characters.request import named_choice
from affray.scenarios.document.nodes import Scalar, folded
from affray.scenarios.schema.vocabulary import FIGHTING_SKILLS

Warn = Callable[[str], None]

_ALWAYS_STATED = ("pools", "points", "edge", "recovery", "quick_rests", "cypher_limit", "trained")
_STATED_OF_A_WEAPON = ("extra_damage", "eased", "hindered", "weight")


def with_abilities_and_cyphers(
    member: Data, abilities: Sequence[str], cyphers: Sequence[tuple[str, int | None]], warn: Warn
) -> Data:
    member = dict(member)
    gaps = list(member.pop("unmodelled", ()))
    known: list[tuple[str, str | None]] = []
    for written in abilities:
        name, choice = named_choice(written)
        found = catalog.index("abilities").find(written) or catalog.index("abilities").find(name)
        if found is None:
            gaps.append(written)
        elif (found, choice) not in known:
            known.append((found, choice))
    if known:
        member = _with_abilities(member, known, gaps, warn)
    carried = []
    for written, level in cyphers:
        found = catalog.index("cyphers").find(written)
        cypher, left_out = catalog.cypher(found, min(15, level or 0)) if found else (None, (written,))
        if cypher and not level:
            warn(f"the cypher {found} has no level, so it has the usual {cypher['level']}.")
        carried += [cypher] if cypher else []
        gaps += left_out
    if len(carried) > member.get("cypher_limit", 2):
        warn(f"it carries {len(carried)} cyphers, which is over its limit. All are kept.")
        member["cypher_limit"] = len(carried)
    return member | {
        key: value for key, value in (("cyphers", carried), ("unmodelled", list(dict.fromkeys(gaps)))) if value
    }


def _with_abilities(member: Data, known: list[tuple[str, str | None]], gaps: list[str], warn: Warn) -> Data:
    tier, stated = int(member.get("tier", 1)), member.get("skills", {})
    weapons = [sheet_attack(each) for each in member.get("attacks", [{"name": "light weapon", "weight": "light"}])]
    draft = SheetDraft(
        tier, weapons, effort=int(member.get("effort", min(MOST_EFFORT, tier))), shield=bool(member.get("shield"))
    )
    draft.armored = member.get("armor") in WORN_ARMOR
    draft.held.append(Held("its sheet", {"practiced": list(WEAPON_DAMAGE)}))
    draft.learned = Counter(
        {skill: sum(GRADES.get(each, 0) for each in as_list(grades)) for skill, grades in stated.items()}
    )
    draft.learned = Counter({skill: n for skill, n in draft.learned.items() if n and skill not in FIGHTING_SKILLS})
    sheet = _Stated(member, list(weapons), warn)
    # Those that others need come first.
    for name, choice in sorted(known, key=lambda each: "requires" in catalog.raw_ability(each[0])):
        raw = catalog.raw_ability(name)
        if "requires" in raw and "sheet" in raw and not any(map(draft.has, raw["requires"])):
            gaps.append(f"{name} (it needs {' or '.join(raw['requires'])})")
        elif not draft.has(name) or raw.get("repeats"):
            _hold(draft, sheet, name, choice)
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
    return member | {key: value for key, value in added.items() if value}


def _hold(draft: SheetDraft, sheet: "_Stated", name: str, choice: str | None) -> None:
    raw = {key: value for key, value in catalog.raw_ability(name).items() if key not in _ALWAYS_STATED}
    options = draft.options_for(name, raw)
    try:
        held = hold_grant(draft, name, raw, choice if options else None, Scalar("", ""))
    except ScenarioError:
        # What stands in brackets may be a cost or a note.
        held, choice = hold_grant(draft, name, raw, None, Scalar("", "")), None
    candidates = [held.choice] if choice or not options else options
    shown = {key for option in candidates for key in sheet.shown(draft.grant_of(Held(name, raw, option)))}
    lacking = _without(raw, shown)
    draft.held[-1] = Held(name, lacking, held.choice)
    if added := sheet.lacks(draft.grant_of(draft.held[-1]), draft):
        guess = f", taken for {held.choice}" if options and not choice else ""
        sheet.warn(f"the sheet does not show the {added} of {name}{guess}, so that is added.")


def _without(raw: Data, shown: set[str]) -> Data:
    lacking: Data = {
        key: _without(value, shown) if key.startswith("if_") else value
        for key, value in raw.items()
        if key not in shown
    }
    if "damage" in shown and "bonuses" in lacking:
        lacking["bonuses"] = [
            {key: value for key, value in bonus.items() if key not in _STATED_OF_A_WEAPON}
            for bonus in lacking["bonuses"]
        ]
    return lacking


class _Stated:
    """The sheet's own figures."""

    def __init__(self, member: Data, weapons: list[SheetAttack], warn: Warn) -> None:
        self.member, self.weapons, self.warn = member, weapons, warn
        self.trained = {
            folded(skill) for skill, grades in member.get("skills", {}).items() if set(as_list(grades)) & set(GRADES)
        }

    def shown(self, grant: catalog.Grant) -> set[str]:
        """The keys of the grant that the sheet may hold already."""
        parts = [part for part in (grant, grant.if_armored, grant.if_unarmored, grant.if_shield) if part]
        member = self.member
        holds: dict[str, Any] = {
            "extra_armor": member.get("armor") or member.get("extra_armor"),
            "armor_practice": member.get("armor_practice") or member.get("armor") not in WORN_ARMOR,
            "skills": any(self._is_trained(skill) for part in parts for skill in part.skills),
            "damage": any(
                attack.matches(bonus["to"])
                and (attack.damage != WEAPON_DAMAGE.get(attack.data.get("weight", "")) or "eased" in attack.data)
                for part in parts
                for bonus in part.bonuses
                for attack in self.weapons
            ),
            "weapons": any(attack.matches(each.get("name", "")) for each in grant.weapons for attack in self.weapons),
        }
        return {key for key, is_held in holds.items() if is_held}

    def _is_trained(self, skill: str) -> bool:
        if skill in FIGHTING_SKILLS and not skill.endswith("attacks"):
            return skill in self.trained or (skill.endswith("defense") and "defense" in self.trained)
        names = {folded(attack.name) for attack in self.weapons}
        return any(each in names or (is_attack_or_defense(each) and "defense" not in each) for each in self.trained)

    def lacks(self, grant: catalog.Grant, draft: SheetDraft) -> str:
        """In words, the figures that the grant changes."""
        worn = grant.if_armored if draft.armored else grant.if_unarmored
        parts = [grant, *filter(None, [worn])]
        changes = {
            "Armor": any(part.extra_armor for part in parts),
            "lower armor cost": grant.armor_practice,
            "training": any(part.skills for part in parts),
            "damage": any("extra_damage" in b and a.matches(b["to"]) for b in grant.bonuses for a in self.weapons),
        }
        return " and ".join(word for word, is_changed in changes.items() if is_changed)


def _give_way_to_powers(draft: SheetDraft) -> None:
    """A sheet may list an ability among its attacks too. The ability says more, but the sheet's damage stands."""
    attacks, abilities = draft.attacks_and_abilities()
    for own in [each for each in (*attacks, *abilities) if each.granted_by]:
        for twin in [each for each in draft.weapons if folded(each.name) == folded(own.name)]:
            draft.weapons.remove(twin)
            draft.stated_damage[own.name] = twin.damage
