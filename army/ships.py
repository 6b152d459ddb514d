"""The three ship types."""

from typing import ClassVar, Literal

from army.rulesets import STANDARD, Ruleset

ShipKey = Literal["S", "C", "D"]


def chance_to_roll(at_least: int) -> float:
    """The chance that two dice add up to `at_least` or more."""
    faces = range(1, 7)
    return sum(first + second >= at_least for first in faces for second in faces) / 36


class Ship:
    key: ClassVar[ShipKey]
    name: ClassVar[str]
    hits_on: ClassVar[int]

    @classmethod
    def price(cls, ruleset: Ruleset = STANDARD) -> int:
        return ruleset.prices[cls.key]


class SpaceShip(Ship):
    key = "S"
    name = "Spaceship"
    hits_on = 5


class SpaceCruiser(Ship):
    key = "C"
    name = "Space Cruiser"
    hits_on = 7


class SpaceDestroyer(Ship):
    key = "D"
    name = "Space Destroyer"
    hits_on = 9


# Strongest first, which is the reverse of the order in which they are lost.
SHIPS: tuple[type[Ship], ...] = (SpaceShip, SpaceCruiser, SpaceDestroyer)
HIT_CHANCE = {ship.hits_on: chance_to_roll(ship.hits_on) for ship in SHIPS}
