"""What must be said about a scenario that is playable all the same."""

from dataclasses import dataclass, field
from pathlib import Path

from affray.scenarios.nodes import Node


@dataclass
class Remarks:
    warnings: list[str] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)  # those that were read, which no output may replace
    _left_out: dict[str, list[str]] = field(default_factory=dict)

    def warn(self, node: Node, message: str) -> None:
        self.note(f"{node.where}: {message}")

    def note(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def leave_out(self, owner: str, what: str) -> None:
        owners = self._left_out.setdefault(what, [])
        if owner not in owners:
            owners.append(owner)

    @property
    def unmodelled(self) -> tuple[str, ...]:
        return tuple(f"{', '.join(owners)}: {what}" for what, owners in self._left_out.items())
