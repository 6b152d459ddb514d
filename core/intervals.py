"""How far a sampled share can be trusted."""

import math

_Z_95 = 1.959964


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% score interval, which stays honest near 0 and 1."""
    spread = _Z_95**2
    middle = (wins + spread / 2) / (games + spread)
    half = _Z_95 * math.sqrt(max(0.0, wins * (games - wins) / games) + spread / 4) / (games + spread)
    return max(0.0, middle - half), min(1.0, middle + half)
