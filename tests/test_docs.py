"""The manual's examples run, and it leaves out no key, rule or public name."""

import re
import shlex
from pathlib import Path
from typing import get_args

import pytest
import yaml
from command import affray_command

import affray
from affray.engine.base.terms import COMPILED
from affray.engine.events.codec import EVENT_TYPES
from affray.engine.events.event import fields_of
from affray.engine.specs.values import Option
from affray.scenarios.json_schema import scenario_schema

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path.read_text("utf-8") for path in (*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md"))}

BATCHES = ("sim", "tournament", "balance", "sweep", "compare", "level", "day")


def blocks(language):
    return [block for page in PAGES.values() for block in re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)]


@pytest.mark.parametrize("block", blocks("yaml"), ids=lambda block: block[:20])
def test_a_scenario_or_member_plays(block):
    data = yaml.safe_load(block)
    if "fights" in data:
        assert affray.day(data, 2, seed=1).days == 2
        return
    whole = {"teams": {"shown": data, "other": [{"level": 4}]}} if isinstance(data, list) else data
    assert affray.run(whole, seed=1).is_over


@pytest.mark.parametrize("block", blocks("python"), ids=lambda block: block[15:35])
def test_python_runs(block):
    names = {}
    exec(block, names)
    assert "affray" in names


@pytest.mark.parametrize("line", re.findall(r"^affray .*", "".join(blocks("sh")).replace("\\\n", ""), re.MULTILINE))
def test_a_command_works(line):
    words = shlex.split(line, comments=True)[1:]
    if "--spread" in words and not COMPILED:
        pytest.skip("even one fight of experts is slow in pure Python")
    few = ("-n", 2, "--workers", 1) if words[0] in BATCHES else ()
    # With so few fights, a target may well seem out of reach.
    done = affray_command(*words, *few, *(("--expert-fights", 1) if "--spread" in words else ()), status=(0, 1))
    assert done.stdout


def test_every_key_of_a_scenario_is_explained():
    text = PAGES["scenarios.md"] + PAGES["vocabulary.md"] + PAGES["agents.md"] + PAGES["characters.md"]
    text += PAGES["miniatures.md"]
    code = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", text))))
    shapes = [shape for each in scenario_schema()["$defs"].values() for shape in each.get("anyOf", [each])]
    assert {key for shape in shapes for key in shape.get("properties", ())} - code == set()


def test_every_rule_and_public_name_is_stated():
    rows = [
        f"{part}{n}"
        for part, count in (("A", 13), ("B", 16), ("C", 8), ("D", 9), ("G", 10))
        for n in range(1, count + 1)
    ]
    assert re.findall(r"^\| ([A-G]\d+) ", PAGES["rules.md"], re.MULTILINE) == rows
    assert [each for each in get_args(Option) if f"`{each.replace(' ', '-')}`" not in PAGES["rules.md"]] == []
    assert [name for name in affray.__all__ if f"`{name}" not in PAGES["python.md"]] == []


def test_every_event_is_specified_with_its_fields():
    rows = re.findall(r"^\| `(\w+)` \| (`.*?) \|", PAGES["log-format.md"].partition("## Events")[2], re.MULTILINE)
    assert {name: tuple(re.findall(r"\w+", fields)) for name, fields in rows} == {
        name: fields_of(kind) for name, kind in EVENT_TYPES.items()
    }


def test_links_lead_somewhere():
    for name, page in PAGES.items():
        for target, anchor in re.findall(r"\]\(([\w./]*\.md)?(?:#([\w-]+))?\)", page):
            headings = re.findall(r"^#+ (.+)", PAGES[Path(target or name).name], re.MULTILINE)
            assert not anchor or anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
