"""Runs a game in memory. Where people's moves come from, and where the story goes, are one argument each."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, Protocol

from core.errors import Refusal
from games.engine.dice import QuickDice
from games.engine.events import Event, named
from games.engine.play import Game
from games.engine.rules import Level, Outcome

PERSON: Literal["me"] = "me"

Tell = Callable[[str], object]
AnyGame = Game[Any, Any, Any]


class Mover(Protocol):
    """Decides for the seats that no bot holds."""

    def sit(self, name: str) -> None:
        """Hands the screen to another person, before anything secret is told."""

    def move(self, game: AnyGame, seat: int, names: Sequence[str]) -> Any: ...


def play(
    game: AnyGame, seats: Sequence[Level | Literal["me"]], bots_dice: QuickDice, *, mover: Mover, tell: Tell
) -> Outcome | None:
    """Plays to the end. A table with no people stops at the game's step limit, with no outcome."""
    names = [
        f"Player {seat + 1}" if kind == PERSON else f"Robot {seat + 1} ({kind})"
        for seat, kind in enumerate(seats)
    ]
    story = _Story(names, [seat for seat, kind in enumerate(seats) if kind == PERSON], tell)
    tell(f"{game.rules.title}: {', '.join(names)}.")
    story.add(game.opening)
    while awaited := game.awaited:
        if not story.people and game.steps >= game.rules.step_limit:
            tell(f"The game is abandoned after {game.steps} actions.")
            return None
        # Whoever has the screen finishes their decision before it passes on.
        seat = story.reader if story.reader in awaited else awaited[0]
        assert seat is not None
        kind = seats[seat]
        if kind != PERSON:
            story.add(game.let_bot(seat, kind, bots_dice))
            continue
        if seat != story.reader:
            if game.rules.secrets:
                mover.sit(names[seat])
            story.pass_to(seat)
        try:
            story.add(game.act(seat, mover.move(game, seat, names)))
        except Refusal as refusal:
            tell(refusal.message)
    outcome = game.outcome
    assert outcome is not None
    tell(f"Result: {named(outcome.reason, names)}")
    tell("Scores: " + ", ".join(f"{name} {score}" for name, score in zip(names, outcome.scores, strict=True)))
    return outcome


class _Story:
    """Tells events to whoever has the screen, and keeps other people's secrets until it is their turn."""

    def __init__(self, names: Sequence[str], people: Sequence[int], tell: Tell) -> None:
        self.people = people
        self.reader = people[0] if len(people) == 1 else None
        self._names = names
        self._tell = tell
        self._kept: dict[int, list[Event]] = {seat: [] for seat in people}

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.reaches(self.reader):
                self._tell(named(event.text, self._names))
            for seat in event.to or ():
                if seat in self._kept and seat != self.reader:
                    self._kept[seat].append(event)

    def pass_to(self, seat: int) -> None:
        self.reader = seat
        for event in self._kept[seat]:
            self._tell(named(event.text, self._names))
        self._kept[seat].clear()
