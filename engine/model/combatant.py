"""One combatant as it is now."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.base.terms import AWAITED, DEAD, HALE, HERE, MIGHT, NONE, SPEED
from affray.engine.map.board import Board, Boards, Route
from affray.engine.model.effects import HALF_RATE, Effect, Trigger
from affray.engine.model.features import Ability
from affray.engine.model.marks import (
    AQUATIC,
    BARRED,
    FLYING,
    GRANTED,
    GROUNDED,
    MIGHT_BAR,
    OWED_AN_ATTACK,
    PRIMED,
    REPACED,
    SHIELD_BAR,
    SUREFOOTED,
    SWOLLEN,
    TELEPORTS,
    UNSHAKEN,
    VERSATILE,
    WORN_ARMOR_BAR,
)
from affray.engine.model.notes import lasting_note, permanent_note
from affray.engine.model.sheets import Role, Sheet
from affray.engine.model.wounds import Wounds

# Ledgers are replaced, never changed, so that states can share them.
BLANK: Final[dict[str, int]] = {}
_BEYOND_ANY_POOL: Final = 1_000_000  # as a weakness, it keeps every cost from being paid


@final
class Condition:
    """An effect that lasts: until the turn `slot` of `round`, unless something ends it first.

    A zone is a condition of its maker's, with a `place`.
    """

    def __init__(self, effect: Effect, by: i64, round: i64, slot: i64, place: i64 = NONE) -> None:
        self.effect: Final = effect
        self.name: Final = effect.condition
        self.by: Final = by
        self.round: Final = round
        self.slot: Final = slot
        self.place: Final = place

    def _values(self) -> tuple[str, int, int, int, int]:
        return self.effect.key, self.by, self.round, self.slot, self.place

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
        self.worst_track: i64 = role.track  # in this fight
        self.wounds: Wounds = role.wounds  # those that it has taken
        self.shield_wounds: Wounds = role.shield_wounds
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
        self.uses = role.uses  # by ability or trigger, how often it has been used
        self.ready = role.ready  # and the round from which it may be used again
        self.notes = role.notes  # rests taken, tasks failed, lasting damage and the like
        self.master: i64 = role.master  # whom it follows, or who summoned it
        self.fate: str | None = None
        self.dents: i64 = 0  # the Armor that it has lost (G5)
        self.clashed_in: i64 = NONE  # the round of its last clash (G9)
        self.hurried_in: i64 = NONE  # the round of its last First action (H10)
        self.delayed_in: i64 = NONE  # and of its last Last action
        self.shown: i64 = 0  # what the table has seen of it
        # These follow from the rest, and are kept because every turn reads them.
        self.can_fight: bool = role.presence == HERE and role.track < sheet.falls_at
        self.marks: i64 = sheet.marks
        self.is_scarred: bool = role.is_scarred  # whether it may have lasting or permanent damage
        self.backers: i64 = 0  # how many help or guard it
        self.is_warded = False  # whether a condition gives it Armor or resistance
        self.board: Board = _board_for(boards, sheet, sheet.marks, sheet.traits)
        self.room: i64 = sheet.wounds.count - role.wounds.count  # for more wounds
        self.hindrance: i64 = _hindrance(sheet, role.wounds, ()) if sheet.has_wounds else i64(0)  # by its wounds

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
    def points_left(self) -> i64:
        """What tells the weak from the strong. For one who takes wounds, it is those that it has room for (H16)."""
        return self.room if self.room > 0 else self.points

    @property
    def is_impaired(self) -> bool:
        """Or hindered by its wounds."""
        return self.track != HALE or (self.sheet.has_wounds and self.wounds.hindrance(self.sheet.wounds) > 0)

    @property
    def is_half_beaten(self) -> bool:
        if self.sheet.has_wounds:
            return 2 * self.room <= self.sheet.wounds.count
        return 2 * self.points <= self.sheet.points

    @property
    def has_a_shield_to_block_with(self) -> bool:
        return self.shield_wounds.major < self.sheet.shield_wounds.major and not self.is_barred(SHIELD_BAR)

    # build: hot, inline
    @property
    def felt(self) -> i64:
        """Its step on the track, as far as what it can do goes. The hardy feel one step better."""
        if self.track == HALE or self.track == DEAD or not self.sheet.hardy:
            return self.track
        return HALE if self.has(UNSHAKEN) else self.track - 1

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

    def stand_ins_for(self, stat: i64) -> list[int]:
        """The other pools that its conditions let pay for a task of this stat."""
        conditions = self.conditions if self.marks & VERSATILE else ()
        return [other for each in conditions for other in each.effect.stand_ins[stat]]

    # build: hot, inline
    def pool_for(self, stat: i64, other: i64 = NONE) -> i64:
        """Ruling: of the pools that may pay, the fullest does. `other` is one that an ability itself allows."""
        return stat if other == NONE and self.marks & VERSATILE == 0 else self._fullest_for(stat, other)

    def _fullest_for(self, stat: i64, other: i64) -> i64:
        fullest = stat
        for each in [int(other), *self.stand_ins_for(stat)]:
            if each != NONE and self.pool(each) > self.pool(fullest):
                fullest = each
        return fullest

    def track_after(self, steps_up: i64) -> i64:
        """No higher than its conditions allow."""
        best = max([int(each.effect.best_track) for each in self.conditions], default=HALE)
        return min(self.track, max(best, self.track - steps_up))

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
            if self.is_barred(MIGHT_BAR << stat):
                return -_BEYOND_ANY_POOL
        return edge

    def has(self, trait: i64) -> bool:
        """On its sheet, or from a condition."""
        if self.sheet.traits & trait:
            return True
        return self.marks & GRANTED != 0 and any(each.effect.grants & trait != 0 for each in self.conditions)

    def senses(self, sense: i64, distance: i64) -> bool:
        """Whether it has this kind of sight, so far off."""
        if self.sheet.traits & sense:
            return True
        return self.marks & GRANTED != 0 and any(
            each.effect.grants & sense != 0 and distance <= each.effect.sight for each in self.conditions
        )

    def is_barred(self, bar: i64) -> bool:
        return self.marks & BARRED != 0 and any(each.effect.bars & bar != 0 for each in self.conditions)

    def is_immune_to(self, word: str) -> bool:
        return word in self.sheet.immunities or (
            self.is_warded and any(word in each.effect.spec.immune for each in self.conditions)
        )

    def immunities(self) -> i64:
        """The tags that do nothing to it."""
        tags = self.sheet.immune
        for condition in self.conditions if self.is_warded else ():
            tags |= condition.effect.immune
        return tags

    @property
    def attacks_owed(self) -> list[Condition]:
        """The conditions that each give it an extra attack, in the order in which those come."""
        return [each for each in self.conditions if each.effect.marks & OWED_AN_ATTACK]

    def count_of(self, name: str) -> i64:
        """How many of its conditions have this name."""
        return len([each for each in self.conditions if each.name == name])

    # build: hot, inline
    @property
    def rate(self) -> i64:
        """How far it moves in a turn. Of the conditions that set this, any that slows it wins."""
        return self.sheet.rate if self.marks & REPACED == 0 else self._changed_rate()

    def _changed_rate(self) -> i64:
        changes = [int(each.effect.rate) for each in self.conditions if each.effect.rate != NONE]
        rates = [each for each in changes if each != HALF_RATE] or [int(self.sheet.rate)]
        rate = min(rates) if min(rates) < self.sheet.rate else max(rates)
        return rate // 2 if HALF_RATE in changes else rate

    @property
    def triggers(self) -> list[Trigger]:
        """Its own, and those of its conditions."""
        if self.marks & PRIMED == 0:
            return self.sheet.triggers
        return [*self.sheet.triggers, *[trigger for each in self.conditions for trigger in each.effect.triggers]]

    def most_in(self, stat: i64) -> i64:
        """What a pool holds when it is full. With no stat, an NPC's health."""
        most = self.sheet.health if stat == NONE else self.sheet.pool(stat)
        for condition in self.conditions if self.marks & SWOLLEN else ():
            most += condition.effect.swelling[stat]
        return most

    # build: hot, inline
    @property
    def armor(self) -> i64:
        armor = self.sheet.armor - self.dents
        if self.is_warded:
            for condition in self.conditions:
                armor += condition.effect.armor
            if self.is_barred(WORN_ARMOR_BAR):
                armor -= self.sheet.worn_armor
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

    def cost_of(self, ability: Ability) -> i64:
        """Of the next use of one that is no attack."""
        cost = ability.cost
        for name in ability.supply.counted_with if ability.cost_rises > 0 else []:
            cost += ability.cost_rises * self.uses.get(name, 0)
        return cost

    def add_to_pool(self, stat: i64, points: i64) -> None:
        if stat == MIGHT:
            self.might += points
        elif stat == SPEED:
            self.speed += points
        else:
            self.intellect += points

    def set_down_at(self, place: i64) -> None:
        """Not by walking there."""
        self.zone = place
        self.came_from = NONE
        self.heading = NONE
        self.progress = 0

    def bear(self, conditions: tuple[Condition, ...], boards: Boards) -> None:
        self.conditions = conditions
        marks, traits, self.is_warded = self.sheet.marks, self.sheet.traits, False
        for condition in conditions:
            marks |= condition.effect.marks
            traits |= condition.effect.grants
            self.is_warded = self.is_warded or condition.effect.wards
        if traits & GROUNDED:
            marks &= ~FLYING
        self.marks = marks
        self.board = _board_for(boards, self.sheet, marks, traits)
        if self.sheet.has_wounds:
            self.set_wounds(self.wounds)

    def set_wounds(self, wounds: Wounds) -> None:
        self.wounds = wounds
        self.room = self.sheet.wounds.count - wounds.count
        self.hindrance = _hindrance(self.sheet, wounds, self.conditions)

    def copy_from(self, other: Combatant) -> None:
        self.sheet = other.sheet
        self.phase = other.phase
        self.might = other.might
        self.speed = other.speed
        self.intellect = other.intellect
        self.health = other.health
        self.track = other.track
        self.worst_track = other.worst_track
        self.wounds = other.wounds
        self.shield_wounds = other.shield_wounds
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
        self.master = other.master
        self.fate = other.fate
        self.dents = other.dents
        self.clashed_in = other.clashed_in
        self.hurried_in = other.hurried_in
        self.delayed_in = other.delayed_in
        self.shown = other.shown
        self.can_fight = other.can_fight
        self.marks = other.marks
        self.is_scarred = other.is_scarred
        self.backers = other.backers
        self.is_warded = other.is_warded
        self.board = other.board
        self.room = other.room
        self.hindrance = other.hindrance


def _hindrance(sheet: Sheet, wounds: Wounds, conditions: tuple[Condition, ...]) -> i64:
    steps = wounds.hindrance(sheet.wounds) - sheet.unhindered
    for condition in conditions:
        steps -= condition.effect.unhindered
    return max(0, steps)


def _board_for(boards: Boards, sheet: Sheet, marks: i64, traits: i64) -> Board:
    board = boards.sky if marks & FLYING or traits & TELEPORTS else boards.sea if traits & AQUATIC else boards.land
    if traits & SUREFOOTED and board is boards.land:
        board = boards.level_ground()
    return board if sheet.span == 1 else board.between(sheet.span, 1)


# build: hot, inline
def index_of(who: Combatant | None) -> i64:
    if who is None:
        return NONE
    return who.index
