"""A setup made ready to play: built once, then shared by any number of fights."""

from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.terms import ALREADY_ATTACKED
from affray.engine.map.board import Boards
from affray.engine.map.grid import Layout
from affray.engine.map.grid_routes import GridSurveyor
from affray.engine.map.starting_squares import places_by_name, starting_squares
from affray.engine.model.arithmetic import Arithmetic
from affray.engine.model.effects import Catalog, Effect
from affray.engine.model.marks import AWAY, ZONE
from affray.engine.model.scenery import Challenge, Goal, Intrusion, Place, Prop, standard_effects
from affray.engine.model.sheets import Role, Sheet, SheetRules
from affray.engine.specs.effects import EffectSpec, SituationSpec, TriggerSpec
from affray.engine.specs.maps import Zone
from affray.engine.specs.members import AbilitySpec, Npc
from affray.engine.specs.setup import Setup


@final
class Arena:
    def __init__(self, setup: Setup, boards: Boards, rules: Arithmetic, sheet_rules: SheetRules | None = None) -> None:
        """With the `sheet_rules` of another arena that has these rules, it reuses what was made for that."""
        board = boards.land
        self.setup: Final = setup
        self.boards: Final = boards
        self.board: Final = board
        self.rules: Final = rules
        self.sheet_rules: Final = SheetRules(rules.bids, rules.forms_of) if sheet_rules is None else sheet_rules
        self.max_rounds: Final[i64] = setup.max_rounds
        self.gravity: Final[str] = setup.gravity
        self.group_initiative: Final[bool] = "group initiative" in setup.options
        self.teams: Final[list[str]] = [team.name for team in setup.teams]
        self.team_sizes: Final[list[int]] = [len(team.members) for team in setup.teams]
        self.on_defeat: Final[list[str]] = [team.on_defeat for team in setup.teams]

        surveyor = board.surveyor
        layout: Layout | None = surveyor.layout if isinstance(surveyor, GridSurveyor) else None
        self.layout: Final = layout  # None on a map of zones
        catalog, names = Catalog(), board.names
        if layout is None:
            where = {name: place for place, name in enumerate(names)}
            starts = [where[member.zone] for member in setup.members]
        else:
            where = places_by_name(setup, layout)
            starts = starting_squares(setup, layout, where)
        self.where: Final = where  # places by name
        roles: list[Role] = []
        for number, team in enumerate(setup.teams):
            has_pcs = team.has_pcs
            for member in team.members:
                roles.append(Role(member, number, has_pcs, starts[len(roles)], catalog, self.sheet_rules))
        sheets = [role.sheet for role in roles]
        self.roles: Final = roles
        self.sheets: Final = sheets
        self.places: Final = _places(setup, layout, names, where, catalog)
        self.exits: Final[list[int]] = [index for index, place in enumerate(self.places) if place.exit]
        self.challenges: Final = [Challenge(spec, sheets, where, self.teams, catalog) for spec in setup.tasks]
        self.props: Final = [Prop(spec, where, catalog) for spec in setup.objects]
        intrusions = [Intrusion(spec, catalog) for spec in setup.intrusions]
        self.intrusion_table: Final = [each for each in intrusions if each.round == 0]
        self.offered_intrusions: Final = [each for each in intrusions if each.round > 0]
        self.goals: Final = [
            Goal(spec, number, setup, sheets, where) for number, team in enumerate(setup.teams) for spec in team.goals
        ]
        forms = [form for role in roles for form in role.forms]
        effects = list(catalog.by_key.values())
        lent = [trigger for effect in effects for trigger in effect.triggers]
        moments = {trigger.when for trigger in [*lent, *[each for form in forms for each in form.triggers]]}
        has_free_moves = any(form.has_free_moves for form in forms)
        spends_early = has_free_moves or "is attacked" in moments
        self.standard: Final = standard_effects(catalog, self.sheet_rules.kits, rules.own_effects, spends_early)
        self.effects: Final = catalog.by_key
        _find_masters(roles)
        for role in roles if len(lent) > 0 or "ally is damaged" in moments else []:
            role.reacts = True

        # A fight pays only for the rules it uses: these let it skip the rest.
        self.has_house_rules: Final[bool] = len(rules.house_rules) > 0
        self.has_gravity: Final[bool] = setup.gravity != "normal"
        self.ground_matters: Final[bool] = (
            self.has_gravity
            or layout is not None
            or any(effect.spec.light is not None or len(effect.spec.blocks) > 0 for effect in effects)
            or any(place.bears_on_attacks() for place in self.places)
            or any(link.measured or link.cover != "none" for link in setup.links)
        )
        self.has_circumstances: Final[bool] = self.ground_matters or rules.bears_on_attacks
        self.is_bare: Final[bool] = not (self.has_circumstances or self.has_house_rules)
        self.has_zones: Final[bool] = any(effect.marks & ZONE != 0 for effect in effects)
        self.has_walls: Final[bool] = any(len(effect.spec.blocks) > 0 for effect in effects)
        self.has_hazards: Final[bool] = self.has_zones or any(len(place.hazard) > 0 for place in self.places)
        self.has_typical_gm: Final[bool] = setup.has_typical_gm and any(sheet.is_pc for sheet in sheets)
        self.has_timed_intrusions: Final[bool] = self.has_typical_gm and any(
            each.when != "" for role in roles for each in role.intrusions
        )
        self.has_triggers: Final[bool] = self.has_timed_intrusions or any(role.reacts for role in roles)
        self.has_absences: Final[bool] = any(each.mark & AWAY != 0 for each in catalog.by_key.values())
        self.has_partings: Final[bool] = "foe leaves" in moments or "foe arrives" in moments
        self.has_onlookers: Final[bool] = "ally is damaged" in moments or "foe falls" in moments
        self.has_interruptions: Final[bool] = not moments.isdisjoint(
            ("is attacked", "would be hit", "ally would be hit")
        )
        self.minds_afflictions: Final[bool] = "is afflicted" in moments
        self.minds_wounds: Final[bool] = "would be wounded" in moments
        self.minds_travel: Final[bool] = "covers ground" in moments
        self.counts_attacks: Final[bool] = any(ALREADY_ATTACKED in word for word in _states_asked_of(forms, effects))
        # Whether a turn may be more than one action, or an action may end a condition.
        self.has_timed_actions: Final[bool] = rules.times_actions
        self.has_long_turns: Final[bool] = (
            has_free_moves or rules.times_actions or any(_bears_on_turns(effect) for effect in effects)
        )
        self.own_names: Final[set[str]] = {effect.spec.condition or "" for effect in effects}
        has_offers = self.has_typical_gm or len(self.offered_intrusions) > 0
        self.has_xp: Final[bool] = has_offers or any(role.xp > 0 for role in roles)
        self.has_goals: Final[bool] = len(self.goals) > 0
        self.has_schedule: Final[bool] = has_offers or any(role.arrives > 0 for role in roles)
        self.has_opening: Final[bool] = self.has_triggers or any(len(sheet.conditions) > 0 for sheet in sheets)

        # Reinforcements that are due keep their team in the fight; those who may be summoned do not.
        able = [role for role in roles if not role.summoned and role.track < role.sheet.falls_at]
        self.standing: Final[list[int]] = [
            len([role for role in able if role.sheet.team == number]) for number in range(len(setup.teams))
        ]
        self.teams_in: Final[i64] = len([count for count in self.standing if count > 0])

    def is_at(self, place: i64, wanted: i64) -> bool:
        """On a grid, one is at a square when within immediate range of it, and at a zone anywhere in it."""
        layout = self.layout
        if place == wanted or layout is None:
            return place == wanted
        zone = layout.zones[wanted]
        is_inside = layout.zones[place] == zone and layout.middles[zone] == wanted
        return is_inside or self.board.route(place, wanted).in_melee


def _states_asked_of(forms: list[Sheet], effects: list[Effect]) -> list[str]:
    """The words of every `while` and `against`."""
    specs: list[AbilitySpec | TriggerSpec | EffectSpec | SituationSpec] = []
    for form in forms:
        specs.extend([*form.member.attacks, *form.member.triggers])
    for effect in effects:
        specs.extend(
            [effect.spec, *effect.spec.triggers, *([] if effect.spec.counts is None else [effect.spec.counts])]
        )
    return [word for spec in specs for word in (*spec.during, *spec.against)]


def _bears_on_turns(effect: Effect) -> bool:
    return effect.spec.extra_action or effect.spec.concentration or "acts" in effect.until


def _find_masters(roles: list[Role]) -> None:
    """The followers of a group are shared out among its members."""
    found: dict[tuple[int, str], int] = {}
    for role in roles:
        member, team = role.sheet.member, role.sheet.team
        if isinstance(member, Npc) and member.master is not None:
            group = [n for n, each in enumerate(roles) if each.sheet.team == team and each.sheet.group == member.master]
            key = (int(team), member.group)
            found[key] = found.get(key, -1) + 1
            if len(group) > 0:
                role.master = group[found[key] % len(group)]


def _places(
    setup: Setup, layout: Layout | None, names: list[str], where: dict[str, int], catalog: Catalog
) -> list[Place]:
    places = [Place(zone, zone.name, where, catalog) for zone in setup.zones]
    if layout is None:
        return places + [Place(setup.open_ground, name, where, catalog) for name in names[len(places) :]]
    # A wall's zone is NONE, which is the last of these.
    places.append(Place(Zone(""), "", where, catalog))
    return [places[zone] for zone in layout.zones]
