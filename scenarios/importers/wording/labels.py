"""The labels of stat blocks and the headers of spreadsheets, as people write them."""

import re
import unicodedata

from affray.engine.base.terms import STATS

FIGURES = ("level", "health", "damage", "armor")
# The parts of a stat block that have no bearing on a fight.
FLAVOUR = ("motive", "environment", "interaction", "use", "loot", "intrusion", "trivia")

_OF_STAT_BLOCKS = {
    "name": "name, creature name, npc name, monster name",
    "level": "level, lvl, lv, level (target number), level (tn), creature level, npc level",
    "health": "health, hp, hit points, health points, max health, max hp",
    "damage": "damage inflicted, damage, dmg, damage dealt",
    "armor": "armor, armour",
    "movement": "movement, move",
    "modifications": "modifications, modification, mods, modifiers",
    "combat": "combat",
    "description": "description",
    "motive": "motive, motives",
    "environment": "environment",
    "interaction": "interaction, interactions",
    "use": "use, uses",
    "loot": "loot",
    "intrusion": "gm intrusion, gm intrusions, gm (group) intrusion, group intrusion, intrusion, intrusions",
    "trivia": "target number, tn, kind, habitat, appearance",
}
_OF_COLUMNS = {
    "name": "creature, monster, npc, pc, character, character name, pc name, enemy, foe, combatant",
    "level": "lev",
    "health": "hlth, hits, hp max, health max",
    "damage": "dam, weapon damage, attack damage",
    "armor": "arm, armor rating, armor value, armor worn, worn armor",
    "count": "count, qty, quantity, number, number appearing, amount, how many",
    "notes": "notes, note, special, specials, traits, comments, combat notes, options",
    "abilities": "abilities, ability, special abilities, powers",
    "weapon": "weapon, weapons, attack, attacks, weapon name, attack name",
    "weight": "weight, weapon weight, weapon type, weapon class, attack type",
    "range": "range, weapon range, attack range",
    "attack": "attack level, attacks as",
    "initiative": "initiative, init, initiative level",
    "tier": "tier",
    "effort": "effort",
    "xp": "xp, experience",
    "edge": "edge, edges",
    "shield": "shield",
    "cost": "speed cost, armor cost, speed effort cost",
    "practice": "armor practice",
    "recovery": "recovery, recovery roll, recovery bonus",
    "cypher limit": "cypher limit, max cyphers",
    "cyphers": "cyphers, cypher",
    "trained": "skills, trained, trained skills",
    "specialized": "specialized, specialised, specialized skills, specialised skills",
    "inability": "inability, inabilities",
}
for _stat, _short in zip(STATS, ("mgt", "spd", "int"), strict=True):
    for _key, _forms in (
        (_stat, "{0}, {0} pool, {0} max, max {0}, {0} pool max"),
        (f"{_stat} edge", "{0} edge, edge {0}"),
        (f"{_stat} defense", "{0} defense, {0} def, {0} defense level"),
    ):
        _OF_COLUMNS[_key] = f"{_forms.format(_stat)}, {_forms.format(_short)}"


def _squeezed(label: str) -> str:
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", label[:80]).casefold()))
    return letters.replace("defence", "defense").replace("armour", "armor")


def _index(spellings: dict[str, str]) -> dict[str, str]:
    return {_squeezed(each): key for key, listed in spellings.items() for each in listed.split(", ")}


_LABELS = _index(_OF_STAT_BLOCKS)
_COLUMNS = _LABELS | _index(_OF_COLUMNS)
_SPELLINGS = sorted((each for listed in _OF_STAT_BLOCKS.values() for each in listed.split(", ")), key=len)
LABEL_PATTERN = "|".join(map(re.escape, reversed(_SPELLINGS)))


def label_of(text: str) -> str | None:
    """The field of a stat block that the text names."""
    return _LABELS.get(_squeezed(text)) if len(text) < 40 else None


def column_of(header: str) -> str | None:
    """The field that a column holds. A unit in brackets, as in `Damage (points)`, is no part of its name."""
    bare = re.sub(r"[(\[](?:points?|pts|hp|max|pool|tn|optional|\d[\d-]{0,5})[)\]]", "", header[:80].casefold())
    return _COLUMNS.get(_squeezed(bare))
