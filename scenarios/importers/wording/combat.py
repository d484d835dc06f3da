"""Goes through a creature's combat text: each sentence is either understood whole, or listed as unmodelled."""

import re
from typing import Any

from affray.scenarios.importers.report import MOST_PARTS, MemberDraft, require_few
from affray.scenarios.importers.wording.numbers import CONDITIONAL, is_blank, normalized
from affray.scenarios.importers.wording.phrases import SELF, Meaning, of_predicate, of_sentence

_LONGEST_UNDERSTOOD = 300
_SENTENCE_END = re.compile(r"(?:(?<=[.!?])|(?<=[.!?][)\"\u201d]))(?<!e\.g\.)(?<!i\.e\.)(?<!vs\.) (?=[^a-z])")
_OPENING = r"(?:(?:in addition|additionally|in combat|finally|also), )?"
_NAMED = re.compile(
    rf"{_OPENING}(?:(?:an?|the|this|each|these) )?(?:{SELF}|creature(?<=the creature)|creature(?<=this creature)) "
)
_PRONOUN = re.compile(rf"{_OPENING}(?:it|they|he|she) ")
# A sentence that limits the one before it.
_SECOND_THOUGHT = re.compile(
    r"^\(?(?:however|but|doing so|(?:this|that|these) (?!creature))|\bonce (?:per|every|a)\b|recharge|consecutive"
)
_ITS_OWN_HEADING = re.compile(r"(?!immun)[^.:]{1,40}:")
_OF_RULES = re.compile(
    r"\d points? of|\d (?:\w{1,12} )?damage|\+\d{1,2} (?:to )?armor|armor \+?\d|defense (?:roll|task)|damage track"
    r"|\bimmune to|\b(?:eased|hindered)\b|attacks twice|regenerates \d|regains \d"
    r"|\d (?:health|hp|armor)\b|\b(?:health|hp|damage)(?: of| is|:)? \d|\bas level \d"
)
_OF_THE_GAME = re.compile(
    r"\b(?:per|each|next|one|\d) (?:round|turn)s?\b|\b(?:immediate|short|long) (?:range|distance)"
    r"|\b(?:might|speed|intellect) (?:defense|damage|task|roll)|\b(?:prone|stunned|dazed)\b"
)


def speaks_of_the_game(passage: str) -> bool:
    return any(each.search(normalized(passage)) for each in (_OF_RULES, _OF_THE_GAME))


def sentences_in(paragraph: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(" ".join(paragraph.split())) if not is_blank(each)]


def paragraphs_in(text: str) -> list[str]:
    """A line that was broken in mid-sentence is joined again."""
    return re.sub(r"(?<=[^.!?;:\n]) ?\n(?=[a-z(])", " ", text).split("\n")


def note_rules_in(description: str, draft: MemberDraft) -> None:
    """A description is flavour, but for the odd sentence of rules."""
    for paragraph in paragraphs_in(description):
        for sentence in sentences_in(paragraph):
            if _OF_RULES.search(normalized(sentence)):
                draft.leave_out(sentence)


class Combat:
    """What has been understood so far."""

    def __init__(self, draft: MemberDraft, usual: dict[str, Any]) -> None:
        self.draft = draft
        self.usual = usual  # the attack that "Damage Inflicted" is about
        self.others: list[dict[str, Any]] = []
        words = re.findall(r"[^\W\d_][\w'-]{1,30}", normalized(draft.member.get("name", "")))[:8]
        stems = [re.escape(re.sub(r"(?<=\w\w)(?:ies|ves|es|[sfy])$", "", word)) for word in words if word != "the"]
        word = rf"(?:{'|'.join(stems) or SELF})(?:s|es|e|y|ies|f|ves)?"
        self._own_name = re.compile(rf"\b{word}(?: {word}){{0,7}}\b")

    def read_clauses(self, text: str) -> None:
        """The parts of a one-line stat block, which are all about the creature."""
        clauses = [sentence for line in text.split("\n") for sentence in sentences_in(line)]
        require_few(len(clauses), MOST_PARTS, "clauses")
        for clause in clauses:
            if not self._take(self._meanings(clause, is_subject=True)):
                self.draft.leave_out(clause)
                self._guess_damage(clause)

    def read_prose(self, text: str) -> None:
        paragraphs = [sentences_in(paragraph) for paragraph in paragraphs_in(text)]
        require_few(sum(map(len, paragraphs)), MOST_PARTS, "sentences about combat")
        is_optional = False  # after "one of the following:", nothing is sure to apply
        for sentences in filter(None, paragraphs):
            is_subject = True
            is_aside = is_optional or bool(_ITS_OWN_HEADING.match(normalized(sentences[0])))
            for sentence, following in zip(sentences, [*sentences[1:], ""], strict=True):
                is_safe = not is_aside and not _SECOND_THOUGHT.search(normalized(following))
                understood = is_safe and self._read_sentence(sentence, is_subject=is_subject)
                if not is_safe:
                    self.draft.leave_out(sentence)
                written = self._marked(sentence)
                goes_on = _NAMED.match(written) or (is_subject and _PRONOUN.match(written))
                is_subject = understood or bool(goes_on and not CONDITIONAL.search(written))
                is_optional = is_optional or written.endswith(":") or "the following" in written

    def write(self) -> None:
        """The usual attack deals the member's own `damage`, so that a change to that tells."""
        usual = {key: value for key, value in self.usual.items() if key != "damage"}
        if self.others or usual.keys() - {"name"}:
            self.draft.member["attacks"] = [{"name": "attack"} | usual, *self.others]

    def _read_sentence(self, sentence: str, *, is_subject: bool) -> bool:
        parts = sentence.split("; ")
        is_hedged = len(parts) > 1 and (CONDITIONAL.search(sentence) or len(sentence) > _LONGEST_UNDERSTOOD)
        left = [sentence] if is_hedged else []
        for part in [] if is_hedged else parts:
            if not self._take(self._meanings(part, is_subject=is_subject)):
                left.append(part)
                is_subject = False
        self.draft.leave_out("; ".join(left))
        return not left

    def _marked(self, sentence: str) -> str:
        return self._own_name.sub(SELF, normalized(sentence).replace(SELF, " at ")).rstrip("!")

    def _meanings(self, sentence: str, *, is_subject: bool) -> list[Meaning]:
        """`is_subject`: whether "it", or no subject at all, can only mean the creature."""
        if len(sentence) > _LONGEST_UNDERSTOOD:
            return []
        marked, unmarked = self._marked(sentence), normalized(sentence).rstrip("!")
        subject = _NAMED.match(marked) or (_PRONOUN.match(marked) if is_subject else None)
        if subject:
            return of_predicate(marked[subject.end() :]) or of_predicate(self._without_subject(unmarked, subject))
        if not is_subject and SELF not in marked and not re.search(r"\b(?:hit|struck|bitten|stung|failed)\b", marked):
            return []
        return (of_predicate(unmarked) if is_subject else []) or of_sentence(marked) or of_sentence(unmarked)

    def _without_subject(self, unmarked: str, subject: re.Match[str]) -> str:
        """For a word of the name that is also meant as itself: a fire giant is immune to fire."""
        name = self._own_name.search(unmarked) if SELF in subject[0] else None
        return unmarked[name.end() + 1 if name else subject.end() :]

    def _take(self, meanings: list[Meaning]) -> bool:
        """Apply them, unless they say anything twice or are at odds with what is known."""
        if not meanings or not all(map(self._fits, meanings)):
            return False
        for meaning in meanings:
            for key, value in meaning.traits.items():
                earlier = self.draft.member.get(key, [])
                self.draft.member[key] = list(dict.fromkeys(earlier + value)) if isinstance(value, list) else value
            if self._is_usual(meaning.attack):
                self.usual |= meaning.attack
            elif meaning.attack:
                self.others.append(meaning.attack)
            self.usual |= meaning.usual
        return True

    def _is_usual(self, attack: dict[str, Any]) -> bool:
        if "damage" not in attack or "group" in attack:
            return False
        is_same = attack["damage"] == self.usual.get("damage") and "range" not in attack and "name" not in self.usual
        return is_same or "damage" not in self.usual

    def _fits(self, meaning: Meaning) -> bool:
        attack = meaning.attack
        return not (
            meaning.usual.keys() & self.usual.keys()
            or ("effects" in attack and "effects" in self.usual and self._is_usual(attack))
            or ("regeneration" in meaning.traits and "regeneration" in self.draft.member)
            # A second figure for a melee attack may be another weapon, or a slip.
            or (attack and not self._is_usual(attack) and not attack.keys() & {"range", "group"})
        )

    def _guess_damage(self, clause: str) -> None:
        """A one-line stat block may give its damage only inside a longer clause."""
        found = re.match(
            r"([a-z -]{0,40})\b(?:inflicts?|deals?|for) (\d{1,3}) (?:points? of )?damage", normalized(clause)
        )
        if found and "damage" not in self.usual and not CONDITIONAL.search(found[1]):
            self.usual["damage"] = int(found[2])
            self.draft.warn(f"its damage of {found[2]} is taken from a clause that is otherwise not modelled.")
