"""Going on from a point in a recorded fight with other dice, agents or stats."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from affray.engine.base.errors import RecordError
from affray.engine.events.plain_events import RoundStarted
from affray.engine.specs.setup import Setup
from affray.lab.fights.playing import Opening
from affray.replays.audit import audit_fight
from affray.replays.encounter import Encounter
from affray.replays.recipe import MANUAL, Fork, short_id
from affray.replays.turns import TURN_STARTS, turn_starts
from affray.scenarios.document.nodes import folded


def turn_start(fight: Encounter, at: int) -> int:
    """How many events come before the turn that holds this one. Before the first round, that is none."""
    fight.state_at(at)
    events = fight.events
    starts = [n for n, event in enumerate(events) if isinstance(event, (*TURN_STARTS, RoundStarted))]
    latest = max((n for n in starts if n < at), default=None)
    if latest is None or isinstance(events[latest], TURN_STARTS):
        return latest or 0
    # A round has begun, and its first turn is the one that is meant.
    turns = turn_starts(events)
    return next((n for n in turns if n > latest), turns[-1] if turns else 0)


def opening_at(fight: Encounter, cut: int) -> tuple[Opening, Setup]:
    """After so many of its events, with the setup that it went on under."""
    past, stretches = [], fight.recipe.stretches(fight.fight)
    for stretch in stretches:
        past.append(replace(stretch, until=min(cut, stretch.until)))
        if stretch.until >= cut:
            break
    setup = next(each.scenario for each in stretches if each.until > cut)
    return Opening(Fork(fight.id, tuple(past)), fight.transcript.facts[:cut]), setup


def require_sound(fight: Encounter, cut: int) -> None:
    """A fork gets checksums of its own, and must not vouch for what its parent could not."""
    refused = f"the fight {short_id(fight.id)} cannot be forked"
    fight.recipe.versions.require_current_rules(refused)
    fault = audit_fight(fight.transcript).fault
    if fault is not None and (fault.event or 0) <= cut:
        raise RecordError(f"{refused}: it fails its audit at event {fault.event}: {fault.reason}.")


def stand_ins(fight: Encounter, setup: Setup, given: Mapping[str, object]) -> Iterator[str]:
    """Warnings for the teams whose players no record can bring back."""
    for team in setup.teams:
        was = fight.recipe.versions.agents.get(team.name, "")
        if was.startswith(("custom/", MANUAL)) and folded(team.name) not in map(folded, given):
            who = "by hand" if was == MANUAL else "by your own agent"
            yield f"{team.name!r} was played {who}, and from here on by {team.agent.name}. --agent names another."
