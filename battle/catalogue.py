"""The rulesets, as this site offers them."""

from django.conf import settings

from army.fleets import MOST_SHIPS
from army.formations import FORMATIONS
from army.planets import PLANETS
from army.rulesets import RULESETS, Ruleset, read_ruleset
from army.ships import SHIPS
from battle.admiral import LEVELS
from battle.odds import EXACT_SHIPS
from battle.shapes import ComputerLevel, RulesetBody, RulesetCatalogue, ShipType


def chosen_ruleset(name: object) -> Ruleset:
    """The ruleset that a caller named, or the site's default if they named none."""
    return read_ruleset(settings.DEFAULT_RULESET if name in (None, "") else name)


def ship_types(ruleset: Ruleset) -> list[ShipType]:
    return [ShipType(ship.key, ship.name, ship.price(ruleset), ship.hits_on) for ship in SHIPS]


def catalogue() -> RulesetCatalogue:
    return RulesetCatalogue(
        default=settings.DEFAULT_RULESET,
        rulesets=[
            RulesetBody(each.name, each.description, each.budget, dict(each.prices), ship_types(each))
            for each in RULESETS.values()
        ],
        formations=list(FORMATIONS.values()),
        planets=list(PLANETS),
        levels=[ComputerLevel(level, description) for level, description in LEVELS.items()],
        most_ships=MOST_SHIPS,
        exact_ships=EXACT_SHIPS,
    )
