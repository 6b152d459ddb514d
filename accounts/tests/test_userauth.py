"""The token that /choose/ gives, and the redirect for callers who are not logged in."""

import time

import pytest
from django.test import Client

from accounts import passes, services

BATTLE = {"attacker": {"S": 3, "C": 5, "D": 7, "F": 1}}


@pytest.fixture(params=["bearer", "session"])
def caller(request, api, player):
    if request.param == "bearer":
        return api(player)
    client = Client()
    client.force_login(player)
    return client


@pytest.fixture
def token(caller):
    return caller.get("/choose/").json()["token"]


def fight(api, token):
    return api().post("/battle/", BATTLE | {"token": token}).status_code


def test_the_token_stands_in_for_login_and_csrf(api, caller, token):
    assert fight(api, token) == 200
    assert len(caller.get("/api/v1/battles/").json()["results"]) == 1


def test_the_token_is_good_for_nothing_else(api, token):
    assert api().get("/api/v1/account/", headers={"Authorization": f"Bearer {token}"}).status_code == 401
    assert api().post("/choose/", {"game": "westeros", "token": token}).status_code == 302
    assert passes.redeem(token, "another purpose", seconds=3600) is None


def test_the_token_dies_with_its_login(api, caller, token):
    caller.post("/api/v1/auth/logout/")
    assert fight(api, token) == 302


def test_the_token_dies_with_the_password(api, player, token):
    services.set_password(player, "another long password")
    assert fight(api, token) == 302


@pytest.mark.parametrize(("seconds", "status"), [(3000, 200), (3602, 302)])
def test_the_token_lasts_an_hour(api, token, monkeypatch, seconds, status):
    later = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: later)
    assert fight(api, token) == status


@pytest.mark.parametrize("forged", ["gAAAAAB", "é", 7, ["x"], None])
def test_a_made_up_token_logs_nobody_in(api, forged):
    assert fight(api, forged) == 302


def test_without_a_login_the_old_routes_redirect_and_the_api_answers_401(api):
    for answer in (api().get("/choose/"), api().post("/battle/", "{broken")):
        assert (answer.status_code, answer["Location"]) == (302, "/not_authenticated/")
    for path in ("/not_authenticated/", "/api/v1/account/"):
        answer = api().get(path)
        assert (answer.status_code, answer.json()["error"]["code"]) == (401, "not_authenticated")


def test_a_browser_that_is_turned_away_gets_login_buttons(api):
    answer = api().get("/not_authenticated/", headers={"Accept": "text/html"})
    assert answer.status_code == 401
    assert "Play as a guest" in answer.text
    assert "Google" not in answer.text
