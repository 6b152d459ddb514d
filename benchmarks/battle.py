"""The simulator and the odds against the plain baseline: `python -m benchmarks.battle`.

Times are processor time on one thread. The two sides of a ratio take turns, and each keeps its best time.
No result is cached, so every call is cold. Exits with 1 if a target is missed.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np
from rich.console import Console
from rich.table import Table

from army.fleets import MOST_SHIPS, Fleet
from army.rulesets import CLASSIC, STANDARD
from battle.adviser import best_replies
from battle.odds import EXACT_SHIPS, EXACT_TABLE_SHIPS, formation_table, odds
from battle.odds.sampled import fight_batch
from battle.simulator import battle
from benchmarks import battle_baseline

Work = Callable[[], object]

BUDGET = Fleet(3, 5, 5, 1)
THOUSAND = Fleet(333, 333, 334, 1)
HUGE = Fleet(33_333, 33_333, 33_334, 1)

_REPEATS = 12
_SECONDS_PER_REPEAT = 0.04


class Race(NamedTuple):
    """`work` against `battles` baseline battles between two copies of `fleet`."""

    name: str
    work: Work
    fleet: Fleet
    battles: int
    target: int


def races() -> list[Race]:
    generator = np.random.default_rng(1)
    return [
        Race("One battle, budget-sized", _one_battle(BUDGET), BUDGET, 1, target=1),
        Race("One battle, 100,000 ships a side", _one_battle(HUGE), HUGE, 1, target=2_000),
        Race(
            "100,000 battles in a batch",
            partial(fight_batch, BUDGET, BUDGET, 100_000, generator),
            BUDGET,
            100_000,
            target=100,
        ),
        Race("Exact odds, budget-sized", partial(odds, BUDGET, BUDGET), BUDGET, 10_000, target=500),
        Race("Exact odds, 1,000 a side", partial(odds, THOUSAND, THOUSAND), THOUSAND, 10_000, target=150),
    ]


def slowest_requests() -> dict[str, Work]:
    """Destroyers hit least, so they make the longest and widest battles."""

    def destroyers(ships: int) -> tuple[Fleet, Fleet]:
        return Fleet(0, 0, ships, 3), Fleet(0, 0, ships, 3)

    # The few heavy ships need draws of their own in each of about forty rounds.
    billion = Fleet(20, 40, MOST_SHIPS - 60, 3)
    return {
        f"Exact odds, {EXACT_SHIPS:,} D a side": partial(odds, *destroyers(EXACT_SHIPS)),
        "Sampled odds, a billion a side": partial(odds, billion, billion),
        f"Exact table, {EXACT_TABLE_SHIPS:,} D a side": partial(
            formation_table, *destroyers(EXACT_TABLE_SHIPS)
        ),
        "Sampled table, a billion a side": partial(formation_table, billion, billion),
        "One battle, a billion a side": _one_battle(billion),
        "Advice against 20 D, standard": partial(best_replies, STANDARD, "defender", Fleet(0, 0, 20, 3)),
        "Advice against 30 D, classic": partial(best_replies, CLASSIC, "defender", Fleet(0, 0, 30, 3)),
    }


def main() -> int:
    ratios = Table("Work", "Baseline", "Wartable", "Ratio", "Target")
    missed = False
    for race in races():
        plain = partial(battle_baseline.battle, race.fleet.as_dict(), race.fleet.as_dict(), Random(1))
        timings = [(_seconds(plain) * race.battles, _seconds(race.work)) for _ in range(_REPEATS)]
        baseline, ours = map(min, zip(*timings, strict=True))
        ratio = baseline / ours
        missed |= ratio < race.target
        verdict = f"{race.target:,}×" + (" MISSED" if ratio < race.target else "")
        ratios.add_row(race.name, _duration(baseline), _duration(ours), f"{ratio:,.1f}×", verdict)

    slowest = Table("Slowest requests", "Time")
    for name, work in slowest_requests().items():
        slowest.add_row(name, _duration(min(_seconds(work) for _ in range(3))))
    Console().print(ratios, slowest)
    return int(missed)


def _one_battle(fleet: Fleet) -> Work:
    """The public entry point, which also checks both fleets and seeds new dice."""
    return partial(battle, fleet.as_dict(), fleet.as_dict())


def _seconds(work: Work) -> float:
    """The mean time of a call. Calls double in number, so that reading the clock costs next to nothing."""
    calls, start = 0, time.process_time()
    while (spent := time.process_time() - start) < _SECONDS_PER_REPEAT:
        batch = calls or 1
        for _ in range(batch):
            work()
        calls += batch
    return spent / calls


def _duration(seconds: float) -> str:
    unit, size = ("s", 1.0) if seconds >= 1 else ("ms", 1e-3) if seconds >= 1e-3 else ("µs", 1e-6)
    return f"{seconds / size:.3g} {unit}"


if __name__ == "__main__":
    sys.exit(main())
