"""Damage that moves by severities, as a wound does."""

from affray.engine.base.terms import MAJOR, MINOR
from affray.engine.model.wounds import points_of, severity_of
from affray.scenarios.document.nodes import Node, Scalar, folded
from affray.scenarios.document.wound_words import DAMAGE_KEYS, WOUND_WORDS, points_of_wound


def is_damage(key: str) -> bool:
    return folded(key) in map(folded, DAMAGE_KEYS)


def written_wound(key: str, node: Node | None) -> int | None:
    """Its points, if this is damage that is written as a wound."""
    return points_of_wound(node.text) if is_damage(key) and isinstance(node, Scalar) else None


def wound_in_words(points: int) -> str:
    """The wound that so many points make. They are at least 1."""
    return WOUND_WORDS[severity_of(points) - MINOR]


def worsened(points: int, severities: int) -> int | None:
    """The points of the wound that is so much worse, if there is one."""
    severity = severity_of(points) + severities
    return None if not MINOR <= severity <= MAJOR else points_of(severity) if severities else points
