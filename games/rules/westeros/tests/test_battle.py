from fractions import Fraction
from itertools import product

import pytest

from core.errors import Illegal
from games.rules.westeros import RULES
from games.rules.westeros.shapes import WesterosAttack
from games.rules.westeros.tests.wars import attack, held, passes, war


def duel(army, garrison, bonus=0):
    return war(f"Hill,Red,{army},Dale,,,{bonus}", f"Dale,Blue,{garrison},Far", "Far,Blue,1,")


def test_the_engaged_half_rounds_down_and_the_defending_half_up():
    (event,) = attack(duel(15, 7), "hill", "dale")
    assert (event.data["engaged"], event.data["defending"]) == (7, 4)


def test_a_conqueror_moves_in_and_gains_one_and_the_whole_garrison_dies():
    game = duel(15, 7)
    attack(game, "hill", "dale")
    assert held(game) == {"Hill": ("Red", 8), "Dale": ("Red", 8), "Far": ("Blue", 1)}


def test_a_defector_leaves_the_game():
    game = duel(15, 7)
    (event,) = attack(game, "hill", "dale", defector=True)
    assert held(game) == {"Hill": ("Red", 8), "Dale": ("Red", 7), "Far": ("Blue", 1)}
    assert "defected" in event.text


def test_beaten_attackers_die_and_the_defender_gains_one():
    game = duel(9, 12)
    attack(game, "hill", "dale")
    assert held(game) == {"Hill": ("Red", 5), "Dale": ("Blue", 13), "Far": ("Blue", 1)}


def test_the_defender_holds_on_a_tie():
    (event,) = attack(duel(10, 10), "hill", "dale")
    assert event.data["result"] == "held"


def test_a_sell_sword_fights_in_that_battle_only():
    game = duel(12, 10)
    (event,) = attack(game, "hill", "dale", sell_sword=True)
    assert held(game)["Dale"] == ("Blue", 11)
    assert "sell-sword" in event.text


@pytest.mark.parametrize("bonus", [0, 2])
@pytest.mark.parametrize(
    ("margin", "odds"), [(-1, "0"), (0, "0"), (1, "1/3"), (2, "5/6"), (3, "1"), (4, "1")]
)
def test_the_odds_shown_are_those_of_the_dice(margin, odds, bonus):
    army, wins = 2 * (5 + margin - bonus), 0
    for faces in product([1, 2], [1, 2, 3]):
        game = duel(army, 10, bonus)
        game.dice.left = list(faces)
        wins += game.act(0, WesterosAttack("hill", "dale"))[0].data["result"] == "conquered"
    preview = RULES.preview(duel(army, 10, bonus).view(0), WesterosAttack("hill", "dale"))
    assert Fraction(wins, 6) == Fraction(odds)
    assert (preview["odds"], preview["chance"], preview["margin"]) == (odds, wins / 6, margin)


@pytest.mark.parametrize(
    ("source", "target", "code", "words"),
    [
        ("dale", "hill", "not_your_kingdom", "Dale belongs to Blue"),
        ("hill", "camp", "own_kingdom", "Camp is already yours"),
        ("hill", "far", "no_border", "It borders Camp, Dale"),
        ("camp", "dale", "too_few_battalions", "Camp has 1"),
        ("hill", "essos", "unknown_kingdom", "no kingdom called 'essos'"),
    ],
)
def test_an_illegal_attack_is_refused_with_its_reason_before_any_roll(source, target, code, words):
    game = war("Hill,Red,9,Dale|Camp", "Camp,Red,1,Dale", "Dale,Blue,4,Far", "Far,Blue,1,")
    with pytest.raises(Illegal, match=words) as refusal:
        attack(game, source, target)
    assert refusal.value.code == code
    assert len(game.dice.left) == 2


def test_two_battalions_are_enough_to_attack():
    assert [choice.type for choice in duel(2, 0).choices(0)] == ["attack", "pass"]
    assert [choice.type for choice in duel(1, 0).choices(0)] == ["pass"]


def test_a_kingdom_may_be_given_by_its_name():
    game = war(greyjoy=True)
    (event,) = attack(game, "North", "Iron Islands")
    assert (event.data["from"], event.data["to"]) == ("north", "iron-islands")


def test_greyjoy_holds_the_iron_islands_which_border_every_coast():
    *mainland, islands = war(greyjoy=True).view(None).kingdoms
    assert (islands.name, islands.house, islands.battalions) == ("Iron Islands", "Greyjoy", 8)
    assert list(islands.borders) == [kingdom.id for kingdom in mainland]
    assert all(islands.id in kingdom.borders for kingdom in mainland)


@pytest.mark.parametrize(("defector", "home"), [(False, 12), (True, 11)])
def test_winning_on_the_iron_islands_kills_the_garrison_and_the_attackers_go_home(defector, home):
    game = war(greyjoy=True)
    attack(game, "north", "iron-islands", defector=defector)
    assert (held(game)["North"], held(game)["Iron Islands"]) == (("Stark", home), ("Greyjoy", 0))


def test_greyjoy_attacks_at_two_more_from_any_kingdom_and_keeps_no_battalions_for_it():
    game = war(seats=["Greyjoy", "Stark"], greyjoy=True)
    attack(game, "iron-islands", "dorne")
    assert held(game)["Dorne"] == ("Greyjoy", 5)
    passes(game)
    preview = RULES.preview(game.view(0), WesterosAttack("dorne", "reach"))
    assert (preview["engaged"], preview["bonus"], preview["margin"]) == (3, 2, -1)


def test_greyjoy_loses_mainland_kingdoms_like_anyone_and_has_no_bonus_in_defence():
    game = war(seats=["Greyjoy", "Tyrell"], greyjoy=True)
    attack(game, "iron-islands", "dorne")
    attack(game, "reach", "dorne")
    assert held(game)["Dorne"][0] == "Tyrell"


def test_a_bonus_stays_with_the_house_and_not_the_kingdom():
    game = war("Hill,Red,20,Dale", "Dale,Blue,2,Far,,,3", "Far,Blue,8,")
    attack(game, "hill", "dale")
    assert [house.attack_bonus for house in game.view(0).houses] == [0, 3]
