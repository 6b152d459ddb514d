"""The bodies of the map routes."""

import msgspec

from games.rules.westeros.appraisal import MapReport
from games.rules.westeros.board import Kingdoms


class CheckedMap(msgspec.Struct):
    name: str
    kingdoms: Kingdoms
    report: MapReport


class MapPreview(CheckedMap):
    table: str
    """The normalised map as CSV, for editing."""


class MapDetail(CheckedMap):
    id: str
    """What a match's `options.map` takes."""
    built_in: bool
    yours: bool


class MapRow(msgspec.Struct):
    id: str
    name: str
    built_in: bool


class MapList(msgspec.Struct):
    results: list[MapRow]
    next: None = None
    """A user's maps always fit in one answer."""
