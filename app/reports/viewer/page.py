"""The replay viewer's page. Every state and word in it is worked out here; its script only shows them."""

import base64
import hashlib
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import msgspec
from markupsafe import Markup

from affray.digests.days import ending_of, post_mortem, respites_in
from affray.digests.fights import origin_of
from affray.engine.base.terms import RULES_VERSION
from affray.engine.specs.setup import Setup
from affray.lab.days.summary import stored_summary
from affray.lab.odds.win_chances import TurningPoint, chances_in, turning_points
from affray.lab.parallel.runner import Runner
from affray.lab.stats.counts import judged_team
from affray.narration.fights import ACTION, HEADING, Line, narration
from affray.replays.day import Day
from affray.replays.encounter import Encounter
from affray.replays.turns import turn_starts
from affray.reports.templates import templates
from affray.reports.viewer.frames import histories
from affray.reports.viewer.maps import map_of
from affray.reports.viewer.tokens import tokens_for
from affray.words import counted, gaps_by_owner, whole_percent

USUAL_ROLLOUTS = 200
_SCRIPTS = ("elements.js", "zones.js", "grid.js", "viewer.js")
_MOST_TEAMS_NAMED = 3

Data = dict[str, Any]


def viewer_page(fights: Sequence[Encounter], day: Day | None, at: int, rollouts: int, runner: Runner) -> str:
    shown = [_fight(each, rollouts, runner) for each in fights]
    title, lead = fights[0].recipe.scenario.name, origin_of(fights[0])
    afterword: Sequence[str] = ()
    if day is not None:
        summary = stored_summary(day)
        title, lead, afterword = day.itinerary.name, f"The party {ending_of(summary)}.", post_mortem("", summary).lines
        for fight, stage in zip(shown, summary.stages, strict=False):
            fight["name"] = stage.name
            fight["lines"][:0] = [[0, ACTION, line] for line in respites_in(stage)]
    script = "\n".join(Path(__file__).with_name(name).read_text("utf-8") for name in _SCRIPTS)
    return (
        templates()
        .get_template("viewer/viewer.html")
        .render(
            title=title,
            lead=lead,
            afterword=afterword,
            has_wounds=any(sheet.has_wounds for sheet in fights[0].state.arena.sheets),
            unmodelled=gaps_by_owner(
                list(dict.fromkeys(gap for each in fights for gap in each.recipe.scenario.unmodelled))
            ),
            data={"fights": shown, "at": at},
            script=Markup(script),
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )


def _fight(fight: Encounter, rollouts: int, runner: Runner) -> Data:
    arena, events, changes = fight.state_at(0).arena, fight.events, histories(fight)
    own = [changes.pop(str(number)) for number in range(len(arena.sheets))]
    # Reserves who never come get no token, and so take no letters from those who do.
    comers = [number for number, history in enumerate(own) if history[-1][1] is not None]
    tokens = tokens_for([arena.sheets[number].name for number in comers])
    cast = [
        {"number": n, "token": token, "team": arena.sheets[n].team, "span": arena.sheets[n].span, "history": own[n]}
        for n, token in zip(comers, tokens, strict=True)
    ]
    lines = list(narration(fight, len(events)))
    return {
        "name": arena.setup.name,
        "events": len(events),
        "cast": cast,
        **changes,
        "map": map_of(arena, {seen["state"]["zone"] for history in own for _, seen in history if seen}),
        "turns": _stops(fight, lines),
        "lines": [[line.event, line.depth, line.text] for line in lines],
        "chances": _chances(fight, lines, rollouts, runner) if rollouts else None,
    }


def _stops(fight: Encounter, lines: Sequence[Line]) -> list[int]:
    """The first event of each turn, but not of a First action or a follow-up that is passed up."""
    starts = [place + 1 for place in turn_starts(fight.events)]
    if not fight.state.arena.has_timed_actions:
        return starts
    told = {line.event for line in lines if line.depth != HEADING}
    turns = pairwise([*starts, len(fight.events) + 1])
    return [start for start, end in turns if not told.isdisjoint(range(start, end))]


def _chances(fight: Encounter, lines: Sequence[Line], rollouts: int, runner: Runner) -> Data:
    chances, arena = chances_in(fight, rollouts, runner), fight.state.arena
    words = {each.at: whole_percent(each.value) for each in chances}
    rules = "" if fight.recipe.versions.rules == RULES_VERSION else ", under today's rules"
    source = f"{counted(rollouts, 'fight')} played on from the start of a turn ({_players(arena.setup)}{rules})"
    return {
        "team": arena.teams[judged_team(arena)],
        "points": [{**msgspec.to_builtins(each), "words": words[each.at]} for each in chances],
        "turning": [
            {"end": each.end, "swing": f"{words[each.start]} to {words[each.end]}", "text": _told(each, lines)}
            for each in turning_points(chances)
        ],
        "method": f"Each dot is {source}. The band is the 95% interval.",
    }


def _told(point: TurningPoint, lines: Sequence[Line]) -> str:
    turn = (line.text for line in lines if point.start < line.event <= point.end and line.depth != HEADING)
    return " ".join(turn) if point.start else "Initiative is rolled."


def _players(setup: Setup) -> str:
    teams: dict[str, list[str]] = {}
    for team in setup.teams:
        teams.setdefault(team.agent.name.replace("search", "tactical"), []).append(team.name)
    return ", ".join(
        f"{' and '.join(names) if len(names) <= _MOST_TEAMS_NAMED else counted(len(names), 'team')} as {agent}"
        for agent, names in teams.items()
    )
