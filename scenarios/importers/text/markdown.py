"""Plain text, Markdown, Obsidian and Org as lines, with any HTML that they hold.

Markdown is parsed a line at a time. In a stat block each line is a field, however Markdown would join or indent it;
and the time that parsing takes then grows only with the length of the text.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from affray.scenarios.importers.tables import pasted_table
from affray.scenarios.importers.text.markup import BOLD, Line, Span, line_of, row_of, without_extensions
from affray.scenarios.importers.text.web_pages import TAGS, html_lines

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_LONGEST_PARSED = 5_000
_TAG = re.compile(rf"</?(?:{'|'.join(sorted(TAGS))})(?=[\s/>])[^<>]{{0,2000}}>", re.IGNORECASE)
_PAGE = re.compile(r"\s*+<(?:!doctype|html|\?xml|head|body|meta)\b", re.IGNORECASE)
_HTML_BLOCK = re.compile(r"\s*+<(?:p|table|thead|tbody|tr|ul|ol|li|dl|dt|pre|script|style)[\s>]", re.IGNORECASE)
_COMMENT = re.compile(r"<!--(?:(?!<!--|-->).)*+-->", re.DOTALL)
_ORG = re.compile(r"^(?:#\+\w|\*{2,6} \w| {0,20}:PROPERTIES:| {0,20}- [\w ]{1,30} :: )", re.MULTILINE | re.IGNORECASE)
# Other ways to write what Markdown has.
_OF_ORG = (
    (re.compile(r"^(\*{1,6}) (.{0,300}?)(?: +:[\w@:]{1,100}:)? *$"), lambda found: f"{'#' * len(found[1])} {found[2]}"),
    (re.compile(r"(?i)^#\+title: "), lambda _: "# "),
    (re.compile(r"^/([^/]{1,200})/$"), lambda found: f"*{found[1]}*"),
)
_PROPERTY = re.compile(r"^:(\w{1,30}):")
_NO_TEXT = re.compile(
    r"[-=_*~+> ]{3,}|(?:```|~~~).*|:(?:properties|end):|#\+.*|\{\{[\w,]{0,90}|\}\}|:+|(?:> ?)+", re.IGNORECASE
)
_RULE_OF_TABLE = re.compile(r"(?=.*\|)(?=.*(?:--|\|:?-:?\|))[-+|: >]+")
_MARKED = re.compile(r"[*_`\[<&\\]|^(?:[-+#>]|\d{1,9}[.)])")
_WANTS_NUMBER = re.compile(r"[,;a-z] \(?(?:level|health|Armou?r|damage|difficulty)\s*$")
_CALLOUT = re.compile(r"\[![\w|-]{1,40}\][+-]? ?")


def lines_in(text: str, first: int = 1) -> list[Line]:
    """The lines that hold any text. `first` is the number of the first."""
    is_all_tags = _TAG.match(text.lstrip()) and text.rstrip().endswith(">") and not re.search(r"\n#+ |\*\*", text)
    if _PAGE.match(text) or is_all_tags:
        return html_lines(text, first)
    written = _COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text).split("\n")
    # In Org, stars begin a heading; in Markdown, one begins an item.
    if _ORG.search(text) or re.match(r"\* [^:\n]{1,100}\n(?!\n?\* )", text.lstrip()):
        for pattern, rewrite in _OF_ORG:
            written = [pattern.sub(rewrite, raw) for raw in written]
    return list(_lines(written, first))


def _lines(written: Sequence[str], first: int) -> Iterator[Line]:
    after_gap, in_table = True, False
    index = 0
    while index < len(written):
        raw, start = written[index], index
        index += 1
        below = written[index].strip() if index < len(written) else ""
        in_table = "|" in raw and bool(in_table or raw.lstrip("> \t")[0] == "|" or _RULE_OF_TABLE.fullmatch(below))
        if _HTML_BLOCK.match(raw):
            while index < len(written) and written[index].strip() and not written[index].startswith("#"):
                index += 1
            lines = html_lines("\n".join(written[start:index]), first + start)
        elif in_table and _RULE_OF_TABLE.fullmatch(raw.strip()):
            continue
        elif in_table:
            lines = [_row(first + start, raw)]
        elif pasted := pasted_table(written, start):
            lines = [row_of(first + start + below_header, cells) for below_header, cells in enumerate(pasted)]
            index = start + len(pasted)
        else:
            was_item = re.match(r"\s*\d{1,3}[.)] [A-Z*]", written[start - 1])
            if not after_gap and _WANTS_NUMBER.search(written[start - 1][-60:]) and not was_item:
                raw = re.sub(r"^(\s*\d{1,3})([.)])", r"\1\\\2", raw)  # a wrapped number, and no list
            lines = _read_line(first + start, raw)
            if after_gap and len(lines) == 1 and re.fullmatch(r"={3,}|-{3,}", below):
                lines = [_underlined(lines[0], below)]
        if lines:
            yield replace(lines[0], after_gap=after_gap or lines[0].after_gap, indent=_indent(raw))
            yield from lines[1:]
        after_gap = not lines


def _indent(raw: str) -> int:
    unquoted = re.sub(r"^(?:> ?)+", "", raw[:200]).expandtabs(4)
    return len(unquoted) - len(unquoted.lstrip())


def _underlined(line: Line, rule: str) -> Line:
    is_title = ":" not in line.text and len(line.text) < 80 and not line.is_item
    return replace(line, depth=1 if rule[0] == "=" else 2) if is_title else line


def _row(number: int, raw: str) -> Line:
    inner = without_extensions(raw).strip("> \t").removeprefix("|").removesuffix("|")
    return row_of(number, [_text_of_cell(cell.strip()) for cell in re.split(r"(?<!\\)\|", inner)])


def _text_of_cell(cell: str) -> str:
    # A cell holds no heading or list, so `#` and `-` are themselves.
    is_plain = not re.search(r"[*_`\[<&\\]", cell)
    return " ".join(cell.split()) if is_plain else "; ".join(line.text for line in _read_line(0, cell))


def _read_line(number: int, raw: str) -> list[Line]:
    text = " ".join(without_extensions(raw).split()).removesuffix("\\").removesuffix(" >")
    if not text or _NO_TEXT.fullmatch(text.lstrip("> ") or ">"):
        return []
    text = _PROPERTY.sub(lambda found: found[1].replace("_", " ") + ":", text)
    text = re.sub(r"^(#{1,6})(?=[A-Z]\w{0,30} )", r"\1 ", re.sub(r" \{#[\w-]{1,100}\}$", "", text))
    has_tags = _TAG.search(text) is not None
    is_parsed = len(text) <= _LONGEST_PARSED and _MARKED.search(text)
    if has_tags:
        lines = html_lines(_parser(html=True).render(text) if is_parsed else text)
        return [replace(line, number=number, after_gap=line.after_gap and n > 0) for n, line in enumerate(lines)]
    tokens = _parser(html=False).parse(text) if is_parsed else []
    inline = next((token for token in tokens if token.type == "inline"), None)
    spans = list(_spans(inline.children or ())) if inline else [Span(text.lstrip("->+ ") if tokens else text)]
    depth = next((int(token.tag[1]) for token in tokens if token.type == "heading_open"), 0)
    if spans and (callout := _CALLOUT.match(spans[0].text)):
        spans[0], depth = Span(spans[0].text[callout.end() :]), BOLD
    line = line_of(number, spans, depth, is_item=any(token.type == "list_item_open" for token in tokens))
    return [line] if line else []


def _spans(tokens: Sequence["Token"]) -> Iterator[Span]:
    open_tags = {"strong": 0, "em": 0}
    for token in tokens:
        if token.tag in open_tags:
            open_tags[token.tag] += token.nesting
        elif token.type in ("text", "code_inline") and token.content:
            yield Span(token.content, open_tags["strong"] > 0, open_tags["em"] > 0)


@cache
def _parser(*, html: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": html, "maxNesting": 8}).disable(["reference", "code", "fence"])
