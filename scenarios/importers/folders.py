"""A folder of files to import."""

import os
from dataclasses import replace
from pathlib import Path

from affray.engine.base.errors import ScenarioError
from affray.engine.base.text import made_plain
from affray.scenarios.document.nodes import Scalar, Table
from affray.scenarios.importers.folder_walk import Walk
from affray.scenarios.importers.formats import import_file
from affray.scenarios.importers.foundry.leveldb import is_pack, is_part
from affray.scenarios.importers.foundry.packages import MANIFESTS, packs_of
from affray.scenarios.importers.foundry.packs import import_pack
from affray.scenarios.importers.report import Found, Imported, NothingToImportError, require_few, some_of

_MOST_MEMBERS = 20_000
_MOST_NAMED = 3  # of the files that fail for one reason


def import_path(path: Path, *, as_is: bool = False, rules: str | None = None) -> Imported:
    """A file, a Foundry pack, or a folder of them. In a folder, what cannot be read is skipped, with its reason."""
    if is_pack(path):
        return import_pack(path, as_is=as_is, rules=rules)
    if os.path.isdir(path):  # noqa: PTH112 (unlike Path's, it never raises)
        return _import_folder(path, as_is=as_is, rules=rules)
    if is_part(path.name) and is_pack(path.parent):
        raise ScenarioError(f"{_name(path)}: this is only one part of a Foundry pack. Name the folder that it is in.")
    if path.name in MANIFESTS and any(map(os.path.lexists, packs_of(path))):
        raise ScenarioError(f"{_name(path)}: this only describes a world or a module. Name the folder that it is in.")
    return import_file(path, as_is=as_is, rules=rules)


def _import_folder(folder: Path, *, as_is: bool, rules: str | None) -> Imported:
    walk = Walk.through(folder)
    found: list[Found] = []
    warnings: list[str] = []
    skipped: list[str] = []
    faults = dict(walk.faults)
    for source in walk.sources:
        try:
            part = (import_pack if source.is_dir() else import_file)(source, as_is=as_is, rules=rules)
        except NothingToImportError:
            continue
        except ScenarioError as error:
            faults[source] = str(error)
            continue
        found += [_seen_from(folder, source, each) for each in part.found]
        warnings += part.warnings
        skipped += part.skipped
        require_few(len(found) + len(skipped), _MOST_MEMBERS, "members", _name(folder))
    skipped += _by_reason(faults)
    if not found:
        raise ScenarioError(" ".join([f"{_name(folder)}: nothing in this folder can be imported.", *skipped[:3]]))
    return Imported(tuple(found), tuple(warnings), tuple(skipped))


def _seen_from(folder: Path, source: Path, found: Found) -> Found:
    """A member's `file` is relative to the file that names it, and a scenario looks for it from the folder."""
    named = found.node.get("file") if isinstance(found.node, Table) else None
    if not isinstance(found.node, Table) or not isinstance(named, Scalar) or named.text.startswith("~"):
        return found
    path = (source.parent.relative_to(folder) / named.text).as_posix()
    return replace(found, member=found.member | {"file": path}, node=found.node.put("file", replace(named, text=path)))


def _by_reason(faults: dict[Path, str]) -> list[str]:
    """A hundred notes with no creature in them get one message between them."""
    alike: dict[str, list[str]] = {}
    for path, fault in faults.items():
        alike.setdefault(fault.removeprefix(_name(path)), []).append(_name(path))
    return [
        f"{some_of(names, _MOST_NAMED)}{'' if reason[0] == ':' else ': '}{reason}" for reason, names in alike.items()
    ]


def _name(path: Path) -> str:
    return made_plain(str(path))
