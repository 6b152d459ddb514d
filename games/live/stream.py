"""A match's events as Server-Sent Events."""

import asyncio

import msgspec
from django.db import Error
from django.http import HttpRequest, HttpResponse

from core.errors import Refusal
from games import storage
from games.live.hold import Hold, Reply
from games.live.hub import Watcher, hub
from games.live.notify import CHAT, STEPS
from games.selectors.history import Cursor, Reader

PING_SECONDS = 15
"""Well inside the 55 s of silence after which Heroku's router hangs up."""
LIFE_SECONDS = 3600
"""Then the client reconnects, which checks its login again."""

_OPENING = b"retry: 1000\n\n"
_PING = b"event: ping\ndata: {}\n\n"
_CHAT = b"event: chat\ndata: {}\n\n"


class _Stream(Hold):
    def __init__(self, reader: Reader, cursor: Cursor, *, views: bool) -> None:
        self._reader = reader
        self._cursor = cursor
        self._views = views

    def catch_up(self) -> tuple[bytes, bool]:
        """The next message, which is empty if the reader may see nothing new, and whether more follows."""
        steps = self._reader.steps_after(self._cursor, views=self._views)
        if not steps:
            return b"", False
        if any(step.seat is None for step in steps):
            # The table may have changed: new names, or a reader who no longer holds the seat.
            table = storage.load(self.match_id)
            self._reader = Reader.at(table, table.seat_shown(self.user_id, self._reader.seat))
        page = self._reader.page(self._cursor, steps, views=self._views)
        self._cursor = Cursor.read(page.cursor)
        return b"id: %b\ndata: %b\n\n" % (page.cursor.encode(), msgspec.json.encode(page)), page.more

    async def finish(self, body: bytes, watcher: Watcher, reply: Reply) -> None:
        await reply.start(200)
        await reply.write(body)
        loop = asyncio.get_running_loop()
        # Pings keep their own time: one put off by a rival's secret order would betray it.
        for _ in range(LIFE_SECONDS // PING_SECONDS):
            ping_at = loop.time() + PING_SECONDS
            while loop.time() < ping_at:
                news = await watcher.news(until=ping_at)
                if watcher.closed:
                    return
                if STEPS in news:
                    try:
                        message, more = await hub.query(self.catch_up)
                    except (Error, Refusal):
                        # The client resumes from its last id, and an ordinary view tells it what is wrong.
                        return
                    if message:
                        await reply.write(message)
                    if more:
                        watcher.wake(STEPS)
                if CHAT in news:
                    await reply.write(_CHAT)
            await reply.write(_PING)


def stream(request: HttpRequest, reader: Reader, cursor: Cursor, *, views: bool) -> HttpResponse:
    held = _Stream(reader, cursor, views=views)
    held.attach(request, reader.match_id)
    message, _ = held.catch_up()
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return HttpResponse(_OPENING + message, content_type="text/event-stream", headers=headers)
