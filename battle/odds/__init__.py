"""A battle's chances: exact up to `EXACT_SHIPS` ships a side, and sampled beyond. See docs/odds.md."""

import numpy as np

from army.fleets import Fleet
from army.formations import FORMATIONS
from battle.odds.exact import exact_odds
from battle.odds.sampled import sampled_odds
from battle.shapes import BattleOdds, FormationTable

__all__ = ["EXACT_SHIPS", "exact_odds", "formation_table", "odds", "sampled_odds"]

EXACT_SHIPS = 1_500
SAMPLES = 40_000

# A table is nine battles, and must fit in the same time as the slowest single one.
EXACT_TABLE_SHIPS = 500
TABLE_SAMPLES = 10_000


def odds(attacker: Fleet, defender: Fleet) -> BattleOdds:
    return _odds(attacker, defender, EXACT_SHIPS, SAMPLES)


def formation_table(attacker: Fleet, defender: Fleet) -> FormationTable:
    """The attacker's chances for every pair of formations."""
    table = [
        [
            _odds(attacker.in_formation(row), defender.in_formation(column), EXACT_TABLE_SHIPS, TABLE_SAMPLES)
            for column in FORMATIONS
        ]
        for row in FORMATIONS
    ]
    return FormationTable(
        method=table[0][0].method,
        margin=max(cell.margin for row in table for cell in row),
        attacker_wins=[[cell.attacker_wins for cell in row] for row in table],
    )


def _odds(attacker: Fleet, defender: Fleet, exact_ships: int, samples: int) -> BattleOdds:
    if max(attacker.size, defender.size) <= exact_ships:
        return exact_odds(attacker, defender)
    # Seeded by the question, so that a shared link shows everyone the same figures.
    generator = np.random.default_rng([*attacker.counts, attacker.F, *defender.counts, defender.F])
    return sampled_odds(attacker, defender, samples, generator)
