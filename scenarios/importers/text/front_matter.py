"""The YAML at the top of a note."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from affray.engine.base.errors import ScenarioError
from affray.engine.base.terms import STATS
from affray.scenarios.document.nodes import Items, Node, Table, folded
from affray.scenarios.document.parsing import parse
from affray.scenarios.importers.member_lists import text_of
from affray.scenarios.importers.text.block import Block
from affray.scenarios.importers.text.markup import Line, without_extensions
from affray.scenarios.importers.text.outline import is_generic
from affray.scenarios.importers.wording.labels import FIGURES, WOUNDS, column_of, label_of, stat_word
from affray.scenarios.importers.wording.things import is_kind_of_thing
from affray.scenarios.importers.wording.wounds import is_one_blows_wound

FRONT_MATTER = re.compile(r"---[ \t]{0,20}\n(.{0,20000}?)\n(?:---|\.\.\.)[ \t]{0,20}(?:\n|$)", re.DOTALL)
_OF_COMBAT = ("notes", "abilities", "weapon")


@dataclass
class FrontMatter:
    name: str = ""
    alias: str = ""
    tags: list[str] = field(default_factory=list)
    values: list[tuple[str, str]] = field(default_factory=list)  # by their keys as written

    @property
    def is_of_pc(self) -> bool:
        columns = {column_of(key) for key, _ in self.values}
        return "health" not in columns and bool(columns & {"might", "intellect", "pools"})

    @property
    def is_of_thing(self) -> bool:
        kinds = [text for key, text in self.values if column_of(key) == "kind"]
        return any(map(is_kind_of_thing, (*kinds, *(tag.partition("/")[0] for tag in self.tags if tag != "cypher"))))

    @property
    def lines(self) -> list[Line]:
        return [Line(1, f"{key}: {text}".replace("\n", "; "), after_gap=True) for key, text in self.values]

    def as_block(self) -> Block:
        block = Block(1, self.name, lines=self.lines)
        for label, figure in re.findall(r"(?i)\b(level|health|damage|armou?r)[/-](\d{1,6})\b", " ".join(self.tags)):
            block.put(label_of(label) or "trivia", figure)
        for key, text in self.values:
            column = "damage" if column_of(key) == WOUNDS and is_one_blows_wound(text) else column_of(key)
            if column in _OF_COMBAT or column in FIGURES or label_of(key):
                block.put("combat" if column in _OF_COMBAT else label_of(key) or column or "", text)
        return block


def front_matter(text: str) -> tuple[FrontMatter | None, int]:
    """It, and where the note's body begins."""
    found = FRONT_MATTER.match(text, len(text) - len(text.lstrip()))
    try:
        root = parse(found[1], "") if found else None
    except ScenarioError:
        return None, 0
    # One-liners between two rules are YAML too.
    if not found or not isinstance(root, Table) or re.search(r": level \d", found[1].split("\n")[0], re.IGNORECASE):
        return None, 0
    front = FrontMatter()
    names = {}
    for key, value in root.entries:
        written = without_extensions(text_of(value))
        if folded(key.text) in ("title", "aliases") or column_of(key.text) == "name":
            names[column_of(key.text) or folded(key.text)] = written.partition("\n")[0]
        elif folded(key.text) == "tags":
            front.tags = re.split(r"[\s,]+", written.replace("#", ""))
        else:
            front.values += _values(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key.text), value)
    front.name = next(filter(None, map(names.get, ("name", "title"))), "")
    front.alias = names.get("aliases", "")
    return front, found.end()


def _values(key: str, node: Node) -> Iterator[tuple[str, str]]:
    """`pools: {might: {max: 14, edge: 1}}` gives `might max` and `might edge`."""
    if isinstance(node, Table) and (column_of(key) in (None, "pools", "edge", *STATS) or stat_word(key)):
        is_kept = column_of(key) in ("edge", *STATS) or stat_word(key) in ("current", "edge")
        for inner, value in node.entries:
            yield from _values(f"{key} {inner.text}" if is_kept else inner.text, value)
    elif isinstance(node, Table) and column_of(key) == "trained" and all(column_of(k.text) for k, _ in node.entries):
        yield from ((inner.text, text_of(value)) for inner, value in node.entries)
    elif isinstance(node, Items) and column_of(key) in ("edge", "pools") and re.fullmatch(r"[\d\n]+", text_of(node)):
        yield key, "/".join(map(text_of, node.items))
    elif isinstance(node, Items) and (stats := _stats_in(node)):
        yield from (value for stat, figures in stats for value in _values(stat, figures))
    elif isinstance(node, Items) and column_of(key) in ("weapon", "cyphers", "trained"):
        yield key.replace("_", " "), without_extensions("\n".join(map(_entry, node.items)))
    elif text := without_extensions(text_of(node)):
        yield key.replace("_", " "), text


def _stats_in(listed: Items) -> list[tuple[str, Table]]:
    """Of a list such as `[{name: Might, pool: 12}]`."""
    tables = [each for each in listed.items if isinstance(each, Table)]
    named = [(text_of(name), each.without("name")) for each in tables if (name := each.get("name"))]
    return [(name, figures) for name, figures in named if stat_word(name) in STATS]


def _entry(node: Node) -> str:
    """`{name: axe, damage: 6}` is `axe (damage 6)`."""
    if not isinstance(node, Table) or (name := node.get("name")) is None:
        return text_of(node)
    texts = ((key.text, text_of(value)) for key, value in node.entries if value is not name)
    return f"{text_of(name)} ({', '.join(f'{key} {text}' if text.isdigit() else text for key, text in texts)})"


def with_front_matter(blocks: list[Block], matter: FrontMatter, lines: Sequence[Line]) -> list[Block]:
    """The front matter is about the note's first creature, unless that has a name and a level of its own."""
    front = matter.as_block()
    level = front.fields.get("level")
    if not blocks or (level and blocks[0].mention and folded(blocks[0].name) != folded(front.name)):
        front.name = front.name or next((line.text for line in lines if line.depth and _may_be_name(line)), "")
        front.put("description", "\n".join(line.text for line in lines))
        return [front, *blocks] if front.parts.keys() & FIGURES else blocks
    first = blocks[0]
    is_renamed = first.name and front.name and folded(first.name) != folded(front.name)
    if is_renamed and "level" in first.parts and (len(blocks) > 1 or not level):
        return [front, *blocks] if level else blocks
    first.name = first.name or front.name
    first.lines = [*first.lines, *front.lines]
    for label, value in front.fields.items():
        if label in FIGURES or not first.parts.get(label):
            first.put(label, value)
    return blocks


def _may_be_name(line: Line) -> bool:
    return not is_generic(line.text) and not column_of(line.text)
