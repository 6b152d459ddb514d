"""The maps that ship with the game, the Greyjoy extension, and finding a table's board."""

from functools import cache, lru_cache
from importlib.resources import files

import msgspec
from msgspec.structs import replace

from core.errors import Invalid
from games.engine.rules import Shelf
from games.rules.westeros.board import LONGEST_NAME, MOST_HOUSES, Board, Kingdoms, MapFile, MapKingdom, id_of

BUILT_IN = {"westeros": "Westeros", "italy": "Renaissance Italy"}
"""Names by id. Matches hold only the id, so a changed map needs a new one."""

IRON_ISLANDS = MapKingdom("Iron Islands", "Greyjoy", 8, (), unconquerable=True, attack_bonus=2)


def decode(normalised: bytes) -> Kingdoms:
    return msgspec.json.decode(normalised, type=MapFile).kingdoms


@cache
def built_in(id: str) -> Kingdoms:
    return decode((files("games.rules.westeros") / "maps" / f"{id}.json").read_bytes())


def own_copy(id: str, shelf: Shelf) -> Kingdoms:
    """The copy of a map that a match must keep: none of a built-in one."""
    if id in BUILT_IN:
        return ()
    saved = shelf(id)
    if saved is None:
        raise _unknown_map(id)
    return decode(saved)


def _unknown_map(id: str) -> Invalid:
    message = f"There is no map with the id {id!r}. It may have been deleted."
    return Invalid("unknown_map", message, {"options.map": message})


@lru_cache(maxsize=32)
def board_of(id: str, copy: Kingdoms, greyjoy: bool) -> Board:
    """The options in a record are whatever its file says, so these are not taken on trust."""
    if not copy and id not in BUILT_IN:
        raise _unknown_map(id)
    kingdoms = copy or built_in(id)
    if astray := {name for row in copy for name in row.borders} - {row.kingdom for row in copy}:
        raise Invalid("bad_map", f"The border {min(astray)[:LONGEST_NAME]!r} is not a kingdom on this map.")
    return Board(_with_greyjoy(kingdoms) if greyjoy else kingdoms)


def _with_greyjoy(kingdoms: Kingdoms) -> Kingdoms:
    coast = tuple(row.kingdom for row in kingdoms if row.coastal)
    houses = {id_of(row.house) for row in kingdoms}
    if not coast:
        raise _no_greyjoy("this map marks no kingdom as coastal")
    if id_of(IRON_ISLANDS.house) in houses:
        raise _no_greyjoy("this map already has a house called Greyjoy")
    if any(id_of(row.kingdom) == id_of(IRON_ISLANDS.kingdom) for row in kingdoms):
        raise _no_greyjoy("this map already has the Iron Islands")
    if len(houses) == MOST_HOUSES:
        raise _no_greyjoy(f"this map already has {MOST_HOUSES} houses, the most that a table can seat")
    mainland = (
        replace(row, borders=(*row.borders, IRON_ISLANDS.kingdom)) if row.coastal else row for row in kingdoms
    )
    return (*mainland, replace(IRON_ISLANDS, borders=coast))


def _no_greyjoy(cause: str) -> Invalid:
    message = f"The Greyjoy extension cannot be added: {cause}."
    return Invalid("no_greyjoy", message, {"options.greyjoy": message})
