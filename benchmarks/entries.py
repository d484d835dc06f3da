"""Checks entries of the builder's data: gives each to a PC, with each of its options, and loads that into a scenario.

    python benchmarks/entries.py a-f              # or names, or nothing for all
    python benchmarks/entries.py --show Onslaught # and print the sheets
    python benchmarks/entries.py --rules cypher-2026 --only cyphers a-f

The exit status is 1 if there is a mistake.
"""

import argparse
import re
import sys
from typing import get_args

import msgspec
import yaml

import affray
from affray.engine.specs.values import RULESETS, Grant
from affray.scenarios.characters.attacks import SELECTOR_WORDS
from affray.scenarios.characters.coverage import state_of
from affray.scenarios.characters.editions import build, catalog_for
from affray.scenarios.characters.grants import Improvement, as_list, filled
from affray.scenarios.characters.improving import ALL, ANY_ONE, improved
from affray.scenarios.characters.request import Request, named_choice
from affray.scenarios.characters.shelves import plain_name
from affray.scenarios.document.binding import bind
from affray.scenarios.document.nodes import node_of
from affray.scenarios.schema.vocabulary import FIGHTING_SKILLS, OTHER_SKILLS

# Read as it is imported, since the other benchmarks and their workers all go by it.
RULES_FLAG = argparse.ArgumentParser(add_help=False)
RULES_FLAG.add_argument("--rules", default="core", choices=RULESETS)
RULES = RULES_FLAG.parse_known_args()[0].rules
OF_2026 = RULES == "cypher-2026"
CATALOG = catalog_for(RULES)
SHELVES = ("abilities", "cyphers") if OF_2026 else ("abilities", "cyphers", "artifacts")
ARSENAL = [
    "sword",
    "greatsword",
    "knife",
    "fists",
    "staff",
    "spear",
    "bow",
    "heavy crossbow",
    "darts",
    "pistol",
    "rifle",
    *(["axe", "submachine gun"] if OF_2026 else []),
]
ONE_HANDED = ["sword", "axe", "knife", "fists", "bow", "darts", "pistol", "submachine gun"]  # beside a shield
# One with nothing else on its sheet.
NOBODY = {"character": "Speaker", "prefer": ["Interaction Skills"] * 20}
TRAINERS = ["Skill With Attacks", "Skill With Defense"]
if OF_2026:
    NOBODY = {"character": "clerk", "genre": "real world", "taste": "mixed", "player_intrusions": False}
    TRAINERS = ["Expert Combatant"]
SOME_VALUES = {"tier": 6, "effort": 6, "level": 6, "growth": 0, "rank": 2, "choice": "any"}


def is_a_range(word):
    return re.fullmatch(r"(?i)[a-z](-[a-z])?", word) is not None


def selected(words):
    """The shelf and name of each entry that is named, or that begins with a letter in a range such as `a-f`."""
    letters = [f"[{word}]" for word in words if is_a_range(word)]
    names = [word for word in words if f"[{word}]" not in letters]
    found = []
    for shelf in SHELVES:
        named = set(map(CATALOG.index(shelf).find, names))
        every = {*CATALOG.section(shelf), *(CATALOG.entries() if shelf == "abilities" else ())}
        found += [
            (shelf, name)
            for name in sorted(every, key=str.casefold)
            if not words or plain_name(name) in named or any(re.match(each, name, re.IGNORECASE) for each in letters)
        ]
    if unknown := [name for name in names if not any(CATALOG.index(shelf).find(name) for shelf in SHELVES)]:
        sys.exit(f"Nothing is named {', '.join(unknown)}.")
    return found


def entry(shelf, name):
    return CATALOG.raw_ability(name) if shelf == "abilities" else CATALOG.section(shelf)[name]


def values_of(data, key):
    """Whatever stands under this key, at any depth."""
    if isinstance(data, dict):
        yield from as_list(data.get(key))
    for each in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from values_of(each, key)


def improved_by(raw):
    named = [name for change in values_of(raw, "improves") for name in as_list(change.get("ability"))]
    return [name for name in named if name not in (ANY_ONE, ALL) and not name.endswith("cyphers")]


def needed_by(raw, seen=()):
    """The abilities that it needs or improves, each after those that it needs in turn."""
    names = [each for each in (*raw.get("requires", ())[:1], *improved_by(raw)[:1]) if each not in seen]
    return [each for name in names for each in (*needed_by(CATALOG.raw_ability(name), (*seen, name)), name)]


def holder(shelf, name, option=None, level=None, **more):
    """The request for a PC who holds it and all that it needs."""
    raw = entry(shelf, name)
    written = f"{name}{f' {level}' if level else ''}{f': {option}' if option else ''}"
    needed = needed_by(raw, (plain_name(name),)) + (TRAINERS if raw.get("trained") else [])
    plain = {**NOBODY, "tier": 6, "weapons": ARSENAL, "cyphers": [], **more}
    return plain | ({"granted": [*needed, written]} if shelf == "abilities" else {"granted": needed, shelf: [written]})


def options_of(raw):
    listed = not isinstance(raw.get("options", ""), str) and "trained" not in raw
    return list(raw["options"]) if listed else [None]


def holders(shelf, name):
    raw = entry(shelf, name)
    for option in options_of(raw):
        for level in (None,) if shelf == "abilities" else (1, 10):
            yield holder(shelf, name, option, level)
    if shelf == "abilities":
        yield holder(shelf, name, tier=1)
    elif "bands" in raw and raw["bands"][0] in ("low", "medium", "advanced"):
        yield holder("abilities", "A Bit of Magic", spells=[name])
    if any(key in str(raw) for key in ("'if", "'again'", ANY_ONE)):
        request = holder(shelf, name, armor="none", shield=True, weapons=ONE_HANDED if OF_2026 else ARSENAL)
        others = ["Beast Companion", *values_of(raw, "has"), *([name] if shelf == "abilities" else [])]
        needed = [each for other in others for each in (*needed_by(CATALOG.raw_ability(other)), other)]
        yield request | {"granted": [*needed, *request["granted"]]}


def unknown_names(raw):
    keys = ("requires", "grants", "replaces", "offers", "has", "lacks")
    for name in [*(each for key in keys for each in values_of(raw, key)), *improved_by(raw)]:
        if name in get_args(Grant):  # what a buff grants
            continue
        if "$" not in name and named_choice(name)[0] not in CATALOG.tiers:
            yield f"no ability is named exactly {name!r}"


def unknown_selectors(raw, known):
    bonuses = [each for bonus in values_of(raw, "bonuses") for each in as_list(bonus.get("to"))]
    skills = [skill for each in values_of(raw, "skills") for skill in each]
    for selector in [
        *bonuses,
        *skills,
        *(each for key in ("with", "wields", "carries") for each in values_of(raw, key)),
    ]:
        words = {word.removeprefix("non-") for word in selector.split()}
        if "$" not in selector and selector.casefold() not in known and not words <= known:
            yield f"{selector!r} is no skill and picks out no attack"


def known_words():
    """All that a selector or a skill may be made of."""
    known = {*SELECTOR_WORDS, *FIGHTING_SKILLS, *OTHER_SKILLS, "defense", "block", "dodge", *CATALOG.section("weapons")}
    known |= CATALOG.tiers.keys() | CATALOG.section("artifacts")
    text = "".join(path.read_text("utf-8") for path in CATALOG.folder.rglob("*.yaml"))
    known |= {skill for genre in (CATALOG.section("genres").values() if OF_2026 else ()) for skill in genre["skills"]}
    known |= {each.strip() for each in re.findall(r"\bname: ([^,}\n]+)", text)}
    known |= {word for each in re.findall(r"\bis: ([^,}\n]+)", text) for word in each.split()}
    return {each.casefold() for each in known}


def idle_improvements(raw):
    for written in values_of(filled(raw, SOME_VALUES), "improves"):
        change = msgspec.convert(written, Improvement)
        for name in improved_by({"improves": [written]}):
            other = filled(CATALOG.raw_ability(name), SOME_VALUES)
            if improved(other, change) == other:
                yield f"an improvement changes nothing in {name}"


def mistakes(shelf, name, known, show):
    raw = entry(shelf, name)
    if shelf == "abilities" and name not in CATALOG.entries():
        yield "the Reference Document has no ability of exactly this name"
        return
    yield from (*unknown_names(raw), *unknown_selectors(raw, known), *idle_improvements(raw))
    if state_of(raw) in ("no bearing", "unmodelled"):
        return
    if shelf != "abilities" and "usual_level" not in raw:
        yield "it has no kind" if OF_2026 else "it has no usual_level"
    for request in holders(shelf, name):
        member = build(bind(node_of(request, name), Request), RULES).member
        if show:
            print(yaml.safe_dump([request, member], sort_keys=False, default_flow_style=None, width=120))
        yield from map(
            str, affray.load({"rules": RULES, "teams": {"party": [member], "foes": [{"level": 3}]}}).warnings
        )
        if f"{plain_name(name)} (no weapon suits it)" in member.get("unmodelled", ()):
            yield "no weapon suits one of its moves"


def misfiled(letters):
    for path in sorted(
        each for shelf in SHELVES for each in CATALOG.folder.glob(f"{shelf}/*.yaml") if each.stem in letters
    ):
        text = path.read_text("utf-8")
        names = re.findall(r"(?m)^([^\s#].*?):(?=\s|$)", text)
        where = f"{path.parent.name}/{path.name}"
        for before, name in zip(["", *names], names, strict=False):
            if name[0].lower() != path.stem:
                yield f"{where}: {name} belongs in another file, and its name takes no quotes"
            elif before.casefold() >= name.casefold():
                yield f"{where}: {name} is there twice, or should come before {before}"
        yield from (f"{where}: line {n} is too long" for n, line in enumerate(text.split("\n"), 1) if len(line) > 120)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter, parents=[RULES_FLAG]
    )
    parser.add_argument("which", nargs="*")
    parser.add_argument("--show", action="store_true")
    parser.add_argument("--only", choices=SHELVES)
    arguments = parser.parse_args()
    entries = [each for each in selected(arguments.which) if arguments.only in (None, each[0])]
    words = known_words()
    lines = list(misfiled({name[0].lower() for _, name in entries}))
    for shelf, name in entries:
        try:
            lines += (f"{shelf}: {name}: {each}" for each in mistakes(shelf, name, words, arguments.show))
        except Exception as error:  # a slip in the data may raise anything
            lines.append(f"{shelf}: {name}: {type(error).__name__}: {error}")
    print(*dict.fromkeys(lines), f"{len(entries)} entries, {len(set(lines))} mistakes.", sep="\n")
    sys.exit(bool(lines))
