"""Treasure and crew cards, and the sums that are done with them. Every list of them has the oldest first."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, product
from typing import Literal, TypeVar

Treasure = Literal["diamond", "ruby", "gold", "pearl", "rum"]
Crew = Literal["R1", "R2", "R3", "B1", "B2", "B3"]
Piece = TypeVar("Piece", bound=str)

TREASURE_KINDS: tuple[Treasure, ...] = ("diamond", "ruby", "gold", "pearl", "rum")
CREW_KINDS: tuple[Crew, ...] = ("R1", "R2", "R3", "B1", "B2", "B3")
ALL_TREASURE = tuple(kind for kind in TREASURE_KINDS for _ in range(4))
ALL_CREW = tuple(kind for kind in CREW_KINDS for _ in range(6))

VALUE: dict[str, int] = {"diamond": 5, "ruby": 5, "gold": 4, "pearl": 3, "rum": 2}
VALUE |= {card: int(card[1]) for card in CREW_KINDS}
_LEAN = {card: VALUE[card] if card[0] == "R" else -VALUE[card] for card in CREW_KINDS}

HOLD = 2
"""The pieces of treasure that a ship can carry."""
TARGET = 20

_NAMES: dict[str, str] = {kind: kind for kind in TREASURE_KINDS} | {"gold": "gold bar", "rum": "keg of rum"}
_NAMES |= {card: f"{'red' if card[0] == 'R' else 'black'} {card[1]}" for card in CREW_KINDS}
_PLURALS = {piece: f"{name}s" for piece, name in _NAMES.items()} | {"ruby": "rubies", "rum": "kegs of rum"}
_NUMBERS = {1: "a", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}


def total(pieces: Iterable[str]) -> int:
    return sum(map(VALUE.__getitem__, pieces))


def sailing_distance(hand: Iterable[Crew]) -> int:
    return total(hand) or 1


def lean(hand: Iterable[Crew]) -> int:
    """The red sum less the black sum."""
    return sum(map(_LEAN.__getitem__, hand))


def strength(hand: Iterable[Crew]) -> int:
    return abs(lean(hand))


def lowest(pieces: Iterable[Piece], count: int) -> list[Piece]:
    """Among equals, those held longest."""
    return sorted(pieces, key=VALUE.__getitem__)[:count]


def highest(pieces: Iterable[Piece], count: int) -> list[Piece]:
    """Among equals, those held longest."""
    return sorted(pieces, key=VALUE.__getitem__, reverse=True)[:count]


def move(pieces: Iterable[Piece], source: list[Piece], target: list[Piece]) -> None:
    for piece in list(pieces):
        source.remove(piece)
        target.append(piece)


def missing(wanted: Iterable[Piece], there: Iterable[Piece]) -> list[Piece]:
    """What is left of `wanted` when `there` is taken away."""
    return list((Counter(wanted) - Counter(there)).elements())


def surplus(hand: Sequence[Crew], limit: int) -> list[Crew]:
    """The cards whose return leaves the highest total within the limit: the fewest, longest held first."""
    excess = total(hand) - limit
    places = [[index for index, card in enumerate(hand) if VALUE[card] == value] for value in (1, 2, 3)]
    ways = []
    for ones, twos, threes in product(*(range(len(held) + 1) for held in places)):
        if (returned := ones + 2 * twos + 3 * threes) >= excess:
            indexes = sorted(places[0][:ones] + places[1][:twos] + places[2][:threes])
            ways.append((returned, len(indexes), indexes))
    return [hand[index] for index in min(ways)[2]]


def loads(treasure: Iterable[Treasure], room: int, limit: int = 2 * TARGET) -> list[tuple[Treasure, ...]]:
    """Each way to pick at most `room` pieces worth at most `limit`: the richest first, and none last."""
    there = Counter(treasure)
    pool = [kind for kind in TREASURE_KINDS for _ in range(min(there[kind], room))]
    ways = dict.fromkeys(way for count in range(min(room, HOLD) + 1) for way in combinations(pool, count))
    return sorted((way for way in ways if total(way) <= limit), key=total, reverse=True)


def listed(pieces: Iterable[str]) -> str:
    """As in "a ruby, two red 2s and a black 1"."""
    *most, last = [_counted(piece, count) for piece, count in Counter(pieces).items()] or ["nothing"]
    return f"{', '.join(most)} and {last}" if most else last


def _counted(piece: str, count: int) -> str:
    return f"{_NUMBERS.get(count, count)} {(_NAMES if count == 1 else _PLURALS)[piece]}"
