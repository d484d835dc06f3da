"""The costly parts of a sheet. They are the same however worn their owner is, so the fights of a day share them."""

from collections.abc import Callable
from itertools import islice
from typing import Any, Final, final

from msgspec.json import encode
from msgspec.structs import replace
from mypy_extensions import i64

from affray.engine.base.terms import INTELLECT, MIGHT, SPEED, STATS
from affray.engine.model.effects import Catalog, Effect, Trigger
from affray.engine.model.features import Ability, Part
from affray.engine.model.skills import BLOCK, DEFENSE_SKILLS, DODGE, Task, special_level
from affray.engine.model.supply import join_supplies
from affray.engine.model.wounds import wounds_in
from affray.engine.specs.effects import EffectSpec
from affray.engine.specs.members import AbilitySpec, Npc, Pc

FormsOf = Callable[[Pc | Npc, AbilitySpec], list[AbilitySpec]]

# A kit is made from a member with these figures blanked, so it cannot come to depend on them.
_UNWORN: Final[dict[str, Any]] = {"current": {}, "spent": {}, "depleted": (), "arrives": None, "awareness": "aware"}
_UNWORN_PC: Final[dict[str, Any]] = {
    **_UNWORN,
    **{"track": "hale", "xp": 0, "rests_used": 0, "active_days": 0, "treated": False, "recoveries_used": ()},
    **{key: {} for key in ("lasting", "permanent", "wounded", "shield_wounded")},
}
# An effect remembers the tasks that it meets, so even to use a kit adds a little to memory.
_WEIGHT_OF_A_KIT: Final = 20  # in uses
_MOST_WEIGHT: Final = 10_000


@final
class Kit:
    """A member's abilities, triggers, starting conditions and tasks."""

    def __init__(self, member: Pc | Npc, home: str, catalog: Catalog, forms_of: FormsOf) -> None:
        effects_before = len(catalog.by_key)
        self.catalog: Final = catalog
        # Attacks come first, then abilities and cyphers.
        self.abilities: Final = [Ability(member, spec, spec, home, catalog) for spec in member.attacks]
        for spec in member.attacks:
            self.abilities.extend([Ability(member, form, spec, home, catalog) for form in forms_of(member, spec)])
        self.triggers: Final = [
            Trigger(spec, catalog.add_owned(spec.effects, f"{home}/{spec.name}", member)) for spec in member.triggers
        ]
        self.supplies: Final = [*[each.supply for each in self.abilities], *[each.supply for each in self.triggers]]
        self.parts: Final = [Part(spec, home, catalog) for spec in member.parts]
        self.conditions: Final = catalog.add_owned(member.conditions, f"{home}/conditions", member)
        own_effects = islice(reversed(catalog.by_key.values()), len(catalog.by_key) - effects_before)
        join_supplies([*self.supplies, *[lent.supply for effect in own_effects for lent in effect.triggers]])

        pc = member if isinstance(member, Pc) else None
        has_wounds = pc is not None and wounds_in(pc.wounds).count > 0
        self.defenses: Final = [
            Task(member, skill, stat, (skill, "defense"), special_level(member, skill))
            for stat, skill in enumerate(DEFENSE_SKILLS)
        ]
        self.block: Final = Task(member, BLOCK, MIGHT, (BLOCK, "defense")) if has_wounds else self.defenses[MIGHT]
        if has_wounds:
            self.defenses[SPEED] = Task(member, DODGE, SPEED, (DODGE, *self.defenses[SPEED].skills))
        self.escapes: Final = [
            Task(member, "escaping", stat, ("escaping", skill, "defense"), special_level(member, skill))
            for stat, skill in enumerate(DEFENSE_SKILLS)
        ]
        self.initiative: Final = Task(member, "initiative", SPEED, ("initiative",), special_level(member, "initiative"))
        for task in [*self.defenses, self.block, self.initiative]:
            for name, other in pc.stat_for.items() if pc else ():
                task.other_stat = STATS.index(other) if name in task.skills else task.other_stat
        self.running: Final = Task(member, "running", SPEED, ("running",))
        self.guarding: Final = Task(member, "guarding", SPEED, ("guarding",))
        self.smashing: Final = Task(member, "smashing", MIGHT, ("smashing",), special_level(member, "smashing"))
        self.healing: Final = Task(member, "healing", INTELLECT, ("healing",))
        self.taunting: Final = Task(member, "taunting", INTELLECT, ("taunting",))
        self.drawing: Final = Task(member, "taunting", INTELLECT, ("taunting", "drawing attacks"))


@final
class Kits:
    """Those made so far under one set of rules. What is kept only saves time."""

    def __init__(self, forms_of: FormsOf) -> None:
        self._forms_of: Final = forms_of
        self._kits: Final[dict[tuple[str, bytes], Kit]] = {}
        self._of_the_rules: Final[dict[str, tuple[Effect, Catalog]]] = {}
        self._weight: i64 = 0

    def kit_for(self, member: Pc | Npc, home: str, catalog: Catalog) -> Kit:
        """Its effects are entered in the catalog."""
        if self._weight > _MOST_WEIGHT:
            self._kits.clear()
            self._of_the_rules.clear()
            self._weight = 0
        unworn = replace(member, **(_UNWORN_PC if isinstance(member, Pc) else _UNWORN))
        key = (home, encode(unworn))
        kit = self._kits.get(key)
        if kit is None:
            kit = self._kits[key] = Kit(unworn, home, Catalog(), self._forms_of)
            self._weight += _WEIGHT_OF_A_KIT
        self._weight += 1
        return kit if _adopts(catalog, kit.catalog) else Kit(unworn, home, catalog, self._forms_of)

    def effect_of_the_rules(self, spec: EffectSpec, home: str, catalog: Catalog) -> Effect:
        if home not in self._of_the_rules:
            own = Catalog()
            self._of_the_rules[home] = (own.add_unowned((spec,), home)[0], own)
        effect, own = self._of_the_rules[home]
        return effect if _adopts(catalog, own) else catalog.add_unowned((spec,), home)[0]


def _adopts(catalog: Catalog, other: Catalog) -> bool:
    """It cannot where odd names have made two keys the same."""
    if any(key in catalog.by_key for key in other.by_key):
        return False
    catalog.by_key.update(other.by_key)
    return True
