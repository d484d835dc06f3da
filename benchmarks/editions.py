"""Prints the table of docs/what-rules-change.md that sets the same foes before each edition's pregenerated party."""

import affray

FIGHTS = 1_000
PARTY = "4 tier 2"


def plain(count, level, damage, **attack):
    return {"name": "Foe", "count": count, "level": level, "attacks": {"name": "blow", "damage": damage, **attack}}


FOES = {
    "16 of level 3, damage 3": plain(16, 3, 3),
    **{f"6 of level 4, damage {damage}": plain(6, 4, damage) for damage in (4, 5, 8, 9, 14)},
    "6 of level 4, damage 9, `ruthless`": plain(6, 4, 9) | {"ruthless": True},
    "6 of level 4, damage 5 that ignores Armor": plain(6, 4, 5, ignores_armor=True),
    "6 of level 4, damage 5 to Intellect": plain(6, 4, 5, type="intellect", defense="intellect"),
    "2 of level 5, damage 6 to an area": plain(2, 5, 6, area=True, range="short"),
    "1 of level 7, damage 7": plain(1, 7, 7),
    "1 of level 7, damage 9": plain(1, 7, 9),
    **{
        f"{count} \N{MULTIPLICATION SIGN} {name}": {"creature": name, "count": count}
        for name, count in (("goblin", 12), ("ghoul", 4), ("giant spider", 5), ("ogre", 3), ("troll", 2), ("dragon", 1))
    },
}


def cell(foes, rules):
    scenario = affray.load({"teams": {"foes": [foes]}}, party=PARTY, rules=rules)
    result = affray.simulate(scenario, FIGHTS, seed=1, workers=None)
    party = result.teams["party"]
    return f"{result.verdict.name}: {result.toll.cost:.0%}, {party.down_rate:.0%}, {party.death_rate:.0%}"


if __name__ == "__main__":
    print("| Foes | Core rules | 2026 edition |\n|---|---|---|")
    for name, foes in FOES.items():
        print(f"| {name} | {cell(foes, 'core')} | {cell(foes, 'cypher-2026')} |", flush=True)
