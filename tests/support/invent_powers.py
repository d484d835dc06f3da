"""The rarer powers, dealt out among the members of an invented scenario."""

from itertools import cycle, islice

from affray.engine.queries.predicates import STATES, STATES_OF_2026

POWERS_FROM = 2000  # from this seed on, a scenario has them
EARLIER_STATES = [word for word in STATES if word != "surprised" and word not in STATES_OF_2026]
_BOLT = {"damage": 2, "range": "long"}
_PLACED = {"range": "long", "automatic": True}
_WARD = {"buff": "aegis", "armor_against": {"melee": 2}, "immune": ["fire", "stunned"], "lasts_while": "near"}
_SHAPE = {"buff": "bear", "pools": {"might": 4, "health": 4}, "grants": ["big", "surefooted", "alert"], "rounds": 2}
_STEED = {"when": "fight starts", "effects": {"to": "master", "buff": "riding", "rides": True, "movement": "long"}}
_REST = {"recover": True, "takes_a_rest": True}
_WISP = {"name": "Wisp", "level": 1}
_KNACKS = ["blindsight", "unshaken", "enduring", "resourceful", "spacefaring", "weatherproof", "second sight"]
_EITHER = {"might": "speed", "speed": "intellect", "intellect": ["might", "speed"]}

ABILITIES = [
    {"free": True, "effects": {"buff": "phased", "pierces": True, "until": ["acts", "hits"]}},
    {"free": True, "damage": 1, "shares": "knack", "uses": 2, "per": "rest"},
    {"free": True, "effects": {"buff": "poised", "bonus_effort": {"all tasks": 1}, "exposed": -1, "until": "used"}},
    {"free": True, "uses": 2, "effects": "extra action"},
    {"range": "short", "target": "ally", "effects": ["extra action", "recover"]},
    {"effects": {"move": "toward foes", "distance": "long", "teleport": True}},
    {"free": True, "effects": {"move": "away from foes"}},
    {**_BOLT, "effects": {"move": "away from owner"}, "depletion": "1 in d2"},
    {**_BOLT, "effects": [{"move": "toward owner"}, {"ruin": "cypher"}, {"ruin": "artifact"}, {"ruin": "weapon"}]},
    {**_BOLT, "effects": ["set off", {"dispel": ["boons", "zones"], "of_level": 6, "at_most": 2}]},
    {**_BOLT, "area": True, "friendly_fire": True, "catches_user": True},
    {**_BOLT, "effects": {"to": "foes", "around_target": True, "targets": 1, "pick": "strongest", "damage": "1d4"}},
    {**_BOLT, "effects": {"curse": "taunted", "bars": ["attacks on others", "healing", "speed"], "rounds": 2}},
    {**_BOLT, "effects": {"curse": "bound", "bars": "abilities", "concentration": True, "from_level": 1}},
    {**_BOLT, "effects": {"curse": "fuse", "rounds": 1, "afterwards": {"damage": 2}, "grants": "feeble"}},
    {
        **_BOLT,
        "effects": {"curse": "marked", "exposed": 2, "hinders": {"defense": 1}, "counts": {"against": "its cause"}},
    },
    {
        **_PLACED,
        "effects": {"zone": "flames", "inside": {"damage": 1}, "catches": "foes", "area": "short", "rounds": 3},
    },
    {**_PLACED, "effects": {"zone": "wall", "blocks": ["movement", "attacks"], "level": 2}},
    {**_PLACED, "effects": {"zone": "gloom", "light": "dark", "concentration": True}},
    {"effects": {"zone": "halo", "light": "bright", "follows": True, "until": "moves"}},
    {"effects": _SHAPE | {"bars": "worn armor", "recovery": "double"}},
    {"range": "short", "effects": _WARD},
    {
        "effects": {
            "buff": "images",
            "stacks": 3,
            "triggers": {"when": "would be hit", "effects": ["cancel", {"spend": "images"}]},
        }
    },
    {"effects": {"summon": _WISP, "rounds": 2}},
    {"effects": {"summon": _WISP, "concentration": True}},
    {
        "range": "short",
        "effects": {"heal": 3, "pool": "any", "raises": True, "task": {"stat": "intellect", "difficulty": 2}},
    },
    {"effects": {"dispel": "afflictions", "task": {"stat": "intellect", "difficulty": "its level"}}},
    {"effects": [{"transfer": 3}, {"move": "toward foes", "leap": True}]},
    {"damage": 2, "targets": 2, "together": True, "shared_effort": True, "area_effort": True},
    {**_PLACED, "effects": {"zone": "thorns", "crossing": {"damage": 2}, "rounds": 3}},
    {**_BOLT, "effects": {"curse": "lamed", "movement": "half", "at_best": "impaired", "until": ["healed", "spends"]}},
    {"effects": {"buff": "seasoned", "grants": _KNACKS, "within": "short", "until": "uses"}},
    {"range": "short", "target": "ally", "effects": [_REST, {"move": "to cover"}]},
]
TRIGGERS = [
    {"when": "is attacked", "optional": True, "effects": {"buff": "parry", "eases": {"defense": 1}, "until": "used"}},
    {"when": "would be hit", "uses": 1, "per": "day", "effects": ["cancel", {"damage": "half as dealt"}]},
    {"when": "ally would be hit", "optional": True, "effects": ["cancel", {"to": "self", "damage": "as dealt"}]},
    {"when": "ally is damaged", "range": "long", "against": "not down", "effects": {"heal": 1}, "depletion": "1 in d4"},
    {"when": "foe arrives", "effects": "strike", "shares": "knack"},
    {"when": "foe falls", "effects": {"move": "toward foes"}},
    {"when": "steps down", "uses": 1, "effects": {"heal": 1}},
    {"when": "dies", "uses": 1, "effects": {"heal": "1d6+6", "raises": True}},
    {"when": "rests", "effects": {"buff": "fresh", "edge": {"might": 1}, "until": "rests"}},
    {"when": "turn starts", "uses": 1, "effects": [_SHAPE, "extra action"]},
    {"when": "turn ends", "effects": {"to": "self", "zone": "smoke", "light": "dim", "rounds": 1}},
    {
        "when": "fight starts",
        "uses": 1,
        "per": "rest",
        "effects": [{"to": "self", "damage": 1, "type": "speed"}, _REST],
    },
    {"when": "helps", "effects": {"buff": "coached", "bonus_effort": {"attacks": 1}}},
    {"when": "guards", "effects": {"to": "followers", "heal": 1}},
    {"when": "is afflicted", "uses": 1, "effects": {"to": "self", "remove": ["dazed", "stunned"]}},
    {"when": "would be moved", "uses": 1, "effects": "cancel"},
    {"when": "covers ground", "effects": {"to": "foes", "strike": True, "only": "melee"}},
]
FOR_PCS = [
    {"abilities": {"damage": 3, "cost": 2, "free_effort": 1, "or_stat": "speed", "player_intrusion": True}, "xp": 3},
    {
        "abilities": {
            "free": True,
            "cost": 2,
            "or_stat": "might",
            "effects": {"buff": "keen", "extra_damage": 1, "until": "used"},
        }
    },
    {
        "triggers": {
            "when": "is attacked",
            "optional": True,
            "cost": 1,
            "or_stat": "speed",
            "xp": 1,
            "effects": {"heal": 1},
        },
        "xp": 2,
    },
    {"rerolls": {"name": "luck", "becomes": 20, "not_rolled": 1, "uses": 1, "per": "rest"}, "spent": {"luck": 1}},
    {"stat_for": {"speed defense": "intellect", "initiative": "intellect"}, "ten_minute_rests": 2},
    {"conditions": {"buff": "versatile", "pays_with": _EITHER}, "rerolls": {"name": "grit", "with_effort": True}},
]


def add_powers(members, seed, dice):
    """They are dealt in turn, so that a few seeds running have them all."""
    abilities, triggers = islice(cycle(ABILITIES), 7 * seed, None), islice(cycle(TRIGGERS), 5 * seed, None)
    for member in members:
        if member.get("arrives") != "summoned":
            _add_to(member, list(islice(abilities, 3)), list(islice(triggers, 2)), dice)


def _add_to(member, abilities, triggers, dice):
    state = dice.choice(EARLIER_STATES)
    situation = dice.choice(
        [{"while": state}, {"against": f"{state} and living"}, {"only": "melee", "tasks": "attacks", "untrained": True}]
    )
    more = [
        {"abilities": abilities, "triggers": triggers},
        {"conditions": {"buff": "knack", "eases": {"all tasks": 1}, "extra_damage": 1, "counts": situation}},
        *(dice.sample(FOR_PCS, 2) if "might" in member else []),
        *([{"followers": {"name": "Steed", "level": 2, "triggers": _STEED}}] if dice.random() < 0.15 else []),
    ]
    for keys in more:
        add_keys(member, keys)


def add_keys(member, keys):
    for key, value in keys.items():
        if key in ("abilities", "triggers", "rerolls", "conditions", "followers"):
            member[key] = _listed(member.get(key, [])) + _listed(value)
        else:
            member[key] = value


def _listed(value):
    return value if isinstance(value, list) else [value]
