import re
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError
from rich.console import Console
from rich.progress import Progress

from army.armies import Army
from army.rulesets import RULESETS
from battle.admiral import MIXES_FILE, Solution


class Command(BaseCommand):
    help = "Solves the equilibrium that the hard computer plays. Run it after changing a price or a budget."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--output", type=Path, default=MIXES_FILE, help="The file to write.")

    def handle(self, *args: Any, output: Path, **options: Any) -> None:
        try:
            from battle.equilibrium import STAGES, solve
        except ModuleNotFoundError as error:
            raise CommandError(f"Solving needs scipy: pip install scipy ({error}).") from error

        armies = [Army(ruleset) for ruleset in RULESETS.values() if ruleset.budget is not None]
        with Progress(console=Console(stderr=True)) as progress:
            task = progress.add_task("Solving", total=STAGES * len(armies))
            solutions = {army.ruleset.name: solve(army, lambda: progress.advance(task)) for army in armies}
        try:
            output.write_text(_readable(solutions))
        except OSError as error:
            raise CommandError(f"Cannot write {output}: {error.strerror}.") from error
        for name, solved in solutions.items():
            self.stdout.write(
                f"{name}: the attacker wins {solved.value:.4f}; "
                f"the hard computer mixes {len(solved.defender.fleets)} fleets."
            )


def _readable(solutions: dict[str, Solution]) -> str:
    """JSON with one fleet to a line, so that a new solution reads well as a diff."""
    indented = msgspec.json.format(msgspec.json.encode(solutions).decode())
    return re.sub(r"\{[^{}]*\}", lambda fleet: " ".join(fleet[0].split()), indented) + "\n"
