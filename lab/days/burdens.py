"""What wounds weigh against pool points, when the party chooses what to do about them. docs/days.md has the figures."""

from typing import NamedTuple

from affray.engine.base.terms import MAJOR, MINOR, MODERATE
from affray.engine.model.combatant import Combatant
from affray.engine.model.wounds import Wounds
from affray.engine.specs.itinerary import NIGHT
from affray.engine.variants.cypher_2026.recoveries import wounds_after

_WEIGHTS = {MINOR: 1, MODERATE: 5, MAJOR: 13}
_LAST_SPACES, _CROWDING = 2, 2  # a wound in one of the last spaces of its row weighs so much more
_HINDRANCE = 6  # for each step, as for being impaired


class Frame(NamedTuple):
    """How a PC bears its wounds."""

    most: Wounds
    unhindered: int
    will_sleep: bool = False  # then only what the ten-hour recovery leaves is a burden

    def burden(self, wounds: Wounds) -> int:
        if self.will_sleep:
            return min(self._as_they_are(wounds_after(wounds, NIGHT, for_minor)) for for_minor in (False, True))
        return self._as_they_are(wounds)

    def hindrance(self, wounds: Wounds) -> int:
        return max(0, wounds.hindrance(self.most) - self.unhindered) if wounds.count else 0

    def _as_they_are(self, wounds: Wounds) -> int:
        burden = _HINDRANCE * self.hindrance(wounds)
        for severity, weight in _WEIGHTS.items():
            roomy = max(0, self.most.of(severity) - _LAST_SPACES)
            burden += weight * wounds.of(severity) + _CROWDING * max(0, wounds.of(severity) - roomy)
        return burden


def frame_of(who: Combatant, *, will_sleep: bool = False) -> Frame:
    ignored = who.sheet.unhindered + sum(each.effect.spec.unhindered for each in who.conditions)
    return Frame(who.sheet.wounds, ignored, will_sleep)


def burden_of(who: Combatant) -> int:
    return frame_of(who).burden(who.wounds) if who.wounds.count else 0


def weight_in_a_crowded_row(severity: int) -> int:
    return _WEIGHTS[severity] + _CROWDING if severity in _WEIGHTS else 0


def price_of(who: Combatant, stat: int, points: int) -> int:
    """Those from the lower half of a pool count double, since the fights to come will need them."""
    return points + min(points, max(0, who.sheet.pool(stat) // 2 - (who.pool(stat) - points)))
