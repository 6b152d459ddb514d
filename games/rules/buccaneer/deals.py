"""Which trades balance."""

from collections.abc import Iterable, Iterator, Sequence

from games.rules.buccaneer.actions import BuccaneerTrade
from games.rules.buccaneer.pieces import HOLD, VALUE, Crew, Treasure, loads, total
from games.rules.buccaneer.state import BuccaneerStock


def purses(cards: Iterable[Crew]) -> dict[int, list[Crew]]:
    """Each sum that can be made of these cards, with one way to make it."""
    sums: dict[int, list[Crew]] = {0: []}
    for card in cards:
        for value, purse in list(sums.items()):
            sums.setdefault(value + VALUE[card], [*purse, card])
    return sums


def swaps(
    cargo: Sequence[Treasure], stocked: Sequence[Treasure]
) -> Iterator[tuple[tuple[Treasure, ...], tuple[Treasure, ...]]]:
    """Each (given, taken) of treasure that fits the hold, starting with those that give none."""
    for given in reversed(loads(cargo, HOLD)):
        for taken in loads(stocked, HOLD - len(cargo) + len(given)):
            yield given, taken


def any_trade(
    hand: Sequence[Crew], cargo: Sequence[Treasure], stock: BuccaneerStock
) -> BuccaneerTrade | None:
    """A legal trade, if there is one."""
    mine, theirs = purses(hand), purses(stock.crew)
    for given, taken in swaps(cargo, stock.treasure):
        for value, hired in theirs.items():
            price = value + total(taken)
            if price and (paid := mine.get(price - total(given))) is not None:
                return BuccaneerTrade(paid, list(given), hired, list(taken))
    return None


def wares(stock: BuccaneerStock, limit: int, room: int) -> tuple[list[Crew], list[Treasure]]:
    """The most crew, and the most treasure, that a held card could buy."""
    crews = purses(stock.crew)
    return crews[max(value for value in crews if value <= limit)], list(loads(stock.treasure, room, limit)[0])
