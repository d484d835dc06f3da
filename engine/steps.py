"""The named steps that ease or hinder a task (A2). The same chain holds the sums behind a blow's damage."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

MOST_SKILL: Final = 2
MOST_ASSETS: Final = 2


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Steps:
    """An immutable chain, so that a sheet's standing modifiers are shared by all its rolls."""

    def __init__(self, earlier: "Steps | None", name: str, ease: i64, total: i64, assets: i64) -> None:
        self.earlier: Final = earlier
        self.name: Final = name
        self.ease: Final = ease
        self.total: Final = total
        self.assets: Final = assets

    def eased(self, name: str, ease: i64) -> "Steps":
        """With one more modifier. A negative ease hinders."""
        if ease == 0:
            return self
        return Steps(self, name, ease, self.total + ease, self.assets)

    def with_asset(self, name: str, ease: i64) -> "Steps":
        ease = min(ease, MOST_ASSETS - self.assets)
        if ease <= 0:
            return self
        return Steps(self, name, ease, self.total + ease, self.assets + ease)

    def joined(self, more: "Steps") -> "Steps":
        earlier = more.earlier
        if earlier is None:
            return self
        return self.joined(earlier).eased(more.name, more.ease)

    def against(self, theirs: "Steps") -> "Steps":
        """With the other side's modifiers too, reversed: what eases them hinders this roll."""
        earlier = theirs.earlier
        if earlier is None:
            return self
        return self.against(earlier).eased(theirs.name, -theirs.ease)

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


NO_STEPS: Final = Steps(None, "", 0, 0, 0)
