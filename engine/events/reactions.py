"""Answers to the questions that come up in the middle of a turn."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.events.actions import Choice


# build: hot, inline
@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Defend(Choice):
    """How much Effort goes into a defense roll, or one to escape."""

    def __init__(self, who: i64, effort: i64 = 0) -> None:
        super().__init__(who)
        self.effort: Final = effort


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Exert(Choice):
    """How much goes into any other roll that the fight calls for: initiative, or getting past a foe."""

    def __init__(self, who: i64, effort: i64 = 0) -> None:
        super().__init__(who)
        self.effort: Final = effort


@final
@mypyc_attr(acyclic=True)
class Decide(Choice):
    """Whether to take up an offer: to reroll, to refuse an intrusion, or to take an attack."""

    def __init__(self, who: i64, accept: bool) -> None:
        super().__init__(who)
        self.accept: Final = accept


@final
@mypyc_attr(acyclic=True)
class Split(Choice):
    """How recovered points are shared among the pools."""

    def __init__(self, who: i64, might: i64 = 0, speed: i64 = 0, intellect: i64 = 0) -> None:
        super().__init__(who)
        self.might: Final = might
        self.speed: Final = speed
        self.intellect: Final = intellect
