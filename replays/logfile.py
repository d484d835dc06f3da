"""A fight as a JSON Lines file that needs no other: a header, then one event a line."""

import codecs
import json
import os
from pathlib import Path
from typing import Any
from uuid import UUID

import msgspec

from affray.engine.errors import RecordError
from affray.replays.encounter import Encounter
from affray.replays.recipe import FightNumber, Recipe, require_known_format

_MARK = "fight log"
_OPENING = json.dumps({"affray": _MARK})[:-1].encode()


class _Header(Recipe, frozen=True):
    affray: str
    format: int
    id: UUID
    fight: FightNumber


def require_free_for_log(path: Path) -> None:
    """A log may replace an older log, but nothing else."""
    try:
        if path.is_file():
            with path.open("rb") as file:
                if file.read(len(_OPENING)) not in (b"", _OPENING):
                    raise RecordError(f"{path} exists and is not a fight log, so it was left alone. Use another name.")
    except OSError as error:
        raise RecordError(f"{path} cannot be written: {error.strerror}.") from None


def write_log(encounter: Encounter, destination: str | os.PathLike[str]) -> None:
    path = Path(destination)
    require_free_for_log(path)
    recipe = encounter.recipe
    header = {
        "affray": _MARK,
        "format": recipe.versions.format,
        "id": encounter.id.hex,
        "fight": encounter.fight,
        **msgspec.to_builtins(recipe),
    }
    text = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in (header, *encounter.facts()))
    try:
        path.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        raise RecordError(f"{path} cannot be written: {error.strerror}.") from None


def read_log(source: str | os.PathLike[str]) -> Encounter:
    path = Path(source)
    encounter: Encounter | None = None
    due = 1
    for number, line in enumerate(_text_of(path).split("\n"), 1):
        if not line.strip():
            continue
        try:
            data = _object_in(line)
            if encounter is None:
                encounter = _opened_by(data)
                continue
            if (stated := data.pop("n", None)) != due:
                raise RecordError(f"event {due} is due here, not {stated!r}: lines are missing or out of order")
            encounter.append([data])
            due += 1
        except RecordError as error:
            raise RecordError(f"{path}:{number}: {error}") from None
    if encounter is None:
        raise RecordError(f"{path}: this file is empty, not a fight log.")
    return encounter


def _text_of(path: Path) -> str:
    try:
        raw = path.read_bytes()
        return raw.decode("utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
    except OSError as error:
        raise RecordError(f"{path}: cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise RecordError(f"{path}: this is not UTF-8 text, so it is not a fight log.") from None


def _object_in(line: str) -> dict[str, Any]:
    try:
        return msgspec.json.decode(line, type=dict[str, Any])
    except (msgspec.MsgspecError, RecursionError):
        raise RecordError(
            "this line is not a whole JSON object. A fight log, from `affray run --log`, has one on each line."
        ) from None


def _opened_by(data: dict[str, Any]) -> Encounter:
    if data.get("affray") != _MARK:
        raise RecordError("this is not the header of a fight log. `affray run --log FILE` writes one.")
    require_known_format(data.get("format"))
    try:
        header = msgspec.convert(data, _Header)
    except msgspec.ValidationError as error:
        raise RecordError(f"the header is damaged: {error}") from None
    require_known_format(header.versions.format)
    return Encounter.blank(Recipe(header.scenario, header.seed, header.versions), header.fight, header.id)
