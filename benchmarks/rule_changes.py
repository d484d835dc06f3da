"""Prints the tables of docs/what-rules-change.md: each option and ruleset beside the core rules, on the same dice."""

import affray

FIGHTS = 4_000
EXAMPLES = ("three-bears", "troll-bridge", "spider-den", "hold-the-gate", "sunken-vault", "bell-warden", "lich-king")
OPTIONS = (
    *("group-initiative", "trade-damage", "lasting-damage", "modify-abilities", "choose-to-roll", "under-attack"),
    *("extended-range", "major-d6", "weapon-distinctions", "damage-dice"),
)
VARIANTS = {
    **{f"`{option}`": f"option={option}" for option in OPTIONS},
    "`streamlined`": "rules=streamlined",
    **{f"with `{each}`": f"rules=streamlined; option={each}" for each in ("special-rolls", "trinary", "damage-dice")},
    "`cypher-2026`": "rules=cypher-2026",
}
# Each metric's heading, and what its figures are multiplied by.
METRICS = {
    "{party}.win_rate": ("The party wins, in percent", 100),
    "risk": ("Risk: a defeat or a death, in percent", 100),
    "rounds.mean": ("Rounds", 1),
}


def change(difference, scale):
    low, high = difference.ci
    if difference.value == 0:
        return "0"
    if round(scale * difference.value, 1) == 0:
        return "0.0"
    shown = f"{scale * difference.value:+.1f}".replace("-", "\N{MINUS SIGN}")
    return shown if low <= 0 <= high else f"**{shown}**"


def compared(example):
    scenario = affray.load(example)
    metrics = [each.format(party=scenario.setup.teams[0].name) for each in METRICS]
    return affray.compare(scenario, VARIANTS, FIGHTS, metrics=metrics, seed=1, workers=None), metrics


def main():
    found = [compared(example) for example in EXAMPLES]
    for number, (heading, scale) in enumerate(METRICS.values()):
        columns = [[variant.differences[metrics[number]] for variant in each.variants] for each, metrics in found]
        rows = [["Core rules", *(f"{scale * each.figures[metrics[number]].value:.1f}" for each, metrics in found)]]
        rows += [[name, *(change(column[place], scale) for column in columns)] for place, name in enumerate(VARIANTS)]
        print(f"## {heading}\n\n| | {' | '.join(EXAMPLES)} |\n|---|{'--:|' * len(EXAMPLES)}")
        print(*(f"| {' | '.join(row)} |" for row in rows), "", sep="\n")
        intervals = [difference.ci for column in columns for difference in column]
        print(f"The widest interval is ±{max(scale * (high - low) / 2 for low, high in intervals):.1f}.\n")


if __name__ == "__main__":
    main()
