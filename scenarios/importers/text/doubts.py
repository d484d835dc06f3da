"""Before a figure falls back to its default, looks for it in what was not understood."""

import re

from affray.scenarios.importers.report import quoted
from affray.scenarios.importers.text.block import Block
from affray.scenarios.importers.wording.combat import sentences_in
from affray.scenarios.importers.wording.labels import column_of, label_of, pattern_of
from affray.scenarios.importers.wording.numbers import CONDITIONAL, is_blank, normalized
from affray.scenarios.importers.wording.prose_figures import figures_in
from affray.scenarios.importers.wording.wounds import WOUND

_MOST_LINES = 60
_MOST_QUOTED = 6
_DEFAULTS = {"health": "health of 3 times its level", "damage": "damage equal to its level", "armor": "no Armor"}
_NAMED_NUMBER = re.compile(
    r"(?P<label>[^\W\d][^\d:=.]{0,30}?) ?(?:(?P<colon>::?|=)|[-\u2013\u2014]| )"
    r" ?\+?\d{1,4}(?(colon)(?:\D.{0,40})?| ?\w{0,8})"
)
_OF_NO_FIGHT = re.compile(
    r"\b(?:age|height|weight|size|page|pages?|p|pp|source|id|date|created|updated|modified|year|session|chapter|room"
    r"|area|scene|part|act|day|xp|version|order|tn|target|level|as|regains|regenerates|regeneration|heals|result|roll)\b"
)
_BLOW = re.compile(rf"(?<![\w+])((?i:{WOUND})\b|\d{{1,3}}(?= (?:points?|damage|dmg)\b))")
_PRONOUN = re.compile(r"(?:he|she|it|they|each|his|her|its|their|has|with)\b")
_SPOKEN_OF = {
    key: re.compile(
        rf"\b{pattern_of(key)}\b\W{{0,3}}(?:of |is )?\+?\d"
        rf"|\d (?:points? of )?{pattern_of(key)}\b(?! (?:per|each|every|a) )"
    )
    for key in ("health", "armor")
}


def settle_missing_figures(block: Block) -> None:
    """Takes them from its sentences if it can. If not, warns of whatever looks like them."""
    if "health" in _missing(block):
        _take_from_sentences(block)
    if "damage" in _missing(block):
        _take_from_attack(block)
    if not (missing := _missing(block)):
        return
    defaults = " and ".join(", ".join(_DEFAULTS[key] for key in missing).rsplit(", ", 1))
    pieces = _pieces(block)
    if labels := list(dict.fromkeys(filter(None, map(_unknown_label, pieces))))[:_MOST_QUOTED]:
        block.warnings.append(
            f"{', '.join(map(quoted, labels))} {'is not a label' if len(labels) == 1 else 'are not labels'} that "
            f"Affray knows, so it has {defaults}. Use the labels Health, Damage and Armor."
        )
    for key in _SPOKEN_OF.keys() & missing if "health" in missing else ():
        if passage := next((each for each in pieces if _SPOKEN_OF[key].search(normalized(each))), None):
            block.warnings.append(f"{quoted(passage)} is not read as its {key}, so it has {_DEFAULTS[key]}.")


def _missing(block: Block) -> list[str]:
    return [key for key in _DEFAULTS if is_blank("".join(block.parts.get(key, ())))]


def _take_from_sentences(block: Block) -> None:
    """`He has 18 health and Armor 2.`"""
    description = "".join(block.parts.get("description", ())).strip()
    for paragraph in description.split("\n")[:_MOST_LINES]:
        for sentence in sentences_in(paragraph[:2000]):
            figures = [(key, value) for key, value in figures_in(sentence) if key in _missing(block)]
            if figures and (_PRONOUN.match(normalized(sentence)) or block.is_subject_of(sentence)):
                block.put_all(figures)
                block.warnings.append(f"{quoted(sentence)} is read as its {' and '.join(dict(figures))}.")
                if len(re.findall(rf"{WOUND}|\d+", sentence)) == len(figures):
                    description = description.replace(sentence, "")
                    block.parts["description"] = [description]


def _take_from_attack(block: Block) -> None:
    """`Attack: claws, 6 damage`, or `Damage (claws): 6`."""
    for line in block.first_lines:
        label, _, value = line.text[:200].partition(":")
        column = column_of(label.partition("(")[0])
        found = _BLOW.search(value) if column == "weapon" else re.match(rf"(?i):? ?({WOUND}|\d{{1,3}})\b", value)
        if found and column in ("weapon", "damage") and not CONDITIONAL.search(line.text[:200]):
            block.put("damage", found[1])
            block.warnings.append(f"its damage is taken from {quoted(line.text)}.")
            return


def _pieces(block: Block) -> list[str]:
    if block.mention:
        return re.split(r"[;,] ", block.mention.text)
    # What comes before the first figure of a one-liner is its name.
    texts = [line.text[:2000].removeprefix(block.name) for line in block.first_lines]
    return [piece.strip("() .") for text in texts for piece in re.split(r"[;,|] ", text)]


def _unknown_label(piece: str) -> str | None:
    found = _NAMED_NUMBER.fullmatch(piece)
    if not found or len(found["label"].split()) > (4 if found["colon"] else 2):
        return None
    label = found["label"]
    is_known = label_of(label) or column_of(label) not in (None, "weapon", "might", "item", "weight")
    return (
        None
        if is_known or _OF_NO_FIGHT.search(normalized(label)) or figures_in(piece) or "damage" in normalized(piece)
        else label
    )
