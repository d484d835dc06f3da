"""Numbers as people write them in a list of combatants: "6", "six", "x6", "half a dozen"."""

import re

from affray.scenarios.document.names import words_of

_ONES = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_BUNDLES = {
    **{"single": 1, "pair": 2, "couple": 2, "brace": 2, "duo": 2, "trio": 3, "quartet": 4, "quintet": 5},
    **{"dozen": 12, "score": 20, "hundred": 100, "thousand": 1_000},
}
_VALUES = {
    **{word: value for value, word in enumerate(_ONES)},
    **{word: 10 * value for value, word in enumerate(_TENS, 2)},
    **{word: value for value, word in enumerate(_ORDINALS, 1)},
}

CROWD = "party|group|pack|band|gang|squad|team|mob|horde|troop|patrol|crowd|bunch|army|herd|flock|host|number"
DIGITS = r"[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9}"
# "Twenty one-eyed bandits" are twenty.
IN_WORDS = rf"(?:(?:{'|'.join(_TENS)})(?:[ -](?:{'|'.join(_ONES[1:10])})(?![\w-]))?|{'|'.join(_ONES)})\b"
NUMBER = rf"(?:{DIGITS}|{IN_WORDS})"
ORDINAL = rf"(?:(?<![0-9])[0-9]{{1,2}}(?:st|nd|rd|th)|{'|'.join(_ORDINALS)})"
TIMES = r"[x\u00d7*]"

_LEADING = re.compile(
    rf"(?:(?:an? )?(?:{CROWD}) of +)?(?:"
    rf"(?:(?P<half>half an? |(?:an? )?half[ -])(?=dozen)|(?P<many>{NUMBER}) +|an? +)?"
    rf"(?P<bundle>{'|'.join(_BUNDLES)})(?(many)s?)(?: of)?(?: +|$)"
    rf"|(?P<number>{NUMBER})(?: *x(?: +|$)| *[\u00d7*] *| +(?:of +)?|$)"
    rf"|{TIMES} ?(?P<times>{DIGITS})(?: +|$))",
    re.IGNORECASE,
)
_TRAILING = re.compile(
    rf"(?:(?:^| )x|[\u00d7*]) ?(?P<after>{NUMBER})$|(?:^| )(?P<before>{DIGITS}) ?{TIMES}$", re.IGNORECASE
)
_ANY = re.compile(rf"(?<![\w-])(?:{IN_WORDS}|(?:{'|'.join(_BUNDLES)})s?|{TIMES})(?![\w-])", re.IGNORECASE)


def value_of(number: str) -> int:
    digits = re.sub("[^0-9]", "", number)
    return int(digits) if digits else sum(_VALUES[word] for word in words_of(number))


def leading_count(text: str) -> tuple[int | None, str]:
    """With the rest of the text."""
    found = _LEADING.match(text)
    if found is None:
        return None, text
    count = value_of(found["many"] or found["number"] or found["times"] or "1")
    count *= _BUNDLES[(found["bundle"] or "single").casefold()]
    return count // 2 if found["half"] else count, text[found.end() :]


def trailing_count(text: str) -> tuple[int | None, str]:
    """Only one with a sign for "times": the 3 of "bandit 3" may as well be a level."""
    found = _TRAILING.search(text)
    if found is None:
        return None, text
    return value_of(found["after"] or found["before"]), text[: found.start()].rstrip()


def count_within(name: str) -> str | None:
    """The first word that is or holds a number."""
    in_words = _ANY.search(name)
    return next((word for word in name.split() if any(map(str.isnumeric, word))), in_words and in_words[0])
