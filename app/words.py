"""Counts, chances and outcomes in words."""

from collections.abc import Sequence


def gaps_by_owner(gaps: Sequence[str]) -> list[str]:
    """Those of one owner share a line."""
    by_owner: dict[str, list[str]] = {}
    for owner, _, gap in (each.partition(": ") for each in gaps):
        by_owner.setdefault(owner, []).append(gap)
    return [f"{owner}: {'; '.join(own)}" for owner, own in by_owner.items()]


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def percent(rate: float, places: int = 1) -> str:
    """Never rounds a thing that happened to 0%, nor one that did not always happen to 100%."""
    if rate in (0, 1):
        return f"{rate:.0%}"
    least = 10.0 ** -(places + 2)
    if 0 < rate < least:
        return f"<{least:.{places}%}"
    return f">{1 - least:.{places}%}" if 1 - least < rate < 1 else f"{rate:.{places}%}"


def whole_percent(rate: float) -> str:
    return percent(rate, places=0)


def span(interval: tuple[float, float]) -> str:
    low, high = interval
    places = 2 if high - low < 0.002 else 1
    return f"{percent(low, places)} to {percent(high, places)}"


def outcome(winner: str | None, rounds: int) -> str:
    return f"{'a draw' if winner is None else f'won by {winner}'} in round {rounds}"
