import math
import tracemalloc
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from army.fleets import MOST_SHIPS, Fleet
from battle.dice import BinomialDice
from battle.odds import EXACT_SHIPS, exact_odds, formation_table, odds, sampled_odds
from battle.odds.matrix import win_matrix
from battle.simulator import fight
from battle.tests import brute_force
from benchmarks import battle_baseline

MIXED = Fleet(3, 5, 5, 1)
THOUSAND = Fleet(333, 333, 334, 1)

KNOWN_ANSWERS = [
    (Fleet(1, 0, 0, 1), 1, 1 / 7, 5 / 7, 1e-12),
    (Fleet(0, 0, 1, 1), 1, 0.4194, 0.1613, 5e-5),
    (MIXED, 1, 0.462072, 0.075856, 5e-7),
    (MIXED, 2, 0.0774, None, 5e-5),
    (MIXED, 3, 0.8823, None, 5e-5),
    (THOUSAND, 1, 0.498854, 0.002292, 5e-7),
]


def fleets(most):
    count = st.integers(0, most)
    return st.builds(Fleet, count, count, count, st.integers(1, 3)).filter(lambda fleet: fleet.size)


def exactly(expected):
    return pytest.approx(expected, abs=1e-11, rel=0)


def within_noise(chance, battles):
    return pytest.approx(chance, abs=4 * math.sqrt(chance * (1 - chance) / battles))


def by_ships(ranges, size):
    chances = {each.fewest: each.chance for each in ranges}
    return [chances.get(ships, 0) for ships in range(size + 1)]


@pytest.mark.parametrize(("fleet", "formation", "wins", "both", "rounding"), KNOWN_ANSWERS)
def test_odds_give_the_known_answers(fleet, formation, wins, both, rounding):
    found = odds(fleet, fleet.in_formation(formation))
    assert (found.method, found.margin) == ("exact", 0)
    assert found.attacker_wins == pytest.approx(wins, abs=rounding)
    assert found.defender_wins == pytest.approx(1 - wins, abs=rounding)
    assert both is None or found.both_destroyed == pytest.approx(both, abs=rounding)


@pytest.mark.parametrize(("fleet", "formation"), [answer[:2] for answer in KNOWN_ANSWERS])
def test_the_simulator_agrees_with_the_odds(fleet, formation):
    defender, dice = fleet.in_formation(formation), BinomialDice(np.random.default_rng(1))
    battles = [fight(fleet, defender, dice) for _ in range(5000)]
    exact = odds(fleet, defender)
    assert np.mean([each.attacker_won for each in battles]) == within_noise(exact.attacker_wins, 5000)
    assert np.mean([not each.survivors.size for each in battles]) == within_noise(exact.both_destroyed, 5000)
    assert np.mean([len(each.rounds) - 1 for each in battles]) == pytest.approx(
        exact.expected_rounds, abs=0.1
    )


def test_rolling_two_dice_for_each_ship_agrees_with_the_odds():
    defender, random = Fleet(2, 4, 9, 2), Random(1)
    wins = [battle_baseline.battle(MIXED.as_dict(), defender.as_dict(), random)[0] for _ in range(4000)]
    assert np.mean(wins) == within_noise(odds(MIXED, defender).attacker_wins, 4000)


@settings(max_examples=40)
@given(fleets(2), fleets(2))
def test_odds_match_a_brute_force_in_fractions(attacker, defender):
    endings, rounds = brute_force.in_fractions(attacker, defender)
    found = odds(attacker, defender)
    assert found.attacker_wins == exactly(float(sum(chance for (ours, _), chance in endings.items() if ours)))
    assert found.both_destroyed == exactly(float(endings["", ""]))
    assert found.expected_rounds == exactly(float(rounds))
    for place, (side, fleet) in enumerate([("attacker", attacker), ("defender", defender)]):
        for key in "SCD":
            expected = sum(chance * ending[place].count(key) for ending, chance in endings.items())
            assert getattr(getattr(found.expected_survivors, side), key) == exactly(float(expected))
        sizes = [
            float(sum(chance for ending, chance in endings.items() if len(ending[place]) == ships))
            for ships in range(fleet.size + 1)
        ]
        assert by_ships(getattr(found.survivors, side), fleet.size) == exactly(sizes)


@pytest.mark.parametrize(
    ("attacker", "defender"),
    [
        (Fleet(0, 0, 75, 3), Fleet(0, 0, 73, 3)),
        (Fleet(40, 30, 27, 2), Fleet(55, 10, 31, 2)),
        (Fleet(30, 0, 0, 1), Fleet(0, 1, 70, 3)),
        (Fleet(0, 0, 200, 1), Fleet(1, 48, 0, 2)),
        (Fleet(0, 0, 1, 3), Fleet(49, 0, 0, 1)),
    ],
)
def test_tiles_and_trimmed_tails_change_nothing(attacker, defender):
    grid = brute_force.on_the_whole_grid(attacker, defender)
    found = odds(attacker, defender)
    assert found.both_destroyed == exactly(grid[0, 0])
    assert by_ships(found.survivors.attacker, attacker.size) == exactly(grid.sum(axis=1))
    assert by_ships(found.survivors.defender, defender.size) == exactly(grid.sum(axis=0))


@pytest.mark.parametrize(
    ("attacker", "defender", "method"),
    [
        (Fleet(0, 0, EXACT_SHIPS, 3), Fleet(0, 0, EXACT_SHIPS, 3), "exact"),
        (Fleet(EXACT_SHIPS, 0, 0, 1), Fleet(0, 0, 1, 1), "exact"),
        (Fleet(0, 0, 1, 1), Fleet(EXACT_SHIPS + 1, 0, 0, 1), "sampled"),
        (Fleet(MOST_SHIPS, 0, 0, 1), Fleet(0, 0, 1, 2), "sampled"),
        (Fleet(0, 0, MOST_SHIPS, 3), Fleet(0, 0, MOST_SHIPS, 3), "sampled"),
    ],
)
def test_the_largest_questions_lose_no_probability_and_take_little_memory(attacker, defender, method):
    tracemalloc.start()
    found = odds(attacker, defender)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 40_000_000
    assert (found.method, found.margin > 0) == (method, method == "sampled")
    victories = found.survivors.attacker[1:] + found.survivors.defender[1:]
    assert sum(each.chance for each in victories) + found.both_destroyed == exactly(1)
    assert method == "exact" or len(found.survivors.attacker) <= 101


@pytest.mark.parametrize(
    ("attacker", "defender"),
    [(MIXED, MIXED), (Fleet(0, 0, 1, 3), Fleet(1, 0, 0, 2)), (Fleet(40, 0, 20, 1), Fleet(10, 60, 50, 3))],
)
def test_sampled_odds_agree_with_exact_ones(attacker, defender):
    exact, sampled = (
        exact_odds(attacker, defender),
        sampled_odds(attacker, defender, 45_000, np.random.default_rng(1)),
    )
    assert sampled.attacker_wins == within_noise(exact.attacker_wins, 45_000)
    assert sampled.both_destroyed == within_noise(exact.both_destroyed, 45_000)
    assert sampled.expected_rounds == pytest.approx(exact.expected_rounds, abs=0.02)
    assert (
        pytest.approx(exact.expected_survivors.defender.S, abs=0.08) == sampled.expected_survivors.defender.S
    )


def test_the_margin_covers_the_truth_19_times_in_20():
    truth, generator = exact_odds(MIXED, MIXED).attacker_wins, np.random.default_rng(1)
    samples = [sampled_odds(MIXED, MIXED, 500, generator) for _ in range(300)]
    assert np.mean([abs(each.attacker_wins - truth) <= each.margin for each in samples]) == within_noise(
        0.95, 300
    )


def test_the_same_question_gets_the_same_sampled_answer():
    fleet = Fleet(2000, 0, 0, 1)
    assert odds(fleet, fleet) == odds(fleet, fleet)


def test_the_formation_table_has_the_attacker_in_its_rows():
    table = formation_table(MIXED.in_formation(2), MIXED.in_formation(3))
    assert table.attacker_wins[0] == pytest.approx([0.4621, 0.0774, 0.8823], abs=5e-5)


@settings(max_examples=15)
@given(st.lists(fleets(9), max_size=4), st.lists(fleets(9), max_size=4))
def test_the_win_matrix_agrees_with_one_battle_at_a_time(attackers, defenders):
    expected = [exact_odds(ours, theirs).attacker_wins for ours in attackers for theirs in defenders]
    matrix = win_matrix(attackers, defenders)
    assert matrix.shape == (len(attackers), len(defenders))
    assert matrix.ravel().tolist() == exactly(expected)
