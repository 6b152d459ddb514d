"""Which fleet to buy, and how a fleet fares against the computer. Every figure is exact."""

from collections.abc import Sequence

import numpy as np

from army.armies import Army
from army.fleets import Fleet, check_budget
from army.rulesets import Ruleset
from battle.admiral import LEVELS, defence, solution
from battle.odds.hits import Floats
from battle.odds.matrix import win_matrix
from battle.shapes import AdvisedFleet, LevelChances, Side


def best_replies(ruleset: Ruleset, side: Side, opponent: Fleet) -> list[AdvisedFleet]:
    """Every affordable fleet and formation, best first."""
    fleets = Army(ruleset).affordable_fleets()
    check_budget(opponent, ruleset, at="opponent")
    wins = _wins(side, fleets, [opponent])[:, 0].tolist()
    return sorted(map(AdvisedFleet, fleets, wins), key=lambda advised: -advised.wins)


def equilibrium(ruleset: Ruleset, side: Side) -> list[AdvisedFleet]:
    """The mix that cannot be exploited, most played first. Each `wins` is against the other side's mix."""
    solved = solution(Army(ruleset))
    ours, theirs = (
        (solved.attacker, solved.defender) if side == "attacker" else (solved.defender, solved.attacker)
    )
    wins = _wins(side, ours.fleets, theirs.fleets) @ np.array(theirs.weights)
    return list(map(AdvisedFleet, ours.fleets, wins.tolist(), ours.weights))


def level_chances(ruleset: Ruleset, attacker: Fleet) -> LevelChances:
    mixes = {level: defence(ruleset, level) for level in LEVELS}
    check_budget(attacker, ruleset, at="attacker")
    defenders = [fleet for mix in mixes.values() for fleet in mix.fleets]
    wins = dict(zip(defenders, win_matrix([attacker], defenders)[0].tolist(), strict=True))
    return LevelChances(
        **{
            level: sum(wins[fleet] * weight for fleet, weight in zip(mix.fleets, mix.weights, strict=True))
            for level, mix in mixes.items()
        }
    )


def _wins(side: Side, ours: Sequence[Fleet], theirs: Sequence[Fleet]) -> Floats:
    """`[i, j]`: the chance that `ours[i]`, fighting as `side`, beats `theirs[j]`."""
    return win_matrix(ours, theirs) if side == "attacker" else 1 - win_matrix(theirs, ours).T
