import pytest

from games.rules.buccaneer.tests.positions import COAST, Position, ship


def test_a_turn_that_ends_on_the_coast_of_treasure_island_draws_a_card_after_the_heading():
    position = Position(ship((6, 9), "N"), chance=[23]).play("sail", to=COAST)
    assert position.ships[0].held == []
    assert position.play("turn", heading="S").ships[0].held == [23]


def test_a_ship_that_stays_draws_again_each_turn():
    position = Position(ship(COAST, "S"), chance=[23, 24]).play("turn", heading="S")
    assert position.skip_to(0).play("turn", heading="S").ships[0].held == [23, 24]


def test_flat_island_gives_all_its_crew_and_the_dearest_treasure_that_fits():
    position = Position(ship((14, 4), cargo="rum"), flat="pearl ruby gold R1 B3").play("turn", heading="S")
    assert (position.ships[0].cargo, position.ships[0].hand) == (["rum", "ruby"], ["R1", "B3"])
    assert (position.state.flat_island.treasure, position.state.flat_island.crew) == (["pearl", "gold"], [])


@pytest.mark.parametrize(("square", "heading"), [((5, 16), "N"), ((0, 0), "N"), ((19, 19), "S")])
def test_nothing_happens_at_pirate_island_mud_bay_or_cliff_creek(square, heading):
    position = Position(ship(square, heading, held=[25])).play("turn", heading=heading)
    assert [event.type for event in position.events] == ["turned"]
    assert position.asked == (1, "move")


def digging(held, cargo="", **rest):
    return Position(ship((0, 19), cargo=cargo, held=held), **rest).play("turn", heading="N")


@pytest.mark.parametrize("card", [25, 26])
def test_kidds_chart_takes_up_to_7_at_anchor_bay_and_returns_to_the_deck(card):
    position = digging([card])
    assert position.refusal("take", treasure=["ruby", "pearl"]).code == "over_limit"
    assert position.refusal("recruit").code == "no_crew"
    position.play("take", treasure=["ruby", "rum"])
    assert (position.ships[0].cargo, position.ships[0].held) == (["ruby", "rum"], [])
    assert (position.state.chance_deck[-1], position.asked) == (card, (1, "move"))


def test_anchor_bay_gives_nothing_without_a_chart():
    assert digging([23]).asked == (1, "move")


def test_a_chart_that_would_yield_nothing_is_kept():
    for position in (
        digging([25], "rum rum"),
        digging([25], island=""),
        digging([25]).play("take", treasure=[]),
    ):
        assert (position.ships[0].held, position.asked) == ([25], (1, "move"))


def test_both_charts_are_used_one_after_the_other_while_space_remains():
    position = digging([25, 26]).play("take", treasure=["ruby"]).play("take", treasure=["ruby"])
    assert (position.ships[0].cargo, position.ships[0].held) == (["ruby", "ruby"], [])
    position = digging([25, 26]).play("take", treasure=["ruby", "rum"])
    assert (position.ships[0].held, position.asked) == ([26], (1, "move"))
