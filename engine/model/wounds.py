"""Rows of wounds: what a PC or a shield can bear, and what it has taken (H1 to H3, H7)."""

from collections.abc import Mapping
from typing import Final, final, get_args

from mypy_extensions import i64, mypyc_attr

from affray.engine.base.terms import MAJOR, MINOR, MODERATE, NO_WOUND, SEVERITIES
from affray.engine.specs.values import Severity


# build: hot, inline
@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Wounds:
    """So many of each severity. It never changes, so states can share it."""

    def __init__(self, minor: i64, moderate: i64, major: i64) -> None:
        self.minor: Final = minor
        self.moderate: Final = moderate
        self.major: Final = major

    def of(self, severity: i64) -> i64:
        return self.minor if severity == MINOR else self.moderate if severity == MODERATE else self.major

    def plus(self, severity: i64, count: i64) -> "Wounds":
        """NO_WOUND adds nothing."""
        return Wounds(
            self.minor + count * i64(severity == MINOR),
            self.moderate + count * i64(severity == MODERATE),
            self.major + count * i64(severity == MAJOR),
        )

    @property
    def count(self) -> i64:
        return self.minor + self.moderate + self.major

    @property
    def points(self) -> i64:
        return self.minor * points_of(MINOR) + self.moderate * points_of(MODERATE) + self.major * points_of(MAJOR)

    def worst_up_to(self, severity: i64) -> i64:
        while severity > NO_WOUND and self.of(severity) == 0:
            severity -= 1
        return severity

    def overflowed(self, severity: i64, most: "Wounds") -> i64:
        """What a new wound is marked as: one with no room left is of the next severity."""
        while NO_WOUND < severity < MAJOR and self.of(severity) >= most.of(severity):
            severity += 1
        return severity

    def hindrance(self, most: "Wounds") -> i64:
        return self.major + i64(self.moderate >= most.moderate)

    def as_counts(self) -> dict[Severity, int]:
        return {name: int(self.of(SEVERITIES.index(name))) for name in get_args(Severity)}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Wounds) and self.as_counts() == other.as_counts()

    def __hash__(self) -> int:
        return hash((self.minor, self.moderate, self.major))

    def __repr__(self) -> str:
        return f"Wounds(minor={self.minor}, moderate={self.moderate}, major={self.major})"


NO_WOUNDS: Final = Wounds(0, 0, 0)


def wounds_in(counts: Mapping[Severity, int]) -> Wounds:
    if len(counts) == 0:
        return NO_WOUNDS
    return Wounds(counts.get("minor", 0), counts.get("moderate", 0), counts.get("major", 0))


# build: hot, inline
def severity_of(points: i64) -> i64:
    return MAJOR if points >= 9 else MODERATE if points >= 5 else MINOR if points >= 1 else NO_WOUND


# build: hot, inline
def points_of(severity: i64) -> i64:
    """What a wound is against an NPC. These points make the same wound again."""
    return 10 if severity == MAJOR else 3 * severity


def severity_bits(severities: tuple[Severity, ...]) -> int:
    return sum({1 << SEVERITIES.index(each) for each in severities})
