"""The catalog's cyphers and artifacts, written out on a member that the builder did not make."""

from typing import Annotated

from msgspec import Meta

from affray.scenarios.characters import picks
from affray.scenarios.characters.attacks import SheetAttack, sheet_attack
from affray.scenarios.characters.catalog import EARLIER, Catalog, Section
from affray.scenarios.characters.cypher_2026.catalog import CATALOG
from affray.scenarios.characters.draft import GRADES, SheetDraft
from affray.scenarios.characters.holdings import Held
from affray.scenarios.characters.items import MOST_LEVEL, Kind, carry_cypher, named_item
from affray.scenarios.characters.shelves import Data
from affray.scenarios.document.binding import bind
from affray.scenarios.document.entry import Entry
from affray.scenarios.document.nodes import Items, Node, Scalar, Table, folded, listed, node_of, plain, table_of
from affray.scenarios.schema.editions import CYPHER_OF_2026, RULES_OF_2026
from affray.scenarios.schema.vocabulary import AbilityEntry, FormEntry, NpcEntry, PcEntry

ItemLevel = Annotated[int, Meta(ge=1, le=MOST_LEVEL)]

_DESCRIBES_AN_ATTACK = ("weight", "damage", "range", "kind", "type", "tags", "stat", "cost", "eased", "hindered")


class NamedCypherEntry(Entry, kw_only=True):
    """A cypher of the builder's catalog."""

    noun = "a named cypher"
    cypher: str
    level: ItemLevel | None = None


class NamedArtifactEntry(Entry, kw_only=True):
    """An artifact of the builder's catalog."""

    noun = "a named artifact"
    artifact: str
    level: ItemLevel | None = None


class _Either(Catalog):
    """For a sheet of the earlier edition, which may yet be played under the rules of 2026."""

    def with_the_item(self, kind: Section, written: str) -> Catalog:
        return EARLIER if EARLIER.index(kind).find(written) or not CATALOG.index(kind).find(written) else CATALOG


_EITHER = _Either()


def in_words(member: Table) -> Table:
    """With `{cypher: Detonation, level: 5}` as "Detonation 5", which is how the builder takes it."""
    for kind in ("cyphers", "artifacts"):
        if (items := member.get(kind)) is not None and listed(items):
            member = member.put(kind, Items(items.where, tuple(_in_words(each, kind) for each in listed(items))))
    return member


def _in_words(item: Node, kind: str) -> Node:
    if isinstance(item, Scalar) or (kind == "cyphers" and not (isinstance(item, Table) and item.get("cypher"))):
        return item
    entry = bind(item, NamedCypherEntry) if kind == "cyphers" else bind(item, NamedArtifactEntry)
    name, colon, choice = (entry.cypher if isinstance(entry, NamedCypherEntry) else entry.artifact).partition(":")
    return Scalar(item.where, f"{name} {entry.level or ''}{colon}{choice}".strip())


def equipped(member: Table, rules: str = "core") -> Table:
    """With all that its named cyphers and artifacts give it in the place of their names."""
    member = in_words(member)
    is_pc = member.get("level") is None
    attacks = [each for each in listed(member.get("attacks")) if isinstance(each, Table)]
    if member.get("attacks") is None:
        usual = {"name": "light weapon", "weight": "light"} if is_pc else {"name": "attack"}
        attacks = [table_of(usual, member.where)]
    own = [_as_the_builder_has_it(each, None if is_pc else _whole(member, "damage", "level")) for each in attacks]
    tier = min(6, _whole(member, "tier"))
    draft = SheetDraft(tier, own, effort=_whole(member, "effort", "tier"), worn=_worn(member))
    is_of_2026 = rules == RULES_OF_2026 or member.get("wounds") is not None
    named = [each for each in listed(member.get("cyphers")) if isinstance(each, Scalar)]
    draft.catalog = CATALOG if is_of_2026 else _EITHER
    for name in named:
        if "cypher_kind" in (cypher := _named(draft, "cyphers", name)).raw:
            member = member.put(CYPHER_OF_2026, Scalar(name.where, cypher.name))
    for each in listed(member.get("artifacts")):
        picks.take(draft, _named(draft, "artifacts", each), each)
    cyphers = [used for each in listed(member.get("cyphers")) for used in _carried(draft, each)]
    member = member.without("artifacts").put("cyphers", Items(member.where, tuple(cyphers)))

    plain_attacks, abilities = draft.attacks_and_abilities()
    changed = [each.data for each in plain_attacks if not each.granted_by]
    gained = [{"name": each.name, **each.data} for each in plain_attacks if each.granted_by]
    if gained or changed != [each.data for each in own]:
        kept = [
            node.under(table_of({key: value for key, value in new.items() if old.data.get(key) != value}, node.where))
            for node, old, new in zip(attacks, own, changed, strict=True)
        ]
        strays = [each for each in listed(member.get("attacks")) if not isinstance(each, Table)]
        member = member.put("attacks", node_of([*kept, *strays, *gained], member.where))
    more = {"abilities": [{"name": each.name, **each.data} for each in abilities], **draft.traits()}
    more["conditions"] = [*more.get("conditions", ()), *_figures(draft, [*plain_attacks, *abilities], is_pc=is_pc)]
    keys = (PcEntry if is_pc else NpcEntry).__struct_fields__
    unfit = [f"what its items give under {key!r}, which only a PC has" for key in more if key not in keys]
    for key, value in (more | {"unmodelled": [*draft.gaps(), *unfit]}).items():
        if value and key in keys:
            member = _with_more(member, key, value)
    return member


def _named(draft: SheetDraft, kind: Kind, written: Node) -> Held:
    return named_item(draft, kind, str(plain(written)), written)


def _carried(draft: SheetDraft, cypher: Node) -> list[Node]:
    if not isinstance(cypher, Scalar):
        return [cypher]
    use = carry_cypher(draft, _named(draft, "cyphers", cypher))
    return [node_of(use, cypher.where)] if use else []


def _whole(member: Table, *keys: str) -> int:
    """The first of these figures that it has. One that is no number is left for binding to report."""
    figures = [plain(figure) for key in keys if isinstance(figure := member.get(key), Scalar)]
    return next((max(1, each) for each in figures if type(each) is int), 1)


def _worn(member: Table) -> str:
    armor = member.get("armor")
    weight = folded(armor.text) if isinstance(armor, Scalar) else ""
    return weight if weight in ("light", "medium", "heavy") else "none"


def _as_the_builder_has_it(attack: Table, npc_damage: int | None) -> SheetAttack:
    """So that an item can improve it, or make a move with it."""
    entry = bind(attack, AbilityEntry)
    data = {folded(key).replace(" ", "_"): value for key, value in plain(attack).items()}
    data |= {key: getattr(entry, key) for key in _DESCRIBES_AN_ATTACK if key in data}
    data = {key: value for key, value in data.items() if value is not None}
    data["name"] = entry.name or (f"{entry.weight} weapon" if entry.weight else "attack")
    if entry.weight is None and npc_damage is not None:
        data = {"damage": npc_damage, "is": "weapon" if entry.held else "", **data}
    return sheet_attack(data)


def _figures(draft: SheetDraft, attacks: list[SheetAttack], *, is_pc: bool) -> list[Data]:
    """What the builder would add to a sheet's numbers, as buffs that it starts with. Those suit a PC and an NPC."""
    grants = [grant for _, grant in draft.grants()]
    pools = draft.total("pools") + draft.shared_out(sum(grant.points for grant in grants))
    skills = draft.skills(attacks)
    figures = {
        "pools": dict(pools) if is_pc or not pools else {"health": pools.total()},
        "edge": dict(draft.total("edge")),
        "weakness": dict(draft.total("weakness")),
        "armor": sum(grant.extra_armor for grant in grants),
        "recovery": sum(grant.recovery for grant in grants),
        "hinders": {skill: 1 for skill, grades in skills.items() if "inability" in grades},
    }
    training = {skill: GRADES[grade] for skill, grades in skills.items() for grade in grades if grade in GRADES}
    assets = draft.assets(attacks)
    buffs: dict[str, Data] = {
        "well equipped": {key: value for key, value in figures.items() if value},
        "guided by its gear": {"eases": training, "training": True} if training else {},
        "aided by its gear": {"eases": assets, "asset": True} if assets else {},
    }
    return [{"buff": name, **keys} for name, keys in buffs.items() if keys]


def _with_more(member: Table, key: str, more: object) -> Table:
    """Lists are joined, and so are mappings. Where they clash, what the member says itself stands."""
    old, new = member.get(key), _in_full(key, node_of(more, member.where))
    old = old and _in_full(key, old)
    if isinstance(new, Items):
        return member.put(key, Items(new.where, (*listed(old), *new.items)))
    if isinstance(old, Table) and isinstance(new, Table):
        return member.put(key, new.under(old))
    return member.put(key, old or new)


def _in_full(key: str, value: Node) -> Node:
    """Such as `resist: [fire]`, which stands for a mapping."""
    expanded = FormEntry.expand(Table(value.where, ()).put(key, value))
    return (isinstance(expanded, Table) and expanded.get(key)) or value
