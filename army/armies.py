"""What a budget can buy."""

from collections.abc import Sequence
from functools import cache
from typing import Protocol

from army.fleets import Fleet
from army.formations import FORMATIONS
from army.rulesets import STANDARD, Ruleset
from army.ships import SHIPS
from core.errors import Illegal


class Picker(Protocol):
    """The caller's source of chance, such as a `random.Random`."""

    def choices(self, fleets: Sequence[Fleet], weights: Sequence[float] | None = None, /) -> list[Fleet]: ...


class Army:
    """The fleets that a budget buys at a ruleset's prices. The budget defaults to the ruleset's."""

    def __init__(self, ruleset: Ruleset = STANDARD, budget: int | None = None) -> None:
        budget = ruleset.budget if budget is None else budget
        if budget is None:
            raise Illegal("no_budget", f"The {ruleset.name} ruleset has no budget to choose a fleet within.")
        cheapest = min(ruleset.prices.values())
        if budget < cheapest:
            raise Illegal("budget_too_small", f"The cheapest ship costs {cheapest}; the budget is {budget}.")
        self.ruleset = ruleset
        self.budget = budget

    def affordable_fleets(self) -> tuple[Fleet, ...]:
        """Every fleet within the budget, in every formation."""
        return _affordable_fleets(self.ruleset, self.budget)

    def full_fleets(self) -> tuple[Fleet, ...]:
        """The affordable fleets that leave too little to buy another ship."""
        return _full_fleets(self.ruleset, self.budget)

    def random_fleet(self, picker: Picker) -> Fleet:
        """One of the full fleets, all equally likely."""
        return picker.choices(self.full_fleets())[0]


@cache
def _affordable_fleets(ruleset: Ruleset, budget: int) -> tuple[Fleet, ...]:
    s_price, c_price, d_price = (ship.price(ruleset) for ship in SHIPS)
    return tuple(
        Fleet(s, c, d, formation)
        for s in range(budget // s_price + 1)
        for c in range((budget - s * s_price) // c_price + 1)
        for d in range((budget - s * s_price - c * c_price) // d_price + 1)
        for formation in FORMATIONS
        if s or c or d
    )


@cache
def _full_fleets(ruleset: Ruleset, budget: int) -> tuple[Fleet, ...]:
    cheapest = min(ruleset.prices.values())
    return tuple(
        fleet for fleet in _affordable_fleets(ruleset, budget) if budget - fleet.cost(ruleset) < cheapest
    )
