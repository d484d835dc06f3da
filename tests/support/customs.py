"""Gives an invented scenario a random ruleset, options and kind of map, and what those need to come into play."""

from affray.engine.specs.setup import MISFITS

# In an order of their own, on which the golden fingerprints depend.
OPTIONS = (
    *("group initiative", "trade damage", "lasting damage", "modify abilities", "choose to roll", "under attack"),
    *("extended range", "major d6", "weapon distinctions", "special rolls", "trinary", "damage dice"),
)
KINDS = ("slashing", "stabbing", "crushing", "reaching")
BOMB = {"damage": 3, "area": True, "range": "short", "level": 3}


def with_customs(invented, dice, rules=None):
    rules = rules or dice.choice(["core", "streamlined"])
    share = dice.choice([0.15, 0.4, 0.8])
    options = [each for each in OPTIONS if (rules, each) not in MISFITS and dice.random() < share]
    invented |= {"rules": rules, "options": options, "max_rounds": 6}
    for team in invented["teams"].values():
        for member in team["members"]:
            _equip(member, rules, dice)
    for zone in invented["map"]["zones"].values():
        zone |= {"cramped": True} if dice.random() < 0.2 else {}
    if dice.random() < 0.5:
        invented["map"] = _grid(invented["map"]["zones"], dice)
    return invented


def _equip(member, rules, dice):
    member["size"] = dice.choice(["normal"] * 8 + ["big", "big", "huge"])
    if member["size"] == "huge":
        # The grid has no room for many of them.
        member.pop("count", None)
    for attack in member.get("attacks", ()):
        attack["kind"] = dice.sample(KINDS, dice.randint(0, 2))
    if "might" not in member:
        wounds = [{"damage": 1, "permanent": True}, {"curse": "limp", "injury": True, "weakness": {"speed": 1}}]
        if "attacks" in member and dice.random() < 0.3:
            member["attacks"][-1]["effects"] = dice.choice([*wounds, "knock back"])
        member["armor"] = dice.choice([0, 0, 1, 4])
        return
    ray = {"name": "ray", "damage": 9, "range": "short", "cost": 2, "effects": {"condition": "dazed", "rounds": 2}}
    own = [member["abilities"]] if "abilities" in member else []
    member["abilities"] = [*own, ray | dice.choice([{}, {}, {"bend": "difficult"}, {"uses": 1}])]
    if rules == "streamlined" and dice.random() < 0.5:
        member |= {"cyphers": [BOMB, {"effects": {"heal": 2}}, BOMB], "cypher_limit": 1}


def _grid(zones, dice):
    """Clutter, with a clear cross through it that is wide enough for the huge. The zones lie along that."""
    side = dice.randint(12, 15)
    rows = [dice.choices(".#_o:~", [12, 2, 2, 1, 1, 1], k=side) for _ in range(side)]
    for along in range(side):
        for lane in range(4, 10):
            rows[lane][along] = rows[along][lane] = "."
    corners = dice.sample([(5, 0), (5, side - 3), (0, 5), (side - 3, 5), (5, 5)], len(zones))
    legend = {}
    for mark, (name, zone), (top, left) in zip("ABCD", zones.items(), corners, strict=False):
        legend[mark] = {key: value for key, value in zone.items() if not key.startswith("drop")} | {"name": name}
        for row in rows[top : top + 3]:
            row[left : left + 3] = mark * 3
    legend["_"] = {"name": "pit", "drop": "6 m", **dice.choice([{}, {"drop_to": next(iter(zones))}])}
    return {"grid": ["".join(row) for row in rows], "legend": legend}
