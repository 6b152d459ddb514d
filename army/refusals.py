"""The wording of refusals that quote what the caller sent."""

import reprlib
from collections.abc import Collection
from typing import TypeVar

from core.errors import Invalid

Name = TypeVar("Name", bound=str)

_LONGEST_QUOTE = 30


def quote(value: object) -> str:
    """`value`, short and printable whatever it holds."""
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, int) and abs(value) >= 10**_LONGEST_QUOTE:
        return "a huge number"
    return reprlib.repr(value)


def one_of(value: object, names: Collection[Name], *, kind: str, at: str) -> Name:
    """The name that `value` spells, in any letter case."""
    if isinstance(value, str):
        for name in names:
            if name.lower() == value.lower():
                return name
    raise Invalid(
        f"unknown_{kind}", f"Unknown {kind}: {quote(value)}. Choose from {', '.join(names)}.", at=at
    )
