"""Every chance card, by its number."""

import pytest

from games.rules.buccaneer import chart
from games.rules.buccaneer.cards import NUMBERS
from games.rules.buccaneer.chart import PORTS
from games.rules.buccaneer.tests.positions import cards, drawing, ship

HELD = [21, 23, 24, 25, 26]
NEXT = (1, "move")


@pytest.mark.parametrize("number", sorted(set(NUMBERS) - set(HELD)))
def test_a_card_that_acts_at_once_goes_to_the_bottom_of_the_deck(number):
    position = drawing(number, hand="R3 R3")
    assert (position.state.chance_deck[-1], position.ships[0].held) == (number, [])
    assert position.game.view(None).drawn.card.number == number


@pytest.mark.parametrize("number", HELD)
def test_cards_21_and_23_to_26_are_held_in_plain_sight(number):
    position = drawing(number)
    assert [card.number for card in position.game.view(None).ships[0].held] == [number]
    assert position.asked == NEXT


@pytest.mark.parametrize(
    ("square", "heading", "end"),
    [
        ((7, 9), "S", (2, 9)),
        ((12, 10), "N", (17, 10)),
        ((9, 7), "W", (9, 2)),
        ((11, 12), "E", (11, 17)),
        ((7, 7), "S", (2, 2)),
        ((12, 12), "N", (17, 17)),
        ((12, 7), "N", (19, 0)),
        ((7, 12), "S", (0, 19)),
    ],
)
def test_card_1_blows_the_ship_five_squares_straight_out_or_past_the_land_in_the_way(square, heading, end):
    position = drawing(1, square=square, heading=heading)
    assert (position.ships[0].square, position.asked) == (end, (0, "heading"))


@pytest.mark.parametrize(("rows", "row"), [([2], 1), ([2, 1], 0), ([2, 1, 0], 3), ([5, 4, 3], 2)])
def test_card_1_tries_5_6_7_and_then_4_squares_and_nobody_intercepts(rows, row):
    position = drawing(1, *(ship((taken, 9)) for taken in rows))
    assert (position.ships[0].square, position.asked) == ((row, 9), (0, "heading"))


def test_a_blown_ship_resolves_its_new_square():
    position = drawing(1, square=(12, 7), heading="N", flat="ruby").play("turn", heading="S")
    assert position.ships[0].cargo == ["ruby"]


@pytest.mark.parametrize("number", [1, 3, 4, 5, 6])
@pytest.mark.parametrize(("hand", "drawn"), [("R3", "B1 B2 B3 B1"), ("R3 R1", "")])
def test_a_blown_ship_with_a_crew_total_of_3_or_less_draws_4(number, hand, drawn):
    assert drawing(number, hand=hand, deck="B1 B2 B3 B1").ships[0].hand == cards(f"{hand} {drawn}")


def test_card_2_takes_the_three_lowest_cards_of_a_chosen_rival():
    position = drawing(2, ship(), ship(hand="R3 B2 R1 R2 B1"))
    assert position.refusal("pick", rival=0).code == "bad_rival"
    position.play("pick", rival=2)
    assert (position.ships[0].hand, position.ships[2].hand) == (cards("R1 B1 B2"), cards("R3 R2"))


def test_a_player_short_of_cards_gives_what_they_have():
    assert drawing(2, ship(hand="B3")).play("pick", rival=1).ships[0].hand == ["B3"]


@pytest.mark.parametrize(("number", "bay"), [(3, (0, 0)), (4, (19, 19))])
def test_cards_3_and_4_blow_the_ship_to_mud_bay_and_cliff_creek(number, bay):
    position = drawing(number)
    assert (position.ships[0].square, position.asked) == (bay, (0, "heading"))


@pytest.mark.parametrize(("number", "bay", "end"), [(3, (0, 0), (0, 1)), (4, (19, 19), (18, 18))])
def test_an_occupied_bay_gives_way_to_the_nearest_free_water_by_lowest_row_and_column(number, bay, end):
    assert drawing(number, ship(bay)).ships[0].square == end


def test_the_nearest_free_water_is_never_a_port():
    assert chart.nearest_free((1, 7), [(1, 7)]) == (0, 7)


def test_card_5_blows_the_ship_home_even_past_a_rival_to_unload_and_win():
    position = drawing(5, ship(PORTS["London"]), cargo="ruby", London="diamond diamond diamond")
    assert position.ships[0].square == position.ships[1].square
    assert position.game.outcome.winners == [0]


@pytest.mark.parametrize(
    ("square", "heading", "port"),
    [((7, 9), "S", "Genoa"), ((7, 9), "W", "Venice"), ((7, 9), "E", "Marseilles"), ((12, 10), "NE", "Cadiz")],
)
def test_card_6_blows_the_ship_to_the_nearest_port_ahead(square, heading, port):
    assert drawing(6, square=square, heading=heading).ships[0].square == PORTS[port]


def test_card_6_counts_a_port_exactly_45_degrees_off():
    assert chart.port_ahead((3, 3), "E") == "Genoa"
    assert chart.port_ahead((4, 3), "E") == "Marseilles"


@pytest.mark.parametrize(("square", "heading", "port"), [((7, 7), "SW", "Genoa"), ((12, 12), "NE", "Cadiz")])
def test_card_6_gives_a_tie_to_the_home_port(square, heading, port):
    assert drawing(6, square=square, heading=heading).ships[0].square == PORTS[port]


def test_card_6_always_finds_a_port():
    found = {chart.port_ahead(at, way) for at in chart.TREASURE_COAST for way in chart.open_headings(at)}
    assert found == set(PORTS)


def test_card_6_may_share_a_port_and_offers_its_deal():
    position = drawing(6, ship(PORTS["Venice"]), heading="W", hand="R2 R2", Venice="gold")
    assert (position.ships[0].square, position.asked) == (PORTS["Venice"], (0, "deal"))


def test_card_7_gives_the_cheapest_treasure_to_the_nearest_ship():
    position = drawing(7, ship((5, 9)), hand="R1", cargo="ruby rum")
    assert (position.ships[0].cargo, position.ships[1].cargo, position.ships[0].hand) == (
        ["ruby"],
        ["rum"],
        ["R1"],
    )


@pytest.mark.parametrize(("mine", "theirs"), [("", ""), ("rum", "gold gold")])
def test_card_7_gives_two_crew_cards_when_there_is_no_treasure_or_no_room(mine, theirs):
    position = drawing(7, ship((5, 9), cargo=theirs), hand="R3 B2 R1", cargo=mine)
    assert (position.ships[1].hand, position.ships[0].cargo) == (cards("R1 B2"), mine.split())


def test_card_7_is_cancelled_by_a_tie():
    assert drawing(7, ship((5, 9)), ship((5, 11)), hand="R1", cargo="rum").ships[0].cargo == ["rum"]


def test_card_7_measures_around_islands():
    position = drawing(7, ship((12, 9)), ship((1, 9)), cargo="rum")
    assert (position.ships[1].cargo, position.ships[2].cargo) == ([], ["rum"])


@pytest.mark.parametrize(
    ("number", "cargo", "treasure", "crew"),
    [
        (8, "gold rum", "rum", ""),
        (8, "", "", "B1 R2"),
        (9, "rum gold", "gold", ""),
        (9, "ruby diamond", "ruby", ""),
        (9, "", "", "B3"),
    ],
)
def test_cards_8_and_9_send_treasure_or_else_crew_to_flat_island(number, cargo, treasure, crew):
    beach = drawing(number, hand="R2 B3 B1 R3 B2", cargo=cargo).state.flat_island
    assert (beach.treasure, beach.crew) == (treasure.split(), cards(crew))


def test_card_10_returns_the_highest_card_held_longest_to_the_bottom_of_the_deck():
    position = drawing(10, hand="R1 B3 R3", deck="R2", only_deck=True)
    assert (position.ships[0].hand, position.state.crew_deck) == (cards("R1 R3"), cards("R2 B3"))


@pytest.mark.parametrize("number", [7, 8, 9, 10, 19, 20, 22])
def test_crew_losses_do_nothing_to_an_empty_hand(number):
    position = drawing(number, ship((5, 9)))
    assert (len(position.state.crew_deck), position.asked) == (36, NEXT)


EITHER = [(11, "ruby", 2), (12, "gold", 2), (13, "pearl rum", 2), (14, "ruby rum", 3), (27, "diamond", 3)]
TOO_MUCH = {11: "gold rum", 12: "ruby", 13: "pearl pearl", 14: "gold gold", 27: "gold rum"}


@pytest.mark.parametrize(("number", "most", "crew"), EITHER)
def test_cards_11_to_14_and_27_give_treasure_up_to_their_limit_or_crew(number, most, crew):
    position = drawing(number)
    assert position.refusal("take", treasure=TOO_MUCH[number].split()).code == "over_limit"
    position.play("take", treasure=most.split())
    assert (position.ships[0].cargo, position.ships[0].hand, position.asked) == (most.split(), [], NEXT)
    position = drawing(number, deck="B3 R2 B1").play("recruit")
    assert (position.ships[0].cargo, position.ships[0].hand) == ([], cards("B3 R2 B1")[:crew])


def test_less_treasure_or_none_may_be_taken_and_cargo_cannot_be_swapped():
    position = drawing(14, cargo="rum", island="pearl rum")
    assert position.refusal("take", treasure=["pearl", "rum"]).code == "hold_full"
    assert position.refusal("take", treasure=["ruby"]).code == "not_there"
    assert position.play("take", treasure=[]).ships[0].cargo == ["rum"]


def test_the_chooser_sees_how_many_cards_would_be_drawn():
    assert drawing(14, deck="B3", only_deck=True).game.view(0).pending.crew == 1


@pytest.mark.parametrize("shortage", [{"cargo": "rum rum"}, {"island": "ruby"}, {"island": ""}])
def test_crew_are_automatic_when_no_treasure_can_be_taken(shortage):
    position = drawing(12, deck="B3 R2", **shortage)
    assert (position.ships[0].hand, position.asked) == (cards("B3 R2"), NEXT)


def test_treasure_is_automatic_when_the_crew_deck_is_empty():
    position = drawing(11, only_deck=True)
    assert list(position.offered()) == ["take"]
    assert position.refusal("recruit").code == "no_crew"


def test_a_card_that_can_give_neither_gives_nothing():
    position = drawing(11, only_deck=True, island="")
    assert (position.ships[0].hand, position.asked) == ([], NEXT)


@pytest.mark.parametrize("number", [15, 28])
@pytest.mark.parametrize(("deck", "drawn"), [("B3 R1 R2", "B3 R1"), ("B3", "B3"), ("", "")])
def test_cards_15_and_28_draw_two_or_all_that_remain(number, deck, drawn):
    assert drawing(number, deck=deck, only_deck=True).ships[0].hand == cards(drawn)


@pytest.mark.parametrize(
    ("number", "most", "too_much", "left"),
    [(16, "gold pearl", "gold gold", 10), (17, "gold rum", "gold pearl", 11)],
)
def test_cards_16_and_17_give_treasure_and_then_trim_the_crew(number, most, too_much, left):
    position = drawing(number, hand="R3 R3 R3 B2 B1 B1")
    assert position.refusal("take", treasure=too_much.split()).code == "over_limit"
    assert position.play("take", treasure=most.split()).game.view(None).ships[0].sails == left


@pytest.mark.parametrize(
    ("hand", "left"),
    [
        ("R3 R3 R2 B2", "R3 R3 R2 B2"),
        ("R3 B3 R3 B3", "B3 R3 B3"),
        ("R1 B1 R3 R3 B2 R2", "R1 B1 R3 R3 R2"),
        ("R3 R3 R3 B3 B2 B2", "R3 B3 B2 B2"),
        ("B2 R1 R3 B2 R3 R3", "R1 R3 R3 R3"),
        ("R1 B2 R3 B2 R3 R3", "B2 B2 R3 R3"),
    ],
)
def test_trimming_leaves_the_highest_total_then_returns_the_fewest_cards_longest_held_first(hand, left):
    assert drawing(16, hand=hand).play("take", treasure=[]).ships[0].hand == cards(left)


def test_trimming_applies_even_when_the_hold_is_full():
    assert drawing(17, hand="R3 R3 R3 R3", cargo="rum rum").ships[0].hand == cards("R3 R3 R3")


@pytest.mark.parametrize(("hand", "drawn"), [("R3 R3 R1", "B3 B2"), ("R3 R3 R2", "")])
def test_card_18_gives_treasure_up_to_4_and_two_cards_to_a_crew_of_7_or_less(hand, drawn):
    position = drawing(18, hand=hand, deck="B3 B2")
    assert position.refusal("take", treasure=["ruby"]).code == "over_limit"
    position.play("take", treasure=["gold"])
    assert (position.ships[0].cargo, position.ships[0].hand) == (["gold"], cards(f"{hand} {drawn}"))


def test_card_18_still_gives_crew_when_the_hold_is_full():
    assert drawing(18, cargo="rum rum", deck="B3 B2").ships[0].hand == cards("B3 B2")


@pytest.mark.parametrize(
    ("deck", "hand", "under"), [("B1 B2 B3", "B1 B2", "B3 R1 R2"), ("B3", "B3 R1", "R2")]
)
def test_card_19_replaces_the_hand_and_a_short_deck_gives_some_back(deck, hand, under):
    position = drawing(19, hand="R1 R2", deck=deck, only_deck=True)
    assert (position.ships[0].hand, position.state.crew_deck) == (cards(hand), cards(under))


def test_card_20_swaps_two_random_cards_each_way_at_once():
    position = drawing(20, ship((12, 9), hand="B1 B2 B3"), hand="R1 R2 R3", faces=[3, 1, 2, 2])
    assert (position.ships[0].hand, position.ships[1].hand) == (cards("R2 B2 B3"), cards("B1 R3 R1"))


def test_card_20_with_a_short_hand_gives_what_there_is_and_still_receives_two():
    position = drawing(20, ship((12, 9), hand="B1 B2"), hand="R3", faces=[1, 1, 1])
    assert (position.ships[0].hand, position.ships[1].hand) == (cards("B1 B2"), ["R3"])


def test_card_20_asks_which_rival_when_several_are_on_the_coast():
    position = drawing(20, ship((12, 9)), ship((5, 5)), ship((7, 7), hand="B3"), faces=[1])
    assert position.offered()["pick"].fields["rival"].values == [1, 3]
    assert position.refusal("pick", rival=2).code == "bad_rival"
    assert position.play("pick", rival=3).ships[0].hand == ["B3"]


def test_card_20_with_nobody_on_the_coast_returns_the_two_lowest():
    position = drawing(20, hand="R3 B2 R1")
    assert (position.ships[0].hand, position.state.crew_deck[-2:]) == (["R3"], cards("R1 B2"))


def test_card_22_cuts_every_hand_of_more_than_seven_cards_to_seven():
    seven = "B3 B3 B3 B3 B3 B3 B2"
    position = drawing(
        22, ship(hand=seven), ship(hand="R2 B1 R1 R2 R2 R2 R2 R2 B2"), hand="R1 R3 R3 R3 R3 R3 R3 B1"
    )
    hands = ["R3 R3 R3 R3 R3 R3 B1", seven, "R2 R2 R2 R2 R2 R2 B2", ""]
    assert [ship.hand for ship in position.ships] == [cards(hand) for hand in hands]
