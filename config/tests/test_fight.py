import json
from dataclasses import replace

import pytest

from army.fleets import Fleet
from army.planets import PLANETS
from army.rulesets import STANDARD
from battle.admiral import defence
from battle.models import Battle
from config import fight

OURS = {"S": 3, "C": 5, "D": 7, "F": 1}
THEIRS = {"S": 2, "C": 4, "D": 9, "F": 3}
BODY = {"attacker": {"army": OURS, "planet": "Earth"}, "defender": {"army": THEIRS, "planet": "Venus"}}


@pytest.fixture
def post(api, player):
    client = api(player)
    return lambda body, **extra: client.post("/battle/", body, **extra)


def test_a_battle_is_fought_as_sent_and_stored(post, player):
    body = post(BODY).json()
    assert (body["init_a_army"], body["init_d_army"], body["planets"]) == (OURS, THEIRS, ["Earth", "Venus"])
    assert (body["deployment"], body["level"]) == ({"focus": "S", "advantage": "a"}, None)
    assert str(player.battles.get().id) == body["id"]


def test_the_report_the_rounds_and_the_survivors_agree(post):
    body = post(BODY).json()
    assert body["report"] == {
        str(number): {side[0]: sum(each[side]["losses"].values()) for side in ("attacker", "defender")}
        for number, each in enumerate(body["rounds"])
    }
    side, fleet = ("attacker", OURS) if body["winner"] else ("defender", THEIRS)
    lost = {key: sum(each[side]["losses"][key] for each in body["rounds"]) for key in "SCD"}
    assert body["army"] == {key: count - lost.get(key, 0) for key, count in fleet.items()}


@pytest.mark.parametrize(
    "side",
    [
        OURS | {"planet": "MARS"},
        OURS | {"planet": "Mars", "type": "human", "username": "ada", "name": "Ada", "mail": "a@example.com"},
        {"army": {"s": "3", "c": 5.0, "d": 7, "f": "1"}, "planet": "mars", "type": "human", "username": "x"},
    ],
)
def test_a_side_may_be_written_as_existing_frontends_do(post, side):
    body = post({"attacker": side, "defender": side}).json()
    assert (body["init_a_army"], body["init_d_army"], body["planets"]) == (OURS, OURS, ["Mars", "Mars"])


def test_missing_planets_are_chosen_and_differ(post):
    planets = post({"attacker": OURS, "defender": THEIRS}).json()["planets"]
    assert len(set(planets) & set(PLANETS)) == 2


@pytest.mark.parametrize(
    ("defender", "level"),
    [
        (None, "easy"),
        ({"planet": "Mars"}, "easy"),
        ({"level": "normal"}, "normal"),
        ({"level": "hard"}, "hard"),
    ],
)
def test_without_a_defender_the_computer_picks_one(post, defender, level):
    body = post({"attacker": OURS} | ({"defender": defender} if defender else {})).json()
    assert body["level"] == level
    assert Fleet(**body["init_d_army"]) in defence(STANDARD, level).fleets


def test_the_ruleset_defaults_to_the_sites(post, settings):
    settings.DEFAULT_RULESET = "classic"
    assert post({"attacker": {"D": 30, "F": 3}}).json()["ruleset"] == "classic"
    assert post({"attacker": {"D": 30, "F": 3}, "ruleset": "standard"}).status_code == 422


def test_the_sandbox_takes_a_billion_ships_a_side(post):
    fleet = {"S": 0, "C": 0, "D": 10**9, "F": 3}
    assert post({"attacker": fleet, "defender": fleet, "ruleset": "sandbox"}).json()["init_d_army"] == fleet


@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [
        ({"attacker": {"S": 13, "F": 1}}, 422, "This fleet costs 65; the budget is 60."),
        ({"defender": {"S": 13, "F": 1}}, 422, "This fleet costs 65; the budget is 60."),
        ({"defender": {"army": {"F": 1}}}, 422, "empty"),
        ({"defender": {"army": {}}}, 400, "needs a formation"),
        ({"defender": None, "ruleset": "sandbox"}, 422, "Send both fleets"),
        ({"attacker": {"S": 10**9 + 1, "F": 1}, "ruleset": "sandbox"}, 422, "at most 1,000,000,000"),
        ({"attacker": None}, 400, "attacker needs a fleet"),
        ({"attacker": "fleet"}, 400, "attacker must be a fleet"),
        ({"defender": []}, 400, "defender must be a fleet"),
        ({"attacker": {"army": OURS | {"S": True}}}, 400, "attacker.army.S"),
        ({"attacker": {"army": OURS, "F": 2}}, 400, "inside and outside"),
        ({"defender": {"armada": THEIRS}}, 400, "Unknown key 'armada'"),
        ({"defender": {"level": "cruel"}}, 400, "Unknown level: 'cruel'"),
        ({"defender": {"planet": "Pluto"}}, 400, "Unknown planet: 'Pluto'"),
        ({"defender": {"planet": ["Mars"]}}, 400, "Unknown planet: a list"),
        ({"ruleset": "house"}, 400, "Unknown ruleset: 'house'"),
    ],
)
def test_a_bad_battle_is_refused_with_its_cause_and_not_stored(post, change, status, cause):
    response = post(BODY | change)
    assert response.status_code == status
    assert cause in response.json()["error"]["message"]
    assert not Battle.objects.exists()


@pytest.mark.parametrize(
    ("raw", "status"),
    [
        pytest.param(b"", 400, id="empty"),
        pytest.param(b'{"attacker": ', 400, id="broken"),
        pytest.param(b"[]", 400, id="a list"),
        pytest.param(b"null", 400, id="null"),
        pytest.param(b'"campaign"', 400, id="a string"),
        pytest.param(b'{"attacker": {"S": NaN, "F": 1}}', 400, id="NaN"),
        pytest.param(b'{"attacker": {"S": 1e999, "F": 1}}', 400, id="infinite"),
        pytest.param(b'{"attacker": {"S": %s, "F": 1}}' % (b"9" * 5000), 400, id="huge"),
        pytest.param(b'{"attacker": {"S": 1, "S": 2, "F": 1}}', 400, id="repeated key"),
        pytest.param(b'{"attacker": {"S": 1, "F": 1, "planet": "Mars\\u0000"}}', 400, id="NUL"),
        pytest.param(b'{"attacker": {"\\ud800": 1, "F": 1}}', 400, id="half a character"),
        pytest.param(b"[" * 100_000, 400, id="deep"),
        pytest.param(b" " * 1_100_000, 413, id="over 1 MB"),
    ],
)
def test_an_unreadable_body_gets_the_error_body_and_stores_nothing(post, raw, status):
    response = post(raw)
    assert (response.status_code, set(response.json()["error"])) == (status, {"code", "message", "fields"})
    assert not Battle.objects.exists()


def test_a_wrong_content_type_is_told_the_right_one(post):
    response = post(json.dumps(BODY), content_type="text/plain")
    assert response.status_code == 400
    assert "application/json" in response.json()["error"]["message"]


def test_a_byte_order_mark_is_read_normally(post):
    assert post(json.dumps(BODY).encode("utf-8-sig")).status_code == 200


def test_a_visitor_is_redirected_and_a_get_is_refused(api, player):
    response = api().post("/battle/", BODY)
    assert (response.status_code, response["Location"]) == (302, "/not_authenticated/")
    assert api(player).get("/battle/").status_code == 405
    assert not Battle.objects.exists()


def test_battles_are_rate_limited(post, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(fight, "BATTLES", replace(fight.BATTLES, count=2))
    assert [post(BODY).status_code for _ in range(3)] == [200, 200, 429]
    assert Battle.objects.count() == 2


def test_a_battle_takes_one_query_each_for_login_limit_and_storing(post, settings, django_assert_num_queries):
    settings.RATE_LIMITS = True
    with django_assert_num_queries(3):
        post(BODY)
