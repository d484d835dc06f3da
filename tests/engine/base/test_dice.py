from collections import Counter
from itertools import pairwise, product

import pytest

from affray.engine.base.dice import AGENT_STREAM, MOST_FIGHT, MOST_SEED, SeededDice, threefry

ALL = 0xFFFFFFFF


@pytest.mark.parametrize(
    ("words", "mixed"),
    [
        ((0, 0, 0, 0), (0x6B200159, 0x99BA4EFE)),
        ((ALL, ALL, ALL, ALL), (0x1CB996FC, 0xBB002BE7)),
        ((0x243F6A88, 0x85A308D3, 0x13198A2E, 0x03707344), (0xC4923A9C, 0x483DF7A0)),
    ],
)
def test_the_generator_gives_random123s_published_answers(words, mixed):
    assert threefry(*words) == mixed


def chi_squared(outcomes, cells):
    counts, expected = Counter(outcomes), len(outcomes) / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def one_fight(count):
    dice = SeededDice(1, 0)
    return [dice.roll(draw, 20) for draw in range(count)]


SERIES = {
    "one fight's dice": one_fight,
    "the first die of each fight": lambda count: [SeededDice(1, n).roll(0, 20) for n in range(count)],
    "the first die of each seed": lambda count: [SeededDice(n, 0).roll(0, 20) for n in range(count)],
    "the table's and the agents' in turn": lambda count: [
        SeededDice(1, n // 2, n % 2).roll(0, 20) for n in range(count)
    ],
}


@pytest.mark.parametrize("series", SERIES)
def test_faces_and_neighbouring_pairs_are_uniform(series):
    rolls, faces = SERIES[series](12_000), range(1, 21)
    # Two-sided 99.98% bounds of chi-squared with 19 and 399 degrees of freedom.
    assert 3.9 < chi_squared(rolls, faces) < 50.8
    assert 302 < chi_squared(list(pairwise(rolls))[::2], list(product(faces, faces))) < 513


def test_every_bit_of_the_seed_and_the_fight_number_counts():
    sources = [(0, 0), (MOST_SEED, MOST_FIGHT), (0, 0, AGENT_STREAM)]
    sources += [(1 << bit, 0) for bit in range(63)] + [(0, 1 << bit) for bit in range(48)]
    assert len({tuple(SeededDice(*source).roll(n, 20) for n in range(12)) for source in sources}) == len(sources)


def test_a_die_depends_on_its_place_and_not_on_what_was_asked_before():
    dice = SeededDice(1, 0)
    assert [dice.roll(draw, 20) for draw in reversed(range(50))] == one_fight(50)[::-1]
