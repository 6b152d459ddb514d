"""Many battles between the same two fleets at once, and odds estimated from them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from army.fleets import Fleet
from battle.odds.hits import TYPE_CHANCES, Integers, hit_table, ship_chances
from battle.odds.summary import Victories, count_types, summarise
from battle.shapes import BattleOdds
from battle.simulator import deploy, opening_fire
from core.intervals import wilson

# A fleet's hits in each battle, given the ships that it has left in each.
Gunner = Callable[[Integers], Integers]

_LOOKUP_SHIPS = 64
_LOOKUP_CELLS = 1024
# Battles are fought this many at a time, so that the working arrays stay in the processor's cache.
_CHUNK = 10_000


class Batch(NamedTuple):
    """How each battle ended. Rounds are counted after round 0."""

    attacker_left: Integers
    defender_left: Integers
    rounds: Integers


def sampled_odds(
    attacker: Fleet, defender: Fleet, battles: int, generator: np.random.Generator
) -> BattleOdds:
    batch = fight_batch(attacker, defender, battles, generator)
    attacking, defending = (
        _victories(attacker, batch.attacker_left),
        _victories(defender, batch.defender_left),
    )
    return summarise(
        "sampled",
        attacking,
        defending,
        both_destroyed=float(np.mean(batch.attacker_left == batch.defender_left)),
        expected_rounds=float(batch.rounds.mean()),
        margin=_margin(attacking.chance, battles),
    )


def fight_batch(attacker: Fleet, defender: Fleet, battles: int, generator: np.random.Generator) -> Batch:
    attacker_firing, defender_firing = opening_fire(attacker, defender, deploy(attacker.F, defender.F))
    attacker_opening, defender_opening, attacker_fires, defender_fires = (
        _gunner(fleet, generator) for fleet in (attacker_firing, defender_firing, attacker, defender)
    )
    batch = Batch(*np.zeros((3, battles), np.int64))
    for start in range(0, battles, _CHUNK):
        running = np.arange(start, min(start + _CHUNK, battles))
        attackers = attacker.size - defender_opening(np.full(len(running), defender_firing.size))
        defenders = defender.size - attacker_opening(np.full(len(running), attacker_firing.size))
        rounds = 0
        while len(running):
            weaker = np.minimum(attackers, defenders)
            if weaker.min() <= 0:
                # Battles that go on are written over later, which is cheaper than picking out the others.
                batch.attacker_left[running] = attackers
                batch.defender_left[running] = defenders
                batch.rounds[running] = rounds
                undecided = (weaker > 0).nonzero()[0]
                running, attackers, defenders = running[undecided], attackers[undecided], defenders[undecided]
            attackers, defenders = (
                attackers - defender_fires(defenders),
                defenders - attacker_fires(attackers),
            )
            rounds += 1
    for left in (batch.attacker_left, batch.defender_left):
        np.maximum(left, 0, out=left)
    return batch


def _gunner(fleet: Fleet, generator: np.random.Generator) -> Gunner:
    if not fleet.size:
        return np.zeros_like
    if fleet.size <= _LOOKUP_SHIPS:
        return _lookup_gunner(fleet, generator)

    def fire(ships: Integers) -> Integers:
        hits = np.zeros_like(ships)
        for count, chance in zip(count_types(fleet, ships), TYPE_CHANCES, strict=True):
            if count.any():
                hits += generator.binomial(count, chance)
        return hits

    return fire


def _lookup_gunner(fleet: Fleet, generator: np.random.Generator) -> Gunner:
    """Draws a small fleet's whole volley with one look-up in its cumulative distribution.

    The distributions for all sizes are laid end to end and cut into equal cells. Most cells lie within one
    number of hits; a draw that lands in one of the others is refined, so nothing is rounded.
    """
    sizes = fleet.size + 1
    cumulative = hit_table(ship_chances(fleet)).cumsum(axis=1)
    edges = ((cumulative / cumulative[:, -1:] + np.arange(sizes)[:, None]) * _LOOKUP_CELLS).ravel()
    cell_starts = np.arange(sizes * _LOOKUP_CELLS, dtype=np.float64)
    first, last = edges.searchsorted(cell_starts, "right"), edges.searchsorted(cell_starts + 1, "left")
    lookup = np.where(first == last, first % sizes, -1)

    def fire(ships: Integers) -> Integers:
        cells = ships * _LOOKUP_CELLS + generator.integers(_LOOKUP_CELLS, size=len(ships), dtype=np.uint16)
        hits: Integers = lookup.take(cells)
        split = (hits < 0).nonzero()[0]
        hits[split] = edges.searchsorted(cells[split] + generator.random(len(split)), "right") % sizes
        return hits

    return fire


def _victories(fleet: Fleet, left: Integers) -> Victories:
    ships, battles = np.unique(left[left > 0], return_counts=True)
    return Victories(fleet, ships, battles / len(left))


def _margin(share: float, battles: int) -> float:
    """Reaches the far end of Wilson's 95% interval, which stays honest when one side wins every sample."""
    low, high = wilson(share * battles, battles)
    return max(share - low, high - share)
