"""The fight as players see it, who cannot read the other side's sheets.

Each foe is replaced by a plain creature that has only what its kind has shown so far. An agent that looks at nothing
but this picture can use the same valuations as one that knows everything.
"""

from typing import Final, final

from msgspec.json import encode
from msgspec.structs import replace
from mypy_extensions import i64

from affray.agents.evaluation.outlook import Outlook
from affray.agents.evaluation.profiles import survey_profiles
from affray.agents.evaluation.weights import SIZING_UP
from affray.engine.base.terms import AWAITED, NONE, SPEED
from affray.engine.model.arena import Arena
from affray.engine.model.combatant import Combatant
from affray.engine.model.effects import Catalog
from affray.engine.model.marks import (
    MOST_SHOWN_ATTACKS,
    SHOWN_ARMOR,
    SHOWN_ATTACK,
    SHOWN_DAMAGE,
    SHOWN_LEVEL,
    SHOWN_RESISTANCE,
)
from affray.engine.model.sheets import Role, Sheet
from affray.engine.model.state import State
from affray.engine.specs.members import AbilitySpec, Npc

_MOST_PICTURES: Final = 2_000  # kept, so that memory stays bounded
_STRANGER_LEAD: Final = 2  # the levels by which an unknown foe is taken to be above one's own tier
_FIGURES: Final = SHOWN_LEVEL | SHOWN_ARMOR | SHOWN_RESISTANCE
_IS_FIGHTING: Final = SHOWN_ATTACK << MOST_SHOWN_ATTACKS
_ABSENT: Final = -1  # in place of what a kind has shown, while none of it is in the fight
_NO_USES: Final[dict[str, int]] = {}


@final
class Impressions:
    """One team's. What is kept only saves time: a picture follows from the state alone."""

    def __init__(self, arena: Arena, team: i64, thrift: float) -> None:
        self.arena: Final = arena
        self.team: Final = team
        self._thrift: Final = thrift
        self._stranger_level: Final[i64] = _STRANGER_LEAD + max(
            [int(sheet.rank) for sheet in arena.sheets if sheet.team == team]
        )
        # What one orc shows holds for all that look like it. Each phase is a kind of its own.
        kinds: dict[bytes, int] = {}
        self._forms: Final[list[Sheet]] = []  # one of each kind
        self._kinds: Final[list[list[int]]] = []  # by combatant and phase
        for role in arena.roles:
            self._kinds.append([self._enrol(form, kinds) for form in role.forms if form.team != team])
        self._guesses: Final[dict[tuple[int, int, int], Role]] = {}
        self._pictures: Final[dict[tuple[int, ...], Outlook]] = {}

    def _enrol(self, form: Sheet, kinds: dict[bytes, int]) -> int:
        member = replace(form.member, name="", group="", zone="", arrives=None, current={})
        looks = encode(replace(member, intrusions=()) if isinstance(member, Npc) else member)
        if looks not in kinds:
            kinds[looks] = len(self._forms)
            self._forms.append(form)
        return kinds[looks]

    def of(self, state: State) -> Outlook:
        """Its `state` is the picture, which holds until the next is asked for."""
        foes = state.foes_of(self.team)
        known = self._known_of(foes, state.round > SIZING_UP)
        key = tuple(known + [int(foe.index << 8 | foe.phase) for foe in foes if foe.phase != NONE])
        view = self._pictures.get(key)
        if view is None:
            if len(self._pictures) >= _MOST_PICTURES:
                self._pictures.clear()
            cast = self._cast(foes, known)
            view = self._pictures[key] = Outlook(cast, survey_profiles(cast, self.team), self._thrift, False)
        picture = view.state
        picture.copy_from(state)
        for foe in foes:
            if foe.presence != AWAITED or picture.combatants[foe.index].sheet is foe.sheet:
                _disguise(picture.combatants[foe.index], foe)
        return view

    def _kind_of(self, foe: Combatant) -> i64:
        return self._kinds[foe.index][foe.phase + 1]

    def _known_of(self, foes: list[Combatant], is_used_to_them: bool) -> list[int]:
        """For each kind in the fight, the figures that it has shown, and the bit of its hardest attack."""
        shown = [0] * len(self._forms)
        for foe in foes:
            if foe.presence != AWAITED:
                shown[self._kind_of(foe)] |= foe.shown | (_IS_FIGHTING if foe.can_fight else 0)
        for kind, form in enumerate(self._forms):
            seen: i64 = shown[kind]
            shown[kind] = _remembered(form, seen, is_used_to_them) if seen & _IS_FIGHTING else _ABSENT
        return shown

    def _cast(self, foes: list[Combatant], known: list[int]) -> State:
        picture = State(self.arena)
        for foe in foes:
            shown = known[self._kind_of(foe)]
            key = (int(foe.index), int(foe.phase), shown)
            if key not in self._guesses:
                member = _guess(foe.sheet, shown, self._stranger_level)
                role = Role(member, foe.team, foe.sheet.with_pcs, foe.role.zone, Catalog(), self.arena.sheet_rules)
                self._guesses[key] = role
            picture.combatants[foe.index] = Combatant(foe.index, self._guesses[key], self.arena.boards)
        return picture


def _remembered(sheet: Sheet, shown: i64, is_used_to_it: bool) -> i64:
    hardest: i64 = NONE
    for number in range(min(MOST_SHOWN_ATTACKS, len(sheet.abilities)) if shown & SHOWN_DAMAGE else 0):
        is_harder = hardest == NONE or sheet.abilities[number].damage > sheet.abilities[hardest].damage
        is_telling = is_used_to_it or sheet.abilities[number].damage >= sheet.level
        if shown & (SHOWN_ATTACK << number) and is_harder and is_telling:
            hardest = number
    return shown & _FIGURES if hardest == NONE else (shown & _FIGURES) | (SHOWN_ATTACK << hardest)


def _guess(sheet: Sheet, shown: i64, stranger_level: i64) -> Npc:
    """Anyone can see its size, its wings, the weapons in its hands and what sort of thing it is."""
    real, is_absent = sheet.member, shown == _ABSENT
    shown = max(0, shown)
    level = int(sheet.level if shown & SHOWN_LEVEL and not sheet.is_pc else stranger_level)
    bows = [each.range for each in real.attacks if each.held and each.range != "immediate"]
    attack = AbilitySpec("attack", level, range=bows[0] if len(bows) > 0 else "immediate", held=sheet.holds_a_weapon)
    if shown >= SHOWN_ATTACK:
        seen = sheet.abilities[(int(shown) // SHOWN_ATTACK).bit_length() - 1].spec
        attack = replace(
            seen,
            source="attack",
            cost=0,
            uses=None,
            recharge=0,
            also=(),
            group=1,
            during=(),
            against=(),
            free=False,
            xp=0,
        )
    guess = Npc(
        name=real.name,
        group=real.group,
        zone=real.zone,
        attacks=(attack,),
        level=level,
        health=max(1, 3 * level),
        armor=int(sheet.armor) if shown & SHOWN_ARMOR and not sheet.has_wounds else 0,
        arrives="summoned" if is_absent else real.arrives,
        flying=real.flying,
        aquatic=real.aquatic,
        size=real.size,
        nature=real.nature,
        temperament=real.temperament if isinstance(real, Npc) else "cunning",
    )
    if shown & SHOWN_LEVEL and isinstance(real, Npc):
        guess = replace(guess, levels={"speed defense": int(sheet.defenses[SPEED].level)})
    if shown & SHOWN_RESISTANCE:
        guess = replace(guess, immune=real.immune, resist=real.resist, vulnerable=real.vulnerable)
        guess = replace(guess, damage_cap=real.damage_cap, absorbs=real.absorbs)
    return guess


def _disguise(seen: Combatant, foe: Combatant) -> None:
    seen.sheet, seen.phase, seen.held_power = seen.role.sheet, NONE, NONE
    seen.might = seen.speed = seen.intellect = seen.room = seen.hindrance = 0
    seen.uses = seen.ready = _NO_USES
    seen.health = _rough_health(foe, seen.sheet.health)


def _rough_health(foe: Combatant, usual: i64) -> i64:
    """Players count the damage that they have dealt, and see which quarter of its health a foe is in."""
    full = foe.sheet.wounds.points if foe.sheet.has_wounds else foe.sheet.points
    lost = foe.wounds.points if foe.sheet.has_wounds else full - foe.points
    if lost <= 0 or not foe.can_fight:
        return usual if foe.can_fight else i64(0)
    quarters_gone = 4 * lost // full
    # The usual health, as far as its looks allow that.
    at_least = 4 * lost // (quarters_gone + 1) + 1
    at_most = usual + 4 * lost if quarters_gone == 0 else 4 * lost // quarters_gone
    return max(1, min(at_most, max(usual, at_least)) - lost)
