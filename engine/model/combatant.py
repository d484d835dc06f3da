"""One combatant as it is now."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.base.terms import AWAITED, DEAD, HALE, HERE, MIGHT, NONE, SPEED
from affray.engine.map.board import Board, Boards, Route
from affray.engine.model.features import Effect
from affray.engine.model.marks import FLYING
from affray.engine.model.notes import lasting_note, permanent_note
from affray.engine.model.sheets import Role, Sheet

# Ledgers are replaced, never changed, so that states can share them.
BLANK: Final[dict[str, int]] = {}


@final
class Condition:
    """An effect that lasts: until the turn `slot` of `round`, unless something ends it first."""

    def __init__(self, effect: Effect, by: i64, round: i64, slot: i64) -> None:
        self.effect: Final = effect
        self.name: Final = effect.condition
        self.by: Final = by
        self.round: Final = round
        self.slot: Final = slot

    def _values(self) -> tuple[str, int, int, int]:
        return self.effect.key, self.by, self.round, self.slot

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Condition) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())


@final
@mypyc_attr(acyclic=True)
class Combatant:
    def __init__(self, index: i64, role: Role, boards: Boards) -> None:
        sheet = role.sheet
        self.index: Final = index
        self.role: Final = role
        self.team: Final = sheet.team
        self.span: Final = sheet.span
        self.sheet: Sheet = sheet
        self.phase: i64 = NONE
        self.might: i64 = role.might
        self.speed: i64 = role.speed
        self.intellect: i64 = role.intellect
        self.health: i64 = role.health
        self.track: i64 = role.track
        self.presence: i64 = role.presence
        self.xp: i64 = role.xp
        self.zone: i64 = role.zone
        self.came_from: i64 = NONE
        self.heading: i64 = NONE  # with `progress`, a stretch that was too long for one move
        self.progress: i64 = 0
        self.surprise: i64 = role.surprise  # how much the first attack on it is eased
        self.stance: object = None  # an action that holds until its next turn
        self.backing: i64 = NONE  # whoever that helps or guards
        self.quarry: tuple[int, ...] = ()  # those who left it in melee, and may be pursued
        self.held_power: i64 = NONE  # a touch power that is paid for and has not hit yet
        self.conditions: tuple[Condition, ...] = ()
        self.uses = BLANK  # by ability or trigger, how often it has been used
        self.ready = BLANK  # and the round from which it may be used again
        self.notes = role.notes  # rests taken, tasks failed, lasting damage and the like
        self.fate: str | None = None
        self.dents: i64 = 0  # the Armor that it has lost (G5)
        self.clashed_in: i64 = NONE  # the round of its last clash (G9)
        self.shown: i64 = 0  # what the table has seen of it
        # These follow from the rest, and are kept because every turn reads them.
        self.can_fight: bool = role.presence == HERE and role.track < sheet.falls_at
        self.marks: i64 = sheet.marks
        self.is_scarred: bool = role.is_scarred  # whether it may have lasting or permanent damage
        self.backers: i64 = 0  # how many help or guard it
        self.is_warded = False  # whether a condition gives it Armor or resistance
        self.board: Board = board_for(boards, sheet, sheet.marks)

    @property
    def name(self) -> str:
        return self.role.sheet.name

    # build: hot, inline
    @property
    def points(self) -> i64:
        """Health, or the sum of the pools."""
        return self.health + self.might + self.speed + self.intellect

    # build: hot, inline
    @property
    def felt(self) -> i64:
        """Its step on the track, as far as what it can do goes. The hardy feel one step better."""
        return self.track - 1 if self.track != HALE and self.track != DEAD and self.sheet.hardy else self.track

    # build: hot, inline
    @property
    def unaware(self) -> bool:
        return self.surprise == 2

    @property
    def keeps_team_in(self) -> bool:
        return self.can_fight or (
            self.presence == AWAITED and not self.role.summoned and self.track < self.sheet.falls_at
        )

    # build: hot, inline
    def pool(self, stat: i64) -> i64:
        return self.might if stat == MIGHT else self.speed if stat == SPEED else self.intellect

    def lost_for_good(self, stat: i64) -> i64:
        """Its lasting and permanent damage."""
        if not self.is_scarred:
            return 0
        return self.notes.get(lasting_note(stat), 0) + self.notes.get(permanent_note(stat), 0)

    def edge_in(self, stat: i64) -> i64:
        """Less any weakness, so it may be below 0."""
        edge: i64 = self.sheet.edge[stat]
        if self.marks != 0:
            for condition in self.conditions:
                edge += condition.effect.edge[stat]
        return edge

    # build: hot, inline
    @property
    def armor(self) -> i64:
        armor = self.sheet.armor - self.dents
        if self.is_warded:
            for condition in self.conditions:
                armor += condition.effect.armor
        return max(0, armor)

    # build: hot, inline
    def route_to(self, other: Combatant, origin: i64) -> Route:
        """If it stood at `origin`."""
        return self.board_toward(other).route(origin, other.zone)

    def would_engage(self, other: Combatant, place: i64) -> bool:
        """Whether `other` would be in its melee reach at `place`."""
        return self.board_toward(other).route(self.zone, place).in_melee

    # build: hot, inline
    def board_toward(self, other: Combatant) -> Board:
        return self.board if other.span == 1 else self.board.between(self.span, other.span)

    # build: hot, inline
    def price_of(self, ability: i64) -> i64:
        """A power's own cost, which is nothing while it is held."""
        return i64(0) if self.held_power == ability else self.sheet.abilities[ability].cost

    def add_to_pool(self, stat: i64, points: i64) -> None:
        if stat == MIGHT:
            self.might += points
        elif stat == SPEED:
            self.speed += points
        else:
            self.intellect += points

    def copy_from(self, other: Combatant) -> None:
        self.sheet = other.sheet
        self.phase = other.phase
        self.might = other.might
        self.speed = other.speed
        self.intellect = other.intellect
        self.health = other.health
        self.track = other.track
        self.presence = other.presence
        self.xp = other.xp
        self.zone = other.zone
        self.came_from = other.came_from
        self.heading = other.heading
        self.progress = other.progress
        self.surprise = other.surprise
        self.stance = other.stance
        self.backing = other.backing
        self.quarry = other.quarry
        self.held_power = other.held_power
        self.conditions = other.conditions
        self.uses = other.uses
        self.ready = other.ready
        self.notes = other.notes
        self.fate = other.fate
        self.dents = other.dents
        self.clashed_in = other.clashed_in
        self.shown = other.shown
        self.can_fight = other.can_fight
        self.marks = other.marks
        self.is_scarred = other.is_scarred
        self.backers = other.backers
        self.is_warded = other.is_warded
        self.board = other.board


def board_for(boards: Boards, sheet: Sheet, marks: i64) -> Board:
    board = boards.sky if marks & FLYING or sheet.teleports else boards.sea if sheet.aquatic else boards.land
    return board if sheet.span == 1 else board.between(sheet.span, 1)


# build: hot, inline
def index_of(who: Combatant | None) -> i64:
    if who is None:
        return NONE
    return who.index
