"""Four first-tier PCs against the groups that the published rule of thumb speaks of, as a Markdown table."""

import affray

GROUPS = {
    "a nuisance": ["12 level 1", "16 level 1"],
    "a challenge": ["12 level 2"],
    "interesting": ["4 level 3", "8 level 3", "2 level 4", "3 level 4", "1 level 5"],
    "serious": ["1 level 6"],
    "likely to win": ["1 level 7", "1 level 8"],
    "wins easily": ["1 level 9", "1 level 10"],
}
AGENTS = ("basic", "casual", "tactical")

if __name__ == "__main__":
    print(f"| Foes | The rule of thumb | {' | '.join(f'`{agent}`' for agent in AGENTS)} |\n|---|---|---|---|---|")
    for claim, groups in GROUPS.items():
        for foes in groups:
            fight = affray.load(party="4 tier 1", foes=foes)
            results = [affray.simulate(fight, 4_000, seed=1, workers=None, agents={"party": each}) for each in AGENTS]
            cells = [f"{each.verdict.name}, {each.teams['party'].win_rate:.0%}" for each in results]
            print(f"| {foes} | {claim} | {' | '.join(cells)} |")
