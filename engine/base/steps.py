"""The named steps that ease or hinder a task (A2). The same chain holds the sums behind a blow's damage."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

MOST_ASSETS: Final = 2

# What a modifier is, for the rules that ask. Its name is only shown, and may be anything that a GM has written.
PLAIN: Final = 0
LEANING: Final = 1  # an asset or a circumstance, which a ruleset may count in its own way (G2)
FROM_EFFORT: Final = 2
FROM_ARMOR: Final = 4
FROM_EDGE: Final = 8  # where Edge adds to rolls (G3)
FROM_AN_EMPTY_POOL: Final = 16
FROM_A_MAJOR_EFFECT: Final = 32
FROM_TRAINING: Final = 64
# These two add no points to a blow, but tell on the wound that it deals.
BLOCKED: Final = 128
ADDS_A_WOUND: Final = 256


# build: hot, inline
@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Steps:
    """An immutable chain, so that a sheet's standing modifiers are shared by all its rolls."""

    def __init__(self, earlier: "Steps | None", name: str, ease: i64, total: i64, assets: i64, kind: i64) -> None:
        self.earlier: Final = earlier
        self.name: Final = name
        self.ease: Final = ease
        self.total: Final = total
        self.assets: Final = assets
        self.kind: Final = kind  # records leave it out

    @property
    def leans(self) -> bool:
        return self.kind & LEANING != 0

    # build: hot, inline
    def eased(self, name: str, ease: i64, kind: i64 = PLAIN) -> "Steps":
        """With one more modifier. A negative ease hinders."""
        if ease == 0:
            return self
        return Steps(self, name, ease, self.total + ease, self.assets, kind)

    # build: hot, inline
    def with_effort(self, ease: i64) -> "Steps":
        return self.eased("Effort", ease, FROM_EFFORT)

    def noting(self, name: str, ease: i64 = 0, kind: i64 = PLAIN) -> "Steps":
        """Even a modifier that adds nothing."""
        return Steps(self, name, ease, self.total + ease, self.assets, kind)

    def in_circumstance(self, name: str, ease: i64) -> "Steps":
        return self.eased(name, ease, LEANING)

    def with_asset(self, name: str, ease: i64) -> "Steps":
        ease = min(ease, MOST_ASSETS - self.assets)
        if ease <= 0:
            return self
        return Steps(self, name, ease, self.total + ease, self.assets + ease, LEANING)

    def joined(self, more: "Steps") -> "Steps":
        earlier = more.earlier
        if earlier is None:
            return self
        return self.joined(earlier).noting(more.name, more.ease, more.kind)

    # build: hot, inline
    def against(self, theirs: "Steps") -> "Steps":
        """With the other side's modifiers too, reversed: what eases them hinders this roll."""
        return self if theirs.earlier is None else self._reversing(theirs)

    def _reversing(self, theirs: "Steps") -> "Steps":
        """Apart from `against`, since what calls itself cannot be inlined."""
        earlier = theirs.earlier
        return self if earlier is None else self._reversing(earlier).noting(theirs.name, -theirs.ease, theirs.kind)

    def has(self, kind: i64) -> bool:
        earlier = self.earlier
        return earlier is not None and (self.kind & kind != 0 or earlier.has(kind))

    def total_from(self, kind: i64) -> i64:
        earlier = self.earlier
        if earlier is None:
            return 0
        return earlier.total_from(kind) + (self.ease if self.kind & kind else 0)

    def without(self, kinds: i64) -> "Steps":
        earlier = self.earlier
        if earlier is None:
            return self
        rest = earlier.without(kinds)
        return rest if self.kind & kinds else rest.noting(self.name, self.ease, self.kind)

    def named(self) -> list[tuple[str, int]]:
        earlier = self.earlier
        if earlier is None:
            return []
        return [*earlier.named(), (self.name, int(self.ease))]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Steps) and self.named() == other.named()

    def __hash__(self) -> int:
        return hash(tuple(self.named()))

    def __repr__(self) -> str:
        return repr(self.named())


NO_STEPS: Final = Steps(None, "", 0, 0, 0, PLAIN)
