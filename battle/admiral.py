"""The computer opponent. At every level it draws a fleet from a fixed mix, without seeing the other side."""

from functools import cache
from pathlib import Path

import msgspec

from army.armies import Army, Picker
from army.fleets import Fleet
from army.rulesets import Ruleset
from battle.shapes import Level

MIXES_FILE = Path(__file__).with_name("mixes.json")

LEVELS: dict[Level, str] = {
    "easy": "Spends its budget at random.",
    "normal": "Picks one of the stronger fleets.",
    "hard": "Plays the equilibrium, which no fleet can exploit.",
}


class Mix(msgspec.Struct, frozen=True):
    """Fleets, and how often to play each. The weights add up to 1."""

    fleets: tuple[Fleet, ...]
    weights: tuple[float, ...]

    @classmethod
    def evenly(cls, fleets: tuple[Fleet, ...]) -> "Mix":
        return cls(fleets, (1 / len(fleets),) * len(fleets))


class Solution(msgspec.Struct, frozen=True):
    """A ruleset's equilibrium. `value` is the attacker's chance under best play by both sides.

    `strong` holds the full fleets that defend best against the attacker's mix.
    """

    value: float
    attacker: Mix
    defender: Mix
    strong: tuple[Fleet, ...]


def pick_defender(ruleset: Ruleset, level: Level, picker: Picker) -> Fleet:
    mix = defence(ruleset, level)
    return picker.choices(mix.fleets, mix.weights)[0]


@cache
def defence(ruleset: Ruleset, level: Level) -> Mix:
    """The mix that the computer defends with."""
    army = Army(ruleset)
    if level == "easy":
        return Mix.evenly(army.full_fleets())
    return solution(army).defender if level == "hard" else Mix.evenly(solution(army).strong)


def solution(army: Army) -> Solution:
    """What `manage.py solve_admiral` stored for the army's ruleset."""
    return _solutions()[army.ruleset.name]


@cache
def _solutions() -> dict[str, Solution]:
    return msgspec.json.decode(MIXES_FILE.read_bytes(), type=dict[str, Solution])
