"""Puts a move's damage, rolls and conditions together."""

import re
from collections.abc import Iterator
from itertools import groupby

from affray.scenarios.importers.wording.combat.clauses import Clause
from affray.scenarios.importers.wording.combat.moves import Move
from affray.scenarios.importers.wording.combat.phrases import AFTER_A_BLOW, Keys, Kind, Phrase
from affray.scenarios.importers.wording.wounds import Wound

_PAST_ARMOR = ("speed", "intellect", "ambient")
_AILMENTS = {"poison": "poisoned", "fire": "burning"}


class Effects:
    """`attack` gets the damage and defense of the blow itself, and `riders` all that follows a hit."""

    def __init__(self, move: Move, *, is_a_blow: bool, usual_damage: int) -> None:
        """`is_a_blow`: it does the usual damage unless told otherwise, so a roll can only be for something more."""
        self.attack: Keys = {}
        self.riders: list[Keys] = []
        self.unused: set[Clause] = set()
        self.is_harmful = False  # the text says that it does damage
        self.is_each_round = False
        self.splash = 0  # the lesser damage to those around the target
        self.has_idle_roll = False  # the roll against the attack itself has an outcome that was not understood
        self._move = move
        self._is_a_blow = is_a_blow
        self._usual_damage = usual_damage
        self._is_poison = any(re.search("poison|venom|toxi", clause.text) for clause in (*move.title, *move.clauses))
        self._roll: tuple[Clause, Phrase] | None = None  # the last that was named
        self._is_gated = False  # what comes now follows from failing it
        self._gated: Keys | None = None  # the rider that it guards
        self._has_hit = False
        self._is_of_victim = False  # the sentence has turned to the victim
        self._last_harm: Keys | None = None
        self._last_condition: Keys | None = None
        self._idle: set[Clause] = set()  # those with a roll that nothing has followed from yet
        self._read()

    def _read(self) -> None:
        for _, run in groupby(self._move.clauses, self._move.sentence_of.get):
            clauses = list(run)
            # A roll at the end of one sentence is for the next.
            roll = self._roll
            self._is_gated = bool(roll and roll[0] in self._idle and _is_demanded(roll[1]) and not _says_or(roll[1]))
            self._is_of_victim = False
            for clause, phrase in _rolls_first(clauses):
                self._is_of_victim |= clause in self._move.about_victim or phrase.kind in (
                    Kind.ROLL,
                    Kind.FAILURE,
                    Kind.HELD,
                )
                if clause not in self.unused and not self._take(clause, phrase):
                    self.unused.add(clause)
        self.unused |= self._idle
        self.has_idle_roll = bool(self._idle) and not self.is_harmful and not self.riders and not self._is_a_blow
        self.riders = list(filter(None, map(self._finished, self.riders)))

    def _take(self, clause: Clause, phrase: Phrase) -> bool:
        match phrase.kind:
            case Kind.ROLL:
                self._roll, self._is_gated, self._gated = (clause, phrase), True, None
                self._idle.add(clause)
            case Kind.FAILURE:
                self._is_gated = self._roll is not None
                return self._is_gated
            case Kind.HIT:
                self._has_hit = True
            case Kind.HELD:
                return any(each.get("condition") == "held" for each in self._conditions())
            case Kind.PIERCING:
                harm = self.attack if self._last_harm is None else self._last_harm
                harm |= phrase.keys if harm.get("type") not in _PAST_ARMOR else {}
            case Kind.LASTING:
                return self._last_for(phrase.keys)
            case _:
                if phrase.keys["is_suffered"] and not self._is_of_victim:
                    return False
                if phrase.kind is Kind.HARM:
                    return self._harms(clause, phrase.keys)
                return self._outcome(clause, dict(phrase.keys["effect"]))
        return True

    def _harms(self, clause: Clause, keys: Keys) -> bool:
        """Of "two minor wounds", the second follows from the first."""
        more = keys.get("times", 1) - 1
        is_more = keys["is_more"] or self._is_beside_a_wound(clause, keys)
        if (more and clause.of(Kind.EACH_ROUND)) or not self._harm(clause, dict(keys["harm"]), is_more=is_more):
            return False
        for _ in range(more):
            self._add(dict(keys["harm"]))
        return True

    def _is_beside_a_wound(self, clause: Clause, keys: Keys) -> bool:
        """Points from a pool cannot be another way of saying a wound, so they come on top of it."""
        is_after_a_blow = self.is_harmful or (self._has_hit and self._is_a_blow)
        follows = (keys["is_suffered"] or clause.joint == "and") and "instead" not in clause.text
        is_to_a_pool = keys["harm"].get("type") in ("speed", "intellect")
        deals_a_wound = isinstance(self.attack.get("damage", self._usual_damage), Wound)
        return is_after_a_blow and follows and is_to_a_pool and deals_a_wound

    def _harm(self, clause: Clause, harm: Keys, *, is_more: bool) -> bool:
        is_repeated = bool(clause.of(Kind.EACH_ROUND))
        is_held = clause.of(Kind.HELD) or any(each.keys.get("held") for each in clause.of(Kind.EACH_ROUND))
        if is_repeated and (
            self.is_harmful or self.riders or self._has_hit or is_held or (self._is_gated and self._is_a_blow)
        ):
            return self._ongoing(clause, {"damage": self._usual_damage} | harm)
        if is_held:
            return False
        is_first = not (self.is_harmful or is_more) and self._gated is None
        if is_first and (not self._is_gated or self._is_own_roll()):
            self._use_own_roll()
            self.attack |= harm
            self.is_harmful, self.is_each_round, self._last_harm = True, is_repeated, self.attack
            return True
        is_splash = clause.joint == "and" and any(each.keys.get("around") == "target" for each in clause.of(Kind.AREA))
        is_wound = isinstance(harm.get("damage"), Wound)  # no wound is the sum of two others
        if is_splash and not (is_more or is_wound) and 0 < harm.get("damage", 0) < self.attack.get("damage", 0):
            self.splash = harm["damage"]
            return True
        is_added = is_more and (clause.joint == "plus" or "type" in harm or is_wound)
        is_added &= self.is_harmful or self._is_a_blow
        if not self._is_gated and "damage" not in harm:
            return self.is_harmful and not harm
        if not self._is_gated and not is_added:
            return harm.items() <= self.attack.items()
        harm = {"damage": self._usual_damage} | harm
        if self._is_gated and self._is_poison and "tags" not in harm and harm.get("type") in (None, *_PAST_ARMOR):
            harm["tags"] = ["poison"]
        self._last_harm = self._add(harm)
        return True

    def _outcome(self, clause: Clause, effect: Keys) -> bool:
        if clause.joint == "or" and (self.riders or self.is_harmful):
            return False  # one or the other, and who chooses is not said
        if (
            self._last_condition
            and "condition" in effect
            and self._last_condition.get("condition") == effect["condition"]
        ):
            return True  # said twice
        if self._is_gated and self._gated is None and self._is_own_roll():
            self._use_own_roll()
        added = self._add(effect)
        if "condition" in effect or "curse" in effect:
            self._last_condition = added
            added["clauses"] = [clause]
        return True

    def _ongoing(self, clause: Clause, harm: Keys) -> bool:
        """Damage each round goes with the hold or other condition, or else is an ailment of its own."""
        if self._last_condition is None:
            element = "poison" if self._is_poison else harm.get("type", "")
            ailment = {"condition": _AILMENTS[element]} if element in _AILMENTS else {"curse": "lingering harm"}
            if not self._is_gated and self._gated is not None:
                self._is_gated = True  # "The poison goes on to ..." is for those who failed
            self._last_condition = self._add(ailment | {"needs_duration": True})
        if "each_round" in self._last_condition:
            return False
        self._last_condition.setdefault("clauses", []).append(clause)
        self._last_condition["each_round"] = self._last_harm = harm
        return True

    def _last_for(self, keys: Keys) -> bool:
        condition = self._last_condition
        if condition is None or any(condition.get(key, value) != value for key, value in keys.items()):
            return False
        condition |= keys
        return True

    def _is_own_roll(self) -> bool:
        """Whether the roll is the defense against the attack itself, and not a second one after a hit."""
        if self._roll is None or self.is_harmful or self.riders or "defense" in self.attack:
            return False
        if self._has_hit and not self._roll[0].of(Kind.AREA):
            return False
        phrase = self._roll[1]
        is_dodge = phrase.keys["defense"] == "speed" and ("fail" in phrase.text or "speed" not in phrase.text)
        return not re.search("also|then|second", phrase.text) and (is_dodge or not self._is_a_blow)

    def _use_own_roll(self) -> None:
        if self._is_gated and self._roll:
            self.attack |= self._roll[1].keys
            self._idle.discard(self._roll[0])
            self._roll, self._is_gated = None, False

    def _add(self, effect: Keys) -> Keys:
        """It joins the rider that the roll guards, if there is one."""
        if not (self._is_gated and self._roll):
            self.riders.append(effect)
            return effect
        self._idle.discard(self._roll[0])
        if self._gated is None:
            self._gated = self._roll[1].keys | effect
            self.riders.append(self._gated)
            return self._gated
        self._gated.setdefault("then", []).append(effect)
        return effect

    def _conditions(self) -> Iterator[Keys]:
        for rider in self.riders:
            yield from (rider, *rider.get("then", ()))

    def _finished(self, effect: Keys) -> Keys | None:
        """What lasts for a time that was not understood is left out."""
        then = [each for each in map(self._finished, effect.pop("then", ())) if each]
        clauses = effect.pop("clauses", ())
        if effect.pop("needs_duration", False) and not effect.keys() & {"rounds", "escape"}:
            self.unused.update(clauses)
            effect = {key: effect[key] for key in ("defense", "level") if key in effect and then}
        return effect | {"then": then} if then else effect


def _is_demanded(roll: Phrase) -> bool:
    return roll.text.startswith(("must", "ha", "need", "requir", "forc", "succeed", "make", "attempt", "to ", "can "))


def _says_or(roll: Phrase) -> bool:
    return roll.text.endswith((" or", " or else"))


def _rolls_first(clauses: list[Clause]) -> list[tuple[Clause, Phrase]]:
    """In "is stunned if it fails a Might defense roll", the roll is named after what follows from it."""
    ordered: list[tuple[Clause, Phrase]] = []
    pairs = [(clause, phrase) for clause in clauses for phrase in clause.of(*AFTER_A_BLOW)]
    for position, (clause, phrase) in enumerate(pairs):
        at = len(ordered)
        if phrase.kind is Kind.ROLL and not _is_demanded(phrase) and not _says_or(phrase):
            is_followed = any(each.kind in (Kind.HARM, Kind.OUTCOME) for _, each in pairs[position:])
            is_followed |= phrase.start == 0 and bool(clause.text[phrase.end :])  # though perhaps by unknown words
            at = _start_of_outcome(ordered, clause, is_followed=is_followed)
        ordered.insert(at, (clause, phrase))
    return ordered


def _start_of_outcome(before: list[tuple[Clause, Phrase]], own: Clause, *, is_followed: bool) -> int:
    start = len(before)
    for position, (clause, phrase) in reversed(list(enumerate(before))):
        is_the_blow = phrase.kind is Kind.HARM and start < len(before)
        if phrase.kind is Kind.ROLL or (clause is not own and (is_followed or is_the_blow)):
            break
        if phrase.kind in (Kind.HARM, Kind.OUTCOME):
            start = position
    return start
