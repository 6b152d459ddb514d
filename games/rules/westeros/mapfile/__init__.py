"""Reads a map from CSV or JSON, as people and spreadsheets really save it. docs/maps.md has the format."""

from games.rules.westeros.mapfile.formats import write_table
from games.rules.westeros.mapfile.reading import read_map

__all__ = ["read_map", "write_table"]
