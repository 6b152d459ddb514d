"""The cards and what a hand of them scores. A card is its value: poison is negative and a potion positive."""

from collections.abc import Sequence
from typing import Literal

FORTUNE = 0
DECK = (*range(-1, -9, -1), *[FORTUNE] * 6, *range(8, 0, -1), *range(-1, -11, -1))
GUARDED = (FORTUNE, 8, 7)

Face = Literal["poison", "potion", "fortune", "antitoxin"]


def face(card: int) -> Face:
    return "fortune" if card == FORTUNE else "potion" if card > 0 else "poison"


def faces(hand: Sequence[int]) -> list[tuple[int, Face]]:
    """A hand from its lowest card to its highest, with the poisons that fortunes turn shown as antitoxins."""
    fortunes = hand.count(FORTUNE)
    return [
        (card, "antitoxin" if card < 0 and rank < fortunes else face(card))
        for rank, card in enumerate(sorted(hand))
    ]


def score(hand: Sequence[int]) -> int:
    return sum(-card if shown == "antitoxin" else card for card, shown in faces(hand))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def points(total: int) -> str:
    return f"{total} point{'' if abs(total) == 1 else 's'}".replace("-", "−")


def card_name(card: int) -> str:
    return "a fortune card" if card == FORTUNE else f"the {signed(card)} {face(card)}"
