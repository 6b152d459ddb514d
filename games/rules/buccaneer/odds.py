"""How a fight is likely to go, judged from one seat's view."""

from functools import lru_cache

import msgspec

from games.rules.buccaneer.chart import TRADE_PORTS
from games.rules.buccaneer.pieces import CREW_KINDS, strength
from games.rules.buccaneer.view import BuccaneerView

_COPIES = 6


class Odds(msgspec.Struct, frozen=True):
    win: float
    draw: float
    lose: float
    certain: bool
    """Whether the rival's strength is known, and not estimated."""


@lru_cache(maxsize=512)
def _ways(ones: int, twos: int, threes: int) -> list[int]:
    """In how many ways cards of one colour make each sum."""
    ways = [1]
    for value in [1] * ones + [2] * twos + [3] * threes:
        ways = [
            without + within for without, within in zip(ways + [0] * value, [0] * value + ways, strict=True)
        ]
    return ways


def against(view: BuccaneerView, rival: int) -> Odds:
    """Counts every set of unseen cards that would give the rival's sailing distance as equally likely."""
    ship, mine = view.ships[rival], strength(view.crew)
    if ship.shown is not None:
        return Odds(float(mine > ship.shown), float(mine == ship.shown), float(mine < ship.shown), True)
    seen = [
        *view.crew,
        *view.flat_island.crew,
        *(card for port in TRADE_PORTS for card in view.ports[port].crew),
    ]
    unseen = [_COPIES - seen.count(card) for card in CREW_KINDS]
    reds, blacks = _ways(*unseen[:3]), _ways(*unseen[3:])
    win = draw = lose = 0
    for crew_total in (0, 1) if ship.sails == 1 else (ship.sails,):
        for red in range(max(0, crew_total - len(blacks) + 1), min(crew_total + 1, len(reds))):
            hands, theirs = reds[red] * blacks[crew_total - red], abs(2 * red - crew_total)
            win += hands * (mine > theirs)
            draw += hands * (mine == theirs)
            lose += hands * (mine < theirs)
    hands = win + draw + lose
    return Odds(win / hands, draw / hands, lose / hands, hands in (win, draw, lose))
