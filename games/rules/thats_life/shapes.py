"""What programs send and see: options, actions and the view."""

from typing import Annotated

import msgspec

from games.engine.rules import Move
from games.rules.thats_life.cards import Face
from games.rules.thats_life.race import FINISH, START, Piece

Place = Annotated[int, msgspec.Meta(ge=START, le=FINISH)]


class LifeOptions(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    shuffled: Annotated[
        bool, msgspec.Meta(title="Shuffle cards", description="Lay the path in a random order.")
    ] = False


class LifeMovePawn(Move, tag="pawn", frozen=True):
    origin: Place = msgspec.field(name="from")


class LifeMoveGuard(Move, tag="guard", frozen=True):
    origin: Place = msgspec.field(name="from")


LifeAction = LifeMovePawn | LifeMoveGuard


def action_for(piece: Piece, origin: int) -> LifeAction:
    return LifeMovePawn(origin) if piece == "pawn" else LifeMoveGuard(origin)


def piece_of(action: LifeAction) -> Piece:
    return "pawn" if isinstance(action, LifeMovePawn) else "guard"


class LifePathCard(msgspec.Struct, frozen=True):
    place: int
    value: int
    face: Face


class LifeHeldCard(msgspec.Struct, frozen=True):
    value: int
    face: Face


class LifePlayer(msgspec.Struct, frozen=True):
    pawns: list[int]
    cards: list[LifeHeldCard]
    score: int


class LifeForecast(msgspec.Struct, frozen=True):
    """A move that is open to the player whose turn it is, and what would come of it."""

    piece: Piece
    origin: int = msgspec.field(name="from")
    to: int
    takes: int | None
    score: int
    text: str


class LifeView(msgspec.Struct, frozen=True):
    seat: int | None
    path: list[LifePathCard]
    players: list[LifePlayer]
    guards: list[int]
    turn: int | None
    roll: int | None
    moves: list[LifeForecast]
