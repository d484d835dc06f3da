"""Which abilities a character has: the user's choices where the rules allow them, and sensible ones for the rest."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from affray.scenarios.characters import catalog
from affray.scenarios.characters.attacks import SheetAttack, moves_with
from affray.scenarios.characters.draft import SheetDraft
from affray.scenarios.characters.holdings import Held
from affray.scenarios.characters.options import option_taken, options_for
from affray.scenarios.characters.request import Request, Sentence, named_choice
from affray.scenarios.characters.shelves import Data, plain_name
from affray.scenarios.document.names import words_of
from affray.scenarios.document.nodes import Node

LAST_TIER = 6
_FLAVOR = re.compile(r"(?i) flavou?r$")


@dataclass
class Slot:
    """One ability to be had, from these `offers`."""

    tier: int
    source: str  # the type or focus
    offers: list[str]
    wanted: tuple[str, str | None] | None = None
    is_for_fighting: bool = True


@dataclass
class Taste:
    """What guides the builder's own picks."""

    preferred: list[str]  # one that is there twice is wanted twice
    reserved: set[str] = field(default_factory=set)  # these are to come in some other way, or not at all


def type_slot(sentence: Sentence, request: Request, tier: int) -> Slot:
    """A flavor's abilities stand beside the type's own of the same tier."""
    by_tier = catalog.type_of(sentence.type)["abilities"]
    flavor = request.flavor and catalog.find("flavors", _FLAVOR.sub("", request.flavor), request.at("flavor"))
    offers = [
        name
        for lower in range(min(tier, LAST_TIER), 0, -1)
        for name in (*(catalog.flavor_tier(flavor, lower) if flavor else ()), *by_tier[lower])
    ]
    if sentence.descriptor is not None:
        offers += catalog.section("descriptors")[sentence.descriptor].get("offers", ())
    if sentence.focus is not None:
        offers += catalog.section("foci")[sentence.focus].get("offers", ())
    return Slot(tier, sentence.type, list(dict.fromkeys(offers)))


def slots_for(sentence: Sentence, request: Request, tier: int, wanted: set[str]) -> list[Slot]:
    """Each tier's, the focus's before the type's."""
    focus, changes_at = _new_focus(sentence, request, tier)
    left = list(range(1, LAST_TIER))  # the tiers of a new focus that are yet to be taken; never its sixth
    slots: list[Slot] = []
    for now in range(1, tier + 1):
        if focus is not None and now >= changes_at:
            open_now = [each for each in left if each < now]
            asked = [each for each in open_now if wanted & {n for g in catalog.focus_tier(focus, each) for n in g}]
            for taken in (asked or open_now)[:1]:
                left.remove(taken)
                slots += [Slot(now, focus, offer) for offer in catalog.focus_tier(focus, taken)]
        elif sentence.focus is not None and now <= LAST_TIER:
            slots += [Slot(now, sentence.focus, offer) for offer in catalog.focus_tier(sentence.focus, now)]
        elif sentence.focus is not None:
            # Ruling: past the sixth tier, a focus offers what was passed over.
            forks = [offer for each in range(1, now) for offer in catalog.focus_tier(sentence.focus, each) if offer[1:]]
            slots.append(Slot(now, sentence.focus, [name for offer in forks for name in offer]))
        count = catalog.type_of(sentence.type)["picks"][now - 1] if now <= LAST_TIER else 1
        slots += [type_slot(sentence, request, now) for _ in range(count)]
    for slot in [each for each in slots if each.source == sentence.type][1::2] if request.taste == "mixed" else ():
        slot.is_for_fighting = False
    return slots


def _new_focus(sentence: Sentence, request: Request, tier: int) -> tuple[str | None, int]:
    if not request.new_focus:
        return None, 0
    change, node = request.new_focus[0], request.at("new_focus")
    if len(request.new_focus) > 1:
        raise node.error("a character may change its focus only once.")
    focus = catalog.find("foci", change.focus, node)
    if sentence.focus in (None, focus):
        raise node.error(
            f"a new focus replaces another one, and {sentence} has {'this one already' if sentence.focus else 'none'}."
        )
    if not 2 <= change.tier <= tier:
        raise node.error(
            f"a focus changes on reaching a new tier, and a tier {tier} character reached no tier {change.tier}."
        )
    return focus, change.tier


def read_choices(request: Request, descriptor: str | None) -> list[tuple[str, str | None]]:
    choices = []
    for name, choice in map(named_choice, request.choose):
        is_descriptor = descriptor is not None and words_of(name) == words_of(descriptor)
        choices.append(
            (descriptor or "" if is_descriptor else catalog.find("abilities", name, request.at("choose")), choice)
        )
    return choices


def place(name: str, choice: str | None, slots: list[Slot], tier: int, node: Node) -> Slot:
    """Give a chosen ability the earliest slot that offers it."""
    offering = [slot for slot in slots if name in slot.offers]
    free = sorted((slot for slot in offering if slot.wanted is None), key=lambda slot: len(slot.offers) > 3)
    if free:
        free[0].wanted = (name, choice)
        return free[0]
    if offering:
        rivals = ", ".join(slot.wanted[0] for slot in offering if slot.wanted)
        raise node.error(
            f"there is no room for {name} at tier {tier}: every pick that could be it is taken ({rivals})."
        )
    sources = " or ".join(dict.fromkeys(slot.source for slot in slots if not slot.source.startswith("traded")))
    raise node.error(
        f"{name} is no ability of {sources} up to tier {tier}.",
        f"It is an ability of tier {catalog.every_ability()[name]}, and another's must be traded for.",
    )


def fill(draft: SheetDraft, slot: Slot, taste: Taste, node: Node) -> Held | None:
    """None when the character has all that the slot offers."""
    if slot.wanted is not None:
        return hold(draft, *slot.wanted, node, is_granted=len(slot.offers) == 1)
    if len(slot.offers) == 1:
        return hold(draft, slot.offers[0], None, node, is_granted=True)

    def legal(names: Iterable[str]) -> Iterator[str]:
        offered = (name for name in names if name in slot.offers and name not in taste.reserved)
        return (name for name in offered if objection_to(draft, name) is None)

    for only_peaceful in (False,) if slot.is_for_fighting else (True, False):
        for name in legal(still_wanted(draft, taste.preferred)):
            if not (only_peaceful and draft.catalog.raw_ability(name)):
                return hold(draft, name, None, node)
        if names := [name for name in legal(slot.offers) if not (only_peaceful and draft.catalog.raw_ability(name))]:
            attacks = draft.plain_attacks()
            return hold(draft, max(names, key=lambda name: appeal(draft, name, attacks)), None, node)
    return None


def still_wanted(draft: SheetDraft, preferred: list[str]) -> Iterator[str]:
    times: Counter[str] = Counter()
    for name in preferred:
        times[name] += 1
        if times[name] > draft.times_held(name):
            yield name


def hold(draft: SheetDraft, name: str, choice: str | None, node: Node, *, is_granted: bool = False) -> Held | None:
    raw, objection = entry_now(draft, name), objection_to(draft, name)
    if objection is not None and not is_granted:
        raise node.error(f"{name} {objection}.")
    if (
        objection is not None
        and "again" not in draft.catalog.raw_ability(name)
        and (draft.has(name) or "options" in raw)
    ):
        return None
    name = plain_name(name)
    return take(draft, Held(name, raw, option_taken(draft, name, raw, choice, node), draft.tier_so_far), node)


def entry_now(draft: SheetDraft, name: str) -> Data:
    """Some abilities do something else for a character who has them already."""
    raw = draft.catalog.raw_ability(name)
    return raw["again"] or {} if "again" in raw and draft.has(name) else raw


def take(draft: SheetDraft, held: Held, node: Node) -> Held:
    """With the abilities that it grants."""
    draft.held.append(held)
    for written in [each for part in draft.parts_of(draft.grant_of(held)) for each in part.grants]:
        hold(draft, *named_choice(written), node, is_granted=True)
    return held


def objection_to(draft: SheetDraft, name: str) -> str | None:
    raw = draft.catalog.raw_ability(name)
    if draft.has(name) and not raw.get("repeats"):
        return "can be taken only once"
    if type(most := raw.get("repeats")) is int and draft.times_held(name) >= most:
        return f"can be taken only {most} times"
    if raw.get("requires") and not any(map(draft.has, raw["requires"])):
        return f"needs {' or '.join(raw['requires'])}"
    if "options" in raw and not options_for(draft, plain_name(name), raw):
        return "needs a task that is trained" if raw.get("trained") else "has nothing left to be chosen for"
    return None


def appeal(draft: SheetDraft, name: str, attacks: list[SheetAttack], *, wants_company: bool = False) -> float:
    """Its worth, unless it would do nothing for this character. What is not modelled comes last."""
    raw, name = entry_now(draft, name), plain_name(name)
    options = options_for(draft, name, raw)
    grant = draft.grant_of(Held(name, raw, options[0] if options else None))
    grants = [each for _, each in draft.grants()]
    practiced = {weight for each in grants for weight in each.practiced}
    idle = (
        any(not moves_with(move, attacks, name) for move in grant.moves)
        or any(not any(attack.matches(bonus["to"]) for attack in attacks) for bonus in grant.bonuses)
        or (raw.get("options") == "weapon class" and not any(attack.matches(options[0]) for attack in attacks))
        or (grant.if_unarmored if draft.armored else grant.if_armored) is not None
        or any(stat not in draft.favoured for stat in grant.edge)
        or (grant.improves and not _changes_anything(draft, Held(name, raw, options[0] if options else None)))
        or (grant.armor_practice and not draft.armored)
        or (grant.practiced and all(attack.data.get("weight", "light") in practiced for attack in attacks))
    )
    # A companion changes the size of the party, which is the user's to decide.
    if not wants_company and ("followers" in grant.sheet or "'summon'" in repr(grant.sheet)):
        return -3
    if idle:
        return -2
    return (grant.worth - 1.5 * draft.times_held(name)) or -bool(grant.unmodelled)


def _changes_anything(draft: SheetDraft, improver: Held) -> bool:
    before = draft.grants()
    return replace(draft, held=[*draft.held, improver]).grants()[: len(before)] != before
