"""One fight, and the roster of a scenario, on the terminal."""

from rich.console import Console
from rich.text import Text

from affray.engine.sheets import Sheet, Weapon
from affray.engine.start import build_arena
from affray.engine.state import Combatant, State
from affray.engine.terms import BANDS, STATS
from affray.replays.encounter import Encounter
from affray.replays.recipe import short_id
from affray.scenarios.loading import Scenario
from affray.terminal.console import counted, open_console, print_points, print_table
from affray.terminal.narration import ACTION, HEADING, narration, track_word


def print_fight(encounter: Encounter, until: int, footer: str | None = None) -> None:
    """The margin holds event numbers, for `replay --at`."""
    console = open_console()
    state = encounter.state_at(until)
    recipe = encounter.recipe
    origin = f" (id {short_id(encounter.id)}, fight {encounter.fight} of seed {recipe.seed})"
    console.print(Text.assemble((recipe.scenario.name, "bold"), origin), soft_wrap=True)
    width = len(str(until))
    story = Text()
    for line in narration(encounter, until):
        if line.depth == HEADING:
            story.append(f"\n{line.text}\n", "bold")
        else:
            story.append(f"  {line.event:{width}}", "dim")
            story.append(f"{'  ' if line.depth == ACTION else '    '}{line.text}\n")
    console.print(story, soft_wrap=True)
    console.print(f"After event {until} of {len(encounter.events)}", style="bold")
    _print_state(console, state)
    print_points(console, "Not modelled", recipe.scenario.unmodelled)
    if footer:
        console.print(f"\n{footer}", soft_wrap=True)


def _print_state(console: Console, state: State) -> None:
    teams, places = state.arena.teams, state.arena.board.names
    rows = ((c.name, teams[c.team], places[c.zone], _points(c), _condition(c)) for c in state.combatants)
    print_table(console, ("", "team", "zone", "points", ""), rows, "lllll")


def _points(who: Combatant) -> str:
    pools = STATS if who.sheet.is_pc else ("health",)
    return ", ".join(f"{pool.title()} {getattr(who, pool)}/{getattr(who.sheet, pool)}" for pool in pools)


def _condition(who: Combatant) -> str:
    condition = "" if who.can_fight and not who.sheet.is_pc else track_word(who)
    return condition if who.fate is None else f"{condition}, then {who.fate}"


def print_roster(scenario: Scenario, warnings: int) -> None:
    """What `check` understood, with every default filled in."""
    console = open_console()
    setup = scenario.setup
    arena = build_arena(setup)
    verdict = f" can be played, with {counted(warnings, 'warning')}." if warnings else " is ready to play."
    console.print(Text.assemble((setup.name, "bold"), verdict))
    for number, team in enumerate(setup.teams):
        settings = ",".join(f"{key}={value}" for key, value in team.agent.settings.items())
        console.print(f"\n{team.name}, played by {team.agent.name}{settings and ':'}{settings}", style="bold")
        rows = (
            (sheet.name, sheet.member.zone, _figures(sheet), "; ".join(_weapon(sheet, each) for each in sheet.weapons))
            for sheet in arena.sheets
            if sheet.team == number
        )
        print_table(console, ("", "zone", "figures", "attacks"), rows, "llll")
    links = [f"{link.origin} to {link.to}: {link.centimetres / 100:g} m" for link in setup.links]
    print_points(console, "Links", links)
    print_points(console, "Not modelled", setup.unmodelled)


def _figures(sheet: Sheet) -> str:
    if sheet.is_pc:
        return f"pools {sheet.might}/{sheet.speed}/{sheet.intellect}, Effort {sheet.effort}, Armor {sheet.armor}"
    return f"level {sheet.running.level}, health {sheet.health}, Armor {sheet.armor}"


def _weapon(sheet: Sheet, weapon: Weapon) -> str:
    reach = next(band for band, centimetres in BANDS.items() if centimetres == weapon.reach)
    notes = [
        "" if weapon.harm.type == "might" else weapon.harm.type,
        "" if weapon.melee else f"{reach} range",
        "area" if weapon.area else "",
        "" if sheet.is_pc or weapon.harm.task.level == sheet.running.level else f"level {weapon.harm.task.level}",
        f"then {weapon.rider.name} {weapon.rider.damage}" if weapon.rider else "",
    ]
    listed = ", ".join(filter(None, notes))
    return f"{weapon.name} {weapon.harm.damage}" + (f" ({listed})" if listed else "")
