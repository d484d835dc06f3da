"""The replay viewer's page. Every state and word in it is worked out here; its script only shows them."""

import base64
import hashlib
from collections.abc import Sequence
from pathlib import Path
from textwrap import shorten
from typing import Any

import msgspec
import networkx as nx
from markupsafe import Markup

from affray.engine.arena import Arena
from affray.engine.events import TurnStarted
from affray.engine.graph import ZoneSurveyor
from affray.engine.miniatures.layout import Layout
from affray.engine.setup import Zone
from affray.engine.state import State
from affray.engine.terms import RULES_VERSION, STATS
from affray.lab.chances import chances_in, turning_points
from affray.lab.days.story import story_of
from affray.lab.runner import Runner
from affray.lab.tally import judged_team
from affray.replays.day import Day
from affray.replays.encounter import Encounter
from affray.reports.page import templates
from affray.terminal.console import gaps_by_owner
from affray.terminal.days import ending_of, post_mortem, respites_in
from affray.terminal.fights import origin_of, state_words
from affray.terminal.narration import ACTION, HEADING, narration

USUAL_ROLLOUTS = 200
_BRIEF = 170
_SCRIPT = Path(__file__).with_name("viewer.js")

Data = dict[str, Any]


def viewer_page(fights: Sequence[Encounter], day: Day | None, at: int, rollouts: int, runner: Runner) -> str:
    shown = [_fight(each, rollouts, runner) for each in fights]
    title, lead = fights[0].recipe.scenario.name, origin_of(fights[0])
    afterword: Sequence[str] = ()
    if day is not None:
        story = story_of(day)
        title, lead, afterword = day.itinerary.name, f"The party {ending_of(story)}.", post_mortem("", story).lines
        for fight, stage in zip(shown, story.stages, strict=False):
            fight["name"] = stage.name
            fight["lines"][:0] = [[0, ACTION, line] for line in respites_in(stage)]
    script = _SCRIPT.read_text("utf-8")
    return (
        templates()
        .get_template("viewer.html")
        .render(
            title=title,
            lead=lead,
            afterword=afterword,
            unmodelled=gaps_by_owner(
                list(dict.fromkeys(gap for each in fights for gap in each.recipe.scenario.unmodelled))
            ),
            data={"fights": shown, "at": at},
            script=Markup(script),
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )


def _fight(fight: Encounter, rollouts: int, runner: Runner) -> Data:
    state = fight.state_at(0)
    arena, frames, turns = state.arena, [], []
    before: dict[str, Data] = {}
    for number, event in enumerate((None, *fight.events)):
        if event is not None:
            state = fight.going_on_from(state)
            state.fold(event)
            turns += [[number, state.combatants[event.who].name]] if isinstance(event, TurnStarted) else []
        now = _cast(state)
        # Only what has changed, or a long fight's page would be huge.
        frames.append({key: value for key, value in now.items() if before.get(key) != value})
        before = now
    lines = [[line.event, line.depth, line.text] for line in narration(fight, len(fight.events))]
    return {
        "name": arena.setup.name,
        "teams": arena.teams,
        "cast": [sheet.name for sheet in arena.sheets],
        "map": _map(arena) if arena.layout is None else _grid(arena, arena.layout),
        "frames": frames,
        "turns": turns,
        "lines": lines,
        "chances": _chances(fight, lines, rollouts, runner) if rollouts else None,
    }


def _cast(state: State) -> dict[str, Data]:
    """The state as `replay --at` gives it, with each combatant under its number and the rest under "fight"."""
    whole = state.to_dict()
    described = {each["name"]: each for each in whole.pop("combatants")}
    cast: dict[str, Data] = {"fight": whole}
    for who in (each for each in state.combatants if each.name in described):
        full = {pool: getattr(who.sheet, pool) for pool in (STATS if who.sheet.is_pc else ("health",))}
        cast[str(who.index)] = {
            "state": described[who.name],
            "full": full,
            "words": state_words(who).removeprefix("hale").lstrip(", "),
            "out": not who.can_fight,
            "span": who.span,
        }
    return cast


def _map(arena: Arena) -> Data:
    """Places in ranks, by how many links they lie from where the first combatant starts."""
    setup, names = arena.setup, arena.board.names
    surveyed = ZoneSurveyor(setup, "walk").graph
    graph: nx.Graph[int] = nx.Graph(surveyed)
    ranks: list[list[int]] = []
    start = arena.roles[0].zone
    for part in sorted(nx.connected_components(graph), key=lambda each: (start not in each, min(each))):
        ranks += nx.bfs_layers(graph, start if start in part else min(part))
    places = [
        {
            "name": name,
            "traits": _traits(setup.zones[n]) if n < len(setup.zones) else [],
            "waypoint": n >= len(setup.zones),
        }
        for n, name in enumerate(names)
    ]
    links = [
        [a, b, f"{edge['length'] / 100:g} m", _is_walked(surveyed, a, b) or _is_walked(surveyed, b, a)]
        for a, b, edge in surveyed.edges(data=True)
        if a < b
    ]
    return {"places": places, "ranks": ranks, "links": links}


def _grid(arena: Arena, layout: Layout) -> Data:
    """Each square's zone, and how a zone is drawn: by the first of its traits that has a look."""
    marks = {zone: mark for mark, zone in (arena.setup.grid.legend.items() if arena.setup.grid else ())}
    zones = [
        {"name": zone.name, "traits": _traits(zone), "look": _look(zone), "mark": marks[zone.name].strip(".")}
        for zone in arena.setup.zones
    ]
    return {"width": layout.width, "squares": list(zip(layout.names, layout.zones, strict=True)), "zones": zones}


def _look(zone: Zone) -> str:
    looks = {
        "chasm": zone.drop > 0,
        "hazard": bool(zone.hazard),
        "water": zone.water != "none",
        "cover": zone.cover != "none",
        "rough": zone.terrain != "open",
        "high": zone.elevation > 0,
    }
    return next((look for look, has_it in looks.items() if has_it), "floor")


def _is_walked(graph: "nx.MultiDiGraph[int]", origin: int, to: int) -> bool:
    return any(edge["walk"] is not None for edge in graph[origin][to].values())


def _traits(zone: Zone) -> list[str]:
    written = msgspec.to_builtins(zone)
    figures = {"elevation": f"elevation {zone.elevation}", "drop": f"a drop of {zone.drop / 100:g} m"}
    worded = (key for key in written if key not in ("name", "drop_to"))
    return [
        figures.get(key) or (f"{key}: {written[key]}" if isinstance(written[key], str) and written[key] != key else key)
        for key in worded
    ]


def _chances(fight: Encounter, lines: Sequence[Sequence[Any]], rollouts: int, runner: Runner) -> Data:
    chances, arena = chances_in(fight, rollouts, runner), fight.state.arena
    turning = []
    for point in turning_points(chances):
        told = [text for number, depth, text in lines if point.start < number <= point.end and depth != HEADING]
        turning.append(
            {
                **msgspec.to_builtins(point),
                "text": shorten(" ".join(told), _BRIEF) if point.start else "Initiative is rolled.",
            }
        )
    agents = ", ".join(f"{team.name} as {team.agent.name.replace('search', 'tactical')}" for team in arena.setup.teams)
    rules = "" if fight.recipe.versions.rules == RULES_VERSION else ", under today's rules"
    return {
        "team": arena.teams[judged_team(arena)],
        "points": msgspec.to_builtins(chances),
        "turning": turning,
        "method": f"From {rollouts:,} fights played on from the start of each turn ({agents}{rules}). The band is 95%.",
    }
