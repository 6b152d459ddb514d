"""The two forms of a map file, as entries whose values are not yet checked."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import msgspec

from core import json
from core.errors import Invalid
from games.engine.tables import read_rows
from games.rules.westeros.board import Kingdoms, MapKingdom, id_of
from games.rules.westeros.mapfile.values import quoted, tidy

COLUMNS = MapKingdom.__struct_fields__
REQUIRED = COLUMNS[:4]
_OTHER_HEADINGS = {
    "kingdom": ("kingdoms", "territory", "name", "region"),
    "house": ("houses", "owner", "state"),
    "battalions": ("battalion", "armies", "army"),
    "borders": ("border", "neighbours", "neighbors"),
}
_ROWS_ABOVE_HEADER = 50
_JSON = re.compile(r"\s*(\{|\[\s*[{\[\]])")
_WRAPPING = re.compile(r"^[ \t]*(```|//).*", re.MULTILINE)
"""Lines that come along when a map is pasted from a chat or a program: code fences and comments."""


class Entry(NamedTuple):
    place: str
    """Where the author will find it, such as "Row 3"."""
    values: dict[str, object]
    overflow: Sequence[str] = ()
    """In a row that is wider than its header, the cells after the borders."""


def bad_map(message: str, fields: dict[str, str] | None = None) -> Invalid:
    return Invalid("bad_map", message, fields)


def entries_of(text: str) -> tuple[object, Iterator[Entry]]:
    """The name that the file gives its map, if any, and its kingdoms."""
    text = _WRAPPING.sub("", text)
    if not text.strip():
        raise bad_map("The file is empty. A map needs a header and a row for each kingdom.")
    if not _JSON.match(text):
        return None, _table_entries(text)
    document = json.loads(text.encode())
    parts = {_spelling(key): value for key, value in document.items()} if isinstance(document, dict) else {}
    kingdoms = parts.get("kingdoms", document)
    if not isinstance(kingdoms, list):
        raise bad_map('A JSON map is an object with a list of "kingdoms".')
    return parts.get("name"), _json_entries(kingdoms)


def _spelling(heading: str) -> str:
    return id_of(tidy(heading[:40])).strip(":*# -").replace("-", "")


def _find_columns(headings: Iterable[str]) -> dict[str, list[int]]:
    """Where each column is. Another word for it counts only if its own name is absent."""
    places: dict[str, list[int]] = {}
    for index, heading in enumerate(headings):
        if heading:
            places.setdefault(_spelling(heading), []).append(index)
    found = {}
    for column in COLUMNS:
        spellings = (column.replace("_", ""), *_OTHER_HEADINGS.get(column, ()))
        if spelling := next((one for one in spellings if one in places), None):
            found[column] = places[spelling]
    return found


def _columns(place: str, headings: Iterable[str], required: Sequence[str], kind: str) -> dict[str, int]:
    found = _find_columns(headings)
    if missing := [column for column in required if column not in found]:
        raise bad_map(f"{place}: there is no {kind} called {' or '.join(map(quoted, missing))}.")
    if repeated := [column for column in found if len(found[column]) > 1]:
        raise bad_map(f"{place}: the {kind} {quoted(repeated[0])} is there twice. Remove one.")
    return {column: places[0] for column, places in found.items()}


def _required_in(cells: list[str]) -> int:
    return len(_find_columns(cells[:100]).keys() & REQUIRED)


def _table_entries(text: str) -> Iterator[Entry]:
    def is_header(cells: list[str]) -> bool:
        return _required_in(cells) >= 2

    top = islice(read_rows(text, is_header), _ROWS_ABOVE_HEADER)
    header = max(top, key=lambda row: _required_in(row.cells), default=None)
    if header is None or not is_header(header.cells):
        raise bad_map(f"No header was found. The first row should name the columns: {', '.join(REQUIRED)}.")
    columns = _columns(f"Row {header.number}", header.cells, REQUIRED, "column")
    for number, cells in read_rows(text, is_header):
        is_comment = cells[0].startswith("#") and len(cells) == 1
        if number > header.number and cells != header.cells and not is_comment:
            values: dict[str, object] = {name: cells[at] for name, at in columns.items() if at < len(cells)}
            overflow = cells[columns["borders"] + 1 :] if len(cells) > len(header.cells) else ()
            yield Entry(f"Row {number}", values, overflow)


def _json_entries(kingdoms: list[object]) -> Iterator[Entry]:
    for number, kingdom in enumerate(kingdoms, 1):
        place = f"Row {number} of the kingdoms"
        if not isinstance(kingdom, dict):
            raise bad_map(f"{place}: each kingdom is an object with the keys {', '.join(REQUIRED)}.")
        # A kingdom may leave its borders to be named by its neighbours.
        columns = _columns(place, kingdom, REQUIRED[:3], "key")
        values = list(kingdom.values())
        yield Entry(place, {column: values[at] for column, at in columns.items()})


def write_table(kingdoms: Kingdoms) -> str:
    """A map as CSV that reads back the same, with only the optional columns that it uses."""
    rows = [msgspec.to_builtins(kingdom) | {"borders": "|".join(kingdom.borders)} for kingdom in kingdoms]
    table = io.StringIO()
    used = [column for column in COLUMNS if any(column in row for row in rows)]
    writer = csv.DictWriter(table, used, lineterminator="\n")
    writer.writeheader()
    writer.writerows({key: "yes" if value is True else value for key, value in row.items()} for row in rows)
    return table.getvalue()
