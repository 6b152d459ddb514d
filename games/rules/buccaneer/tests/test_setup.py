from collections import Counter

import pytest

from core.errors import Invalid
from games.engine.dice import LoadedDice, QuickDice
from games.engine.play import Game
from games.rules.buccaneer import RULES, chart
from games.rules.buccaneer.pieces import ALL_CREW, ALL_TREASURE, listed, sailing_distance, strength, total

OPENINGS = [Game(RULES, 4, QuickDice(seed)).state for seed in range(60)]


def test_the_chart_has_three_islands_ringed_by_their_coasts():
    assert len(chart.WATER) == 400 - 16 - 12 - 12
    assert len(chart.TREASURE_COAST) == 20
    assert {(7, 7), (12, 12)} <= chart.TREASURE_COAST
    assert {(14, 0), (19, 4)} <= chart.FLAT_COAST


def test_the_pieces_are_36_crew_cards_and_76_points_of_treasure():
    assert set(Counter(ALL_CREW).values()) == {6}
    assert (len(ALL_CREW), len(ALL_TREASURE), total(ALL_TREASURE)) == (36, 20, 76)


def test_black_3_black_2_and_red_1_sail_6_and_fight_at_4():
    assert (sailing_distance(["B3", "B2", "R1"]), strength(["B3", "B2", "R1"])) == (6, 4)


def test_an_empty_hand_sails_1_and_fights_at_0():
    assert (sailing_distance([]), strength([])) == (1, 0)


@pytest.mark.parametrize("seats", [3, 5])
def test_there_are_exactly_four_players(seats):
    with pytest.raises(Invalid, match="takes 4 seats"):
        Game(RULES, seats, QuickDice(0))


def test_home_ports_are_assigned_at_random():
    assert {state.ships[0].home for state in OPENINGS} == set(chart.HOME_PORTS)


def test_each_ship_starts_empty_in_its_empty_home_port_with_five_cards():
    for state in OPENINGS:
        for ship in state.ships:
            assert (ship.square, ship.cargo, len(ship.hand)) == (chart.PORTS[ship.home], [], 5)
            assert state.ports[ship.home].treasure == []
        assert len(state.crew_deck) == 12


def test_crew_are_dealt_from_the_top_to_the_players_and_then_to_the_trade_ports():
    state = Game(RULES, 4, LoadedDice(then=1)).state
    piles = [ship.hand for ship in state.ships] + [state.ports[port].crew for port in chart.TRADE_PORTS]
    assert [card for pile in [*piles, state.crew_deck] for card in pile] == list(ALL_CREW)


def test_each_trade_port_is_brought_up_to_8():
    stocks = [state.ports[port] for state in OPENINGS for port in chart.TRADE_PORTS]
    assert {(total(stock.crew), *stock.treasure) for stock in stocks} == {
        (2, "gold", "rum"),
        (3, "diamond"),
        (4, "gold"),
        (5, "pearl"),
        (6, "rum"),
    }


def test_london_plays_first_then_genoa_marseilles_and_cadiz():
    game = Game(RULES, 4, QuickDice(3))
    assert [ship.home for ship in game.state.ships] != list(chart.HOME_PORTS)
    turns = []
    while game.state.round < 3:
        turn = game.state.round, game.state.ships[game.state.active].home
        turns += [turn] * (turn not in turns)
        game.let_bot(game.awaited[0], "normal", QuickDice(0))
    assert turns == [(round, port) for round in (1, 2) for port in ("London", "Genoa", "Marseilles", "Cadiz")]


def test_like_pieces_are_named_together():
    assert listed(["ruby", "R2", "ruby", "rum", "R2"]) == "two rubies, two red 2s and a keg of rum"
