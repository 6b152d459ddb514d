"""Turns the ways that a battle can end into the figures that players read."""

from typing import NamedTuple

import numpy as np

from army.fleets import Fleet
from battle.odds.hits import Floats, Integers
from battle.shapes import (
    BattleOdds,
    ExpectedShips,
    ExpectedSurvivors,
    Method,
    SurvivorDistribution,
    SurvivorRange,
)

_SAMPLED_RANGES = 100
_NEGLIGIBLE_ENDING = 1e-15


class Victories(NamedTuple):
    """One side outlives the other with `ships[i]` ships, at least one, with chance `chances[i]`."""

    fleet: Fleet
    ships: Integers
    chances: Floats

    @property
    def chance(self) -> float:
        return min(float(self.chances.sum()), 1.0)


def summarise(
    method: Method,
    attacker: Victories,
    defender: Victories,
    *,
    both_destroyed: float,
    expected_rounds: float,
    margin: float = 0.0,
) -> BattleOdds:
    ranges = _each_count if method == "exact" else _grouped_counts
    attacker_wins, defender_survives = attacker.chance, defender.chance
    return BattleOdds(
        method=method,
        attacker_wins=attacker_wins,
        defender_wins=max(1 - attacker_wins, both_destroyed),
        both_destroyed=both_destroyed,
        margin=margin,
        expected_rounds=expected_rounds,
        expected_survivors=ExpectedSurvivors(_expected_ships(attacker), _expected_ships(defender)),
        survivors=SurvivorDistribution(
            [SurvivorRange(0, 0, 1 - attacker_wins), *ranges(attacker)],
            [SurvivorRange(0, 0, 1 - defender_survives), *ranges(defender)],
        ),
    )


def count_types(fleet: Fleet, ships: Integers) -> tuple[Integers, Integers, Integers]:
    """The S, C and D in `fleet` when it is down to each of `ships`."""
    spaceships = np.minimum(ships, fleet.S)
    cruisers = np.minimum(ships - spaceships, fleet.C)
    return spaceships, cruisers, ships - spaceships - cruisers


def _expected_ships(side: Victories) -> ExpectedShips:
    return ExpectedShips(*(float(side.chances @ count) for count in count_types(side.fleet, side.ships)))


def _each_count(side: Victories) -> list[SurvivorRange]:
    return [
        SurvivorRange(ships, ships, min(chance, 1.0))
        for ships, chance in zip(side.ships.tolist(), side.chances.tolist(), strict=True)
        if chance > _NEGLIGIBLE_ENDING
    ]


def _grouped_counts(side: Victories) -> list[SurvivorRange]:
    if not len(side.ships):
        return []
    fewest, most = int(side.ships.min()), int(side.ships.max())
    width = (most - fewest) // _SAMPLED_RANGES + 1
    chances = np.bincount((side.ships - fewest) // width, weights=side.chances)
    return [
        SurvivorRange(start, min(start + width - 1, most), min(chance, 1.0))
        for start, chance in zip(range(fewest, most + 1, width), chances.tolist(), strict=True)
    ]
