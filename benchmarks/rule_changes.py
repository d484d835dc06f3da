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
}
# Each metric's heading, and what its figures are multiplied by.
METRICS = {
    "party.win_rate": ("The party wins, in percent", 100),
    "party.down_rate": ("One of the party goes down, in percent", 100),
    "rounds": ("Rounds", 1),
}


def change(difference, scale):
    low, high = difference.ci
    if difference.value == 0:
        return "0"
    shown = f"{scale * difference.value:+.1f}".replace("-", "\N{MINUS SIGN}")
    return shown if low <= 0 <= high else f"**{shown}**"


def main():
    found = [affray.compare(each, VARIANTS, FIGHTS, metrics=list(METRICS), seed=1, workers=None) for each in EXAMPLES]
    for metric, (heading, scale) in METRICS.items():
        rows = [["Core rules", *(f"{scale * each.figures[metric].value:.1f}" for each in found)]]
        for place, name in enumerate(VARIANTS):
            rows.append([name, *(change(each.variants[place].differences[metric], scale) for each in found)])
        print(f"## {heading}\n\n| | {' | '.join(EXAMPLES)} |\n|---|{'--:|' * len(EXAMPLES)}")
        print(*(f"| {' | '.join(row)} |" for row in rows), "", sep="\n")
        intervals = [variant.differences[metric].ci for each in found for variant in each.variants]
        print(f"The widest interval is ±{max(scale * (high - low) / 2 for low, high in intervals):.1f}.\n")


if __name__ == "__main__":
    main()
