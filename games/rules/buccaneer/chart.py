"""The sea: its squares, ports and islands, and how far apart they lie."""

from collections.abc import Collection
from functools import cache
from typing import Literal

SIZE = 20

Square = tuple[int, int]
"""(row, column). Row 0 is the south edge and column 0 the west edge."""
Heading = Literal["N", "NE", "E", "SE", "S", "SW", "W", "NW"]
Port = Literal["London", "Genoa", "Marseilles", "Cadiz", "Venice", "Amsterdam"]

STEPS: dict[Heading, Square] = {
    "N": (1, 0),
    "NE": (1, 1),
    "E": (0, 1),
    "SE": (-1, 1),
    "S": (-1, 0),
    "SW": (-1, -1),
    "W": (0, -1),
    "NW": (1, -1),
}
_HEADING_OF = {step: heading for heading, step in STEPS.items()}
_POINTS = {"N": "north", "E": "east", "S": "south", "W": "west"}

HOME_PORTS: tuple[Port, ...] = ("London", "Genoa", "Marseilles", "Cadiz")
"""In the order of play."""
TRADE_PORTS: tuple[Port, ...] = ("Venice", "Amsterdam")
PORTS: dict[Port, Square] = {
    "London": (13, 0),
    "Genoa": (0, 6),
    "Marseilles": (6, 19),
    "Cadiz": (19, 13),
    "Venice": (6, 0),
    "Amsterdam": (13, 19),
}
PORT_AT = {square: port for port, square in PORTS.items()}

MUD_BAY, ANCHOR_BAY, CLIFF_CREEK = (0, 0), (0, 19), (19, 19)
BAYS = {MUD_BAY: "Mud Bay", ANCHOR_BAY: "Anchor Bay", CLIFF_CREEK: "Cliff Creek"}


def _block(rows: range, columns: range) -> frozenset[Square]:
    return frozenset((row, column) for row in rows for column in columns)


def _coast(island: frozenset[Square]) -> frozenset[Square]:
    return (
        frozenset((row + up, column + east) for row, column in island for up, east in STEPS.values()) - island
    )


TREASURE_ISLAND = _block(range(8, 12), range(8, 12))
FLAT_ISLAND = _block(range(15, 19), range(1, 4))
PIRATE_ISLAND = _block(range(1, 5), range(16, 19))
WATER = _block(range(SIZE), range(SIZE)) - TREASURE_ISLAND - FLAT_ISLAND - PIRATE_ISLAND
TREASURE_COAST = _coast(TREASURE_ISLAND)
FLAT_COAST = _coast(FLAT_ISLAND)
PROTECTED = TREASURE_COAST | frozenset(PORT_AT)


def spoken(heading: Heading) -> str:
    return "-".join(_POINTS[point] for point in heading)


def place(square: Square) -> str:
    """A square's name, or "" for the open sea."""
    if square in TREASURE_COAST:
        return "the coast of Treasure Island"
    if square in FLAT_COAST:
        return "the coast of Flat Island"
    return PORT_AT.get(square) or BAYS.get(square, "")


def along(square: Square, heading: Heading, distance: int) -> Square:
    up, east = STEPS[heading]
    return square[0] + up * distance, square[1] + east * distance


@cache
def line(square: Square, heading: Heading) -> tuple[Square, ...]:
    """The water ahead, nearest first, as far as land or the edge of the chart."""
    ahead = along(square, heading, 1)
    return (ahead, *line(ahead, heading)) if ahead in WATER else ()


@cache
def open_headings(square: Square) -> tuple[Heading, ...]:
    return tuple(heading for heading in STEPS if line(square, heading))


def bearing(start: Square, end: Square) -> tuple[Heading, int] | None:
    """The heading and distance from one square to another, if a straight line joins them."""
    up, east = end[0] - start[0], end[1] - start[1]
    distance = max(abs(up), abs(east))
    if not distance or (up and east and abs(up) != abs(east)):
        return None
    return _HEADING_OF[up // distance, east // distance], distance


def offshore(square: Square) -> Heading:
    """Directly away from Treasure Island: at right angles from a side, diagonally from a corner."""
    (south, west), (north, east) = min(TREASURE_ISLAND), max(TREASURE_ISLAND)
    row, column = square
    return _HEADING_OF[(row > north) - (row < south), (column > east) - (column < west)]


@cache
def moves_to(goal: frozenset[Square], sails: int) -> dict[Square, int]:
    """For each square, the fewest straight moves of up to `sails` squares that end in `goal`."""
    moves = dict.fromkeys(sorted(goal), 0)
    queue = list(moves)
    for square in queue:
        count = moves[square] + 1
        for heading in open_headings(square):
            for reached in line(square, heading)[:sails]:
                if reached not in moves:
                    moves[reached] = count
                    queue.append(reached)
    return moves


def steps_from(square: Square) -> dict[Square, int]:
    """The fewest steps over water to each square, going around islands."""
    return moves_to(frozenset([square]), 1)


def nearest_free(square: Square, taken: Collection[Square]) -> Square:
    """The nearest free water that is no port; among equals, the lowest row and then the lowest column."""
    steps = steps_from(square)
    return min((steps[water], water) for water in steps if water not in taken and water not in PORT_AT)[1]


def port_ahead(square: Square, heading: Heading) -> Port:
    """The closest port within 45° of the heading. A home port wins a tie."""
    up, east = STEPS[heading]
    ahead = []
    for rank, port in enumerate(HOME_PORTS + TRADE_PORTS):
        rows, columns = PORTS[port][0] - square[0], PORTS[port][1] - square[1]
        # Whole numbers keep "exactly 45°" exact: it is as far ahead as it is off to the side.
        if rows * up + columns * east >= abs(rows * east - columns * up):
            ahead.append((rows**2 + columns**2, rank, port))
    return min(ahead)[2]
