"""The three rulesets: what ships cost, and how much a side may spend."""

from collections.abc import Mapping
from dataclasses import dataclass

from army.refusals import one_of


@dataclass(frozen=True, eq=False)
class Ruleset:
    name: str
    description: str
    prices: Mapping[str, int]
    budget: int | None


STANDARD = Ruleset(
    "standard", "Balanced prices: every ship and formation is worth using.", {"S": 5, "C": 4, "D": 3}, 60
)
CLASSIC = Ruleset(
    "classic", "The original prices, where cheap destroyers rule.", {"S": 5, "C": 2, "D": 1}, 30
)
SANDBOX = Ruleset(
    "sandbox", "No budget: set up both fleets, up to a billion ships a side.", STANDARD.prices, None
)

RULESETS = {ruleset.name: ruleset for ruleset in (STANDARD, CLASSIC, SANDBOX)}


def read_ruleset(name: object, *, at: str = "ruleset") -> Ruleset:
    return RULESETS[one_of(name, RULESETS, kind="ruleset", at=at)]
