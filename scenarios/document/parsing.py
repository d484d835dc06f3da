"""YAML and JSON text into nodes. Nothing is constructed from tags, so a file can run no code."""

import json
from collections.abc import Callable
from pathlib import Path

import yaml

from affray.engine.base.errors import ScenarioError
from affray.engine.base.text import made_plain
from affray.scenarios.document.decoding import decode, read_bytes
from affray.scenarios.document.nodes import Items, Node, Scalar, Table, folded

MOST_YAML_BYTES = 2_000_000
_MOST_DEPTH = 40
_MOST_NODES = 300_000  # aliases can make a small file huge


def read_file(path: Path, warn: Callable[[str], None] | None = None) -> Node:
    """`warn` hears of an encoding that had to be guessed."""
    name = made_plain(str(path))
    raw = read_bytes(path, MOST_YAML_BYTES)
    if len(raw) > MOST_YAML_BYTES:
        raise ScenarioError(f"{name}: this is over 2 MB, too large to be a scenario.")
    return parse(decode(raw, name, warn), name)


def parse(text: str, name: str, *, numbered: bool = True) -> Node:
    """Parse a document. Text from a flag is not `numbered`: its errors name the flag alone."""

    def where(line: int) -> str:
        return f"{name}:{line + 1}" if numbered else name

    if _is_json(text):
        # JSON is YAML, but for its tabs, which can only stand between tokens.
        text = text.replace("\t", " ")
    try:
        root = yaml.compose(text, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, name if not numbered else None, where(_line_of(error))) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position)
        raise ScenarioError(f"{where(line)}: a control character is not allowed here. Is this a text file?") from None
    except (RecursionError, ValueError, OverflowError):
        raise ScenarioError(f"{where(0)}: this is nested too deeply, or holds an escape out of range.") from None
    if root is None:
        return Scalar(where(0), "")

    budget = _MOST_NODES

    def convert(node: yaml.Node, depth: int, under: object = "") -> Node:
        nonlocal budget
        budget -= 1
        at = where(node.start_mark.line)
        if depth > _MOST_DEPTH or budget < 0:
            raise ScenarioError(f"{at}: this is nested too deeply, or repeats itself too often through aliases.")
        if not node.tag.startswith("tag:yaml.org,2002:") or "python" in node.tag or node.tag.endswith(":binary"):
            raise ScenarioError(f"{at}: the tag {node.tag!r} means nothing here. Remove it, or quote the text.")
        if isinstance(node, yaml.ScalarNode):
            # JSON writes some characters as two escapes.
            value = node.value.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
            return Scalar(at, value, quoted=node.style is not None)
        if isinstance(node, yaml.SequenceNode):
            return Items(at, tuple(convert(item, depth + 1) for item in node.value))
        pairs = [(convert(key, depth + 1), convert(value, depth + 1, key.value)) for key, value in node.value]
        # A grid's symbols differ by case.
        return _table(at, pairs, str if under == "legend" else folded)

    return convert(root, 0)


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _line_of(error: yaml.MarkedYAMLError) -> int:
    mark = error.problem_mark or error.context_mark
    return mark.line if mark else 0


def _syntax_error(error: yaml.MarkedYAMLError, text: str, flag: str | None, where: str) -> ScenarioError:
    problem = made_plain(error.problem or "it cannot be parsed")
    if "\\t" in problem:
        advice = "Indent with spaces, not tabs."
    elif "another document" in problem:
        advice = "A file holds one scenario: remove the '---'."
    elif "\xa0" in text:
        advice = "The text holds non-breaking spaces: replace them with plain ones."
    elif error.context_mark and error.context_mark.line != _line_of(error) and flag is None:
        advice = f"Check the brackets, quotes and indentation from line {error.context_mark.line + 1} on."
    else:
        advice = "Check the brackets, quotes and indentation; text with a colon in it needs quotes."
    return ScenarioError(f"{where}: this is not valid YAML or JSON: {problem}. {advice}")


def _table(where: str, pairs: list[tuple[Node, Node]], spelling: Callable[[str], str]) -> Table:
    own: dict[str, tuple[Scalar, Node]] = {}
    inherited: dict[str, tuple[Scalar, Node]] = {}
    for key, value in pairs:
        if not isinstance(key, Scalar):
            raise key.error(f"a key must be a word, not {key.describe()}.")
        if key.text == "<<" and not key.quoted:
            for parent in value.items if isinstance(value, Items) else (value,):
                if not isinstance(parent, Table):
                    raise key.error(f"'<<' merges mappings, not {parent.describe()}.")
                for entry in parent.entries:
                    inherited.setdefault(spelling(entry[0].text), entry)
        elif spelling(key.text) in own:
            first = own[spelling(key.text)][0]
            raise key.error(f"{key.text!r} is given twice (first at {first.where}). Remove or rename one.")
        else:
            own[spelling(key.text)] = (key, value)
    return Table(where, tuple((inherited | own).values()))
