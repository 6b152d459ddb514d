"""Bots' turns. They think outside any transaction, then take the same write path as people."""

import logging
import secrets
import time
from typing import Any, cast
from uuid import UUID

from django.db import Error
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from core.errors import NotFound
from games import jobs, storage
from games.engine.bots import any_example
from games.engine.dice import QuickDice
from games.engine.rules import Level
from games.models import Match, Seat
from games.services.editing import editing
from games.services.sweeping import edit_each
from games.table import Table

logger = logging.getLogger(__name__)

RUN_SECONDS = 0.3
"""After this long a job hands its match back to the queue, so that other tables get their turn."""


def bot_dice() -> QuickDice:
    return QuickDice(secrets.token_bytes(16))


def move(*, match_id: UUID | str) -> None:
    """Plays a bounded run of bots' decisions. Running it twice, or twice at once, does no harm."""
    stop = time.monotonic() + RUN_SECONDS
    try:
        table = storage.load(match_id)
    except NotFound:
        return
    last = False
    while table.awaited_bots and not last:
        seat = table.awaited_bots[0]
        try:
            actions = list(table.rules.bot(_level(seat), table.view(seat), bot_dice()))
        except Exception:
            logger.exception("A bot failed in match %s.", match_id)
            actions = []
        last = time.monotonic() > stop
        try:
            table = _play(seat, actions or _anything(table, seat), last=last)
        except Error:
            raise
        except Exception:
            logger.exception("A bot broke the rules in match %s.", match_id)
            table = _play(seat, _anything(table, seat), last=last)


def _level(seat: Seat) -> Level:
    """The host names the levels, and must not get a better stand-in than their rivals."""
    return "normal" if seat.is_person else cast(Level, seat.level)


def _anything(table: Table, seat: Seat) -> list[Any]:
    """A legal move, so that a faulty bot never leaves a match stuck."""
    return [any_example(table.rules, table.view(seat), bot_dice())]


def _play(thinker: Seat, actions: list[Any], *, last: bool) -> Table:
    """Plays what was thought out for a seat, as far as the seat is still a bot's and still asked the same."""
    with editing(thinker.match_id) as table:
        seat = table.seats[thinker.index]
        if seat.action_number == thinker.action_number:
            for action in actions:
                if seat.awaited and seat.bot_plays and seat.decision == thinker.decision:
                    table.play(seat, action)
        table.match.bots_due = None if last else table.now + jobs.BOT_LEASE
    return table


def revive_stalled() -> None:
    """Enqueues afresh the matches whose job died with its worker. Those merely queueing are left alone."""
    stalled = list(Match.objects.filter(bots_due__lt=timezone.now()).values_list("id", flat=True))
    if not stalled:
        return
    ready = DBTaskResult.objects.ready().filter(task_path=jobs.MOVE_BOTS)
    queued = {call["args"][0] for call in ready.values_list("args_kwargs", flat=True)}
    edit_each((match_id for match_id in stalled if str(match_id) not in queued), _end_lapsed_lease)


def _end_lapsed_lease(table: Table) -> None:
    if table.match.bots_due and table.match.bots_due < table.now:
        table.match.bots_due = None
