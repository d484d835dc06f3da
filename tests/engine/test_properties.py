"""What holds of every fight: seeded random scenarios, played by the random agent."""

import json
import subprocess
import sys
from functools import cache
from itertools import pairwise, product
from pathlib import Path
from typing import get_args

import golden
import pytest
from invent import CUSTOMS_FROM, has_powers, invent_scenario
from invent_powers import POWERS_FROM
from invent_wounds import WOUNDS_FROM
from msgspec import structs
from table import npc, pc, scenario

import affray
from affray.agents.roster import agents_for
from affray.engine.base.terms import ANY_TIME, COMPILED, DEAD, HALE, LAST, MAJOR, MINOR, MODERATE, STATS, USUAL
from affray.engine.core.fight import Listener
from affray.engine.events.actions import Attack
from affray.engine.events.codec import EVENT_TYPES, Codec
from affray.engine.events.effect_events import TrackMoved, TurnLost
from affray.engine.events.event import fields_of, fold
from affray.engine.events.events_2026 import FirstCalled, LastCalled, Wounded
from affray.engine.events.plain_events import Damaged, StanceEnded, TurnStarted
from affray.engine.model.state import State
from affray.engine.rules.rounds import play
from affray.engine.specs import values
from affray.engine.specs.effects import EffectSpec, TriggerSpec
from affray.engine.specs.maps import Zone
from affray.engine.specs.members import AbilitySpec, PartSpec, PhaseSpec
from affray.engine.start import build_arena, seeded_fight
from affray.replays.audit import audit_fight

# An invented fight hardly ever has every foe away at once, so one seed stands for a fight that does.
LULL = 90
EXILE = {"damage": 0, "automatic": True, "uses": 1, "effects": {"curse": "exiled", "away": True, "rounds": 100}}
SEEDS = [*range(LULL + 1), *range(CUSTOMS_FROM, CUSTOMS_FROM + (120 if COMPILED else 30))]
SEEDS += range(POWERS_FROM, POWERS_FROM + (60 if COMPILED else 8))
# Uncompiled, the crowded grids that are left out take longer than all the rest.
SEEDS_2026 = [WOUNDS_FROM + n for n in (range(90) if COMPILED else (*range(1, 12), *range(13, 19)))]
SEEDS += SEEDS_2026
CALLS = [FirstCalled, TurnStarted, LastCalled]
ATTRIBUTES = {}  # by class

pytestmark = pytest.mark.xdist_group("invented fights")


def everything_in(thing):
    """Every attribute that can change, found by looking, so that a new one is covered too."""
    if type(thing) not in ATTRIBUTES:
        public = [name for name in dir(thing) if not name.startswith("_")]
        ATTRIBUTES[type(thing)] = [name for name in public if not callable(getattr(thing, name))]
    values = {name: getattr(thing, name) for name in ATTRIBUTES[type(thing)]}
    if "combatants" in values:
        values["combatants"] = [everything_in(each) for each in thing.combatants]
    return {name: value.copy() if type(value) in (list, dict) else value for name, value in values.items()}


class Witness(Listener):
    def __init__(self):
        self.events, self.states = [], []

    def hear(self, event, state):
        self.events.append(event)
        self.states.append(everything_in(state))


def scenario_for(seed):
    return scenario(pc(attacks=[EXILE]), npc()) if seed == LULL else invent_scenario(seed)


@cache
def live(seed):
    setup = affray.load(scenario_for(seed)).setup
    arena, witness = build_arena(setup), Witness()
    play(seeded_fight(State(arena), seed, 0, agents_for(setup, {}), witness))
    return arena, witness


@pytest.mark.parametrize("seed", SEEDS)
def test_replaying_events_1_to_n_gives_the_live_state_at_every_n(seed):
    arena, witness = live(seed)
    codec, state = Codec(arena), State(arena)
    for event, expected in zip(witness.events, witness.states, strict=True):
        fold(state, codec.decode(json.loads(json.dumps(codec.encode(event)))))
        assert everything_in(state) == expected
        if state.events % 7 == 0:
            state = state.copy()


@pytest.mark.parametrize("seed", SEEDS)
def test_no_pool_leaves_its_bounds(seed):
    arena, witness = live(seed)
    for state in witness.states:
        for who in state["combatants"]:
            sheet = who["sheet"]
            # The one invented buff that lends points. They go back just after it has ended.
            lent = {"might": 4, "health": 4} if has_powers(seed) else {}
            assert all(0 <= who[pool] <= getattr(sheet, pool) + lent.get(pool, 0) for pool in (*STATS, "health"))
            assert who["xp"] >= 0
            if sheet.is_pc and not sheet.has_wounds:
                # Venom and the like move the track without emptying a pool.
                assert [who[stat] for stat in STATS].count(0) <= who["track"] <= 3
        still_in = [who["team"] for who in state["combatants"] if who["keeps_team_in"]]
        assert state["standing"] == [still_in.count(team) for team in range(len(arena.teams))]


@pytest.mark.parametrize("seed", SEEDS_2026)
def test_wounds_stay_within_their_rows_and_a_pc_is_dead_exactly_at_its_last_major_one(seed):
    for who in (each for state in live(seed)[1].states for each in state["combatants"]):
        sheet, taken = who["sheet"], who["wounds"]
        for marked, most in ((taken, sheet.wounds), (who["shield_wounds"], sheet.shield_wounds)):
            assert all(0 <= marked.of(severity) <= most.of(severity) for severity in (MINOR, MODERATE, MAJOR))
        if sheet.is_pc:
            assert who["track"] == (DEAD if taken.major == sheet.wounds.major else HALE)
            assert who["room"] == sheet.wounds.count - taken.count
            ignored = sheet.unhindered + sum(each.effect.unhindered for each in who["conditions"])
            assert who["hindrance"] == max(0, taken.major + (taken.moderate == sheet.wounds.moderate) - ignored)


@pytest.mark.parametrize("seed", SEEDS_2026)
def test_only_wounds_and_typed_damage_hurt_a_pc_under_the_2026_edition(seed):
    arena, witness = live(seed)
    assert not any(isinstance(event, TrackMoved) for event in witness.events)
    assert not any(event.might for event in witness.events if isinstance(event, Damaged))
    assert all(arena.sheets[event.who].is_pc for event in witness.events if isinstance(event, Wounded))


@pytest.mark.parametrize("seed", SEEDS_2026)
def test_a_round_goes_from_first_actions_through_the_turns_to_last_ones_each_in_order(seed):
    witness, calls = live(seed)[1], []
    for event, state in zip(witness.events, witness.states, strict=True):
        if type(event) in CALLS:
            calls.append((state["round"], CALLS.index(type(event)), state["order"].index(event.who)))
    assert calls == sorted(set(calls))


@pytest.mark.parametrize("seed", SEEDS_2026)
def test_nobody_has_two_attack_actions_in_a_round_but_for_one_that_is_free_extra_or_held(seed):
    witness, attacks = live(seed)[1], []
    for (before, event), state in zip(pairwise(witness.events), witness.states[1:], strict=True):
        is_held = isinstance(before, StanceEnded) and before.reason == "triggered"
        if isinstance(event, Attack) and not is_held and state["timing"] != ANY_TIME:
            weapon = state["combatants"][event.who]["sheet"].abilities[event.weapon]
            is_forced = isinstance(before, TurnLost)
            assert weapon.timing != LAST or state["timing"] != USUAL or weapon.is_free or is_forced
            attacks += [] if weapon.is_free else [(state["round"], event.who)]
    assert len(attacks) == len(set(attacks))


@pytest.mark.parametrize("seed", [*SEEDS[:15], *SEEDS[-len(SEEDS_2026) - 15 :][:20]])
def test_a_stored_fight_has_the_events_of_the_batchs_fight(seed):
    assert list(affray.run(scenario_for(seed), seed=seed).events) == live(seed)[1].events


def test_every_type_of_event_is_seen():
    assert {type(event) for seed in SEEDS for event in live(seed)[1].events} == set(EVENT_TYPES.values())


def test_the_whole_vocabulary_is_used():
    """Every field of every part of a setup is off its default somewhere, and every listed word is seen."""
    fields, words = set(), set()

    def visit(thing):
        if isinstance(thing, values.Terse):
            for field in structs.fields(thing):
                if (value := getattr(thing, field.name)) not in (field.default, {}):
                    fields.add((type(thing), field.name))
                    visit(value)
        elif isinstance(thing, values.Frozen | tuple):
            for part in thing if isinstance(thing, tuple) else structs.astuple(thing):
                visit(part)
        elif isinstance(thing, str):
            words.add(thing)

    for seed in SEEDS:
        visit(live(seed)[0].setup)
    kinds = (EffectSpec, AbilitySpec, TriggerSpec, PartSpec, PhaseSpec, Zone)
    assert {(kind, name) for kind in kinds for name in kind.__struct_fields__} - fields == set()
    listed = (values.ConditionName, values.When, values.Option, values.Rules)
    assert {word for kind in listed for word in get_args(kind)} - words == set()


@pytest.mark.parametrize("seed", SEEDS[90:])
def test_figures_never_share_a_square_or_stand_in_a_wall_or_over_a_chasm(seed):
    arena, witness = live(seed)
    grid = arena.setup.grid
    for state, event in zip(witness.states, witness.events, strict=True) if grid else ():
        if isinstance(event, TurnStarted):
            width, marks = len(grid.rows[0]), "".join(grid.rows)
            standing = [each for each in state["combatants"] if each["can_fight"]]
            under = [w["zone"] + y * width + x for w in standing for x, y in product(range(w["span"]), repeat=2)]
            assert len(set(under)) == len(under)
            assert not {marks[square] for square in under} & set("#_")


@pytest.mark.parametrize(
    "seed",
    [
        *range(CUSTOMS_FROM + 100, CUSTOMS_FROM + (300 if COMPILED else 108)),
        *range(POWERS_FROM + 100, POWERS_FROM + (180 if COMPILED else 104)),
        *range(WOUNDS_FROM + 412, WOUNDS_FROM + (512 if COMPILED else 416)),
    ],
)
def test_any_tables_fight_is_the_same_again_and_passes_its_audit_and_so_does_a_fork(seed):
    invented = invent_scenario(seed, ("random", "basic", "casual", "tactical")[seed % 4])
    fight = affray.run(invented, seed=seed)
    assert affray.run(invented, seed=seed).events == fight.events
    assert audit_fight(fight.transcript).status == "passed"
    assert affray.fork(fight, len(fight.events) // 2, same_dice=True).events == fight.events
    assert audit_fight(affray.fork(fight, len(fight.events) // 2, seed=1).transcript).status == "passed"
    assert affray.narrate(fight)


def test_events_cannot_be_changed():
    for event in {type(event): event for seed in SEEDS for event in live(seed)[1].events}.values():
        for field in fields_of(type(event)):
            with pytest.raises(AttributeError):
                setattr(event, field, getattr(event, field))
            with pytest.raises(AttributeError):
                delattr(event, field)


def test_the_golden_records_still_come_out():
    """The same records hold the compiled and the pure build to the same events."""
    assert golden.fingerprints() == json.loads(golden.FINGERPRINTS.read_text())
    assert golden.playthrough() == golden.PLAYTHROUGH.read_text()


PURE = """
import importlib.machinery as machinery, importlib.util, json, pathlib, sys
package = pathlib.Path(importlib.util.find_spec("affray").origin).parent
def source_only(path):
    if not pathlib.Path(path).is_relative_to(package):
        raise ImportError
    return machinery.FileFinder(path, (machinery.SourceFileLoader, [".py"]))
sys.path_hooks.insert(0, source_only)
sys.path.insert(0, sys.argv[1])
import affray, invent
agents = ["random", "basic", "casual", "tactical", {"name": "search", "rollouts": 16}]
seeds = [*range(100, 135), *range(1000, 1025), *range(2000, 2015), *range(3000, 3015)]
print(json.dumps([list(affray.run(invent.invent_scenario(n, agents[n % 5]), seed=n).facts()) for n in seeds]))
assert all(module.__file__.endswith(".py") for name, module in sys.modules.items() if name.startswith("affray."))
"""


@pytest.mark.skipif(not COMPILED, reason="this build has nothing compiled to compare")
def test_the_same_seed_gives_the_same_events_compiled_or_not():
    support = Path(golden.__file__).parent
    pure = subprocess.run([sys.executable, "-c", PURE, support], check=True, stdout=subprocess.PIPE).stdout
    agents = ["random", "basic", "casual", "tactical", {"name": "search", "rollouts": 16}]
    assert json.loads(pure) == [
        list(affray.run(invent_scenario(n, agents[n % 5]), seed=n).facts())
        for n in [*range(100, 135), *range(1000, 1025), *range(2000, 2015), *range(3000, 3015)]
    ]
