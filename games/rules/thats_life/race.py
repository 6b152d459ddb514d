"""The position, and how pieces move in it.

A place is 0 for the start, 1 to 32 for the cards as they were laid, and 33 for the finish. It never changes,
however the path closes up.
"""

from bisect import bisect_right
from typing import Literal

import msgspec

from games.rules.thats_life.cards import DECK

START = 0
FINISH = len(DECK) + 1
SIDES = 6

Piece = Literal["pawn", "guard"]


class Race(msgspec.Struct):
    cards: dict[int, int]
    """The card at each place that is still in the path."""
    pawns: list[list[int]]
    guards: list[int]
    hands: list[list[int]]
    turn: int | None
    roll: int | None
    """Rolled as the turn begins. Both are None once every pawn has finished."""
    moves_made: int = 0

    @property
    def path(self) -> list[int]:
        return sorted(self.cards)

    def route(self, origin: int, roll: int) -> list[int]:
        """The places that a piece steps on. Taken cards do not count, and the finish needs no exact roll."""
        path = self.path
        return [*path[bisect_right(path, origin) :], FINISH][:roll]

    def pawns_on(self, place: int) -> int:
        return sum(pawns.count(place) for pawns in self.pawns)

    def movable(self, seat: int) -> list[tuple[Piece, int]]:
        """Each kind of piece that the seat may move, and where it stands. Its own pawns come first."""
        pawns = [place for place in sorted(set(self.pawns[seat])) if place != FINISH]
        guards = [place for place in sorted(set(self.guards)) if place != FINISH and self.pawns_on(place)]
        return [*(("pawn", place) for place in pawns), *(("guard", place) for place in guards)]

    def card_left_behind(self, place: int) -> int | None:
        """The card that a piece must take if it leaves the place: only the last one there takes it."""
        return self.cards.get(place) if self.pawns_on(place) + self.guards.count(place) == 1 else None

    def pieces(self, seat: int, piece: Piece) -> list[int]:
        return self.pawns[seat] if piece == "pawn" else self.guards

    def move(self, seat: int, piece: Piece, origin: int, roll: int) -> None:
        """Makes a legal move, taking the card if it must be taken."""
        if self.card_left_behind(origin) is not None:
            self.hands[seat].append(self.cards.pop(origin))
        pieces = self.pieces(seat, piece)
        pieces[pieces.index(origin)] = self.route(origin, roll)[-1]

    def after(self, seat: int, piece: Piece, origin: int, roll: int) -> "Race":
        """The pieces and cards as a move would leave them, for a robot to ponder."""
        pawns, hands = [*map(list, self.pawns)], [*map(list, self.hands)]
        race = Race(dict(self.cards), pawns, list(self.guards), hands, turn=None, roll=None)
        race.move(seat, piece, origin, roll)
        return race

    def is_racing(self, seat: int) -> bool:
        return min(self.pawns[seat]) < FINISH

    def next_after(self, seat: int) -> int | None:
        """Who plays next: the same seat when it races on alone, and None when every pawn has finished."""
        seats = len(self.pawns)
        later = ((seat + offset) % seats for offset in range(1, seats + 1))
        return next(filter(self.is_racing, later), None)
