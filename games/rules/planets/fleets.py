"""Buying fleets at standard prices, and what they are worth against each other."""

from functools import cache
from statistics import fmean

from army.fleets import Fleet
from army.formations import FORMATIONS
from army.rulesets import STANDARD
from army.ships import SHIPS
from battle.odds import exact_odds

NO_FLEET = Fleet(0, 0, 0, 1)
CHEAPEST_SHIP = min(STANDARD.prices.values())

_BALANCE = (0.4, 0.35, 0.25)
"""The shares of a budget that best play spends on each type of ship."""


def cost(fleet: Fleet) -> int:
    return fleet.cost(STANDARD)


def fleets_for(budget: int, formation: int = 1) -> list[Fleet]:
    """The fleets in a formation that make the fullest use of a budget."""
    if budget < CHEAPEST_SHIP:
        return [NO_FLEET]
    s_price, c_price, d_price = (ship.price(STANDARD) for ship in SHIPS)
    fleets = [
        Fleet(s, c, (budget - s * s_price - c * c_price) // d_price, formation)
        for s in range(budget // s_price + 1)
        for c in range((budget - s * s_price) // c_price + 1)
    ]
    dearest = max(map(cost, fleets))
    return [fleet for fleet in fleets if cost(fleet) == dearest]


@cache
def balanced(budget: int) -> Fleet:
    def imbalance(fleet: Fleet) -> float:
        parts = zip(SHIPS, fleet.counts, _BALANCE, strict=True)
        return sum((count * ship.price(STANDARD) - share * budget) ** 2 for ship, count, share in parts)

    return min(fleets_for(budget), key=imbalance)


def attacker_chance(attacker: Fleet, defender: Fleet) -> float:
    """An empty fleet concedes, and the defender has the planet if both do."""
    if not attacker.size or not defender.size:
        return float(attacker.size > 0)
    # Rounding keeps a record the same on every machine, and a battle is never certain.
    return min(max(round(exact_odds(attacker, defender).attacker_wins, 6), 0.000001), 0.999999)


def chance_against(fleet: Fleet, rival_spends: int, *, attacking: bool) -> float:
    """The chance of beating a balanced fleet of that price, whose formation is drawn at random."""
    rivals = [balanced(rival_spends).in_formation(formation) for formation in FORMATIONS]
    return fmean(
        attacker_chance(fleet, rival) if attacking else 1 - attacker_chance(rival, fleet) for rival in rivals
    )


def in_words(fleet: Fleet) -> str:
    counted = zip(SHIPS, fleet.counts, strict=True)
    *others, last = [f"{count} {ship.name}{'s' * (count > 1)}" for ship, count in counted if count]
    return f"{', '.join(others)}{' and ' * bool(others)}{last} in {FORMATIONS[fleet.F].name}"
