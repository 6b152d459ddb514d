"""What the API answers about battles, odds and advice."""

from datetime import datetime
from typing import Literal
from uuid import UUID

import msgspec

from army.fleets import Fleet
from army.formations import Formation
from army.ships import ShipKey
from battle.simulator import Advantage, BattleRound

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


class BattleDeployment(msgspec.Struct):
    """The ship type that fires in round 0, and for whom: `a` the attacker, `d` the defender, `n` both."""

    focus: ShipKey
    advantage: Advantage


class BattleSummary(msgspec.Struct):
    """`winner` is true if the attacker won, and `army` is the winner's surviving fleet.

    `level` is the computer's, or null if the defender was sent. `planets` has the attacker's first.
    """

    id: UUID
    created_at: datetime
    ruleset: str
    level: Level | None
    winner: bool
    army: Fleet
    init_a_army: Fleet
    init_d_army: Fleet
    planets: list[str]


class BattleBody(BattleSummary):
    """`report` has the ships that each side lost in each round; `rounds` splits hits and losses by type."""

    deployment: BattleDeployment
    report: dict[str, dict[str, int]]
    rounds: list[BattleRound]


class WinChances(msgspec.Struct):
    """`both_destroyed` is part of `defender_wins`. `margin` is 0 if exact, or else the 95% half-width."""

    method: Method
    attacker_wins: float
    defender_wins: float
    both_destroyed: float
    margin: float


class BattleReport(BattleBody):
    """A stored battle, with who fought it and the chances that the two fleets had."""

    player: str
    odds: WinChances


class WinTally(msgspec.Struct):
    wins: int
    losses: int


class WinRecord(WinTally):
    """Battles against a fleet that the computer picked, in all and by level."""

    levels: dict[str, WinTally]


class BattleHistory(msgspec.Struct):
    """Newest first. `next` is the address of the rest, or null."""

    results: list[BattleSummary]
    next: str | None
    record: WinRecord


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
