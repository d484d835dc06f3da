"""How a character is asked for: its sentence, and the choices that the user makes instead of the builder."""

import re
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, field

from affray.engine.specs.values import Amount, Change, Stat, Tier, Weight
from affray.scenarios.characters import catalog
from affray.scenarios.document.entry import Entry
from affray.scenarios.document.nodes import Node
from affray.scenarios.schema.editions import GenreName
from affray.scenarios.schema.vocabulary import AbilityEntry

_OPENING = re.compile(r"^(i am |i['\u2019]m )?(an? |the )?", re.IGNORECASE)


class NewFocusEntry(Entry, kw_only=True):
    """A change of focus, made on reaching a tier."""

    noun = "a new focus"
    focus: str
    tier: Tier


class ModifiedEntry(AbilityEntry, kw_only=True):
    """An ability that is changed for good. Its other keys replace the ability's own."""

    noun = "a modified ability"
    needs: ClassVar[dict[str, tuple[str, ...]]] = {}
    strength: Literal["stronger", "weaker", "the same"] = field(name="is")


class Request(Entry, kw_only=True):
    """A PC made by the builder. Any other key of a PC replaces what the builder gives."""

    noun = "a character"
    character: str
    name: str | None = None
    tier: Tier = 1
    earned_xp: Annotated[int, Meta(ge=0, le=1_000)] = 0
    points: dict[Stat, Amount] | None = None
    taste: Literal["combat", "mixed"] = "combat"
    flavor: str | None = None
    choose: tuple[str, ...] = ()
    prefer: tuple[str, ...] = ()
    granted: tuple[str, ...] = ()
    advances: tuple[str, ...] = ()
    short_term_skills: tuple[str, ...] = ()
    short_term_abilities: tuple[str, ...] = ()
    familiarities: tuple[str, ...] = ()
    weapons: tuple[str, ...] | None = None
    armor: Weight | Literal["none"] | Amount | None = None
    shield: bool | None = None
    cyphers: tuple[str | AbilityEntry, ...] | None = None
    artifacts: tuple[str, ...] = ()
    player_intrusions: bool = True
    power_shifts: dict[str, Annotated[int, Meta(ge=0, le=5)]] = {}

    trade_points: dict[Stat, Change] = {}
    starting_edge: tuple[Stat, ...] = ()
    skill_for_cypher: tuple[str, ...] = ()
    cypher_for_skill: bool = False
    background: tuple[str, ...] = ()
    on_credit: tuple[str, ...] = ()
    trade_ability: dict[str, str] = {}
    modify: dict[str, ModifiedEntry] = {}
    new_descriptor: str | None = None
    new_focus: tuple[NewFocusEntry, ...] = ()

    edition: Literal["earlier", "2026"] | None = None
    genre: GenreName | None = None
    starting_skills: tuple[str, ...] = ()
    inability: str | None = None
    spells: tuple[str, ...] = ()
    rank: Annotated[int, Meta(ge=1, le=5)] | None = None
    second_focus: str | None = None


KEYS = Request.__struct_fields__
ONLY_EARLIER = (
    *("flavor", "short_term_skills", "short_term_abilities", "familiarities", "trade_points", "skill_for_cypher"),
    *("cypher_for_skill", "background", "on_credit", "trade_ability", "modify", "new_descriptor", "new_focus"),
)
ONLY_2026 = ("genre", "starting_skills", "inability", "spells", "rank", "second_focus")


@dataclass(frozen=True)
class Sentence:
    descriptor: str | None
    type: str
    focus: str | None

    def __str__(self) -> str:
        return " ".join(filter(None, (self.descriptor, self.type, self.focus and f"who {self.focus}")))


def parts_of(text: str, node: Node) -> tuple[list[str], str | None]:
    """The words before "who", and the focus after it."""
    words = _OPENING.sub("", " ".join(text.split())).rstrip(".").split()
    who = next((at for at, word in enumerate(words) if word.casefold() == "who"), len(words))
    if who == 0 or who == len(words) - 1:
        raise node.error(f"{text[:80]!r} is no character.", "Write one as 'Tough Glaive who Masters Weaponry'.")
    return words[:who], " ".join(words[who + 1 :]) or None


def read_sentence(text: str, node: Node) -> Sentence:
    """The descriptor and the focus may be left out."""
    (*before, kind), focus = parts_of(text, node)
    return Sentence(
        catalog.find("descriptors", " ".join(before), node) if before else None,
        catalog.find("types", kind, node),
        focus and catalog.find("foci", focus, node),
    )


def named_choice(written: str) -> tuple[str, str | None]:
    """ "Skill With Defense: might" and "Skill With Defense (might)" are a name and a choice."""
    parts = re.fullmatch(r"([^:(]+)[:(](.+?)\)?", written.strip())
    return (parts[1].strip(), parts[2].strip()) if parts else (written.strip(), None)
