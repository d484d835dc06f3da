"""A PC from a Foundry VTT actor."""

import re

from affray.engine.base.errors import ScenarioError
from affray.engine.base.terms import STATS, WORN_ARMOR
from affray.scenarios.importers.character_tools.sheets import sheet_of
from affray.scenarios.importers.foundry.attacks import RollButton, grade_of, read_attacks
from affray.scenarios.importers.foundry.documents import Document
from affray.scenarios.importers.gear import add_armor, read_recovery, weight_in
from affray.scenarios.importers.pc_editions import Named, read_edition
from affray.scenarios.importers.report import MemberDraft, fitted
from affray.scenarios.importers.wording.labels import WOUNDS
from affray.scenarios.importers.wording.numbers import normalized
from affray.scenarios.importers.wording.skill_names import fighting_skills_in, read_skills

_READ_ELSEWHERE = ("armor", "attack", "skill", "weapon")
_OF_NO_BEARING = ("equipment", "ammo", "material", "oddity", "tag", "recursion")
_MOST_RESTS = 4
_RESTS = {  # each box of the sheet, and its name in version 9
    **{box: box for box in ("oneAction", "tenMinutes", "oneHour", "tenHours")},
    **{f"oneAction{n}": f"oneAction{word}" for n, word in enumerate(("Two", "Three", "Four"), 2)},
}
_SHIELD = re.compile(r"(?:[\w'-]{1,20} ){0,2}(?:shield|buckler)(?: \(.{0,60}\))?")


def read_pc(actor: Document, draft: MemberDraft, *, as_is: bool) -> None:
    items = actor.items()
    read_figures(actor, draft)
    skills = [item for item in items if item.kind == "skill"]
    graded = [(_skill_name(item), _skill_grade(item, draft)) for item in skills]
    abilities, cyphers = ([item.name for item in items if item.kind == kind] for kind in ("ability", "cypher"))
    read_edition(_signs_of_its_edition(actor), Named(graded, abilities, cyphers), draft, as_is=as_is)
    read_recovery(actor.text("combat.recoveries.roll", "recoveries.recoveryRoll"), draft)
    _read_rests(actor, draft, as_is=as_is)
    _read_armor(actor, items, draft)
    ratings = read_attacks(items, draft)
    list_the_rest(items, draft)
    read_skills(graded, ratings, draft)
    _read_assets(skills, draft)
    if actor.flag("settings.general.additionalPool.active", "additionalPool.active"):
        draft.leave_out("its additional pool")
    if normalized(actor.text("basic.unmaskedForm", "settings.gameMode.currentSheet")) == "teen":
        draft.warn("the sheet shows its teenage form. Its masked form is imported.")
    if as_is:
        read_wounds(actor, normalized(actor.text("combat.damageTrack.state", "damage.damageTrack")), draft)


def _signs_of_its_edition(actor: Document) -> dict[str, str]:
    """Every sheet has a damage track, so that tells nothing. Wounds are looked for under any key."""
    focus = actor.text("basic.focus")
    identity = "\n".join((actor.text("basic.descriptor"), actor.text("basic.species"), focus))
    notes = actor.plain_text("notes")
    edition = re.search(r"(?i)\bedition: ?(\w+)", notes)
    wounds = "\n".join(sheet_of(actor.system or {}).wound_rows)
    return {
        "kind": actor.text("basic.type"),
        "identity": identity,
        "edition": edition[1] if edition else "",
        WOUNDS: wounds,
    }


def read_figures(actor: Document, draft: MemberDraft) -> None:
    """The last paths of each are the Numenera system's."""
    member = draft.member
    figures = {key: actor.number(f"basic.{key}", key) for key in ("tier", "effort")}
    for stat in STATS:
        figures[stat] = actor.number(f"pools.{stat}.max", f"stats.{stat}.pool.max", f"stats.{stat}.pool.maximum")
        if figures[stat] is None:
            raise ScenarioError(f"it has no {stat.title()} Pool (pools.{stat}.max).")
    member |= {key: value for key, value in figures.items() if value is not None}
    for key in figures.keys() - member.keys():
        draft.warn(f"its {key} is empty, so the default is used.")
    edges = {stat: actor.number(f"pools.{stat}.edge", f"pools.{stat}Edge", f"stats.{stat}.edge") for stat in STATS}
    if any(edges.values()):
        member["edge"] = {stat: edge for stat, edge in edges.items() if edge}
    if xp := actor.number("basic.xp", "xp"):
        member["xp"] = xp
    if (limit := actor.number("equipment.cypherLimit", "basic.cypherLimit", "cypherLimit")) is not None:
        member["cypher_limit"] = limit


def _read_rests(actor: Document, draft: MemberDraft, *, as_is: bool) -> None:
    setting = "numberOneActionRecoveries"
    quick = actor.number(f"settings.combat.{setting}", f"settings.additionalRecoveries.{setting}") or 1
    used = sum(actor.flag(f"combat.recoveries.{now}", f"recoveries.{old}") for now, old in _RESTS.items())
    add_rests(quick, used if as_is else 0, draft)


def add_rests(quick: int, used: int, draft: MemberDraft) -> None:
    if quick > 1:
        draft.member["quick_rests"] = min(quick, _MOST_RESTS)
    if quick > _MOST_RESTS:
        draft.leave_out(f"{quick - _MOST_RESTS} more one-action rests")
    if used:
        draft.member["rests_used"] = min(used, _MOST_RESTS)


def is_shield(item: Document) -> bool:
    return _SHIELD.fullmatch(normalized(item.name)) is not None


def _read_armor(actor: Document, items: list[Document], draft: MemberDraft) -> None:
    rating = cost = 0
    weights = []
    for item in items:
        is_worn = item.kind == "armor" and item.flag("active", "armorActive", default=True)
        points = (item.number("basic.rating", "armorValue") or 0) if is_worn else 0
        if (is_worn or item.kind == "equipment") and not points and is_shield(item):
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


def _skill_name(skill: Document) -> str:
    return "initiative" if skill.flag("settings.general.initiative", "isInitiative") else skill.name


def _skill_grade(skill: Document, draft: MemberDraft) -> int:
    return grade_of(skill, skill.text("basic.rating", "skillLevel") or "trained", draft)


def _read_assets(skills: list[Document], draft: MemberDraft) -> None:
    """What the roll buttons of fighting skills add to their ratings."""
    assets: dict[str, int] = {}
    for item in skills:
        button = RollButton(item)
        for skill in fighting_skills_in(_skill_name(item)):
            # The button is where a player counts a shield, which the rules count already.
            from_shield = skill == "speed defense" and "shield" in draft.member and not draft.is_of_2026
            assets[skill] = max(assets.get(skill, 0), button.assets - from_shield)
            if any(map(button.number, ("additionalSteps", "bonus", "freeEffort"))):
                draft.leave_out(f"the steps, bonus or free Effort on the roll of {item.name}")
    if any(assets.values()):
        draft.member["assets"] = {skill: steps for skill, steps in assets.items() if steps}


def list_the_rest(items: list[Document], draft: MemberDraft) -> None:
    for item in items:
        name = fitted(item.name) or f"an unnamed {fitted(item.kind, 40)}"
        if item.kind == "ability":
            draft.abilities.append(name)
        elif item.kind == "cypher":
            draft.cyphers.append((name, _level_of(item)))
        elif item.kind == "artifact":
            draft.add_artifact(name, _level_of(item))
        elif item.kind not in (*_READ_ELSEWHERE, *_OF_NO_BEARING):
            draft.leave_out(f"{name} ({item.kind.replace('-', ' ') or 'item'})")


def _level_of(item: Document) -> int | None:
    level = re.fullmatch(r"(\d{1,2})(?:\.0)?", normalized(item.text("basic.level", "level")))
    return int(level[1]) if level else None


def read_wounds(actor: Document, track: str, draft: MemberDraft) -> None:
    member = draft.member
    points = {
        stat: actor.number(f"pools.{stat}.value", f"stats.{stat}.pool.value", f"stats.{stat}.pool.current")
        for stat in STATS
    }
    current = {stat: max(0, left) for stat, left in points.items() if left is not None and left < member[stat]}
    if current:
        member["current"] = current
    if track in ("impaired", "debilitated"):
        member["track"] = track
    elif track not in ("", "hale"):
        draft.leave_out(f"being {track} on the damage track")
