"""The planets that a fleet may fly for. They do not affect a battle."""

from army.refusals import one_of

PLANETS = ("Earth", "Jupiter", "Mars", "Mercury", "Neptune", "Saturn", "Uranus", "Venus")


def read_planet(name: object, *, at: str = "planet") -> str:
    return one_of(name, PLANETS, kind="planet", at=at)
