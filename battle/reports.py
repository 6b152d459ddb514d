"""What the API answers about stored battles."""

from datetime import datetime
from uuid import UUID

import msgspec

from army.fleets import Fleet
from army.ships import ShipKey
from battle.shapes import Level, WinChances
from battle.simulator import Advantage, BattleRound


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
