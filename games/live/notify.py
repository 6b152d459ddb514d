"""Tells every web process that a match changed. PostgreSQL delivers the word when the transaction commits.

The word is the match's id, and then its new steps if they fit, which spares each process a query.
"""

from collections.abc import Sequence
from uuid import UUID

import msgspec
from django.db import connection

from core.sql import Statement, restore
from games.models import Step

STEPS, CHAT = "wartable_steps", "wartable_chat"
_LONGEST_WORD = 7999
"""PostgreSQL's limit, in bytes."""


class _Enclosed(msgspec.Struct):
    """What a stream needs of a step."""

    number: int
    frames: int
    is_frame: bool
    audience: int
    seat: int | None
    events: bytes
    snapshot: bytes | None
    format: int


_ENCLOSED = msgspec.json.Decoder(list[_Enclosed])


def changed(match_id: UUID, channel: str, steps: Sequence[Step] = ()) -> list[Statement]:
    """For `sql.write`. On SQLite there is nothing to say, since the web processes poll."""
    if connection.vendor != "postgresql":
        return []
    enclosed = msgspec.convert(steps, list[_Enclosed], from_attributes=True)
    word = f"{match_id} {msgspec.json.encode(enclosed).decode()}"
    return [
        Statement(
            "SELECT pg_notify(%s, %s)", [channel, word if len(word) <= _LONGEST_WORD else str(match_id)]
        )
    ]


def match_in(word: str) -> str:
    return word.partition(" ")[0]


def steps_in(word: str) -> list[Step]:
    """None, if they did not fit or come from a release that encloses them differently."""
    try:
        enclosed = _ENCLOSED.decode(word.partition(" ")[2])
    except msgspec.DecodeError:
        return []
    return [restore(Step, msgspec.structs.asdict(step).items()) for step in enclosed]
