from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts import tokens
from accounts.models import Token, User
from testing.browser import PASSWORD

ACCOUNT = "/api/v1/account/"


def bearer(answer):
    return {"Authorization": f"Bearer {answer.json()['token']}"}


def post(client, route, headers=None, **body):
    return client.post(f"/api/v1/auth/{route}/", body, headers=headers)


def test_a_guest_gets_a_token_that_is_stored_only_as_a_digest(api):
    answer = post(api(), "guest")
    assert answer.status_code == 201
    assert api().get(ACCOUNT, headers=bearer(answer)).json()["provider"] == "guest"
    assert answer.json()["token"][3:] not in str(list(Token.objects.values()))


def test_guests_can_be_turned_off(api, settings):
    settings.GUEST_LOGIN = False
    assert post(api(), "guest").json()["error"]["code"] == "guests_disabled"
    assert not User.objects.exists()
    assert "Play as a guest" not in api().get("/accounts/login/").text


def test_sign_up_log_in_and_log_out(api):
    first = post(api(), "signup", username="Arya", password=PASSWORD)
    second = post(api(), "login", username="arya", password=PASSWORD)
    assert (first.status_code, second.status_code, second.json()["username"]) == (201, 200, "Arya")
    assert post(api(), "logout", bearer(first)).status_code == 204
    assert api().get(ACCOUNT, headers=bearer(first)).status_code == 401
    assert api().get(ACCOUNT, headers=bearer(second)).status_code == 200


@pytest.mark.parametrize(
    ("username", "password", "field"),
    [
        ("ADA", PASSWORD, "username"),
        ("аda", PASSWORD, "username"),
        ("<b>", PASSWORD, "username"),
        ("..", PASSWORD, "username"),
        ("new\n", PASSWORD, "username"),
        ("Guest-abcdef", PASSWORD, "username"),
        ("n" * 41, PASSWORD, "username"),
        ("new", "short", "password"),
        ("new", "password1", "password"),
        ("new", 12345678, "password"),
    ],
)
def test_a_bad_sign_up_names_the_field(api, player, username, password, field):
    answer = post(api(), "signup", username=username, password=password)
    assert (answer.status_code, list(answer.json()["error"]["fields"])) == (400, [field])
    assert User.objects.count() == 1


def test_a_wrong_name_and_a_wrong_password_look_alike(api, player):
    wrong_name = post(api(), "login", username="nobody", password=PASSWORD)
    wrong_password = post(api(), "login", username="ada", password="not it")
    assert wrong_name.status_code == wrong_password.status_code == 401
    assert wrong_name.json() == wrong_password.json()


def test_a_guest_who_signs_up_stays_the_same_player(api):
    guest = bearer(post(api(), "guest"))
    before = api().get(ACCOUNT, headers=guest).json()
    signed_up = bearer(post(api(), "signup", guest, username="gendry", password=PASSWORD))
    assert api().get(ACCOUNT, headers=signed_up).json() == before | {
        "username": "gendry",
        "provider": "password",
    }


def test_signing_up_with_a_registered_players_token_leaves_that_player_alone(api, player):
    assert post(api(player), "signup", username="other", password=PASSWORD).status_code == 201
    assert User.objects.get(pk=player.pk).username == "ada"


def test_a_disabled_account_cannot_log_in_or_use_its_token(api, player):
    client = api(player)
    User.objects.update(is_active=False)
    assert client.get(ACCOUNT).status_code == 401
    assert post(api(), "login", username="ada", password=PASSWORD).status_code == 401


def test_tokens_are_listed_and_revoked_by_their_owner_alone(api, player, stranger):
    old, new = api(player), api(player)
    listed = new.get("/api/v1/auth/tokens/").json()["results"]
    assert [token["current"] for token in listed] == [True, False]
    address = f"/api/v1/auth/tokens/{listed[1]['id']}/"
    assert api(stranger).delete(address).status_code == 404
    assert old.get(ACCOUNT).status_code == 200
    assert new.delete(address).status_code == 204
    assert old.get(ACCOUNT).status_code == 401


def test_past_the_limit_the_idlest_token_goes(player, monkeypatch):
    monkeypatch.setattr(tokens, "MOST_TOKENS", 2)
    issued = [tokens.digest(tokens.issue(player)) for _ in range(3)]
    assert [tokens.owner(digest) for digest in issued] == [None, player, player]


def test_a_token_costs_one_query_and_its_use_is_recorded_hourly(player, django_assert_num_queries):
    digest = tokens.digest(tokens.issue(player))
    with django_assert_num_queries(1):
        user = tokens.owner(digest)
        assert (user.uid, user.username) == (player.uid, "ada")
        assert user.is_guest is False
    start = timezone.now()
    Token.objects.update(last_used=start - timedelta(hours=2))
    tokens.owner(digest)
    assert Token.objects.get().last_used >= start


def test_a_session_needs_the_csrf_token_to_change_anything(player):
    client = Client(enforce_csrf_checks=True)
    client.force_login(player)
    assert client.post("/api/v1/auth/logout/").json()["error"]["code"] == "csrf_failed"
    assert client.get(ACCOUNT).status_code == 200
