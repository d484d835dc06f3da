"""What `Combatant.notes` remembers."""

from typing import Final

from mypy_extensions import i64

from affray.engine.base.terms import STATS
from affray.engine.specs.itinerary import RECOVERIES

RESTED: Final = "rested"
# Where rests may come in any order, one that takes time is also noted by its length.
LONGER_RESTS: Final = {length: f"rested for {name}" for name, length in RECOVERIES.items() if length > 0}
TREATED: Final = "treated"
OFFERED: Final = "was offered an intrusion"
LOSSES: Final = "lost since its last turn"
ATTACKED_IN: Final = "last attacked in round"
_LASTING: Final = [f"lasting {stat} damage" for stat in STATS]
_PERMANENT: Final = [f"permanent {stat} damage" for stat in STATS]
SCARS: Final = {*_LASTING, *_PERMANENT}


def failed_note(task: str) -> str:
    return f"failed {task}"


def intruded_note(intrusion: str) -> str:
    return f"intruded: {intrusion}"


def lasting_note(stat: i64) -> str:
    return _LASTING[stat]


def permanent_note(stat: i64) -> str:
    return _PERMANENT[stat]
