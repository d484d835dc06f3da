"""What the party carries from one fight into the next."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, get_args

from msgspec.structs import replace

from affray.engine.base.terms import AWAITED, DEAD, DEBILITATED, HALE, MINUTE, STATS, TRACK
from affray.engine.model.combatant import Combatant, Condition
from affray.engine.model.notes import RESTED, TREATED, lasting_note, permanent_note
from affray.engine.model.state import State
from affray.engine.model.wounds import wounds_in
from affray.engine.queries.rests import rests_left
from affray.engine.specs.effects import EffectSpec
from affray.engine.specs.itinerary import PARTY, RECOVERIES, Limits, rest_lengths, unused_rests
from affray.engine.specs.members import Npc, Pc
from affray.engine.specs.setup import Setup
from affray.engine.specs.values import Frozen, Recovery, Severity
from affray.engine.variants.optional.lasting_damage import ACTIVE_DAYS_A_POINT
from affray.lab.batch.cast import bears_wounds
from affray.lab.days.lasting import as_it_lasts, is_a_disease, is_an_injury, lingers
from affray.lab.days.uses import cyphers_gone, depleted, spent

Member = Pc | Npc
# By their places in the fresh party. The dead, and NPCs who were knocked out, are None.
Party = Sequence[Member | None]

ACTIVE_DAYS = "active days"  # a note
_CARRIED = ("current", "spent", "depleted")
_CARRIED_BY_PCS = (
    *(*_CARRIED, "track", "xp", "rests_used", "lasting", "permanent", "active_days", "treated"),
    *("wounded", "shield_wounded", "recoveries_used"),
)
# For one who takes wounds, these two lie between hale and dead.
HINDERED, BADLY_WOUNDED = "hindered", "major wound"
_RECOVERY_NAMES = {length: name for name, length in RECOVERIES.items()}


class Standing(Frozen, frozen=True, omit_defaults=True):
    """One member at a door."""

    name: str
    track: str
    points: dict[str, int]  # its pools, or its health
    xp: int
    rests: int  # left today
    cyphers: tuple[str, ...]
    conditions: tuple[str, ...]
    spent: Mapping[str, int] = {}  # the uses that have not come back
    depleted: tuple[str, ...] = ()
    # These are for one who takes wounds, and leave out the severities that it has none of.
    wounds: Mapping[Severity, int] | None = None
    shield_wounds: Mapping[Severity, int] = {}
    has_broken_shield: bool = False
    recoveries: tuple[Recovery, ...] = ()  # the rests that are left


def party_of(setup: Setup) -> list[Member]:
    """Without what it may summon, which is fresh in every fight."""
    return [each for team in setup.teams if team.name == PARTY for each in team.members if each.arrives != "summoned"]


def takes_wounds(setup: Setup) -> bool:
    return any(map(bears_wounds, party_of(setup)))


def full_points(member: Member) -> dict[str, int]:
    return {stat: getattr(member, stat) for stat in (STATS if isinstance(member, Pc) else ("health",))}


def party_in(state: State) -> list[Combatant]:
    team = state.arena.teams.index(PARTY)
    return [each for each in state.combatants if each.team == team and not each.role.summoned]


def rests_used(who: Combatant) -> list[int]:
    """Their lengths."""
    member = who.role.sheet.member
    return list((Counter(rest_lengths(member)) - Counter(rests_left(who))).elements()) if isinstance(member, Pc) else []


def active_days(who: Combatant) -> int:
    return int(getattr(who.role.sheet.member, "active_days", 0)) + who.notes.get(ACTIVE_DAYS, 0)


def survivors(state: State, *, with_passing_boons: bool) -> list[Member | None]:
    def is_gone(who: Combatant) -> bool:
        return who.track == DEAD or who.fate == "killed" or (not who.sheet.is_pc and who.health == 0)

    return [None if is_gone(each) else as_it_stands(state, each, with_passing_boons) for each in party_in(state)]


def as_it_stands(state: State, who: Combatant, with_passing_boons: bool = False) -> Member:
    """A combatant as a member of the next fight. A passing boon is one of a minute or more that a rest has given."""

    def lasts(condition: Condition) -> bool:
        return lingers(condition.effect.spec) or (with_passing_boons and condition.effect.rounds >= MINUTE)

    member = who.role.sheet.member
    ills = [as_it_lasts(state, who, each) for each in who.conditions if lasts(each)]
    if who.presence == AWAITED:
        ills = [each for each in member.conditions if lingers(each)]
    conditions = (*(each for each in member.conditions if not _is_carried(each)), *ills)
    changes: dict[str, Any] = {"conditions": conditions, "spent": spent(state, who), "depleted": depleted(who)}
    if isinstance(member, Npc):
        changes["current"] = {"health": min(who.health, member.health)}
    else:
        changes |= {
            "current": {stat: who.pool(number) for number, stat in enumerate(STATS)},
            "lasting": _noted(who, lasting_note),
            "permanent": _noted(who, permanent_note),
            "xp": who.xp,
            "active_days": active_days(who) % ACTIVE_DAYS_A_POINT,
            "treated": who.notes.get(TREATED, 0) > 0,
        }
        changes |= _wounds_of(who) if who.sheet.has_wounds else _track_of(who, member)
    return replace(_without(member, cyphers_gone(who)), **changes)


def _track_of(who: Combatant, pc: Pc) -> dict[str, Any]:
    return {"track": TRACK[min(who.track, DEBILITATED)], "rests_used": pc.rests_used + who.notes.get(RESTED, 0)}


def _wounds_of(pc: Combatant) -> dict[str, Any]:
    return {
        "wounded": _marked(pc.wounds.as_counts()),
        "shield_wounded": _marked(pc.shield_wounds.as_counts()),
        "rests_used": 0,
        "recoveries_used": tuple(_RECOVERY_NAMES[each] for each in rests_used(pc)),
    }


def _marked(wounds: Mapping[Severity, int]) -> dict[Severity, int]:
    return {severity: wounds[severity] for severity in get_args(Severity) if wounds.get(severity)}


def _is_carried(condition: EffectSpec) -> bool:
    """Of a member's starting conditions, whether it comes from earlier in the day, and is not the member's own."""
    return lingers(condition) or condition.rounds is not None


def _noted(pc: Combatant, note: Callable[[int], str]) -> dict[str, int]:
    return {stat: points for number, stat in enumerate(STATS) if (points := pc.notes.get(note(number), 0))}


def _without(member: Member, cyphers: set[str]) -> Member:
    if not cyphers:
        return member
    kept = (each for each in member.attacks if each.name not in cyphers)
    return replace(member, attacks=tuple(replace(a, also=tuple(n for n in a.also if n not in cyphers)) for a in kept))


def with_party(setup: Setup, party: Party) -> Setup:
    """The fight as this party meets it. Only where each stands, and the like, is the fight's own."""
    arriving = iter(party)

    def entering(fresh: Member) -> Member | None:
        now = fresh if fresh.arrives == "summoned" else next(arriving)
        if now is None or now is fresh:
            return now
        carried = {key: getattr(now, key) for key in (_CARRIED_BY_PCS if isinstance(now, Pc) else _CARRIED)}
        conditions = (*(each for each in fresh.conditions if not lingers(each)), *filter(_is_carried, now.conditions))
        gone = {each.name for each in fresh.attacks} - {each.name for each in now.attacks}
        return replace(_without(fresh, gone), **carried, conditions=conditions)

    teams = (
        replace(team, members=tuple(filter(None, map(entering, team.members)))) if team.name == PARTY else team
        for team in setup.teams
    )
    return replace(setup, teams=tuple(teams))


def standing(fresh: Member, now: Member | None) -> Standing:
    if now is None:
        word = TRACK[DEAD] if isinstance(fresh, Pc) else "fallen"
        return Standing(fresh.name, word, dict.fromkeys(full_points(fresh), 0), 0, 0, (), ())
    current: Mapping[Any, int] = now.current
    points = {pool: current.get(pool, full) for pool, full in full_points(now).items()}
    counts = Counter(each.condition or "" for each in now.conditions if lingers(each))
    ills = tuple(name if count == 1 else f"{name} ({count})" for name, count in counts.items())
    cyphers = tuple(each.name for each in now.attacks if each.source == "cypher")
    if isinstance(now, Npc):
        return Standing(fresh.name, TRACK[HALE], points, 0, 0, cyphers, ills, dict(now.spent), now.depleted)
    track, rests = TRACK[max(TRACK.index(now.track), list(points.values()).count(0))], unused_rests(now)
    found = Standing(fresh.name, track, points, now.xp, len(rests), cyphers, ills, dict(now.spent), now.depleted)
    if not now.wounds:
        return found
    wounds, left = wounds_in(now.wounded), tuple(_RECOVERY_NAMES[each] for each in rests)
    track = BADLY_WOUNDED if wounds.major else HINDERED if wounds.hindrance(wounds_in(now.wounds)) else TRACK[HALE]
    is_broken = 0 < now.shield_wounds.get("major", 0) <= now.shield_wounded.get("major", 0)
    found = replace(found, shield_wounds=_marked(now.shield_wounded), has_broken_shield=is_broken)
    return replace(found, track=track, wounds=_marked(now.wounded), recoveries=left)


def ailments(member: Member | None) -> dict[str, int]:
    conditions = () if member is None else member.conditions
    return {
        "diseased": any(map(is_a_disease, conditions)),
        "injured": any(map(is_an_injury, conditions)),
        "lasting": sum((*member.lasting.values(), *member.permanent.values())) if isinstance(member, Pc) else 0,
    }


def wounds_borne(fresh: Member, now: Standing) -> dict[str, int]:
    """The dead count as having every row full, as they count as having empty pools."""
    if not isinstance(fresh, Pc) or not fresh.wounds:
        return {}
    wounds: Mapping[Any, int] = fresh.wounds if now.wounds is None else now.wounds
    return {**wounds, "broken shield": now.has_broken_shield}


def can_fight(fresh: Member, now: Standing) -> bool:
    return now.wounds is not None or now.track in TRACK[: 3 if isinstance(fresh, Pc) and fresh.hardy else 2]


def points_of_pcs(fresh: Sequence[Member], now: Sequence[Standing]) -> tuple[int, int]:
    """What they have, and what they would have if all were alive and rested."""
    pcs = [(member, each) for member, each in zip(fresh, now, strict=True) if isinstance(member, Pc)]
    return sum(sum(each.points.values()) for _, each in pcs), sum(sum(full_points(pc).values()) for pc, _ in pcs)


def room_of_pcs(fresh: Sequence[Member], now: Sequence[Standing]) -> tuple[int, int]:
    """The wounds that they have room for, and all that they can bear."""
    rows = [(sum(pc.wounds.values()), each.wounds) for pc, each in zip(fresh, now, strict=True) if isinstance(pc, Pc)]
    return sum(most - sum(taken.values()) for most, taken in rows if taken is not None), sum(most for most, _ in rows)


def strength_of_pcs(fresh: Sequence[Member], now: Sequence[Standing]) -> int:
    """Their points, less what the blows that gave them wounds would have taken under the core rules."""
    pcs = (each for member, each in zip(fresh, now, strict=True) if isinstance(member, Pc))
    return sum(max(0, sum(each.points.values()) - wounds_in(each.wounds or {}).points) for each in pcs)


def reason_to_turn_back(fresh: Sequence[Member], now: Sequence[Standing], limits: Limits) -> str | None:
    pcs = [(member, each) for member, each in zip(fresh, now, strict=True) if isinstance(member, Pc)]
    down = sum(not can_fight(*each) for each in pcs)
    if down == len(pcs):
        return "no PC can fight"
    (left, full), (room, most) = points_of_pcs(fresh, now), room_of_pcs(fresh, now)
    down += sum(each.track == BADLY_WOUNDED for _, each in pcs)
    is_down, is_impaired = words_for_limits(has_wounds=most > 0)
    for count, limit, state in (
        (sum(each.track == TRACK[DEAD] for _, each in pcs), limits.deaths, "dead"),
        (down, limits.down, is_down),
        (sum(each.track != TRACK[HALE] for _, each in pcs), limits.impaired, is_impaired),
    ):
        if limit is not None and count >= limit:
            return f"{count} {'PC is' if count == 1 else 'PCs are'} {state}"
    for has, whole, what in ((left, full, "points"), (room, most, "room for wounds")):
        if limits.below and 100 * has < limits.below * whole:
            return f"it has under {limits.below}% of its {what}"
    return None


def words_for_limits(*, has_wounds: bool) -> tuple[str, str]:
    """What `down` and `impaired` count."""
    return ("badly wounded or dead", "hindered by wounds or dead") if has_wounds else ("unable to fight", "not hale")
