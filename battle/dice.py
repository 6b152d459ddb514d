"""Where the simulator gets its hits from."""

import os
from typing import Any, Protocol

import numpy as np
from numpy.random.bit_generator import ISeedSequence
from numpy.typing import DTypeLike, NDArray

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


class _SystemSeed(ISeedSequence):
    """Seeds straight from the operating system. numpy's usual mixing takes longer than a whole battle."""

    def generate_state(self, n_words: int, dtype: DTypeLike = np.uint32) -> NDArray[Any]:
        return np.frombuffer(os.urandom(n_words * np.dtype(dtype).itemsize), dtype)


def fresh_dice() -> BinomialDice:
    """Dice that share no state with any other battle, thread or process."""
    bits = np.random.PCG64(_SystemSeed())  # type: ignore[arg-type]  # numpy's stubs leave out ISeedSequence
    return BinomialDice(np.random.Generator(bits))
