"""The chance that an attack succeeds."""

from typing import Literal

import msgspec
import numpy as np
from numpy.typing import NDArray

from games.rules.risc.battle import DUEL_ODDS
from games.rules.risc.units import LEVELS, Force

EXACT_UP_TO = 300
"""Units on both sides together. The work grows with the cube of this."""

_SAMPLED_DUELS = 2_000_000
_FEWEST_SAMPLES = 200
_DUEL_ODDS = np.array(DUEL_ODDS)

Line = NDArray[np.intp]
"""A side's levels, unit by unit, weakest first. A battle eats it from both ends."""


class Odds(msgspec.Struct, frozen=True):
    method: Literal["exact", "sampled"]
    attacker_wins: float
    margin: float = 0.0
    """Half the width of a sampled figure's 95% interval."""


def odds(attackers: Force, defenders: Force) -> Odds:
    if not any(attackers) or not any(defenders):
        return Odds("exact", float(any(attackers)))
    attacking, defending = np.repeat(LEVELS, attackers), np.repeat(LEVELS, defenders)
    if len(attacking) + len(defending) <= EXACT_UP_TO:
        return Odds("exact", _exact(attacking, defending))
    return _sampled(attacking, defending)


def _duel_odds(attacking: Line, defending: Line, duel: int, strong: Line, weak: Line) -> NDArray[np.float64]:
    """The attacker's chance in this duel, having lost so many units from the strong end and from the weak.

    Every duel so far that cost the attacker nothing cost the defender a unit, so these fix both lines.
    """
    if duel % 2 == 0:
        ours, theirs = len(attacking) - 1 - strong, duel // 2 - strong
    else:
        ours, theirs = weak, len(defending) - 1 - (duel // 2 - weak)
    chances: NDArray[np.float64] = _DUEL_ODDS[
        attacking.take(ours, mode="clip"), defending.take(theirs, mode="clip")
    ]
    return chances


def _exact(attacking: Line, defending: Line) -> float:
    # chance[s, w]: the battle is still on, and the attacker has lost s strong units and w weak ones.
    size = min(len(attacking), (len(attacking) + len(defending)) // 2 + 1) + 1
    strong, weak = np.arange(size)[:, None], np.arange(size)[None, :]
    losses = strong + weak
    beaten = losses >= len(attacking)
    chance = np.zeros((size, size))
    chance[0, 0] = 1.0
    wins = 0.0
    for duel in range(len(attacking) + len(defending) - 1):
        lost = chance * (1 - _duel_odds(attacking, defending, duel, strong, weak))
        chance -= lost
        if duel % 2 == 0:
            chance[1:] += lost[:-1]
        else:
            chance[:, 1:] += lost[:, :-1]
        won = losses == duel + 1 - len(defending)
        wins += chance[won].sum()
        chance[won | beaten] = 0
    return min(float(wins), 1.0)


def _sampled(attacking: Line, defending: Line) -> Odds:
    # A fixed seed, so that asking twice gives one answer.
    random = np.random.default_rng(0)
    duels = len(attacking) + len(defending) - 1
    samples = max(_SAMPLED_DUELS // duels, _FEWEST_SAMPLES)
    strong, weak = losses = np.zeros((2, samples), dtype=np.intp)
    for duel in range(duels):
        losses[duel % 2] += random.random(samples) >= _duel_odds(attacking, defending, duel, strong, weak)
    # Duels after a battle's end change nothing: in this many, only one side can lose its whole line.
    wins = int((strong + weak < len(attacking)).sum())
    # Agresti and Coull's interval, which is not empty when every sample agrees.
    centre = (wins + 2) / (samples + 4)
    return Odds("sampled", wins / samples, 1.96 * (centre * (1 - centre) / (samples + 4)) ** 0.5)
