"""What only the 2026 edition has, dealt out among the members of an invented scenario."""

from itertools import cycle, islice

from invent_powers import add_keys

from affray.engine.queries.predicates import STATES_OF_2026

WOUNDS_FROM = 3000  # from this seed on, a scenario is played under that edition
SEVERITIES = ("minor", "moderate", "major")

ABILITIES = [
    {"free": True, "effects": {"buff": "wary", "late_block": "hindered", "rounds": 2}},
    {"damage": 3, "range": "long", "afterwards": {"to": "self", "curse": "open", "bars": "shield", "rounds": 1}},
    {"range": "short", "effects": {"mend": "moderate", "count": 2}},
    {"timing": "first", "damage": "minor wound", "range": "long", "effects": {"condition": "stunned", "rounds": 1}},
    {"free": True, "effects": {"buff": "flinty", "lessens": 1, "only": "melee", "rounds": 1}},
    {
        "timing": "last",
        "damage": "major wound",
        "range": "short",
        "area": True,
        "wrecks": 2,
        "miss_damage": "minor wound",
    },
    {"range": "long", "effects": {"soothe": "major", "raises": True}},
    {"timing": "first", "effects": {"buff": "dogged", "ignores": ["minor", "moderate"], "until": "used", "stacks": 2}},
    {"free": True, "effects": {"buff": "numb", "unhindered": 1, "blocks_with": "intellect", "eases": {"block": 1}}},
    {"damage": 7, "type": "speed", "range": "long", "effects": {"to": "self", "damage": "minor wound"}},
    {"damage": 0, "automatic": True, "range": "long", "effects": {"defense": "speed", "damage": "moderate wound"}},
]
TRIGGERS = [
    {"when": "misses", "once_a_round": True, "effects": {"buff": "keen", "extra_attack": True}},
    {"when": "blocks", "effects": "strike"},
    {"when": "would be wounded", "wounds": ["moderate", "major"], "optional": True, "effects": {"soften": 1}},
    {"when": "rallies", "effects": "extra action"},
    {"when": "would be wounded", "blocked": True, "uses": 1, "effects": ["cancel", {"damage": 1}]},
    {"when": "is damaged", "wounds": ["major"], "uses": 2, "effects": {"to": "self", "mend": "minor"}},
    {"when": "turn starts", "uses": 2, "effects": {"to": "self", "soothe": "moderate"}},
    {"when": "dies", "uses": 1, "effects": {"mend": "major", "raises": True}},
]
FOR_PCS = [
    {"rerolls": [{"same_die": True, "assets": 2, "eased": 1, "optional": True, "uses": 2}, {"trained": True}]},
    {"abilities": [{"name": "jab", "damage": 2}, {"damage": 3, "also": ["jab", "jab"], "separate": True}]},
    {"abilities": [{"cost": 1, "cost_rises": 2, "effects": {"soothe": "major"}}]},
    {"abilities": [{"damage": 6, "range": "long", "intrusion_range": 3}]},
    {"shield": True},
    {"shield_wounds": {"minor": 1, "major": 2}, "shield_wounded": {"minor": 1}},
    {"armor_freely_used": False, "stat_for": {"block": "speed"}},
    {"rally_discount": 2, "genre": "superheroes"},
    {"unhindered": 1, "no_intrusion_on": ["dodge", "attacks"]},
    {"skills": {"block": "expert", "dodge": "trained"}, "extra_armor": 1},
]


def add_wounds(invented, seed, dice):
    invented["genre"] = dice.choice(["realistic", "heroic", "heroic"])
    abilities, triggers = islice(cycle(ABILITIES), 4 * seed, None), islice(cycle(TRIGGERS), 3 * seed, None)
    for member in (each for team in invented["teams"].values() for each in team["members"]):
        if member.get("arrives") == "summoned":
            continue
        knack = {"buff": "timely", "eases": {"all tasks": 1}, "counts": {"while": dice.choice(STATES_OF_2026)}}
        add_keys(member, {"abilities": list(islice(abilities, 2)), "triggers": next(triggers), "conditions": knack})
        for keys in [_wounds(dice), *dice.sample(FOR_PCS, 2)] if "might" in member else []:
            add_keys(member, keys)
        if "might" in member and seed % 8 == 0:
            # Among so many options, a treatment is too seldom drawn.
            member["tactics"] = ["if round = 1 then heal me"]


def _wounds(dice):
    most = {"minor": dice.randint(0, 4), "moderate": dice.randint(1, 3), "major": dice.randint(1, 3)}
    return {"wounds": most, "wounded": {each: dice.randint(0, most[each] - (each == "major")) for each in SEVERITIES}}
