"""What a GM should know before trusting a result: hopeless match-ups, limits, and content that goes unused."""

from collections.abc import Iterator, Mapping
from enum import IntEnum
from itertools import permutations

from affray.agents.evaluation.forecast import landed, through_armor
from affray.engine.base.terms import HALE, MINOR, ROUND_LIMIT, STALEMATE
from affray.engine.model.arena import Arena
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.state import State
from affray.engine.model.wounds import severity_of
from affray.engine.queries.modifiers import defender_rolls, level_to_beat
from affray.engine.rules.rounds import could_attack, is_stalemate
from affray.engine.specs.members import Npc, Pc
from affray.engine.specs.setup import Setup
from affray.engine.variants.cypher_2026.defenses import block_steps, can_block
from affray.lab.stats.totals import Totals

_HARDEST_POSSIBLE = 6
_ENOUGH_TO_SEE_A_MOVE = 100  # fights


class _Threat(IntEnum):
    UNARMED = 0
    CANNOT_HIT = 1
    STOPPED_BY_ARMOR = 2
    ALWAYS_BLOCKED = 3
    HITS_ONLY_WITH_EFFORT = 4
    HURTS_ONLY_BY_LUCK = 5
    HURTS = 6


def matchup_warnings(arena: Arena) -> list[str]:
    state = State(arena)
    if is_stalemate(state):
        armed = any(sheet.abilities for sheet in arena.sheets)
        cause = f"can never reach each other: check {_ways(arena)}" if armed else "have no attacks"
        return [f"The teams {cause}. Every fight is a draw."]
    teams = [_alike(state, number) for number in range(len(arena.teams))]
    warnings = []
    for attackers, targets in permutations(teams, 2):
        trouble: dict[str, list[Combatant]] = {}
        for group in targets:
            if reason := _trouble(state, [each[0] for each in attackers], group[0]):
                trouble.setdefault(reason, []).extend(group)
        team = arena.teams[attackers[0][0].team]
        warnings += [f"{team!r} {reason.format(_named(arena, victims))}" for reason, victims in trouble.items()]
    return warnings


def _ways(arena: Arena) -> str:
    return "the map's links" if arena.layout is None else "the grid's walls and chasms"


def _alike(state: State, team: int) -> list[list[Combatant]]:
    """The team in groups that differ only in name, so that one of each can speak for the rest."""
    groups: dict[bytes, list[Combatant]] = {}
    for each in state.combatants:
        if each.team == team:
            groups.setdefault(each.sheet.likeness(), []).append(each)
    return list(groups.values())


def _named(arena: Arena, victims: list[Combatant]) -> str:
    names = [victim.name for victim in victims]
    team = victims[0].team
    if len(names) > 1 and len(names) == len(arena.setup.teams[team].members):
        return f"anyone in {arena.teams[team]!r}"
    return ", ".join(names) if len(names) <= 4 else f"{', '.join(names[:3])} and {len(names) - 3} more"


def _trouble(state: State, attackers: list[Combatant], target: Combatant) -> str | None:
    """Why a team will hardly or never hurt a target, with {} for the target's name."""
    if any(_has_other_means(each) for each in attackers):
        return None
    armed = [each for each in attackers if each.sheet.abilities]
    near = [each for each in armed if could_attack(state, each, target)]
    if armed and not near:
        return f"can never reach {{}}: check {_ways(state.arena)} and the attacks' ranges."
    weapons = [(each, weapon) for each in near for weapon in each.sheet.abilities]
    threat = max((_threat(state, each, weapon, target) for each, weapon in weapons), default=_Threat.UNARMED)
    best = max((weapon.damage for _, weapon in weapons), default=0)
    shield = (
        "its defenses stop"
        if target.sheet.affinities or target.sheet.has_wounds
        else f"Armor {target.sheet.armor} stops"
    )
    stopped = f"{shield} all of the best ordinary hit ({best} damage)."
    return {
        _Threat.UNARMED: "cannot hurt {} at all: it has no attacks.",
        _Threat.CANNOT_HIT: "cannot hurt {} at all: at these levels none of its attacks can ever hit.",
        _Threat.STOPPED_BY_ARMOR: "cannot hurt {} at all: " + stopped,
        _Threat.ALWAYS_BLOCKED: "cannot hurt {} past a block: that never fails, and it stops a minor wound.",
        _Threat.HITS_ONLY_WITH_EFFORT: "cannot hurt {} without Effort: otherwise no roll is high enough to hit.",
        _Threat.HURTS_ONLY_BY_LUCK: "cannot hurt {} except by special rolls or Effort: " + stopped,
    }.get(threat)


def _has_other_means(who: Combatant) -> bool:
    """Buffs, auras and phases can change anything, so nothing is claimed of a team that has them."""
    busy = [each for each in who.sheet.triggers if each.name not in ("regeneration", "morale")]
    return bool(
        busy or who.role.phases or who.sheet.conditions or any(not each.hostile for each in who.sheet.abilities)
    )


def _is_proof_against(target: Combatant, weapon: Ability) -> bool:
    return not weapon.effects and through_armor(target, weapon.harm, weapon.damage + target.armor + 2) == 0


def _is_always_blocked(state: State, attacker: Combatant, weapon: Ability, target: Combatant) -> bool:
    if weapon.automatic or weapon.effects or not can_block(target, weapon, target.sheet.defenses[weapon.defense]):
        return False
    level = weapon.task.level + state.arena.rules.wield(weapon, weapon.task.steps).total
    is_sure = level <= block_steps(state, target, attacker, weapon.harm).total
    return is_sure and severity_of(through_armor(target, weapon.harm, weapon.damage)) == MINOR


def _threat(state: State, attacker: Combatant, weapon: Ability, target: Combatant) -> _Threat:
    rules = state.arena.rules
    mine, theirs = attacker.sheet, target.sheet
    defense = theirs.defenses[weapon.defense]
    ease = (
        rules.wield(weapon, weapon.task.steps).total + weapon.is_ranged_weapon * rules.point_blank - defense.steps.total
    )
    if rules.bids:
        # A 20 always hits and a 1 never avoids, and G5 wears any Armor away.
        return _Threat.STOPPED_BY_ARMOR if _is_proof_against(target, weapon) else _Threat.HURTS
    if weapon.automatic or weapon.miss_damage:
        short_by = 0
    elif mine.is_pc and theirs.is_pc:
        short_by = -(ease + 6)  # 20 against 1 leads by 19, which is six steps and a bit
    elif defender_rolls(mine, theirs):
        short_by = 1 - (weapon.task.level + ease)
    else:
        short_by = level_to_beat(mine, weapon.task, defense) - ease - _HARDEST_POSSIBLE
    if "major d6" in state.arena.setup.options and mine.is_pc and not theirs.is_pc:
        short_by -= 2
    if short_by > mine.effort:
        return _Threat.CANNOT_HIT
    if theirs.has_wounds and not mine.is_pc and _is_always_blocked(state, attacker, weapon, target):
        return _Threat.ALWAYS_BLOCKED

    def gets_through(damage: int) -> bool:
        return any(size > 0 for size, _ in landed(state, attacker, weapon, target, damage, 0, 0))

    if gets_through(weapon.damage) or weapon.effects:
        return _Threat.HURTS if short_by <= 0 else _Threat.HITS_ONLY_WITH_EFFORT
    luck = rules.special_damage(20 if mine.is_pc else 0, 1 if theirs.is_pc else 0, HALE)
    effort = rules.effort_damage(mine.effort - max(0, short_by), weapon.spreads_effort)
    return _Threat.HURTS_ONLY_BY_LUCK if gets_through(weapon.damage + luck + effort) else _Threat.STOPPED_BY_ARMOR


def ending_warnings(arena: Arena, totals: Totals) -> list[str]:
    warnings = []
    if limited := totals.endings[ROUND_LIMIT]:
        warnings.append(f"{limited:,} of {totals.fights:,} fights were still going at round {arena.max_rounds}: draws.")
    if (stuck := totals.endings[STALEMATE]) and not is_stalemate(State(arena)):
        warnings.append(f"{stuck:,} of {totals.fights:,} fights were draws: those left could not reach each other.")
    for (kind, _, reason), fights in sorted(totals.fights_with.items()):
        if kind == "limit":
            warnings.append(f"In {fights:,} of {totals.fights:,} fights a limit was reached: {reason}.")
    return warnings


def idle_move_warnings(arena: Arena, totals: Totals, custom: Mapping[str, object]) -> Iterator[str]:
    """A monster's move that is never made may be miswritten, and in any case has no part in the verdict."""
    idle: dict[str, dict[str, None]] = {}
    for role, came in zip(arena.roles, totals.counts["fights"], strict=True):
        group, team = role.sheet.group, arena.setup.teams[role.sheet.team]
        if team.has_pcs or came < _ENOUGH_TO_SEE_A_MOVE or (team.agent.name == "basic" and team.name not in custom):
            continue
        seen = [p.sheet for p in role.phases if totals.fights_with["phase", group, p.name] >= _ENOUGH_TO_SEE_A_MOVE]
        for move in (each for form in (role.sheet, *seen) for each in form.abilities if each.is_special):
            if not totals.happenings["special move", group, move.original]:
                idle.setdefault(group, {})[move.original] = None
    for group, moves in idle.items():
        yield f"{group} never used {', '.join(moves)}: it had no chance to, or nothing to gain by it."


def agent_warnings(setup: Setup, custom: Mapping[str, object]) -> Iterator[str]:
    for team in setup.teams:
        if team.name in custom or team.agent.name != "basic":
            continue
        if any(member.ruthless for member in team.members):
            yield f"'ruthless' changes nothing for {team.name!r}: the basic agent never attacks the fallen."
        if any(isinstance(member, Npc) and member.temperament != "cunning" for member in team.members):
            yield f"Temperaments change nothing for {team.name!r}: the basic agent plays every creature alike."
        unused = [each.name for member in team.members for each in member.attacks if each.source != "attack"]
        if unused and not any(member.tactics for member in team.members):
            listed = ", ".join(dict.fromkeys(unused))
            yield f"The basic agent uses no abilities or cyphers, so {team.name!r} never uses: {listed}."
        for goal in team.goals:
            if goal.kind in ("reach", "task", "break"):
                yield f"The basic agent only fights, so {team.name!r} makes no try for its goal ({goal.subject})."
        settings = team.agent.settings
        asked = max(int(settings.get("attack", 0)) + int(settings.get("damage", 0)), int(settings.get("defense", 0)))
        short = [member.name for member in team.members if isinstance(member, Pc) and member.effort < asked]
        if short and setup.rules != "streamlined":
            yield f"{asked} levels of Effort on one roll is beyond {', '.join(short)}, who will use none on it."
