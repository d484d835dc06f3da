"""What an audit finds of one record."""

from typing import Literal

from affray.engine.specs.values import Frozen
from affray.replays.transcript import Fact

Status = Literal["passed", "paused", "other rules", "unverified", "failed"]
VERIFIED = ("passed", "paused")


class Fault(Frozen, frozen=True):
    event: int | None  # 0 for the header, and None for what is no part of one fight
    reason: str
    recorded: Fact | None = None
    due: Fact | None = None


class Check(Frozen, frozen=True):
    """What the audit found of one record."""

    id: str
    kind: Literal["fight", "batch", "day", "store"]
    status: Status
    events: int = 0
    fault: Fault | None = None
    notes: tuple[str, ...] = ()
