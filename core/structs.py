"""Turns parsed JSON into msgspec structs, with refusals that name the field at fault."""

import re
from typing import Any, TypeVar, overload

import msgspec

from core.errors import Invalid, bad_field

T = TypeVar("T")

_PLACE = re.compile(r"(?P<cause>.*) - at `(?:key` in `)?\$\.?(?P<path>.*)`", re.DOTALL)
_LONGEST_CAUSE = 200


@overload
def read(data: object, shape: type[T], *, at: str = "") -> T: ...
@overload
def read(data: object, shape: Any, *, at: str = "") -> Any: ...
def read(data: object, shape: Any, *, at: str = "") -> Any:
    """`data` as `shape`, or `Invalid`. `at` says where `data` lies in the request."""
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        found = _PLACE.fullmatch(str(error))
        cause, path = (found["cause"], found["path"]) if found else (str(error), "")
        cause = cause[:_LONGEST_CAUSE] + "."
        field = ".".join(filter(None, [at, path]))
        if not field:
            raise Invalid("invalid", cause) from None
        raise bad_field(field, cause) from None
