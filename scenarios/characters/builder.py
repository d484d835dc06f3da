"""From a character's sentence and its user's choices to a member of a scenario (E1 to E3, G8)."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import partial

from affray.engine.base.terms import STATS, WEAPON_DAMAGE, WORN_ARMOR
from affray.scenarios.characters import catalog, customizing, picks
from affray.scenarios.characters.advancement import Career, learn
from affray.scenarios.characters.attacks import SheetAttack, sheet_attack
from affray.scenarios.characters.draft import MOST_EDGE, SheetDraft, is_a_second_choice
from affray.scenarios.characters.growing import grow
from affray.scenarios.characters.holdings import Held
from affray.scenarios.characters.items import carry_cypher, is_subtle, named_item
from affray.scenarios.characters.power_shifts import shift
from affray.scenarios.characters.progression import PROGRESSIONS, Progression
from affray.scenarios.characters.request import Request, Sentence, read_sentence
from affray.scenarios.characters.shelves import Data
from affray.scenarios.document.nodes import listed, plain

_MOST_PRACTICE = 3
# Any other key goes unsaid when it is empty.
_UNSAID: Data = {
    "attacks": None,
    "cypher_limit": None,
    "quick_rests": 1,
    "armor_freely_used": True,
    "ten_minute_rests": 1,
}


@dataclass(frozen=True)
class Built:
    sentence: str
    member: Data
    choices: dict[str, list[str]]  # in words, under headings
    warnings: tuple[tuple[str, str], ...] = ()  # each with the key that it is about
    is_converted: bool = False  # from the earlier edition to that of 2026
    is_of_either_edition: bool = False  # and built by that of 2026


def sentence_of(request: Request) -> Sentence:
    sentence = read_sentence(request.character, request.at("character"))
    if request.new_descriptor is None:
        return sentence
    return replace(
        sentence, descriptor=catalog.find("descriptors", request.new_descriptor, request.at("new_descriptor"))
    )


def build(request: Request, rules: str = "core") -> Built:
    progression = PROGRESSIONS[rules]()
    request = progression.fitted(request)
    sentence, career = sentence_of(request), progression.plan(request)
    kind = catalog.type_of(sentence.type)
    gear = _usual_gear(kind, sentence)
    names = gear["weapons"] if request.weapons is None else request.weapons or ["fists"]
    weapons = [_weapon(catalog.find("weapons", name, request.at("weapons"))) for name in names]
    draft = SheetDraft(career.tier, weapons, favoured=kind["favoured"], edge=customizing.starting_edge(kind, request))
    draft.effort = progression.first_effort(career.tier)
    draft.worn = weight_of(max(gear["armor"].items())[1] if request.armor is None else request.armor)
    draft.shield = _carries_a_shield(gear, weapons, request)
    draft.held.append(Held(sentence.type, {key: kind[key] for key in ("practiced", "cypher_limit")}, is_ability=False))
    # Before its life is lived, so that it trains with the weapons among them.
    artifacts = take_artifacts(draft, request)

    pools = customizing.starting_pools(kind, draft, request)
    choices = grow(draft, career, progression, sentence, request)
    choices["artifacts"] = artifacts
    choices["power shifts"], too_many = shift(draft, request)
    progression.warnings += [("power_shifts", each) for each in too_many]
    choices["modified"] = customizing.modify(draft, request)
    if request.player_intrusions:
        draft.held.append(Held("player intrusions", kind.get("intrusions", {}), is_ability=False))
    later = [
        f"{learn(draft, each, request.at('short_term_skills'))} (short-term)" for each in request.short_term_skills
    ]
    choices["skills"] += [*later, *(f"familiar with {each}" for each in request.familiarities)]
    choices["debt"] = [f"{-career.xp_left} XP"] if career.xp_left < 0 else []
    member = {"name": request.name or sentence.type, **_figures(draft, career, progression, pools, gear, request)}
    member["cypher_limit"] += customizing.cypher_change(kind, request)
    cyphers, member["cypher_limit"] = _cyphers(draft, gear, member["cypher_limit"], progression, request)
    member |= sheet_without_numbers(draft)
    gaps = [*member.pop("unmodelled"), *(f"familiarity with {each}" for each in request.familiarities)]
    member |= {"cyphers": cyphers, "unmodelled": gaps}
    for key in progression.lacks:
        del member[key]
    return Built(
        str(sentence),
        without_the_unsaid(member),
        {heading: lines for heading, lines in choices.items() if lines},
        tuple(dict.fromkeys(progression.warnings)),
    )


def without_the_unsaid(member: Data) -> Data:
    return {key: value for key, value in member.items() if (value != _UNSAID[key] if key in _UNSAID else value)}


def weight_of(armor: str | int) -> str:
    return str(armor) if armor in WORN_ARMOR else "none"


def take_artifacts(draft: SheetDraft, request: Request) -> list[str]:
    node = request.at("artifacts")
    return [str(picks.take(draft, named_item(draft, "artifacts", each, node), node)) for each in request.artifacts]


def _weapon(name: str) -> SheetAttack:
    return sheet_attack({"name": name, **catalog.section("weapons")[name]})


def _usual_gear(kind: Data, sentence: Sentence) -> Data:
    """The type's, but for what the focus calls for. A focus's weapons are left alone by one unpracticed in them."""
    if sentence.focus is None:
        return dict(kind["gear"])
    wanted = dict(catalog.section("foci")[sentence.focus].get("gear", {}))
    granted = [catalog.raw_ability(offer[0]) for offer in catalog.focus_tier(sentence.focus, 1)]
    taught = [bonus["to"] for each in granted for bonus in each.get("bonuses", ()) if bonus.get("practiced")]
    if not all(any(map(_weapon(name).matches, (*kind["practiced"], *taught))) for name in wanted.get("weapons", ())):
        del wanted["weapons"]
    return {**kind["gear"], **wanted}


def _carries_a_shield(gear: Data, weapons: list[SheetAttack], request: Request) -> bool:
    both_hands = [each.name for each in weapons[:1] if each.matches(("heavy", "two-handed"))]
    if request.shield and both_hands:
        raise request.at("shield").error(f"a {both_hands[0]} takes both hands, so there is none for a shield.")
    return bool(gear.get("shield")) and not both_hands if request.shield is None else request.shield


def _figures(
    draft: SheetDraft, career: Career, progression: Progression, pools: Counter[str], gear: Data, request: Request
) -> Data:
    practice = min(_MOST_PRACTICE, career.armor_practice + max(grant.armor_practice for _, grant in draft.grants()))
    ease = practice if progression.armor_has_a_cost else _MOST_PRACTICE
    usual = max((least, worn) for least, worn in gear["armor"].items() if least <= ease)[1]
    given = [grant.armor for _, grant in draft.grants() if grant.armor]
    armor = [usual, *given][-1] if request.armor is None else request.armor
    if isinstance(armor, str):
        draft.worn = armor
    grants = [grant for _, grant in draft.grants()]
    return {
        **pools_and_edge(draft, career, pools),
        "armor": None if armor == "none" else armor,
        "extra_armor": sum(grant.extra_armor for grant in grants),
        "armor_practice": practice,
        "shield": draft.shield,
        **reserves(draft, career),
    }


def pools_and_edge(draft: SheetDraft, career: Career, pools: Counter[str]) -> Data:
    grants = [grant for _, grant in draft.grants()]
    for more in (
        career.pools,
        draft.total("pools"),
        *(draft.shared_out(grant.points, grant.points_among) for grant in grants),
    ):
        pools.update(more)
    return {
        "tier": career.tier,
        **{stat: max(1, pools[stat]) for stat in STATS},
        "edge": {stat: min(MOST_EDGE, edge) for stat in STATS if (edge := draft.edge_in(stat))},
        "weakness": dict(draft.total("weakness")),
        "effort": draft.effort,
    }


def reserves(draft: SheetDraft, career: Career) -> Data:
    grants = [grant for _, grant in draft.grants()]
    return {
        "recovery": career.recovery + sum(grant.recovery for grant in grants),
        "quick_rests": max(0, 1 + sum(grant.quick_rests for grant in grants)),
        "xp": max(0, career.xp_left),
        "cypher_limit": max(grant.cypher_limit for grant in grants) + sum(grant.extra_cyphers for grant in grants),
    }


def sheet_without_numbers(draft: SheetDraft) -> Data:
    """All that its grants give but the plain figures."""
    attacks, abilities = draft.attacks_and_abilities()
    practiced = {weight for _, grant in draft.grants() for weight in grant.practiced}
    by_family = practiced - WEAPON_DAMAGE.keys()
    for each in (*attacks, *abilities):
        if each.matches("weapon") and each.data["weight"] not in practiced and not each.matches(by_family):
            each.data = {"practiced": False, **each.data}
    # The simplest agent takes the first that reaches, so a power goes before a weapon that it outdoes.
    attacks.sort(key=partial(is_a_second_choice, attacks[0].damage if attacks else 0))
    skills = draft.skills([*attacks, *abilities])
    return {
        "skills": {skill: grades[0] if len(grades) == 1 else grades for skill, grades in skills.items() if grades},
        "assets": draft.assets([*attacks, *abilities]),
        "attacks": [{"name": each.name, **each.data} for each in attacks],
        "abilities": [{"name": each.name, **each.data} for each in abilities],
        **draft.traits(),
        "unmodelled": draft.gaps(),
    }


def _cyphers(
    draft: SheetDraft, gear: Data, limit: int, progression: Progression, request: Request
) -> tuple[list[Data], int]:
    """Those that go on the sheet, and how many of them it can bear."""
    node = request.at("cyphers")
    if request.cyphers is None:
        given = [each for _, grant in draft.grants() for each in grant.cyphers]
        wanted = [*given, *gear.get("cyphers", [])][:limit]
    else:
        wanted = [plain(each) for each in listed(node)]
    named = [named_item(draft, "cyphers", each, node) if isinstance(each, str) else each for each in wanted]
    subtle_room = sum(grant.extra_subtle_cyphers for _, grant in draft.grants())
    # One that is written out in full is taken to be subtle if that helps.
    limit += min(subtle_room, sum(not isinstance(each, Held) or is_subtle(each) for each in named))
    if len(wanted) > limit and progression.limits_cyphers:
        more = f" Only subtle ones can take the {subtle_room} more places that it has for them." if subtle_room else ""
        raise node.error(f"this character can bear {limit} cyphers, not {len(wanted)}.{more}")
    uses = [carry_cypher(draft, each) if isinstance(each, Held) else each for each in named]
    cyphers = [each for each in uses if each]
    if len(wanted) > limit:
        # Those that do nothing in a fight are left off the sheet, and still count toward being over the limit.
        limit = max(0, limit - (len(wanted) - len(cyphers)))
    return cyphers, limit
