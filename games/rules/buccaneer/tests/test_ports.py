import pytest

from games.rules.buccaneer.tests.positions import Position, calling, cards, ship

FIFTEEN = "diamond diamond diamond"


def test_all_cargo_is_unloaded_at_home_where_no_deal_is_offered():
    position = calling("London", hand="R3 R2", cargo="ruby rum", held=[23], London="gold")
    assert position.state.ports["London"].treasure == ["gold", "ruby", "rum"]
    assert (position.ships[0].cargo, position.asked) == ([], (1, "move"))


def test_twenty_points_at_home_win_at_once():
    position = calling("London", cargo="ruby", London=FIFTEEN, Genoa="rum")
    assert (position.game.outcome.winners, position.game.outcome.scores) == ([0], [20, 2, 0, 0])
    assert position.game.awaited == ()


def test_nineteen_points_do_not_win():
    assert calling("London", cargo="gold", London=FIFTEEN).game.outcome is None


def test_cargo_at_sea_never_counts():
    position = Position(ship((5, 5), cargo="ruby ruby"), London=FIFTEEN).play("turn", heading="N")
    assert (position.game.outcome, position.game.view(None).ships[0].score) == (None, 15)


def test_a_visitor_cannot_raise_a_score_so_two_never_win_at_once():
    position = calling("Genoa", ship((5, 5)), cargo="ruby", Genoa=f"{FIFTEEN} gold")
    assert position.refusal("trade", give_treasure=["ruby"], take_treasure=["gold"]).code == "unequal"


def test_play_continues_when_all_treasure_is_claimed():
    position = Position(ship((5, 5)), island="").play("turn", heading="N")
    assert (position.game.outcome, position.asked) == (None, (1, "move"))


def test_any_mix_may_be_traded_for_any_mix_and_what_is_given_stays_in_a_trade_port():
    position = calling("Venice", hand="R3 B1", cargo="pearl", Venice="gold B2 R1")
    position.play(
        "trade", give_crew=["R3"], give_treasure=["pearl"], take_crew=["B2"], take_treasure=["gold"]
    )
    stock = position.state.ports["Venice"]
    assert (position.ships[0].hand, position.ships[0].cargo) == (cards("B1 B2"), ["gold"])
    assert (stock.crew, stock.treasure) == (cards("R1 R3"), ["pearl"])


def test_only_one_deal_is_made_on_a_visit():
    position = calling("Venice", hand="R2 R2", Venice="rum rum")
    assert position.play("trade", give_crew=["R2"], take_treasure=["rum"]).asked == (1, "move")


def test_a_visitor_may_make_no_deal():
    position = calling("Venice", hand="R2", Venice="rum").play("pass")
    assert (position.ships[0].hand, position.asked) == (["R2"], (1, "move"))


def test_an_unequal_trade_is_explained():
    position = calling("Venice", hand="R3 R3", Venice="gold")
    less = position.refusal("trade", give_crew=["R3"], take_treasure=["gold"])
    more = position.refusal("trade", give_crew=["R3", "R3"], take_treasure=["gold"])
    assert less.message == "You give 3 and take 4, but the two must be equal. Give 1 more, or take less."
    assert more.message.endswith("Take 2 more, or give less.")


def test_a_trade_must_be_worth_more_than_nothing():
    assert calling("Venice", hand="R2", Venice="rum").refusal("trade").code == "empty_deal"


@pytest.mark.parametrize(
    "trade",
    [
        {"give_crew": ["B2"], "take_treasure": ["rum"]},
        {"give_treasure": ["rum"], "take_treasure": ["rum"]},
        {"give_crew": ["R2"], "take_crew": ["B2"]},
        {"give_crew": ["R2", "R2"], "take_treasure": ["rum", "rum"]},
    ],
)
def test_only_what_is_there_can_be_traded(trade):
    assert calling("Venice", hand="R2 R2", Venice="rum").refusal("trade", **trade).code == "not_there"


def test_the_hold_is_counted_once_the_swap_is_complete():
    position = calling("Venice", hand="R3 R2", cargo="rum rum", Venice="ruby")
    assert position.refusal("trade", give_crew=["R3", "R2"], take_treasure=["ruby"]).code == "hold_full"
    position.play("trade", give_crew=["R3"], give_treasure=["rum"], take_treasure=["ruby"])
    assert position.ships[0].cargo == ["rum", "ruby"]


def test_at_a_rivals_home_the_score_falls_and_crew_go_into_the_owners_hand():
    position = calling("Genoa", ship((5, 5), hand="B1"), hand="R3", cargo="rum", Genoa="ruby gold")
    position.play("trade", give_crew=["R3"], give_treasure=["rum"], take_treasure=["ruby"])
    assert (position.ships[1].hand, position.state.ports["Genoa"].crew) == (cards("B1 R3"), [])
    assert position.game.view(None).ships[1].score == 6


def test_ports_are_never_restocked():
    position = calling("Venice", hand="R2", Venice="rum").play(
        "trade", give_crew=["R2"], take_treasure=["rum"]
    )
    assert position.skip_to(0).state.ports["Venice"].treasure == []


@pytest.mark.parametrize("stock", ["", "ruby"])
def test_the_turn_ends_when_a_port_offers_no_possible_deal(stock):
    assert calling("Venice", hand="R2", held=[21, 24, 25], Venice=stock).asked == (1, "move")


def test_a_player_who_alone_can_tell_that_no_deal_is_possible_is_left_to_pass():
    assert list(calling("Venice", hand="R3", Venice="rum").offered()) == ["pass"]


def test_a_trade_is_previewed_with_the_crew_that_it_leaves():
    preview = calling("Venice", hand="R3 B2 B2", Venice="rum").preview(
        "trade", give_crew=["B2"], take_treasure=["rum"]
    )
    assert (preview["sails"], preview["strength"]) == (5, 1)


@pytest.mark.parametrize(("card", "allowed", "too_much"), [(23, "ruby", "gold rum"), (24, "gold", "ruby")])
def test_doubloons_buy_up_to_5_and_pieces_of_eight_up_to_4_and_go_under_the_deck(card, allowed, too_much):
    position = calling("Venice", held=[card], Venice="ruby gold rum")
    assert position.refusal("spend", card=card, treasure=too_much.split()).code == "over_limit"
    position.play("spend", card=card, treasure=[allowed])
    assert (position.ships[0].cargo, position.ships[0].held) == ([allowed], [])
    assert (position.state.chance_deck[-1], position.asked) == (card, (1, "move"))


def test_coins_buy_either_crew_or_treasure_and_give_no_change():
    position = calling("Venice", held=[23], Venice="rum R1 B2")
    assert position.refusal("spend", card=23, crew=["R1"], treasure=["rum"]).code == "one_kind"
    assert position.play("spend", card=23, crew=["R1"]).ships[0].hand == ["R1"]
    assert position.ships[0].held == []


def test_a_held_card_must_obtain_something_and_respect_the_hold():
    position = calling("Venice", cargo="gold", held=[23], Venice="rum rum")
    assert position.refusal("spend", card=23).code == "empty_deal"
    assert position.refusal("spend", card=23, treasure=["rum", "rum"]).code == "hold_full"
    assert position.refusal("spend", card=24, treasure=["rum"]).code == "not_held"


def test_a_held_card_cannot_be_combined_with_other_payment():
    position = calling("Venice", hand="R1", held=[24], Venice="ruby R1")
    with pytest.raises(ValueError, match="give_crew"):
        position.play("spend", card=24, treasure=["ruby"], give_crew=["R1"])


def test_the_owner_of_a_port_is_not_compensated_for_a_held_card():
    position = calling("Genoa", ship((5, 5)), held=[23], Genoa="ruby").play(
        "spend", card=23, treasure=["ruby"]
    )
    assert (position.ships[1].hand, position.ships[1].held, position.state.ports["Genoa"].treasure) == (
        [],
        [],
        [],
    )


def test_long_john_silver_buys_crew_up_to_5_and_stays_in_that_port():
    position = calling("Venice", held=[21], Venice="rum R3 B3 B2")
    assert position.refusal("spend", card=21, treasure=["rum"]).code == "crew_only"
    assert position.refusal("spend", card=21, crew=["R3", "B3"]).code == "over_limit"
    position.play("spend", card=21, crew=["R3", "B2"])
    assert (position.ships[0].hand, position.game.view(None).ports["Venice"].silver) == (["R3", "B2"], 21)
    assert 21 not in position.state.chance_deck


def test_long_john_silver_is_hired_for_any_one_piece_to_play_on_a_later_visit():
    position = calling("Venice", cargo="ruby rum", silver="Venice", Venice="R3")
    assert position.refusal("hire", pay="gold").code == "not_there"
    position.play("hire", pay="rum")
    stock = position.state.ports["Venice"]
    assert (position.ships[0].held, stock.silver, stock.treasure) == ([21], None, ["rum"])
    assert position.asked == (1, "move")


def test_long_john_silver_can_be_hired_only_where_he_is():
    position = calling("Venice", cargo="rum", silver="Amsterdam", Venice="R2")
    assert position.refusal("hire", pay="rum").code == "no_silver"


def test_kidds_chart_is_worth_nothing_in_port():
    position = calling("Venice", hand="R2", held=[25], Venice="rum")
    assert position.refusal("spend", card=25, treasure=["rum"]).code == "worthless"
    assert "spend" not in position.offered()
