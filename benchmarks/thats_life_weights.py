"""Fits the weights in games/rules/thats_life/outlook.py: `python -m benchmarks.thats_life_weights`.

Each round plays games with the last round's weights, then fits every position's signs to the scores that
followed, by least squares. It takes about a minute.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from games.engine.dice import QuickDice
from games.engine.play import Game
from games.rules.thats_life import RULES
from games.rules.thats_life.outlook import Signs, outlook, signs
from games.rules.thats_life.race import Piece, Race
from games.rules.thats_life.robots import lead
from games.rules.thats_life.shapes import action_for

ROUNDS = 3
GAMES = 700
SEATS = (2, 2, 2, 3, 4)
FIRST_GUESS = Signs(1, 1, 1, 0.5, 0.3, 0.3, 0.1, 0, 0, 0, 0)
HINDSIGHT = 0.75
"""A position is credited this much with what followed the next one, and for the rest with its outlook."""


def best_move(race: Race, seat: int, roll: int, weights: Sequence[float]) -> tuple[Piece, int]:
    def merit(move: tuple[Piece, int]) -> float:
        return lead(outlook(race.after(seat, *move, roll), weights), seat)

    return max(race.movable(seat), key=merit)


def lessons(number: int, weights: Sequence[float]) -> Iterator[NDArray[np.float64]]:
    """For each move of a game, the mover's signs and then their result, both less the table's average."""
    dice = QuickDice(number)
    game = Game(RULES, SEATS[number % len(SEATS)], dice, {"shuffled": number % 4 == 0})
    positions = []
    while (seat := game.state.turn) is not None and (roll := game.state.roll):
        explores = dice.one_in(25)
        move = dice.pick(game.state.movable(seat)) if explores else best_move(game.state, seat, roll, weights)
        game.act(seat, action_for(*move))
        positions.append((seat, np.array(signs(game.state))))
    assert game.outcome
    results = np.array(game.outcome.scores, dtype=float)
    for seat, seen in reversed(positions):
        yield np.append(seen[seat] - seen.mean(axis=0), results[seat] - results.mean())
        results = HINDSIGHT * results + (1 - HINDSIGHT) * seen @ np.array(weights)


def main() -> None:
    weights = FIRST_GUESS
    for first in range(0, ROUNDS * GAMES, GAMES):
        rows = np.array([row for number in range(first, first + GAMES) for row in lessons(number, weights)])
        weights = Signs._make(np.linalg.lstsq(rows[:, :-1], rows[:, -1])[0].round(2).tolist())
        print(weights)


if __name__ == "__main__":
    main()
