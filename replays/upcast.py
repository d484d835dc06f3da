"""Brings what older formats wrote into today's shape, as it is loaded. Nothing on disk is ever rewritten."""

from collections.abc import Callable
from typing import Any

from affray.replays.recipe import FORMAT_VERSION, require_known_format

Fields = dict[str, Any]


def _from_1(kind: str, fields: Fields) -> Fields:
    """Format 1 had no checksums, forks or table dice, and a batch kept only its notable fights."""
    added: dict[str, Fields] = {
        "log": {"checksums": None},
        "affray/encounter-opened": {"checksum": None},
        "affray/encounter-played": {"checksums": ""},
        "affray/batch-recorded": {"kept": [], "prefix": []},
    }
    return added.get(kind, {}) | fields


_STEPS: dict[int, Callable[[str, Fields], Fields]] = {1: _from_1}


def upcast(kind: str, version: Any, fields: Fields) -> Fields:
    """`kind` is a stored record's topic, or "log" for a log's header."""
    require_known_format(version)
    for step in range(version, FORMAT_VERSION):
        fields = _STEPS[step](kind, fields)
    return fields
