"""A day's fights share the costly parts of their sheets, and that changes nothing."""

import pytest
from msgspec.structs import replace
from table import npc, pc

import affray
from affray.engine.model import kits
from affray.engine.model.arena import Arena
from affray.engine.start import build_arena
from affray.lab.days.job import DayJob
from affray.scenarios.days import load_day
from affray.scenarios.loading import Changes

VENOM = {"name": "venom", "cost": 1, "effects": {"condition": "dazed", "rounds": 1}}


def arena_of(hero, *foes):
    return build_arena(affray.load({"teams": {"party": [hero], "foes": list(foes or [npc()])}}).setup)


def again(arena, **changes):
    party, foes = arena.setup.teams
    setup = replace(arena.setup, teams=(replace(party, members=(replace(party.members[0], **changes),)), foes))
    return Arena(setup, arena.boards, arena.rules, arena.sheet_rules)


def test_a_worn_pc_has_the_same_abilities_and_its_own_figures():
    fresh = arena_of(pc(abilities=[VENOM]))
    worn = again(fresh, current={"might": 1}, rests_used=1)
    assert worn.sheets[0].abilities is fresh.sheets[0].abilities
    assert list(worn.effects) == list(fresh.effects)
    assert (worn.roles[0].might, worn.sheets[0].quick_rests, fresh.sheets[0].quick_rests) == (1, 0, 1)


def test_any_other_change_makes_them_anew():
    fresh = arena_of(pc())
    trained = again(fresh, training={"speed defense": 2})
    assert (fresh.sheets[0].dodge.training, trained.sheets[0].dodge.training) == (0, 2)


def test_what_is_kept_is_dropped_in_the_end():
    fresh = arena_of(pc())
    for _ in range(kits._MOST_WEIGHT + 1):
        kit = fresh.sheet_rules.kits.kit_for(fresh.sheets[0].member, fresh.sheets[0].name, kits.Catalog())
    assert kit.abilities is not fresh.sheets[0].abilities


def test_effects_whose_keys_would_be_the_same_stay_apart():
    arena = arena_of(pc(), npc(name="rules", attacks=[{"name": "stun", "effects": {"condition": "prone"}}]))
    (own,), standard = arena.sheets[1].abilities[0].effects, arena.standard["stun"]
    assert [arena.effects[each.key].condition for each in (own, standard)] == ["prone", "stunned"]


@pytest.mark.parametrize("rules", ["core", "streamlined", "cypher-2026"])
def test_a_day_is_the_same_whatever_was_played_before(rules):
    party = {"agent": "basic", "members": "2 tier 1"}
    day = {"rules": rules, "party": party, "fights": [{"foes": "level 3"}] * 3}
    itinerary = load_day(day, Changes()).itinerary
    used = DayJob(itinerary, 1)
    used.play(0, 3)
    assert used.play(3, 4) == DayJob(itinerary, 1).play(3, 4)
