"""A machine that loses its power or its network closes no connection, and TCP takes hours to notice."""

from typing import Any

from django.db.backends.postgresql import base

# Within the 30 s that a router waits, and far longer than any transaction of ours pauses.
SILENCE_SECONDS = 15

_KEEPALIVES = {
    "keepalives_idle": SILENCE_SECONDS // 3,
    "keepalives_interval": SILENCE_SECONDS // 3,
    "keepalives_count": 2,
    "tcp_user_timeout": 1000 * SILENCE_SECONDS,
}


class DatabaseWrapper(base.DatabaseWrapper):
    def get_connection_params(self) -> dict[str, Any]:
        """Our threads stop waiting for a database that has gone silent."""
        return _KEEPALIVES | super().get_connection_params()

    def _configure_connection(self, connection: Any) -> bool:
        """And the database frees the matches that a silent process had locked.

        PgBouncer would refuse this among the start-up options, so it is set once for each new connection.
        """
        super()._configure_connection(connection)  # type: ignore[misc]
        connection.execute(f"SET idle_in_transaction_session_timeout = '{SILENCE_SECONDS}s'")
        return True
