"""How much of each thing that the builder offers is modelled."""

from affray.engine.base.errors import ScenarioError
from affray.scenarios.characters.catalog import EARLIER, Catalog, Section
from affray.scenarios.characters.cypher_2026.catalog import GENRE_TIERS
from affray.scenarios.characters.shelves import Data

STATES = ("modelled", "partly modelled", "no bearing", "unmodelled")
_ONLY_FOR_THE_BUILDER = {
    *("worth", "requires", "repeats", "again", "options", "picks", "trained"),
    *("usual_level", "most_level", "subtle", "cypher_kind", "bands"),
}


def state_of(raw: Data) -> str:
    """An entry lacks something if any of its options or cases does."""
    options = raw.get("options")
    forms = [raw, *(filter(None, options.values()) if isinstance(options, dict) else ())]
    does_something = any(form.keys() - {*_ONLY_FOR_THE_BUILDER, "unmodelled"} for form in forms)
    if _has_a_gap(raw):
        return "partly modelled" if does_something else "unmodelled"
    return "modelled" if does_something else "no bearing"


def _has_a_gap(data: object) -> bool:
    if isinstance(data, dict):
        return bool(data.get("unmodelled")) or any(map(_has_a_gap, data.values()))
    return isinstance(data, list) and any(map(_has_a_gap, data))


def coverage(section: Section, source: Catalog = EARLIER) -> list[tuple[str, str]]:
    if section in source.lacks:
        advice = "Add --rules cypher-2026." if source is EARLIER else "Leave out --rules."
        raise ScenarioError(f"only the other edition has {section}.", advice)
    if section == "abilities":
        return [(source.title_of(name), state_of(source.raw_ability(name))) for name in sorted(source.entries())]
    return [(name, _described(section, name, raw, source)) for name, raw in source.section(section).items()]


def _described(section: Section, name: str, raw: Data, source: Catalog) -> str:
    if section == "weapons":
        return f"{raw['weight']}, {raw.get('range', 'immediate')} range"
    if section == "types" and source is EARLIER:
        pools = "/".join(map(str, raw["pools"].values()))
        return f"pools {pools}" + (f", with the abilities of the {raw['like']}" if "like" in raw else "")
    if section == "types":
        return f"{' or '.join(raw['genres'])}; {_counted(raw['abilities'], source)}"
    if section == "genres":
        return _counted([each for key in GENRE_TIERS for each in raw.get(key, ())], source) or "skills alone"
    if section == "flavors":
        return _counted([each for tier in raw.values() for each in tier], source)
    return _counted(source.abilities_of(name), source) if section == "foci" else state_of(raw)


def _counted(abilities: list[str], source: Catalog) -> str:
    states = [state_of(source.raw_ability(each)) for each in abilities]
    return ", ".join(f"{states.count(state)} {state}" for state in STATES if state in states)
