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

_TABLES = (
    "games_match JOIN games_seat ON games_seat.match_id = games_match.id "
    "LEFT JOIN accounts_user ON accounts_user.id = games_seat.user_id"
)
_READ = (
    f"SELECT {_SEAT.sql}, {_USER.sql}, {_MATCH.sql} FROM {_TABLES} "
    'WHERE games_match.id = %s ORDER BY games_seat."index"'
)
_READ_LISTED = (
    f"SELECT {_SEAT.sql}, {_USER.sql}, {_MATCH_TO_LIST.sql} FROM {_TABLES} "
    'WHERE games_match.id IN ({}) ORDER BY games_seat."index"'
)
# A statement that has waited sees afresh only the rows that it locks, so it locks the seats too.
_READ_LOCKED = f"{_READ} FOR NO KEY UPDATE OF games_match, games_seat"


def load(match_id: UUID | str) -> Table:
    """A table as of one moment."""
    return _table(_READ, match_id)


def lock(match_id: UUID | str) -> Table:
    """A table that no other writer can touch until the transaction ends. SQLite has one writer anyway."""
    return _table(_READ_LOCKED if connection.features.has_select_for_update else _READ, match_id)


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


def _table(query: str, match_id: UUID | str) -> Table:
    rows = sql.fetch(query, [_key(match_id)])
    if not rows:
        raise NotFound("no_such_match", "There is no such match.")
    return Table(_MATCH.read(rows[0][len(_SEAT) + len(_USER) :]), [_seat(row) for row in rows])


def _seat(row: tuple[Any, ...]) -> Seat:
    seat = _SEAT.read(row)
    # Someone who sat down while the statement waited for its lock is missing here, and is read on first use.
    if row[len(_SEAT)] is not None:
        Seat.user.field.set_cached_value(seat, _USER.read(row[len(_SEAT) :]))
    return seat


def _key(match_id: UUID | str) -> Any:
    return Match._meta.pk.get_db_prep_value(match_id, connection)
