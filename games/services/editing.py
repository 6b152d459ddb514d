"""The one write path, for people, bots and clocks alike: lock, change, save, enqueue, notify."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from core import sql
from games import jobs, storage
from games.live import notify
from games.models import Match, Member
from games.social import ratings
from games.table import Table


@contextmanager
def editing(match_id: UUID | str) -> Iterator[Table]:
    """Lends the locked table. Its changes and all that follows from them commit together, or not at all."""
    with transaction.atomic():
        table = storage.lock(match_id)
        before = storage.values(table)
        yield table
        jobs.call_bots(table)
        word = notify.changed(table.match.id, notify.STEPS, table.new_steps) if table.new_steps else []
        sql.write([*storage.changes(table, before), *word])
        jobs.remind_people(table)
        if table.match.over and not table.was_over:
            _close(table)


def _close(table: Table) -> None:
    Member.objects.filter(match=table.match, ended=None).update(ended=table.now)
    if table.match.status == Match.Status.FINISHED:
        ratings.rate(table)
