"""One change to many matches, for the worker's rounds."""

import logging
from collections.abc import Callable, Iterable
from uuid import UUID

from django.db import InterfaceError, OperationalError

from games.services.editing import editing
from games.table import Table

logger = logging.getLogger(__name__)


def edit_each(match_ids: Iterable[UUID], change: Callable[[Table], None]) -> None:
    """A match that fails is logged and left as it was, so it never holds up those behind it."""
    # In one order, so that callers who keep their locks cannot wait on each other.
    for match_id in sorted(set(match_ids)):
        try:
            with editing(match_id) as table:
                change(table)
        except (InterfaceError, OperationalError):
            raise
        except Exception:
            logger.exception("The worker met a fault in match %s, and carries on.", match_id)
