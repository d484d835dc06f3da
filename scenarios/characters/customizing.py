"""The customizations of E3, each refused by the rule that it breaks."""

from collections import Counter
from math import ceil

from affray.scenarios.characters import catalog
from affray.scenarios.characters.advancement import learn
from affray.scenarios.characters.attacks import SheetAttack
from affray.scenarios.characters.draft import SheetDraft
from affray.scenarios.characters.picks import Slot, place
from affray.scenarios.characters.request import Request, named_choice
from affray.scenarios.characters.shelves import Data
from affray.scenarios.document.nodes import folded, plain
from affray.scenarios.schema.vocabulary import FIGHTING_SKILLS

FREE_POINTS = 6
MOST_AT_START = 20
_ADVENTURING = (
    *("balancing", "climbing", "deception", "deceiving", "disguise", "intimidation", "jumping", "lockpicking"),
    *("perception", "persuasion", "pickpocketing", "sneaking", "stealth", "swimming", "tracking"),
)


def starting_pools(kind: Data, draft: SheetDraft, request: Request) -> Counter[str]:
    """The type's pools, after any trade and the free points."""
    if sum(request.trade_points.values()) != 0:
        raise request.at("trade_points").error("pool points are traded one for one, so the changes must add up to 0.")
    require_the_free_points(request)
    pools: Counter[str] = Counter(kind["pools"])
    for stat, points in request.trade_points.items():
        pools[stat] += points
    for stat, points in (request.points or {}).items():
        pools[stat] += points
    for turn in range(FREE_POINTS if request.points is None else 0):
        order = [*draft.favoured[turn % len(draft.favoured) :], *pools]
        pools[next(stat for stat in order if pools[stat] < MOST_AT_START)] += 1
    for name, points in pools.items():
        if not 1 <= points <= MOST_AT_START:
            raise request.at("trade_points").error(
                f"a starting pool is from 1 to {MOST_AT_START}, and {name.title()} would be {points}."
            )
    return pools


def require_the_free_points(request: Request) -> None:
    if request.points is not None and sum(request.points.values()) != FREE_POINTS:
        raise request.at("points").error(f"there are {FREE_POINTS} free points, not {sum(request.points.values())}.")


def starting_edge(kind: Data, request: Request) -> Counter[str]:
    stats = request.starting_edge or kind["edge"]
    if len(set(stats)) != len(stats) or len(stats) != len(kind["edge"]):
        count = ("one stat", "two different stats")[len(kind["edge"]) - 1]
        raise request.at("starting_edge").error(f"this type starts with an Edge of 1 in {count}.")
    return Counter(stats)


def cypher_change(kind: Data, request: Request) -> int:
    if len(request.skill_for_cypher) + request.cypher_for_skill > 1:
        raise request.at("skill_for_cypher").error("no more than one cypher may be swapped, one way or the other.")
    if request.cypher_for_skill and "skill" not in kind:
        raise request.at("cypher_for_skill").error("this type has no starting skill to give up for a cypher.")
    return request.cypher_for_skill - len(request.skill_for_cypher)


def starting_skills(kind: Data, draft: SheetDraft, request: Request) -> list[str]:
    """Gives them in words."""
    if len(request.background) > 1:
        raise request.at("background").error("a background gives one skill.", "Another may be had on credit.")
    for skill in request.background:
        if folded(skill) in (*FIGHTING_SKILLS, *_ADVENTURING):
            raise request.at("background").error(
                f"a background skill has little use in an adventure, as cooking has, and {skill} has more."
            )
    told = [] if request.cypher_for_skill or "skill" not in kind else [kind["skill"]]
    for key in ("background", "on_credit", "skill_for_cypher"):
        told += [f"{learn(draft, each, request.at(key))} ({key.replace('_', ' ')})" for each in getattr(request, key)]
    return told


def trade(slots: list[Slot], request: Request, tier: int) -> None:
    """One ability is given up for another type's or focus's, of no higher tier than the one given up was had at."""
    node = request.at("trade_ability")
    if len(request.trade_ability) > 1:
        raise node.error("only one ability may be traded.")
    for old, new in request.trade_ability.items():
        slot = place(catalog.find("abilities", old, node), None, slots, tier, node)
        given_up = slot.wanted[0] if slot.wanted else old
        name, choice = named_choice(new)
        name = catalog.find("abilities", name, node)
        if (lowest := catalog.every_ability()[name]) > slot.tier:
            raise node.error(
                f"an ability is traded for one of the same tier or lower: {given_up} comes at tier {slot.tier}, "
                f"and {name} at tier {lowest}."
            )
        for other in slots:
            other.offers = [each for each in other.offers if each != given_up]
        slot.offers, slot.wanted, slot.source = [name, *slot.offers], (name, choice), f"traded for {given_up}"


def modify(draft: SheetDraft, request: Request) -> list[str]:
    """A stronger ability costs at least half as much again, and a weaker one at most half."""
    attacks, abilities = draft.attacks_and_abilities()
    told = []
    for written, change in request.modify.items():
        name = catalog.find("abilities", written, change.node)
        own = [each.data for each in (*attacks, *abilities) if each.granted_by == name]
        if not own:
            reason = "takes no action here, so it has no cost to change" if draft.has(name) else "is not on the sheet"
            raise change.node.error(f"{name} {reason}.", "Only an ability that is used as an action can be modified.")
        old = own[0].get("cost", 0)
        dearer = ceil(1.5 * old) or catalog.every_ability()[name] + 1
        least, most = {"stronger": (dearer, None), "weaker": (0, old // 2), "the same": (old, old)}[change.strength]
        cost = change.cost if change.has("cost") else least if most is None else most
        if cost < least or (most is not None and cost > most):
            bound = f"at least {least}" if most is None else f"at most {most}" if least < most else str(most)
            raise change.at("cost").error(
                "a stronger ability costs at least 50% more, and a weaker one at least 50% less.",
                f"{name} costs {old}, so made {change.strength} it must cost {bound}, not {cost}.",
            )
        if change.strength != "stronger" and (change.damage or 0) > SheetAttack(own[0], set()).damage:
            raise change.at("damage").error(f"more damage makes {name} stronger, and it must be paid for as that.")
        draft.modified[name] = {**plain(change.node.without("is", "name")), "cost": cost}
        told.append(f"{name} is {change.strength}, at a cost of {cost}")
    return told
