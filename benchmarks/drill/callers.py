"""Clients that outlast faults as the pages do: they repeat a call until it is granted or refused."""

import json
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Self

import requests

from benchmarks.drill.ledger import Answer, Json, Ledger
from testing.site import Client

PATIENCE = 180
"""Seconds without progress after which something is stuck, and not merely slow."""
_RETRY_PAUSE = 0.2
_turns = count()


class GaveUp(Exception):
    pass


@dataclass(frozen=True)
class Caller:
    """One login. Successive requests go to different servers, as behind a router."""

    urls: Sequence[str]
    ledger: Ledger
    halted: threading.Event
    name: str = ""
    token: str = ""

    def signed_up(self, name: str) -> Self:
        login = self.post("/api/v1/auth/signup/", username=name, password="a drill, and only a drill")
        return replace(self, name=name, token=login["token"])

    def pause(self, seconds: float) -> None:
        if self.halted.wait(seconds):
            raise GaveUp("The drill was halted.")

    def halt(self, mishap: str) -> None:
        """Ends the drill. Only the first mishap is entered, since the rest follow from the halt."""
        if not self.halted.is_set():
            self.ledger.mishaps.append(mishap)
            self.halted.set()

    def once(self, method: str, url: str, **options: Any) -> tuple[Answer, requests.Response | None]:
        started, response = time.monotonic(), None
        with Client(url) as client, suppress(requests.RequestException):
            if self.token:
                client.headers["Authorization"] = f"Bearer {self.token}"
            response = client.request(method, url, timeout=PATIENCE, **options)
        status, headers = (0, None) if response is None else (response.status_code, response.headers)
        retry_after = headers.get("Retry-After") if headers else None
        answer = Answer(f"{method} {url}", status, retry_after, time.monotonic() - started)
        self.ledger.answers.append(answer)
        return answer, response

    def insist(self, method: str, path: str, *, harmless: Sequence[str] = (), **options: Any) -> Any:
        """The response, or None after a refusal whose code is among the `harmless`."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            self.pause(0)
            _, response = self.once(method, self.urls[next(_turns) % len(self.urls)] + path, **options)
            if response is None or response.status_code >= 500:
                self.pause(_RETRY_PAUSE)
            elif response.ok:
                return response
            elif response.json()["error"]["code"] in harmless:
                return None
            else:
                raise GaveUp(f"{method} {path} was refused: {response.text}")
        raise GaveUp(f"{method} {path} had no answer in {PATIENCE} s.")

    def get(self, path: str) -> Any:
        return self.insist("GET", path).json()

    def post(self, path: str, *, harmless: Sequence[str] = (), **body: object) -> Any:
        response = self.insist("POST", path, harmless=harmless, json=body)
        return response and response.json()

    def history(self, path: str) -> list[Json]:
        """Every event of the match at `path`."""
        events: list[Json] = []
        page: Json = {"cursor": "0", "more": True}
        while page["more"]:
            page = self.get(f"{path}events/?after={page['cursor']}")
            events += page["events"]
        return events


class Follower:
    """Follows a match by stream. It reconnects only when the stream ends, so a lost wake-up shows."""

    def __init__(self, caller: Caller, path: str) -> None:
        self.caller, self.path = caller, path
        self.heard: list[Json] = []
        self._cursor = "0"
        self._moved = threading.Condition()
        self._wanted = True
        threading.Thread(target=self._follow, daemon=True).start()

    def close(self) -> None:
        self._wanted = False

    def wait_until(self, cursor: str, *, past: bool = False) -> None:
        goal = _place(cursor)

        def arrived() -> bool:
            return _place(self._cursor) > goal or (not past and _place(self._cursor) == goal)

        for _ in range(PATIENCE):
            with self._moved:
                if self._moved.wait_for(arrived, 1):
                    return
            self.caller.pause(0)
        raise GaveUp(f"The stream of {self.path} has stood at {self._cursor} for {PATIENCE} s.")

    def _follow(self) -> None:
        with suppress(GaveUp):
            while self._wanted:
                headers = {"Last-Event-ID": self._cursor}
                stream = self.caller.insist("GET", f"{self.path}stream/", headers=headers, stream=True)
                with stream, suppress(requests.RequestException):
                    self._read(stream)
                self.caller.pause(_RETRY_PAUSE)

    def _read(self, stream: requests.Response) -> None:
        unread = b""
        for chunk in stream.iter_content(chunk_size=None):
            if not self._wanted:
                return
            # As in a browser, a message that was cut short is dropped.
            *messages, unread = (unread + chunk).split(b"\n\n")
            for message in messages:
                fields = dict(line.split(": ", 1) for line in message.decode().split("\n"))
                if "id" in fields:
                    with self._moved:
                        self.heard += json.loads(fields["data"])["events"]
                        self._cursor = fields["id"]
                        self._moved.notify_all()


def _place(cursor: str) -> list[int]:
    return [int(part) for part in cursor.split(".")]
