"""What a member written for one edition comes to under the other: it is converted, with a note, or refused."""

from typing import Any, get_args

from affray.engine.base.terms import TRACK
from affray.engine.model.skills import BLOCK
from affray.engine.specs.itinerary import RECOVERIES, rests_of_a_day
from affray.engine.specs.values import Recovery, Severity
from affray.scenarios.document.entry import Entry
from affray.scenarios.document.nodes import Scalar
from affray.scenarios.document.remarks import Remarks
from affray.scenarios.document.wound_words import points_of_wound
from affray.scenarios.resolve.scope import Scope, node_within, refuse_as_of_2026
from affray.scenarios.schema.editions import GENRES, RECOVERY_NAMES
from affray.scenarios.schema.vocabulary import PcEntry

PC_WOUNDS: dict[Severity, int] = {"minor": 3, "moderate": 3, "major": 3}
SHIELD_WOUNDS: dict[Severity, int] = {"minor": 3, "moderate": 2, "major": 1}
_KEYS_OF_2026 = (
    *("wounds", "wounded", "shield_wounds", "shield_wounded", "genre", "armor_freely_used", "rally_discount"),
    *("unhindered", "no_intrusion_on", "timing", "mend", "soothe", "soften", "lessens", "ignores", "blocks_with"),
    "recoveries_used",
    "wrecks",
    "extra_attack",
    "separate",
    "late_block",
    "same_die",
)
# What becomes of the keys that only the earlier edition has.
_CONVERSIONS = {
    "track": "each step down its track is a major wound",
    "hardy": "being hardy lets it ignore one step of hindrance from wounds",
    "extra_armor": "each point of extra Armor eases a block",
    "armor_practice": "practice in armor does nothing",
}


def require_keys_of_its_edition(entry: Entry, scope: Scope) -> None:
    for key in _KEYS_OF_2026:
        if entry.node.get(key) is not None:
            refuse_as_of_2026(entry.at(key), repr(key), scope)


def note_wounds_as_points(entries: list[Entry], name: str, scope: Scope, remarks: Remarks) -> None:
    written = [each.node.get("damage") for each in entries]
    if not scope.in_play.has_wounds and any(
        isinstance(each, Scalar) and points_of_wound(each.text) for each in written
    ):
        remarks.note(f"{name} deals wounds. Under these rules a minor one is 3 points, a moderate 6 and a major 10.")


def wound_fields(entry: PcEntry, name: str, scope: Scope, remarks: Remarks) -> dict[str, Any]:
    """Those of a `Pc` that depend on the edition."""
    require_keys_of_its_edition(entry, scope)
    if BLOCK in entry.stat_for:
        refuse_as_of_2026(node_within(entry, "stat_for", BLOCK), repr(BLOCK), scope)
    if not scope.in_play.has_wounds:
        return {}
    _note_conversion(entry, name, remarks)
    wounds = PC_WOUNDS | entry.wounds
    shield_wounds = SHIELD_WOUNDS | entry.shield_wounds if entry.shield or entry.shield_wounds else {}
    wounded = {"major": min(TRACK.index(entry.track), wounds["major"] - 1)} | entry.wounded
    for severity in ("moderate", "major"):
        if wounds[severity] == 0:
            raise node_within(entry, "wounds", severity).error(f"a PC can bear at least one {severity} wound.")
    _require_room(entry, "wounded", wounded, {**wounds, "major": wounds["major"] - 1}, f"{name} can live with")
    _require_room(entry, "shield_wounded", entry.shield_wounded, shield_wounds, f"{name}'s shield can bear")
    return {
        "wounds": wounds,
        "wounded": {severity: count for severity, count in wounded.items() if count},
        "shield": bool(shield_wounds),
        "shield_wounds": shield_wounds,
        "recoveries_used": _recoveries_used(entry, name),
        "genre": GENRES[entry.genre or scope.in_play.genre],
        "unhindered": entry.unhindered + entry.hardy,
        "hardy": False,
        "track": "hale",
    }


def _recoveries_used(entry: PcEntry, name: str) -> tuple[Recovery, ...]:
    used = tuple(RECOVERY_NAMES[each] for each in entry.recoveries_used)
    if used and entry.rests_used:
        raise entry.at("rests_used").error("'recoveries_used' already says which rests are gone.", "Remove one.")
    for each in used:
        most = rests_of_a_day(entry.quick_rests, entry.ten_minute_rests).count(RECOVERIES[each])
        if used.count(each) > most:
            raise entry.at("recoveries_used").error(f"of recoveries that take {each}, {name} has {most} a day.")
    return used


def _require_room(entry: PcEntry, key: str, taken: dict[Any, int], most: dict[Any, int], limit: str) -> None:
    for severity in get_args(Severity):
        if taken.get(severity, 0) > most.get(severity, 0):
            raise node_within(entry, key, severity).error(f"{limit} {most.get(severity, 0)} {severity} wounds at most.")


def _note_conversion(entry: PcEntry, name: str, remarks: Remarks) -> None:
    if not entry.has("wounds"):
        remarks.note("A PC with no 'wounds' can bear 3 minor, 3 moderate and 3 major ones. A 2026 type would add more.")
    changes = [words for key, words in _CONVERSIONS.items() if getattr(entry, key) not in (0, "hale")]
    if changes:
        remarks.note(f"{name} is converted to the 2026 edition: {'; '.join(changes)}.")
