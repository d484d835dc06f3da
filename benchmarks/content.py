"""Counts how much of the Reference Document is modelled.

python benchmarks/content.py                # the counts
python benchmarks/content.py --lacking a-f  # the entries of those letters that lack something, and what
python benchmarks/content.py --rules cypher-2026
"""

import argparse
from collections import Counter

from entries import CATALOG, OF_2026, RULES_FLAG, SHELVES, entry, selected, values_of

from affray.scenarios import bestiary
from affray.scenarios.characters import catalog
from affray.scenarios.characters.coverage import state_of

IN_A_FIGHT = ("modelled", "partly modelled", "unmodelled")


def row_of(shelf, name):
    return shelf if OF_2026 or shelf != "abilities" or name in catalog.offered_abilities() else "unoffered"


def print_counts():
    states = {shelf: Counter() for shelf in (SHELVES if OF_2026 else (*SHELVES, "unoffered"))}
    for shelf, name in selected([]):
        states[row_of(shelf, name)][state_of(entry(shelf, name))] += 1
    states["descriptors"] = Counter(map(state_of, CATALOG.section("descriptors").values()))
    if OF_2026:
        states["species"] = Counter(map(state_of, CATALOG.section("species").values()))
    else:
        creatures = [bestiary.entry(slug) for slug in bestiary.slugs()]
        states["creatures"] = Counter(state_of({**each, "x-variants": None}) for each in creatures)
        states["+ variants"] = Counter(map(state_of, creatures))
    print(f"{'':12}{'all':>5}{'no bearing':>12}{'modelled':>14}{'in part':>14}{'unmodelled':>14}")
    for shelf, counts in states.items():
        bearing = counts.total() - counts["no bearing"]
        cells = "".join(f"{counts[state]:>7} {counts[state] / bearing:>6.1%}" for state in IN_A_FIGHT)
        print(f"{shelf:12}{counts.total():>5}{counts['no bearing']:>12}{cells}")
    print("The shares are of those that bear on a fight.")
    if "unoffered" in states:
        print("The unoffered are abilities of no type, flavor or focus.")
    missing = [focus for focus in CATALOG.section("foci") if is_mostly_missing(focus)]
    print(f"\n{len(missing)} of {len(CATALOG.section('foci'))} foci are more than half missing: {', '.join(missing)}")


def is_mostly_missing(focus):
    counts = Counter(state_of(CATALOG.raw_ability(name)) for name in CATALOG.abilities_of(focus))
    return 2 * counts["unmodelled"] > counts.total() - counts["no bearing"]


def print_lacking(which):
    for shelf, name in selected(which):
        raw = entry(shelf, name)
        if state_of(raw) in IN_A_FIGHT[1:]:
            print(
                f"{row_of(shelf, name)}: {name}: {'; '.join(filter(None, values_of(raw, 'unmodelled'))) or 'ALL OF IT'}"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter, parents=[RULES_FLAG]
    )
    parser.add_argument("--lacking", nargs="*", metavar="LETTERS")
    which = parser.parse_args().lacking
    print_counts() if which is None else print_lacking(which)
