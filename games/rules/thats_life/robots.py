"""The three robots. They know the present roll and no later one."""

from statistics import fmean

import msgspec

from games.engine.dice import QuickDice
from games.engine.rules import Level
from games.rules.thats_life.cards import score
from games.rules.thats_life.race import SIDES, Piece, Race


def decide(level: Level, race: Race, dice: QuickDice) -> tuple[Piece, int]:
    seat, roll = race.turn, race.roll
    assert seat is not None
    assert roll is not None
    moves = race.movable(seat)
    if level == "easy":
        return dice.pick(moves)
    judge = _lead if level == "normal" else _lead_after_reply
    return max(dice.shuffled(moves), key=lambda move: judge(_after(race, seat, roll, *move), seat))


def _after(race: Race, seat: int, roll: int, piece: Piece, origin: int) -> Race:
    after = msgspec.json.decode(msgspec.json.encode(race), type=Race)
    if race.card_left_behind(origin) is not None:
        after.hands[seat].append(after.cards.pop(origin))
    pieces = after.pawns[seat] if piece == "pawn" else after.guards
    pieces[pieces.index(origin)] = race.route(origin, roll)[-1]
    return after


def _lead(race: Race, seat: int) -> float:
    """The lead over the best rival, counting the cards that lone, unguarded pawns will have to take."""
    totals = [
        score([*hand, *(card for card in map(race.card_left_behind, pawns) if card is not None)])
        for hand, pawns in zip(race.hands, race.pawns, strict=True)
    ]
    return totals.pop(seat) - max(totals)


def _lead_after_reply(race: Race, seat: int) -> float:
    mover = race.next_after(seat)
    if mover is None:
        return _lead(race, seat)
    best = max if mover == seat else min
    return fmean(
        best(_lead(_after(race, mover, roll, *move), seat) for move in race.movable(mover))
        for roll in range(1, SIDES + 1)
    )
