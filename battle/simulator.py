"""One fleet battle, round by round. Its cost depends on the rounds fought, not on the ships."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

import msgspec

from army.fleets import Fleet, read_fleet
from army.formations import FORMATIONS
from army.ships import ShipKey, SpaceCruiser, SpaceDestroyer, SpaceShip
from battle.dice import HitDice, fresh_dice

Advantage = Literal["a", "d", "n"]
Report = dict[int, dict[str, int]]


class Deployment(NamedTuple):
    """The ship type that fires in round 0, and for whom: `a` the attacker, `d` the defender, `n` both."""

    focus: ShipKey
    advantage: Advantage


class ShipCounts(msgspec.Struct, frozen=True, gc=False):
    """A number for each ship type."""

    S: int
    C: int
    D: int


class RoundSide(msgspec.Struct, frozen=True, gc=False):
    """One side's round: the hits that its ships scored, and the ships that it lost."""

    hits: ShipCounts
    losses: ShipCounts


class BattleRound(msgspec.Struct, frozen=True, gc=False):
    round: int
    attacker: RoundSide
    defender: RoundSide


class Fought(msgspec.Struct, frozen=True):
    """A finished battle. `survivors` is the winner's fleet, which is empty if both were destroyed."""

    attacker_won: bool
    survivors: Fleet
    deployment: Deployment
    rounds: list[BattleRound]


def battle(
    at: Mapping[str, object], de: Mapping[str, object], dice: HitDice | None = None
) -> tuple[bool, dict[str, int], Report]:
    """Whether the attacker won, the winner's surviving fleet, and the ships each side lost in each round."""
    attacker, defender = read_fleet(at, at="attacker"), read_fleet(de, at="defender")
    fought = fight(attacker, defender, fresh_dice() if dice is None else dice)
    return fought.attacker_won, fought.survivors.as_dict(), report(fought.rounds)


def fight(attacker: Fleet, defender: Fleet, dice: HitDice) -> Fought:
    deployment = deploy(attacker.F, defender.F)
    attacker_firing, defender_firing = opening_fire(attacker, defender, deployment)
    rounds: list[BattleRound] = []
    while True:
        attacker_hits = roll_to_hit(attacker_firing, dice)
        defender_hits = roll_to_hit(defender_firing, dice)
        attacker, attacker_losses = remove_casualties(attacker, _total(defender_hits))
        defender, defender_losses = remove_casualties(defender, _total(attacker_hits))
        rounds.append(
            BattleRound(
                len(rounds),
                RoundSide(attacker_hits, attacker_losses),
                RoundSide(defender_hits, defender_losses),
            )
        )
        if not _total(attacker):
            return Fought(False, defender, deployment, rounds)
        if not _total(defender):
            return Fought(True, attacker, deployment, rounds)
        attacker_firing, defender_firing = attacker, defender


def deploy(attacker: int, defender: int) -> Deployment:
    """What two formations make of round 0."""
    attacking, defending = FORMATIONS[attacker], FORMATIONS[defender]
    if defending.beats == attacker:
        return Deployment(defending.focus, "d")
    return Deployment(attacking.focus, "a" if attacking.beats == defender else "n")


def opening_fire(attacker: Fleet, defender: Fleet, deployment: Deployment) -> tuple[Fleet, Fleet]:
    """The part of each fleet that fires in round 0."""
    focus, advantage = deployment
    return _only(attacker, focus if advantage != "d" else None), _only(
        defender, focus if advantage != "a" else None
    )


def roll_to_hit(fleet: Fleet, dice: HitDice) -> ShipCounts:
    """The hits that each type scores when the whole of `fleet` fires."""
    return ShipCounts(
        dice.hits(fleet.S, SpaceShip.hits_on) if fleet.S else 0,
        dice.hits(fleet.C, SpaceCruiser.hits_on) if fleet.C else 0,
        dice.hits(fleet.D, SpaceDestroyer.hits_on) if fleet.D else 0,
    )


def remove_casualties(fleet: Fleet, hits: int) -> tuple[Fleet, ShipCounts]:
    """What is left of `fleet` after `hits` hits, and what it lost. The weakest ships go first."""
    s, c, d = fleet.S, fleet.C, fleet.D
    if hits <= d:
        lost = ShipCounts(0, 0, hits)
    elif hits <= d + c:
        lost = ShipCounts(0, hits - d, d)
    else:
        lost = ShipCounts(min(hits - d - c, s), c, d)
    return Fleet(s - lost.S, c - lost.C, d - lost.D, fleet.F), lost


def report(rounds: Sequence[BattleRound]) -> Report:
    """The ships that the attacker (`a`) and the defender (`d`) lost in each round."""
    return {
        each.round: {"a": _total(each.attacker.losses), "d": _total(each.defender.losses)} for each in rounds
    }


def _only(fleet: Fleet, key: ShipKey | None) -> Fleet:
    return Fleet(
        fleet.S if key == "S" else 0, fleet.C if key == "C" else 0, fleet.D if key == "D" else 0, fleet.F
    )


def _total(ships: Fleet | ShipCounts) -> int:
    return ships.S + ships.C + ships.D
