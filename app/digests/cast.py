"""The cast in words, with which every result begins."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from textwrap import shorten, wrap

from msgspec import UNSET

from affray.lab.batch.cast import Cast, Group
from affray.words import counted

_WIDTH = 110
_USUAL_LINES = 6
_MOST_LISTED = 30


class _Detail(IntEnum):
    FIGURES = 0  # health and damage too
    NAMES = 1  # of the PCs
    BARE = 2


def cast_lines(cast: Cast, lines: int = _USUAL_LINES, width: int = _WIDTH) -> list[str]:
    """As fully as fits in so many lines. Where one will not do, each team has its own if there is room."""
    ways = [*((detail, None) for detail in _Detail), *((_Detail.BARE, most) for most in range(_MOST_LISTED, 0, -1))]
    for detail, most in ways:
        teams = [
            f"{'against ' * bool(at)}{team}: {words}" for at, (team, words) in enumerate(_teams(cast, detail, most))
        ]
        whole = " ".join(teams)
        for layout in ([whole],) if len(whole) <= width else (teams, [whole]):
            if sum(len(wrap(each, width, break_on_hyphens=False)) for each in layout) <= lines:
                return layout
    return [shorten(whole, lines * width * 9 // 10, placeholder=" ...")]


def cast_in_words(cast: Cast, lines: int = _USUAL_LINES) -> str:
    return " ".join(cast_lines(cast, lines))


def day_lines(fights: Sequence[Cast], party: str) -> list[str]:
    """The party once, and then whom it meets in each fight."""
    others = [tuple(each for each in cast if each.team != party) for cast in fights]
    for detail in (_Detail.FIGURES, _Detail.BARE):
        met = (" and ".join(words for _, words in _teams(cast, detail, _MOST_LISTED)) for cast in others)
        if len(whole := f"against {'; then '.join(met)}") <= _WIDTH * _USUAL_LINES // 2:
            break
    own = tuple(each for each in fights[0] if each.team == party)
    return [cast_in_words(own), shorten(whole, 2 * _WIDTH * _USUAL_LINES, placeholder=" ...")]


def _teams(cast: Cast, detail: _Detail, most: int | None) -> Iterator[tuple[str, str]]:
    for team in dict.fromkeys(each.team for each in cast):
        parts = list(_parts([each for each in cast if each.team == team], detail))
        rest = sum(size for _, size in parts[most:]) if most else 0
        yield team, ", ".join(words for words, _ in parts[:most]) + f" and {rest:,} more" * bool(rest)


def _parts(team: Sequence[Group], detail: _Detail) -> Iterator[tuple[str, int]]:
    """Each with how many it stands for. PCs of one tier stand together."""
    for tier in dict.fromkeys(each.tier for each in team if each.tier is not None):
        pcs = [each for each in team if each.tier == tier]
        size = sum(each.count for each in pcs)
        names = ", ".join(" ".join([_some(each) if each.count > 1 else each.name, *_late(each)]) for each in pcs)
        yield counted(size, f"tier {tier} PC") + f" ({names})" * (detail != _Detail.BARE), size
    for npc in (each for each in team if each.tier is None):
        figures = [] if npc.name == f"Level {npc.level} NPC" else [f"level {npc.level}"]
        if detail == _Detail.FIGURES:
            figures += [f"health {npc.health}", *_blows(npc)]
        within = ", ".join([*figures, *_late(npc)])
        yield f"{_some(npc)}{within and f' ({within})'}", npc.count


def _blows(npc: Group) -> Iterator[str]:
    if npc.wounds:
        yield f"{' or '.join(npc.wounds)} wounds"
    noun, points = ("damage", npc.damage) if npc.wounds is UNSET else ("pool damage", npc.pool_damage)
    if points:
        yield f"{noun} {' to '.join(map(str, dict.fromkeys(points)))}"


def _some(group: Group) -> str:
    return f"{group.count:,} \u00d7 {group.name}"


def _late(group: Group) -> list[str]:
    return [] if group.arrives is None else [f"from round {group.arrives}"]
