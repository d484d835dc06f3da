"""From a character's sentence and its user's choices to a member of a scenario."""

from collections import Counter

from affray.engine.base.terms import MOST_EFFORT, WORN_ARMOR
from affray.scenarios.characters.attacks import SheetAttack, sheet_attack
from affray.scenarios.characters.builder import (
    Built,
    pools_and_edge,
    reserves,
    sheet_without_numbers,
    take_artifacts,
    weight_of,
    without_the_unsaid,
)
from affray.scenarios.characters.customizing import FREE_POINTS, require_the_free_points
from affray.scenarios.characters.cypher_2026 import cyphers, superheroes
from affray.scenarios.characters.cypher_2026.catalog import CATALOG, core
from affray.scenarios.characters.cypher_2026.growing import Life, Progression2026
from affray.scenarios.characters.cypher_2026.schedule import Schedule
from affray.scenarios.characters.cypher_2026.sentence import Sentence, read_sentence
from affray.scenarios.characters.cypher_2026.skills import Draft2026, with_no_unearned_expert
from affray.scenarios.characters.draft import SheetDraft
from affray.scenarios.characters.grants import as_list
from affray.scenarios.characters.holdings import Held
from affray.scenarios.characters.request import ONLY_EARLIER, Request
from affray.scenarios.characters.shelves import Data

_GRANTED_BY_A_TYPE = ("pools", "wounds", "practiced", "freely_uses_armor")
_MOST_QUICK_RESTS = 4  # that a sheet can hold


def build(request: Request) -> Built:
    sentence = read_sentence(request)
    for key in (each for each in ONLY_EARLIER if getattr(request, each)):
        raise request.at(key).error(f"{key!r} belongs to the earlier edition, and {sentence} is of the 2026 one.")
    require_the_free_points(request)
    kind, career = superheroes.ranked(sentence.kind, request), Progression2026().plan(request)
    draft = _equipped(sentence, kind, career.tier, request)
    # Before its life is lived, so that it trains with the weapons among them.
    artifacts = take_artifacts(draft, request)
    choices = {"genre": [sentence.genre], **Life(draft, career, Schedule(sentence, kind, request)).live()}
    draft.effort = min(MOST_EFFORT, draft.effort + sum(grant.extra_effort for _, grant in draft.grants()))
    choices["artifacts"] = artifacts
    choices["spells"] = cyphers.prepare_spells(draft, request)
    choices["power shifts"] = superheroes.shift(draft, kind, request)
    if request.player_intrusions:
        draft.held.append(Held("player intrusions", core()["player intrusions"], is_ability=False))

    pools = superheroes.pool_bonus(draft)
    pools.update(draft.shared_out(FREE_POINTS) if request.points is None else request.points)
    member = {
        "name": request.name or sentence.noun,
        **pools_and_edge(draft, career, pools),
        **_protection(draft, request),
        "genre": request.genre or sentence.genre,
        **reserves(draft, career),
    }
    member["quick_rests"] = min(_MOST_QUICK_RESTS, member["quick_rests"])
    carried = cyphers.carry(draft, member["cypher_limit"], request)
    member |= sheet_without_numbers(draft)
    member |= {"cyphers": carried, "unmodelled": member.pop("unmodelled")}
    told = {heading: lines for heading, lines in choices.items() if lines}
    return Built(str(sentence), without_the_unsaid(with_no_unearned_expert(member)), told)


def _equipped(sentence: Sentence, kind: Data, tier: int, request: Request) -> Draft2026:
    """A core character of the type, with its gear."""
    gear = _usual_gear(sentence, kind)
    names = gear["weapons"] if request.weapons is None else request.weapons or ["fists"]
    weapons = [_weapon(CATALOG.find("weapons", name, request.at("weapons"))) for name in names]
    draft = Draft2026(tier, weapons, rank=kind.get("rank", 0), catalog=CATALOG, favoured=kind["favoured"])
    draft.edge = _starting_edge(kind, request)
    draft.worn = weight_of(gear.get("armor", "none") if request.armor is None else request.armor)
    draft.shield = _carries_a_shield(gear, weapons, request)
    own = {key: kind[key] for key in _GRANTED_BY_A_TYPE if key in kind}
    if "eases_block" in gear and request.armor is None:
        own["sheet"] = {
            "conditions": [{"buff": name, "eases": {"block": n}} for name, n in gear["eases_block"].items()]
        }
    draft.held += [Held("core", core()["character"], is_ability=False), Held(sentence.noun, own, is_ability=False)]
    return draft


def _weapon(name: str) -> SheetAttack:
    return sheet_attack({"name": name, **CATALOG.section("weapons")[name]})


def _usual_gear(sentence: Sentence, kind: Data) -> Data:
    """The type's bundle, with whatever the focus calls for that the character freely uses."""
    gear = dict(kind["gear"])
    wanted = CATALOG.section("foci")[sentence.focus].get("gear", {}) if sentence.focus else {}
    free = [*core()["character"]["practiced"], *kind.get("practiced", ())]
    suited = [name for name in wanted.get("weapons", ()) if _weapon(name).matches(free)]
    if suited and not _weapon(gear["weapons"][0]).matches(_weapon(suited[0]).words & {"gun", "unarmed"}):
        # Agents take up whichever weapon serves best, so the type's would crowd it out.
        gear["weapons"] = suited[:1]
    if wanted.get("armor") in kind.get("freely_uses_armor", ()):
        gear = {key: value for key, value in gear.items() if key != "eases_block"} | {"armor": wanted["armor"]}
    return gear


def _starting_edge(kind: Data, request: Request) -> Counter[str]:
    count = kind.get("edge", 1)
    if len(request.starting_edge) > count:
        raise request.at("starting_edge").error(
            f"this character starts with {'an Edge of 1 in one stat' if count else 'no Edge'}."
        )
    return Counter(request.starting_edge or kind["favoured"][:count])


def _carries_a_shield(gear: Data, weapons: list[SheetAttack], request: Request) -> bool:
    """Ruling: it may put its shield by to shoot with a second weapon, unless that is a heavy one."""
    both_hands = [
        each.name
        for each in weapons
        if each.matches(("heavy", "two-handed") if each is weapons[0] else ("heavy", "two-handed melee"))
    ]
    if request.shield and both_hands:
        raise request.at("shield").error(f"a {both_hands[0]} takes both hands, so there is none for a shield.")
    return bool(gear.get("shield")) and not both_hands if request.shield is None else request.shield


def _protection(draft: SheetDraft, request: Request) -> Data:
    given = [grant.armor for _, grant in draft.grants() if grant.armor]
    armor = [draft.worn, *given][-1] if request.armor is None else request.armor
    draft.worn = weight_of(armor)
    grants = [grant for _, grant in draft.grants()]
    # Armor that is given as a number is as heavy as that which eases a block as much.
    weights = [weight for weight, steps in WORN_ARMOR.items() if weight == armor or steps == armor]
    is_free = armor in ("none", 0) or any((weights or ["heavy"])[0] in grant.freely_uses_armor for grant in grants)
    shield_wounds = dict(draft.total("shield_wounds"))
    return {
        "wounds": dict(draft.total("wounds")),
        "armor": None if armor == "none" else armor,
        "armor_freely_used": is_free,
        "extra_armor": sum(grant.extra_armor for grant in grants),
        "shield": draft.shield,
        "shield_wounds": shield_wounds
        if draft.shield and shield_wounds != core()["character"]["shield_wounds"]
        else {},
        "unhindered": sum(grant.unhindered for grant in grants),
        "rally_discount": sum(grant.rally_discount for grant in grants),
        "no_intrusion_on": list(dict.fromkeys(task for grant in grants for task in as_list(grant.no_intrusion_on))),
    }
