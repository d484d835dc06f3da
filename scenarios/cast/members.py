"""`--party "4 tier 1"` and `--foes "troll, 3 orcs"`: members with no scenario file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count as counting

from affray.engine.base.errors import ScenarioError, Where
from affray.engine.base.text import made_plain
from affray.engine.specs.values import MOST_COMBATANTS
from affray.scenarios import bestiary
from affray.scenarios.cast.counts import leading_count
from affray.scenarios.cast.groups import FORMS, Group, read_group, require_only_a_name
from affray.scenarios.cast.lists import file_in, items_in, sentence_of
from affray.scenarios.cast.pregens import Member, pregenerated
from affray.scenarios.document.nodes import Items, node_of
from affray.scenarios.document.remarks import Remarks
from affray.scenarios.schema.editions import RULES_OF_2026
from affray.scenarios.schema.relevel import NewLevel

_PCS = r"(?:pc|player(?: character)?|hero|heroe|adventurer)s?"
_NOBODY_IN_PARTICULAR = re.compile(r"(?:(?:npc|character|creature|foe|monster)s?|enemy|enemies)?", re.IGNORECASE)
_PREGENERATED = re.compile(rf"(tuned ?)?(?:{_PCS}|{_NOBODY_IN_PARTICULAR.pattern})", re.IGNORECASE)
_LIKE_A_PATH = re.compile(r"[/\\]|\.[a-z]\w{0,7}$", re.IGNORECASE)
_GEAR = re.compile(r"(?:sword|weapon|armou?r|shield|poison|attack|defen[cs]e|damage|health|cypher|artifact)s?")
_IN_BRACKETS = re.compile(r"([0-9]*) *\( *([0-9]+) *\)")
_MOST_TIER = 20
_MOST_PHRASE = 2_000


def quick_members(given_at: Where, phrases: Sequence[str], remarks: Remarks, party_under: str | None = None) -> Items:
    """For a party, give the rules. Many a type of 2026 has the name of a foe, so it is a PC only there."""
    members = []
    seats = counting()
    for phrase in phrases:
        where = f"{given_at} {made_plain(' '.join(phrase[:200].split()))!r}" if isinstance(given_at, str) else given_at
        try:
            if len(phrase) > _MOST_PHRASE:
                raise ScenarioError(f"this is over {_MOST_PHRASE:,} characters long.", "Write a scenario file.")
            for group in _groups(phrase):
                members += [node_of(member, where) for member in _members(group, seats, remarks, where, party_under)]
                if len(members) > MOST_COMBATANTS:
                    raise ScenarioError(f"a team holds at most {MOST_COMBATANTS:,}.")
        except ScenarioError as error:
            raise error.at(where) from None
    return Items(given_at, tuple(members))


def _groups(phrase: str) -> list[Group]:
    groups: list[Group] = []
    for item in items_in(phrase):
        if file := file_in(item.text):
            groups.append(Group(item.text.strip(), *file))
            continue
        group, last = read_group(item.text), groups[-1] if groups else None
        if _LIKE_A_PATH.search(group.name):
            raise ScenarioError(f"there is no file or folder {group.text!r}.")
        if last and item.joint.endswith(("with", "w/")) and _is_gear(group.name):
            raise group.error(
                f"{group.name!r} may be what {last.text!r} has.", "Give it that with --set, or use a comma."
            )
        if last and item.joint in (",", "with") and _may_go_on(last, group):
            groups[-1] = _graded(last, group)
            continue
        if last and re.search("and|&", item.joint):
            _require_own_tiers(last, group)
        groups.append(group)
    if not groups:
        raise ScenarioError("this names nobody.", FORMS)
    return groups


def _is_graded(group: Group) -> bool:
    return group.level is not None or group.tier is not None


def _may_go_on(last: Group, group: Group) -> bool:
    """Whether this may be only the level or tier of the last group, with perhaps its count: "level 3 x6"."""
    is_its_own = re.match("(?i)an? ", group.text) or leading_count(group.text)[0] or (last.count and group.count)
    return _is_graded(group) and not (group.name or is_its_own or _is_graded(last))


def _graded(group: Group, grade: Group) -> Group:
    """Bandits need a level, so "6 bandits, level 3" has one reading. But "6 orcs, level 3" has two."""
    if file_in(group.text) or bestiary.has(group.name) or _is_a_character(group.name):
        raise ScenarioError(
            f"{grade.text!r} may belong to {group.text!r}, or stand for others.",
            f"Write '{group.text} ({grade.text})', or put a count first, as in '1 level 3'.",
        )
    count = grade.count if group.count is None else group.count
    return replace(group, text=f"{group.text}, {grade.text}", count=count, level=grade.level, tier=grade.tier)


def _require_own_tiers(one: Group, other: Group) -> None:
    """The tier of "tier 3 Warrior and Adept" may be meant for both."""
    for graded, bare in ((one, other), (other, one)):
        if (graded.tier or 1) > 1 and not _is_graded(bare) and all(map(_may_be_a_character, (graded, bare))):
            raise ScenarioError(f"{bare.text!r} may be of tier {graded.tier} too, or of tier 1.", "Give each its tier.")


def _members(
    group: Group, seats: Iterator[int], remarks: Remarks, where: Where, party_under: str | None
) -> list[Member]:
    name, count = group.name, 1 if group.count is None else group.count
    if not 1 <= count <= MOST_COMBATANTS:
        raise ScenarioError(f"a group has from 1 to {MOST_COMBATANTS:,} members, not {count}.")
    if file_in(group.text):
        if bestiary.has(name):
            remarks.note(f"{made_plain(name)!r} is read from this folder, and not from the bestiary.")
        return [{"file": name, **({"count": count} if count != 1 else {})}]
    if group.tier is not None and not 1 <= group.tier <= _MOST_TIER:
        raise ScenarioError(f"a tier is from 1 to {_MOST_TIER}, not {group.tier}.")
    if group.tier is not None and (ready_made := _PREGENERATED.fullmatch(name)):
        party = "tuned" if ready_made[1] else "ordinary"
        members = [
            {**pregenerated(party, next(seats), of_2026=party_under == RULES_OF_2026), "tier": group.tier}
            for _ in range(count)
        ]
    elif group.tier is not None or (group.level is None and (_is_a_character(name) or _is_a_pc(name, party_under))):
        members = [{**_character(group), "count": count}]
    else:
        members = [{**_npc(group, where), "count": count}]
    if group.count is None and _is_plural(name):
        remarks.note(f"{where}: {made_plain(group.text)!r} has no count, so there is one.")
    return members


def _character(group: Group) -> Member:
    if bestiary.has(group.name) and not _ends_in_a_type_of_2026(group.name):
        raise group.error(f"{group.name!r} is a creature, which has a level and no tier.")
    # The builder checks a focus, which may hold any word.
    require_only_a_name(replace(group, name=re.split("(?i) who ", group.name)[0].split()[-1], is_parted=False))
    return {"character": sentence_of(group.name), **({} if group.tier is None else {"tier": group.tier})}


def _npc(group: Group, where: Where) -> Member:
    name, level = group.name, group.level
    if bestiary.has(name):
        creature = bestiary.member(*bestiary.find(name))
        _require_a_clear_count(group, creature["level"] if level is None else level)
        if level is None:
            return {"creature": name}
        return {**creature, "level": NewLevel(where, str(level), was=creature["level"])}
    if level is None and _PREGENERATED.fullmatch(name):
        raise group.error("there is no tier, level or creature.", FORMS)
    require_only_a_name(group)
    if level is None:
        return {"creature": name}
    if re.fullmatch(_PCS, name, re.IGNORECASE) or _is_a_character(name.casefold().rpartition(" who ")[0]):
        raise group.error("a PC has a tier and no level.", "Write it as '4 tier 2'.")
    _require_a_clear_count(group, level)
    return {"name": f"Level {level} NPC" if _NOBODY_IN_PARTICULAR.fullmatch(name) else name, "level": level}


def _require_a_clear_count(group: Group, level: int) -> None:
    """The books put a target number in brackets, as in "level 3 (9)", and a GM's notes a level: "troll (6)"."""
    found = _IN_BRACKETS.search(group.text)
    if found is None or (_is_plural(group.name) and not found[1]):
        return
    what, figure = ("level", level) if group.level is None else ("target number", 3 * level)
    if int(found[2]) == figure > 1:
        raise group.error(f"({figure}) may be a count or the {what}.", f"Write x{figure}, or leave it out.")


def _is_plural(name: str) -> bool:
    last = re.split(r"(?i) who | \(| of ", name)[0].casefold()
    return last.endswith("s") and not last.endswith(("ss", "us", "is", "ops"))


def _is_gear(name: str) -> bool:
    from affray.scenarios.characters import catalog

    last = name.casefold().partition(" (")[0].rpartition(" ")[2]
    return bool(_GEAR.fullmatch(last) or catalog.index("weapons").find(last))


def _is_a_character(name: str) -> bool:
    if not name or bestiary.has(name):
        return False
    from affray.scenarios.characters import catalog

    return " who " in name.casefold() or catalog.index("types").find(name.split()[-1]) is not None


def _is_a_pc(name: str, party_under: str | None) -> bool:
    is_free = party_under == RULES_OF_2026 or (party_under is not None and not bestiary.has(name))
    return is_free and _ends_in_a_type_of_2026(name)


def _may_be_a_character(group: Group) -> bool:
    return _is_a_character(group.name) or _is_a_pc(group.name, "core")


def _ends_in_a_type_of_2026(name: str) -> bool:
    """Of the bestiary's names, only one that is nothing but a type's: a wicked witch is no Witch."""
    from affray.scenarios.characters.cypher_2026.sentence import type_ending

    kind, before = type_ending(name.split())
    return kind is not None and not (before and bestiary.has(name))
