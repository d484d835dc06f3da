"""The manual's examples run, and it leaves out no key, rule or public name."""

import os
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
PATHS = (*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md"))
PAGES = {path.name: path.read_text("utf-8") for path in PATHS}
TUTORIAL = PAGES["tutorial.md"]

BATCHES = ("sim", "tournament", "balance", "sweep", "compare", "level", "day")


def blocks(language, pages=None):
    return re.findall(rf"```{language}\n(.*?)```", "".join(pages or PAGES.values()), re.DOTALL)


def commands(pages):
    return re.findall(r"^affray .*", "".join(blocks("sh", pages)).replace("\\\n", ""), re.MULTILINE)


def run_briefly(line):
    words = shlex.split(line, comments=True)[1:]
    few = ("-n", 2, "--workers", 1) if words[0] in BATCHES else ("--rollouts", 1) if "--html" in words else ()
    few += ("--agent", "party=basic", "--agent", "foes=basic") if words[0] == "day" else ()
    # With so few fights, a target may well seem out of reach.
    return affray_command(*words, *few, *(("--expert-fights", 1) if "--spread" in words else ()), status=(0, 1))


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


SHOWN = commands([page for page in PAGES.values() if page is not TUTORIAL])


@pytest.mark.parametrize("line", sorted({shlex.join(shlex.split(line, comments=True)) for line in SHOWN}))
def test_a_command_works(line):
    if not COMPILED and ("--spread" in line or line.startswith("affray balance")):
        pytest.skip("even a brief search is slow in pure Python")
    assert run_briefly(line).stdout


def follow_the_tutorial(*, in_full):
    """Does as the reader is told, in order. What a batch prints can be compared only if it is played in full."""
    scenario = Path("mill.yaml")
    scenario.write_text(*blocks("yaml", [TUTORIAL]), "utf-8")
    edit = r"change `(?P<old>[^`]+)` to `(?P<new>[^`]+)`"
    command = r"```sh\n(?P<line>affray (?P<name>\S+).*)\n```(?:(?:(?!```)[\s\S])*```text\n(?P<shown>[^`]*)```)?"
    followed = []
    for step in re.finditer(f"{edit}|{command}", TUTORIAL):
        if step["old"]:
            text = scenario.read_text("utf-8")
            assert text.count(step["old"]) == 1
            scenario.write_text(text.replace(step["old"], step["new"]), "utf-8")
            continue
        followed.append(step["line"])
        # Searching every stat of every foe is slow, however few the fights.
        narrower = " --vary foes.Lurker.health=18,45" if step["name"] == "balance" else ""
        done = affray_command(*shlex.split(step["line"])[1:]) if in_full else run_briefly(step["line"] + narrower)
        if step["shown"] and (in_full or step["name"] not in BATCHES):
            printed = " ".join(done.stdout.split())
            assert [part for part in step["shown"].split("...\n") if " ".join(part.split()) not in printed] == []
    assert followed == commands([TUTORIAL])
    assert {path.name for path in Path().glob("*.html")} == {"fight.html", "mill.html"}


def test_the_tutorial_can_be_followed():
    follow_the_tutorial(in_full=False)


@pytest.mark.skipif(not (COMPILED and os.environ.get("AFFRAY_TEST_TUTORIAL")), reason="it plays over 100,000 fights")
def test_the_figures_of_the_tutorial_are_true():
    """Set AFFRAY_TEST_TUTORIAL=1 for a compiled build, after any change to how fights go."""
    follow_the_tutorial(in_full=True)


def test_every_key_of_a_scenario_is_explained():
    text = PAGES["scenarios.md"] + PAGES["vocabulary.md"] + PAGES["agents.md"] + PAGES["characters.md"]
    text += PAGES["miniatures.md"] + PAGES["powers.md"] + PAGES["cypher-2026.md"] + PAGES["characters-2026.md"]
    code = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", text))))
    shapes = [shape for each in scenario_schema()["$defs"].values() for shape in each.get("anyOf", [each])]
    assert {key for shape in shapes for key in shape.get("properties", ())} - code == set()


def test_every_rule_and_public_name_is_stated():
    rows = [
        f"{part}{n}"
        for part, count in (("A", 14), ("B", 16), ("C", 8), ("D", 9), ("G", 11), ("H", 16))
        for n in range(1, count + 1)
    ]
    assert re.findall(r"^\| ([A-DGH]\d+) ", PAGES["rules.md"] + PAGES["cypher-2026.md"], re.MULTILINE) == rows
    assert [each for each in get_args(Option) if f"`{each.replace(' ', '-')}`" not in PAGES["rules.md"]] == []
    assert [name for name in affray.__all__ if f"`{name}" not in PAGES["python.md"]] == []


def test_every_event_is_specified_with_its_fields():
    rows = re.findall(r"^\| `(\w+)` \| (`.*?) \|", PAGES["log-format.md"].partition("## Events")[2], re.MULTILINE)
    assert {name: tuple(re.findall(r"\w+", fields)) for name, fields in rows} == {
        name: fields_of(kind) for name, kind in EVENT_TYPES.items()
    }


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\(([\w./-]*\.md)?(?:#([\w-]+))?\)", PAGES[path.name]):
        headings = re.findall(r"^#+ (.+)", (path.parent / (target or path.name)).read_text("utf-8"), re.MULTILINE)
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
