"""What the viewer shows at each event. Only changes are kept, so that a page grows in step with its fight."""

from collections.abc import Iterator
from typing import Any

from affray.digests.fights import state_words
from affray.engine.base.terms import AWAITED, NONE, STATS
from affray.engine.events import actions, effect_events, events_2026, house_events, plain_events, power_events
from affray.engine.events.event import Event, fold
from affray.engine.model.combatant import Combatant
from affray.engine.model.skills import BLOCK, DEFENSE_SKILLS, DODGE
from affray.engine.model.state import State
from affray.replays.encounter import Encounter
from affray.replays.turns import TURN_STARTS

History = list[tuple[int, Any]]  # each value, with the event from which it holds

_CHANGE_THE_SCENE = (plain_events.RoundStarted, effect_events.Accomplished, effect_events.Wrecked)
_END_A_TURN = (plain_events.RoundStarted, plain_events.FateSealed, plain_events.FightEnded)
_AIMED = (actions.Attack, actions.Distract, actions.Draw, effect_events.Struck, house_events.Misfired)
_DEFENSES = (*DEFENSE_SKILLS, DODGE, BLOCK)
_BLOWS = (plain_events.Damaged, events_2026.Wounded, events_2026.ShieldStruck, effect_events.Resisted)
_SUFFERED = (effect_events.Afflicted, effect_events.Shoved, power_events.Displaced, effect_events.TrackMoved)


def histories(fight: Encounter) -> dict[str, History]:
    """Of each combatant under its number, of the "actor" and the "target", and of the rest of the "scene"."""
    kept: dict[str, History] = {}
    for number, key, value in _sightings(fight):
        history = kept.setdefault(key, [])
        if not history or history[-1][1] != value:
            history.append((number, value))
    return kept


def _sightings(fight: Encounter) -> Iterator[tuple[int, str, Any]]:
    state = fight.state_at(0)
    yield from ((0, key, value) for key, value in (("scene", _scene(state)), ("actor", NONE), ("target", NONE)))
    yield from ((0, str(who.index), _seen(who, state)) for who in state.combatants)
    for number, event in enumerate(fight.events, 1):
        before, state = state, fight.going_on_from(state)
        fold(state, event)
        # An event changes the looks of nobody but its subject, but a fork may change anyone's figures.
        subjects = [state.combatants[event.who]] if hasattr(event, "who") else []
        for who in subjects if state is before else state.combatants:
            yield number, str(who.index), _seen(who, state)
        if isinstance(event, _CHANGE_THE_SCENE):
            yield number, "scene", _scene(state)
        if isinstance(event, (*TURN_STARTS, *_END_A_TURN)):
            yield number, "actor", event.who if isinstance(event, TURN_STARTS) else NONE
            yield number, "target", NONE
        elif (target := _target_of(event, state)) is not None:
            yield number, "target", target


def _scene(state: State) -> dict[str, Any]:
    return {key: value for key, value in state.to_dict().items() if key != "combatants"}


def _seen(who: Combatant, state: State) -> dict[str, Any] | None:
    if who.presence == AWAITED:
        return None
    rows = {"wounds": who.sheet.wounds, "shield_wounds": who.sheet.shield_wounds}
    return {
        "state": state.describe(who),
        "full": {
            **{pool: getattr(who.sheet, pool) for pool in (STATS if who.sheet.is_pc else ("health",))},
            **{key: most.as_counts() for key, most in rows.items() if most.count},
        },
        "words": state_words(who, says_hale=False, says_wounds=False),
        "out": not who.can_fight,
    }


def _target_of(event: Event, state: State) -> int | None:
    """Whom a blow is now aimed at or falls on, or None if the event does not say."""
    if isinstance(event, _AIMED):
        return int(event.target)
    if isinstance(event, actions.Action):
        return NONE
    if isinstance(event, plain_events.Rolled | plain_events.RolledOff) and event.task in _DEFENSES:
        return int(event.who)
    if isinstance(event, plain_events.Rolled) and event.task in ("attack", "effect"):
        return int(event.against)
    if isinstance(event, _BLOWS):
        return int(event.who)
    if isinstance(event, _SUFFERED) and event.by != NONE:
        return int(event.who) if state.combatants[event.by].team != state.combatants[event.who].team else None
    return None
