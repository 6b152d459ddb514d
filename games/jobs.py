"""Decides which jobs a change calls for. They are enqueued in its transaction, so none is lost or early.

Tasks are looked up by name because they write matches, and so import the code that enqueues them.
"""

from datetime import timedelta
from typing import Any

from django.utils.module_loading import import_string

from games.table import Table

MOVE_BOTS = "games.tasks.move_bots"
MAIL_TURN = "games.tasks.mail_turn"

BOT_LEASE = timedelta(seconds=3)
"""Longer than any bot thinks. A match whose bots stay still for longer gets a new job."""
CORRESPONDENCE = 3600
"""A clock of at least this many seconds is played at leisure, and is worth a mail."""


def _task(name: str) -> Any:
    return import_string(name)


def call_bots(table: Table) -> None:
    match = table.match
    if not table.awaited_bots:
        match.bots_due = None
    elif match.bots_due is None:
        match.bots_due = table.now + BOT_LEASE
        someone_waits = any(not seat.stand_in for seat in table.people)
        _task(MOVE_BOTS).using(priority=10 if someone_waits else -10).enqueue(str(match.id))


def remind_people(table: Table) -> None:
    """One mail for each turn, and none to whoever just brought their own turn about."""
    if (table.match.clock_seconds or 0) < CORRESPONDENCE:
        return
    present = {
        table.seats[step.seat].user_id
        for step in table.new_steps
        if step.seat is not None and not step.by_bot
    }
    for seat in table.seats:
        if seat.index in table.newly_asked and seat.needs_person and seat.user_id not in present:
            present.add(seat.user_id)
            _task(MAIL_TURN).enqueue(str(table.match.id), seat.index, seat.decision)
