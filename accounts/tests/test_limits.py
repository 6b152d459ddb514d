import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from accounts import services
from accounts.limits import Limit, client_address
from core.errors import RateLimited
from testing.browser import PASSWORD

TWICE = Limit("test", count=2, seconds=600)


def allowed(key="one", limit=TWICE):
    try:
        limit.spend_key(key)
    except RateLimited:
        return False
    return True


def test_each_caller_has_a_count_that_starts_afresh(db, monkeypatch):
    assert [allowed(), allowed(), allowed(), allowed("two")] == [True, True, False, True]
    later = time.time() + 600
    monkeypatch.setattr(time, "time", lambda: later)
    assert [allowed(), allowed(), allowed()] == [True, True, False]


def test_limits_can_be_turned_off(db, settings):
    settings.RATE_LIMITS = False
    assert all(allowed() for _ in range(3))


def test_racing_connections_share_one_count(transactional_db):
    def spend(_):
        try:
            return allowed(limit=Limit("race", count=10, seconds=600))
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as threads:
        assert sum(threads.map(spend, range(30))) == 10


@pytest.mark.parametrize(
    ("route", "limit"), [("guest", "GUESTS"), ("signup", "SIGNUPS"), ("login", "LOGINS")]
)
def test_the_api_and_the_pages_spend_the_same_limit(api, client, monkeypatch, route, limit):
    monkeypatch.setattr(services, limit, TWICE)
    body = {"username": "ada", "password": "short"}
    assert client.post(f"/accounts/{route}/", body).status_code != 429
    assert api().post(f"/api/v1/auth/{route}/", body).status_code != 429
    answer = api().post(f"/api/v1/auth/{route}/", body)
    assert (answer.status_code, answer.json()["error"]["code"]) == (429, "rate_limited")
    assert 0 < int(answer["Retry-After"]) <= 600
    client.logout()
    assert client.post(f"/accounts/{route}/", body).status_code == 429


def test_guesses_at_one_name_are_limited_across_addresses_until_one_is_right(api, player, monkeypatch):
    monkeypatch.setattr(services, "GUESSES", TWICE)
    statuses = [
        api().post("/api/v1/auth/login/", {"username": "ada", "password": guess}, REMOTE_ADDR=f"192.0.2.{n}")
        for n, guess in enumerate(["no", PASSWORD, "no", "no", "no"])
    ]
    assert [answer.status_code for answer in statuses] == [401, 200, 401, 401, 429]


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "", "127.0.0.1"),
        (1, "192.0.2.1, 192.0.2.2", "192.0.2.2"),
        (2, "192.0.2.1, 192.0.2.2, 192.0.2.3", "192.0.2.2"),
        (1, "2001:db8::1:2", "2001:db8::/64"),
        (1, "::ffff:192.0.2.1", "192.0.2.1"),
    ],
)
def test_only_our_own_proxies_are_believed(rf, settings, proxies, forwarded, address):
    settings.TRUSTED_PROXIES = proxies
    assert client_address(rf.get("/", HTTP_X_FORWARDED_FOR=forwarded)) == address
