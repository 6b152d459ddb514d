"""What the contract suite needs to know about That's Life."""

from games.rules.thats_life.cards import DECK
from games.rules.thats_life.race import FINISH, START

OPTIONS = [{}, {"shuffled": True}]


def check(race):
    held = [card for hand in race.hands for card in hand]
    assert sorted([*race.cards.values(), *held]) == sorted(DECK)
    assert len(race.guards) == 8
    assert {len(pawns) for pawns in race.pawns} == {3 if len(race.pawns) <= 4 else 2}
    pieces = {*race.guards, *(place for pawns in race.pawns for place in pawns)}
    assert pieces <= {START, FINISH, *race.cards}
