"""`manage.py play GAME`: any game in a terminal."""

import logging
import secrets
from argparse import ArgumentParser
from typing import Any

import msgspec

from games.engine.dice import QuickDice
from games.engine.play import Game
from games.engine.rules import LEVELS, AnyRules
from games.management.arguments import GameCommand, lineup
from games.terminal.movers import Quit, RandomMoves, TypedMoves
from games.terminal.table import PERSON, play


class Command(GameCommand):
    help = "Plays a game in the terminal, against bots or other people. Nothing is stored."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--seats",
            type=lineup([PERSON, *LEVELS]),
            help="who plays, such as me,me,hard or me,easy:3 (default: you against normal bots)",
        )
        parser.add_argument("--seed", type=int, help="the same seed rolls the same dice")
        parser.add_argument("--random", action="store_true", help="play random moves in place of typed ones")
        parser.add_argument("--log", action="store_true", help="log the game in place of printing it")

    def run(self, rules: AnyRules, options: msgspec.Struct, arguments: dict[str, Any]) -> None:
        seats = arguments["seats"] or [PERSON, *["normal"] * (rules.seating(options).default - 1)]
        seed = secrets.randbits(32) if arguments["seed"] is None else arguments["seed"]
        game = Game(rules, len(seats), QuickDice(f"table {seed}"), options)
        bots_dice = QuickDice(f"bots {seed}")
        mover = RandomMoves(bots_dice) if arguments["random"] else TypedMoves(input, self.stdout.write)
        tell = _logger().info if arguments["log"] else self.stdout.write
        try:
            play(game, seats, bots_dice, mover=mover, tell=tell)
        except (Quit, EOFError, KeyboardInterrupt):
            tell("You have left the table.")
        tell(f"These dice were --seed {seed}.")


def _logger() -> logging.Logger:
    logger = logging.getLogger("wartable.play")
    logger.setLevel(logging.INFO)
    if not logger.hasHandlers():
        logging.basicConfig()
    return logger
