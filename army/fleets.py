"""Fleets, what they cost, and reading them from what a caller sent."""

import re
from collections.abc import Mapping

import msgspec

from army.formations import FORMATIONS
from army.refusals import quote
from army.rulesets import Ruleset
from army.ships import SHIPS
from core.errors import Illegal, Invalid

MOST_SHIPS = 1_000_000_000

_KEYS: dict[object, str] = {spelling: key for key in "SCDF" for spelling in (key, key.lower())}
_WHOLE_NUMBER = re.compile(r"\s*(-?[0-9]{1,100})(?:\.0*)?\s*")


class Fleet(msgspec.Struct, frozen=True, gc=False):
    """Counts of spaceships, cruisers and destroyers, and a formation from 1 to 3."""

    S: int
    C: int
    D: int
    F: int

    @property
    def counts(self) -> tuple[int, int, int]:
        """Ships of each type, in the order of `SHIPS`."""
        return self.S, self.C, self.D

    @property
    def size(self) -> int:
        return self.S + self.C + self.D

    def cost(self, ruleset: Ruleset) -> int:
        return sum(count * ship.price(ruleset) for ship, count in zip(SHIPS, self.counts, strict=True))

    def in_formation(self, formation: int) -> "Fleet":
        return Fleet(self.S, self.C, self.D, formation)

    def as_dict(self) -> dict[str, int]:
        return {"S": self.S, "C": self.C, "D": self.D, "F": self.F}


def read_fleet(data: object, *, at: str = "fleet") -> Fleet:
    """The fleet that `data` means, or a refusal that names the key at fault.

    A missing ship type is 0, and `"3"`, `3.0` and lower-case keys mean what they say.
    `at` says where `data` lies in the request.
    """
    if not isinstance(data, dict | Mapping):
        message = f'{at} must be a fleet such as {{"S": 3, "C": 5, "D": 7, "F": 1}}, not {quote(data)}.'
        raise Invalid("invalid_fleet", message, at=at)
    numbers: dict[str, int] = {}
    for spelling, value in data.items():
        key = _KEYS.get(spelling)
        if key is None:
            message = f"Unknown key {quote(spelling)} in {at}. A fleet has S, C, D and F."
            raise Invalid("unknown_key", message, at=at)
        if key in numbers:
            raise Invalid("repeated_key", f"{at} gives {key} twice.", at=f"{at}.{key}")
        numbers[key] = _read_formation(value, at) if key == "F" else _read_count(value, at, key)
    if "F" not in numbers:
        message = f"{at} needs a formation: F is 1, 2 or 3."
        raise Invalid("missing_formation", message, at=f"{at}.F")
    fleet = Fleet(numbers.get("S", 0), numbers.get("C", 0), numbers.get("D", 0), numbers["F"])
    size = fleet.size
    if size == 0:
        raise Illegal("empty_fleet", "This fleet is empty; it needs at least one ship.", at=at)
    if size > MOST_SHIPS:
        raise Illegal("too_many_ships", f"A fleet has at most {MOST_SHIPS:,} ships.", at=at)
    return fleet


def check_budget(fleet: Fleet, ruleset: Ruleset, *, at: str = "fleet") -> None:
    cost = fleet.cost(ruleset)
    if ruleset.budget is not None and cost > ruleset.budget:
        raise Illegal("over_budget", f"This fleet costs {cost}; the budget is {ruleset.budget}.", at=at)


def _read_count(value: object, at: str, key: str) -> int:
    count = _whole_number(value)
    if count is None or count < 0:
        message = f"{at}.{key} must be a whole number of ships, 0 or more, not {quote(value)}."
        raise Invalid("invalid_count", message, at=f"{at}.{key}")
    return count


def _read_formation(value: object, at: str) -> int:
    formation = _whole_number(value)
    if formation is None or formation not in FORMATIONS:
        message = f"{at}.F must be formation 1, 2 or 3, not {quote(value)}."
        raise Invalid("invalid_formation", message, at=f"{at}.F")
    return formation


def _whole_number(value: object) -> int | None:
    if type(value) is int:  # isinstance would let true and false through
        return value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and (found := _WHOLE_NUMBER.fullmatch(value)):
        return int(found[1])
    return None
