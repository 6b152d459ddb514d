"""The record of a match: its secret, and every step with its rolls, the secret ones too."""

import zlib

import msgspec

from core.errors import Conflict
from games.engine.dice import Roll, fingerprint
from games.engine.record import Record, RecordedOutcome, RecordedSeat, RecordedStep, digest, recorded
from games.models import Step
from games.selectors.history import events_of
from games.table import Table


def record_of(table: Table) -> Record:
    match = table.match
    if not (match.over and table.started):
        raise Conflict("not_finished", "The record holds the dice's secret, so it comes only after the end.")
    steps = Step.objects.filter(match=match, snapshot__isnull=False).order_by("number")
    return Record(
        wartable_record=1,
        match=str(match.id),
        game=match.game,
        rules_version=match.rules_version,
        options=msgspec.json.decode(match.prepared),
        seats=[RecordedSeat(str(seat), seat.role or None) for seat in table.seats],
        hash=fingerprint(bytes(match.secret)),
        secret=bytes(match.secret).hex(),
        entropy=match.entropy,
        steps=[_step(step) for step in steps],
        outcome=match.outcome and RecordedOutcome(match.outcome["winners"], match.outcome["scores"]),
    )


def _step(step: Step) -> RecordedStep:
    action = None if step.action is None else bytes(step.action)
    return RecordedStep(
        seat=step.seat,
        action=msgspec.json.decode(action or b"null"),
        rolls=msgspec.json.decode(step.rolls, type=list[Roll]),
        events=recorded(events_of(step)),
        format=step.format,
        digest=digest(action, zlib.decompress(step.snapshot or b"")),
    )
