"""Moving crew cards in secret.

Only those who handle the cards are told which they are. Everyone else is told the new sailing distances,
and in words that depend on nothing more: even the size of a hand is private.
"""

from collections.abc import Sequence

from games.engine.events import Log, who
from games.rules.buccaneer.pieces import Crew, listed, move, sailing_distance
from games.rules.buccaneer.state import State


def muster(state: State, seats: Sequence[int], log: Log, what: str) -> None:
    """Tells everyone `what` happened to these crews, and how far each ship now sails."""
    sails = [sailing_distance(state.ships[seat].hand) for seat in seats]
    for seat in seats:
        state.ships[seat].shown = None
    if len(seats) == 1:
        text = f"{what}, and now sails {sails[0]}."
    else:
        text = f"{what}. Now {who(seats[0])} sails {sails[0]} and {who(seats[1])} sails {sails[1]}."
    log.public("crew", text, seats=seats, sails=sails)


def deal(state: State, seat: int, count: int, log: Log) -> None:
    """Takes cards from the top of the deck, or all that remain."""
    cards = state.crew_deck[:count]
    move(cards, state.crew_deck, state.ships[seat].hand)
    text = (
        f"{who(seat)} draws {listed(cards)}." if cards or not count else "No crew are left on Pirate Island."
    )
    log.private([seat], "cards", text, giver=None, taker=seat, cards=cards)


def draw(state: State, seat: int, count: int, log: Log) -> None:
    deal(state, seat, count, log)
    muster(state, [seat], log, f"{who(seat)} sends to Pirate Island for crew")


def discard(state: State, seat: int, cards: list[Crew], log: Log) -> None:
    """Puts cards under the deck."""
    move(cards, state.ships[seat].hand, state.crew_deck)
    text = f"{who(seat)} returns {listed(cards)}."
    log.private([seat], "cards", text, giver=seat, taker=None, cards=cards)


def dismiss(state: State, seat: int, cards: list[Crew], log: Log) -> None:
    discard(state, seat, cards, log)
    muster(state, [seat], log, f"{who(seat)} sends crew back to Pirate Island")


def receive(state: State, giver: int, taker: int, cards: list[Crew], log: Log) -> None:
    """Adds cards that have already left the giver's hand."""
    state.ships[taker].hand += cards
    text = f"{who(giver)} hands {who(taker)} {listed(cards)}."
    log.private(sorted([giver, taker]), "cards", text, giver=giver, taker=taker, cards=cards)


def surrender(state: State, giver: int, taker: int, cards: list[Crew], log: Log) -> None:
    for card in cards:
        state.ships[giver].hand.remove(card)
    receive(state, giver, taker, cards, log)
    muster(state, [taker, giver], log, f"{who(taker)} takes crew from {who(giver)}")
