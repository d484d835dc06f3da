"""Where an imported sheet's names are looked up, and what the 2026 edition adds to such a sheet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from affray.engine.base.errors import ScenarioError
from affray.scenarios.characters.catalog import EARLIER, Catalog
from affray.scenarios.characters.cypher_2026.catalog import core
from affray.scenarios.characters.cypher_2026.cyphers import prepare_spells
from affray.scenarios.characters.cypher_2026.skills import Draft2026, with_no_unearned_expert
from affray.scenarios.characters.draft import SheetDraft
from affray.scenarios.characters.grants import as_list
from affray.scenarios.characters.request import Request
from affray.scenarios.characters.shelves import Data, plain_name
from affray.scenarios.document.binding import bind
from affray.scenarios.document.nodes import table_of


@dataclass(frozen=True)
class Origin:
    catalog: Catalog = EARLIER
    type: str | None = None
    focus: str | None = None
    species: str | None = None
    unstated_wounds: tuple[str, ...] = ()  # the severities for which the sheet gives no total

    @property
    def kind(self) -> Data:
        return self.catalog.section("types")[self.type] if self.type else {}

    def raw_ability(self, name: str) -> Data:
        """Of several that share a name, that of its type or its focus."""
        offered = (*self.kind.get("abilities", ()), *(self.catalog.abilities_of(self.focus) if self.focus else ()))
        return self.catalog.raw_ability(next((each for each in offered if plain_name(each) == name), name))

    def weapon(self, stated: Data) -> Data:
        """Abilities of 2026 ask what kind a weapon is, which a sheet does not say."""
        name = None if self.catalog is EARLIER else self.catalog.index("weapons").find(stated["name"])
        usual = self.catalog.section("weapons")[name] if name else {}
        return stated | {key: usual[key] for key in ("kind", "is") if key in usual}


class ImportedDraft2026(Draft2026):
    def most_steps(self, skill: str) -> int:
        """What the sheet says stands, whatever its tier."""
        return max(self.learned[skill], super().most_steps(skill))


def cast_spells(draft: SheetDraft, spells: Sequence[str], gaps: list[str]) -> None:
    """The builder would choose any spell that is not named, and a sheet's own must not be made up."""
    casters = [name for name, grant in draft.grants() if grant.casts]
    if not casters:
        return
    try:
        if len(spells) == len(casters):
            prepare_spells(draft, bind(table_of({"character": "anyone", "spells": list(spells)}, ""), Request))
        else:
            gaps.append(f"{casters[0]} (name each spell, as in '{casters[0]} (its name)')")
    except ScenarioError as error:
        gaps.append(f"{casters[0]} ({error.diagnostics[0].message.rstrip('.')})"[:200])


def with_what_bears_on_wounds(member: Data, draft: SheetDraft, origin: Origin, warn: Callable[[str], None]) -> Data:
    grants, more = [grant for _, grant in draft.grants()], draft.total("wounds")
    usual_shield = core()["character"]["shield_wounds"]
    added = {
        "wounds": {each: n + more[each] * (each in origin.unstated_wounds) for each, n in member["wounds"].items()},
        "unhindered": sum(grant.unhindered for grant in grants),
        "rally_discount": sum(grant.rally_discount for grant in grants),
        "no_intrusion_on": list(dict.fromkeys(task for grant in grants for task in as_list(grant.no_intrusion_on))),
    }
    if draft.shield and "shield_wounds" not in member and (of_shield := draft.total("shield_wounds")):
        added["shield_wounds"] = {each: n + of_shield[each] for each, n in usual_shield.items()}
    free = {"none", *origin.kind.get("freely_uses_armor", ()), *(each for g in grants for each in g.freely_uses_armor)}
    if origin.type and draft.worn not in free and "armor_freely_used" not in member:
        warn(
            f"a {origin.type} must learn to use {draft.worn} armor freely, and it is taken to have done so. "
            f"If not, write '{draft.worn} (not freely used)'."
        )
    added["skills"] = with_no_unearned_expert(member)["skills"]
    return member | {key: value for key, value in added.items() if value}
