import pytest

from games.rules.buccaneer.tests.positions import Position, cards, ship


def attack(mine, theirs, cargo="", their_cargo="", *others, **rest):
    """Seat 0 sails east onto seat 1, at (5, 6)."""
    ships = ship((5, 5), "E", mine, cargo), ship((5, 6), "N", theirs, their_cargo), *others
    return Position(*ships, **rest).play("sail", to=(5, 6))


def gauntlet():
    """Seat 0 sails east across seat 2 and then seat 1."""
    ships = ship((5, 2), "E", "R3 R3"), ship((5, 5), hand="B3 B3 B1"), ship((5, 3), hand="B1")
    return Position(*ships).play("sail", to=(5, 8))


def test_each_ship_that_is_crossed_may_intercept_nearest_first():
    position = gauntlet()
    assert position.asked == (2, "intercept")
    assert position.play("pass").asked == (1, "intercept")


def test_if_all_decline_the_move_completes():
    position = gauntlet().play("pass").play("pass")
    assert (position.ships[0].square, position.asked) == ((5, 8), (0, "heading"))


def test_the_first_to_accept_halts_the_mover_and_is_the_attacker():
    position = gauntlet().play("intercept")
    assert position.ships[0].square == (5, 3)
    assert (position.state.fight.attacker, position.state.fight.defender) == (2, 0)
    assert position.asked == (2, "retreat")


def test_a_ship_may_be_intercepted_on_its_way_to_attack_another():
    position = Position(ship((5, 2), "E", "R3"), ship((5, 4)), ship((5, 3))).play("sail", to=(5, 4))
    assert position.asked == (2, "intercept")
    assert position.play("pass").state.fight.defender == 1


def test_protected_ships_cannot_intercept():
    assert Position(ship((7, 5), "E", "R3 R3 R3"), ship((7, 9))).play("sail", to=(7, 14)).asked == (
        0,
        "heading",
    )
    assert Position(ship((0, 5), "E", "R3"), ship((0, 6))).play("sail", to=(0, 7)).asked == (0, "heading")


@pytest.mark.parametrize(("start", "heading", "target"), [((13, 0), None, (13, 1)), ((7, 9), "S", (6, 9))])
def test_an_attack_may_be_launched_from_protected_water(start, heading, target):
    assert Position(ship(start, heading, "R1"), ship(target)).play("sail", to=target).state.fight.winner == 0


@pytest.mark.parametrize("square", [(0, 0), (14, 2), (5, 15)])
def test_bays_and_other_coasts_give_no_protection(square):
    position = Position(ship((square[0], square[1] + 1), "W", "R1"), ship(square)).play("sail", to=square)
    assert position.state.fight.winner == 0


def test_the_higher_strength_wins_and_everyone_sees_both():
    position = attack("R3 R3 B3 B2", "B2")
    assert "Anne attacks Bart, strength 1 against 2. Bart wins." in position.said()


def test_a_loser_without_treasure_gives_its_two_lowest_cards_held_longest():
    position = attack("R3 R3 R3", "B3 R2 B1 B2")
    assert position.ships[0].hand == cards("R3 R3 R3 B1 R2")
    assert position.ships[1].hand == cards("B3 B2")


@pytest.mark.parametrize("hand", ["B2", ""])
def test_a_loser_gives_as_many_cards_as_exist(hand):
    position = attack("R3", hand)
    assert (position.ships[0].hand, position.ships[1].hand) == (cards(f"R3 {hand}"), [])


def test_the_winner_keeps_any_two_pieces_and_the_rest_go_to_treasure_island():
    position = attack("R3", "B1", "rum gold", "ruby pearl", island="")
    assert position.asked == (0, "spoils")
    assert position.refusal("keep", treasure=["ruby", "gold", "rum"]).code == "hold_full"
    assert position.refusal("keep", treasure=["ruby", "ruby"]).code == "not_there"
    position.play("keep", treasure=["ruby", "gold"])
    assert (position.ships[0].cargo, position.ships[1].cargo) == (["gold", "ruby"], [])
    assert position.state.treasure_island == ["rum", "pearl"]


def test_a_loser_with_treasure_loses_no_crew_even_if_the_winner_gains_nothing():
    position = attack("R3", "B1", "", "rum").play("keep", treasure=[])
    assert (position.ships[1].hand, position.ships[1].cargo, position.ships[0].cargo) == (["B1"], [], [])


def test_a_defender_who_wins_chooses_the_spoils_out_of_turn():
    position = attack("R1", "B3", "ruby")
    assert position.asked == (1, "spoils")
    assert position.play("keep", treasure=["ruby"]).asked == (0, "retreat")


def test_held_cards_are_never_spoils():
    position = Position(ship((5, 5), "E", "R3"), ship((5, 6), held=[23])).play("sail", to=(5, 6))
    assert (position.ships[0].held, position.ships[1].held) == ([], [23])


def test_after_a_draw_nothing_changes_hands_and_the_attacked_ship_retreats():
    position = attack("R2", "B2", "rum", "ruby")
    assert [(ship.hand, ship.cargo) for ship in position.ships[:2]] == [(["R2"], ["rum"]), (["B2"], ["ruby"])]
    assert position.asked == (1, "retreat")


def test_after_a_drawn_interception_the_mover_retreats():
    position = Position(ship((5, 5), "E", "R2"), ship((5, 6), hand="B2")).play("sail", to=(5, 7))
    assert position.play("intercept").asked == (0, "retreat")


def test_the_ship_that_holds_the_square_keeps_its_heading_and_chooses_none():
    position = attack("R3", "B1").play("retreat", to=(6, 6))
    assert position.asked == (1, "heading")
    position.play("turn", heading="W")
    assert (position.ships[0].square, position.ships[0].heading) == ((5, 6), "E")
    assert attack("R1", "B3").ships[1].heading == "N"


def test_a_retreat_is_compulsory_and_goes_as_far_as_the_crew_that_remains():
    position = attack("R3 R3 R3", "B1 B2 B2")
    assert list(position.offered()) == ["retreat"]
    assert position.refusal("retreat", to=(5, 6)).code == "not_straight"
    assert position.refusal("retreat", to=(5, 9)).code == "too_far"
    assert position.play("retreat", to=(3, 4)).ships[1].square == (3, 4)


def test_a_retreat_ends_on_free_water_and_cannot_be_intercepted():
    position = attack("R2", "B2", "", "", ship((5, 7)))
    assert position.refusal("retreat", to=(5, 7)).code == "occupied"
    assert position.play("retreat", to=(5, 8)).asked == (1, "heading")


def test_retreating_home_unloads_and_can_win():
    ships = ship((1, 5), "E", "R2"), ship((1, 6), hand="B2", cargo="ruby")
    position = (
        Position(*ships, Genoa="diamond diamond diamond").play("sail", to=(1, 6)).play("retreat", to=(0, 6))
    )
    assert position.game.outcome.winners == [1]


def test_no_other_square_has_any_effect_on_a_retreating_ship():
    position = attack("R2", "B2").play("retreat", to=(7, 8)).play("turn", heading="S")
    assert (position.state.drawn, position.asked) == (None, (1, "move"))
    ships = ship((6, 2), "W", "R2"), ship((6, 1), hand="B2")
    position = Position(*ships, Venice="rum").play("sail", to=(6, 1)).play("retreat", to=(6, 0))
    assert position.asked == (1, "move")


@pytest.mark.parametrize(("hand", "found"), [("R3", ["gold"]), ("R1", [])])
def test_the_active_player_resolves_the_square_only_if_they_hold_it(hand, found):
    position = Position(ship((13, 2), "N", hand), ship((14, 2), hand="B2"), flat="gold").play(
        "sail", to=(14, 2)
    )
    position.play("retreat", to=(14, 3)).play("turn", heading="S")
    assert (position.ships[0].cargo, position.ships[1].cargo) == (found, [])


def test_play_passes_to_the_player_after_the_active_one_and_retreating_uses_no_turn():
    position = gauntlet().play("intercept").play("retreat", to=(4, 3)).play("turn", heading="S")
    assert position.asked == (1, "move")
    assert position.play("turn", heading="N").asked == (2, "move")


def cornered(*blockers):
    """Seat 1 is beaten in the north-west corner, which has two ways out."""
    return (
        Position(ship((17, 0), "N", "R3"), ship((19, 0), "S"), *blockers)
        .play("sail", to=(19, 0))
        .play("pass")
    )


def test_with_no_legal_retreat_the_ship_is_placed_on_the_nearest_free_water():
    position = cornered(ship((18, 0)), ship((19, 1)))
    assert (position.ships[1].square, position.asked) == ((17, 0), (1, "heading"))


def test_the_only_possible_retreat_is_made_without_asking():
    position = cornered(ship((18, 0)))
    assert (position.ships[1].square, position.asked) == ((19, 1), (1, "heading"))


def test_the_odds_of_a_fight_are_estimated_from_the_unseen_cards():
    position = Position(ship((5, 5), "E", "R1 B1"), ship((5, 6), hand="B2"))
    fight = position.preview("sail", to=(5, 6))["fight"]
    # Of the unseen hands worth 2, 25 mix the colours; 12 are a single 2, and 20 a pair of one colour.
    assert (fight["win"], fight["draw"], fight["lose"]) == (0, pytest.approx(25 / 57), pytest.approx(32 / 57))
    assert not fight["certain"]


def test_a_strength_that_was_shown_is_remembered_until_the_crew_changes():
    position = attack("R3", "B2", "", "rum").play("keep", treasure=["rum"])
    position.play("retreat", to=(5, 7)).play("turn", heading="W")
    assert position.preview("sail", to=(5, 6))["text"].endswith("At strength 2, you would lose.")
    assert [ship.shown for ship in position.play("sail", to=(5, 6)).ships[:2]] == [None, None]
