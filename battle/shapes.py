"""What the API answers about rulesets, odds and advice."""

from typing import Literal

import msgspec

from army.fleets import Fleet
from army.formations import Formation
from army.ships import ShipKey

Level = Literal["easy", "normal", "hard"]
Side = Literal["attacker", "defender"]
Method = Literal["exact", "sampled"]


class ShipType(msgspec.Struct):
    key: ShipKey
    name: str
    price: int
    hits_on: int


class RulesetBody(msgspec.Struct):
    name: str
    description: str
    budget: int | None
    prices: dict[str, int]
    ships: list[ShipType]


class ComputerLevel(msgspec.Struct):
    level: Level
    description: str


class RulesetCatalogue(msgspec.Struct):
    """Everything that a fleet builder needs. Odds are exact up to `exact_ships` ships a side."""

    default: str
    rulesets: list[RulesetBody]
    formations: list[Formation]
    planets: list[str]
    levels: list[ComputerLevel]
    most_ships: int
    exact_ships: int


class WinChances(msgspec.Struct):
    """`both_destroyed` is part of `defender_wins`. `margin` is 0 if exact, or else the 95% half-width."""

    method: Method
    attacker_wins: float
    defender_wins: float
    both_destroyed: float
    margin: float


class ExpectedShips(msgspec.Struct):
    S: float
    C: float
    D: float


class ExpectedSurvivors(msgspec.Struct):
    attacker: ExpectedShips
    defender: ExpectedShips


class SurvivorRange(msgspec.Struct, gc=False):
    """The chance of ending with `fewest` to `most` ships. In exact odds the two are equal."""

    fewest: int
    most: int
    chance: float


class SurvivorDistribution(msgspec.Struct):
    """Each side's ranges rise from 0 ships, which always has a range of its own, and add up to 1."""

    attacker: list[SurvivorRange]
    defender: list[SurvivorRange]


class BattleOdds(WinChances):
    """Expectations are over all battles, lost ones too. Rounds are counted after round 0."""

    expected_rounds: float
    expected_survivors: ExpectedSurvivors
    survivors: SurvivorDistribution


class FormationTable(msgspec.Struct):
    """`attacker_wins[i][j]` is for the attacker in formation i + 1 and the defender in formation j + 1."""

    method: Method
    margin: float
    attacker_wins: list[list[float]]


class LevelChances(msgspec.Struct):
    """An attacking fleet's exact chance of beating the computer at each level."""

    easy: float
    normal: float
    hard: float


class AdvisedFleet(msgspec.Struct, omit_defaults=True, gc=False):
    """`wins` is the advised side's chance. `weight` is how often to play it, in an equilibrium mix."""

    army: Fleet
    wins: float
    weight: float | None = None


class FleetAdvice(msgspec.Struct):
    fleets: list[AdvisedFleet]
