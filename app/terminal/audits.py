"""What an audit found."""

import json

from rich.text import Text

from affray.engine.base.text import made_plain
from affray.lab.records.audits import Audit
from affray.replays.check import Check
from affray.terminal.console import open_console
from affray.words import counted

_SHOWN = 10
_STATUSES = {
    "passed": "follows from the rules",
    "paused": "follows from the rules as far as it goes, and waits for a player",
    "other rules": "could not be verified",
    "unverified": "could not be verified",
}


def print_audit(found: Audit) -> None:
    console = open_console()
    doubt = ("FAILED", "bold red") if found.has_failed else ("NOT VERIFIED", "bold yellow")
    word = ("PASSED", "bold green") if found.ok else doubt
    parts = ", ".join(
        f"{count:,} {'under other rules' if status == 'other rules' else status}"
        for status, count in found.statuses.items()
    )
    summary = f": {counted(found.fights, 'fight')}, {counted(found.events, 'event')}"
    console.print(Text.assemble(word, summary + (f" ({parts})" if len(found.statuses) > 1 else "")))
    records = sorted(found.records, key=lambda each: (each.status != "failed", each.kind == "fight"))
    for check in records[:_SHOWN]:
        for line in ("", *_lines(check)):
            console.print(made_plain(line), soft_wrap=True)
    if len(records) > _SHOWN:
        console.print(f"\nThere are {len(records) - _SHOWN:,} more to speak of; --json lists them.")


def _lines(check: Check) -> list[str]:
    name, fault = f"The {check.kind} {check.id[:10]}", check.fault
    notes = [f"  {note}" for note in check.notes]
    if fault is None:
        return [f"{name} {_STATUSES[check.status]}.", *notes]
    where = "" if fault.event is None else " in its header" if fault.event == 0 else f" at event {fault.event}"
    facts = [(label, fact) for label, fact in (("recorded:", fault.recorded), ("due:", fault.due)) if fact is not None]
    shown = (f"  {label:9} {json.dumps(fact, ensure_ascii=False)}" for label, fact in facts)
    return [f"{name} fails{where}: {fault.reason.rstrip('.')}.", *shown, *notes]
