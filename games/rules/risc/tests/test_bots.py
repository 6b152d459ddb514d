import pytest

from games.engine.dice import QuickDice
from games.engine.play import Game
from games.engine.rules import LEVELS
from games.rules.risc import RULES
from games.rules.risc.bots.forecast import forecast
from games.rules.risc.odds import odds
from games.rules.risc.state import MOST_ORDERS
from games.rules.risc.tests.table import (
    CHALKDOWN,
    LECTERN,
    QUILLHEAD,
    RESEARCH,
    ROSTRUM,
    attack,
    of_type,
    play,
    position,
)
from games.rules.risc.units import force


@pytest.mark.parametrize("level", LEVELS)
def test_bots_move_attack_upgrade_and_research(level):
    given = set()
    for seed in range(2):
        game, dice = Game(RULES, 3, QuickDice(seed), {"turn_limit": 8}), QuickDice(seed)
        while game.awaited:
            for turn in of_type(game.let_bot(game.awaited[0], level, dice), "orders"):
                given |= {order["type"] for order in turn["orders"]}
    assert given == {"move", "attack", "upgrade", "research"}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("orders_left", [0, 1, 100])
def test_a_bot_finishes_a_turn_that_a_person_began(level, orders_left):
    game = position({QUILLHEAD: 20, LECTERN: 20, CHALKDOWN: 10, ROSTRUM: 5}, food=30)
    play(game, 0, RESEARCH, attack(LECTERN, ROSTRUM, 20))
    begun = list(game.state.players[0].orders)
    game.state.players[0].given = MOST_ORDERS - orders_left
    game.let_bot(0, level, QuickDice(1))
    assert game.awaited == (1,)
    assert game.state.players[0].orders[:2] == begun


@pytest.mark.parametrize("variant", ["advanced", "basic"])
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_normal_bots_play_to_a_conquest(seats, variant):
    game = Game(RULES, seats, QuickDice(seats), {"variant": variant, "turn_limit": 150})
    outcome = game.play_out(["normal"] * seats, QuickDice(0))
    assert set(game.state.owners) == set(outcome.winners)
    assert outcome.scores[outcome.winners[0]] == seats - 1


@pytest.mark.parametrize(
    ("attackers", "defenders"),
    [([20], [20]), ([30], [18]), ([10, 10], [24]), ([12, 0, 5], [5, 15]), ([3], [])],
)
def test_a_forecast_is_near_the_exact_odds(attackers, defenders):
    sides = force(attackers), force(defenders)
    assert forecast(*sides)[0] == pytest.approx(odds(*sides).attacker_wins, abs=0.08)
