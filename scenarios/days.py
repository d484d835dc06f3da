"""Day files: one party, its fights in order, and the time between them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from operator import itemgetter
from pathlib import Path
from typing import Any, Literal, TypeVar

from msgspec.structs import replace as with_fields

from affray.engine.base.errors import ScenarioError, suggest
from affray.engine.specs.itinerary import (
    DAY,
    HOUR,
    MOST_FIGHTS,
    MOST_MINUTES,
    PARTY,
    REST_LENGTHS,
    WEEK,
    Find,
    Healing,
    Itinerary,
    Leg,
    Limits,
)
from affray.engine.specs.members import Pc
from affray.engine.specs.setup import Setup
from affray.engine.specs.values import Several
from affray.scenarios.cast.members import quick_members
from affray.scenarios.changes.overrides import apply_agent, apply_set, reaches_into_a_sheet
from affray.scenarios.document.binding import bind_what_is_sound
from affray.scenarios.document.entry import Entry
from affray.scenarios.document.mistakes import Mistakes, already_reported, check_all
from affray.scenarios.document.nodes import Node, Scalar, Table, folded, listed, plain, table_of
from affray.scenarios.document.remarks import Remarks
from affray.scenarios.loading import Changes, Origin, Source, read_source, scenario_from
from affray.scenarios.references import Characters, each_member, has_faulty_members, rules_written_in, written_out
from affray.scenarios.schema.scenario import ScenarioEntry, TeamEntry

_Fight = TypeVar("_Fight")
_Changed = TypeVar("_Changed")
_AnEntry = TypeVar("_AnEntry", bound=Entry)

# Keys of a scenario that the day may give for all its fights.
_SHARED = ("rules", "genre", "options", "on_defeat", "max_rounds", "max_summoned", "environment", "intrusions", "gm")
_UNITS = {
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 1),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), HOUR),
    **dict.fromkeys(("d", "day", "days"), DAY),
    **dict.fromkeys(("week", "weeks"), WEEK),
}
_SPAN = re.compile(r"(an? |one |[0-9]{1,6}(?:\.[0-9]{1,3})?) ?([a-z]+)(?:,? and |,? ?)")
_NO_TIME = ("0", "none", "no time", "at once")
_NIGHT = ("night", "a night", "overnight")


class LimitsEntry(Entry, kw_only=True):
    noun = "turn_back"
    lone = "below"
    below: str | None = None
    deaths: Several | None = None
    down: Several | None = None
    impaired: Several | None = None


class _RestingEntry(Entry, kw_only=True):
    name: str | None = None
    description: str | None = None
    rest: str | None = None
    heal: Healing | None = None
    turn_back: LimitsEntry | None = None


class DayEntry(_RestingEntry, kw_only=True):
    noun = "a day"
    references = ("party", "fights", *_SHARED)


class LegEntry(_RestingEntry, kw_only=True):
    noun = "a day's fight"
    references = (
        "party",
        "foes",
        *(key for key in ScenarioEntry.__struct_fields__ if key not in ("name", "description")),
    )
    after: str | None = None
    explored: tuple[Find, ...] = ()
    scenario: str | None = None
    unaware: bool | Literal["on guard"] = False


@dataclass(frozen=True)
class DayFile:
    itinerary: Itinerary
    warnings: tuple[str, ...]
    description: str | None
    files: tuple[Path, ...]
    quotations: tuple[str, ...] = ()  # as a scenario's


def load_day(source: Source, changes: Changes) -> DayFile:
    remarks = Remarks()
    root, default_name, folder = read_source(source, remarks)
    if not isinstance(root, Table) or root.get("teams") is not None:
        raise root.error("a day is a mapping with a 'party' and its 'fights'.", "See `affray examples barrow-delve`.")
    with Mistakes() as mistakes:
        day = _bound(root, DayEntry, mistakes)
        fights = listed(root.get("fights"))
        if not 1 <= len(fights) <= MOST_FIGHTS:
            raise (root.get("fights") or root).error(f"a day needs 'fights': a list of 1 to {MOST_FIGHTS}.")
        party = _party(root, changes, folder, remarks)
        characters = Characters()

        def read_fight(number: int) -> tuple[LegEntry, Origin]:
            fight = fights[number - 1]
            table = fight if isinstance(fight, Table) else table_of({"scenario": fight}, fight.where)
            entry = _bound(table, LegEntry, mistakes)
            origin = _origin(table, entry, root.only(*_SHARED), party, folder, remarks)
            return entry, replace(origin, name=origin.name or f"Fight {number}", characters=characters)

        read = {n: each for n in range(1, len(fights) + 1) if (each := mistakes.attempt(partial(read_fight, n)))}
        origins = {number: origin for number, (_, origin) in read.items()}
        _require_one_progression(party, origins, changes)
        name = day.sure_value("name", None) or default_name or "Unnamed day"
        by_fight = _changes_by_fight(changes, list(origins.values()), is_every_fight=len(read) == len(fights))
        legs = [
            mistakes.attempt(partial(_leg, partial(_setup, origin, own, remarks), entry, day, name, number))
            for (number, (entry, origin)), own in zip(read.items(), by_fight, strict=True)
        ]
    _require_the_same_rows_of_wounds(legs, fights)
    itinerary = Itinerary(name, tuple(legs))
    return DayFile(itinerary, tuple(remarks.warnings), day.description, tuple(remarks.files), tuple(remarks.quotations))


def _bound(table: Table, kind: type[_AnEntry], mistakes: Mistakes) -> _AnEntry:
    entry = bind_what_is_sound(table.without(*kind.references), kind, mistakes)
    if any(key in entry.in_doubt and table.get(key) is None for key in kind.references):
        # A misspelt key may have been a part of the fights, which would seem wrong without it.
        raise already_reported()
    return entry


def _party(root: Table, changes: Changes, folder: Path, remarks: Remarks) -> Table:
    party, rules = root.get("party"), Origin(root, "", folder).rules_after(changes)
    team = Table(root.where, ()) if party is None else _team(party, remarks, rules)
    if changes.party:
        flagged = table_of({"members": quick_members("--party", changes.party, remarks, rules)}, "--party")
        team = team.under(_written_out(flagged, Path(), remarks, rules))
    elif party is None:
        raise root.error("a day needs a 'party', in the file or from --party.")
    return _written_out(team, folder, remarks, rules_written_in(root))


def _setup(origin: Origin, changes: Changes, remarks: Remarks) -> Setup:
    """What a fight leaves unmodelled is its own. Its other remarks are the day's."""
    theirs = Remarks()
    setup = scenario_from(origin, changes, theirs).setup
    remarks.warnings += [each for each in theirs.warnings if each not in remarks.warnings]
    remarks.quotations += [each for each in theirs.quotations if each not in remarks.quotations]
    remarks.files += theirs.files
    return setup


def _team(node: Node, remarks: Remarks, party_under: str | None = None) -> Table:
    """A team as a scenario has it, or a phrase as --party takes it."""
    team = TeamEntry.expand(node)
    if not isinstance(team, Table) or team.only("might", "level", "creature", "character", "file").entries:
        # A phrase, or a lone member.
        team = table_of({"members": team}, node.where)
    if isinstance(phrase := team.get("members"), Scalar) and not phrase.is_null:
        team = team.put("members", quick_members(phrase.where, [phrase.text], remarks, party_under))
    return team


def _written_out(team: Table, folder: Path, remarks: Remarks, rules: str) -> Table:
    whole = table_of({"teams": {PARTY: team}}, team.where)
    teams = each_member(whole, lambda member: written_out(member, folder, remarks, rules)).get("teams")
    written = teams.get(PARTY) if isinstance(teams, Table) else None
    return written if isinstance(written, Table) else team


def _origin(fight: Table, entry: LegEntry, shared: Table, party: Table, folder: Path, remarks: Remarks) -> Origin:
    """The fight as a whole scenario. Its own keys come before the day's, and those before its file's."""
    base, name, own_folder = Table(fight.where, ()), "", folder
    if entry.scenario is not None:
        written = str(plain(entry.at("scenario")))
        nearby = folder / Path(written).expanduser()
        try:
            found, name, own_folder = read_source(nearby if nearby.suffix else written, remarks)
        except ScenarioError as error:
            raise error.at(entry.at("scenario").where) from None
        if not isinstance(found, Table) or not isinstance(found.get("teams"), Table):
            raise entry.at("scenario").error(f"{written} is not a scenario: it has no 'teams'.")
        base = found
    root = base.under(shared).under(fight.only(*LegEntry.references[2:], "name"))
    teams, rules = root.get("teams") or Table(fight.where, ()), rules_written_in(root)
    if not isinstance(teams, Table):
        raise teams.error(f"teams takes a mapping, not {teams.describe()}.")
    if (foes := fight.get("foes")) is not None:
        own_foes = _written_out(_team(foes, remarks), folder, remarks, rules)
        teams = teams.put("foes", _old_team(teams, "foes").under(own_foes))
    if all(folded(key.text) == PARTY for key, _ in teams.entries):
        raise fight.error("this fight has nobody to fight.", "Give it 'foes', 'teams' or a 'scenario'.")
    if entry.scenario is not None and len(teams.entries) > 1 and teams.get(PARTY) is None:
        names = [key.text for key, _ in teams.entries]
        raise entry.at("scenario").error("the day's party replaces the team called 'party'.", suggest(PARTY, names))
    here = fight.get("party") or Table(fight.where, ())
    own_teams = fight.get("teams")
    for each in (here, *([_old_team(own_teams, PARTY)] if isinstance(own_teams, Table) else [])):
        if not isinstance(each, Table) or each.get("members") is not None:
            raise each.error(
                "the party's members are the day's.", "A fight may give it a zone, goal, agent or tactics."
            )
    assert isinstance(here, Table)
    team = _old_team(teams, PARTY).under(party).under(here)
    others = (each for each in teams.entries if folded(each[0].text) != PARTY)
    place = next((n for n, (key, _) in enumerate(teams.entries) if folded(key.text) == PARTY), 0)
    (ordered := list(others)).insert(place, (Scalar(fight.where, PARTY), team))
    root = root.put("teams", Table(teams.where, tuple(ordered)))
    return Origin(each_member(root, lambda member: written_out(member, own_folder, remarks, rules)), name, own_folder)


def _old_team(teams: Table, name: str) -> Table:
    team = TeamEntry.expand(teams.get(name) or Table(teams.where, ()))
    return team if isinstance(team, Table) else Table(teams.where, ())


def _require_one_progression(party: Table, origins: Mapping[int, Origin], changes: Changes) -> None:
    """A character that was built anew for each ruleset would not be the one that came through the last fight."""
    first_under = {origin.rules_after(changes): number for number, origin in reversed(list(origins.items()))}
    for member in listed(party.get("members")):
        if len(first_under) > 1 and isinstance(member, Table) and member.get("character") is not None:
            fights = (f"fight {number} is {rules}" for rules, number in sorted(first_under.items(), key=itemgetter(1)))
            raise member.error(
                f"a character is built under one ruleset, and {' but '.join(fights)}.",
                "Give every fight the same 'rules', or use --rules.",
            )


def _require_the_same_rows_of_wounds(legs: Sequence[Leg], fights: Sequence[Node]) -> None:
    """Wounds cannot be carried onto a damage track, nor into rows of other lengths."""

    def rows(setup: Setup) -> list[object]:
        members = (each for team in setup.teams if team.name == PARTY for each in team.members)
        return [(each.wounds, each.shield_wounds) for each in members if isinstance(each, Pc) and each.wounds]

    for number, (leg, fight) in enumerate(zip(legs, fights, strict=True), 1):
        if rows(leg.setup) != rows(legs[0].setup):
            first, this = legs[0].setup.rules, leg.setup.rules
            cause = "has another genre" if first == this else f"is {this} and fight 1 is {first}"
            raise fight.error(
                f"the party's wounds cannot be carried from fight to fight, since fight {number} {cause}.",
                "Give 'rules' and 'genre' once, for the whole day.",
            )


def where_it_fits(
    change: Callable[[_Fight], _Changed], fights: Sequence[_Fight], advice: str = ""
) -> dict[int, _Changed]:
    """What a change makes of each fight that has what it names, by place. One that fits none is an error."""
    changed, errors = {}, []
    for place, fight in enumerate(fights):
        try:
            changed[place] = change(fight)
        except ScenarioError as error:
            errors.append(error)
    if errors and not changed:
        raise errors[0].advising(advice) if advice else errors[0]
    return changed


def _changes_by_fight(changes: Changes, origins: Sequence[Origin], *, is_every_fight: bool) -> list[Changes]:
    """Each --set and --agent goes to the fights that have what it names."""

    def with_sheets(at: Origin) -> Table:
        return at.characters.built_in(at.root, at.rules_after(changes), Remarks())

    def with_set(assignment: str, at: Origin) -> Table:
        if not reaches_into_a_sheet(at.root, assignment.partition("=")[0]):
            return apply_set(at.root, assignment)
        return apply_set(with_sheets(at), assignment)

    def with_agent(team: str, at: Origin) -> Table:
        return apply_agent(at.root, team, changes.agents[team])

    advice = "No later fight of the day has it either."
    try:
        sets = {each: where_it_fits(partial(with_set, each), origins, advice) for each in changes.sets}
        agents = {team: where_it_fits(partial(with_agent, team), origins, advice) for team in changes.agents}
    except ScenarioError:
        if is_every_fight and not any(has_faulty_members(with_sheets(each)) for each in origins):
            raise
        # It may name what a mistake has hidden.
        return [replace(changes, party=(), sets=(), agents={})] * len(origins)
    return [
        replace(
            changes,
            party=(),
            sets=[each for each in changes.sets if place in sets[each]],
            agents={team: agent for team, agent in changes.agents.items() if place in agents[team]},
        )
        for place in range(len(origins))
    ]


def _leg(load: Callable[[], Setup], entry: LegEntry, day: DayEntry, name: str, number: int) -> Leg:
    parts = check_all(
        lambda: _require_no_time_before(entry) if number == 1 else None,
        setup=lambda: _as_the_party_comes(load(), entry, day),
        minutes=lambda: 0 if entry.after is None else _minutes(entry.after, entry.at("after")),
        rest=lambda: _resting(entry if entry.rest else day),
        turn_back=lambda: _limits(entry.turn_back or day.turn_back),
        heal=lambda: entry.heal or day.heal or "with anything",
        explored=lambda: _finds(entry),
    )
    setup = parts.pop("setup")
    return Leg(setup.name, with_fields(setup, name=f"{name}, {number}: {setup.name}"), **parts)


def _require_no_time_before(first: LegEntry) -> None:
    for key in filter(first.has, ("after", "rest", "heal", "turn_back", "explored")):
        raise first.at(key).error(f"{key!r} is about the time before a fight, and the day begins with this one.")


def _finds(entry: LegEntry) -> tuple[Find, ...]:
    for find in entry.explored:
        if entry.explored.count(find) > 1:
            raise entry.at("explored").error(f"{find!r} earns XP only once at a time.", "List it once.")
    return entry.explored


def _as_the_party_comes(setup: Setup, entry: LegEntry, day: DayEntry) -> Setup:
    awareness = "unaware" if entry.unaware is True else entry.unaware
    teams = []
    for team in setup.teams:
        if team.name == PARTY and not any(
            member.arrives != "summoned" for member in team.members if hasattr(member, "might")
        ):
            raise day.node.error("a day's party needs a PC.")
        if team.name == PARTY and awareness:
            team = with_fields(team, members=tuple(with_fields(each, awareness=awareness) for each in team.members))
        teams.append(team)
    return with_fields(setup, teams=tuple(teams))


def _minutes(written: str, node: Node) -> int:
    text = written.casefold()
    if text in _NO_TIME + _NIGHT:
        return sum(REST_LENGTHS) if text in _NIGHT else 0
    spans = _SPAN.findall(text)
    if _SPAN.sub("", text) or any(unit not in _UNITS for _, unit in spans):
        raise node.error(
            f"a time is written as '10 minutes', '1 hour 30 minutes', 'night' or '2 days', not {written!r}."
        )
    minutes = int(sum((float(count) if count[0].isdigit() else 1) * _UNITS[unit] for count, unit in spans))
    if minutes > MOST_MINUTES:
        raise node.error(f"at most {MOST_MINUTES // DAY} days may pass between two fights.")
    return minutes


def _share(written: str) -> int | None:
    found = re.fullmatch(r"(?:below )?(100|[1-9][0-9]?) ?%", written.casefold())
    return int(found[1]) if found else None


def _resting(entry: _RestingEntry) -> Any:
    written = folded(entry.rest or "when hurt")
    if written not in ("never", "when hurt", "always") and _share(written) is None:
        raise entry.at("rest").error(f"rest is never, when hurt, always, or such as 'below 60%'; not {entry.rest!r}.")
    return _share(written) or written


def _limits(entry: LimitsEntry | None) -> Limits:
    if entry is None:
        return Limits()
    below = None if entry.below is None else _share(entry.below)
    if below is None and folded(entry.below or "never") != "never":
        raise entry.at("below").error(
            f"this is a share of the party's points, such as 40%, or never; not {entry.below!r}."
        )
    return Limits(below, entry.deaths, entry.down, entry.impaired)
