"""What the bots do in plain positions. Their strength is measured in the arena."""

import msgspec
import pytest

from games.engine.dice import QuickDice
from games.engine.play import Game
from games.rules.buccaneer import RULES
from games.rules.buccaneer.chart import PORTS, TREASURE_COAST
from games.rules.buccaneer.tests.positions import Position, calling, drawing, ship

FIFTEEN = "diamond diamond diamond"
capable = pytest.mark.parametrize("level", ["normal", "hard"])


def decision(position, level):
    [action] = RULES.bot(level, position.game.view(position.asked[0]), QuickDice(0))
    return msgspec.to_builtins(action)


def turns_until(position, level, arrived):
    """Seat 0 is played by a bot, while the others idle."""
    for turns in range(1, 10):
        while position.asked and position.asked[0] == 0:
            position.play(**decision(position, level))
        if arrived(position.ships[0].square):
            return turns
        position.skip_to(0)
    return None


@capable
def test_a_laden_ship_finds_the_shortest_way_home_around_an_island(level):
    position = Position(ship((10, 13), "NW", "R3 R3 R3 R3", "ruby ruby"))
    assert turns_until(position, level, lambda square: square == PORTS["London"]) == 2


@capable
def test_an_empty_ship_makes_for_treasure_island(level):
    position = Position(ship(hand="R3 R3 R2"), chance=[23])
    assert turns_until(position, level, lambda square: square in TREASURE_COAST) == 2


@capable
def test_a_chart_is_taken_to_anchor_bay(level):
    position = Position(ship((5, 19), "S", "R3 R3", held=[25]))
    assert decision(position, level) == {"type": "sail", "to": (0, 19)}


@capable
def test_treasure_is_taken_when_it_is_offered(level):
    assert decision(drawing(11, hand="R3 R3 R3"), level) == {"type": "take", "treasure": ["diamond"]}


@capable
def test_crew_are_traded_for_the_piece_that_wins(level):
    position = calling("Venice", hand="R3 R2 B3", London=FIFTEEN, Venice="ruby")
    assert decision(position, level)["take_treasure"] == ["ruby"]


@capable
@pytest.mark.parametrize(("hand", "answer"), [("R3 R3 R3", "intercept"), ("R3 B3 B1 R1", "pass")])
def test_a_passing_prize_is_intercepted_only_when_a_win_is_likely(level, hand, answer):
    position = Position(ship((5, 2), "E", "B3 B2", "ruby"), ship((5, 4), hand=hand)).play("sail", to=(5, 6))
    assert decision(position, level) == {"type": answer}


def test_the_hard_bot_buys_from_a_rival_who_is_about_to_win():
    rival = ship((5, 14), cargo="ruby")
    position = calling("Genoa", rival, hand="R3 R3 R2", cargo="ruby rum", Genoa=FIFTEEN)
    assert decision(position, "hard")["take_treasure"] == ["diamond"]


def test_the_hard_bot_pays_with_the_cards_that_weaken_it():
    position = calling("Venice", hand="R3 R2 R3 R3 B3 B2", Venice="ruby")
    assert sorted(decision(position, "hard")["give_crew"]) == ["B2", "B3"]


def test_a_program_that_sends_only_the_first_example_finishes_a_game():
    game = Game(RULES, 4, QuickDice(5))
    while game.awaited and game.state.round <= 200:
        game.act(game.awaited[0], game.choices(game.awaited[0])[0].example)
    assert max(game.outcome.scores) >= 20
