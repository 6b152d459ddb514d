"""What callers send about battles, odds and advice, and how it is read."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

import msgspec

from army.fleets import MOST_SHIPS, Fleet, read_fleet
from army.formations import FORMATIONS
from army.planets import PLANETS, read_planet
from army.refusals import one_of
from army.rulesets import RULESETS
from battle.admiral import LEVELS
from battle.shapes import Level, Side
from core.errors import Invalid

# Fleets are read more leniently than a struct allows, so these describe them for OpenAPI alone.
_COUNT = {"type": "integer", "minimum": 0, "maximum": MOST_SHIPS}
_FLEET = {
    "type": "object",
    "properties": {"S": _COUNT, "C": _COUNT, "D": _COUNT, "F": {"type": "integer", "enum": list(FORMATIONS)}},
    "required": ["F"],
    "examples": [{"S": 3, "C": 5, "D": 7, "F": 1}],
}
_PLANET = {"type": "string", "enum": list(PLANETS)}
_ARMY = {"type": "object", "properties": {"army": _FLEET, "planet": _PLANET}, "required": ["army"]}
_COMPUTER = {"type": "object", "properties": {"level": {"enum": list(LEVELS)}, "planet": _PLANET}}
_NULL = {"type": "null"}

SentFleet = Annotated[Any, msgspec.Meta(extra_json_schema=_FLEET)]
SentOpponent = Annotated[Any, msgspec.Meta(extra_json_schema={"anyOf": [_FLEET, _NULL]})]
SentAttacker = Annotated[Any, msgspec.Meta(extra_json_schema={"anyOf": [_ARMY, _FLEET]})]
SentDefender = Annotated[Any, msgspec.Meta(extra_json_schema={"anyOf": [_COMPUTER, _ARMY, _FLEET, _NULL]})]
SentRuleset = Annotated[Any, msgspec.Meta(extra_json_schema={"enum": [*RULESETS, None]})]

# The last four are added by existing frontends, and ignored.
_SIDE_KEYS = frozenset({"army", "planet", "level", "type", "username", "name", "mail"})


class BattleRequest(msgspec.Struct):
    """With no defending fleet, the computer picks one. `token` is the one from /choose/."""

    attacker: SentAttacker
    defender: SentDefender = None
    ruleset: SentRuleset = None
    token: str | None = None


class OddsQuestion(msgspec.Struct):
    """No budget is applied."""

    attacker: SentFleet
    defender: SentFleet

    def fleets(self) -> tuple[Fleet, Fleet]:
        return read_fleet(self.attacker, at="attacker"), read_fleet(self.defender, at="defender")


class LevelsQuestion(msgspec.Struct):
    attacker: SentFleet
    ruleset: SentRuleset = None


class AdviceQuestion(msgspec.Struct):
    """With no `opponent`, asks for the equilibrium mix. `limit` keeps only that many of the best fleets."""

    ruleset: SentRuleset = None
    side: Side = "attacker"
    opponent: SentOpponent = None
    limit: Annotated[int, msgspec.Meta(ge=1, le=1_000_000)] | None = None


class Attacker(NamedTuple):
    fleet: Fleet
    planet: str | None


class Defender(NamedTuple):
    """`fleet` is a level when the computer is to pick."""

    fleet: Fleet | Level
    planet: str | None


def read_attacker(data: object) -> Attacker:
    fleet = _read_army(data, "attacker")
    if fleet is None:
        raise Invalid("missing_fleet", "The attacker needs a fleet.", at="attacker")
    return Attacker(fleet, _read_home(data, "attacker"))


def read_defender(data: object) -> Defender:
    fleet = _read_army(data, "defender")
    sent_level = _given(data, "level")
    level = "easy" if sent_level is None else one_of(sent_level, LEVELS, kind="level", at="defender.level")
    return Defender(level if fleet is None else fleet, _read_home(data, "defender"))


def _read_army(side: object, at: str) -> Fleet | None:
    """A side's fleet, which is either under `army` or among the side's own keys."""
    if not isinstance(side, Mapping):
        return None if side is None else read_fleet(side, at=at)
    bare = {key: value for key, value in side.items() if key not in _SIDE_KEYS}
    if side.get("army") is None:
        return read_fleet(bare, at=at) if bare else None
    if any(key.upper() in Fleet.__struct_fields__ for key in bare):
        raise Invalid("repeated_key", f"{at} has fleet keys both inside and outside army.", at=at)
    return read_fleet(side["army"], at=f"{at}.army")


def _read_home(side: object, at: str) -> str | None:
    planet = _given(side, "planet")
    return None if planet in (None, "") else read_planet(planet, at=f"{at}.planet")


def _given(side: object, key: str) -> object:
    return side.get(key) if isinstance(side, Mapping) else None
