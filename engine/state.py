"""The state of a fight. Only `State.fold` changes it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.arena import Arena
from affray.engine.board import Route
from affray.engine.sheets import Sheet
from affray.engine.terms import DEBILITATED, HALE, MIGHT, NONE, SPEED, TRACK

if TYPE_CHECKING:
    from affray.engine.actions import Action
    from affray.engine.events import Event


@final
@mypyc_attr(acyclic=True)
class Combatant:
    def __init__(self, index: i64, sheet: Sheet) -> None:
        self.index: Final = index
        self.sheet: Final = sheet
        self.team: Final = sheet.team
        self.might: i64 = sheet.might
        self.speed: i64 = sheet.speed
        self.intellect: i64 = sheet.intellect
        self.health: i64 = sheet.health
        self.track: i64 = HALE
        self.zone: i64 = sheet.zone
        self.came_from: i64 = NONE
        self.heading: i64 = NONE  # with `progress`, a stretch that was too long for one move
        self.progress: i64 = 0
        self.unaware: bool = sheet.unaware
        self.stance: Action | None = None  # a Guard, Wait or Help that still holds
        self.quarry: tuple[int, ...] = ()  # those who left it in melee, and may be pursued
        self.held_power: i64 = NONE  # a touch power that is paid for and has not hit yet
        self.fate: str | None = None

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def can_fight(self) -> bool:
        return self.track < DEBILITATED

    @property
    def points(self) -> i64:
        """Health, or the sum of the pools."""
        return self.health + self.might + self.speed + self.intellect

    def pool(self, stat: i64) -> i64:
        return self.might if stat == MIGHT else self.speed if stat == SPEED else self.intellect

    def price_of(self, weapon: i64) -> i64:
        """A power's own cost, which is nothing while it is held."""
        return 0 if self.held_power == weapon else self.sheet.weapons[weapon].cost

    def add_to_pool(self, stat: i64, points: i64) -> None:
        if stat == MIGHT:
            self.might += points
        elif stat == SPEED:
            self.speed += points
        else:
            self.intellect += points

    def take_after(self, other: Combatant) -> None:
        self.might = other.might
        self.speed = other.speed
        self.intellect = other.intellect
        self.health = other.health
        self.track = other.track
        self.zone = other.zone
        self.came_from = other.came_from
        self.heading = other.heading
        self.progress = other.progress
        self.unaware = other.unaware
        self.stance = other.stance
        self.quarry = other.quarry
        self.held_power = other.held_power
        self.fate = other.fate


@final
@mypyc_attr(acyclic=True)
class State:
    def __init__(self, arena: Arena) -> None:
        self.arena: Final = arena
        self.combatants: Final = [Combatant(index, sheet) for index, sheet in enumerate(arena.sheets)]
        self.events: i64 = 0
        self.draws: i64 = 0
        self.round: i64 = 0
        self.order: tuple[int, ...] = ()
        self.slot: i64 = NONE  # whose turn it is, as a place in `order`
        self.last_attack_round: i64 = 0
        self.ending: str | None = None
        self.winner: i64 = NONE
        # Counts that spare each turn a search through the combatants.
        self.standing: list[int] = arena.team_sizes.copy()
        self.teams_in: i64 = len(arena.teams)
        self.stances: i64 = 0

    def fold(self, event: Event) -> None:
        event.apply(self)
        self.events += 1

    def route(self, origin: Combatant, goal: Combatant) -> Route:
        return self.arena.board.route(origin.zone, goal.zone)

    def set_track(self, combatant: Combatant, track: i64) -> None:
        could_fight = combatant.can_fight
        combatant.track = track
        if could_fight != combatant.can_fight:
            before = self.standing[combatant.team]
            after = self.standing[combatant.team] = before - 1 if could_fight else before + 1
            if after == 0:
                self.teams_in -= 1
            elif before == 0:
                self.teams_in += 1

    def set_stance(self, combatant: Combatant, stance: Action | None) -> None:
        if combatant.stance is not None:
            self.stances -= 1
        if stance is not None:
            self.stances += 1
        combatant.stance = stance

    def copy(self) -> State:
        twin = State(self.arena)
        for mine, theirs in zip(self.combatants, twin.combatants):  # noqa: B905 (mypyc inlines only a plain zip)
            theirs.take_after(mine)
        twin.events = self.events
        twin.draws = self.draws
        twin.round = self.round
        twin.order = self.order
        twin.slot = self.slot
        twin.last_attack_round = self.last_attack_round
        twin.ending = self.ending
        twin.winner = self.winner
        twin.standing = self.standing.copy()
        twin.teams_in = self.teams_in
        twin.stances = self.stances
        return twin

    def to_dict(self) -> dict[str, Any]:
        """The state as `--json` prints it."""
        return {"round": self.round, "combatants": [self._describe(each) for each in self.combatants]}

    def _describe(self, combatant: Combatant) -> dict[str, Any]:
        entry: dict[str, Any] = {
            "name": combatant.name,
            "team": self.arena.teams[combatant.team],
            "zone": self.arena.board.names[combatant.zone],
        }
        if combatant.sheet.is_pc:
            entry["might"] = combatant.might
            entry["speed"] = combatant.speed
            entry["intellect"] = combatant.intellect
            entry["track"] = TRACK[combatant.track]
        else:
            entry["health"] = combatant.health
        if combatant.fate is not None:
            entry["fate"] = combatant.fate
        return entry
