"""Plain SQL for the few statements that run on every move, where the ORM took longer than the database.

Columns and conversions come from the models, so nothing here is written twice. All else uses the ORM.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)


class Statement(NamedTuple):
    sql: str
    params: list[Any]


class Columns(Generic[M]):
    """Some columns of a model's table. In the objects that it reads, the others are deferred."""

    def __init__(self, model: type[M], *, only: Sequence[str] = (), without: Sequence[str] = ()) -> None:
        self._model = model
        self._table = model._meta.db_table
        self._fields = [
            field
            for field in model._meta.concrete_fields
            if field.name not in without and (not only or field.name in only)
        ]
        self._names = [field.attname for field in self._fields]
        self.sql = ", ".join(f'{self._table}."{field.column}"' for field in self._fields)
        columns = ", ".join(f'"{field.column}"' for field in self._fields)
        self._insert = f"INSERT INTO {self._table} ({columns}) VALUES ({', '.join(['%s'] * len(self))})"

    def __len__(self) -> int:
        return len(self._fields)

    def read(self, row: Sequence[Any]) -> M:
        """The object in a result row that starts with these columns."""
        values = list(row[: len(self._fields)])
        for place, convert, column in self._converters:
            values[place] = convert(values[place], column, connection)
        return restore(self._model, zip(self._names, values, strict=True))

    def insert(self, row: M) -> Statement:
        return Statement(self._insert, _params(row, self._fields))

    def update(self, row: M, before: dict[str, Any]) -> Statement | None:
        """Writes the columns that have changed since `before`, a copy of `vars(row)`."""
        now = vars(row)
        changed = [field for field in self._fields if now[field.attname] != before[field.attname]]
        if not changed:
            return None
        columns = ", ".join(f'"{field.column}" = %s' for field in changed)
        key = self._model._meta.pk
        return Statement(
            f'UPDATE {self._table} SET {columns} WHERE "{key.column}" = %s', _params(row, [*changed, key])
        )

    @cached_property
    def _converters(self) -> list[tuple[int, Any, Any]]:
        columns = [field.get_col(self._table) for field in self._fields]
        return [
            (place, convert, column)
            for place, column in enumerate(columns)
            for convert in [*connection.ops.get_db_converters(column), *column.get_db_converters(connection)]
        ]


def restore(model: type[M], values: Iterable[tuple[str, Any]]) -> M:
    """A stored row's object, made as unpickling would: with no defaults, descriptors or signals."""
    row = model.__new__(model)
    row._state = ModelState()
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    vars(row).update(values)
    return row


def _params(row: Model, fields: "Iterable[Field[Any, Any]]") -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]


def fetch(sql: str, params: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        rows: list[tuple[Any, ...]] = cursor.fetchall()
    return rows


def write(statements: Sequence[Statement]) -> None:
    """Runs statements that touch different rows. PostgreSQL takes them as one, in a single round trip."""
    if len(statements) > 1 and connection.vendor == "postgresql":
        *first, last = statements
        parts = ", ".join(f"part{number} AS ({statement.sql})" for number, statement in enumerate(first))
        statements = [Statement(f"WITH {parts} {last.sql}", [p for s in statements for p in s.params])]
    with connection.cursor() as cursor:
        for sql, params in statements:
            cursor.execute(sql, params)
