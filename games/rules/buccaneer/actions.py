"""What a seat can send."""

from typing import Annotated

from msgspec import Meta

from games.engine.rules import Move
from games.rules.buccaneer.chart import SIZE, Heading
from games.rules.buccaneer.pieces import ALL_CREW, ALL_TREASURE, Crew, Treasure
from games.rules.buccaneer.state import SEATS

_Line = Annotated[int, Meta(ge=0, lt=SIZE)]
_Square = Annotated[tuple[_Line, _Line], Meta(description="Row from the south, column from the west.")]
_Crew = Annotated[list[Crew], Meta(max_length=len(ALL_CREW))]
_Treasure = Annotated[list[Treasure], Meta(max_length=len(ALL_TREASURE))]


class BuccaneerSail(Move, tag="sail", frozen=True):
    to: _Square


class BuccaneerTurn(Move, tag="turn", frozen=True):
    """Chooses a heading. In place of a move, it means staying where you are."""

    heading: Heading


class BuccaneerIntercept(Move, tag="intercept", frozen=True):
    """Halts a passing ship and fights it."""


class BuccaneerPass(Move, tag="pass", frozen=True):
    """Lets a ship by, or makes no deal."""


class BuccaneerKeep(Move, tag="keep", frozen=True):
    """The winner's whole cargo after a fight."""

    treasure: _Treasure


class BuccaneerRetreat(Move, tag="retreat", frozen=True):
    to: _Square


class BuccaneerTake(Move, tag="take", frozen=True):
    """Takes treasure, or none, from Treasure Island."""

    treasure: _Treasure


class BuccaneerRecruit(Move, tag="recruit", frozen=True):
    """Draws crew in place of treasure."""


class BuccaneerPick(Move, tag="pick", frozen=True):
    rival: Annotated[int, Meta(ge=0, lt=SEATS)]


class BuccaneerTrade(Move, tag="trade", frozen=True):
    give_crew: _Crew = []
    give_treasure: _Treasure = []
    take_crew: _Crew = []
    take_treasure: _Treasure = []


class BuccaneerSpend(Move, tag="spend", frozen=True):
    """Buys from a port with a held chance card."""

    card: Annotated[int, Meta(ge=1, le=99)]
    crew: _Crew = []
    treasure: _Treasure = []


class BuccaneerHire(Move, tag="hire", frozen=True):
    """Hires Long John Silver."""

    pay: Treasure


Action = (
    BuccaneerSail
    | BuccaneerTurn
    | BuccaneerIntercept
    | BuccaneerPass
    | BuccaneerKeep
    | BuccaneerRetreat
    | BuccaneerTake
    | BuccaneerRecruit
    | BuccaneerPick
    | BuccaneerTrade
    | BuccaneerSpend
    | BuccaneerHire
)
