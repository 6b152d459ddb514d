"""Reads and writes tables: the statements that run on every move, and on every look at a list."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from django.db import connection

from accounts.models import User
from core import sql
from core.errors import NotFound
from games.models import Match, Seat, Step
from games.table import Table

_MATCH = sql.Columns(Match, without=["prepared"])
_MATCH_TO_LIST = sql.Columns(Match, without=["prepared", "state"])
_SEAT = sql.Columns(Seat)
_USER = sql.Columns(User, only=["id", "username", "is_guest"])
_STEP = sql.Columns(Step)
_STEP_TO_SHOW = sql.Columns(Step, without=["action", "rolls", "at"])

_SEATS = "games_seat LEFT JOIN accounts_user ON accounts_user.id = games_seat.user_id"
_OF_MATCH = 'WHERE games_seat.match_id = %s ORDER BY games_seat."index"'
_READ_MATCH = f"SELECT {_MATCH.sql} FROM games_match WHERE id = %s"
_READ_SEATS = f"SELECT {_SEAT.sql}, {_USER.sql} FROM {_SEATS} {_OF_MATCH}"
_BOTH = f"{_SEATS} JOIN games_match ON games_match.id = games_seat.match_id"
_READ_BOTH = f"SELECT {_SEAT.sql}, {_USER.sql}, {_MATCH.sql} FROM {_BOTH} {_OF_MATCH}"
_READ_LISTED = (
    f"SELECT {_SEAT.sql}, {_USER.sql}, {_MATCH_TO_LIST.sql} FROM {_BOTH} "
    'WHERE games_seat.match_id IN ({}) ORDER BY games_seat."index"'
)


def load(match_id: UUID | str) -> Table:
    """A table as of one moment."""
    rows = sql.fetch(_READ_BOTH, [_key(match_id)])
    if not rows:
        raise _no_such_match()
    return Table(_MATCH.read(rows[0][len(_SEAT) + len(_USER) :]), [_seat(row) for row in rows])


def listed(match_ids: Sequence[UUID]) -> list[Table]:
    """Those matches in that order, from one query, and without their states."""
    if not match_ids:
        return []
    query = _READ_LISTED.format(", ".join(["%s"] * len(match_ids)))
    found: dict[UUID, Table] = {}
    for row in sql.fetch(query, [_key(id) for id in match_ids]):
        seat = _seat(row)
        if seat.match_id not in found:
            found[seat.match_id] = Table(_MATCH_TO_LIST.read(row[len(_SEAT) + len(_USER) :]), [])
        found[seat.match_id].seats.append(seat)
    return [found[id] for id in match_ids if id in found]


def lock(match_id: UUID | str) -> Table:
    """A table that no other writer can touch until the transaction ends. SQLite has one writer anyway."""
    key = _key(match_id)
    found = sql.fetch(_READ_MATCH + " FOR NO KEY UPDATE" * connection.features.has_select_for_update, [key])
    if not found:
        raise _no_such_match()
    # Read apart, because a statement that waited for the lock would still see the seats as they were.
    return Table(_MATCH.read(found[0]), [_seat(row) for row in sql.fetch(_READ_SEATS, [key])])


def values(table: Table) -> list[dict[str, Any]]:
    return [vars(row).copy() for row in (table.match, *table.seats)]


def changes(table: Table, before: list[dict[str, Any]]) -> list[sql.Statement]:
    """What would save the table, given its `values()` when it was read."""
    updates = [_MATCH.update(table.match, before[0]), *map(_SEAT.update, table.seats, before[1:])]
    return [*filter(None, updates), *map(_STEP.insert, table.new_steps)]


def steps_from(first: Mapping[str, int]) -> list[Step]:
    """The steps of several matches, each from the given number on, in order."""
    wanted = " OR ".join(["(match_id = %s AND number >= %s)"] * len(first))
    params = [value for match_id, number in first.items() for value in (_key(match_id), number)]
    rows = sql.fetch(f"SELECT {_STEP_TO_SHOW.sql} FROM games_step WHERE {wanted} ORDER BY number", params)
    return [_STEP_TO_SHOW.read(row) for row in rows]


def _seat(row: tuple[Any, ...]) -> Seat:
    seat = _SEAT.read(row)
    if seat.user_id is not None:
        Seat.user.field.set_cached_value(seat, _USER.read(row[len(_SEAT) :]))
    return seat


def _key(match_id: UUID | str) -> Any:
    return Match._meta.pk.get_db_prep_value(match_id, connection)


def _no_such_match() -> NotFound:
    return NotFound("no_such_match", "There is no such match.")
