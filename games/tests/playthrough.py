"""One readable game for each set of rules, so that a changed rule shows as a diff.

`python -m games.tests.playthrough GAME` rewrites one. Read the diff before keeping it.
The moves are random and owe nothing to the bots, so a better bot changes no transcript.
"""

import argparse
from pathlib import Path

import msgspec

from games.engine.dice import CheckableDice, QuickDice
from games.engine.events import named
from games.engine.play import Game, read_options
from games.rules.registry import GAMES
from games.terminal.outline import outline
from games.tests.walks import hooks_of, wander

MOST_ACTIONS = 120


def path_of(rules):
    return Path(hooks_of(rules).__file__).with_name("playthrough.txt")


def command_for(rules):
    return f"python -m games.tests.playthrough {rules.key}"


def transcript(rules):
    options = read_options(rules, {})
    seats = rules.seating(options).default
    names = [f"P{seat}" for seat in range(seats)]
    game = Game(rules, seats, CheckableDice(b"playthrough"), options)
    mind = QuickDice("playthrough")
    lines = [f"{rules.title}, rules version {rules.version}. Rewrite with: {command_for(rules)}", ""]
    lines += map(_event_line, game.opening)
    while game.awaited and game.steps < MOST_ACTIONS:
        seat = mind.pick(game.awaited)
        action = wander(rules, game.view(seat), mind)
        lines.append(f"P{seat} [{rules.decision(game.state, seat)}] {msgspec.json.encode(action).decode()}")
        lines += map(_event_line, game.act(seat, action))
    outcome = game.outcome
    lines += ["", f"{outcome.reason} Scores: {outcome.scores}" if outcome else "The game goes on."]
    lines += ["", "A spectator sees:", *outline(msgspec.to_builtins(game.view(None)))]
    return named("\n".join(lines), names) + "\n"


def _event_line(event):
    audience = "" if event.to is None else f"(to {', '.join(f'P{seat}' for seat in event.to)}) "
    return f"    {audience}{event.text}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Rewrites a game's recorded playthrough.")
    parser.add_argument("game", choices=list(GAMES))
    chosen = GAMES[parser.parse_args().game]
    path_of(chosen).write_text(transcript(chosen), encoding="utf-8")
    print(f"Wrote {path_of(chosen)}")
