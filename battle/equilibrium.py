"""Solves the fleet-and-formation game. Needs scipy, so only `manage.py solve_admiral` imports it."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.optimize import linprog

from army.armies import Army
from army.fleets import Fleet
from battle.admiral import Mix, Solution
from battle.odds.hits import Floats
from battle.odds.matrix import win_matrix

STAGES = 3

# The share of full fleets that the normal computer picks from.
_STRONG_SHARE = 0.4
_UNPLAYED = 1e-9


def solve(army: Army, stage_done: Callable[[], None]) -> Solution:
    """Calls `stage_done` after each of `STAGES` stages.

    Another ship never hurts, so only full fleets are weighed. A test checks the result against the rest.
    """
    fleets = army.full_fleets()
    wins = win_matrix(fleets, fleets)
    stage_done()
    attacker = _maximin(wins)
    stage_done()
    defender = _maximin(1 - wins.T)
    stage_done()
    return Solution(
        value=float(attacker @ wins @ defender),
        attacker=_mix(fleets, attacker),
        defender=_mix(fleets, defender),
        strong=_strongest(fleets, 1 - attacker @ wins),
    )


def _maximin(wins: Floats) -> Floats:
    """The weights on the rows that win most often against the column that suits them least."""
    rows, columns = wins.shape
    # The last unknown is the chance that the weights guarantee.
    result = linprog(
        c=np.append(np.zeros(rows), -1),
        A_ub=np.hstack([-wins.T, np.ones((columns, 1))]),
        b_ub=np.zeros(columns),
        A_eq=[np.append(np.ones(rows), 0)],
        b_eq=[1],
    )
    if not result.success:
        raise ArithmeticError(result.message)
    weights: Floats = np.where(result.x[:rows] > _UNPLAYED, result.x[:rows], 0)
    return weights / float(weights.sum())


def _mix(fleets: Sequence[Fleet], weights: Floats) -> Mix:
    played = [place for place in np.argsort(-weights, kind="stable") if weights[place]]
    return Mix(tuple(fleets[place] for place in played), tuple(weights[played].tolist()))


def _strongest(fleets: Sequence[Fleet], wins: Floats) -> tuple[Fleet, ...]:
    best = np.argsort(-wins, kind="stable")[: round(len(fleets) * _STRONG_SHARE)]
    return tuple(fleets[place] for place in sorted(best))
