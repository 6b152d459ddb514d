import pytest

from core.errors import Conflict, Invalid
from games.engine.dice import QuickDice
from games.engine.play import Game, read_options
from games.rules.westeros import RULES
from games.rules.westeros.shapes import WesterosPass
from games.rules.westeros.tests.wars import attack, held, pass_to_the_end, passes, war


def test_westeros_has_eight_kingdoms_with_uneven_armies():
    kingdoms = war().view(None).kingdoms
    assert [(one.id, one.house, one.battalions, " ".join(one.borders)) for one in kingdoms] == [
        ("north", "Stark", 12, "riverlands"),
        ("riverlands", "Tully", 15, "north vale westerlands crownlands reach"),
        ("vale", "Arryn", 12, "riverlands"),
        ("westerlands", "Lannister", 14, "riverlands reach"),
        ("crownlands", "Targaryen", 11, "riverlands reach stormlands"),
        ("reach", "Tyrell", 11, "riverlands westerlands crownlands stormlands dorne"),
        ("stormlands", "Baratheon", 12, "crownlands reach dorne"),
        ("dorne", "Martell", 10, "reach stormlands"),
    ]


@pytest.mark.parametrize(("greyjoy", "houses"), [(False, 8), (True, 9)])
def test_a_table_seats_from_two_to_every_house_and_by_default_all(greyjoy, houses):
    seating = RULES.seating(read_options(RULES, {"greyjoy": greyjoy}))
    assert (seating.min, seating.max, seating.default) == (2, houses, houses)


def test_a_seat_may_name_its_house_and_the_rest_and_the_order_are_drawn():
    views = [Game(RULES, [None, "martell"], QuickDice(seed)).view(None) for seed in range(60)]
    dealt = [{house.seat: house.name for house in view.houses} for view in views]
    assert {houses[1] for houses in dealt} == {"Martell"}
    assert len({houses[0] for houses in dealt} - {"Martell"}) == 7
    assert {tuple(view.order) for view in views} == {(0, 1), (1, 0)}


def test_each_house_acts_once_a_turn_in_order():
    game = Game(RULES, 4, QuickDice(3))
    acted = []
    for _ in range(8):
        acted += game.awaited
        passes(game)
    assert acted == 2 * game.view(None).order
    with pytest.raises(Conflict):
        game.act(acted[1], WesterosPass())


def test_every_kingdom_recruits_after_a_turn_and_neutral_ones_too():
    game = war("A,Red,3,B", "B,Blue,5,C", "C,Grey,0,", seats=2)
    passes(game)
    assert [army for _, army in held(game).values()] == [3, 5, 0]
    passes(game)
    assert [army for _, army in held(game).values()] == [4, 6, 1]


def test_a_neutral_house_defends():
    game = war("A,Red,4,C", "B,Blue,5,C", "C,Grey,9,", seats=2)
    attack(game, "a", "c")
    assert held(game)["C"] == ("Grey", 10)


def test_a_neutral_house_cannot_win():
    game = war("A,Red,3,B", "B,Blue,5,C", "C,Grey,50,D", "D,Grey,50,", seats=2)
    assert pass_to_the_end(game).winners == [1]


def test_a_house_with_no_kingdom_is_skipped():
    game = war("A,Red,20,B", "B,Blue,2,C", "C,Green,2,")
    events = attack(game, "a", "b")
    assert [event.type for event in events] == ["battle", "fallen"]
    assert game.awaited == (2,)


def test_after_ten_turns_the_most_kingdoms_win():
    game = war("A,Red,50,B", "B,Blue,1,C", "C,Blue,1,")
    outcome = pass_to_the_end(game)
    assert (game.steps, outcome.winners, outcome.scores) == (20, [1], [1, 2])
    assert game.view(None).history == [[1, 2]] * 11


def test_a_tie_goes_to_the_most_battalions():
    outcome = pass_to_the_end(war())
    assert outcome.winners == [1]
    assert "most battalions" in outcome.reason


def test_a_tie_on_battalions_too_is_shared():
    assert pass_to_the_end(war("A,Red,5,B", "B,Blue,4,C", "C,Green,5,")).winners == [0, 2]


def test_the_war_ends_when_one_seated_house_has_land():
    game = war("A,Red,20,B", "B,Blue,2,C", "C,Grey,9,", seats=2)
    attack(game, "a", "b")
    assert (game.awaited, game.outcome.winners) == ((), [0])
    assert game.view(None).history == [[1, 1, 1], [2, 0, 1]]


def test_a_board_sent_in_the_options_is_ignored():
    slipped = [{"kingdom": "A", "house": "Red", "battalions": -1, "borders": ["Nowhere"]}]
    assert read_options(RULES, {"kingdoms": slipped}) == read_options(RULES, {})


def test_an_unknown_map_is_refused():
    with pytest.raises(Invalid, match="no map with the id 'essos'"):
        read_options(RULES, {"map": "essos"})


def test_on_any_map_greyjoy_borders_only_the_coast():
    game = war("A,Red,5,B,yes", "B,Blue,4,,no", greyjoy=True)
    assert game.view(None).kingdoms[-1].borders == ("a",)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["A,Red,5,B", "B,Blue,4,"], "no kingdom as coastal"),
        (["A,greyjoy,5,B,yes", "B,Blue,4,"], "house called Greyjoy"),
        (["iron islands,Red,5,B,yes", "B,Blue,4,"], "has the Iron Islands"),
        ([f"K{n},H{n},5,K{(n + 1) % 12},yes" for n in range(12)], "12 houses"),
    ],
)
def test_greyjoy_is_refused_on_a_map_with_no_place_for_it(rows, cause):
    with pytest.raises(Invalid, match=cause):
        war(*rows, greyjoy=True)


def test_a_crowded_map_offers_one_choice_for_each_attacking_kingdom():
    blues = [f"B{n}" for n in range(12)]
    game = war(*(f"R{n},Red,9,{'|'.join(blues)}" for n in range(12)), *(f"{name},Blue,1," for name in blues))
    *attacks, _ = game.choices(0)
    assert [len(choice.fields["to"].values) for choice in attacks] == [12] * 12
    assert game.act(0, attacks[0].example)[0].data["result"]
