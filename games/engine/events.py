"""Events: facts with an audience, which read as a sentence."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

# Control characters, which no name may hold, so users' text cannot pass for a mention.
_MENTION = re.compile("\x02([0-9]+)\x03")


def who(seat: int) -> str:
    """Stands for a seat's name in an event, a preview or an outcome, but not in a choice or a refusal.

    Names are put in on reading, so history never stores one.
    """
    return f"\x02{seat}\x03"


def named(text: str, names: Sequence[str]) -> str:
    """The sentence with each `who()` replaced by that seat's name."""
    return _MENTION.sub(lambda mention: names[int(mention[1])], text)


class Event(msgspec.Struct, frozen=True, omit_defaults=True):
    type: str
    text: str
    data: dict[str, Any] = {}
    to: tuple[int, ...] | None = None
    """The seats that may see it; None is everyone."""

    def reaches(self, seat: int | None) -> bool:
        return self.to is None or seat in self.to

    def told(self, names: Sequence[str]) -> dict[str, Any]:
        """The event as the API shows it."""
        return {**self.data, "type": self.type, "text": named(self.text, names)}


class Log:
    """Collects the events of one step. Their data is copied as plain JSON values when they are logged."""

    def __init__(self) -> None:
        self.events: list[Event] = []

    def public(self, type: str, text: str, /, **data: object) -> None:
        self.events.append(Event(type, text, msgspec.to_builtins(data, str_keys=True)))

    def private(self, seats: Iterable[int], type: str, text: str, /, **data: object) -> None:
        self.events.append(Event(type, text, msgspec.to_builtins(data, str_keys=True), tuple(seats)))
