"""Odds straight from the rules, sharing no code with `battle.odds`."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np
from scipy.stats import binom

from benchmarks.battle_baseline import DEPLOYMENTS, HITS_ON

ROLLS = [first + second for first, second in product(range(1, 7), repeat=2)]
CHANCE = {key: Fraction(sum(roll >= least for roll in ROLLS), 36) for key, least in HITS_ON.items()}


def in_fractions(attacker, defender):
    """The chance of each pair of final fleets, spelled like "SSCD", and the expected rounds."""
    ours, theirs, our_opening, their_opening = _line_up(attacker, defender)
    return _average(_exchange(ours, theirs, our_opening, their_opening))


def on_the_whole_grid(attacker, defender):
    """For fleets too large for fractions: `[a, d]` is the chance of ending with a and d ships."""
    ours, theirs, our_opening, their_opening = _line_up(attacker, defender)
    our_hits = [_hit_array(ours[:ships]) for ships in range(len(ours) + 1)]
    their_hits = [_hit_array(theirs[:ships]) for ships in range(len(theirs) + 1)]
    grid = np.outer(_left(len(ours), _hit_array(their_opening)), _left(len(theirs), _hit_array(our_opening)))
    for a, d in product(range(len(ours), 0, -1), range(len(theirs), 0, -1)):
        step = np.outer(_left(a, their_hits[d]), _left(d, our_hits[a]))
        grid[: a + 1, : d + 1] += step * (grid[a, d] / (1 - step[a, d]))
        grid[a, d] = 0
    return grid


def _line_up(attacker, defender):
    ours, theirs = ("S" * fleet.S + "C" * fleet.C + "D" * fleet.D for fleet in (attacker, defender))
    focus, advantage = DEPLOYMENTS[attacker.F, defender.F]
    our_opening = focus * ours.count(focus) if advantage in "an" else ""
    their_opening = focus * theirs.count(focus) if advantage in "dn" else ""
    return ours, theirs, our_opening, their_opening


@cache
def _from_position(ours, theirs):
    if not ours or not theirs:
        return {(ours, theirs): Fraction(1)}, Fraction(0)
    steps = _exchange(ours, theirs, ours, theirs)
    moving = 1 - steps.pop((ours, theirs))
    endings, rounds = _average({position: chance / moving for position, chance in steps.items()})
    return endings, rounds + 1 / moving


def _average(positions):
    endings, rounds = Counter(), Fraction(0)
    for position, chance in positions.items():
        later_endings, later_rounds = _from_position(*position)
        rounds += chance * later_rounds
        for ending, share in later_endings.items():
            endings[ending] += chance * share
    return endings, rounds


def _exchange(ours, theirs, our_firing, their_firing):
    positions = Counter()
    for (scored, p), (taken, q) in product(_hits(our_firing).items(), _hits(their_firing).items()):
        positions[ours[: max(len(ours) - taken, 0)], theirs[: max(len(theirs) - scored, 0)]] += p * q
    return positions


@cache
def _hits(ships):
    """Tries every combination of hits and misses."""
    hits = Counter()
    for results in product((0, 1), repeat=len(ships)):
        chance = Fraction(1)
        for ship, hit in zip(ships, results, strict=True):
            chance *= CHANCE[ship] if hit else 1 - CHANCE[ship]
        hits[sum(results)] += chance
    return hits


def _hit_array(ships):
    hits = np.ones(1)
    for key, count in Counter(ships).items():
        hits = np.convolve(hits, binom.pmf(np.arange(count + 1), count, float(CHANCE[key])))
    return hits


def _left(ships, hits):
    return np.bincount(np.maximum(ships - np.arange(len(hits)), 0), weights=hits, minlength=ships + 1)
