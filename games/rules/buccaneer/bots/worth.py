"""What a ship's lot is worth to a bot, in points of treasure."""

from functools import cache

import msgspec

from games.rules.buccaneer import chart
from games.rules.buccaneer.chart import PORTS, SIZE, Square
from games.rules.buccaneer.pieces import HOLD, TARGET, VALUE, highest, total
from games.rules.buccaneer.view import BuccaneerView


class Style(msgspec.Struct, frozen=True):
    """What a captain cares about."""

    turn: float = 0.8
    """The cost of one turn."""
    crew: float = 0.6
    """The worth of a point of crew in a large hand. In a small one it is worth more."""
    victory: float = 12.0
    """The extra worth of a cargo that would win the game."""
    spite: float = 0.0
    """The worth of a point that a rival loses."""
    block: float = 0.0
    """The worth of spoiling a rival's winning run."""
    caution: float = 0.0
    """How likely it thinks that a stronger rival will take a chance to attack."""
    foresight: bool = False
    """Whether it lines up its way home while it digs."""
    martial: bool = False
    """Whether it trades with an eye to its fighting strength."""


NORMAL = Style()
HARD = Style(crew=0.4, spite=0.3, block=8.0, caution=0.8, foresight=True, martial=True)

_SHORT_CREW = 7
_DIGGING_TURNS = 3.5
"""About two chance cards in seven offer treasure."""
_USUAL_FIND = 4.4


@cache
def _goal(square: Square) -> frozenset[Square]:
    return frozenset([square])


def turns_to(goal: Square | frozenset[Square], crew: int) -> dict[Square, int]:
    """The turns that a ship with this crew total needs from each square, if it is facing the right way."""
    return chart.moves_to(goal if isinstance(goal, frozenset) else _goal(goal), min(max(crew, 1), SIZE - 1))


class Purser:
    """Puts a value on crews, cargoes and rivals' losses, for the seat whose view it is given."""

    def __init__(self, view: BuccaneerView, style: Style) -> None:
        self.view = view
        self.style = style
        self.home = PORTS[view.ship.home]
        self.needed = TARGET - view.ship.score
        best = highest(view.treasure_island, 1)
        self._find = min(_USUAL_FIND, VALUE[best[0]]) if best else 0

    def crew(self, crew: int) -> float:
        return self.style.crew * crew + 0.3 * min(crew, _SHORT_CREW)

    def homeward(self, crew: int, cargo: int) -> float:
        """The worth of docking at home with this cargo."""
        if cargo >= self.needed:
            return self.needed + self.style.victory
        back = turns_to(chart.TREASURE_COAST, crew)[self.home]
        return cargo + self.crew(crew) + self._digging(0) - self.style.turn * back

    def _digging(self, pieces: int) -> float:
        """What is gained by digging until the hold is full and going home, against the usual round trip."""
        turn, wanted = self.style.turn, HOLD - pieces
        cycle = HOLD * (_USUAL_FIND - turn * _DIGGING_TURNS)
        return wanted * (self._find - turn * _DIGGING_TURNS) - cycle

    def ashore(self, crew: int, cargo: int, pieces: int) -> float:
        """The worth of reaching Treasure Island with room in the hold."""
        near_victory = 0.6 * self.style.victory if cargo + self._find >= self.needed else 0
        return min(cargo, self.needed) + self.crew(crew) + self._digging(pieces) + near_victory

    def outlook(self, square: Square, crew: int, cargo: int, pieces: int) -> float:
        """The worth of a ship that from here on only digs and goes home."""
        turn = self.style.turn
        plans = []
        if pieces:
            plans.append(self.homeward(crew, cargo) - self.haste(cargo) * turns_to(self.home, crew)[square])
        if pieces < HOLD:
            plans.append(
                self.ashore(crew, cargo, pieces) - turn * turns_to(chart.TREASURE_COAST, crew)[square]
            )
        return max(plans)

    def haste(self, cargo: int) -> float:
        """The cost of a turn on the way home."""
        return self.style.turn * (1.5 if cargo >= self.needed else 1)

    def harm(self, rival: int, points: int) -> float:
        """The worth of a rival's losing so many points, from the hold or from the home port."""
        ship = self.view.ships[rival]
        reach = ship.score + total(ship.cargo)
        blocked = reach - points < TARGET <= reach
        return self.style.spite * points * 2 * reach / TARGET + self.style.block * blocked
