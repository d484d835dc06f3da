"""The named steps that ease or hinder a task (A2). The same chain holds the sums behind a blow's damage."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

MOST_SKILL: Final = 2
MOST_ASSETS: Final = 2
EDGE: Final = "Edge"  # where it adds to rolls (G3)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Steps:
    """An immutable chain, so that a sheet's standing modifiers are shared by all its rolls."""

    def __init__(self, earlier: "Steps | None", name: str, ease: i64, total: i64, assets: i64, leans: bool) -> None:
        self.earlier: Final = earlier
        self.name: Final = name
        self.ease: Final = ease
        self.total: Final = total
        self.assets: Final = assets
        self.leans: Final = leans  # an asset or a circumstance, which a ruleset may count in its own way (G2)

    def eased(self, name: str, ease: i64) -> "Steps":
        """With one more modifier. A negative ease hinders."""
        if ease == 0:
            return self
        return Steps(self, name, ease, self.total + ease, self.assets, False)

    def noting(self, name: str, ease: i64 = 0, leans: bool = False) -> "Steps":
        """Even a modifier that adds nothing."""
        return Steps(self, name, ease, self.total + ease, self.assets, leans)

    def in_circumstance(self, name: str, ease: i64) -> "Steps":
        return self if ease == 0 else self.noting(name, ease, True)

    def with_asset(self, name: str, ease: i64) -> "Steps":
        ease = min(ease, MOST_ASSETS - self.assets)
        if ease <= 0:
            return self
        return Steps(self, name, ease, self.total + ease, self.assets + ease, True)

    def joined(self, more: "Steps") -> "Steps":
        earlier = more.earlier
        if earlier is None:
            return self
        return self.joined(earlier).noting(more.name, more.ease, more.leans)

    def against(self, theirs: "Steps") -> "Steps":
        """With the other side's modifiers too, reversed: what eases them hinders this roll."""
        return self if theirs.earlier is None else self._reversing(theirs)

    def _reversing(self, theirs: "Steps") -> "Steps":
        """Apart from `against`, since what calls itself cannot be inlined."""
        earlier = theirs.earlier
        return self if earlier is None else self._reversing(earlier).noting(theirs.name, -theirs.ease, theirs.leans)

    def has(self, name: str) -> bool:
        earlier = self.earlier
        return earlier is not None and (self.name == name or earlier.has(name))

    def without(self, name: str) -> "Steps":
        earlier = self.earlier
        if earlier is None:
            return self
        return earlier if self.name == name else earlier.without(name).noting(self.name, self.ease, self.leans)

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


NO_STEPS: Final = Steps(None, "", 0, 0, 0, False)
