from itertools import product
from random import Random

import pytest

from army.armies import Army
from army.fleets import Fleet
from army.rulesets import CLASSIC, SANDBOX, STANDARD
from core.errors import Illegal


@pytest.mark.parametrize(
    ("ruleset", "budget", "cheapest"), [(STANDARD, 60, 3), (CLASSIC, 30, 1), (STANDARD, 17, 3)]
)
def test_a_random_army_leaves_too_little_to_buy_another_ship(ruleset, budget, cheapest):
    army, random = Army(ruleset, budget), Random(1)
    fleets = [army.random_fleet(random) for _ in range(200)]
    assert all(0 <= budget - fleet.cost(ruleset) < cheapest for fleet in fleets)
    assert {fleet.F for fleet in fleets} == {1, 2, 3}
    assert len({fleet.counts for fleet in fleets}) > 5


@pytest.mark.parametrize("ruleset", [STANDARD, CLASSIC])
def test_no_affordable_fleet_is_left_out(ruleset):
    candidates = (Fleet(*each) for each in product(range(13), range(16), range(31), (1, 2, 3)))
    expected = [fleet for fleet in candidates if 0 < fleet.cost(ruleset) <= ruleset.budget]
    assert list(Army(ruleset).affordable_fleets()) == expected


def test_an_army_needs_a_budget_that_buys_a_ship():
    with pytest.raises(Illegal, match="no budget"):
        Army(SANDBOX)
    with pytest.raises(Illegal, match="cheapest ship costs 3"):
        Army(STANDARD, 2)
