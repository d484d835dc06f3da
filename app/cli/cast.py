"""The commands that give members ready made: the bestiary and the character builder."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

import click

from affray.cli.common import Command, json_option, print_json, print_yaml, warn
from affray.engine.base.errors import ScenarioError

_SHELVES = (
    *("types", "descriptors", "species", "foci", "flavors", "genres"),
    *("abilities", "cyphers", "artifacts", "power-shifts", "weapons"),
)


@click.command()
@click.argument("name", nargs=-1)
@click.option("--level", metavar="N", help="Only this level, or these: 3-5.")
@click.option(
    "--trait", "traits", multiple=True, metavar="TRAIT", help="Only those with it: flying, grabs, complete..."
)
@click.option("--search", metavar="TEXT", help="Only those with this in their name, moves or variants.")
@json_option
def bestiary(
    name: tuple[str, ...], level: str | None, traits: tuple[str, ...], search: str | None, as_json: bool
) -> None:
    """List the creatures, or print one as a file to start your own from.

    \b
    affray bestiary --level 3-5 --trait flying
    affray bestiary frost jotunn > jotunn.yaml
    """
    from affray.scenarios import bestiary as shelf
    from affray.scenarios.bestiary.search import matching

    written = " ".join(name)
    if written and not (level or traits or search):
        try:
            _print_creature(*shelf.find(written), as_json=as_json)
        except shelf.UnknownCreatureError:
            if not matching(None, (), written):
                raise
        else:
            return
    rows = matching(_levels(level), traits, f"{written} {search or ''}")
    if as_json:
        print_json({"creatures": rows})
        return
    from affray.terminal.console import open_console, print_table
    from affray.words import counted

    console = open_console()
    figures = ("name", "level", "health", "damage", "armor")
    if rows:
        cells = [[*(str(row[key]) for key in figures), ", ".join(row["traits"])] for row in rows]
        print_table(console, ("creature", "level", "health", "damage", "Armor", "traits"), cells, "lrrrrl")
    console.print(f"{counted(len(rows), 'creature')}. `affray bestiary NAME` prints one.")


def _levels(written: str | None) -> range | None:
    if written is None:
        return None
    found = re.fullmatch(r"([0-9]{1,2})(?: ?(?:-|\.\.|to) ?([0-9]{1,2}))?", written.strip())
    if not found or int(found[1]) > int(found[2] or found[1]):
        raise ScenarioError(f"--level takes a level or a range from low to high, such as 4 or 3-5, not {written!r}.")
    return range(int(found[1]), int(found[2] or found[1]) + 1)


def _print_creature(slug: str, variant: str | None, *, as_json: bool) -> None:
    from affray.scenarios import bestiary as shelf

    if as_json:
        print_json(shelf.entry(slug) if variant is None else shelf.member(slug, variant))
    elif variant is None:
        click.echo(shelf.path_of(slug).read_bytes(), nl=False)
    else:
        print_yaml(shelf.member(slug, variant))


def _request(flag: str, key: str, metavar: str, text: str, *, multiple: bool = False) -> Callable[[Command], Command]:
    return click.option(flag, key, metavar=metavar, help=text, multiple=multiple)


@click.command()
@click.argument("sentence", nargs=-1)
@_request("--tier", "tier", "N", "From 1 to 20. [default: 1]")
@_request("--xp", "earned_xp", "N", "XP earned beyond that. Each 4 buy an advance, or 5 under the streamlined rules.")
@click.option("--rules", metavar="NAME", default="core", help="core, streamlined or cypher-2026. [default: core]")
@_request("--name", "name", "NAME", "[default: the type]")
@_request("--points", "points", "might=4,speed=2", "The 6 free pool points.")
@_request(
    "--taste", "taste", "WHICH", "combat, or mixed for some abilities that are not for fighting. [default: combat]"
)
@_request("--flavor", "flavor", "NAME", "Its abilities join those of the type.")
@_request("--choose", "choose", "ABILITY", "Take this, as 'Bash' or 'Skill With Defense: might'.", multiple=True)
@_request("--prefer", "prefer", "ABILITY", "Take this as soon as there is room.", multiple=True)
@_request("--granted", "granted", "ABILITY", "A gift of the GM, which takes no pick.", multiple=True)
@_request(
    "--advance",
    "advances",
    "WHAT",
    "The next advance: pools, edge, effort, skill, armor, recovery or ability, as 'edge: speed'. "
    "The 2026 edition has focus, genre and weapons in the place of ability.",
    multiple=True,
)
@_request("--weapon", "weapons", "NAME", "Carry this; the first is the main one.", multiple=True)
@_request("--armor", "armor", "WEIGHT", "none, light, medium or heavy.")
@click.option("--shield/--no-shield", default=None, help="[default: by type and focus]")
@_request("--cypher", "cyphers", "NAME", "Carry this, as 'Detonation 6'; or 'none'.", multiple=True)
@_request("--artifact", "artifacts", "NAME", "Carry this, as 'Wand of Firebolts 5'.", multiple=True)
@_request("--power-shifts", "power_shifts", "strength=3,accuracy=2", "A superhero's power shifts.")
@click.option("--player-intrusions/--no-player-intrusions", default=None, help="[default: those of its type]")
@_request("--short-term-skill", "short_term_skills", "SKILL", "For 2 XP.", multiple=True)
@_request("--short-term-ability", "short_term_abilities", "ABILITY", "For 2 XP.", multiple=True)
@_request("--familiarity", "familiarities", "WHAT", "For 3 XP.", multiple=True)
@_request("--trade-points", "trade_points", "might=+2,speed=-2", "Move starting pool points.")
@_request("--starting-edge", "starting_edge", "STAT", "Move the starting Edge.", multiple=True)
@_request("--skill-for-cypher", "skill_for_cypher", "SKILL", "Bear one cypher fewer, for this skill.", multiple=True)
@click.option("--cypher-for-skill", is_flag=True, default=None, help="Bear one more, for the starting skill.")
@_request("--background", "background", "SKILL", "A skill from its past, of little use in an adventure.", multiple=True)
@_request("--on-credit", "on_credit", "SKILL", "A skill for a debt of 4 XP.", multiple=True)
@_request("--trade-ability", "trade_ability", "OLD=NEW", "For one of another type or focus.", multiple=True)
@_request("--modify", "modify", "ABILITY=CHANGE", "As 'Bash={is: stronger, effects: stunned}'.", multiple=True)
@_request("--new-descriptor", "new_descriptor", "NAME", "It replaces the old.")
@_request("--new-focus", "new_focus", "FOCUS=TIER", "Taken up on reaching that tier.", multiple=True)
@_request("--edition", "edition", "WHICH", "earlier or 2026, for a sentence that both have. [default: by the rules]")
@_request("--genre", "genre", "NAME", "2026: such as 'space opera' or 'real world'. [default: by type]")
@_request("--starting-skill", "starting_skills", "SKILL", "2026: one of its two genre skills.", multiple=True)
@_request("--inability", "inability", "SKILL", "2026: the price of a third starting skill.")
@_request("--spell", "spells", "CYPHER", "2026: a manifest cypher that it casts as an ability.", multiple=True)
@_request("--rank", "rank", "N", "2026: makes a superhero of any type, from 1 to 5.")
@_request("--second-focus", "second_focus", "FOCUS", "2026: for one whose type gives it two.")
@click.option("--list", "shelf", type=click.Choice(_SHELVES), help="Show what there is to choose from.")
@json_option
def character(sentence: tuple[str, ...], rules: str, shelf: str | None, as_json: bool, **flags: Any) -> None:
    """Build a legal character, and print it as a member of a scenario.

    \b
    affray character "Tough Glaive who Masters Weaponry" --tier 3 > kara.yaml
    affray character "Jovial Dwarf Barbarian who Never Says Die" --rules cypher-2026
    affray character --list foci
    """
    if shelf is not None:
        _print_shelf(shelf, rules, as_json=as_json)
        return
    if not sentence:
        raise ScenarioError("give a character's sentence, such as 'Tough Glaive who Masters Weaponry', or --list.")
    from affray.scenarios.character_flags import built_from, flag_for

    given = {key: value for key, value in flags.items() if value not in (None, ())}
    built = built_from(" ".join(sentence), given, rules)
    if as_json:
        print_json({**built.member, "x-character": built.sentence, "x-choices": built.choices})
    else:
        choices = (
            f"{heading.capitalize()[0]}{heading[1:]}: {', '.join(each)}" for heading, each in built.choices.items()
        )
        print_yaml(built.member, [built.sentence, *choices])
    warn(f"{flag_for(key)}: {warning}" for key, warning in built.warnings)


def _print_shelf(shelf: Any, rules: str, *, as_json: bool) -> None:
    from affray.scenarios.character_flags import rules_from
    from affray.scenarios.characters.coverage import coverage
    from affray.scenarios.characters.editions import catalog_for
    from affray.terminal.console import open_console, print_table

    rows = coverage(shelf.replace("-", " "), catalog_for(rules_from(rules)))
    if as_json:
        print_json({shelf: [{"name": name, "in_a_fight": state} for name, state in rows]})
    else:
        print_table(open_console(), (shelf, "in a fight"), rows, "ll")
