import pytest

from games.rules.registry import GAMES

NEW_MATCH = {"game": "thats-life", "seats": [{"kind": "me"}, {"kind": "local", "name": "Ana"}]}


def test_choose_says_who_is_playing_and_what_they_can_buy(api, player):
    response = api(player).get("/choose/")
    body = response.json()
    assert (body["username"], body["uid"], body["provider"]) == ("ada", str(player.uid), "password")
    assert (body["F"], len(body["planets"])) == ([1, 2, 3], 8)
    assert body["ships"][0] == {"key": "S", "name": "Spaceship", "price": 5, "hits_on": 5}
    assert body["formations"][0] == {"id": 1, "name": "Frontal Assault", "focus": "S", "beats": 3}
    assert "no-store" in response["Cache-Control"]


@pytest.mark.parametrize(
    ("query", "ruleset", "budget", "prices"),
    [
        ("", "standard", 60, {"S": 5, "C": 4, "D": 3}),
        ("?ruleset=classic", "classic", 30, {"S": 5, "C": 2, "D": 1}),
        ("?ruleset=sandbox", "sandbox", None, {"S": 5, "C": 4, "D": 3}),
    ],
)
def test_prices_and_budget_follow_the_ruleset(api, player, query, ruleset, budget, prices):
    body = api(player).get(f"/choose/{query}").json()
    assert (body["ruleset"], body["budget"], body["prices"]) == (ruleset, budget, prices)


def test_an_unknown_ruleset_is_refused(api, player):
    response = api(player).get("/choose/?ruleset=%00")
    assert response.status_code == 400
    assert response.json()["error"]["message"].isprintable()


def test_the_token_alone_fights_a_battle_as_its_owner(api, player):
    token = api(player).get("/choose/").json()["token"]
    response = api().post("/battle/", {"attacker": {"S": 1, "F": 1}, "token": token})
    assert response.json()["id"] == str(player.battles.get().id)


def test_a_visitor_is_redirected(api):
    response = api().get("/choose/")
    assert (response.status_code, response["Location"]) == (302, "/not_authenticated/")
    assert api().post("/choose/", NEW_MATCH).status_code == 302


def test_a_started_campaign_is_listed_for_its_player_alone(api, player, stranger):
    started = api(player).post("/choose/", NEW_MATCH)
    body = api(player).get("/choose/").json()
    assert started.status_code == 201
    assert body["campaigns"] == [{"id": started.json()["id"], "game": "thats-life", "your_turn": True}]
    assert [game["key"] for game in body["games"]] == list(GAMES)
    assert api(stranger).get("/choose/").json()["campaigns"] == []


def test_an_unknown_game_starts_nothing(api, player):
    assert api(player).post("/choose/", {"game": "chess"}).status_code == 400
    assert api(player).get("/choose/").json()["campaigns"] == []


def test_a_campaign_is_played_through_battle_by_its_player_alone(api, player, stranger):
    match = api(player).post("/choose/", NEW_MATCH).json()
    move = {
        "campaign": match["id"],
        "seat": match["you"],
        "action_number": match["action_number"],
        "action": match["choices"][0]["example"],
    }
    assert api(stranger).post("/battle/", move).status_code == 403
    assert api(player).post("/battle/", move | {"campaign": "mine"}).status_code == 400
    played = api().post("/battle/", move | {"token": api(player).get("/choose/").json()["token"]}).json()
    assert (played["id"], played["action_number"]) == (match["id"], match["action_number"] + 1)
    assert not player.battles.exists()
