"""How much of each thing that the builder offers is modelled."""

from affray.scenarios.characters import catalog
from affray.scenarios.characters.catalog import Data, Section

_ONLY_FOR_THE_BUILDER = {"worth", "requires", "repeats", "options", "trained", "usual_level", "unmodelled"}


def state_of(raw: Data) -> str:
    does_something = bool(raw.keys() - _ONLY_FOR_THE_BUILDER)
    if raw.get("unmodelled"):
        return "partly modelled" if does_something else "unmodelled"
    return "modelled" if does_something else "no bearing"


def abilities_of(focus: str) -> list[str]:
    return [name for tier in range(1, 7) for offer in catalog.focus_tier(focus, tier) for name in offer]


def coverage(section: Section) -> list[tuple[str, str]]:
    if section == "abilities":
        return [(name, state_of(catalog.raw_ability(name))) for name in sorted(catalog.every_ability())]
    return [(name, _described(section, name, raw)) for name, raw in catalog.section(section).items()]


def _described(section: Section, name: str, raw: Data) -> str:
    if section == "weapons":
        return f"{raw['weight']}, {raw.get('range', 'immediate')} range"
    if section == "types":
        pools = "/".join(map(str, raw["pools"].values()))
        return f"pools {pools}" + (f", with the abilities of the {raw['like']}" if "like" in raw else "")
    if section != "foci":
        return state_of(raw)
    states = [state_of(catalog.raw_ability(each)) for each in abilities_of(name)]
    kinds = ("modelled", "partly modelled", "no bearing", "unmodelled")
    return ", ".join(f"{states.count(kind)} {kind}" for kind in kinds if kind in states)
