"""Exact odds, by moving probability down the grid of positions.

Ships die in a fixed order, so a position is two numbers: the ships left on each side. The grid is cut into
tiles, which are emptied from the largest fleets down; nearly all of them never hold any probability.

Within a tile, a side's volley has two parts. The *core*, the ships that it has everywhere in the tile, is the
same for each position, so its wide distribution is applied once, as a matrix product. Only the few *extra*
ships are handled position by position.
"""

from typing import NamedTuple

import numpy as np

from army.fleets import Fleet
from battle.odds.hits import NO_FIRE, Floats, Volley, hit_table, ship_chances
from battle.odds.summary import Victories, summarise
from battle.shapes import BattleOdds
from battle.simulator import deploy, opening_fire

# Work on the extra ships grows with the tile and work on the core shrinks; this was the fastest balance.
_TILE = 24

# Probability left behind in a tile. Over the whole grid it stays under 1e-12.
_NEGLIGIBLE = 1e-16


class _Band(NamedTuple):
    """One side of a tile. With `ships.start + i` ships, the side fires `core` and `extra[i]`."""

    ships: slice
    core: Volley
    extra: Floats

    def trimmed(self, chance_of_firing: float) -> "_Band":
        return _Band(self.ships, self.core.trimmed(chance_of_firing), self.extra)


def exact_odds(attacker: Fleet, defender: Fleet) -> BattleOdds:
    """Memory grows with the product of the fleets' sizes; `odds` keeps to sizes that are quick."""
    grid = _after_deployment(attacker, defender)
    defender_bands = _bands(defender)
    rounds = 0.0
    for attacking in reversed(_bands(attacker)):
        for defending in reversed(defender_bands):
            held = float(grid[attacking.ships, defending.ships].sum())
            if held > _NEGLIGIBLE:
                rounds += _empty_tile(grid, attacking.trimmed(held), defending.trimmed(held))
    return summarise(
        "exact",
        Victories(attacker, np.arange(1, attacker.size + 1), np.maximum(grid[1:, 0], 0)),
        Victories(defender, np.arange(1, defender.size + 1), np.maximum(grid[0, 1:], 0)),
        both_destroyed=min(max(float(grid[0, 0]), 0.0), 1.0),
        expected_rounds=rounds,
    )


def _after_deployment(attacker: Fleet, defender: Fleet) -> Floats:
    """`grid[a, d]`: the chance that round 0 leaves a attackers and d defenders."""
    attacker_firing, defender_firing = opening_fire(attacker, defender, deploy(attacker.F, defender.F))
    rows, attacker_left = _under_fire(attacker.size, 1, _whole_volley(defender_firing))
    columns, defender_left = _under_fire(defender.size, 1, _whole_volley(attacker_firing))
    grid = np.zeros((attacker.size + 1, defender.size + 1))
    grid[rows, columns] = attacker_left.T @ defender_left
    return grid


def _empty_tile(grid: Floats, attacker: _Band, defender: _Band) -> float:
    """Fights on from every position of a tile until none is occupied. Returns the expected rounds fought."""
    height, width = len(attacker.extra), len(defender.extra)
    # For each position, the chance that the enemy's extra ships leave a side at each of its possible sizes.
    attacker_left = _shifted(defender.extra[:, ::-1], height).transpose(2, 0, 1).reshape(-1, height * width)
    defender_left = _shifted(attacker.extra[:, ::-1], width).swapaxes(0, 1).reshape(height * width, -1)
    rows, attacker_spread = _under_fire(attacker.ships.start - width, height + width, defender.core)
    columns, defender_spread = _under_fire(defender.ships.start - height, height + width, attacker.core)
    all_miss = _misses(attacker)[:, None] * _misses(defender)
    rounds_per_arrival = 1 / (1 - all_miss)

    tile, reached = grid[attacker.ships, defender.ships], grid[rows, columns]
    all_visits = np.zeros((height, width))
    while True:
        # A round in which everyone misses is fought again. Counting those repeats at once, and cancelling
        # what they put back, makes every pass cost a ship, so a tile needs at most height + width passes.
        visits = tile * rounds_per_arrival
        tile -= visits
        after_extra = (attacker_left * visits.ravel()).dot(defender_left)
        reached += attacker_spread.T.dot(after_extra).dot(defender_spread)
        all_visits += visits
        if tile.sum() <= _NEGLIGIBLE:
            return float(all_visits.sum())


def _bands(fleet: Fleet) -> list[_Band]:
    chances = ship_chances(fleet)
    bands: list[_Band] = []
    for start in range(0, len(chances), _TILE):
        core = bands[-1].core.joined_by(bands[-1].extra[-1]) if bands else NO_FIRE
        extra = hit_table(chances[start : start + _TILE])[1:]
        bands.append(_Band(slice(start + 1, start + 1 + len(extra)), core, extra))
    return bands


def _whole_volley(fleet: Fleet) -> Volley:
    if not fleet.size:
        return NO_FIRE
    last = _bands(fleet)[-1]
    return last.core.joined_by(last.extra[-1])


def _misses(band: _Band) -> Floats:
    """The chance of no hits, at each size in the band."""
    return band.extra[:, 0] * (0.0 if band.core.fewest else float(band.core.chances[0]))


def _under_fire(smallest: int, sizes: int, volley: Volley) -> tuple[slice, Floats]:
    """The sizes that `volley` can leave of a fleet, and their chances from each size from `smallest` up."""
    spread = _shifted(volley.chances[None, ::-1], sizes)[:, 0]
    fewest = smallest - volley.most
    if fewest >= 0:
        return slice(fewest, fewest + spread.shape[1]), spread.copy()
    # Hits beyond the last ship are wasted, so every size below zero is zero.
    zero = min(-fewest, spread.shape[1] - 1)
    left = spread[:, zero:].copy()
    left[:, 0] = spread[:, : zero + 1].sum(axis=1)
    return slice(0, left.shape[1]), left


def _shifted(rows: Floats, shifts: int) -> Floats:
    """A view whose `[s]` is `rows` moved s columns to the right, among zeros."""
    count, width = rows.shape
    padded = np.zeros((count, width + 2 * (shifts - 1)))
    padded[:, shifts - 1 : shifts - 1 + width] = rows
    row_step, step = padded.strides
    shape, strides = (shifts, count, width + shifts - 1), (-step, row_step, step)
    return np.ndarray(shape, padded.dtype, padded, offset=(shifts - 1) * step, strides=strides)
