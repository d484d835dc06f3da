"""What a PC's room for wounds is worth, against the blows of this match-up."""

from typing import Final, final

from mypy_extensions import i64

from affray.agents.evaluation.weights import GRAIN, STEP
from affray.engine.base.terms import MAJOR, MINOR, NO_WOUND
from affray.engine.model.sheets import Sheet
from affray.engine.model.wounds import Wounds, points_of

_STRAY: Final = 0.02  # the chance of a wound of each severity from what nobody foresaw
_OWN_BLOWS: Final = 0.6  # of a PC's use to its team, beside that of being attacked in another's place


@final
class Threat:
    """One kind of enemy's usual blow. The chances are those of a PC who is not hindered."""

    def __init__(self, share: float, severity: i64, dodges: float, blocks: float) -> None:
        self.share: Final = share
        self.severity: Final = severity
        self.dodges: Final = dodges
        self.blocks: Final = blocks


@final
class WoundTolls:
    """The damage that it takes to kill a PC from each state of its wounds. Attacks count less once it is hindered."""

    def __init__(self, sheet: Sheet, aim: float, threats: list[Threat]) -> None:
        self._most: Final = sheet.wounds
        self._unhindered: Final = sheet.unhindered
        self._aim: Final = aim
        self._threats: Final = threats
        self._attacks: Final[dict[int, float]] = {}
        self._chances: Final[dict[int, list[float]]] = {}
        self._per_attack = 0.0
        for severity, chance in enumerate(self._chances_at(0)):
            self._per_attack += chance * float(points_of(severity))

    def toll(self, wounds: Wounds) -> float:
        if wounds.major >= self._most.major:
            return 0.0
        room = float(self._most.points - wounds.points)
        return GRAIN * self._per_attack * self._attacks_weathered(wounds) + (1.0 - GRAIN) * room

    def after(self, wounds: Wounds, severity: i64) -> Wounds:
        return wounds.plus(wounds.overflowed(severity, self._most), 1)

    def chance_of(self, severity: i64) -> float:
        """From one attack."""
        return self._chances_at(0)[severity]

    def _attacks_weathered(self, wounds: Wounds) -> float:
        if wounds.major >= self._most.major:
            return 0.0
        key = wounds.minor << 16 | wounds.moderate << 8 | wounds.major
        attacks = self._attacks.get(key)
        if attacks is None:
            hindrance = max(0, wounds.hindrance(self._most) - self._unhindered)
            chances = self._chances_at(hindrance)
            total = 1.0 - _OWN_BLOWS * min(1.0, STEP * float(hindrance) / self._aim)
            for severity in range(MINOR, MAJOR + 1):
                total += chances[severity] * self._attacks_weathered(self.after(wounds, severity))
            attacks = self._attacks[key] = total / (1.0 - chances[NO_WOUND])
        return attacks

    def _chances_at(self, hindrance: i64) -> list[float]:
        """Of each severity, from one attack."""
        chances = self._chances.get(hindrance)
        if chances is None:
            chances = self._chances[hindrance] = [0.0, _STRAY, _STRAY, _STRAY]
            for threat in self._threats:
                _add(chances, threat, STEP * float(hindrance))
            chances[NO_WOUND] = max(0.0, 1.0 - chances[1] - chances[2] - chances[3])
        return chances


def _add(chances: list[float], threat: Threat, hindered_by: float) -> None:
    dodges, blocks = max(0.0, threat.dodges - hindered_by), max(0.0, threat.blocks - hindered_by)
    whole, lesser = threat.severity, max(NO_WOUND, threat.severity - 1)
    share = threat.share * (1.0 - 3.0 * _STRAY)
    if dodges * float(points_of(whole)) >= blocks * float(points_of(whole) - points_of(lesser)):
        chances[whole] += share * (1.0 - dodges)
    else:
        chances[whole] += share * (1.0 - blocks)
        chances[lesser] += share * blocks
