import json

import jsonschema
import pytest
import yaml
from command import affray_command
from invent import invent_scenario
from table import npc, pc, scenario

import affray
from affray.scenarios.loading import EXAMPLES


@pytest.fixture(scope="module")
def editor():
    schema = json.loads(affray_command("schema").stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def test_it_accepts_the_examples_and_invented_scenarios(editor):
    examples = [yaml.safe_load(path.read_text()) for path in EXAMPLES.glob("*.yaml")]
    for document in (*examples, *map(invent_scenario, range(10))):
        editor.validate(document)


def attacking_with(**attack):
    return scenario(pc(), npc(attacks=[attack]))


@pytest.mark.parametrize(
    ("document", "advice"),
    [
        (scenario(pc(mihgt=3), npc()), "Did you mean 'might'?"),
        (scenario(pc(), npc(health=0)), "from 1 to"),
        (attacking_with(effects="stuned"), "Did you mean 'stunned'?"),
        (attacking_with(effects={"condition": "paralysed"}), "Did you mean 'paralyzed'?"),
        (attacking_with(effects={"damge": 1}), "Did you mean 'damage'?"),
        (attacking_with(type="frie"), "Did you mean 'fire'?"),
        (scenario(pc(), npc(immune=["posion"])), "Did you mean 'poison'?"),
        (scenario(pc(), npc(triggers={"when": "is hti", "effects": "dazed"})), "Did you mean 'is hit'?"),
        (scenario(pc(), npc(), intrusions=["fall pron"]), "Did you mean 'fall prone'?"),
        (scenario(pc(), npc(), options=["group-initative"]), "Did you mean 'group-initiative'?"),
    ],
)
def test_it_refuses_the_slips_that_the_loader_does(editor, document, advice):
    assert not editor.is_valid(document)
    with pytest.raises(affray.ScenarioError) as refusal:
        affray.load(document)
    assert advice in str(refusal.value)


@pytest.mark.parametrize(
    ("document", "advice"),
    [
        (attacking_with(effects={"curse": "hex", "hinders": {"atacks": 1}}), "Did you mean 'attacks'?"),
        (attacking_with(effects={"remove": "stuned"}), "Did you mean 'stunned'?"),
        (attacking_with(effects={"damage": 1, "rounds": 2}), "'rounds' means nothing without"),
        (attacking_with(effects={"defense": "might"}), "does nothing"),
        (attacking_with(effects={"buff": "stunned"}), "already use the name"),
        (attacking_with(effects={"summon": "Fo"}), "Did you mean 'Foe'?"),
        (attacking_with(effects={"phase": "angry"}), "no phase"),
        (attacking_with(friendly_fire=True), "without 'area'"),
        (attacking_with(name="claw", also="claw"), "use 'strikes'"),
        (scenario(pc(), npc(triggers={"when": "turn starts", "effects": {"damage": 1}})), "there is no target"),
        (scenario(pc(), npc(triggers={"when": "is wounded", "effects": "dazed"})), "needs 'at_health'"),
        (scenario(pc(), npc(triggers={"when": "falls", "losses": 2, "effects": "dazed"})), "means nothing when"),
        (scenario(pc(), npc(phases={"name": "angry"})), "nothing leads to"),
        (scenario(pc(), npc(phases={"name": "angry", "at_health": 50})), "must be below 50"),
        (scenario(pc(), npc(morale="half")), "such as 50%"),
        (scenario(pc(current={"might": 21}), npc()), "might 0 to 20"),
        (scenario({"members": pc(), "goal": {"fell": "Fo"}}, npc()), "Did you mean 'Foe'?"),
        (scenario(pc(), npc(), intrusions="reinforcements"), "arrives: summoned"),
        (
            scenario(pc(), npc(), tasks={"name": "x", "stat": "might", "difficulty": 1, "skill": "clibming"}),
            "'climbing'",
        ),
    ],
)
def test_the_loader_also_refuses_what_would_be_ignored_or_names_nothing(document, advice):
    with pytest.raises(affray.ScenarioError) as refusal:
        affray.load(document)
    assert advice in str(refusal.value)
