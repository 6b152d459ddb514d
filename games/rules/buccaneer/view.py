"""What one seat, or a spectator, may see."""

from functools import cache

import msgspec

from games.rules.buccaneer.cards import CARDS
from games.rules.buccaneer.chart import PORTS, Heading, Port, Square
from games.rules.buccaneer.effects import Held
from games.rules.buccaneer.pieces import HOLD, Crew, Treasure, highest, sailing_distance, strength
from games.rules.buccaneer.ports import score
from games.rules.buccaneer.state import BuccaneerAskTreasure, BuccaneerFight, BuccaneerStock, Pending, State


class BuccaneerCard(msgspec.Struct, frozen=True):
    number: int
    name: str
    text: str
    effect: str
    limit: int
    """What a held card is worth; 0 for any other."""


class BuccaneerShip(msgspec.Struct, frozen=True):
    home: Port
    square: Square
    heading: Heading | None
    sails: int
    cargo: list[Treasure]
    held: list[BuccaneerCard]
    score: int
    shown: int | None
    """The strength that it showed in a fight, unless its crew may have changed since."""

    @property
    def room(self) -> int:
        return HOLD - len(self.cargo)


class BuccaneerDrawn(msgspec.Struct, frozen=True):
    seat: int
    card: BuccaneerCard


class BuccaneerView(msgspec.Struct, frozen=True):
    you: int | None
    hand: list[Crew] | None
    """Yours, with the card held longest first."""
    strength: int | None
    ships: list[BuccaneerShip]
    ports: dict[Port, BuccaneerStock]
    flat_island: BuccaneerStock
    treasure_island: list[Treasure]
    drawn: BuccaneerDrawn | None
    """The latest chance card."""
    fight: BuccaneerFight | None
    """The fight that the latest move led to."""
    round: int
    active: int
    pending: Pending | None
    winner: int | None

    @property
    def seat(self) -> int:
        """`you`, for code that only ever gets a player's view."""
        assert self.you is not None
        return self.you

    @property
    def ship(self) -> BuccaneerShip:
        return self.ships[self.seat]

    @property
    def crew(self) -> list[Crew]:
        return self.hand or []

    @property
    def rivals(self) -> dict[int, BuccaneerShip]:
        return {seat: ship for seat, ship in enumerate(self.ships) if seat != self.you}

    @property
    def taken(self) -> dict[Square, int]:
        """The rival on each square that has one."""
        return {ship.square: seat for seat, ship in self.rivals.items()}


@cache
def face(number: int) -> BuccaneerCard:
    card = CARDS[number]
    limit = card.effect.limit if isinstance(card.effect, Held) else 0
    return BuccaneerCard(number, card.name, card.text, str(card.effect.__struct_config__.tag), limit)


def _copy(stock: BuccaneerStock) -> BuccaneerStock:
    return BuccaneerStock(list(stock.crew), list(stock.treasure), stock.silver)


def view_of(state: State, seat: int | None) -> BuccaneerView:
    hand = None if seat is None else list(state.ships[seat].hand)
    pending = state.pending
    if isinstance(pending, BuccaneerAskTreasure) and pending.seat != seat:
        pending = msgspec.structs.replace(pending, crew=None)
    return BuccaneerView(
        you=seat,
        hand=hand,
        strength=None if hand is None else strength(hand),
        ships=[
            BuccaneerShip(
                home=ship.home,
                square=ship.square,
                heading=ship.heading,
                sails=sailing_distance(ship.hand),
                cargo=list(ship.cargo),
                held=[face(number) for number in ship.held],
                score=score(state, index),
                shown=ship.shown,
            )
            for index, ship in enumerate(state.ships)
        ],
        ports={port: _copy(state.ports[port]) for port in PORTS},
        flat_island=_copy(state.flat_island),
        treasure_island=highest(state.treasure_island, len(state.treasure_island)),
        drawn=BuccaneerDrawn(state.drawn[0], face(state.drawn[1])) if state.drawn else None,
        fight=state.fight,
        round=state.round,
        active=state.active,
        pending=pending,
        winner=state.winner,
    )
