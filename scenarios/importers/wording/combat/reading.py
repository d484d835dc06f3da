"""Writes all that was understood of a combat text into a member, and lists the rest as unmodelled."""

import re
from copy import deepcopy

from affray.scenarios.importers.report import MemberDraft, fitted
from affray.scenarios.importers.wording.combat.attacks import attacks_of
from affray.scenarios.importers.wording.combat.clauses import Clause
from affray.scenarios.importers.wording.combat.phrases import Keys, Kind
from affray.scenarios.importers.wording.combat.reader import Reader
from affray.scenarios.importers.wording.combat.repertoire import Repertoire
from affray.scenarios.importers.wording.numbers import CONDITIONAL, normalized
from affray.scenarios.importers.wording.wounds import SEVERITY, Wound

_DAMAGE_INSIDE = re.compile(
    rf"([a-z -]{{0,40}})\b(?:inflicts?|deals?|for) (?:(\d{{1,3}}) (?:points? of )?damage|an? ({SEVERITY}) wound)"
)


def read_combat(prose: str, clauses: str, usual: Keys, default_damage: int, draft: MemberDraft) -> int | None:
    """`clauses` are those of a one-line stat block, and `usual` is the attack that "Damage Inflicted" is about.

    Gives the creature's damage, if any of them says what it is.
    """
    reader = Reader(draft.member.get("name", ""))
    reader.read(clauses.replace("\n", "\n\n"))  # or they would be taken for one broken line
    reader.read(prose)
    for clause in reader.traits:
        clause.is_understood = _add_traits(clause, draft.member)
    repertoire = Repertoire(usual, default_damage)
    options = {passage: f"option {number}" for number, passage in enumerate(reader.lists.options, 1)}
    for move in reader.moves:
        for attack in attacks_of(move, repertoire.usual_damage):
            attack.keys |= {"while": [options[move.option]]} if move.option else {}
            if repertoire.add(attack):
                for clause in attack.clauses:
                    clause.is_understood = True
    repertoire.write(draft)
    if any("while" in attack.keys for attack in repertoire.attacks):
        _add_draws(list(options.values()), reader.lists.draws, draft)
    for sentence in reader.sentences:
        for text in sentence.not_understood():
            draft.leave_out(text)
    return _guessed_damage(clauses, draft) if repertoire.damage is None else repertoire.damage


def _add_traits(clause: Clause, member: Keys) -> bool:
    """Unless the text has said otherwise already."""
    for phrase in clause.of(Kind.TRAIT):
        for key, value in phrase.keys.items():
            if key == "regeneration":
                if member.setdefault(key, value) != value:
                    return False
            elif isinstance(value, list):
                member[key] = list(dict.fromkeys(member.get(key, []) + value))
            else:
                member[key] = value | member.get(key, {})
    return True


def _add_draws(options: list[str], draws: int, draft: MemberDraft) -> None:
    """A creature that has "one of the following" gets one as the fight starts."""
    buffs = [{"buff": name} for name in options]
    effects = [{"one_of": deepcopy(buffs)} for _ in range(draws)] if len(buffs) > draws else buffs
    draft.member["triggers"] = [{"name": "its options", "when": "fight starts", "effects": effects}]
    draft.warn(f"it has only some of the {len(buffs)} options in its text. It draws {draws} at random for each fight.")


def _guessed_damage(clauses: str, draft: MemberDraft) -> int | None:
    """A one-line stat block may give its damage only inside a clause that was not understood."""
    for clause in clauses.split("\n"):
        found = _DAMAGE_INSIDE.match(normalized(clause))
        if found and not CONDITIONAL.search(found[1]) and fitted(clause) in draft.unmodelled:
            damage = Wound.of(found[3]) if found[3] else int(found[2])
            draft.warn(f"its damage of {damage} is taken from a clause that is otherwise not modelled.")
            return damage
    return None
