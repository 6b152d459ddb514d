import pytest

from games.engine.dice import LoadedDice
from games.engine.play import Game
from games.rules.risc import RULES
from games.rules.risc.maps import MAPS
from games.rules.risc.tests.table import COMMIT, place, play, position, refusal


def armies(view):
    return [sum(territory.units) for territory in view.territories]


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_groups_are_connected_and_equal(seats):
    map = MAPS[seats]
    homes = [territory.home for territory in map.territories]
    totals = set()
    for seat in range(seats):
        group = {id: land for id, land in enumerate(map.territories) if land.home == seat}
        assert len(group) >= 3
        assert set(map.routes(min(group), homes)) == set(group)
        figures = [(1, land.size, land.food, land.tech, len(land.neighbours)) for land in group.values()]
        totals.add(tuple(sum(column) for column in zip(*figures, strict=True)))
    assert len(totals) == 1


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_a_map_is_one_land_of_named_territories_sized_one_to_three(seats):
    lands = MAPS[seats].territories
    assert len(MAPS[seats].routes(0, [0] * len(lands))) == len({land.name for land in lands}) == len(lands)
    assert {land.size for land in lands} == {1, 2, 3}
    assert all(id in lands[there].neighbours for id, land in enumerate(lands) for there in land.neighbours)


def test_everyone_starts_with_100_food_100_technology_and_level_1():
    view = Game(RULES, 3, LoadedDice()).view(None)
    assert [(player.food, player.tech, player.level) for player in view.players] == [(100, 100, 1)] * 3


def test_a_placement_is_secret_until_everyone_has_placed():
    game = Game(RULES, 2, LoadedDice())
    events = play(game, 0, place([0, 3], [20, 30]))
    assert [(event.type, event.data) for event in events] == [("placed", {"seat": 0})]
    assert armies(game.view(0)) == [20, 0, 0, 30, 0, 0, 0, 0, 0, 0]
    assert armies(game.view(1)) == armies(game.view(None)) == [0] * 10
    assert game.awaited == (1,)

    play(game, 1, place([9], [50]))
    assert armies(game.view(None)) == [20, 0, 0, 30, 0, 0, 0, 0, 0, 50]
    assert (game.view(None).turn, game.awaited) == (1, (0, 1))


@pytest.mark.parametrize(
    ("action", "code", "named"),
    [
        (place([0, 1], [25, 24]), "wrong_total", "not 49"),
        (place([0, 1], [25, 26]), "wrong_total", "not 51"),
        (place([0, 1], [50]), "unequal_lists", "2 and 1"),
        (place([0, 1], [51, -1]), "invalid", "units[1]"),
        (place([0, 5], [25, 25]), "not_your_territory", "Folio"),
        (place([0, 10], [25, 25]), "unknown_territory", "territory 10"),
        (place([0, 0], [25, 25]), "repeated_territory", "Quillhead"),
        (COMMIT, "wrong_phase", "Place"),
    ],
)
def test_a_bad_placement_is_refused_by_name(action, code, named):
    refused = refusal(Game(RULES, 2, LoadedDice()), 0, action)
    assert refused.code == code
    assert named in refused.message


def test_nobody_places_twice():
    assert refusal(position(), 0, place([0], [50])).code == "wrong_phase"
