"""Checks a map's entries, and normalises them."""

import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from core.errors import TooLarge
from core.json import LARGEST_BODY
from games.engine.tables import text_of
from games.rules.westeros.board import (
    LONGEST_NAME,
    MOST_HOUSES,
    MOST_KINGDOMS,
    Kingdoms,
    MapKingdom,
    id_of,
)
from games.rules.westeros.mapfile import values
from games.rules.westeros.mapfile.formats import Entry, bad_map, entries_of
from games.rules.westeros.mapfile.values import Fault, quoted

T = TypeVar("T")

MOST_BATTALIONS = 1_000_000
MOST_BONUS = 1000
_MOST_FAULTS = 8
_OTHER_SEPARATORS = re.compile(r"[,;/\n\r]")


class ReadMap(NamedTuple):
    name: object
    """What a JSON file calls its map, unchecked; None if it does not."""
    kingdoms: Kingdoms


def read_map(data: bytes) -> ReadMap:
    """The normalised map, or `Invalid` with the row and the cause."""
    if len(data) > LARGEST_BODY:
        raise TooLarge("too_large", "The map is larger than the limit of 1 MB.")
    name, found = entries_of(text_of(data))
    entries = list(islice(found, MOST_KINGDOMS + 1))
    if len(entries) > MOST_KINGDOMS:
        raise bad_map(f"{entries[-1].place}: a map may have at most {MOST_KINGDOMS} kingdoms.")
    if not entries:
        raise bad_map("The map has no kingdoms. Add a row for each.")

    realm = _Realm()
    _each(entries, realm.add)
    if len(realm.houses) == 1:
        raise bad_map(
            f"{entries[-1].place}: every kingdom so far belongs to {quoted(realm.kingdoms[0].house)}, "
            "so the map has only one house. A war needs at least two houses."
        )
    borders = _each(entries, realm.borders_of)
    for number, others in enumerate(borders):
        for other in others:
            borders[other].add(number)
    _check_connected(entries, realm.kingdoms, borders)
    kingdoms = (
        replace(kingdom, borders=tuple(realm.kingdoms[other].kingdom for other in sorted(others)))
        for kingdom, others in zip(realm.kingdoms, borders, strict=True)
    )
    return ReadMap(name, tuple(kingdoms))


def _each(entries: Sequence[Entry], read: Callable[[Entry], T]) -> list[T]:
    """Reads every entry, so that one refusal can list several rows' faults."""
    results, faults = [], {}
    for entry in entries:
        try:
            results.append(read(entry))
        except Fault as fault:
            faults[entry.place] = str(fault)
            if len(faults) == _MOST_FAULTS:
                break
    if faults:
        raise bad_map(" ".join(f"{place}: {cause}" for place, cause in faults.items()), faults)
    return results


class _Realm:
    """The kingdoms read so far."""

    def __init__(self) -> None:
        self.kingdoms: list[MapKingdom] = []
        self.places: list[str] = []
        self.numbers: dict[str, int] = {}
        self.houses: dict[str, str] = {}
        """Each house's first spelling, by its id."""
        self.bonuses: dict[str, int] = {}

    def add(self, entry: Entry) -> None:
        cell = entry.values.get
        name = values.name(cell("kingdom"), "kingdom")
        if "|" in name:
            raise Fault(f"the kingdom {quoted(name)} has a | in its name, which is kept for parting borders.")
        if (earlier := self.numbers.get(id_of(name))) is not None:
            raise Fault(
                f"the kingdom {quoted(name)} is repeated: it is also in {self.places[earlier].lower()}."
            )
        if not cell("house"):
            raise Fault(
                f"{quoted(name)} has no house. Give it one or, if it is not a kingdom, remove the row."
            )
        kingdom = MapKingdom(
            kingdom=name,
            house=self._house(values.name(cell("house"), "house")),
            battalions=values.count(cell("battalions"), "battalions", MOST_BATTALIONS),
            borders=(),
            x=values.coordinate(cell("x"), "x"),
            y=values.coordinate(cell("y"), "y"),
            coastal=values.flag(cell("coastal"), "coastal"),
            unconquerable=values.flag(cell("unconquerable"), "unconquerable"),
            attack_bonus=values.count(cell("attack_bonus"), "attack_bonus", MOST_BONUS, blank=0),
        )
        if (kingdom.x is None) != (kingdom.y is None):
            raise Fault("x and y go together. Give both or neither.")
        bonus = kingdom.attack_bonus
        if bonus and self.bonuses.setdefault(kingdom.house, bonus) != bonus:
            raise Fault(
                f"{quoted(kingdom.house)} already has an attack_bonus of {self.bonuses[kingdom.house]}, "
                "and a house has only one."
            )
        self.numbers[id_of(name)] = len(self.kingdoms)
        self.kingdoms.append(kingdom)
        self.places.append(entry.place)

    def _house(self, name: str) -> str:
        if id_of(name) not in self.houses and len(self.houses) == MOST_HOUSES:
            raise Fault(f"{quoted(name)} is one house too many: a map may have at most {MOST_HOUSES} houses.")
        return self.houses.setdefault(id_of(name), name)

    def borders_of(self, entry: Entry) -> set[int]:
        for cell in entry.overflow[:MOST_KINGDOMS]:
            if self._number(cell) is not None:
                raise Fault(f"{quoted(cell)} lies outside the borders cell. Put | between borders.")
        given = entry.values.get("borders")
        cells = given if isinstance(given, list) else [given]
        if any(isinstance(cell, list | dict | bool) for cell in cells):
            raise Fault("the borders should be a list of kingdoms' names.")
        names = [name for cell in cells if cell is not None for name in str(cell).split("|")]
        if len(names) > 2 * MOST_KINGDOMS:
            raise Fault("there are more borders here than a map can have kingdoms.")
        borders = {number for name in names for number in self._named(name)}
        own = self.places.index(entry.place)
        if own in borders:
            raise Fault(f"{quoted(self.kingdoms[own].kingdom)} cannot border itself.")
        return borders

    def _number(self, name: str) -> int | None:
        return self.numbers.get(id_of(values.tidy(name)))

    def _named(self, text: str) -> list[int]:
        """The kingdom with this name or, failing that, those in a list such as "Spain, France"."""
        if (whole := self._number(text)) is not None:
            return [whole]
        numbers = []
        for name in _OTHER_SEPARATORS.split(text, MOST_KINGDOMS):
            if (number := self._number(name)) is not None:
                numbers.append(number)
            elif wanted := id_of(values.tidy(name)):
                (nearest,) = get_close_matches(wanted[:LONGEST_NAME], self.numbers, n=1, cutoff=0)
                raise Fault(
                    f"the border {quoted(name)} is not a kingdom on this map. "
                    f"Did you mean {quoted(self.kingdoms[self.numbers[nearest]].kingdom)}?"
                )
        return numbers


def _check_connected(
    entries: Sequence[Entry], kingdoms: Sequence[MapKingdom], borders: list[set[int]]
) -> None:
    regions: list[set[int]] = []
    for number, others in enumerate(borders):
        joined = [region for region in regions if region & others]
        regions = [region for region in regions if region not in joined] + [{number}.union(*joined)]
    if len(regions) > 1:
        mainland, cut_off, *_ = sorted(map(sorted, regions), key=lambda region: (-len(region), region[0]))
        names = ", ".join(quoted(kingdoms[number].kingdom) for number in cut_off[:4])
        names += f" and {len(cut_off) - 4} more" * (len(cut_off) > 4)
        place = entries[cut_off[0]].place
        cause = (
            f"{names} {'is' if len(cut_off) == 1 else 'are'} cut off: no chain of borders leads to "
            f"{quoted(kingdoms[mainland[0]].kingdom)}. Add a border to the rest of the map."
        )
        raise bad_map(f"{place}: {cause}", {place: cause})
