"""One fight, and those who are in it, in words."""

from affray.engine.base.terms import DEAD, HALE, HERE, NONE, PRESENCE, STATS
from affray.engine.model.combatant import Combatant
from affray.engine.model.notes import SCARS
from affray.lab.fights.fork_changes import changes_in
from affray.narration.scene import track_word
from affray.narration.wounds import shield_of, wounds_of
from affray.replays.encounter import Encounter
from affray.replays.recipe import short_id


def origin_of(fight: Encounter) -> str:
    recipe, fork = fight.recipe, fight.recipe.fork
    words = [
        f"id {short_id(fight.id)}, fight {fight.fight} of seed {recipe.seed}",
        *(["dice rolled at a table"] if recipe.has_table_dice else []),
        *([f"forked from {short_id(fork.parent)} after event {fork.at}"] if fork else []),
        *([f"with {changes}"] if (changes := changes_in(recipe)) else []),
    ]
    return ", ".join(words)


def points_of(who: Combatant) -> str:
    pools = STATS if who.sheet.is_pc else ("health",)
    return ", ".join(f"{pool.title()} {getattr(who, pool)}/{getattr(who.sheet, pool)}" for pool in pools)


def state_words(who: Combatant, *, says_hale: bool = True, says_wounds: bool = True) -> str:
    if who.presence != HERE:
        # Those who get away carry their wounds with them.
        return ", ".join(filter(None, [PRESENCE[who.presence], wounds_of(who) if says_wounds else ""]))
    words = [
        *_hurts(who, says_hale=says_hale, says_wounds=says_wounds),
        "" if who.phase == NONE else who.role.phases[who.phase].name,
        *(each.name for each in who.conditions if who.track != DEAD),
        *(f"{points} {note}" for note, points in who.notes.items() if note in SCARS and points and who.track != DEAD),
        f"Armor down {who.dents}" if who.dents and who.track != DEAD else "",
        "" if who.fate is None else f"then {who.fate}",
    ]
    return ", ".join(filter(None, words))


def _hurts(who: Combatant, *, says_hale: bool, says_wounds: bool) -> list[str]:
    if not who.sheet.has_wounds or who.track == DEAD:
        is_unremarkable = who.can_fight if not who.sheet.is_pc else who.track == HALE and not says_hale
        return [] if is_unremarkable else [track_word(who)]
    hindrance = f"hindered {who.hindrance}" if who.hindrance else ""
    if not says_wounds:
        return [hindrance, "" if who.has_a_shield_to_block_with else shield_of(who)]
    return [wounds_of(who) or ("no wounds" if says_hale else ""), hindrance, shield_of(who)]
