"""Pages in a real browser, and tables as a spreadsheet would get them."""

import csv
import json
import re
import shlex
from dataclasses import replace
from pathlib import Path

import pytest
from command import affray_command, affray_json
from table import npc, pc, scenario

import affray
from affray.digests.digest import Bars, Curves, HeatMap, Whiskers
from affray.digests.names import metric_title
from affray.lab.batch.metric_lookup import all_metrics
from affray.lab.parallel.jobs import job_for
from affray.lab.stats.intervals import Estimate
from affray.reports import notable_fights
from affray.reports.charts import draw

FOE = "<img src=x onerror=alert(1)>$a^$[red]"
HERO = "=1+1</text></svg><script>alert(2)</script>"
TEAM = "@home"
HEALTH = f"foes.{FOE}.health"
COMMANDS = {
    "sim": ("sim", "fight.json", "--precision", "20%"),
    "balance": ("balance", "fight.json", "--vary", f"{HEALTH}=4..9", "--target", "rounds=2..4", "-n", 10),
    "sweep": ("sweep", "fight.json", "--vary", f"{HEALTH}=4..6", "-n", 5),
    "heat map": ("sweep", "fight.json", "--vary", f"{HEALTH}=4..13", "--vary", f"foes.{FOE}.armor=0,1", "-n", 2),
    "compare": ("compare", "fight.json", "-n", 5),
    "level": ("level", "fight.json", "-n", 5),
    "day": ("day", "day.json", "-n", 4),
}
RAW_KEY = r"[a-z]_[a-z]|[a-z]\.[a-zA-Z<]"
CLIPPED_CELLS = """() => [...document.querySelectorAll("td")].filter((cell) =>
  cell.getBoundingClientRect().right > cell.closest("div").getBoundingClientRect().right + 1).length"""
STANDARD_CHARTS = ("Outcomes", "Rounds", "Pools", "Who goes down", "What dealt the damage")


@pytest.fixture(autouse=True)
def files(store_path):
    foe = npc(name=FOE, health=8, unmodelled=["<b>its song</b>"])
    fight = scenario(pc(name=HERO), foe, name=f"{FOE} 竜")
    Path("day.json").write_text(
        json.dumps({"name": fight["name"], "party": pc(name=HERO), "fights": [{"foes": foe}] * 2})
    )
    fight["teams"] = {TEAM: fight["teams"]["party"], "foes": fight["teams"]["foes"]}
    Path("fight.json").write_text(json.dumps(fight))


@pytest.mark.parametrize("name", COMMANDS)
def test_a_page_is_whole_fits_any_screen_and_keeps_users_text_as_text(name, visit):
    said = affray_command(*COMMANDS[name], "--workers", 1, "--seed", 1, "--report", "page.html").stdout
    assert FOE in said
    page = visit(Path("page.html"))
    for width in (360, 1200):
        page.set_viewport_size({"width": width, "height": 900})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.locator("h1").inner_text() == f"{FOE} 竜"
    assert page.locator("script, img, b").count() == 0
    assert page.inner_text("body").split()[0] == said.split()[0].rstrip(":")
    captions = page.locator("figure:has(svg path) figcaption").all_inner_texts()
    assert [each for each in STANDARD_CHARTS if not any(caption.startswith(each) for caption in captions)] == []
    assert page.locator("svg text", has_text="<img src=x").count() > 0
    assert page.locator("h2").all_inner_texts()[-3:] == ["Assumed", "Not modelled", "To reproduce it"]
    assert "<b>its song</b>" in page.inner_text("body")

    assert [each for each in page.locator("h2, figcaption, th").all_inner_texts() if re.search(RAW_KEY, each)] == []
    page.locator("summary").first.click()
    assert f"{HERO} attacks {FOE}" in page.inner_text("details")
    for width in (320, 390, 500, 640, 820):
        page.set_viewport_size({"width": width, "height": 900})
        assert page.evaluate(CLIPPED_CELLS) == 0, width


@pytest.mark.parametrize("name", ["sim", "balance", "day"])
def test_the_command_on_a_page_gives_the_same_figures(name, visit):
    first = affray_json(*COMMANDS[name], "--workers", 1, "--report", "page.html", status=(0, 1))
    words = shlex.split(visit(Path("page.html")).locator("pre").inner_text())
    assert affray_json(*words[1:], "--workers", 1, status=(0, 1)) == first


def test_a_page_and_its_charts_follow_light_and_dark(visit):
    affray_command("sim", "fight.json", "-n", 2, "--workers", 1, "--report", "page.html")

    def brightness(scheme, selector, style):
        found = visit(Path("page.html"), scheme=scheme).locator(selector).first
        return int(found.evaluate(f"each => getComputedStyle(each).{style}").removeprefix("rgb(").split(",")[0])

    assert brightness("dark", "body", "backgroundColor") < 60 < 200 < brightness("light", "body", "backgroundColor")
    assert brightness("light", "svg text", "fill") < 60 < 200 < brightness("dark", "svg text", "fill")


def test_the_charts_figures_add_up():
    job = replace(job_for(affray.load("three-bears"), 1, None), detailed=True)
    totals = job.play(0, 5)[0].then(job.play(5, 10)[0])
    details, counts = totals.details, totals.counts
    assert details.outcomes.total() == 10
    assert sum(n for (team, _), n in details.shifts.items() if team == 0) == counts["team points"][0]
    assert details.shifts[1, 0] == 10 * 3 * 20
    assert details.blows[0, "Bear", "claws"] == sum(counts["taken"][:4])


def rows_of(name):
    return list(csv.DictReader(Path(name).read_text("utf-8").splitlines()))


def test_a_row_for_each_fight_is_that_fight():
    found = affray_json("sim", "fight.json", "-n", 40, "--seed", 1, "--workers", 2, "--out", "fights.csv")
    rows = rows_of("fights.csv")
    assert [int(row["fight"]) for row in rows] == list(range(40))
    assert sum(int(row[f"'{TEAM}.win"]) for row in rows) == found["teams"][TEAM]["wins"]
    for row in rows[::13]:
        fight = affray.run("fight.json", seed=1, fight=int(row["fight"]))
        assert (row["winner"].lstrip("'"), int(row["rounds"])) == (fight.winner, fight.rounds)
        assert float(row[f"'{TEAM}.pools_left"]) == pytest.approx(fight.state.combatants[0].points / 60, abs=1e-4)


@pytest.mark.parametrize("words", [("sim",), ("sweep", "--vary", f"{TEAM}.{HERO}.might=9,10")])
def test_no_cell_is_a_formula(words):
    affray_command(*words, "fight.json", "-n", 3, "--out", "table.csv")
    cells = [cell for row in csv.reader(Path("table.csv").read_text("utf-8").splitlines()) for cell in row]
    assert any(cell.startswith(f"'{TEAM}") for cell in cells)
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)


@pytest.mark.parametrize(
    ("flag", "name", "message"),
    [
        ("--out", "foes.csv", "one of the files that were read"),
        ("--report", "fight.json", "End it in .html"),
        ("--out", "nowhere/fights.csv", "cannot be written"),
    ],
)
def test_an_output_never_harms_a_file_or_wastes_a_batch(flag, name, message, tmp_path):
    Path("foes.csv").write_text("name,level\nOgre,4\n")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert message in affray_command("sim", "fight.json", "--foes", "foes.csv", flag, name, status=2).stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_command_that_fails_leaves_the_old_page():
    Path("page.html").write_text("the old page")
    affray_command("sweep", "fight.json", "--vary", "foes.nobody.health=1..2", "--report", "page.html", status=2)
    assert Path("page.html").read_text() == "the old page"
    assert not list(Path().glob(".*"))


@pytest.mark.parametrize("words", [*(COMMANDS[name] for name in ("sim", "day")), ("replay", "fight.jsonl")])
def test_a_page_says_that_affray_made_it_before_any_users_text(words):
    Path("fight.json").write_text(json.dumps(json.loads(Path("fight.json").read_text()) | {"name": "竜" * 100}))
    affray.write_log(affray.run("fight.json", seed=1), "fight.jsonl")
    flags = ("--rollouts", 0, "--html") if words[0] == "replay" else ("--report",)
    affray_command(*words, "--workers", 1, *flags, "page.html")
    start = Path("page.html").read_bytes()[:1000].partition(b"<title>")[0]
    assert start.startswith(b"<!doctype html>")
    assert f'<meta name="generator" content="Affray {affray.__version__}">'.encode() in start


@pytest.mark.parametrize("rare", [0.005, 0.0004, 0.000001])
def test_no_chart_rounds_to_always_or_never(rare):
    rates = {"seldom": rare, "mostly": 1 - rare}
    estimates = {name: Estimate(rate, None) for name, rate in rates.items()}
    for chart in (
        draw(Bars("", [(name, rate, "easy") for name, rate in rates.items()])),
        draw(HeatMap("", ("a", [1, 2]), ("b", [1]), [list(rates.values())], is_share=True)),
    ):
        assert not {"0%", "100%"} & set(figures_in(chart.svg))
    for chart in (
        draw(Curves("", {"one": dict(enumerate(estimates.values()))}, "a")),
        draw(Whiskers("", list(estimates.items()), "chance to win", "share")),
    ):
        assert [float(each) for each in re.findall(r"(?<![<>\d.])[\d.]+", chart.words) if float(each) in (0, 100)] == []
    for chart in (
        draw(Curves("", {"one": {1: estimates["seldom"]}}, "a", band=(0, rare))),
        draw(HeatMap("", ("a", range(9)), ("b", [1]), [[rare * n / 8 for n in range(9)]], is_share=True)),
        draw(Whiskers("", [("one", Estimate(1 - rare, (1 - 2 * rare, 1)))], "chance to win", "share")),
    ):
        ticks = figures_in(chart.svg)
        assert len(set(ticks)) == len(ticks) > 1


def figures_in(svg):
    return re.findall(r">([^<>]*%)</text>", svg)


def test_every_metric_has_words():
    arena = job_for(affray.load("lich-king"), 1, None).arena
    names = [each.name for each in all_metrics(arena)]
    titles = {metric_title(name) for name in names}
    assert len(titles) == len(set(names))
    assert [title for title in titles if re.search(RAW_KEY, title)] == []
    assert metric_title("party.Dr. Grey.down_rate") == "The chance that Dr. Grey goes down"


@pytest.mark.parametrize("keep", ["notable", "none"])
def test_a_notable_fight_is_read_in_the_page(keep, visit):
    found = affray_json("sim", "fight.json", "-n", 20, "--seed", 1, "--keep", keep, "--report", "page.html")
    page = visit(Path("page.html"), 390)
    for label, notable in found["notable"].items():
        fight = page.locator("details", has=page.locator("summary", has_text=label))
        if fight.get_attribute("open") is None:
            assert not fight.locator(".narration").is_visible()
            fight.locator("summary").click()
        told = affray.narrate(affray.run("fight.json", seed=1, fight=notable["fight"]))
        assert fight.locator(".narration p:visible").all_inner_texts() == [line.strip() for line in told]
    assert page.locator("details").count() == len({each["fight"] for each in found["notable"].values()})


def test_each_fight_of_a_notable_day_is_read_in_the_page(visit):
    found = affray_json(*COMMANDS["day"], "--seed", 1, "--workers", 1, "--report", "page.html")
    ids = dict.fromkeys(stage["id"] for story in found["notable"].values() for stage in story["stages"] if stage["id"])
    for known, fight in zip(ids, visit(Path("page.html")).locator(".narration").all(), strict=True):
        told = [line.strip() for line in affray.narrate(affray.replay(known, store="store.db"))]
        assert fight.locator("p").all_text_contents()[-len(told) :] == told


def test_a_very_long_fight_loses_its_middle(monkeypatch):
    monkeypatch.setattr(notable_fights, "_MOST_LINES", 30)
    job = job_for(affray.load(scenario(pc(), npc(1, health=200))), 1, None)
    (fight,) = notable_fights.narrated_sample(job, job.play(0, 1).totals)
    whole = [line.strip() for line in affray.narrate(affray.run(scenario(pc(), npc(1, health=200)), seed=1))]
    gap = f"(The middle of the fight is left out: {len(whole) - 30} lines.)"
    assert [line.text for line in fight.lines] == [*whole[:10], gap, *whole[-20:]]
