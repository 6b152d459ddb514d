import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.engine.record import Mismatch, OtherRules, read_record, verify
from games.rules.registry import GAMES

MISMATCH, UNREADABLE, OTHER_RULES = 1, 2, 3


class Command(BaseCommand):
    help = "Replays a match's record from its secret, comparing every roll. Needs no database."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="as downloaded from the table")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            record = read_record(file.read_bytes())
        except (OSError, ValueError, RecursionError) as error:
            raise CommandError(f"{file} cannot be read as a record. {error}", returncode=UNREADABLE) from None
        try:
            verify(record, GAMES)
        except Mismatch as error:
            raise CommandError(f"This record FAILS the check. {error}", returncode=MISMATCH) from None
        except OtherRules as error:
            raise CommandError(
                f"This record is from other rules, which is no sign of cheating. {error} "
                "Check it with the release that it came from.",
                returncode=OTHER_RULES,
            ) from None
        rolls = sum(len(step.rolls) for step in record.steps)
        ending = "and so does the outcome" if record.outcome else "but the match did not reach an outcome"
        self.stdout.write(
            f"Verified: {rolls:,} rolls in {len(record.steps) - 1:,} actions fit the secret, {ending}.\n"
            f"Make sure that the table showed this hash before play: {record.hash}\n"
            f"and that your own entropy is among: {json.dumps(record.entropy)}"
        )
