"""A character's life, a tier at a time: the abilities that it picks and the advances that it buys."""

from affray.scenarios.characters import catalog, customizing, picks
from affray.scenarios.characters.advancement import Career, advance
from affray.scenarios.characters.catalog import Catalog
from affray.scenarios.characters.draft import SheetDraft
from affray.scenarios.characters.holdings import Held
from affray.scenarios.characters.options import option_taken
from affray.scenarios.characters.picks import Slot, Taste
from affray.scenarios.characters.progression import Progression
from affray.scenarios.characters.request import Request, Sentence, named_choice

Choices = list[tuple[str, str | None]]  # abilities, each with any choice of its own

_FOCUS_ADVANCES_FROM = 3


def grow(
    draft: SheetDraft, career: Career, progression: Progression, sentence: Sentence, request: Request
) -> dict[str, list[str]]:
    """Gives the choices made, in words."""
    kind, node = catalog.type_of(sentence.type), request.at("choose")
    wanted = picks.read_choices(request, sentence.descriptor)
    if sentence.descriptor is not None:
        raw = catalog.section("descriptors")[sentence.descriptor]
        choice = option_taken(draft, sentence.descriptor, raw, dict(wanted).get(sentence.descriptor), node)
        picks.take(draft, Held(sentence.descriptor, raw, choice, is_ability=False), node)
        wanted = [each for each in wanted if each[0] != sentence.descriptor]
    slots = _slots(sentence, request, career.tier, wanted, progression.ignored())
    taste = _taste(request, career, slots, progression.ignored())

    told: dict[str, list[str]] = {"skills": []}
    for tier in range(1, career.tier + 1):
        draft.tier_so_far = tier
        for slot in (each for each in slots if each.tier == tier and each.offers):
            if held := picks.fill(draft, slot, taste, node):
                told.setdefault(f"tier {tier}, {slot.source}", []).append(str(held))
        if tier == 1:
            told["skills"] = customizing.starting_skills(kind, draft, request)
        bought = told[f"tier {tier}, advances"] = []
        for sort, detail in progression.advances_in(career, tier, draft, request.at("advances")):
            if sort == "ability":
                slot = _bought_slot(picks.type_slot(sentence, request, tier), detail, slots, progression, request)
                bought.append(str(picks.fill(draft, slot, taste, request.at("advances")) or "no ability left to take"))
            else:
                bought.append(advance(career, draft, sort, detail, kind["edge_order"], request.at("advances")))
    gifts = [
        picks.hold(draft, *each, request.at("granted"), is_granted=True) for each in named_under("granted", request)
    ]
    return told | {"granted": [str(each) for each in gifts if each], "short-term": _short_term(draft, request)}


def named_under(key: str, request: Request, source: Catalog = catalog.EARLIER) -> Choices:
    written = map(named_choice, getattr(request, key))
    return [(source.find("abilities", name, request.at(key)), choice) for name, choice in written]


def _slots(sentence: Sentence, request: Request, tier: int, wanted: Choices, ignored: set[str]) -> list[Slot]:
    """With the user's choices in their places."""
    slots = picks.slots_for(sentence, request, tier, {name for name, _ in wanted})
    customizing.trade(slots, request, tier)
    slots = [slot for slot in slots if not (slot.offers and ignored.issuperset(slot.offers))]
    # The higher tiers' first, since a lower ability fits a later slot too.
    for name, choice in sorted(wanted, key=lambda each: sum(each[0] in slot.offers for slot in slots)):
        picks.place(name, choice, slots, tier, request.at("choose"))
    return slots


def _taste(request: Request, career: Career, slots: list[Slot], ignored: set[str]) -> Taste:
    reserved = {slot.wanted[0] for slot in slots if slot.wanted} | {s.offers[0] for s in slots if len(s.offers) == 1}
    bought = [named_choice(name)[0] for kind, name in career.wanted if kind == "ability" and name]
    reserved |= {catalog.index("abilities").find(name) or "" for name in bought}
    reserved |= {name for key in ("granted", "short_term_abilities") for name, _ in named_under(key, request)}
    return Taste([name for name, _ in named_under("prefer", request)], reserved | ignored)


def _bought_slot(
    of_type: Slot, written: str | None, slots: list[Slot], progression: Progression, request: Request
) -> Slot:
    """An advance buys an ability of the type or, from the third tier, one that the focus has offered."""
    if written is None:
        return of_type
    node, tier = request.at("advances"), of_type.tier
    name, choice = named_choice(written)
    name = catalog.find("abilities", name, node)
    forks = [each for each in slots if each.source in catalog.section("foci") and each.offers[1:]]
    fork = next((each for each in forks if name in each.offers and name not in of_type.offers), None)
    if fork is None:
        return picks.place(name, choice, [of_type], tier, node)
    if not progression.buys_from_the_focus(written):
        return of_type
    if tier < (least := max(fork.tier, _FOCUS_ADVANCES_FROM)):
        raise node.error(f"an advance can buy {name}, an ability of the focus, from tier {least}, and not at {tier}.")
    return Slot(tier, fork.source, fork.offers, (name, choice))


def _short_term(draft: SheetDraft, request: Request) -> list[str]:
    node, told = request.at("short_term_abilities"), []
    for name, choice in named_under("short_term_abilities", request):
        if (tier := catalog.every_ability()[name]) > draft.tier:
            raise node.error(f"a short-term ability is of the character's tier or lower, and {name} is of tier {tier}.")
        told.append(str(picks.hold(draft, name, choice, node)))
    return told
