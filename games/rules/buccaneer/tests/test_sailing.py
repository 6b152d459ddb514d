import pytest

from games.rules.buccaneer.tests.positions import Position, ship


def reach(position):
    return position.offered()["sail"].fields["to"].values


def test_a_ship_in_port_must_sail_and_may_leave_in_any_direction():
    position = Position(ship(hand="R1"))
    assert sorted(reach(position)) == [(12, 0), (12, 1), (13, 1), (14, 0), (14, 1)]
    assert list(position.offered()) == ["sail"]
    assert position.refusal("turn", heading="E").code == "must_sail"


def test_a_ship_at_sea_sails_along_its_heading_up_to_its_crew_total():
    assert reach(Position(ship((5, 5), "E", "R2 B1"))) == [(5, 6), (5, 7), (5, 8)]


def test_an_empty_hand_sails_one_square():
    assert reach(Position(ship((5, 5), "E"))) == [(5, 6)]


@pytest.mark.parametrize(
    ("to", "code"),
    [
        ((6, 12), "not_straight"),
        ((5, 9), "not_straight"),
        ((6, 10), "off_heading"),
        ((8, 9), "aground"),
        ((12, 9), "aground"),
    ],
)
def test_a_move_that_is_not_one_straight_line_over_water_is_refused(to, code):
    position = Position(ship((5, 9), "N", "R3 R3 R3"))
    assert position.refusal("sail", to=to).code == code


def test_a_move_that_is_too_long_is_refused_with_both_distances():
    refusal = Position(ship((5, 5), "E", "R2")).refusal("sail", to=(5, 8))
    assert refusal.message == "That is 3 squares away, and your crew can sail 2."


def test_land_and_the_edge_end_the_line():
    assert reach(Position(ship((5, 9), "N", "R3 R3"))) == [(6, 9), (7, 9)]
    assert reach(Position(ship((1, 9), "S", "R3 R3"))) == [(0, 9)]


def test_a_diagonal_step_counts_as_one_and_may_brush_a_corner():
    assert reach(Position(ship((8, 7), "SE", "R2"))) == [(7, 8), (6, 9)]


def test_squares_merely_crossed_trigger_nothing():
    position = Position(ship((19, 0), "S", "R3 R3 R3", "ruby"), flat="gold").play("sail", to=(11, 0))
    assert position.play("turn", heading="E").ships[0].cargo == ["ruby"]


def test_after_sailing_a_ship_chooses_any_heading_with_water_ahead_whatever_ships_lie_there():
    position = Position(ship((1, 1), "SW", "R1"), ship((0, 1))).play("sail", to=(0, 0))
    assert position.offered()["turn"].fields["heading"].values == ["N", "NE", "E"]
    assert position.refusal("turn", heading="S").code == "no_water"
    assert position.play("turn", heading="E").ships[0].heading == "E"
    assert position.asked == (1, "move")


def test_a_ship_that_stays_turns_and_may_keep_its_heading():
    for heading in ("N", "SW"):
        position = Position(ship((5, 5), "N")).play("turn", heading=heading)
        assert (position.ships[0].square, position.ships[0].heading) == ((5, 5), heading)
        assert position.asked == (1, "move")


def test_a_ship_that_cannot_sail_along_its_heading_stays_and_turns():
    assert list(Position(ship((0, 3), "S", "R3")).offered()) == ["turn"]


def test_no_heading_is_chosen_in_port():
    position = Position(ship((13, 1), "W")).play("sail", to=(13, 0))
    assert (position.ships[0].heading, position.asked) == (None, (1, "move"))


@pytest.mark.parametrize(("start", "heading", "square"), [((6, 1), "W", (6, 0)), ((6, 9), "N", (7, 9))])
def test_a_ship_in_a_port_or_on_the_coast_of_treasure_island_cannot_be_attacked(start, heading, square):
    position = Position(ship(start, heading, "R3"), ship(square))
    assert position.refusal("sail", to=square).code == "protected"
    assert "sail" not in position.offered()


def test_a_ship_waits_while_a_rival_lies_in_its_home_port_and_the_rival_must_leave():
    position = Position(ship((13, 1), "W", "R3", "ruby"), ship((13, 0)))
    assert position.refusal("sail", to=(13, 0)).code == "protected"
    assert list(position.play("turn", heading="W").offered()) == ["sail"]


def test_a_ship_in_port_has_a_move_even_when_all_three_rivals_crowd_it():
    position = Position(ship(), ship((12, 0)), ship((13, 1)), ship((14, 0)))
    assert {(12, 1), (14, 1)} <= set(reach(position))


def test_an_action_of_the_wrong_kind_is_told_what_is_wanted():
    assert Position().refusal("recruit").message == "Not now: you must sail, or stay and turn."
