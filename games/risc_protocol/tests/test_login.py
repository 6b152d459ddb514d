import pytest

from accounts.models import Token, User
from testing.browser import PASSWORD


def log_in(api, username, password):
    return api().post("/risc/login/", {"username": username, "password": password})


def test_a_new_name_is_registered_and_its_token_works_on_both_interfaces(api):
    answer = log_in(api, "newcomer", PASSWORD)
    assert (answer.status_code, answer.json()) == (200, "success")
    headers = {"Authorization": f"Bearer {answer['X-Auth-Token']}"}
    assert api().get("/risc/roomid/", headers=headers).status_code == 200
    assert api().get("/api/v1/matches/", headers=headers).status_code == 200


def test_a_known_name_logs_in_with_its_password(api, player):
    assert api().post("/risc/login", {"UserName": "ada", "PASSWORD": PASSWORD}).json() == "success"
    assert Token.objects.get().user == player


@pytest.mark.parametrize("username", ["ada", "ADA"])
@pytest.mark.parametrize("password", ["another long password", ""])
def test_a_wrong_password_never_logs_in(api, player, username, password):
    answer = log_in(api, username, password)
    assert (answer.status_code, answer.json()) == (401, "The username or the password is wrong.")
    assert (Token.objects.count(), User.objects.count()) == (0, 1)


@pytest.mark.parametrize(("username", "is_guest"), [("guest-abcdef", True), ("from-google", False)])
def test_an_account_with_no_password_is_never_claimed(api, username, is_guest):
    owner = User.objects.create_user(username, is_guest=is_guest)
    assert log_in(api, username, PASSWORD).status_code == 401
    owner.refresh_from_db()
    assert not owner.has_usable_password()
    assert not Token.objects.exists()


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ({"username": "newcomer"}, "password"),
        ({"username": "newcomer", "password": "1"}, "short"),
        ([], "object"),
    ],
)
def test_a_refusal_is_a_string_that_says_why(api, body, why):
    answer = api().post("/risc/login/", body)
    assert answer.status_code == 401
    assert why in answer.json()
    assert not User.objects.exists()


@pytest.mark.parametrize(
    "path", ["start/", "join/1", "place/", "place/1", "act/", "act/move/", "act/commit/"]
)
def test_every_other_call_needs_a_token_and_a_session_will_not_do(api, player, path):
    client = api()
    client.force_login(player)
    assert client.post(f"/risc/{path}").status_code == client.get("/risc/roomid/").status_code == 401
