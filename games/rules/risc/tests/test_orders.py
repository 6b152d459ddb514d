import pytest

from games.engine import saving
from games.engine.play import read_action, step
from games.rules.risc import RULES
from games.rules.risc.draft import Draft
from games.rules.risc.state import MOST_ORDERS
from games.rules.risc.tests.table import (
    BELLMOUTH,
    CHALKDOWN,
    COMMIT,
    FOLIO,
    INKWELL,
    LECTERN,
    QUILLHEAD,
    RESEARCH,
    ROSTRUM,
    SLATE_BAY,
    VELLUM,
    attack,
    move,
    of_type,
    orders,
    play,
    position,
    refusal,
    resolve,
    take_back,
    upgrade,
)
from games.rules.risc.units import force


def test_a_move_costs_units_times_the_sizes_entered_on_the_cheapest_path():
    game = position({QUILLHEAD: 10})
    play(game, 0, move(QUILLHEAD, SLATE_BAY, 4))
    plan = game.view(0).plan
    assert plan.orders[0].path == [QUILLHEAD, LECTERN, SLATE_BAY]
    assert plan.food == 100 - 4 * (1 + 2)
    assert (plan.units[QUILLHEAD], plan.units[SLATE_BAY]) == (force([6]), force([4]))


def test_a_move_goes_round_a_rivals_territory():
    game = position({QUILLHEAD: 10}, owners={LECTERN: 1})
    play(game, 0, move(QUILLHEAD, SLATE_BAY, 4))
    assert game.view(0).plan.orders[0].path == [QUILLHEAD, INKWELL, SLATE_BAY]
    assert game.view(0).plan.food == 100 - 4 * (2 + 2)


def test_a_move_needs_a_path_of_ones_own_territories():
    game = position({QUILLHEAD: 10}, owners={LECTERN: 1, INKWELL: 1})
    assert refusal(game, 0, move(QUILLHEAD, SLATE_BAY, 1)).code == "no_path"


def test_attackers_leave_home_at_once_and_eat_one_food_each():
    game = position({LECTERN: 10})
    play(game, 0, attack(LECTERN, ROSTRUM, 10))
    assert (game.view(0).plan.units[LECTERN], game.view(0).plan.food) == (force(), 90)
    assert refusal(game, 0, move(LECTERN, INKWELL, 1)).code == "no_such_units"


def test_units_may_move_and_then_attack():
    game = position({QUILLHEAD: 3})
    play(game, 0, move(QUILLHEAD, LECTERN, 3), attack(LECTERN, ROSTRUM, 3))
    resolve(game)
    assert (game.state.owners[ROSTRUM], game.state.units[ROSTRUM]) == (0, force([4]))


def test_a_bare_number_takes_the_strongest():
    game = position({LECTERN: [5, 2, 1]}, level=2)
    play(game, 0, move(LECTERN, INKWELL, 4))
    assert game.view(0).plan.units[INKWELL] == force([1, 2, 1])


@pytest.mark.parametrize(
    ("level", "to_level", "price"),
    [(0, 1, 3), (1, 2, 8), (2, 3, 19), (3, 4, 25), (4, 5, 35), (5, 6, 50), (0, 6, 140), (1, 3, 27)],
)
def test_an_upgrade_costs_the_difference_in_totals_and_takes_effect_at_once(level, to_level, price):
    game = position({LECTERN: [0] * level + [2]}, level=6, tech=300)
    play(game, 0, upgrade(LECTERN, level, to_level, 2), move(LECTERN, INKWELL, [0] * to_level + [2]))
    assert game.view(0).plan.tech == 300 - 2 * price


@pytest.mark.parametrize(("level", "price"), [(2, 50), (3, 75), (4, 125), (5, 200), (6, 300)])
def test_research_is_one_level_a_turn_and_usable_from_the_next(level, price):
    game = position({LECTERN: 1}, level=level - 1, tech=1000)
    play(game, 0, RESEARCH)
    assert game.view(0).plan.tech == 1000 - price
    assert refusal(game, 0, RESEARCH).code == "level_not_allowed"
    assert refusal(game, 0, upgrade(LECTERN, 0, level)).code == "level_not_allowed"
    resolve(game)
    play(game, 0, upgrade(LECTERN, 0, level))
    assert game.view(0).plan.units[LECTERN][level] == 1


def test_technology_ends_at_level_6():
    assert refusal(position(level=6, tech=1000), 0, RESEARCH).code == "level_not_allowed"


def test_the_basic_variant_has_no_resources_technology_or_levels():
    game = position({QUILLHEAD: 500}, variant="basic")
    assert refusal(game, 0, RESEARCH).code == "level_not_allowed"
    assert refusal(game, 0, upgrade(QUILLHEAD, 0, 1)).code == "level_not_allowed"
    play(game, 0, move(QUILLHEAD, CHALKDOWN, 500), attack(CHALKDOWN, BELLMOUTH, 500))
    resolve(game)
    assert game.state.units[BELLMOUTH] == force([501])
    assert (game.state.players[0].food, game.state.players[0].tech) == (0, 0)


@pytest.mark.parametrize(
    ("action", "code", "named"),
    [
        (move(LECTERN, INKWELL, -1), "invalid", "units"),
        (attack(LECTERN, ROSTRUM, [2, -1]), "invalid", "units[1]"),
        (move(LECTERN, INKWELL, [1] * 8), "invalid", "units"),
        (move(LECTERN, INKWELL, 0), "no_units", "at least one unit"),
        (attack(LECTERN, ROSTRUM, []), "no_units", "at least one unit"),
        (upgrade(LECTERN, 0, 1, 0), "no_units", "at least one unit"),
        (move(LECTERN, INKWELL, 61), "no_such_units", "Lectern has 60 units"),
        (move(LECTERN, INKWELL, [0, 1]), "no_such_units", "0 level-1 units"),
        (move(LECTERN, 10, 1), "unknown_territory", "territory 10"),
        (attack(LECTERN, 99, 1), "unknown_territory", "territory 99"),
        (move(LECTERN, LECTERN, 1), "no_path", "already in Lectern"),
        (move(LECTERN, ROSTRUM, 1), "not_your_territory", "Rostrum"),
        (attack(ROSTRUM, LECTERN, 1), "not_your_territory", "Rostrum"),
        (upgrade(ROSTRUM, 0, 1), "not_your_territory", "Rostrum"),
        (attack(LECTERN, INKWELL, 1), "own_territory", "Inkwell"),
        (attack(LECTERN, FOLIO, 1), "not_adjacent", "Folio"),
        (move(LECTERN, CHALKDOWN, 34), "not_enough_food", "102 food"),
        (upgrade(LECTERN, 0, 1, 34), "not_enough_tech", "102 technology"),
        (upgrade(LECTERN, 0, 2), "level_not_allowed", "yours is 1"),
        (upgrade(LECTERN, 1, 1), "level_not_allowed", "above"),
        (take_back(1), "unknown_order", "order 1"),
        (move(LECTERN, INKWELL, 1, ids=[65]), "no_such_units", "no unit 65"),
        (move(LECTERN, INKWELL, 1, ids=[60]), "no_such_units", "Unit 60 is not in Lectern"),
        (move(LECTERN, INKWELL, 2, ids=[4, 4]), "no_such_units", "Unit 4 is named twice"),
        (move(LECTERN, INKWELL, 2, ids=[4]), "no_such_units", "1 id"),
    ],
)
def test_a_bad_order_is_refused_by_name(action, code, named):
    refused = refusal(position({LECTERN: 60, ROSTRUM: 5}), 0, action)
    assert refused.code == code
    assert named in refused.message


def test_taking_an_order_back_returns_its_units_and_its_price():
    game = position({LECTERN: 10})
    play(
        game, 0, attack(LECTERN, ROSTRUM, 4), RESEARCH, move(LECTERN, INKWELL, 1), take_back(1), take_back(2)
    )
    plan = game.view(0).plan
    assert [order.number for order in plan.orders] == [3]
    assert (plan.units[LECTERN], plan.food, plan.tech) == (force([9]), 98, 100)


@pytest.mark.parametrize("first", [move(QUILLHEAD, LECTERN, [0, 1]), upgrade(LECTERN, 0, 1)])
def test_an_order_that_a_later_one_needs_stays_and_the_refusal_names_that_one(first):
    game = position({QUILLHEAD: [0, 1], LECTERN: 1})
    play(game, 0, first, RESEARCH, attack(LECTERN, VELLUM, [0, 1]))
    refused = refusal(game, 0, take_back(1))
    assert refused.code == "order_needed"
    assert "Order 3, to attack Vellum with 1 unit from Lectern" in refused.message
    play(game, 0, take_back(3), take_back(1))


def test_nothing_changes_after_the_commit():
    game = position({LECTERN: 1})
    play(game, 0, RESEARCH, COMMIT)
    assert refusal(game, 0, take_back(1)).code == "not_your_turn"


def test_a_turn_holds_500_orders_and_take_backs_and_then_only_the_commit():
    game = position({LECTERN: 1})
    for number in range(1, MOST_ORDERS - 2, 2):
        for action in RESEARCH, take_back(number):
            step(RULES, game.state, 0, read_action(RULES, action), game.dice)
    play(game, 0, RESEARCH, move(LECTERN, INKWELL, 1))
    assert refusal(game, 0, move(INKWELL, LECTERN, 1)).code == "too_many_orders"
    assert refusal(game, 0, take_back(500)).code == "too_many_orders"
    assert [choice.type for choice in game.choices(0)] == ["commit"]
    resolve(game)
    assert game.view(0).plan.orders_left == 500


def test_orders_given_together_are_the_same_as_given_one_by_one():
    together, apart = position({QUILLHEAD: 5}), position({QUILLHEAD: 5})
    turn = RESEARCH, move(QUILLHEAD, LECTERN, 3), attack(LECTERN, ROSTRUM, 1, ids=[2])
    preview = RULES.preview(together.view(0), read_action(RULES, orders(*turn)))
    assert (preview["food"], preview["tech"]) == (4, 50)
    assert play(together, 0, orders(*turn)) == play(apart, 0, *turn)
    assert together.state == apart.state


def test_one_bad_order_among_several_is_named_and_none_is_given():
    refused = refusal(position({LECTERN: 5}), 0, orders(RESEARCH, attack(LECTERN, ROSTRUM, 6)))
    assert refused.code == "no_such_units"
    assert refused.message == "Order 2 of these: Lectern has 5 units left, not 6."


def test_orders_given_together_each_count_towards_the_500():
    game = position({LECTERN: 1}, variant="basic")
    there_and_back = move(LECTERN, INKWELL, 1), move(INKWELL, LECTERN, 1)
    play(game, 0, orders(*there_and_back * 249, there_and_back[0]))
    assert refusal(game, 0, orders(*reversed(there_and_back))).code == "too_many_orders"


def test_orders_leave_no_trace_for_rivals_or_spectators():
    game = position({LECTERN: 10})
    before = game.view(1), game.view(None), game.choices(1), RULES.decision(game.state, 0)
    events = play(game, 0, RESEARCH, upgrade(LECTERN, 0, 1), attack(LECTERN, ROSTRUM, 5), take_back(1))
    assert {event.to for event in events} == {(0,)}
    assert (game.view(1), game.view(None), game.choices(1), RULES.decision(game.state, 0)) == before
    assert [(event.to, event.data) for event in play(game, 0, COMMIT)] == [(None, {"seat": 0})]


def test_what_was_taken_back_stays_secret_after_the_turn():
    hesitant, sure = position({LECTERN: 1}), position({LECTERN: 1})
    play(hesitant, 0, RESEARCH, take_back(1))
    for game in hesitant, sure:
        play(game, 0, move(LECTERN, INKWELL, 1))
    assert of_type(resolve(hesitant), "orders") == of_type(resolve(sure), "orders")


def test_an_id_holds_through_the_turns_moves_and_upgrades():
    game = position({QUILLHEAD: 3, LECTERN: 2})
    play(
        game,
        0,
        move(QUILLHEAD, LECTERN, 1, ids=[1]),
        upgrade(LECTERN, 0, 1, ids=[1]),
        move(LECTERN, INKWELL, [1]),
    )
    roster = Draft.of_view(game.view(0)).roster
    assert list(roster.units_in(QUILLHEAD)) == [(0, 0), (2, 0)]
    assert list(roster.units_in(LECTERN)) == [(4, 0), (1, 1)]
    assert list(roster.units_in(INKWELL)) == [(3, 0)]


def test_one_unit_cannot_be_in_two_orders():
    game = position({LECTERN: 5})
    play(game, 0, attack(LECTERN, ROSTRUM, 2, ids=[1, 3]))
    refused = refusal(game, 0, move(LECTERN, INKWELL, 2, ids=[2, 3]))
    assert refused.message == "Unit 3 is not in Lectern: an earlier order took it."


def test_the_state_does_not_grow_with_the_army():
    few, many = (position(dict.fromkeys(range(10), count)) for count in (1, 1000))
    assert len(saving.save(many.state)) - len(saving.save(few.state)) == 10 * len("000")
