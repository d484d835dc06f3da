"""Seeded random scenarios that use every feature, for the property tests."""

import random

STATS = ("might", "speed", "intellect")


def invent_scenario(seed, agent="random"):
    dice = random.Random(seed)
    zones = [f"z{n}" for n in range(dice.randint(1, 4))]
    kinds = dice.choice([(_pc, _npc), (_pc, _npc), (_pc, _pc), (_npc, _npc), (_either,) * 2, (_either,) * 3])
    teams = {
        f"team {number}": {
            "agent": agent,
            "zone": dice.choice(zones),
            "on_defeat": dice.choice(["killed", "captured", "spared"]),
            "members": [kind(dice, zones) for _ in range(dice.randint(1, 3))],
        }
        for number, kind in enumerate(kinds)
    }
    return {"name": f"Invented {seed}", "max_rounds": 12, "map": _map(dice, zones), "teams": teams}


def _some(dice, share, **keys):
    return {key: value for key, value in keys.items() if dice.random() < share}


def _map(dice, zones):
    distances = ["immediate", "short", "short", "long", "7 m", "40 m"]
    pairs = [(zone, dice.choice(zones[:n])) for n, zone in enumerate(zones) if n]
    pairs += [dice.sample(zones, 2) for _ in range(len(zones) // 3)]
    return {
        "zones": {zone: _some(dice, 0.15, terrain=dice.choice(["rough", "difficult"]), water="deep") for zone in zones},
        "links": [
            [*pair, dice.choice(distances), _some(dice, 0.1, sight=False, walk=False, one_way=True)] for pair in pairs
        ],
    }


def _attack(dice, **extra):
    rider = {"name": "venom", "damage": dice.randint(1, 4), "type": dice.choice(STATS)}
    return {
        "weight": dice.choice(["light", "medium", "heavy"]),
        **_some(dice, 0.3, range=dice.choice(["short", "long"])),
        **_some(dice, 0.15, area=True, rider=rider, type=dice.choice([*STATS, "ambient"]), defense=dice.choice(STATS)),
        **extra,
    }


def _common(dice, zones):
    return _some(dice, 0.2, zone=dice.choice(zones), unaware=True, ruthless=True)


def _pc(dice, zones):
    power = _attack(dice, stat="intellect", cost=dice.randint(1, 3))
    skills = ["speed defense", "attacks", "initiative", "running", "guarding"]
    return {
        **{stat: dice.randint(2, 12) for stat in STATS},
        "effort": dice.randint(0, 2),
        "edge": {stat: dice.randint(0, 2) for stat in STATS},
        "armor": dice.choice([0, 1, "light", "heavy"]),
        "skills": {skill: dice.choice(["trained", "specialized", "inability"]) for skill in dice.sample(skills, 2)},
        "attacks": [_attack(dice), power][: dice.randint(1, 2)],
        **_some(dice, 0.3, shield=True, armor_practice=1),
        **_common(dice, zones),
    }


def _npc(dice, zones):
    return {
        "level": dice.randint(1, 6),
        "health": dice.randint(2, 12),
        "attacks": [_attack(dice) for _ in range(dice.randint(1, 2))],
        **_some(dice, 0.3, armor=1, movement=dice.choice(["none", "immediate", "long"]), levels={"speed defense": 2}),
        **_common(dice, zones),
    }


def _either(dice, zones):
    return dice.choice([_pc, _npc])(dice, zones)
