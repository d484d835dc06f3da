"""Wounds in words: those that someone has, and how a blow came to be one."""

from affray.engine.base.terms import DEAD, MAJOR, MINOR, NO_WOUND, SEVERITIES
from affray.engine.events.event import Event
from affray.engine.events.events_2026 import Mended, ShieldStruck, Wounded
from affray.engine.events.plain_events import Damaged
from affray.engine.model.combatant import Combatant
from affray.engine.model.state import State
from affray.engine.model.wounds import Wounds, points_of, severity_of
from affray.words import counted

# The rules' own reductions, as the subject of a sentence. Any other is the name of a condition.
_REDUCERS = {"blocked": "the block", "shrugged off": "shrugging it off"}


def a_wound(severity: int) -> str:
    return "no wound" if severity == NO_WOUND else f"a {SEVERITIES[severity]} wound"


def rows_of(taken: Wounds, most: Wounds) -> str:
    """Empty rows are left out."""
    marked = [each for each in range(MINOR, MAJOR + 1) if taken.of(each)]
    return ", ".join(f"{taken.of(each)} of {most.of(each)} {SEVERITIES[each]}" for each in marked) or "none"


def wounds_of(pc: Combatant) -> str:
    return f"wounds ({rows_of(pc.wounds, pc.sheet.wounds)})" if pc.wounds.count else ""


def shield_of(pc: Combatant) -> str:
    if pc.shield_wounds.count == 0:
        return ""
    rows = rows_of(pc.shield_wounds, pc.sheet.shield_wounds)
    return f"shield ({rows})" if pc.has_a_shield_to_block_with else "shield broken"


def how_it_came(event: Wounded, sums: str, previous: Event | None) -> str:
    """Each step from the blow to the wound, or nothing if it was that wound all along. `sums` are its points'."""
    points = max(0, event.base + event.adjustments.total)
    severity, steps = severity_of(points), []
    has_changed = severity != event.wound or event.reductions.total != 0
    which = f", which is {SEVERITIES[severity]}" if has_changed else ""
    if isinstance(previous, Damaged) and _spills_from(previous, event):
        steps.append(f"the pool cannot hold {counted(points, 'point')}{which}")
    elif sums or points != points_of(severity):
        blow = f"{sums} is {counted(points, 'point')}" if sums else counted(points, "point")
        steps.append(blow + which)
    elif has_changed:
        steps.append(f"it was {SEVERITIES[severity]}")
    for name, less in event.reductions.named():
        severity = max(NO_WOUND, severity - less)
        steps.append(f"{_REDUCERS.get(name, name)} {f'makes it {SEVERITIES[severity]}' if severity else 'stops it'}")
    if event.wound > severity:
        steps.append(_no_room(severity, event.wound))
    return f" ({'; '.join(steps)})" if steps else ""


def _spills_from(hit: Damaged, wound: Wounded) -> bool:
    unheld = hit.base + hit.adjustments.total - hit.speed - hit.intellect
    return (hit.who, hit.source, unheld) == (wound.who, wound.source, wound.base)


def _no_room(severity: int, marked: int) -> str:
    return f"there is no room for a {' or '.join(SEVERITIES[severity:marked])} one"


def how_it_stands(pc: Combatant, hindrance_before: int) -> str:
    """What follows the sentence about a wound that was taken or mended."""
    if pc.track == DEAD:
        return f" That is the last major wound: {pc.name} is dead."
    words = f" Wounds: {rows_of(pc.wounds, pc.sheet.wounds)}."
    if pc.hindrance == hindrance_before:
        return words
    return f"{words} {pc.name} is {f'now hindered {pc.hindrance}' if pc.hindrance else 'no longer hindered'} by wounds."


def shield_struck(event: ShieldStruck, state: State) -> str:
    bearer = state.combatants[event.who]
    taken, most = bearer.shield_wounds, bearer.sheet.shield_wounds
    why = f" ({_no_room(event.dealt, event.wound)})" if event.dealt < event.wound else ""
    then = f"Shield: {rows_of(taken, most)}." if bearer.has_a_shield_to_block_with else "It breaks."
    return f"{bearer.name}'s shield takes {a_wound(event.wound)} instead{why}. {then}"


def mended(event: Mended, patient: Combatant) -> str:
    if event.lesser == NO_WOUND:
        return f"{patient.name} is rid of {a_wound(event.wound)}, by {event.source}."
    return f"{patient.name}'s {SEVERITIES[event.wound]} wound becomes {SEVERITIES[event.lesser]}, by {event.source}."
