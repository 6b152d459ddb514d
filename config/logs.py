"""Log lines that carry the request's id, and no secret."""

import logging
import re
from contextvars import ContextVar

request_id: ContextVar[str] = ContextVar("request_id", default="-")

_SECRETS = re.compile(
    r"(Bearer |\bwt_|[?&](?:ticket|token|code|state)=|/confirm-email/|/accounts/reset/|/mail/stop/)[^\s&'\"]+"
    r"|(://[^\s:/@]*:)[^\s@]+(?=@)"
)


class LineFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record)} {record.levelname} [{request_id.get()}] {record.name}: "
        return line + _SECRETS.sub(r"\1\2…", super().format(record))
