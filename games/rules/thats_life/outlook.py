"""How the hard robot judges a position: roughly the points that each player can expect to end with."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from games.rules.thats_life.cards import FORTUNE
from games.rules.thats_life.race import FINISH, SIDES, START, Race

_POISONS_TO_COME = (7, 5, 3, 2)
"""What fortunes may yet be spent on, by a player with a long way to go."""
_LONG_WAY = 3
_FORTUNE_AHEAD = 9


class Signs(NamedTuple):
    """One player's prospects. A card under a pawn counts for what it would add to that player's hand."""

    held: float
    alone_gain: float
    alone_loss: float
    contested_gain: float
    contested_loss: float
    guarded_gain: float
    guarded_loss: float
    gain_in_reach: float
    gain_further_on: float
    pawns_racing: float
    turns_left: float


WEIGHTS = Signs(0.95, 0.81, 0.62, 0.43, 0.78, 0.57, 0.58, 0.68, 0.25, 0.81, 0.28)
"""Fitted to games of self-play by benchmarks/thats_life_weights.py."""


def outlook(race: Race, weights: Sequence[float] = WEIGHTS) -> list[float]:
    return [sum(map(mul, weights, player)) for player in signs(race)]


def signs(race: Race) -> list[Signs]:
    path = race.path
    gains = [
        _FORTUNE_AHEAD if card == FORTUNE else max(card, 0) for card in map(race.cards.__getitem__, path)
    ]
    return [_signs_of(race, seat, path, gains) for seat in range(len(race.pawns))]


def _signs_of(race: Race, seat: int, path: Sequence[int], gains: Sequence[int]) -> Signs:
    pawns = race.pawns[seat]
    passed = [bisect_right(path, place) for place in pawns if place != FINISH]
    steps = sum(len(path) + 1 - cards for cards in passed)
    way = min(_LONG_WAY, len(passed) + (steps > 2 * SIDES))
    hand = race.hands[seat]
    held = worth = _worth(tuple(sorted(hand)), way)

    alone, contested, guarded = [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]
    for place in sorted(set(pawns) - {START, FINISH}):
        fuller = [*hand, race.cards[place]]
        change = _worth(tuple(sorted(fuller)), way) - worth
        share = pawns.count(place) / race.pawns_on(place)
        tally = guarded if place in race.guards else contested if share < 1 else alone
        tally[change < 0] += change * share
        if tally is alone:
            hand, worth = fuller, worth + change

    in_reach = sum(sum(gains[cards : cards + SIDES]) for cards in passed) / SIDES
    further_on = sum(sum(gains[cards + SIDES :]) for cards in passed) / SIDES
    return Signs._make((held, *alone, *contested, *guarded, in_reach, further_on, len(passed), steps / SIDES))


@lru_cache(maxsize=8192)
def _worth(hand: tuple[int, ...], way: int) -> float:
    """A hand's score, if its fortunes could also turn poisons that are still to come."""
    poisons = [
        *(-card for card in hand if card < 0),
        *(poison * way / _LONG_WAY for poison in _POISONS_TO_COME),
    ]
    return sum(hand) + 2 * sum(sorted(poisons, reverse=True)[: hand.count(FORTUNE)])
