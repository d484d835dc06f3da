"""A digest is plain data, whichever result it is of."""

import json

import pytest
from table import npc, pc, scenario

import affray
from affray.digests.balance import balance_digest
from affray.digests.batch import result_digest
from affray.digests.compare import comparison_digest
from affray.digests.days import day_digest
from affray.digests.levels import levels_digest
from affray.digests.sweep import sweep_digest

DUEL = scenario(pc(), npc(name="Ogre", health=9))
DAY = {"party": pc(), "fights": [{"foes": "level 1"}] * 2}
HEALTH = "foes.Ogre.health=5,9"


def batch_digest(result):
    return result_digest(result, affray.load(DUEL).setup)


@pytest.mark.parametrize(
    ("digest", "job", "given", "charts"),
    [
        (batch_digest, affray.simulate, (DUEL, 3), set()),
        (day_digest, affray.day, (DAY, 3), {"bars", "histogram", "curves"}),
        (sweep_digest, affray.sweep, (DUEL, [HEALTH, "foes.Ogre.armor=0,1"], 3), {"heatmap"}),
        (comparison_digest, affray.compare, (DUEL, "foes.Ogre.health=5", 3), {"whiskers"}),
        (levels_digest, affray.effective_level, (DUEL, 3), {"curves"}),
    ],
)
def test_a_digest_is_json_and_so_is_that_of_a_result_on_the_way(digest, job, given, charts):
    results = []
    results.append(job(*given, seed=7, watch=affray.Watch(results.append, interval=0)))
    for result in results:
        data = json.loads(json.dumps(digest(result).to_dict(), allow_nan=False))
        assert data["footer"].endswith("seed 7")
        assert {block["type"] for block in data["blocks"]} <= {"table", "lines"}
        assert {chart["type"] for chart in data["charts"]} == charts


def test_a_target_with_no_top_is_a_band_with_none():
    data = balance_digest(affray.balance(DUEL, "rounds>=1", HEALTH, fights=3, seed=1)).to_dict()
    assert (data["word"], data["tone"], [chart["band"] for chart in data["charts"]]) == ("met", "met", [[1, None]])
