"""The cyphers that a character carries, those that it makes, and those that it casts as spells."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from affray.scenarios.characters.cypher_2026.catalog import CATALOG
from affray.scenarios.characters.draft import SheetDraft
from affray.scenarios.characters.grants import Grant
from affray.scenarios.characters.holdings import Held
from affray.scenarios.characters.items import carry_cypher, named_item, use_and_the_rest
from affray.scenarios.characters.request import Request
from affray.scenarios.characters.shelves import Data
from affray.scenarios.document.nodes import Node, listed, plain


def carry(draft: SheetDraft, limit: int, request: Request) -> list[Data]:
    """Gives the uses that go on the sheet."""
    node, grants = request.at("cyphers"), [grant for _, grant in draft.grants()]
    if request.cyphers is None:
        given = [each for grant in reversed(grants) for each in grant.cyphers]
        made = _best({band for grant in grants for band in grant.makes}, draft, node)
        wanted = [*(each.name for each in made), *given][:limit]
    else:
        wanted = [plain(each) for each in listed(node)]
    if len(wanted) > limit:
        raise node.error(f"this character can bear {limit} cyphers, not {len(wanted)}.")
    named = [named_item(draft, "cyphers", each, node) if isinstance(each, str) else each for each in wanted]
    return [use for each in named if (use := carry_cypher(draft, each) if isinstance(each, Held) else each)]


def prepare_spells(draft: SheetDraft, request: Request) -> list[str]:
    """Each of the user's goes to the humblest ability that can cast it. Gives them all in words."""
    node, told = request.at("spells"), []
    casters = sorted(
        ((name, grant) for name, grant in draft.grants() if grant.casts), key=lambda each: len(each[1].casts)
    )
    for spell in (named_item(draft, "cyphers", each, node) for each in request.spells):
        caster = next((each for each in casters if _band(spell.raw) in each[1].casts), None)
        if caster is None:
            left = "; ".join(f"{name} casts those of {' or '.join(grant.casts)} power" for name, grant in casters)
            sort = f"a manifest cypher of {band} power" if (band := _band(spell.raw)) else "no manifest cypher of 2026"
            raise node.error(f"no ability is left to cast {spell.name}, which is {sort}.", left and f"{left}.")
        if any(each.name == spell.name for each in draft.held if not each.is_ability):
            raise node.error(f"{spell.name} is among the character's spells twice.")
        casters.remove(caster)
        told.append(_prepare(draft, spell, *caster))
    for name, grant in reversed(casters):
        told += [_prepare(draft, spell, name, grant) for spell in [*_best(grant.casts, draft, node)][:1]]
    return told


def _band(raw: Data) -> str | None:
    return next(iter(raw.get("bands", ())), None)


def _best(bands: Collection[str], draft: SheetDraft, node: Node) -> Iterator[Held]:
    """Those of these bands that the character has not got already, the most useful first."""
    if not bands:
        return
    had = {each.name for each in draft.held}
    entries = {name: raw for name, raw in CATALOG.section("cyphers").items() if _band(raw) in bands and name not in had}
    for name in sorted(entries, key=lambda name: -entries[name].get("worth", 0)):
        if entries[name].get("worth") and use_and_the_rest(held := named_item(draft, "cyphers", name, node))[0]:
            yield held


def _restores_intellect(effects: object) -> bool:
    if isinstance(effects, dict):
        return effects.get("pool") in ("intellect", "any") or any(map(_restores_intellect, effects.values()))
    return isinstance(effects, list) and any(map(_restores_intellect, effects))


def _prepare(draft: SheetDraft, spell: Held, ability: str, caster: Grant) -> str:
    use, rest = use_and_the_rest(spell)
    cost = next(cost for band, cost in caster.casts.items() if band == _band(spell.raw))
    paid = {"stat": "intellect"} if cost else {}

    def cast(form: Data) -> Data:
        """A way of using the cypher up becomes a way of paying for it."""
        kept = {key: value for key, value in form.items() if key not in ("uses", "per", "shares", "free")}
        name = f"{form.get('name', spell.name)} by {ability}"
        shares = {"shares": f"{spell.name} by {ability}"} if caster.casting else {}
        price: Data = {"cost": cost + form.get("cost", 0)}
        if cost and _restores_intellect(form.get("effects")):
            # Ruling: once between recoveries, or with Edge it would pay for itself for ever.
            price |= {"uses": 1, "per": "rest"}
        return {"level": spell.level, **kept, "name": name, **price, **paid, **shares, **caster.casting}

    if use:
        sheet = rest.get("sheet", {})
        forms = [cast(each) if each.get("per") == "never" else each for each in sheet.get("abilities", ())]
        rest["sheet"] = sheet | {"abilities": [cast(use), *forms]}
    elif rest.keys() & {"sheet", "moves", "bonuses", "weapons", "if"}:
        rest = {"unmodelled": ["as a spell"]}  # it goes off by itself, so there is no use to put a price on
    draft.held.append(replace(spell, raw=rest))
    return f"{replace(spell, level=None)} by {ability}"
