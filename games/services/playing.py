"""A person's actions."""

from collections.abc import Sequence
from uuid import UUID

import msgspec

from accounts.models import User
from core.errors import Conflict, Illegal, Refusal
from games import limits
from games.engine.play import read_action
from games.models import Seat, Step
from games.services.editing import editing
from games.table import Table


def act(
    *,
    user: User,
    match_id: UUID | str,
    action_number: int,
    actions: Sequence[object],
    seat: int | None = None,
) -> Table:
    """Plays actions, given as parsed JSON, all or none. Sending the same ones again is harmless."""
    with editing(match_id) as table:
        own = table.seat_acting(user.pk, seat)
        moves = [read_action(table.rules, action) for action in actions]
        if action_number < own.action_number and _already_played(own, action_number, moves):
            return table
        table.check_turn(own)
        if action_number != own.action_number:
            raise Conflict(
                "stale",
                f"This is action {action_number}, but your next is {own.action_number}. "
                "Fetch the match and decide again.",
            )
        play_all(table, own, moves)
    return table


def play_all(table: Table, seat: Seat, moves: Sequence[msgspec.Struct]) -> None:
    """Plays a person's moves on a table being edited. Among several, a refusal names the one at fault.

    They must all answer one decision: a later refusal would otherwise undo, and so betray, what the dice
    or the rivals' orders had just brought about.
    """
    before = seat.awaited, seat.decision, table.match.draws
    for place, move in enumerate(moves):
        try:
            if (seat.awaited, seat.decision, table.match.draws) != before:
                raise Illegal("past_the_decision", "Actions sent together must all belong to one decision.")
            table.play(seat, move)
        except Refusal as refusal:
            if len(moves) > 1:
                refusal.fields[f"actions[{place}]"] = refusal.message
            raise
    if seat.asides > limits.SECRET_STEPS:
        raise Illegal("too_many_changes", "You have changed your orders too often this turn. Finish it.")


def _already_played(seat: Seat, first: int, moves: Sequence[msgspec.Struct]) -> bool:
    played = Step.objects.filter(
        match_id=seat.match_id, seat=seat.index, action_number__range=(first, first + len(moves) - 1)
    ).order_by("action_number")
    stored = [bytes(action or b"") for action in played.values_list("action", flat=True)]
    return stored == [msgspec.json.encode(move) for move in moves]
