"""A battle's likely end, cheap enough to work out thousands of times a turn."""

from collections.abc import Sequence
from math import exp, sqrt

from games.rules.risc.battle import DUEL_ODDS
from games.rules.risc.units import LEVELS

_NOBODY = 1e-9

WORTH = (1.0, 1.2, 1.7, 2.4, 3.8, 6.0, 11.0)
"""Roughly how many level-0 units one of each level is worth in a mixed force."""


def worth(units: Sequence[float]) -> float:
    return sum(map(float.__mul__, WORTH, map(float, units)))


def forecast(attackers: Sequence[float], defenders: Sequence[float]) -> tuple[float, float]:
    """The attacker's chance, and their lead: the survivors' worth, negative if they are defenders.

    Both sides are worn down at their average rates, which hold until a duelling level runs out.
    """
    ours, theirs = list(attackers), list(defenders)
    attacking = [level for level in LEVELS if ours[level]]
    defending = [level for level in LEVELS if theirs[level]]
    if not defending:
        return 1.0, worth(ours)
    while attacking and defending:
        first, second = DUEL_ODDS[attacking[-1]][defending[0]], DUEL_ODDS[attacking[0]][defending[-1]]
        sides = (
            (ours, attacking, _rates(attacking, 1 - second, 1 - first)),
            (theirs, defending, _rates(defending, first, second)),
        )
        rounds = min(units[level] / rate for units, _, rates in sides for level, rate in rates)
        for units, levels, rates in sides:
            for level, rate in rates:
                units[level] -= rate * rounds
                if units[level] < _NOBODY:
                    levels.remove(level)
    lead = worth(ours) - worth(theirs)
    spread = sqrt(worth(attackers) + worth(defenders))
    return 1 / (1 + exp(min(-1.7 * lead / spread, 50))), lead


def _rates(levels: list[int], weakest: float, strongest: float) -> list[tuple[int, float]]:
    """What a side loses of each level in two duels."""
    if len(levels) == 1:
        return [(levels[0], weakest + strongest)]
    return [(levels[0], weakest), (levels[-1], strongest)]
