"""Hands and the order of the decks stay private. The contract suite also checks choices and bots."""

import msgspec
import pytest

from games.engine import saving
from games.engine.dice import QuickDice
from games.engine.play import Game
from games.rules.buccaneer import RULES
from games.rules.buccaneer.tests.positions import COAST, Position, calling, drawing, ship


def seen_by(position, seat):
    return position.told(seat), msgspec.to_builtins(position.game.view(seat)), position.asked


def test_a_view_holds_only_the_viewers_own_hand():
    position = Position(ship(hand="R3 B1"), ship(hand="B2 B2"))
    assert (position.game.view(0).hand, position.game.view(0).strength) == (["R3", "B1"], 2)
    assert b"B2" not in saving.save(position.game.view(0))
    assert (position.game.view(None).hand, position.game.view(None).strength) == (None, None)


def test_the_opening_deal_is_told_to_each_seat_alone():
    game = Game(RULES, 4, QuickDice(1))
    dealt = [(event.to, event.data["cards"]) for event in game.opening if "cards" in event.data]
    assert dealt == [((seat,), ship.hand) for seat, ship in enumerate(game.state.ships)]


@pytest.mark.parametrize(
    ("number", "one", "other"),
    [
        (7, ("R1 B2 R3", ""), ("B1 R2 B3", "")),
        (10, ("R3 B3", ""), ("B3 R1 R1 B1", "")),
        (15, ("R3", "R2 B2"), ("B1 R2", "B3 R1")),
        (19, ("R3", "R2"), ("R1 B2", "B1 B1")),
        (20, ("R1 R2 R3", ""), ("B1 B2 B3", "")),
    ],
)
def test_onlookers_cannot_tell_apart_hands_that_sail_alike(number, one, other):
    def onlookers(hand, deck):
        position = drawing(number, ship((5, 9)), hand=hand, deck=deck)
        return [seen_by(position, seat) for seat in (2, None)]

    assert onlookers(*one) == onlookers(*other)


def test_cards_taken_in_a_fight_are_named_to_its_two_sides_alone():
    position = Position(ship((5, 5), "E", "R3 R3"), ship((5, 6), hand="B1 B2")).play("sail", to=(5, 6))
    named = [seat for seat in (0, 1, 2, 3, None) if "a black 1 and a black 2" in position.said(seat)]
    assert named == [0, 1]


def test_crew_paid_to_the_owner_of_a_port_are_public_only_by_their_worth():
    def paying(*paid):
        position = calling("Genoa", ship((5, 5)), hand=" ".join(paid), Genoa="gold")
        return position.play("trade", give_crew=paid, take_treasure=["gold"])

    assert seen_by(paying("R3", "B1"), 2) == seen_by(paying("B2", "B1", "R1"), 2)
    assert "a red 3 and a black 1" in paying("R3", "B1").said(1)


def test_being_asked_for_a_deal_does_not_show_whether_the_hand_can_pay():
    can, cannot = (calling("Venice", hand=hand, Venice="rum") for hand in ("R2 R1", "R3"))
    assert seen_by(can, 1) == seen_by(cannot, 1)


def test_only_the_chooser_learns_how_short_the_crew_deck_is():
    position = Position(ship(COAST, "S"), chance=[14], deck="B3", only_deck=True).play("turn", heading="S")
    assert [position.game.view(seat).pending.crew for seat in (0, 1, None)] == [1, None, None]
