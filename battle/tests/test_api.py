import uuid
from dataclasses import replace

import pytest

from accounts import hooks
from accounts.models import User
from battle import api as views
from battle.models import Battle

FLEET = {"S": 3, "C": 5, "D": 5, "F": 1}
PAIR = {"attacker": FLEET, "defender": FLEET}


def fought(client, **body):
    return client.post("/battle/", {"attacker": FLEET} | body).json()


def test_a_visitor_can_read_the_rulesets(api):
    body = api().get("/api/v1/rulesets/").json()
    budgets = {each["name"]: each["budget"] for each in body["rulesets"]}
    assert (body["default"], budgets) == ("standard", {"standard": 60, "classic": 30, "sandbox": None})


def test_a_visitor_gets_exact_odds(api):
    body = api().post("/api/v1/odds/", PAIR).json()
    assert (body["method"], body["margin"]) == ("exact", 0)
    assert [body["attacker_wins"], body["both_destroyed"]] == pytest.approx([0.462072, 0.075856], abs=1e-6)
    assert set(body["expected_survivors"]["defender"]) == {"S", "C", "D"}
    assert body["survivors"]["attacker"][0] == {"fewest": 0, "most": 0, "chance": body["defender_wins"]}


def test_odds_apply_no_budget_and_say_when_they_are_sampled(api):
    body = api().post("/api/v1/odds/", PAIR | {"attacker": {"S": 10**9, "F": 1}}).json()
    assert (body["method"], body["attacker_wins"]) == ("sampled", 1)
    assert 0 < body["margin"] < 0.001


def test_one_request_gives_all_nine_formations_or_all_three_levels(api):
    table = api().post("/api/v1/odds/formations/", PAIR).json()["attacker_wins"]
    levels = api().post("/api/v1/odds/levels/", {"attacker": FLEET}).json()
    assert [len(row) for row in table] == [3, 3, 3]
    assert 1 > levels["easy"] > levels["normal"] > levels["hard"] > 0


def test_advice_against_an_opponent_picks_the_formation_that_beats_theirs(api):
    fleets = (
        api().post("/api/v1/advice/", {"side": "defender", "opponent": FLEET, "limit": 2}).json()["fleets"]
    )
    assert [set(each) for each in fleets] == [{"army", "wins"}] * 2
    assert fleets[0]["army"]["F"] == 2


def test_advice_without_an_opponent_is_the_weighted_equilibrium(api):
    fleets = api().post("/api/v1/advice/", {"ruleset": "classic"}).json()["fleets"]
    assert sum(each["weight"] for each in fleets) == pytest.approx(1)
    assert fleets[0]["wins"] == pytest.approx(0.497, abs=5e-4)


@pytest.mark.parametrize(
    ("path", "body", "status", "code"),
    [
        ("odds/", {"attacker": FLEET}, 400, "invalid"),
        ("odds/", PAIR | {"defender": {"S": -1, "F": 1}}, 400, "invalid_count"),
        ("odds/formations/", PAIR | {"defender": {"D": 10**9 + 1, "F": 1}}, 422, "too_many_ships"),
        ("odds/levels/", {"attacker": {"S": 10**9, "F": 1}}, 422, "over_budget"),
        ("odds/levels/", {"attacker": FLEET, "ruleset": "sandbox"}, 422, "no_budget"),
        ("advice/", {"opponent": {"S": 10**9, "F": 1}}, 422, "over_budget"),
        ("advice/", {"ruleset": "sandbox", "opponent": FLEET}, 422, "no_budget"),
        ("advice/", {"ruleset": "sandbox"}, 422, "no_budget"),
        ("advice/", {"ruleset": ["standard"]}, 400, "unknown_ruleset"),
        ("advice/", {"side": "umpire"}, 400, "invalid"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(api, path, body, status, code):
    response = api().post(f"/api/v1/{path}", body)
    assert (response.status_code, response.json()["error"]["code"]) == (status, code)


def test_large_fleets_have_a_limit_of_their_own_that_another_login_does_not_lift(
    api, player, settings, monkeypatch
):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(views, "HEAVY_ODDS", replace(views.HEAVY_ODDS, count=1))
    large = {"S": views.HEAVY_SHIPS + 1, "F": 1}
    report = fought(api(player), ruleset="sandbox", defender=large)["id"]
    assert api().post("/api/v1/odds/", PAIR | {"defender": large}).status_code == 200
    assert api(player).post("/api/v1/odds/formations/", PAIR | {"attacker": large}).status_code == 429
    assert api().get(f"/api/v1/battles/{report}/").status_code == 429
    assert api().post("/api/v1/odds/", PAIR).status_code == 200


def test_anyone_with_the_link_reads_the_battle_as_fought_and_its_odds(api, player):
    battle = fought(api(player), defender=FLEET)
    report = api().get(f"/api/v1/battles/{battle['id']}/").json()
    assert report.pop("odds")["attacker_wins"] == pytest.approx(0.462072, abs=1e-6)
    assert report == battle | {"player": "ada"}


def test_an_unknown_battle_is_not_found(api):
    assert api().get(f"/api/v1/battles/{uuid.uuid4()}/").status_code == 404


def test_a_history_is_the_callers_own_newest_first_in_pages(api, player, stranger, django_assert_num_queries):
    client = api(player)
    ids = [fought(client)["id"] for _ in range(51)]
    fought(api(stranger))
    with django_assert_num_queries(3):
        first = client.get("/api/v1/battles/").json()
    second = client.get(first["next"]).json()
    assert [each["id"] for each in first["results"] + second["results"]] == ids[::-1]
    assert second["next"] is None
    assert api().get("/api/v1/battles/").status_code == 401


def test_only_battles_against_the_computers_pick_count_toward_the_record(api, player):
    client = api(player)
    fought(client, defender={"army": {"D": 1, "F": 3}, "level": "hard"})
    wins = sum(fought(client, defender={"level": "normal"})["winner"] for _ in range(20))
    record = client.get("/api/v1/battles/").json()["record"]
    tally, unplayed = {"wins": wins, "losses": 20 - wins}, {"wins": 0, "losses": 0}
    assert record == tally | {"levels": {"easy": unplayed, "normal": tally, "hard": unplayed}}


def test_battles_are_part_of_an_account(api, player, stranger):
    battle = fought(api(player))
    assert [str(each.id) for each in hooks.data_sections["battles"](player)] == [battle["id"]]
    assert [any(stored(user) for stored in hooks.has_stored) for user in (player, stranger)] == [True, False]
    player.delete()
    assert not Battle.objects.exists()


def test_an_operator_can_find_a_battle_but_not_edit_it(api, player, client):
    page = f"/admin/battle/battle/{fought(api(player))['id']}/change/"
    client.force_login(User.objects.create_superuser("operator"))
    assert page in client.get("/admin/battle/battle/?q=ada").text
    assert (client.get(page).status_code, client.post(page, {"attacker_won": "on"}).status_code) == (200, 403)
