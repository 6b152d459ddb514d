"""Distributions of the hits that ships score in one volley."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from army.fleets import Fleet
from army.ships import HIT_CHANCE, SHIPS

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

TYPE_CHANCES = tuple(HIT_CHANCE[ship.hits_on] for ship in SHIPS)

# Cutting tails below this keeps a volley of n ships about √n wide.
_NEGLIGIBLE_TAIL = 1e-18


class Volley(NamedTuple):
    """`chances[i]` is the chance of `fewest + i` hits."""

    fewest: int
    chances: Floats

    @property
    def most(self) -> int:
        return self.fewest + len(self.chances) - 1

    def joined_by(self, chances: Floats) -> "Volley":
        """This volley and another, whose `chances` start from no hits."""
        return Volley(self.fewest, np.convolve(self.chances, chances)).trimmed(1.0)

    def trimmed(self, chance_of_firing: float) -> "Volley":
        """Without the tails that are too unlikely to matter, given how likely the volley is to be fired."""
        kept = (self.chances > _NEGLIGIBLE_TAIL / chance_of_firing).nonzero()[0]
        return Volley(self.fewest + int(kept[0]), self.chances[kept[0] : kept[-1] + 1])


NO_FIRE = Volley(0, np.ones(1))


def ship_chances(fleet: Fleet) -> list[float]:
    """Each ship's chance to hit, strongest first, so that the first n are the last n to survive."""
    chances: list[float] = []
    for chance, count in zip(TYPE_CHANCES, fleet.counts, strict=True):
        chances += [chance] * count
    return chances


def hit_table(chances: Sequence[float]) -> Floats:
    """`table[n, h]` is the chance that the first n ships score h hits."""
    table = np.zeros((len(chances) + 1, len(chances) + 1))
    row = table[0, :1] = NO_FIRE.chances
    for ships, chance in enumerate(chances, 1):
        # Correlating with the reversed pair is a convolution, at half the overhead of np.convolve.
        row = table[ships, : ships + 1] = np.correlate(row, (chance, 1 - chance), "full")
    return table
