"""Reads and writes tables."""

from typing import Any
from uuid import UUID

from django.db import models

from core.errors import NotFound
from games.models import Match, Seat, Step
from games.table import Table


def load(match_id: UUID | str, *, lock: bool = False) -> Table:
    """A table as of one moment. `lock` holds off every other writer until the transaction ends."""
    if lock:
        list(Match.objects.select_for_update().filter(pk=match_id).values_list("pk"))
    seats = list(
        Seat.objects.filter(match_id=match_id).select_related("match", "user").defer("match__prepared")
    )
    if not seats:
        raise NotFound("no_such_match", "There is no such match.")
    return Table(seats[0].match, seats)


def values(table: Table) -> list[dict[str, Any]]:
    return [dict(vars(row)) for row in (table.match, *table.seats)]


def save(table: Table, before: list[dict[str, Any]]) -> None:
    """Writes the columns that differ from `before`, and the new steps."""
    rows: list[models.Model] = [table.match, *table.seats]
    for row, old in zip(rows, before, strict=True):
        changed = [
            f.attname
            for f in row._meta.concrete_fields
            if f.attname in old and old[f.attname] != getattr(row, f.attname)
        ]
        if changed:
            row.save(update_fields=changed)
    Step.objects.bulk_create(table.new_steps)
