"""Any game's view as lines of text."""

import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

_WIDTH = 100
_MOST_ROWS = 12


def outline(view: Mapping[str, Any]) -> Iterator[str]:
    """A heading for each part. A short list of records gets a line for each, and anything else is wrapped."""
    for key, value in view.items():
        heading = key.replace("_", " ").capitalize()
        if not (isinstance(value, list) and value and all(isinstance(row, dict) for row in value)):
            yield _wrapped(f"{heading}: {inline(value)}")
            continue
        columns = list(dict.fromkeys(column for row in value for column in row))
        if len(value) > _MOST_ROWS and len(columns) <= 3:
            rows = (" ".join(inline(row.get(column)) for column in columns) for row in value)
            yield _wrapped(f"{heading} ({', '.join(columns)}): {' | '.join(rows)}")
        else:
            yield f"{heading}:"
            yield from (_wrapped(f"  {inline(row)}") for row in value)


def inline(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_nested(item)}" for key, item in value.items()) or "none"
    if isinstance(value, list | tuple):
        return ", ".join(map(_nested, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.3g}"
    return "none" if value is None else str(value)


def _nested(value: object) -> str:
    return f"({inline(value)})" if isinstance(value, dict | list | tuple) and value else inline(value)


def _wrapped(line: str) -> str:
    return textwrap.fill(line, _WIDTH, subsequent_indent="    ")
