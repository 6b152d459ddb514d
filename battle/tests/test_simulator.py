import tracemalloc

import numpy as np
import pytest

from army.fleets import Fleet
from battle.dice import BinomialDice
from battle.simulator import ShipCounts, battle, deploy, fight, remove_casualties
from core.errors import Invalid


class Scripted:
    """Answers with the given hits in turn, and remembers what it was asked."""

    def __init__(self, *hits):
        self.script = iter(hits)
        self.asked = []

    def hits(self, ships, hits_on):
        self.asked.append((ships, hits_on))
        return next(self.script)


class NeverMiss(Scripted):
    def hits(self, ships, hits_on):
        self.asked.append((ships, hits_on))
        return ships


@pytest.mark.parametrize(
    ("attacker", "defender", "focus", "advantage", "opening_losses"),
    [
        (1, 1, "S", "n", {"a": 4, "d": 1}),
        (1, 2, "C", "d", {"a": 5, "d": 0}),
        (1, 3, "S", "a", {"a": 0, "d": 1}),
        (2, 1, "C", "a", {"a": 0, "d": 2}),
        (2, 2, "C", "n", {"a": 5, "d": 2}),
        (2, 3, "D", "d", {"a": 6, "d": 0}),
        (3, 1, "S", "d", {"a": 4, "d": 0}),
        (3, 2, "D", "a", {"a": 0, "d": 3}),
        (3, 3, "D", "n", {"a": 6, "d": 3}),
    ],
)
def test_only_the_advantaged_focus_ships_fire_in_round_0(
    attacker, defender, focus, advantage, opening_losses
):
    assert deploy(attacker, defender) == (focus, advantage)
    at, de = {"S": 1, "C": 2, "D": 3, "F": attacker}, {"S": 4, "C": 5, "D": 6, "F": defender}
    assert battle(at, de, NeverMiss())[2][0] == opening_losses


def test_round_0_is_reported_even_if_nobody_fires():
    won, _, report = battle({"D": 1, "F": 1}, {"D": 1, "F": 1}, Scripted(1, 0))
    assert (won, report) == (True, {0: {"a": 0, "d": 0}, 1: {"a": 0, "d": 1}})


def test_after_round_0_every_ship_fires_on_its_own_number():
    dice = Scripted(0, 1, 2, 3, 4, 0, 0)
    fight(Fleet(1, 2, 3, 2), Fleet(4, 1, 1, 1), dice)
    assert dice.asked == [(2, 7), (1, 5), (2, 7), (3, 9), (4, 5), (1, 7), (1, 9)]


@pytest.mark.parametrize(
    ("hits", "left"), [(0, (2, 2, 2)), (2, (2, 2, 0)), (3, (2, 1, 0)), (5, (1, 0, 0)), (9, (0, 0, 0))]
)
def test_the_weakest_ships_are_lost_first(hits, left):
    lost = ShipCounts(*(2 - count for count in left))
    assert remove_casualties(Fleet(2, 2, 2, 3), hits) == (Fleet(*left, 3), lost)


def test_ships_lost_in_a_round_still_fire_in_it_but_not_after():
    dice = Scripted(1, 2, 1, 0, 1, 0)
    won, survivors, report = battle({"D": 3, "F": 1}, {"C": 3, "F": 1}, dice)
    assert dice.asked == [(3, 9), (3, 7), (1, 9), (2, 7), (1, 9), (1, 7)]
    assert (won, survivors) == (True, {"S": 0, "C": 0, "D": 1, "F": 1})
    assert report == {0: {"a": 0, "d": 0}, 1: {"a": 2, "d": 1}, 2: {"a": 0, "d": 1}, 3: {"a": 0, "d": 1}}


def test_a_battle_can_end_in_round_0_and_nobody_loses_more_than_they_had():
    assert battle({"S": 9, "F": 1}, {"C": 1, "D": 1, "F": 3}, NeverMiss()) == (
        True,
        {"S": 9, "C": 0, "D": 0, "F": 1},
        {0: {"a": 0, "d": 2}},
    )


def test_if_both_are_destroyed_the_defender_wins_with_an_empty_fleet():
    won, survivors, _ = battle({"D": 1, "F": 1}, {"D": 1, "F": 2}, NeverMiss())
    assert (won, survivors) == (False, {"S": 0, "C": 0, "D": 0, "F": 2})


def test_a_battle_leaves_the_callers_fleets_unchanged():
    at, de = {"S": 3, "C": 5, "D": 7, "F": 1}, {"S": 2, "C": 4, "D": 9, "F": 3}
    battle(at, de)
    assert (at, de) == ({"S": 3, "C": 5, "D": 7, "F": 1}, {"S": 2, "C": 4, "D": 9, "F": 3})


def test_a_bad_fleet_is_refused_by_side():
    with pytest.raises(Invalid, match=r"defender\.F"):
        battle({"S": 1, "F": 1}, {"S": 1, "F": 0})


def test_battles_without_given_dice_differ():
    fleet = {"D": 10**6, "F": 1}
    assert battle(fleet, fleet) != battle(fleet, fleet)


def test_a_billion_ships_take_few_rounds_and_little_memory():
    fleet, dice = {"D": 10**9, "F": 3}, BinomialDice(np.random.default_rng(1))
    tracemalloc.start()
    won, survivors, report = battle(fleet, fleet, dice)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    winner, loser = ("a", "d") if won else ("d", "a")
    assert sum(losses[loser] for losses in report.values()) == 10**9
    assert sum(losses[winner] for losses in report.values()) == 10**9 - survivors["D"]
    assert len(report) < 100
    assert peak < 1_000_000
