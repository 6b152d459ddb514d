"""Exact win chances between whole lists of budget-sized fleets.

What is left of a fleet after losses is another fleet, and similar fleets share most of these remnants.
So each pair of remnants is solved once, smallest first, for every battle that passes through it.
"""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from army.fleets import Fleet
from army.formations import FORMATIONS
from army.ships import SHIPS, ShipKey
from battle.odds.hits import TYPE_CHANCES, Floats, Integers, hit_table
from battle.simulator import deploy

Counts = tuple[int, int, int]

# Fleets are handled this many at a time, which keeps the working arrays to a few megabytes.
_CHUNK = 32


class _Remnants:
    """All that some fleets can be reduced to, numbered by size from 0, the empty fleet."""

    def __init__(self, fleets: Sequence[Fleet], most_hits: int) -> None:
        losses = _next_losses(fleets)
        counts = sorted([(0, 0, 0), *losses], key=lambda each: (sum(each), each))
        self.number = {each: number for number, each in enumerate(counts)}
        self.counts = np.array(counts)
        sizes = self.counts.sum(axis=1)
        # by_size[n - 1] holds the remnants of n ships.
        self.by_size = np.split(np.arange(len(counts)), np.diff(sizes).nonzero()[0] + 1)[1:]
        # after[r, h] is what h hits leave of remnant r, and hits[r, h] the chance that r scores h.
        self.after = np.zeros((len(counts), most_hits + 1), np.int64)
        self.hits = np.zeros((len(counts), most_hits + 1))
        self.hits[0, 0] = 1
        for group in self.by_size:
            smaller = [self.number[losses[counts[number]][0]] for number in group]
            chance = np.array([[losses[counts[number]][1]] for number in group])
            self.after[group, 0] = group
            self.after[group, 1:] = self.after[smaller, :-1]
            self.hits[group] = self.hits[smaller] * (1 - chance)
            self.hits[group, 1:] += self.hits[smaller, :-1] * chance

    def opening_hits(self, numbers: Integers, focus: ShipKey | None) -> Floats:
        """Like `hits`, when only the `focus` ships fire."""
        if focus is None:
            return np.ones((len(numbers), 1))
        kind = [ship.key for ship in SHIPS].index(focus)
        firing = self.counts[numbers, kind]
        hits: Floats = hit_table([TYPE_CHANCES[kind]] * int(firing.max()))[firing]
        return hits


def win_matrix(attackers: Sequence[Fleet], defenders: Sequence[Fleet]) -> Floats:
    """`matrix[i, j]` is the chance that `attackers[i]` beats `defenders[j]`.

    Time and memory grow with the product of the numbers of distinct remnants on the two sides.
    """
    most_hits = max((fleet.size for fleet in (*attackers, *defenders)), default=0)
    attacking, defending = _Remnants(attackers, most_hits), _Remnants(defenders, most_hits)
    wins = _wins_after_deployment(attacking, defending)
    matrix = np.zeros((len(attackers), len(defenders)))
    for attacker_formation, defender_formation in product(FORMATIONS, repeat=2):
        focus, advantage = deploy(attacker_formation, defender_formation)
        defender_groups = [
            (columns, theirs, defending.opening_hits(theirs, focus if advantage != "a" else None))
            for columns, theirs in _in_formation(defenders, defender_formation, defending)
        ]
        most_losses = max((hits.shape[1] for _, _, hits in defender_groups), default=0)
        for rows, ours in _in_formation(attackers, attacker_formation, attacking):
            our_hits = attacking.opening_hits(ours, focus if advantage != "d" else None)
            outlook = wins.take(attacking.after[ours, :most_losses], axis=1)
            for columns, theirs, their_hits in defender_groups:
                after = _after_volley(outlook, our_hits, defending.after[theirs], their_hits)
                matrix[rows, columns[:, None]] = after
    return matrix.clip(0, 1, out=matrix)


def _wins_after_deployment(attacking: _Remnants, defending: _Remnants) -> Floats:
    """`wins[d, a]`: the chance that remnant a beats remnant d when a full round comes next."""
    wins = np.zeros((len(defending.counts), len(attacking.counts)))
    wins[0, 1:] = 1
    defender_groups = [
        (defending.after[theirs], defending.hits[theirs, : size + 1], theirs)
        for size, theirs in _by_size(defending)
    ]
    for size, ours in _by_size(attacking):
        our_hits = attacking.hits[ours, : size + 1]
        # An attacker that takes `size` hits or more cannot win, so those need no columns.
        outlook = wins.take(attacking.after[ours, :size], axis=1)
        for their_remnants, their_hits, theirs in defender_groups:
            # This pair's own entry is still 0, so rounds in which all miss drop out; dividing replays them.
            all_miss = their_hits[:, :1] * our_hits[:, 0]
            outlook[theirs, :, 0] = _after_volley(outlook, our_hits, their_remnants, their_hits) / (
                1 - all_miss
            )
        wins[:, ours] = outlook[:, :, 0]
    return wins


def _after_volley(outlook: Floats, our_hits: Floats, their_remnants: Integers, their_hits: Floats) -> Floats:
    """`[d, a]`: attacker a's chance against defender d, averaged over one exchange of fire.

    `outlook[r, a, h]` is a's chance against remnant r once it has taken h hits.
    """
    losses = min(outlook.shape[2], their_hits.shape[1])
    reached = outlook[their_remnants[:, : our_hits.shape[1]], :, :losses]
    defenders, hits, attackers, _ = reached.shape
    by_our_hits = reached.reshape(defenders, hits * attackers, losses) @ their_hits[:, :losses, None]
    chances: Floats = np.einsum("dha,ah->da", by_our_hits.reshape(defenders, hits, attackers), our_hits)
    return chances


def _next_losses(fleets: Sequence[Fleet]) -> dict[Counts, tuple[Counts, float]]:
    """For each remnant, what one more loss leaves, and the lost ship's chance to hit."""
    losses: dict[Counts, tuple[Counts, float]] = {}
    for fleet in fleets:
        counts = fleet.counts
        while any(counts) and counts not in losses:
            s, c, d = counts
            kind, smaller = (2, (s, c, d - 1)) if d else (1, (s, c - 1, 0)) if c else (0, (s - 1, 0, 0))
            losses[counts] = smaller, TYPE_CHANCES[kind]
            counts = smaller
    return losses


def _by_size(remnants: _Remnants) -> Iterator[tuple[int, Integers]]:
    for size, group in enumerate(remnants.by_size, 1):
        for start in range(0, len(group), _CHUNK):
            yield size, group[start : start + _CHUNK]


def _in_formation(
    fleets: Sequence[Fleet], formation: int, remnants: _Remnants
) -> Iterator[tuple[Integers, Integers]]:
    """The fleets in a formation, a chunk at a time: their places in the list, and their remnant numbers."""
    places = [place for place, fleet in enumerate(fleets) if formation == fleet.F]
    for start in range(0, len(places), _CHUNK):
        chunk = places[start : start + _CHUNK]
        yield np.array(chunk), np.array([remnants.number[fleets[place].counts] for place in chunk])
