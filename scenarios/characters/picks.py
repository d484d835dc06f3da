"""Which abilities a character has: the user's choices where the rules allow them, and sensible ones for the rest."""

from dataclasses import dataclass

from affray.engine.base.errors import suggest
from affray.scenarios.characters import catalog
from affray.scenarios.characters.attacks import SheetAttack, move_with
from affray.scenarios.characters.catalog import Data
from affray.scenarios.characters.draft import Held, SheetDraft
from affray.scenarios.characters.request import Request, Sentence, named_choice
from affray.scenarios.document.names import words_of
from affray.scenarios.document.nodes import Node

LAST_TIER = 6


@dataclass
class Slot:
    """One ability to be had, from these `offers`."""

    tier: int
    source: str  # the type or focus
    offers: list[str]
    wanted: tuple[str, str | None] | None = None
    is_for_fighting: bool = True


def type_slot(kind: str, tier: int) -> Slot:
    by_tier = catalog.type_of(kind)["abilities"]
    offers = [name for lower in range(min(tier, LAST_TIER), 0, -1) for name in by_tier[lower]]
    return Slot(tier, kind, list(dict.fromkeys(offers)))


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
        slots += [type_slot(sentence.type, now) for _ in range(count)]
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
        f"It first comes, to any type or focus, at tier {catalog.every_ability()[name]}; another's must be traded for.",
    )


def fill(draft: SheetDraft, slot: Slot, reserved: set[str], node: Node) -> Held | None:
    """None when the character has all that the slot offers."""
    if slot.wanted is not None:
        return hold(draft, *slot.wanted, node, is_granted=len(slot.offers) == 1)
    if len(slot.offers) == 1:
        return hold(draft, slot.offers[0], None, node, is_granted=True)
    legal = [name for name in slot.offers if name not in reserved and _objection(draft, name) is None]
    peaceful = [] if slot.is_for_fighting else [name for name in legal if not catalog.raw_ability(name)]
    attacks = draft.plain_attacks()
    legal = peaceful or legal
    return hold(draft, max(legal, key=lambda name: _appeal(draft, name, attacks)), None, node) if legal else None


def hold(draft: SheetDraft, name: str, choice: str | None, node: Node, *, is_granted: bool = False) -> Held | None:
    objection = _objection(draft, name)
    if objection is not None and not is_granted:
        raise node.error(f"{name} {objection}.")
    if objection is not None and (draft.has(name) or "options" in catalog.raw_ability(name)):
        return None
    return hold_grant(draft, name, catalog.raw_ability(name), choice, node)


def hold_grant(draft: SheetDraft, name: str, raw: Data, choice: str | None, node: Node) -> Held:
    options = draft.options_for(name, raw)
    if choice is not None:
        fitting = [each for each in options if set(words_of(choice)) <= set(words_of(each))]
        if len(fitting) != 1:
            advice = suggest(choice, options) if options else "It has no choice to make."
            rule = {True: " It needs one that is trained.", False: " It needs one that is not trained."}
            raise node.error(
                f"{name} cannot be taken for {choice!r}.{rule[raw['trained']] if 'trained' in raw else ''}", advice
            )
        options = fitting
    draft.held.append(Held(name, raw, options[0] if options else None, draft.tier_so_far))
    return draft.held[-1]


def _objection(draft: SheetDraft, name: str) -> str | None:
    raw = catalog.raw_ability(name)
    if draft.has(name) and not raw.get("repeats"):
        return "can be taken only once"
    if raw.get("requires") and not any(map(draft.has, raw["requires"])):
        return f"needs {' or '.join(raw['requires'])}"
    if "options" in raw and not draft.options_for(name, raw):
        return "needs a task that is trained" if raw.get("trained") else "has nothing left to be chosen for"
    return None


def _appeal(draft: SheetDraft, name: str, attacks: list[SheetAttack]) -> float:
    """Its worth, unless it would do nothing for this character. What is not modelled comes last."""
    raw = catalog.raw_ability(name)
    options = draft.options_for(name, raw)
    grant = draft.grant_of(Held(name, raw, options[0] if options else None))
    grants = [each for _, each in draft.grants()]
    practiced = {weight for each in grants for weight in each.practiced}
    idle = (
        any(move_with(move, attacks, name) is None for move in grant.moves)
        or any(not any(attack.matches(bonus["to"]) for attack in attacks) for bonus in grant.bonuses)
        or (raw.get("options") == "weapon class" and not any(attack.matches(options[0]) for attack in attacks))
        or (grant.if_unarmored if draft.armored else grant.if_armored) is not None
        or any(stat not in draft.favoured for stat in grant.edge)
        or (grant.armor_practice and not draft.armored)
        or (grant.practiced and all(attack.data.get("weight", "light") in practiced for attack in attacks))
    )
    # A companion changes the size of the party, which is the user's to decide.
    if "followers" in grant.sheet or "'summon'" in repr(grant.sheet):
        return -3
    if idle:
        return -2
    return (grant.worth - 1.5 * sum(each.name == name for each in draft.held)) or -bool(grant.unmodelled)
