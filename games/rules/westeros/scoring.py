"""Who is winning."""

from collections.abc import Sequence


def leaders(houses: Sequence[int], owners: Sequence[int], armies: Sequence[int]) -> list[int]:
    """Those of `houses` with the most kingdoms, and among them the most battalions."""
    standings = dict.fromkeys(houses, (0, 0))
    for owner, army in zip(owners, armies, strict=True):
        if owner in standings:
            kingdoms, battalions = standings[owner]
            standings[owner] = (kingdoms + 1, battalions + army)
    best = max(standings.values())
    return [house for house in houses if standings[house] == best]
