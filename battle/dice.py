"""Where the simulator gets its hits from."""

from typing import Protocol

import numpy as np

from army.ships import HIT_CHANCE


class HitDice(Protocol):
    def hits(self, ships: int, hits_on: int, /) -> int:
        """How many of `ships` ships roll `hits_on` or more with two dice.

        Each round asks for the attacker's S, C and D, then the defender's. Types that do not fire are
        left out.
        """


class BinomialDice:
    """Answers with one binomial draw, so that a billion ships cost no more than ten."""

    def __init__(self, generator: np.random.Generator) -> None:
        self._binomial = generator.binomial

    def hits(self, ships: int, hits_on: int, /) -> int:
        return self._binomial(ships, HIT_CHANCE[hits_on])
