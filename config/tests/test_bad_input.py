"""Whatever is sent, the answer is the error body with the cause, and nothing is stored."""

import json

import pytest
from django.db import OperationalError

from accounts.models import User

FLEET = '{"S": 3, "C": 5, "D": 7, "F": 1}'


def fleet_with(count):
    return f'{{"attacker": {{"S": {count}, "F": 1}}}}'


BODIES = {
    "broken": ('{"attacker": ', 400, "not valid JSON"),
    "not UTF-8": (b'{"a": "\xff"}', 400, "not UTF-8"),
    "NaN": (fleet_with("NaN"), 400, "attacker.S: NaN"),
    "infinite": (fleet_with("-Infinity"), 400, "attacker.S: The number is too large"),
    "huge exponent": (fleet_with("1e999"), 400, "attacker.S: The number is too large"),
    "huge integer": (fleet_with("9" * 100_000), 400, "attacker.S: The number is too large"),
    "deep": ("[" * 100_000, 400, "nested"),
    "NUL": ('{"username": "a\\u0000"}', 400, "username: Text may not contain a NUL"),
    "raw NUL": ('{"username": "a\0"}', 400, "not valid JSON"),
    "surrogate": ('{"username": "\\ud800"}', 400, "surrogate"),
    "repeated key": ('{"attacker": {"S": 1, "S": 2}}', 400, '"S" is repeated'),
    "not an object": ("[]", 400, "object"),
    "over 1 MB": (json.dumps({"pad": "x" * 2**20}), 413, "1 MB"),
}


@pytest.mark.parametrize("route", ["/battle/", "/api/v1/auth/signup/"])
@pytest.mark.parametrize(("body", "status", "cause"), BODIES.values(), ids=BODIES)
def test_an_unreadable_body_is_refused_with_its_cause(api, player, route, body, status, cause):
    client = api(player)
    answer = client.post(route, body)
    assert answer.status_code == status
    assert set(answer.json()["error"]) == {"code", "message", "fields"}
    assert cause in answer.json()["error"]["message"]
    assert User.objects.count() == 1
    assert client.get("/api/v1/battles/").json()["results"] == []


@pytest.mark.parametrize("kind", ["text/plain", "application/x-www-form-urlencoded", "application/xml"])
def test_a_wrong_content_type_is_named(api, player, kind):
    answer = api(player).post("/battle/", f'{{"attacker": {FLEET}}}', kind)
    assert (answer.status_code, answer.json()["error"]["code"]) == (400, "wrong_content_type")
    assert kind in answer.json()["error"]["message"]


def test_json_with_a_byte_order_mark_is_read(api, player):
    assert api(player).post("/battle/", f'\ufeff{{"attacker": {FLEET}}}'.encode()).status_code == 200


def test_a_body_sent_in_chunks_is_read_and_limited(site):
    guest = site.guest()
    guest.headers["Content-Type"] = "application/json"
    assert guest.post("/battle/", data=iter([b'{"attacker": ', FLEET.encode(), b"}"])).status_code == 200
    assert guest.post("/battle/", data=iter([b" " * 2**16] * 17)).status_code == 413


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [
        ("get", "/api/v1/nothing/", 404, "not_found"),
        ("put", "/battle/", 405, "method_not_allowed"),
        ("post", "/healthz", 405, "method_not_allowed"),
        ("get", "/_allauth/app/v1/auth/provider/token", 405, "method_not_allowed"),
        ("get", "/api/v1/battles/?cursor=%00", 400, "invalid"),
        ("get", "/api/v1/games/%00/", 400, "invalid"),
    ],
)
def test_programs_get_every_error_as_json(client, player, method, path, status, code):
    client.force_login(player)
    answer = getattr(client, method)(path)
    assert (answer.status_code, answer.json()["error"]["code"]) == (status, code)


@pytest.mark.parametrize(
    ("path", "status"),
    [("/nothing/", 404), ("/players/%00/", 400), ("/static/%00", 400), ("/accounts/guest/", 405)],
)
def test_people_get_errors_as_pages(client, db, path, status):
    answer = client.get(path)
    assert (answer.status_code, answer["Content-Type"]) == (status, "text/html; charset=utf-8")
    assert "Wartable" in answer.text


def test_a_post_without_its_closing_slash_keeps_its_body(api, player):
    answer = api(player).post("/battle", f'{{"attacker": {FLEET}}}', follow=True)
    assert answer.status_code == 200
    assert "winner" in answer.json()


def break_with(monkeypatch, error):
    def broken(*args, **kwargs):
        raise error

    monkeypatch.setattr("django.db.backends.utils.CursorWrapper.execute", broken)


@pytest.mark.parametrize("path", ["/choose/", "/healthz", "/account/"])
def test_while_the_database_is_away_the_answer_is_503_with_retry_after(client, player, monkeypatch, path):
    client.force_login(player)
    with monkeypatch.context() as patch:
        break_with(patch, OperationalError("connection refused"))
        answer = client.get(path)
    assert (answer.status_code, answer["Retry-After"]) == (503, "2")
    assert client.get(path).status_code == 200


def test_a_bug_gives_the_request_id_and_no_details(api, player, monkeypatch):
    client = api(player)
    client.raise_request_exception = False
    with monkeypatch.context() as patch:
        break_with(patch, KeyError("private detail"))
        answer = client.get("/choose/")
    assert answer.status_code == 500
    assert answer["X-Request-ID"] in answer.json()["error"]["message"]
    assert "private detail" not in answer.text
