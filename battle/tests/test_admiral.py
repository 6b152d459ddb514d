from collections import Counter
from io import StringIO
from random import Random

import msgspec
import numpy as np
import pytest
from django.core.management import call_command

from army.armies import Army
from army.fleets import Fleet
from army.rulesets import RULESETS, STANDARD
from battle.admiral import LEVELS, Solution, defence, pick_defender, solution
from battle.adviser import best_replies, equilibrium, level_chances
from battle.odds import exact_odds
from battle.odds.matrix import win_matrix

BUDGETED = {name: ruleset for name, ruleset in RULESETS.items() if ruleset.budget}
budgeted = pytest.mark.parametrize("ruleset", BUDGETED.values(), ids=BUDGETED)

SOLVE_AGAIN = "Prices or rules have changed: run `python manage.py solve_admiral`."


@budgeted
def test_no_fleet_exploits_the_hard_computer(ruleset):
    mix = defence(ruleset, "hard")
    best_reply = max(win_matrix(Army(ruleset).affordable_fleets(), mix.fleets) @ np.array(mix.weights))
    assert best_reply <= solution(Army(ruleset)).value + 0.001, SOLVE_AGAIN


@budgeted
def test_no_fleet_exploits_the_attackers_mix(ruleset):
    solved = solution(Army(ruleset))
    wins = np.array(solved.attacker.weights) @ win_matrix(
        solved.attacker.fleets, Army(ruleset).affordable_fleets()
    )
    assert wins.min() >= solved.value - 0.001, SOLVE_AGAIN


@budgeted
def test_every_mix_spends_its_budget(ruleset):
    for mix in [solution(Army(ruleset)).attacker, *(defence(ruleset, level) for level in LEVELS)]:
        assert set(mix.fleets) <= set(Army(ruleset).full_fleets()), SOLVE_AGAIN
        assert sum(mix.weights) == pytest.approx(1)


@budgeted
def test_each_level_is_harder_than_the_last(ruleset):
    mixes, attackers = [defence(ruleset, level) for level in LEVELS], Army(ruleset).full_fleets()
    easy, normal, hard = (win_matrix(attackers, mix.fleets) @ np.array(mix.weights) for mix in mixes)
    assert easy.max() > normal.max() > hard.max()
    assert easy.mean() > normal.mean() > hard.mean()


def test_the_hard_computer_draws_each_fleet_as_often_as_its_weight():
    mix, random = defence(STANDARD, "hard"), Random(1)
    drawn = Counter(pick_defender(STANDARD, "hard", random) for _ in range(40_000))
    assert [drawn[fleet] / 40_000 for fleet in mix.fleets] == pytest.approx(mix.weights, abs=0.008)


def test_solving_finds_the_known_values(tmp_path):
    call_command("solve_admiral", output=tmp_path / "mixes.json", stdout=StringIO())
    solved = msgspec.json.decode((tmp_path / "mixes.json").read_bytes(), type=dict[str, Solution])
    assert {name: round(each.value, 3) for name, each in solved.items()} == {
        "standard": 0.489,
        "classic": 0.497,
    }


@pytest.mark.parametrize("side", ["attacker", "defender"])
def test_the_adviser_ranks_every_affordable_fleet_by_its_own_sides_chance(side):
    opponent = Fleet(3, 5, 7, 1)
    advice = best_replies(STANDARD, side, opponent)
    assert Counter(each.army for each in advice) == Counter(Army(STANDARD).affordable_fleets())
    assert [each.wins for each in advice] == sorted((each.wins for each in advice), reverse=True)
    for each in advice[::100]:
        if side == "attacker":
            assert each.wins == pytest.approx(exact_odds(each.army, opponent).attacker_wins)
        else:
            assert each.wins == pytest.approx(exact_odds(opponent, each.army).defender_wins)


@pytest.mark.parametrize(("side", "value"), [("attacker", 0.4885), ("defender", 0.5115)])
def test_every_fleet_in_the_equilibrium_earns_the_games_value(side, value):
    assert {round(each.wins, 4) for each in equilibrium(STANDARD, side)} == {value}


def test_chances_against_a_level_average_over_what_it_may_pick():
    fleet, mix = Fleet(3, 5, 7, 1), defence(STANDARD, "hard")
    expected = np.dot([exact_odds(fleet, defender).attacker_wins for defender in mix.fleets], mix.weights)
    assert level_chances(STANDARD, fleet).hard == pytest.approx(expected)
