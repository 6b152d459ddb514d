import pytest

from games.engine.dice import Dice, QuickDice
from games.engine.play import Game
from games.rules.westeros import RULES
from games.rules.westeros.bots import Position
from games.rules.westeros.shapes import WesterosAttack, WesterosPass
from games.rules.westeros.tests.wars import war


def move(level, game, seed=0):
    (action,) = RULES.bot(level, game.view(game.awaited[0]), QuickDice(seed))
    return action


def test_easy_tries_every_choice():
    game = war(seats=["Tully", "Stark"])
    assert {move("easy", game, seed) for seed in range(60)} == {choice.example for choice in game.choices(0)}


def test_normal_takes_the_best_odds():
    game = war("A,Red,14,B|C", "B,Blue,10,", "C,Blue,8,")
    assert move("normal", game) == WesterosAttack("a", "c")


def test_normal_takes_any_chance_and_passes_with_none():
    assert move("normal", war("A,Red,12,B", "B,Blue,10,")) == WesterosAttack("a", "b")
    assert move("normal", war("A,Red,11,B", "B,Blue,10,")) == WesterosPass()


def test_hard_turns_down_a_sure_conquest_that_would_lose_the_war():
    game = war("Home,Red,20,Bait|Foe", "Bait,Grey,2,Foe", "Foe,Blue,19,", seats=["Red", "Blue"])
    assert move("normal", game) == WesterosAttack("home", "bait")
    assert move("hard", game) == WesterosPass()


class SameLuck(Dice):
    """Rolls the two dice of each battle as a playout reads one fraction."""

    def __init__(self, seed):
        self.fraction = QuickDice(seed).fraction

    def roll(self, sides):
        if sides == 2:
            defector, self.sell_sword = divmod(int(6 * self.fraction()), 3)
            return defector + 1
        return self.sell_sword + 1


@pytest.mark.parametrize(("seats", "options"), [(8, {}), (3, {}), (9, {"greyjoy": True})])
def test_a_playout_ends_as_the_real_war_between_normal_bots_does(seats, options):
    for seed in range(15):
        game = Game(RULES, seats, QuickDice(seed), options)
        position = Position.of(game.view(game.awaited[0]))
        position.theatre.play_out(position.owners, position.armies, QuickDice(seed).fraction)
        game.dice = SameLuck(seed)
        game.play_out(["normal"] * seats, QuickDice(0))
        assert (position.owners, position.armies) == (game.state.owners, game.state.armies)
