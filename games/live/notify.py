"""Tells every web process that a match changed. PostgreSQL delivers the word when the transaction commits."""

from uuid import UUID

from django.db import connection

STEPS, CHAT = "wartable_steps", "wartable_chat"


def changed(match_id: UUID, channel: str = STEPS) -> None:
    # On SQLite the web processes poll instead.
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [channel, str(match_id)])
