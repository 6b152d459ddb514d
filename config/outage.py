"""What a web process does when PostgreSQL goes away."""

import time

from django.db import Error, connection
from psycopg_pool import PoolTimeout

# Long enough to turn away every request that queued while the threads waited for a connection.
_REST_SECONDS = 1

_rest_until = 0.0


def report(error: Error) -> None:
    global _rest_until
    if isinstance(error.__cause__, PoolTimeout):
        _rest_until = time.monotonic() + _REST_SECONDS
    elif pool := getattr(connection, "pool", None):
        # The other pooled connections are probably dead too, and each would cost one more request.
        pool.check()


def is_on() -> bool:
    """Whether a request has just waited for the database in vain, so that the next need not."""
    return time.monotonic() < _rest_until
