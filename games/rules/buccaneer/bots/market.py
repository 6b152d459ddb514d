"""A bot's dealings in port."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from games.rules.buccaneer import actions, deals
from games.rules.buccaneer.bots.worth import Purser
from games.rules.buccaneer.chart import PORTS, Port
from games.rules.buccaneer.pieces import VALUE, Crew, Treasure, lean, total

_Sums = dict[int, list[Crew]]
_Load = tuple[Treasure, ...]
_Deal = tuple[float, actions.Action]


@lru_cache(maxsize=1024)
def _purses(cards: tuple[Crew, ...]) -> _Sums:
    return deals.purses(cards)


@lru_cache(maxsize=1024)
def _swaps(cargo: _Load, stocked: _Load) -> list[tuple[_Load, _Load, int]]:
    """One swap for each change in the cargo's value and size, with the change in value."""
    swaps: dict[tuple[int, int], tuple[_Load, _Load]] = {}
    for given, taken in deals.swaps(cargo, stocked):
        swaps.setdefault((total(taken) - total(given), len(taken) - len(given)), (given, taken))
    return [(given, taken, gain) for (gain, _), (given, taken) in swaps.items()]


def best_deal(purser: Purser, port: Port) -> _Deal | None:
    """The deal after which the ship's outlook from this port is best, if any beats making none."""
    ship = purser.view.ship
    idle = purser.outlook(PORTS[port], total(purser.view.crew), total(ship.cargo), len(ship.cargo))
    best = max(_deals(purser, port), key=lambda deal: deal[0], default=None)
    return best if best and best[0] > idle else None


def _deals(purser: Purser, port: Port) -> Iterator[_Deal]:
    view, square = purser.view, PORTS[port]
    ship, stock = view.ship, view.ports[port]
    crew, cargo, pieces = total(view.crew), total(ship.cargo), len(ship.cargo)
    owner = next((seat for seat, rival in view.rivals.items() if rival.home == port), None)

    def harm(points: int) -> float:
        return 0 if owner is None else purser.harm(owner, points)

    mine, theirs = _purses(tuple(view.crew)), _purses(tuple(stock.crew))
    for given, taken, gain in _swaps(tuple(ship.cargo), tuple(stock.treasure)):
        change = next((value for value in theirs if value + gain in mine), None)
        if gain and change is not None:
            worth = purser.outlook(square, crew - gain, cargo + gain, pieces + len(taken) - len(given))
            # The owner is paid in crew, which makes up for much of the loss.
            worth += harm(gain) - (owner is not None) * purser.style.spite * purser.style.crew * gain
            yield worth, actions.BuccaneerTrade(mine[change + gain], list(given), theirs[change], list(taken))
    for card in ship.held:
        if card.effect == "chart":
            continue
        hands, treasure = deals.wares(stock, card.limit, ship.room if card.effect == "coins" else 0)
        # A card that is kept can be spent later.
        kept = (0.4 if card.effect == "coins" else 0.1) * card.limit
        if hands:
            worth = purser.outlook(square, crew + total(hands), cargo, pieces)
            yield worth - kept, actions.BuccaneerSpend(card.number, crew=hands)
        if treasure:
            worth = purser.outlook(square, crew, cargo + total(treasure), pieces + len(treasure))
            yield worth + harm(total(treasure)) - kept, actions.BuccaneerSpend(card.number, treasure=treasure)
    if stock.silver and ship.cargo:
        pay = min(ship.cargo, key=VALUE.__getitem__)
        worth = purser.outlook(square, crew, cargo - VALUE[pay], pieces - 1)
        yield worth + purser.style.crew * min(total(stock.crew), 5) / 2, actions.BuccaneerHire(pay)


def _by_colour(cards: Sequence[Crew]) -> Iterator[tuple[int, int, list[Crew]]]:
    """Each different handful of the cards: its total, its lean and the handful."""
    reds, blacks = (deals.purses(card for card in cards if card[0] == colour) for colour in "RB")
    for red, red_cards in reds.items():
        for black, black_cards in blacks.items():
            yield red + black, red - black, red_cards + black_cards


def strongest(purser: Purser, port: Port, trade: actions.BuccaneerTrade) -> actions.BuccaneerTrade | None:
    """The same swap of treasure, settled with the cards that leave the hand strongest. None if empty."""
    hand, price = purser.view.crew, total(trade.take_treasure) - total(trade.give_treasure)
    payments: dict[int, list[tuple[int, list[Crew]]]] = {}
    for value, leaning, cards in _by_colour(hand):
        payments.setdefault(value, []).append((leaning, cards))
    now = lean(hand)
    _, _, paid, hired = max(
        (abs(now - paid_lean + hired_lean), -value, paid, hired)
        for value, hired_lean, hired in _by_colour(purser.view.ports[port].crew)
        for paid_lean, paid in payments.get(value + price, [])
    )
    if not paid and not trade.give_treasure:
        return None
    return actions.BuccaneerTrade(paid, trade.give_treasure, hired, trade.take_treasure)
