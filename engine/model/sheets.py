"""Each combatant's unchanging figures, worked out once from the setup."""

from typing import Final, final, get_args

from msgspec.json import encode
from msgspec.structs import replace
from mypy_extensions import i64

from affray.engine.base.terms import (
    ACTING_LAST,
    AWAITED,
    BANDS,
    DEAD,
    DEBILITATED,
    FIRST,
    FOREVER,
    HALE,
    HERE,
    MIGHT,
    NONE,
    SPANS,
    SPEED,
    STATS,
    TRACK,
    WORN_ARMOR,
)
from affray.engine.model.effects import Catalog
from affray.engine.model.features import CreatureIntrusion
from affray.engine.model.harm import Affinity
from affray.engine.model.kits import FormsOf, Kits
from affray.engine.model.marks import FLYING, tag_bits, trait_bits
from affray.engine.model.notes import SCARS, TREATED, lasting_note, permanent_note
from affray.engine.model.skills import Task, most_skill
from affray.engine.model.wounds import NO_WOUNDS, wounds_in
from affray.engine.specs.effects import FeatSpec
from affray.engine.specs.itinerary import HOUR, unused_rests
from affray.engine.specs.members import Npc, Pc, PhaseSpec
from affray.engine.specs.values import Stat, Temperament

# Temperaments, by how much of the game they play.
MINDLESS: Final = 0
BEAST: Final = 1
BRUTE: Final = 2
CUNNING: Final = 3
LOYAL: Final = 4

_MOST_BID_LISTED: Final = 10


@final
class SheetRules:
    """What a ruleset changes about a sheet."""

    def __init__(self, bids: bool, forms_of: FormsOf) -> None:
        self.bids: Final = bids
        self.kits: Final = Kits(forms_of)


@final
class Sheet:
    """A combatant as it is in one phase. Most have only the one."""

    def __init__(
        self, member: Pc | Npc, team: i64, team_has_pcs: bool, home: str, catalog: Catalog, rules: SheetRules
    ) -> None:
        self.member: Final = member
        self.name: Final[str] = member.name
        self.group: Final[str] = member.group
        self.team: Final = team
        self.is_pc: Final = isinstance(member, Pc)
        self.with_pcs: Final = team_has_pcs
        self.rate: Final[i64] = BANDS[member.movement]
        self.span: Final[i64] = SPANS[member.size]
        self.marks: Final[i64] = FLYING if member.flying else 0
        self.traits: Final[i64] = _traits(member)
        self.needs_sight: Final[bool] = "sight only" in member.senses
        self.ruthless: Final[bool] = member.ruthless
        self.wary: Final[bool] = member.wary

        pc = member if isinstance(member, Pc) else None
        npc = member if isinstance(member, Npc) else None
        self.might: Final[i64] = pc.might if pc else 0
        self.speed: Final[i64] = pc.speed if pc else 0
        self.intellect: Final[i64] = pc.intellect if pc else 0
        self.health: Final[i64] = npc.health if npc else 0
        self.level: Final[i64] = npc.level if npc else 0
        self.rank: Final[i64] = member.tier if isinstance(member, Pc) else member.level
        self.hardy: Final[bool] = pc is not None and pc.hardy
        self.wounds: Final = wounds_in(pc.wounds) if pc else NO_WOUNDS  # those that it can bear
        self.shield_wounds: Final = wounds_in(pc.shield_wounds) if pc else NO_WOUNDS
        self.has_wounds: Final[bool] = self.wounds.count > 0  # in place of a damage track
        self.unhindered: Final[i64] = pc.unhindered if pc else 0
        self.most_skill: Final[i64] = most_skill(member)
        self.falls_at: Final[i64] = DEAD if self.hardy else DEBILITATED
        self.wits: Final[i64] = get_args(Temperament).index(npc.temperament) if npc else LOYAL
        self.effort: Final[i64] = 0 if pc is None else _MOST_BID_LISTED if rules.bids else pc.effort
        self.bids: Final[bool] = pc is not None and rules.bids
        self.has_skills: Final[bool] = pc is not None and len(pc.training) + len(pc.inabilities) > 0
        rests = unused_rests(pc) if pc else []
        # Of the day's rests, those that it has left before the long one.
        self.short_rests: Final[i64] = len([length for length in rests if length <= HOUR])
        self.recovery: Final[i64] = pc.tier + pc.recovery if pc else 0  # added to its die
        self.quick_rests: Final[i64] = rests.count(0)
        self.edge: Final[list[int]] = _edge(pc)

        worn = member.armor
        self.worn_armor: Final[i64] = WORN_ARMOR[worn] if isinstance(worn, str) else worn
        self.armor: Final[i64] = self.worn_armor + (pc.extra_armor if pc else 0)
        self.speed_surcharge: Final[i64] = (
            max(0, WORN_ARMOR[worn] - pc.armor_practice) if pc and isinstance(worn, str) and not self.has_wounds else 0
        )
        self.immune: Final[i64] = tag_bits([*member.immune, *member.absorbs])
        self.immunities: Final[set[str]] = set(member.immune)
        self.absorbs: Final[i64] = tag_bits(member.absorbs)
        self.bypassed_by: Final[i64] = tag_bits(member.bypassed_by)
        self.caps: Final = [Affinity("near immunity", tag, most) for tag, most in member.damage_cap.items()]
        self.vulnerabilities: Final = [Affinity("vulnerability", tag, more) for tag, more in member.vulnerable.items()]
        self.resistances: Final = [Affinity("resistance", tag, less) for tag, less in member.resist.items()]
        affinities = self.immune | self.bypassed_by
        for each in [*self.resistances, *self.vulnerabilities, *self.caps]:
            affinities |= each.tags
        self.affinities: Final[i64] = affinities  # the tags of all the damage that it takes in a way of its own

        kit = rules.kits.kit_for(member, home, catalog)
        self.abilities: Final = kit.abilities
        self.attack_count: Final[i64] = len([spec for spec in member.attacks if spec.source == "attack"])
        self.attacks_at_will: Final[bool] = all(each.is_at_will for each in self.abilities[: self.attack_count])
        # The states that its attacks and abilities need it to be in, or out of.
        self.stances: Final[set[str]] = {word.removeprefix("not ") for spec in member.attacks for word in spec.during}
        self.holds_a_weapon: Final[bool] = any(spec.held for spec in member.attacks)
        self.triggers: Final = kit.triggers
        self.supplies: Final = kit.supplies
        self.has_free_moves: Final[bool] = any(spec.free for spec in member.attacks)
        self.has_first_actions: Final[bool] = any(each.timing == FIRST and not each.is_free for each in self.abilities)
        self.may_gain_by_delay: Final[bool] = any(
            each.counts is not None and ACTING_LAST in each.counts.during for each in member.conditions
        )
        self.minds_misses: Final[bool] = any(spec.when == "is missed" for spec in member.triggers)
        self.counts_losses: Final[bool] = any(
            spec.when == "turn starts" and spec.at_least > 0 for spec in member.triggers
        )
        # Those that answer a hit, or that a hit may stop.
        self.reprisals: Final = [
            each
            for each in self.triggers
            if each.when in ("is hit", "is damaged") or (each.when == "turn starts" and each.unless != 0)
        ]
        self.parts: Final = kit.parts
        self.conditions: Final = kit.conditions
        self.defenses: Final = kit.defenses
        self.block: Final = kit.block
        self.dodge: Final = kit.defenses[SPEED]
        self.escapes: Final = kit.escapes
        self.initiative: Final = kit.initiative
        self.running: Final = kit.running
        self.guarding: Final = kit.guarding
        self.smashing: Final = kit.smashing
        self.healing: Final = kit.healing
        self.taunting: Final = kit.taunting
        self.drawing: Final = kit.drawing
        self._feats: Final[dict[tuple[str, str], Task]] = {}
        self._likeness = b""

    def task_for(self, feat: FeatSpec) -> Task:
        key = (feat.stat, feat.skill)
        if key not in self._feats:
            self._feats[key] = Task(self.member, "task", STATS.index(feat.stat), (feat.skill,))
        return self._feats[key]

    @property
    def points(self) -> i64:
        return self.health + self.might + self.speed + self.intellect

    def likeness(self) -> bytes:
        """The same for those who differ only in name."""
        if len(self._likeness) == 0:
            self._likeness = encode(replace(self.member, name=""))
        return self._likeness

    def tags_of(self, attack: str) -> i64:
        for ability in self.abilities:
            if ability.name == attack:
                return ability.harm.tags
        return 0

    def pool(self, stat: i64) -> i64:
        return self.might if stat == MIGHT else self.speed if stat == SPEED else self.intellect


def _traits(member: Pc | Npc) -> int:
    flags = {"aquatic": member.aquatic, "teleports": member.teleports, "mounted": member.mounted}
    return trait_bits([*member.senses, *member.nature, *[word for word, has_it in flags.items() if has_it]])


def _edge(pc: Pc | None) -> list[int]:
    if pc is None:
        return [0, 0, 0]
    return [pc.edge.get(stat, 0) - pc.weakness.get(stat, 0) for stat in get_args(Stat)]


@final
class Phase:
    def __init__(self, spec: PhaseSpec, first: Sheet, catalog: Catalog, rules: SheetRules) -> None:
        home = f"{first.name}/{spec.name}"
        self.name: Final[str] = spec.name
        self.sheet: Final = Sheet(spec.form, first.team, first.with_pcs, home, catalog, rules)
        self.at_health: Final[i64] = -1 if spec.at_health is None else spec.at_health
        self.fresh_health: Final[bool] = spec.fresh_health
        self.keeps_conditions: Final[bool] = spec.keeps_conditions
        self.effects: Final = catalog.add_owned(spec.effects, home, spec.form)


@final
class Role:
    """A combatant's place in the fight: its sheets, and the state it starts in."""

    def __init__(
        self, member: Pc | Npc, team: i64, team_has_pcs: bool, zone: i64, catalog: Catalog, rules: SheetRules
    ) -> None:
        sheet = Sheet(member, team, team_has_pcs, member.name, catalog, rules)
        self.sheet: Final = sheet
        self.phases: Final = [
            Phase(spec, sheet, catalog, rules) for spec in (member.phases if isinstance(member, Npc) else ())
        ]
        self.forms: Final = [sheet, *[phase.sheet for phase in self.phases]]
        # The arena has the last word on these two. The first is whether anything can happen because it is hit or hurt.
        self.reacts: bool = len(sheet.triggers) > 0 or len(self.phases) > 0
        self.master: i64 = NONE
        self.uses: Final[dict[str, int]] = dict(member.spent)
        self.ready: Final[dict[str, int]] = dict.fromkeys(member.depleted, FOREVER)
        self.intrusions: Final = (
            [CreatureIntrusion(member, spec, member.name, catalog) for spec in member.intrusions]
            if isinstance(member, Npc)
            else []
        )
        self.zone: Final = zone
        self.might: Final[i64] = min(member.current.get("might", int(sheet.might)), int(sheet.might))
        self.speed: Final[i64] = min(member.current.get("speed", int(sheet.speed)), int(sheet.speed))
        self.intellect: Final[i64] = min(member.current.get("intellect", int(sheet.intellect)), int(sheet.intellect))
        self.health: Final[i64] = min(member.current.get("health", int(sheet.health)), int(sheet.health))
        self.track: Final[i64] = _starting_track(member)
        self.wounds: Final = wounds_in(member.wounded) if isinstance(member, Pc) else NO_WOUNDS
        self.shield_wounds: Final = wounds_in(member.shield_wounded) if isinstance(member, Pc) else NO_WOUNDS
        self.xp: Final[i64] = member.xp if isinstance(member, Pc) else 0
        self.notes: Final = _starting_notes(member)
        self.is_scarred: Final[bool] = not SCARS.isdisjoint(self.notes)
        self.surprise: Final[i64] = ("aware", "on guard", "unaware").index(member.awareness)
        self.presence: Final[i64] = HERE if member.arrives is None else AWAITED
        self.summoned: Final[bool] = member.arrives == "summoned"
        # Whether its team's results speak of it. Those of a team with PCs speak of the PCs alone.
        self.is_counted: Final[bool] = sheet.is_pc or not team_has_pcs
        self.arrives: Final[i64] = member.arrives if isinstance(member.arrives, int) else 0

    @property
    def points(self) -> i64:
        return self.health + self.might + self.speed + self.intellect


def _starting_notes(member: Pc | Npc) -> dict[str, int]:
    if not isinstance(member, Pc):
        return {}
    notes = {lasting_note(STATS.index(stat)): points for stat, points in member.lasting.items()}
    notes.update({permanent_note(STATS.index(stat)): points for stat, points in member.permanent.items()})
    return {**notes, TREATED: 1} if member.treated else notes


def _starting_track(member: Pc | Npc) -> int:
    if not isinstance(member, Pc) or len(member.wounds) > 0:
        return HALE
    empty = [stat for stat, points in member.current.items() if points == 0 and stat in STATS]
    return max(len(empty), TRACK.index(member.track))
