"""A fight as a JSON Lines file that needs no other: a header, then one event a line."""

import json
import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from uuid import UUID

import msgspec

from affray.engine.base.errors import RecordError
from affray.replays.encounter import Encounter
from affray.replays.recipe import FightNumber, Recipe, require_known_format
from affray.replays.safe_writing import written_safely
from affray.replays.transcript import WIDTH, Fact, Transcript
from affray.replays.upcast import upcast

_MARK = "fight log"
_MOST_BYTES = 1 << 30


class _Header(Recipe, frozen=True, kw_only=True):
    affray: str
    format: int
    id: UUID
    fight: FightNumber
    checksums: str | None


def is_log(path: Path) -> bool:
    """By how it begins, whatever state the rest is in."""
    try:
        with path.open("rb") as file:
            start = _decoded(file.read(200), "ignore")
    except (OSError, ValueError):
        return False
    return "".join(start.split()).startswith('{"affray":"fightlog"')


def logs_at(path: Path) -> tuple[list[Path], list[Path]]:
    """A log, or those of a folder that holds mostly logs; and that folder's other files."""
    # Unlike Path's methods, these never raise. A pipe can be read only once, so it is not looked into.
    if not os.path.isdir(path):  # noqa: PTH112
        return [path] if os.path.isfile(path) and is_log(path) else [], []  # noqa: PTH113
    held = {each: is_log(each) for each in sorted(path.glob("[!.]*")) if each.is_file()}
    logs, others = [each for each in held if held[each]], [each for each in held if not held[each]]
    return (logs, others) if len(logs) >= len(others) else ([], [])


def write_log(encounter: Encounter, destination: str | os.PathLike[str], *, force: bool = False) -> None:
    """It may replace an older log, and anything else only by `force`."""
    write_transcript(encounter.transcript, Path(destination), force=force)


def write_transcript(written: Transcript, path: Path, *, force: bool) -> None:
    recipe = written.recipe
    header = {
        "affray": _MARK,
        "format": recipe.versions.format,
        "id": written.id.hex,
        "fight": written.fight,
        **msgspec.to_builtins(recipe),
        **({} if written.checksums is None else {"checksums": written.checksums}),
    }
    lines = (header, *({"n": number, **fact} for number, fact in enumerate(written.facts, 1)))
    with written_safely(path, is_log, force=force) as file:
        file.writelines(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)


def read_log(source: str | os.PathLike[str]) -> Encounter:
    path = Path(source)
    written, numbers = _read(path)
    place = 0
    try:
        encounter = Encounter.opening(written)
        for place, fact in enumerate(written.facts, 1):
            # The last takes the checksums of any that were cut off, so that their loss stays in evidence.
            stop = None if place == len(written.facts) else WIDTH * (place + 1)
            encounter.append([fact], (written.checksums or "")[WIDTH * place : stop])
        place += 1
        if written.flaw is not None:
            raise RecordError(written.flaw)
    except RecordError as error:
        raise RecordError(f"{path}:{numbers[place]}: {error}") from None
    return encounter


def read_transcript(source: str | os.PathLike[str]) -> Transcript:
    return _read(Path(source))[0]


def _read(path: Path) -> tuple[Transcript, list[int]]:
    """With the number of each line that was read."""
    lines = _lines_of(path)
    numbers = [1]
    try:
        numbers[0], first = next(lines)
        header = _header_in(_object_in(first))
    except StopIteration:
        raise RecordError(f"{path}: this file is empty, not a fight log.") from None
    except RecordError as error:
        raise RecordError(f"{path}:{numbers[0]}: {error}") from None
    facts: list[Fact] = []
    try:
        for number, line in lines:
            numbers.append(number)
            data, due = _object_in(line), len(facts) + 1
            if type(stated := data.pop("n", None)) is not int or stated != due:
                raise RecordError(f"event {due} is due here, not {stated!r}: lines are missing or out of order")
            facts.append(data)
    except RecordError as error:
        return replace(header, facts=facts, flaw=str(error)), numbers
    return replace(header, facts=facts), numbers


def _lines_of(path: Path) -> Iterator[tuple[int, str]]:
    try:
        with path.open("rb") as file:
            raw = file.read(min(_MOST_BYTES, os.fstat(file.fileno()).st_size or _MOST_BYTES) + 1)
    except (OSError, ValueError) as error:
        raise RecordError(f"{path}: cannot be read: {getattr(error, 'strerror', error)}.") from None
    if len(raw) > _MOST_BYTES:
        raise RecordError(f"{path}: this is over 1 GB, too large to be a fight log.")
    try:
        text = _decoded(raw, "strict")
    except UnicodeDecodeError as error:
        # A log may be cut short in the middle of a character.
        if error.end < len(error.object):
            raise RecordError(f"{path}: this is not UTF-8 text, so it is not a fight log.") from None
        text = _decoded(raw, "replace")
    return ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip())


def _decoded(raw: bytes, errors: str) -> str:
    return raw.decode(json.detect_encoding(raw), errors)


def _object_in(line: str) -> dict[str, Any]:
    try:
        return msgspec.json.decode(line, type=dict[str, Any])
    except (msgspec.MsgspecError, RecursionError):
        raise RecordError(
            "this line is not a whole JSON object. A fight log, from `affray run --log`, has one on each line."
        ) from None


def _header_in(data: dict[str, Any]) -> Transcript:
    if data.get("affray") != _MARK:
        raise RecordError("this is not the header of a fight log. `affray run --log FILE` writes one.")
    try:
        header = msgspec.convert(upcast("log", data.get("format"), data), _Header)
    except (msgspec.ValidationError, RecursionError) as error:
        raise RecordError(f"the header is damaged: {error}") from None
    require_known_format(header.versions.format)
    recipe = Recipe(*(getattr(header, field) for field in Recipe.__struct_fields__))
    return Transcript(header.id, recipe, header.fight, (), header.checksums)
