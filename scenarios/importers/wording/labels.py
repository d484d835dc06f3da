"""The labels of stat blocks and the headers of spreadsheets, as people write them."""

import re
from functools import lru_cache

from affray.engine.base.terms import SEVERITIES, STATS
from affray.engine.model.skills import BLOCK, DEFENSE_SKILLS, DODGE
from affray.scenarios.importers.wording import languages
from affray.scenarios.importers.wording.languages import spellings_in, unaccented

FIGURES = ("level", "health", "damage", "armor")
# The parts of a stat block that have no bearing on a fight.
FLAVOUR = ("motive", "environment", "interaction", "use", "loot", "intrusion", "trivia")
OF_THINGS = ("price", "effect", "population")  # columns that no combatant has
OF_COMBATANTS = ("health", "movement", "modifications", "combat", "motive", "tier", "might", "attack", "initiative")
SKILL_LISTS = ("trained", "specialized", "expert", "inability")
GRADED_TASKS = ("initiative", *map(str, DEFENSE_SKILLS), BLOCK, DODGE)  # each may have a column for its grade
WOUNDS = "wounds"  # the column of all of them; one that holds only some has more words after this
TRANSLATED = (*FIGURES, "movement", "modifications")  # the fields whose values are read in other languages too

_OF_STAT_BLOCKS = {
    "name": "name, creature name, npc name, monster name, character name, pc name",
    "level": "level, lvl, lv, level (target number), level (tn), creature level, npc level",
    "health": "health, hp, hit points, health points, health pool, max health, max hp",
    "damage": "damage inflicted, damage, dmg, damage dealt, inflicted damage, attack damage, wound inflicted, "
    "wounds inflicted, wound dealt, wounds dealt, wound severity, wound caused",
    "armor": "armor, armour, armor rating, armour rating, armor value",
    "movement": "movement, move, movement speed, movement rate, move speed",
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
    "name": "creature, monster, npc, pc, character, enemy, foe, combatant, adversary, opponent",
    "level": "lev, threat level, challenge level, difficulty level",
    "health": "hlth, hits, hit pts, life, vitality",
    "damage": "dam, weapon damage, attack dmg, melee damage, damage output, damage done, damage per hit, "
    "damage hit, dmg hit, dmg per hit",
    "armor": "arm, armor worn, worn armor, natural armor, protection, damage reduction, dr, soak",
    "count": "count, qty, quantity, number, number appearing, no appearing, appearing, amount, how many",
    "notes": "notes, note, special, specials, traits, comments, combat notes, options",
    "abilities": "abilities, ability, special abilities, powers, type abilities, focus abilities, fighting moves, "
    "esoteries, tricks of the trade, moves, twists, revisions, precepts",
    "weapon": "weapon, weapons, attack, attacks, weapon name, attack name",
    "weight": "weight, weapon weight, weapon type, weapon class, attack type",
    "range": "range, weapon range, attack range",
    "attack": "attack level, attacks as",
    "initiative": "initiative, init, initiative level",
    BLOCK: "block, blocking, block skill",
    DODGE: "dodge, dodging, dodge skill",
    "tier": "tier",
    "effort": "effort, effort level, effort limit",
    "xp": "xp, exp, experience",
    "edge": "edge, edges",
    "pools": "pools, stat pools",
    "shield": "shield",
    "cost": "speed cost, armor cost, speed effort cost, armor speed cost, speed penalty, armor penalty",
    "practice": "armor practice",
    "recovery": "recovery, recovery roll, recovery rolls, recovery bonus",
    "cypher limit": "cypher limit, cyphers limit, max cyphers, cypher use",
    "cyphers": "cyphers, cypher",
    "artifacts": "artifacts, artifact, artefacts, artefact",
    "equipment": "equipment, gear, inventory, possessions",
    "trained": "skills, trained, trained skills, trained in, skills trained",
    "specialized": "specialized, specialised, specialized skills, specialised skills, specialized in",
    "inability": "inability, inabilities",
    "expert": "expert, expert skills, expert in",
    "identity": "focus, second focus, species, sentence, character sentence",
    "edition": "edition, ruleset",
    "genre": "genre",
    "trivia": "descriptor, player, player name, background",
    # These tell a list of things from a list of creatures.
    "kind": "type, category, kind, class, character type",
    "item": "item, item name, items, object, treasure, oddity, device, trap, hazard, obstacle, door, task, spell",
    "price": "price, cost, value, worth, shins, rarity",
    "effect": "effect, effects, depletion, form, trigger, build time, crafting time, salvage amount, iotum, "
    "specifications",
    "population": "population, inhabitants, government, infrastructure",
}
# Words that may stand around a label, and add nothing to it.
_PADDING = re.compile(
    r"^(?:(?:cypher|system|numenera|csrd|cs|npc|creature|monster|enemy|foe|pc|character|char|stats?|base|total"
    r"|starting|max|maximum) )+|(?: (?:cypher|numenera|rating|value|score|points?|pts|pool|total|max|maximum))+$"
)
_SHORT_STATS = {"mgt": "might", "spd": "speed", "int": "intellect", "intel": "intellect", "def": "defense"}
_STAT_WORDS = (
    {word: word for word in languages.OF_STATS}
    | {each: word for word, listed in languages.OF_STATS.items() for each in spellings_in(listed)}
    | _SHORT_STATS
    | dict.fromkeys(("cur", "curr", "now", "left", "remaining"), "current")
    | dict.fromkeys(("pools", "max", "maximum", "total", "points", "stat", "stats", "de", "d", "en"), "pool")
)
_WOUND_WORDS = {
    each: word
    for table in (
        languages.OF_WOUNDS,
        {severity: severity for severity in SEVERITIES[1:]},
        {
            "wound": "wound, wounds",
            "moderate": "mod",
            "shield": f"shield, {languages.OF_COLUMNS['shield']}",
            "total": "max, maximum, total, totals, capacity, boxes, slots, limit",
            "taken": "taken, current, cur, value, marked, used, ticked, checked, filled",
            "left": "left, remaining, free",
            "filler": "and, s, track, tracker, severity",
        },
    )
    for word, listed in table.items()
    for each in spellings_in(listed)
}


def _words(label: str) -> list[str]:
    apart = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label[:80])
    return re.findall(r"[^\W_]+", unaccented(apart).replace("defence", "defense").replace("armour", "armor"))


def _index(*tables: dict[str, str]) -> dict[str, str]:
    listings = (each for table in tables for each in table.items())
    return {"".join(_words(each)): key for key, listed in listings for each in spellings_in(listed)}


_ACCENTS = str.maketrans({letters[0]: f"[{letters}]" for letters in ("aáâãä", "eéè", "ií", "nñ", "oóô", "uúü")})
_LABEL_TABLES = (_OF_STAT_BLOCKS, languages.OF_STAT_BLOCKS)
_LABELS = _index(*_LABEL_TABLES)
_COLUMNS = _LABELS | _index(_OF_COLUMNS, languages.OF_COLUMNS)
_RUN_TOGETHER = {
    f"{first}{second}": [first, second]
    for stat in (each for each, word in _STAT_WORDS.items() if word in STATS)
    for part in ("pool", "edge", "max", "current", "defense", "vorrat", "vorteil", "verteidigung")
    for first, second in ((stat, part), (part, stat))
}


def label_of(text: str) -> str | None:
    """The field of a stat block that the text names."""
    return _LABELS.get("".join(_words(text))) if len(text) < 40 else None


@lru_cache(maxsize=1024)
def column_of(header: str) -> str | None:
    """The field that a column holds. A unit or a prefix, as in `Damage (points)` or `NPC Level`, is passed over."""
    words = _words(re.sub(r"(?i)[(\[](?:points?|pts|hp|tn|optional|\d[\d-]{0,5})[)\]]", "", header[:80]))
    bare = _PADDING.sub("", " ".join(words)).split()
    usual = _COLUMNS.get("".join(words)) or _of_wounds(words) or _of_a_stat(words)
    return usual or _COLUMNS.get("".join(bare)) or _of_a_stat(bare)


def figure_of(text: str) -> str | None:
    """The figure that the text names, in any wording."""
    return column if len(text) < 40 and (column := column_of(text)) in FIGURES else None


def pattern_of(*labels: str) -> str:
    """A pattern for any spelling of these labels, with or without its accents."""
    listed = (each for label in labels for table in _LABEL_TABLES for each in spellings_in(table.get(label, "")))
    spellings = sorted((each for each in listed if each and "(" not in each), key=len, reverse=True)
    return f"(?:{'|'.join(spellings).translate(_ACCENTS)})"


def stat_word(text: str) -> str | None:
    """`edge`, `pool`, `current` or a stat, if the text is that word in any language."""
    meanings = {_STAT_WORDS.get(word) for word in _words(text)}
    return meanings.pop() if len(meanings) == 1 else "current" if meanings == {"current", "pool"} else None


def wound_words_in(text: str) -> list[str]:
    """For each word: `wound`, a severity, `shield`, `total`, `taken`, `left`, `filler`, or "" if it is none of them."""
    apart = re.sub(r"(?<=[a-z])(?=wound)", " ", unaccented(text))
    return [_WOUND_WORDS.get(word, "") for word in re.findall(r"[^\W\d_]+", apart)]


def _of_wounds(words: list[str]) -> str | None:
    """`Minor Wounds (max)` is `wounds minor max`. A box with a number, as on a form, is no column."""
    meanings = wound_words_in(" ".join(words))
    is_plain = "wound" in meanings or bool({*words} & {*SEVERITIES[1:]})
    if "" in meanings or not is_plain or any(map(str.isdigit, words)):
        return None
    return " ".join((WOUNDS, *(each for each in meanings if each not in ("wound", "filler"))))


def _of_a_stat(words: list[str]) -> str | None:
    """`Might Pool` is `might`; and there are `might current`, `might edge` and `might defense`."""
    words = _RUN_TOGETHER.get("".join(words), words)
    if words[-1:] == ["level"] and "defense" in map(_STAT_WORDS.get, words):
        words = words[:-1]
    meanings = {_STAT_WORDS.get(word, "") for word in words} - {"pool"}
    stats, parts = meanings & set(STATS), meanings - set(STATS)
    if len(stats) != 1 or len(parts) > 1 or "" in parts:
        return None
    return " ".join((*stats, *parts))
