"""The opening placement."""

from core.errors import Illegal
from games.rules.risc.actions import RiscPlace
from games.rules.risc.draft import check_owner
from games.rules.risc.maps import Map
from games.rules.risc.state import OPENING_UNITS


def check_placement(map: Map, seat: int, place: RiscPlace) -> None:
    if len(place.territories) != len(place.units):
        lengths = f"{len(place.territories)} and {len(place.units)}"
        raise Illegal(
            "unequal_lists", f"The lists of territories and units must be equally long, not {lengths}."
        )
    homes = [territory.home for territory in map.territories]
    for territory in place.territories:
        check_owner(map, homes, seat, territory)
        if place.territories.count(territory) > 1:
            raise Illegal("repeated_territory", f"{map.territories[territory].name} is listed twice.")
    if sum(place.units) != OPENING_UNITS:
        raise Illegal("wrong_total", f"Place exactly {OPENING_UNITS} units, not {sum(place.units):,}.")


def spread(territories: list[int], weights: list[float]) -> RiscPlace:
    """The opening army, shared out in proportion to the weights."""
    marks = [round(OPENING_UNITS * sum(weights[:end]) / sum(weights)) for end in range(len(weights) + 1)]
    return RiscPlace(territories, [marks[place + 1] - marks[place] for place in range(len(weights))])
