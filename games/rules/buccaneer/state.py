"""Everything about a game in progress, including the decision that it is waiting for."""

import msgspec

from games.rules.buccaneer.chart import HOME_PORTS, Heading, Port, Square
from games.rules.buccaneer.pieces import HOLD, Crew, Treasure

SEATS = 4


class Question(msgspec.Struct, frozen=True, tag_field="kind"):
    """A decision that a seat owes."""

    seat: int


class BuccaneerAskMove(Question, tag="move", frozen=True):
    """Sail, or stay and turn."""


class BuccaneerAskHeading(Question, tag="heading", frozen=True):
    """Choose a heading."""


class BuccaneerAskIntercept(Question, tag="intercept", frozen=True):
    """Halt the active ship, which is bound for `to`, or let it by."""

    to: Square


class BuccaneerAskSpoils(Question, tag="spoils", frozen=True):
    """Choose what to keep of both cargoes."""

    loser: int


class BuccaneerAskRetreat(Question, tag="retreat", frozen=True):
    """Leave the square of a fight."""


class BuccaneerAskTreasure(Question, tag="treasure", frozen=True):
    """Take treasure up to `limit` from Treasure Island, by the chance card numbered `card`."""

    card: int
    limit: int
    crew: int | None = 0
    """The crew cards that may be drawn instead. Null in the view of anyone but the chooser."""


class BuccaneerAskRival(Question, tag="rival", frozen=True):
    """Name the rival on whom a chance card falls."""

    card: int
    rivals: list[int]


class BuccaneerAskDeal(Question, tag="deal", frozen=True):
    """Make one deal in a port, or none."""

    port: Port


Pending = (
    BuccaneerAskMove
    | BuccaneerAskHeading
    | BuccaneerAskIntercept
    | BuccaneerAskSpoils
    | BuccaneerAskRetreat
    | BuccaneerAskTreasure
    | BuccaneerAskRival
    | BuccaneerAskDeal
)


class Ship(msgspec.Struct):
    home: Port
    square: Square
    heading: Heading | None = None
    """None in port."""
    cargo: list[Treasure] = []
    hand: list[Crew] = []
    held: list[int] = []
    shown: int | None = None
    """The strength that it showed in a fight, until its crew may have changed."""

    @property
    def room(self) -> int:
        return HOLD - len(self.cargo)


class BuccaneerStock(msgspec.Struct):
    """What lies in a port or on Flat Island."""

    crew: list[Crew] = []
    treasure: list[Treasure] = []
    silver: int | None = None
    """Long John Silver's card, while he waits here to be hired."""


class BuccaneerFight(msgspec.Struct, frozen=True):
    attacker: int
    defender: int
    attack: int
    defence: int
    winner: int | None
    """None after a draw."""


class State(msgspec.Struct):
    ships: list[Ship]
    ports: dict[Port, BuccaneerStock]
    flat_island: BuccaneerStock
    treasure_island: list[Treasure]
    crew_deck: list[Crew]
    """Both decks have their top card first."""
    chance_deck: list[int]
    active: int
    round: int = 1
    pending: Pending | None = None
    asked: int = 0
    """Counts the decisions, to tell one from the next."""
    unresolved: bool = False
    """Whether the active ship has yet to resolve its square this turn."""
    drawn: tuple[int, int] | None = None
    """The seat that drew the latest chance card, and its number."""
    fight: BuccaneerFight | None = None
    """The fight that the latest move led to."""
    winner: int | None = None

    def ask(self, question: Pending) -> None:
        self.pending = question
        self.asked += 1

    def rivals(self, seat: int) -> list[int]:
        return [other for other in range(SEATS) if other != seat]

    def order_from(self, seat: int) -> list[int]:
        """Every seat in the order of play, starting with this one."""
        places = [HOME_PORTS.index(ship.home) for ship in self.ships]
        return sorted(range(SEATS), key=lambda other: (places[other] - places[seat]) % SEATS)

    def owner(self, port: Port) -> int | None:
        return next((seat for seat, ship in enumerate(self.ships) if ship.home == port), None)

    def taken(self, seat: int) -> list[Square]:
        """The squares of a seat's rivals."""
        return [self.ships[rival].square for rival in self.rivals(seat)]
