"""A PC from a Foundry VTT actor."""

import re

from affray.engine.base.errors import ScenarioError
from affray.engine.base.terms import STATS, WORN_ARMOR
from affray.scenarios.importers.foundry.documents import Document
from affray.scenarios.importers.gear import Weapon, add_armor, add_weapon, read_recovery, weight_in
from affray.scenarios.importers.report import MemberDraft, fitted, quoted
from affray.scenarios.importers.wording.numbers import normalized
from affray.scenarios.importers.wording.skill_names import GRADES, read_skills

_READ_ELSEWHERE = ("armor", "attack", "skill")
_OF_NO_BEARING = ("equipment", "ammo", "material", "oddity", "tag", "recursion")
_MOST_RESTS = 4
_RESTS = {  # each box of the sheet, and its name in version 9
    **{box: box for box in ("oneAction", "tenMinutes", "oneHour", "tenHours")},
    **{f"oneAction{n}": f"oneAction{word}" for n, word in enumerate(("Two", "Three", "Four"), 2)},
}
_SHIELD = re.compile(r"(?:[\w'-]{1,20} ){0,2}(?:shield|buckler)(?: \(.{0,60}\))?")


def read_pc(actor: Document, draft: MemberDraft, *, as_is: bool) -> None:
    member, items = draft.member, actor.items()
    figures = {key: actor.number(f"basic.{key}") for key in ("tier", "effort")}
    for stat in STATS:
        figures[stat] = actor.number(f"pools.{stat}.max")
        if figures[stat] is None:
            raise ScenarioError(f"it has no {stat.title()} Pool (pools.{stat}.max).")
    member |= {key: value for key, value in figures.items() if value is not None}
    for key in figures.keys() - member.keys():
        draft.warn(f"its {key} is empty, so the default is used.")
    edges = {stat: actor.number(f"pools.{stat}.edge", f"pools.{stat}Edge") for stat in STATS}
    if any(edges.values()):
        member["edge"] = {stat: edge for stat, edge in edges.items() if edge}
    if xp := actor.number("basic.xp"):
        member["xp"] = xp
    if (limit := actor.number("equipment.cypherLimit", "basic.cypherLimit")) is not None:
        member["cypher_limit"] = limit
    read_recovery(actor.text("combat.recoveries.roll", "recoveries.recoveryRoll"), draft)
    _read_rests(actor, draft, as_is=as_is)
    _read_armor(actor, items, draft)
    ratings = _read_attacks([item for item in items if item.kind == "attack"], draft)
    read_skills([_skill(item, draft) for item in items if item.kind == "skill"], ratings, draft)
    _list_the_rest(actor, items, draft)
    if as_is:
        _read_wounds(actor, draft)


def _read_rests(actor: Document, draft: MemberDraft, *, as_is: bool) -> None:
    setting = "numberOneActionRecoveries"
    quick = actor.number(f"settings.combat.{setting}", f"settings.additionalRecoveries.{setting}") or 1
    if quick > 1:
        draft.member["quick_rests"] = min(quick, _MOST_RESTS)
    if quick > _MOST_RESTS:
        draft.leave_out(f"{quick - _MOST_RESTS} more one-action rests")
    used = sum(actor.flag(f"combat.recoveries.{now}", f"recoveries.{old}") for now, old in _RESTS.items())
    if as_is and used:
        draft.member["rests_used"] = min(used, _MOST_RESTS)


def _read_armor(actor: Document, items: list[Document], draft: MemberDraft) -> None:
    rating = cost = 0
    weights = []
    for item in items:
        is_worn = item.kind == "armor" and item.flag("active", "armorActive", default=True)
        points = (item.number("basic.rating", "armorValue") or 0) if is_worn else 0
        if (is_worn or item.kind == "equipment") and not points and _SHIELD.fullmatch(normalized(item.name)):
            draft.member["shield"] = True
        if is_worn:
            rating += points
            cost += item.number("basic.cost", "speedCost") or 0
            weights.append(weight_in(item.text("basic.type", "armorType")) or "")
    # The totals are only what the sheet last showed, but a sheet with no armor items has nothing else.
    total = actor.number("combat.armor.ratingTotal", "armor.armorValueTotal")
    if total and not any(item.kind == "armor" for item in actor.listed("items")):
        rating, cost = total, actor.number("combat.armor.costTotal", "armor.speedCostTotal") or 0
    elif total and total != rating:
        draft.warn(f"Armor is {rating} from what it wears and {total} in the sheet's total. {rating} is used.")
    add_armor(rating, cost, max(weights, key=lambda weight: WORN_ARMOR.get(weight, 0), default=None), draft)


def _read_attacks(items: list[Document], draft: MemberDraft) -> dict[str, int]:
    """Gives each attack's own skill rating."""
    ratings = {}
    for item in items:
        steps = item.number("basic.steps", "modifiedBy") or 0
        pool = normalized(item.text("settings.rollButton.pool", "rollButton.pool"))
        weapon = Weapon(
            item.name,
            weight_in(item.text("basic.type", "attackType")),
            item.number("basic.damage", "damage"),
            item.text("basic.range", "range"),
            -steps if normalized(item.text("basic.modifier", "modified")) == "hindered" else steps,
            pool if pool in STATS else None,
            item.number("settings.rollButton.additionalCost", "rollButton.additionalCost") or 0,
        )
        if name := add_weapon(weapon, draft):
            ratings[name] = _grade(item, item.text("basic.skillRating", "skillRating") or "practiced", draft)
            if notes := item.text("basic.notes", "notes").strip():
                draft.leave_out(f"{name}: {notes}")
    return ratings


def _skill(item: Document, draft: MemberDraft) -> tuple[str, int]:
    name = "initiative" if item.flag("settings.general.initiative", "isInitiative") else item.name
    return name, _grade(item, item.text("basic.rating", "skillLevel") or "trained", draft)


def _grade(item: Document, rating: str, draft: MemberDraft) -> int:
    if normalized(rating) not in GRADES:
        draft.warn(f"{quoted(item.name)} has the unknown rating {quoted(rating)}, and is read as practiced.")
    return GRADES.get(normalized(rating), 0)


def _list_the_rest(actor: Document, items: list[Document], draft: MemberDraft) -> None:
    for item in items:
        name = fitted(item.name) or f"an unnamed {fitted(item.kind, 40)}"
        if item.kind == "ability":
            draft.abilities.append(name)
        elif item.kind == "cypher":
            level = re.fullmatch(r"(\d{1,2})(?:\.0)?", normalized(item.text("basic.level", "level")))
            draft.cyphers.append((name, int(level[1]) if level else None))
        elif item.kind not in (*_READ_ELSEWHERE, *_OF_NO_BEARING):
            draft.leave_out(f"{name} ({item.kind.replace('-', ' ') or 'item'})")
    if actor.flag("settings.general.additionalPool.active", "additionalPool.active"):
        draft.leave_out("its additional pool")
    if normalized(actor.text("basic.unmaskedForm", "settings.gameMode.currentSheet")) == "teen":
        draft.warn("the sheet shows its teenage form. Its masked form is imported.")


def _read_wounds(actor: Document, draft: MemberDraft) -> None:
    member = draft.member
    points = {stat: actor.number(f"pools.{stat}.value") for stat in STATS}
    current = {stat: max(0, left) for stat, left in points.items() if left is not None and left < member[stat]}
    if current:
        member["current"] = current
    track = normalized(actor.text("combat.damageTrack.state", "damage.damageTrack"))
    if track in ("impaired", "debilitated"):
        member["track"] = track
    elif track not in ("", "hale"):
        draft.leave_out(f"being {track} on the damage track")
