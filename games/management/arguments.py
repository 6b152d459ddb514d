"""What the commands that play a game in memory have in common. They touch no database."""

import json
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError

from core.errors import Refusal
from games.engine.play import read_options
from games.engine.rules import AnyRules
from games.rules.registry import GAMES

_MOST_REPEATS = 99


class GameCommand(BaseCommand):
    """Takes a game and its options, and reports a refusal as an error of the command."""

    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", choices=list(GAMES))
        parser.add_argument(
            "--options", type=_json, default={}, metavar="JSON", help="such as '{\"shuffled\": true}'"
        )

    def handle(self, *args: Any, **arguments: Any) -> None:
        rules = GAMES[arguments["game"]]
        try:
            self.run(rules, read_options(rules, arguments["options"]), arguments)
        except Refusal as refusal:
            raise CommandError(refusal.message) from None

    def run(self, rules: AnyRules, options: msgspec.Struct, arguments: dict[str, Any]) -> None:
        raise NotImplementedError


def lineup(kinds: Sequence[str]) -> Callable[[str], list[str]]:
    """Reads a list of seats, such as `hard,easy:3`, in which a number repeats a kind."""

    def read(text: str) -> list[str]:
        seats = []
        for part in text.split(","):
            kind, colon, count = part.strip().lower().partition(":")
            if kind not in kinds:
                raise ArgumentTypeError(f"{kind!r} is not one of {', '.join(kinds)}")
            if colon and not (count.isdecimal() and 1 <= int(count) <= _MOST_REPEATS):
                raise ArgumentTypeError(f"{count!r} is not a number of seats")
            seats += [kind] * int(count or 1)
        return seats

    return read


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _json(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError as error:
        raise ArgumentTypeError(f"this is not JSON: {error}") from None
