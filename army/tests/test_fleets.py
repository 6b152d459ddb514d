import pytest
from hypothesis import given
from hypothesis import strategies as st

from army.fleets import MOST_SHIPS, Fleet, check_budget, read_fleet
from army.planets import read_planet
from army.rulesets import CLASSIC, SANDBOX, STANDARD, read_ruleset
from army.ships import HIT_CHANCE, SpaceCruiser, SpaceDestroyer, SpaceShip
from core.errors import Illegal, Invalid, Refusal


@pytest.mark.parametrize(
    ("ship", "standard", "classic", "hits_in_36"),
    [(SpaceShip, 5, 5, 30), (SpaceCruiser, 4, 2, 21), (SpaceDestroyer, 3, 1, 10)],
)
def test_each_ship_has_its_prices_and_its_chance_to_hit(ship, standard, classic, hits_in_36):
    assert (ship().price(), ship.price(CLASSIC)) == (standard, classic)
    assert HIT_CHANCE[ship.hits_on] == hits_in_36 / 36


def test_a_fleet_may_spend_its_whole_budget_and_no_more():
    check_budget(Fleet(12, 0, 0, 1), STANDARD)
    with pytest.raises(Illegal, match=r"This fleet costs 65; the budget is 60\."):
        check_budget(Fleet(13, 0, 0, 1), STANDARD)


def test_the_budget_is_the_rulesets_own():
    fleet = Fleet(3, 5, 7, 1)
    check_budget(Fleet(MOST_SHIPS, 0, 0, 1), SANDBOX)
    assert fleet.cost(STANDARD) == 56
    with pytest.raises(Illegal, match="costs 32; the budget is 30"):
        check_budget(fleet, CLASSIC)


@pytest.mark.parametrize(
    "sent", [{"S": 3, "F": 2}, {"S": "3", "F": "2"}, {"S": 3.0, "F": 2.0}, {"s": 3, "c": 0, "f": 2}]
)
def test_a_fleet_means_what_it_says(sent):
    assert read_fleet(sent) == Fleet(3, 0, 0, 2)


@pytest.mark.parametrize(
    ("sent", "code", "field"),
    [
        ({"S": -1, "F": 1}, "invalid_count", "fleet.S"),
        ({"S": "-1", "F": 1}, "invalid_count", "fleet.S"),
        ({"C": 1.5, "F": 1}, "invalid_count", "fleet.C"),
        ({"D": True, "F": 1}, "invalid_count", "fleet.D"),
        ({"D": None, "F": 1}, "invalid_count", "fleet.D"),
        ({"D": float("nan"), "F": 1}, "invalid_count", "fleet.D"),
        ({"D": float("inf"), "F": 1}, "invalid_count", "fleet.D"),
        ({"D": "9" * 5000, "F": 1}, "invalid_count", "fleet.D"),
        ({"S": 1, "X": 1, "F": 1}, "unknown_key", "fleet"),
        ({"S": 1, "s": 1, "F": 1}, "repeated_key", "fleet.S"),
        ({"S": 1}, "missing_formation", "fleet.F"),
        ({"S": 1, "F": 4}, "invalid_formation", "fleet.F"),
        ({"S": 1, "F": True}, "invalid_formation", "fleet.F"),
        ({"S": 1, "F": 10**5000}, "invalid_formation", "fleet.F"),
        ({"S": 0, "F": 1}, "empty_fleet", "fleet"),
        ({"S": MOST_SHIPS, "C": 1, "F": 1}, "too_many_ships", "fleet"),
        ({"S": 1e300, "F": 1}, "too_many_ships", "fleet"),
        ([3, 5, 7], "invalid_fleet", "fleet"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_fleet_is_refused_by_name(sent, code, field):
    with pytest.raises(Refusal) as refused:
        read_fleet(sent)
    assert (refused.value.code, list(refused.value.fields)) == (code, [field])


@given(
    st.dictionaries(
        st.sampled_from("SCDFscdf") | st.text(st.characters(), max_size=300),
        st.integers(0, 3) | st.integers() | st.floats() | st.text(st.characters()) | st.none(),
    )
)
def test_anything_is_either_a_fleet_or_a_short_printable_refusal(sent):
    try:
        fleet = read_fleet(sent)
    except Refusal as refused:
        message = refused.message
    else:
        message = ""
        assert read_fleet(fleet.as_dict()) == fleet
    assert message.isprintable()
    assert len(message) < 150


def test_planets_and_rulesets_are_read_in_any_letter_case():
    assert (read_planet("vENUS"), read_ruleset("Classic")) == ("Venus", CLASSIC)
    with pytest.raises(Invalid, match=r"Unknown planet: 'Pluto'\. Choose from Earth, "):
        read_planet("Pluto")
