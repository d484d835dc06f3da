"""Whether a stat block is one that the bestiary has, and what the GM has added to it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import islice
from typing import Any

from affray.engine.base.errors import ScenarioError
from affray.scenarios import bestiary
from affray.scenarios.characters.carried import equipped
from affray.scenarios.document.nodes import plain, table_of
from affray.scenarios.importers.published.fingerprints import (
    Fingerprint,
    find_marks,
    fingerprints_named_as,
    telling_words,
)
from affray.scenarios.importers.report import MemberDraft, quoted
from affray.scenarios.importers.wording.combat.lists import announces_a_list
from affray.scenarios.importers.wording.combat.passages import passages_in, sentences_in
from affray.scenarios.importers.wording.labels import FIGURES
from affray.scenarios.importers.wording.wounds import Wound

Keys = dict[str, Any]

_PROSE = ("combat", "clauses", "asides")
_LONGEST_TEXT = 20_000  # characters, which is several times any published one
_OF_MOVEMENT = ("movement", "flying", "aquatic")
_is_helping = ContextVar("is_helping", default=True)


@contextmanager
def without_the_bestiary() -> Iterator[None]:
    """Meanwhile, every creature is read from its text alone."""
    token = _is_helping.set(False)
    try:
        yield
    finally:
        _is_helping.reset(token)


@dataclass(frozen=True)
class Published:
    entry: Keys  # of the bestiary
    additions: dict[str, str]  # the GM's own text, by field

    @property
    def figures(self) -> dict[str, int]:
        level = self.entry["level"]
        usual = {"level": level, "health": max(1, 3 * level), "damage": level, "armor": 0}
        return {key: self.entry.get(key, usual[key]) for key in FIGURES}

    def write(self, own: Keys, damage: int, draft: MemberDraft) -> None:
        """`own` is what was understood of the additions, and `damage` is the figure that the creature will have."""
        member, entry = draft.member, _written_out(self.entry)
        skipped = ("name", *FIGURES, *(_OF_MOVEMENT if "movement" in self.additions else ()))
        member |= {key: value for key, value in entry.items() if key not in skipped}
        if damage != self.figures["damage"]:
            member["attacks"] = [
                each | {"damage": each.get("damage", self.figures["damage"])} for each in member["attacks"]
            ]
        for key, value in own.items():
            member[key] = _joined(key, member[key], value) if key in member else value
        # The entry has allowed for all that the published field says.
        notes = (each for each in draft.unmodelled if "damage" in self.additions or not each.startswith("damage: "))
        draft.unmodelled[:] = [*entry.get("unmodelled", ()), *notes]
        more = " What was added to its text is read too." if own.keys() - {"name"} else ""
        draft.warn(f"this is the bestiary's {quoted(self.entry['name'])}, so it has that entry's moves.{more}")


def published_as(
    fields: Mapping[str, str], stated: Mapping[str, int], usual: Keys, draft: MemberDraft
) -> Published | None:
    """The entry with its name, its figures and its Combat text, if it has any text. A near miss gets a warning."""
    is_long = sum(len(text) for text in fields.values()) > _LONGEST_TEXT
    slug, variant = (None, None) if is_long or not _is_helping.get() else _named(draft.member.get("name", ""))
    if slug is None:
        return None
    prose = telling_words(" ".join(fields.get(label, "") for label in _PROSE))
    near_misses = []
    for fingerprint in fingerprints_named_as(slug):
        entry = bestiary.member(fingerprint.slug, variant if fingerprint.slug == slug else None)
        published = Published(entry, _additions(fields, fingerprint))
        changed = _changed_figures(published, fingerprint, stated, has_text=bool(prose))
        if usual.keys() - {"damage"} and (
            fields.get("weapon") or fields.get("range") or "damage" in published.additions
        ):
            changed.append("usual attack")
        if prose and not _has_published_text(prose, fingerprint):
            near_misses += [] if changed else [("Combat text", entry["name"])]
        elif not changed:
            return published
        elif prose:
            near_misses.insert(0, (changed[0], entry["name"]))
    for what, name in near_misses[:1]:
        draft.warn(
            f"its {what} is not that of the bestiary's {quoted(name)}, so its moves are read from its text. "
            "For that entry's moves, name it in a scenario with 'creature'."
        )
    return None


def _written_out(entry: Keys) -> Keys:
    """An entry may only name its cyphers and artifacts, but an imported member is complete in itself."""
    if not entry.keys() & {"cyphers", "artifacts"}:
        return entry
    written: Keys = plain(equipped(table_of(entry, "the bestiary")))
    return written


def _changed_figures(
    published: Published, fingerprint: Fingerprint, stated: Mapping[str, int], *, has_text: bool
) -> list[str]:
    """With no text to go by, a name and a level are too little: the other figures must be given too.

    One that deals wounds was written for another edition than the entry was, whatever the points come to.
    """
    printed = published.figures | (
        {"damage": fingerprint.damage} if fingerprint.damage == stated.get("damage", -1) else {}
    )
    changed = [key for key, value in stated.items() if value != printed[key] or isinstance(value, Wound)]
    needed = ("health", "damage") if "health" in published.entry else ()
    missing = [key for key in (*needed, *(["armor"] if printed["armor"] else [])) if key not in stated]
    return changed if has_text else changed + missing


def _named(name: str) -> tuple[str | None, str | None]:
    try:
        return bestiary.find(name) if bestiary.has(name) else (None, None)
    except ScenarioError:
        return None, None  # a variant of the GM's own


def _has_published_text(words: list[str], fingerprint: Fingerprint) -> bool:
    """Every rule is there unchanged, and at least half of all the sentences."""
    sentences = {*fingerprint.rules, *fingerprint.colour}
    found, _ = find_marks(sentences, words)
    return bool(found) and found >= {*fingerprint.rules} and 2 * len(found) >= len(sentences)


def _additions(fields: Mapping[str, str], fingerprint: Fingerprint) -> dict[str, str]:
    additions = dict.fromkeys((*_PROSE, "description"), "")
    for label in additions:
        is_listed = False
        for sentence, is_own in _sentences(fields.get(label, ""), fingerprint):
            # Cut off from what announced it, an item of a list could seem surer than it is.
            if is_own:
                additions["asides" if is_listed and label == "combat" else label] += sentence
            is_listed |= not is_own and announces_a_list(sentence)
    for label in ("damage", "movement", "modifications"):
        if not all(find_marks(fingerprint.others, telling_words(fields.get(label, "")))[1]):
            additions[label] = fields[label]
    return additions


def _sentences(text: str, fingerprint: Fingerprint) -> Iterator[tuple[str, bool]]:
    """Each, with the space or line break after it, and whether it is the GM's own."""
    passages = [sentences_in(passage.text) for passage in passages_in(text)]
    words = [word for passage in passages for sentence in passage for word in telling_words(sentence)]
    is_known = iter(find_marks(fingerprint.marks, words)[1])
    for passage in passages:
        for sentence in passage:
            known = list(islice(is_known, len(telling_words(sentence))))
            yield sentence + ("\n" if sentence is passage[-1] else " "), not all(known)


def _joined(key: str, published: Any, own: Any) -> Any:
    """Lists and tables are added to. Anything else of the GM's replaces the entry's."""
    if key in ("attacks", "abilities", "auras", "triggers"):
        moves = published if isinstance(published, list) else [published]
        renamed = {each["name"]: f"{each['name']} (added)" for each in own}
        along = [{"also": [renamed[name] for name in each["also"]]} if "also" in each else {} for each in own]
        added = [each | {"name": renamed[each["name"]]} | also for each, also in zip(own, along, strict=True)]
        return moves + [each for each in added if each.keys() - {"name"} or each["name"] != "attack (added)"]
    if key in ("resist", "vulnerable") and isinstance(published, list):
        published = dict.fromkeys(published, "half" if key == "resist" else "double")
    if isinstance(own, list):
        return list(dict.fromkeys([*(published if isinstance(published, list) else [published]), *own]))
    return published | own if key in ("levels", "resist", "vulnerable") else own
