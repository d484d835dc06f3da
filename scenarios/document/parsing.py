"""YAML and JSON text into nodes. Nothing is constructed from tags, so a file can run no code."""

import json
from collections.abc import Callable
from pathlib import Path

import yaml

from affray.engine.base.errors import Location, ScenarioError, Where
from affray.engine.base.text import made_plain
from affray.scenarios.document.files import decode, read_bytes, tidied
from affray.scenarios.document.mistakes import Mistakes
from affray.scenarios.document.nodes import MOST_DEPTH, Items, Node, Scalar, Table, folded

MOST_YAML_BYTES = 2_000_000
_MOST_NODES = 300_000  # aliases can make a small file huge

_Path = tuple[str | int, ...]


def read_file(path: Path, warn: Callable[[str], None] | None = None) -> Node:
    """`warn` hears of an encoding that had to be guessed."""
    name, raw = made_plain(str(path)), read_bytes(path, MOST_YAML_BYTES)
    _require_small(raw, name)
    return parse(decode(raw, name, warn), name)


def read_text(text: str, name: str) -> Node:
    """As if it were a file of that name."""
    _require_small(text[: MOST_YAML_BYTES + 1].encode("utf-8", "replace"), name)
    return parse(tidied(text), name)


def _require_small(raw: bytes, name: str) -> None:
    if len(raw) > MOST_YAML_BYTES:
        raise ScenarioError("this is over 2 MB, too large to be a scenario.", where=Location(name))


def parse(text: str, name: str, *, numbered: bool = True) -> Node:
    """Parse a document. Text from a flag is not `numbered`: its errors name the flag alone."""

    def where(line: int = 0, column: int = 0, path: _Path = ()) -> Where:
        return Location(name, line + 1, column + 1, path) if numbered else name

    if _is_json(text):
        # JSON is YAML, but for its tabs, which can only stand between tokens.
        text = text.replace("\t", " ")
    try:
        root = yaml.compose(text, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line, column = (mark.line, mark.column) if mark else (0, 0)
        began = error.context_mark.line if numbered and error.context_mark else line
        raise _syntax_error(error, text, None if began == line else began + 1).at(where(line, column)) from None
    except yaml.reader.ReaderError as error:
        *lines, last = text[: error.position].split("\n")
        at = where(len(lines), len(last))
        raise ScenarioError("a control character is not allowed here.", "Is this a text file?", where=at) from None
    except (RecursionError, ValueError, OverflowError):
        raise ScenarioError("this is nested too deeply, or holds an escape out of range.", where=where()) from None
    if root is None:
        return Scalar(where(), "")

    budget = _MOST_NODES

    def convert(node: yaml.Node, path: _Path) -> Node:
        nonlocal budget
        budget -= 1
        at = where(node.start_mark.line, node.start_mark.column, path)
        if len(path) > MOST_DEPTH or budget < 0:
            raise ScenarioError("this is nested too deeply, or repeats itself too often through aliases.", where=at)
        if not node.tag.startswith("tag:yaml.org,2002:") or "python" in node.tag or node.tag.endswith(":binary"):
            advice = "Remove it, or quote the text."
            mistakes.note(ScenarioError(f"the tag {node.tag!r} means nothing here.", advice, where=at))
        if isinstance(node, yaml.ScalarNode):
            return Scalar(at, _text_of(node), quoted=node.style is not None)
        if isinstance(node, yaml.SequenceNode):
            return Items(at, tuple(convert(item, (*path, place)) for place, item in enumerate(node.value)))
        pairs = [(convert(key, inner := (*path, _text_of(key))), convert(value, inner)) for key, value in node.value]
        # A grid's symbols differ by case.
        return _table(at, pairs, str if path[-1:] == ("legend",) else folded, mistakes)

    with Mistakes() as mistakes:
        return convert(root, ())


def _text_of(node: yaml.Node) -> str:
    text: str = node.value if isinstance(node, yaml.ScalarNode) else ""
    # JSON writes some characters as two escapes.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _syntax_error(error: yaml.MarkedYAMLError, text: str, earlier_line: int | None) -> ScenarioError:
    problem = error.problem or "it cannot be parsed"
    if "\\t" in problem:
        advice = "Indent with spaces, not tabs."
    elif "another document" in problem:
        advice = "A file holds one scenario: remove the '---'."
    elif "\xa0" in text:
        advice = "The text holds non-breaking spaces: replace them with plain ones."
    elif earlier_line is not None:
        advice = f"Check the brackets, quotes and indentation from line {earlier_line} on."
    else:
        advice = "Check the brackets, quotes and indentation; text with a colon in it needs quotes."
    return ScenarioError(f"this is not valid YAML or JSON: {problem}.", advice)


def _table(where: Where, pairs: list[tuple[Node, Node]], spelling: Callable[[str], str], mistakes: Mistakes) -> Table:
    own: dict[str, tuple[Scalar, Node]] = {}
    inherited: dict[str, tuple[Scalar, Node]] = {}
    for key, value in pairs:
        if not isinstance(key, Scalar):
            mistakes.note(key.error(f"a key must be a word, not {key.describe()}."))
        elif key.text == "<<" and not key.quoted:
            for parent in value.items if isinstance(value, Items) else (value,):
                if not isinstance(parent, Table):
                    raise key.error(f"'<<' merges mappings, not {parent.describe()}.")
                for entry in parent.entries:
                    inherited.setdefault(spelling(entry[0].text), entry)
        elif spelling(key.text) in own:
            first = own[spelling(key.text)][0]
            mistakes.note(key.error(f"{key.text!r} is given twice (first at {first.where}).", "Remove or rename one."))
        else:
            own[spelling(key.text)] = (key, value)
    return Table(where, tuple((inherited | own).values()))
