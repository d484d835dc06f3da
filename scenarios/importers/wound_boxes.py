"""The wounds that a PC and its shield can bear, and those that they have taken, from boxes or from figures."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from affray.engine.base.errors import ScenarioError
from affray.engine.base.terms import SEVERITIES
from affray.scenarios.importers.report import quoted
from affray.scenarios.importers.wording.labels import wound_words_in
from affray.scenarios.importers.wording.numbers import normalized

ROWS = SEVERITIES[1:]
FEWEST = 3  # wounds of each severity that any PC can bear

_EMPTY = r"[\u2610\u25a1\u25cb\u25ef\u2b1c\u25fb\u25a2\u26aa]|\[[ _]?\]|\( ?\)"
_TICKED = r"[\u2612\u2611\u25a0\u25cf\u2b1b\u25fc\u26ab\u2713\u2714\u2717\u2718]|\[[x*/]\]|\(x\)"
_FIGURE = re.compile(
    rf"(?P<boxes>(?:(?:{_EMPTY}|{_TICKED})\ufe0f? ?)+|\b[xo]{{2,}}\b|\b[xo](?: [xo])+\b)"
    r"|(?P<number>\+?\d{1,3}(?:(?: ?/ ?| of )\d{1,3}){0,2})"
)
_TICK = re.compile(rf"{_TICKED}|x")
_BOX = re.compile(rf"{_EMPTY}|{_TICKED}|[xo]")
_BETWEEN = re.compile(r"([;|,\u00b7\u2022] ?(?![^()]{0,100}\))|\. |(?<=[\d)]) (?=(?:Shield|Wounds)\b))")
_IN_A_SENTENCE = re.compile(r"(?i)\b(?:has|can take|can bear) [3-9] minor wounds")  # it is refused, and so is not lost
_ADVICE = "Write those that it can bear as 'Wounds: 6 minor, 4 moderate, 3 major'."


@dataclass
class Boxes:
    """A PC's or a shield's, by severity."""

    totals: dict[str, int] = field(default_factory=dict)
    more: dict[str, int] = field(default_factory=dict)  # than is usual, as in "+3 minor"
    taken: dict[str, int] = field(default_factory=dict)
    left: dict[str, int] = field(default_factory=dict)

    def taken_of(self, totals: dict[str, int]) -> dict[str, int]:
        taken = {severity: totals[severity] - left for severity, left in self.left.items()} | self.taken
        return {severity: taken[severity] for severity in ROWS if taken.get(severity, 0) > 0}


@dataclass
class _Part:
    """Such as `minor 2/6`."""

    words: list[str]  # what each means; "" if it has nothing to do with wounds
    figures: list[str]

    @classmethod
    def of(cls, text: str) -> "_Part":
        written = normalized(text)
        return cls(wound_words_in(_FIGURE.sub(" ", written)), [found[0].strip() for found in _FIGURE.finditer(written)])

    @property
    def severities(self) -> list[str]:
        return [word for word in self.words if word in ROWS]


def wounds_apart(text: str, *, is_among_wounds: bool) -> tuple[list[str], str]:
    """What a line of a sheet says of wounds, and the rest of it. `is_among_wounds`: the line above was about them."""
    pieces = _BETWEEN.split(text)
    runs: list[str] = []
    rest = ""
    is_going_on = False
    for index, (joint, piece) in enumerate(zip(["", *pieces[1::2]], pieces[::2], strict=True)):
        part, label = _Part.of(piece), _Part.of(piece.partition(":")[0])
        is_pure = "" not in part.words and bool(part.words or part.figures)
        may_begin = not index or (bool(part.figures) and piece[0].isalpha())  # in mid-sentence, it is only a word
        is_named = "wound" in label.words[:2] and "" not in label.words and (may_begin or ":" in piece)
        is_of_shield = part.words[:1] == ["shield"] and is_pure and bool(part.severities or _has_three(part))
        is_row = is_pure and bool(re.match(r"(?i)\W*(?:\d+ )?(?:minor|moderate|major)\b", piece))
        if (
            _IN_A_SENTENCE.search(piece)
            or (is_named and (is_pure or (part.severities and part.figures)))
            or is_of_shield
        ):
            runs.append(piece)
        elif is_going_on and (is_pure or (part.severities and part.figures)) and part.words != ["shield"]:
            runs[-1] += f"; {piece}"
        elif (is_row and may_begin) or (
            is_pure and is_among_wounds and not index and not (part.words == ["shield"] and part.figures)
        ):
            runs.append(piece)
        else:
            rest, is_going_on = f"{rest}{joint}{piece}" if rest else piece, False
            continue
        is_going_on = True
    return runs, rest


def _has_three(part: _Part) -> bool:
    return any(figure.count("/") == 2 for figure in part.figures)


def speaks_of_wounds(text: str) -> bool:
    """Whether it is like the 2026 edition's, and not a note such as `Wounds: none`."""
    parts = [_Part.of(line) for line in text.split("\n")]
    return any(part.severities or _has_three(part) for part in parts)


def boxes_in(text: str) -> tuple[Boxes, Boxes]:
    """The PC's and its shield's. Each line is a row, or a header that the rows under it lean on."""
    lone: dict[bool, dict[str, int]] = defaultdict(dict)  # figures that do not say whether they are totals
    boxes = {False: Boxes(), True: Boxes()}
    header = _Part([], [])
    is_of_shield = False
    for line in text.split("\n"):
        whole = _Part.of(line)
        if "" in whole.words:
            raise _unreadable(line)
        if not whole.figures:
            is_of_shield = "shield" in whole.words or (is_of_shield and "wound" not in whole.words)
            header = whole
            continue
        if "shield" in whole.words or "wound" in whole.words:
            is_of_shield = "shield" in whole.words or "shield" in header.words
        for severity, figures, words in _rows_in(line, header):
            _put(severity, figures, words, boxes[is_of_shield], lone[is_of_shield])
    if not lone:
        raise _unreadable(text)  # a header with no figures under it
    for is_of_shield, bare in lone.items():
        own = boxes[is_of_shield]
        unsure = {severity: n for severity, n in bare.items() if severity not in own.totals}
        totals = unsure if min(unsure.values(), default=0) >= (1 if is_of_shield else FEWEST) else {}
        own.totals |= totals
        own.taken |= {severity: n for severity, n in bare.items() if severity not in totals}
    for own in boxes.values():
        if own.taken == own.totals:
            own.taken = {}  # "3/3" in every row is what is left, for it is not dead
    return boxes[False], boxes[True]


def _rows_in(line: str, header: _Part) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each severity, with its figures and the words that say what they are."""
    parts: list[_Part] = []
    for part in map(_Part.of, _BETWEEN.split(line)[::2]):
        if parts and not (part.severities and parts[-1].severities and parts[-1].figures):
            parts[-1] = _Part(parts[-1].words + part.words, parts[-1].figures + part.figures)
        else:
            parts.append(part)
    for part in parts:
        figures = part.figures[0].split("/") if _has_three(part) and not part.figures[1:] else part.figures
        severities = part.severities or header.severities or list(ROWS)
        each, odd = divmod(len(figures), len(severities))
        if odd or each not in (1, 2) or any(figure.count("/") > 1 for figure in figures):
            raise _unreadable(line)
        said = (_kinds(part), _kinds(parts[0]) if len(parts[0].figures) == 1 else [], _kinds(header))
        for at, severity in enumerate(severities):
            yield severity, figures[at * each : (at + 1) * each], next(filter(None, said), [])


def _kinds(part: _Part) -> list[str]:
    return [word for word in part.words if word in ("total", "taken", "left")]


def _put(severity: str, figures: list[str], words: list[str], boxes: Boxes, lone: dict[str, int]) -> None:
    numbers = [int(each) for figure in figures for each in re.findall(r"\d+", figure)]
    if not numbers:
        boxes.totals[severity] = len(_BOX.findall("".join(figures)))
        boxes.taken[severity] = len(_TICK.findall("".join(figures)))
    elif numbers[1:]:
        boxes.totals[severity] = max(numbers)
        (boxes.left if "left" in words else boxes.taken)[severity] = min(numbers)
    elif figures[0].startswith("+"):
        boxes.more[severity] = numbers[0]
    else:
        kinds = {"total": boxes.totals, "taken": boxes.taken, "left": boxes.left}
        (kinds[words[0]] if len(set(words)) == 1 else lone)[severity] = numbers[0]


def _unreadable(line: str) -> ScenarioError:
    return ScenarioError(f"its wounds, {quoted(line)}, cannot be read. {_ADVICE}")
