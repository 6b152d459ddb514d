"""Small positions. Seats 0 to 3 belong to London, Genoa, Marseilles and Cadiz, and seat 0 is to move."""

import pytest

from core.errors import Illegal
from games.engine.dice import LoadedDice
from games.engine.events import named
from games.engine.play import Game, read_action
from games.rules.buccaneer import RULES
from games.rules.buccaneer.chart import PORT_AT, PORTS
from games.rules.buccaneer.pieces import ALL_CREW, ALL_TREASURE, move
from games.rules.buccaneer.tests.contract import check

COAST = (7, 9)
"""A square on the south coast of Treasure Island."""
NAMES = ["Anne", "Bart", "Cal", "Drake"]


def cards(text):
    return text.split()


def ship(square=None, heading="N", hand="", cargo="", held=()):
    return {"square": square, "heading": heading, "hand": hand, "cargo": cargo, "held": held}


class Position:
    """Pieces come out of the decks and off Treasure Island, so all of them are always somewhere.

    `deck` is the top of the crew deck. With `only_deck`, or with `island`, the remainder is put in Amsterdam.
    """

    def __init__(self, *ships, chance=(), deck="", only_deck=False, island=None, silver=None, **stocks):
        self.game = Game(RULES, 4, LoadedDice(then=1))
        state = self.game.state
        state.crew_deck, state.treasure_island = list(ALL_CREW), list(ALL_TREASURE)
        for stock in state.ports.values():
            stock.crew, stock.treasure = [], []
        for seat, placed in enumerate(state.ships):
            wanted = ships[seat] if seat < len(ships) else ship()
            placed.square = wanted["square"] or PORTS[placed.home]
            placed.heading = None if placed.square in PORT_AT else wanted["heading"]
            placed.hand = []
            move(cards(wanted["hand"]), state.crew_deck, placed.hand)
            move(cards(wanted["cargo"]), state.treasure_island, placed.cargo)
            move(wanted["held"], state.chance_deck, placed.held)
        for name, pieces in stocks.items():
            stock = state.flat_island if name == "flat" else state.ports[name]
            move([p for p in cards(pieces) if p in ALL_CREW], state.crew_deck, stock.crew)
            move([p for p in cards(pieces) if p in ALL_TREASURE], state.treasure_island, stock.treasure)
        if silver:
            state.chance_deck.remove(21)
            state.ports[silver].silver = 21
        spare = state.ports["Amsterdam"]
        state.chance_deck = _on_top(chance, state.chance_deck)
        state.crew_deck = _on_top(cards(deck), state.crew_deck)
        if only_deck:
            spare.crew += state.crew_deck[len(cards(deck)) :]
            state.crew_deck = cards(deck)
        if island is not None:
            spare.treasure += state.treasure_island
            state.treasure_island = []
            move(cards(island), spare.treasure, state.treasure_island)
        self.events = []
        check(state)

    @property
    def state(self):
        return self.game.state

    @property
    def ships(self):
        return self.state.ships

    @property
    def asked(self):
        """Who owes a decision, and of what kind."""
        pending = self.state.pending
        return pending and (pending.seat, pending.__struct_config__.tag)

    def play(self, type, **fields):
        """The awaited seat acts, on a saved and reloaded state. Every piece must still be in one place."""
        self.events = self.game.act(self.asked[0], read_action(RULES, {"type": type, **fields}))
        check(self.state)
        return self

    def refusal(self, type, **fields):
        with pytest.raises(Illegal) as refused:
            self.play(type, **fields)
        return refused.value

    def preview(self, type, **fields):
        return RULES.preview(self.game.view(self.asked[0]), read_action(RULES, {"type": type, **fields}))

    def offered(self):
        return {choice.type: choice for choice in self.game.choices(self.asked[0])}

    def told(self, seat):
        """What the latest action told a seat."""
        return [event.told(NAMES) for event in self.events if event.reaches(seat)]

    def said(self, seat=None):
        return " ".join(named(event.text, NAMES) for event in self.events if event.reaches(seat))

    def skip_to(self, seat):
        """Lets the ships before a seat make harmless moves."""
        while self.asked != (seat, "move"):
            offered = self.offered()
            if "turn" in offered:
                self.play("turn", heading=offered["turn"].fields["heading"].values[0])
            else:
                self.play("sail", to=offered["sail"].fields["to"].values[0])
        return self


def _on_top(top, deck):
    placed = []
    move(top, deck, placed)
    return placed + deck


def drawing(number, *rivals, square=COAST, heading="S", hand="", cargo="", faces=(), **rest):
    """Seat 0 stays on the coast of Treasure Island, and draws this chance card."""
    position = Position(ship(square, heading, hand, cargo), *rivals, chance=[number], **rest)
    position.game.dice = LoadedDice(*faces)
    return position.play("turn", heading=heading)


def calling(port, *rivals, hand="", cargo="", held=(), **rest):
    """Seat 0 sails into a port from the next square."""
    row, column = PORTS[port]
    start, heading = ((row, column + 1), "W") if column < 19 else ((row, column - 1), "E")
    return Position(ship(start, heading, hand, cargo, held), *rivals, **rest).play("sail", to=PORTS[port])
