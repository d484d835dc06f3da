"""Which edition a character is of, and what becomes of it under the other's rules."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from affray.engine.base.errors import ScenarioError
from affray.scenarios.characters import builder, catalog
from affray.scenarios.characters.builder import Built
from affray.scenarios.characters.catalog import EARLIER, Catalog
from affray.scenarios.characters.cypher_2026 import builder as builder_2026
from affray.scenarios.characters.cypher_2026 import sentence as sentence_2026
from affray.scenarios.characters.cypher_2026.catalog import CATALOG
from affray.scenarios.characters.cypher_2026.converting import converted
from affray.scenarios.characters.request import ONLY_2026, Request, parts_of, read_sentence
from affray.scenarios.schema.editions import RULES_OF_2026


def catalog_for(rules: str) -> Catalog:
    return CATALOG if rules == RULES_OF_2026 else EARLIER


def build(request: Request, rules: str = "core") -> Built:
    return _for_2026(request) if rules == RULES_OF_2026 else _for_the_earlier(request, rules)


def noun_of(request: Request, rules: str) -> str:
    """Its type or profession. The rules may yet change, so a mistake in its sentence is left until it is built."""
    words, _ = parts_of(request.character, request.at("character"))
    if (rules == RULES_OF_2026 or not _is_earlier(request)) and (kind := sentence_2026.type_ending(words)[0]):
        return kind
    return EARLIER.index("types").find(words[-1]) or sentence_2026.profession_in(words)


def _succeeds(attempt: Callable[[], object]) -> bool:
    with suppress(ScenarioError):
        attempt()
        return True
    return False


def _is_earlier(request: Request) -> bool:
    return _succeeds(lambda: read_sentence(request.character, request.at("character")))


def _is_of_2026(request: Request) -> bool:
    return _succeeds(lambda: sentence_2026.read_sentence(request))


def _telltale(request: Request, edition: Catalog, other: Catalog) -> tuple[str, str] | None:
    """Its type or focus, if only this edition has that."""
    words, focus = parts_of(request.character, request.at("character"))
    types = {EARLIER: EARLIER.index("types").find(words[-1]), CATALOG: sentence_2026.type_ending(words)[0]}
    foci = {each: each.index("foci").find(focus or "") for each in types}
    parts = (("type", types), ("focus", foci))
    return next(((part, name) for part, found in parts if (name := found[edition]) and not found[other]), None)


def _for_the_earlier(request: Request, rules: str) -> Built:
    keys = [key for key in ONLY_2026 if getattr(request, key)]
    is_unread = not _is_earlier(request)
    if is_unread and (telltale := _telltale(request, CATALOG, EARLIER)):
        what, node = f"the {' '.join(telltale)}", request.at("character")
    elif request.edition == "2026" or (is_unread and _is_of_2026(request)):
        what, node = repr(request.character[:120]), request.at("character")
    elif keys:
        what, node = repr(keys[0]), request.at(keys[0])
    else:
        return builder.build(request, rules)
    raise node.error(
        f"{what} belongs to the 2026 edition, and cannot be played under the {rules} rules.",
        f"Add 'rules: {RULES_OF_2026}' or --rules {RULES_OF_2026}.",
    )


def _for_2026(request: Request) -> Built:
    """One that both editions can build is of 2026."""
    if request.edition == "earlier":
        return _converted(request, "")
    if request.edition == "2026" or not _is_earlier(request):
        return _of_2026(request)
    if not _is_of_2026(request):
        return _converted(request, "")
    try:
        built = builder_2026.build(request)
    except ScenarioError as error:
        with suppress(ScenarioError):
            return _converted(request, f" It is no legal character of 2026: {error.diagnostics[0].message}")
        raise
    return replace(built, is_of_either_edition=_succeeds(lambda: _converted(request, "")))


def _of_2026(request: Request) -> Built:
    """One that reads as of neither edition is told of the mistake in that which it seems to be of."""
    if request.edition is None and not _is_of_2026(request) and (earlier := _telltale(request, EARLIER, CATALOG)):
        if later := _telltale(request, CATALOG, EARLIER):
            raise request.at("character").error(
                f"a character is of one edition, but the {' '.join(earlier)} belongs to the earlier one and the "
                f"{' '.join(later)} to that of 2026."
            )
        read_sentence(request.character, request.at("character"))
    return builder_2026.build(request)


def _converted(request: Request, why: str) -> Built:
    for key in (each for each in ONLY_2026 if each != "genre" and getattr(request, each)):
        raise request.at(key).error(f"{key!r} is for a character of the 2026 edition, and this is of the earlier one.")
    built = builder.build(request)
    member, changes = converted(built.member, catalog.type_of(builder.sentence_of(request).type))
    note = f"it is built by the earlier edition and converted: {'; '.join(changes)}.{why}"
    member |= {"genre": request.genre} if request.genre else {}
    return replace(built, member=member, warnings=(*built.warnings, ("character", note)), is_converted=True)
