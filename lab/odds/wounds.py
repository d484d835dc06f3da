"""What one blow did to a PC who takes wounds, read from its events."""

from collections.abc import Sequence
from fractions import Fraction

from affray.engine.base.terms import NO_WOUND, SEVERITIES
from affray.engine.events.event import Event
from affray.engine.events.events_2026 import Wounded
from affray.engine.events.plain_events import Damaged
from affray.engine.model.wounds import points_of
from affray.lab.odds.outcomes import Outcome

_THE_INTRUSION = "the intrusion"  # the source of the wound that a natural 1 adds


def wound_odds(runs: Sequence[Outcome], attacker: int, target: int, source: str) -> tuple[float, dict[str, float]]:
    """Its mean damage, with wounds counted in points, and the chance that its worst wound is of each severity."""
    damage, chances = Fraction(0), dict.fromkeys(SEVERITIES, Fraction(0))
    for share, events in runs:
        from_a_pool, wounds = _toll(events, attacker, target, source)
        damage += share * (from_a_pool + sum(map(points_of, wounds)))
        chances[SEVERITIES[max(wounds, default=NO_WOUND)]] += share
    return float(damage), {severity: float(chance) for severity, chance in chances.items()}


def _toll(events: Sequence[Event], attacker: int, target: int, source: str) -> tuple[int, list[int]]:
    hits = [e for e in events if isinstance(e, Damaged | Wounded) and (e.who, e.by) == (target, attacker)]
    own = [each for each in hits if each.source == source]
    if not own:
        return 0, []
    # Whatever else has the blow's name is one of its effects.
    blow, from_a_pool = own[0], 0
    if isinstance(blow, Damaged):
        from_a_pool = blow.speed + blow.intellect
        own = own[1:] if blow.base + blow.adjustments.total > from_a_pool else []
    further = [each for each in hits if each.source == _THE_INTRUSION]
    return from_a_pool, [each.wound for each in (*own[:1], *further) if isinstance(each, Wounded)]
