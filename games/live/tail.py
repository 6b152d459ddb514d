"""Reads new steps for the streams of one process. Streams that wake together share one query."""

import asyncio
from functools import partial
from itertools import islice

from games import storage
from games.live.hub import hub
from games.models import Step

_MATCHES_AT_ONCE = 16

_Asked = list[tuple[int, "asyncio.Future[list[Step]]"]]


class Tail:
    def __init__(self) -> None:
        self._asked: dict[str, _Asked] = {}
        self._reading: asyncio.Task[None] | None = None

    async def steps_from(self, match_id: str, number: int) -> list[Step]:
        """All of them, whoever may see them, from a query that begins after this call."""
        answer: asyncio.Future[list[Step]] = asyncio.get_running_loop().create_future()
        self._asked.setdefault(match_id, []).append((number, answer))
        if self._reading is None or self._reading.done():
            self._reading = asyncio.create_task(self._read())
        return await answer

    async def _read(self) -> None:
        while self._asked:
            batch = {id: self._asked.pop(id) for id in list(islice(self._asked, _MATCHES_AT_ONCE))}
            first = {id: min(number for number, _ in asked) for id, asked in batch.items()}
            failure, found = None, dict[str, list[Step]]()
            try:
                for step in await hub.query(partial(storage.steps_from, first)):
                    found.setdefault(str(step.match_id), []).append(step)
            except Exception as error:
                failure = error
            for id, asked in batch.items():
                for number, answer in asked:
                    if answer.done():
                        continue
                    if failure:
                        answer.set_exception(failure)
                    else:
                        answer.set_result([step for step in found.get(id, ()) if step.number >= number])


tail = Tail()
