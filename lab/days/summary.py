"""One day played as stored fights, with its post-mortem."""

from collections import Counter
from collections.abc import Iterator, Mapping

import msgspec
from msgspec.structs import replace

from affray.engine.base.errors import RecordError
from affray.engine.base.terms import DEAD, MAJOR, NO_WOUND, NONE, TRACK
from affray.engine.events.effect_events import Noted, TrackMoved, Used, XpChanged
from affray.engine.events.event import Event, fold
from affray.engine.events.events_2026 import Wounded
from affray.engine.events.plain_events import Damaged, FateSealed, Refunded, Spent
from affray.engine.model.notes import RESTED
from affray.engine.model.state import State
from affray.engine.specs.itinerary import PARTY, Itinerary
from affray.engine.specs.members import Pc
from affray.engine.specs.values import Frozen, Severity, Terse
from affray.lab.batch.result import Finding
from affray.lab.days.camp import Respite
from affray.lab.days.downtime import INJURY
from affray.lab.days.party import BADLY_WOUNDED, Standing, full_points, party_of
from affray.lab.days.playing import PlayedDay
from affray.lab.fights.fork_changes import changes_in
from affray.replays.day import Day
from affray.replays.encounter import Encounter


class Stage(Frozen, frozen=True):
    """A door, and the fight behind it unless the party turned back there."""

    name: str
    minutes: int  # since the fight before
    respites: tuple[Respite, ...]
    party: tuple[Standing, ...]
    id: str | None = None
    winner: str | None = None
    rounds: int | None = None
    fork: str | None = None  # where this fight was forked, and with what


class Earlier(Terse, frozen=True):
    """What a PC had spent and lost before the fight in which it fell."""

    entered_with: int
    full: int
    spent: int  # on Effort and abilities
    damage: int
    rests: int
    xp: int
    cyphers: tuple[str, ...]
    # These are for one who takes wounds.
    wounded: Mapping[Severity, int] | None = None  # as it entered
    wounds: int = 0  # all that it had taken, mended or not


class Fall(Frozen, frozen=True):
    who: str
    fight: int  # from 1
    round: int | None  # None on the way to that fight
    track: str
    by: str | None
    source: str
    fate: str | None  # "killed", "captured" or "spared", if that was how the fight left it
    earlier: Earlier


class DaySummary(Finding, frozen=True):
    """Stored days hold it, and their audit works it out again, so a change to it is a change of format."""

    day: int
    id: str | None  # if it was stored
    ending: str
    reason: str | None  # for turning back
    stages: tuple[Stage, ...]
    party: tuple[Standing, ...]  # at the end
    falls: tuple[Fall, ...]
    parent: str | None = None  # the day that it was forked from


def stored_summary(day: Day) -> DaySummary:
    try:
        return msgspec.convert({**day.story, "id": day.id.hex, "parent": day.parent and day.parent.hex}, DaySummary)
    except msgspec.ValidationError as error:
        raise RecordError(f"the stored day {day.id.hex} is damaged: {error}") from None


def summarise_day(itinerary: Itinerary, day: int, played: PlayedDay, encounters: list[Encounter]) -> DaySummary:
    fought = [(each.id.hex, each.winner, each.rounds, _forking(each)) for each in encounters]
    stages = tuple(
        Stage(leg.name, leg.minutes, tuple(door.respites), tuple(door.party), *(fought[n] if n < len(fought) else ()))
        for n, (leg, door) in enumerate(zip(itinerary.legs, played.doors, strict=False))
    )
    pcs = [each for each in party_of(itinerary.legs[0].setup) if isinstance(each, Pc)]
    falls = sorted(
        (fall for pc in pcs for fall in _falls_of(pc, played, encounters)),
        key=lambda each: (each.fight, each.round or 0),
    )
    return DaySummary(day, None, played.ending, played.reason, stages, tuple(played.party), tuple(falls))


def _forking(fight: Encounter) -> str | None:
    fork, changes = fight.recipe.fork, changes_in(fight.recipe)
    return None if fork is None else f"forked after event {fork.at}{f', with {changes}' if changes else ''}"


def _is_harm(respite: Respite) -> bool:
    is_a_help = respite.is_rest or respite.by is not None or respite.xp > 0 or sum(respite.points.values()) > 0
    return not is_a_help and respite.what != INJURY


def _cause_of(event: Event, state: State) -> tuple[str | None, str]:
    if not isinstance(event, Damaged | TrackMoved | Wounded):
        return None, "its own exertion"
    return None if event.by == NONE else state.combatants[event.by].name, event.source


def _fall_in(respite: Respite, down: tuple[str, ...]) -> str | None:
    """What it leaves the PC, if it puts it down."""
    if not _is_harm(respite):
        return None
    is_major = (respite.wounds or {}).get("major", 0) > 0
    return respite.track if respite.track in down else BADLY_WOUNDED if is_major else None


def _falls_of(pc: Pc, played: PlayedDay, encounters: list[Encounter]) -> Iterator[Fall]:
    """In each fight, the last blow that put it down, gave it a major wound or killed it."""
    used: Counter[str] = Counter()
    cyphers: list[str] = []
    down = TRACK[DEAD if pc.hardy else DEAD - 1 :]
    for place, door in enumerate(played.doors):
        own = [each for each in door.respites if each.who == pc.name]
        used["rests"] += sum(each.is_rest for each in own)
        used["xp"] -= sum(min(0, each.xp) for each in own)
        remedies = [each for each in door.respites if each.by == pc.name]
        used["spent"] -= sum(min(0, n) for each in remedies if each.who == pc.name for n in each.points.values())
        names = {each.what for each in remedies}
        cyphers += [each.name for each in pc.attacks if each.name in names and each.source == "cypher"]
        entered = sum(sum(each.points.values()) for each in door.party if each.name == pc.name)
        full = sum(full_points(pc).values())
        earlier = Earlier(entered, full, used["spent"], used["damage"], used["rests"], used["xp"], tuple(cyphers))
        if pc.wounds:
            wounded = next(each.wounds for each in door.party if each.name == pc.name)
            earlier = replace(earlier, wounded=wounded or {}, wounds=used["wounds"])
        for left, cause in [(left, each.what) for each in own if (left := _fall_in(each, down))][-1:]:
            yield Fall(pc.name, place + 1, None, left, None, cause, None, earlier)
        if place == len(encounters):
            return
        state = encounters[place].state_at(0)
        me = next((c for c in state.combatants if c.name == pc.name and state.arena.teams[c.team] == PARTY), None)
        if me is None:
            return
        blow: tuple[int, str, str | None, str] | None = None
        fate = None
        for event in encounters[place].events:
            track, state = me.track, encounters[place].going_on_from(state)
            fold(state, event)
            me = state.combatants[me.index]
            if getattr(event, "who", NONE) != me.index:
                continue
            if isinstance(event, Spent | Refunded):
                used["spent"] += event.points if isinstance(event, Spent) else -event.points
            elif isinstance(event, Damaged):
                used["damage"] += event.lost
            elif isinstance(event, Wounded):
                used["wounds"] += event.wound != NO_WOUND
            elif isinstance(event, XpChanged):
                used["xp"] -= min(0, event.points)
            elif isinstance(event, Noted):
                used["rests"] += event.note == RESTED
            elif isinstance(event, Used):
                cyphers += [each.name for each in pc.attacks if each.name == event.source and each.source == "cypher"]
            elif isinstance(event, FateSealed):
                fate = event.fate
                blow = blow or (state.round, TRACK[me.track], None, "earlier wounds")
            has_fallen = me.track > track and TRACK[me.track] in down
            if has_fallen or (isinstance(event, Wounded) and event.wound == MAJOR):
                blow = state.round, TRACK[me.track] if has_fallen else BADLY_WOUNDED, *_cause_of(event, state)
        if blow is not None:
            yield Fall(pc.name, place + 1, *blow, fate, earlier)
