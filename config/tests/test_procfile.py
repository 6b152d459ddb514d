"""The site as it is deployed."""

import json
import subprocess

import pytest

from testing import production
from testing.production import HOST, PROCESSES, PRODUCTION, ROUTER_HEADERS
from testing.smoke import check_site
from wartable.serve import MANAGE, ROOT

pytestmark = pytest.mark.database


@pytest.fixture(scope="module")
def deployed():
    with production.deployed() as site:
        yield site


@pytest.fixture
def visitor(deployed):
    client = deployed.client()
    client.headers.update(ROUTER_HEADERS)
    return client


def test_a_guest_fights_a_battle_and_bots_move(visitor):
    check_site(visitor)


def test_https_is_enforced(visitor):
    plain = visitor.get("/fleet/", headers={"X-Forwarded-Proto": "http"}, allow_redirects=False)
    assert (plain.status_code, plain.headers["Location"]) == (301, f"https://{HOST}/fleet/")
    secure = visitor.get("/accounts/login/")
    assert "max-age" in secure.headers["Strict-Transport-Security"]
    assert "Secure" in secure.headers["Set-Cookie"]


def test_another_host_name_is_refused(visitor):
    for login in ({}, {"Authorization": "Bearer any"}):
        answer = visitor.get("/api/v1/games/", headers={"Host": "other.example.com", **login})
        assert (answer.status_code, answer.json()["error"]["code"]) == (400, "unknown_host")


def test_the_log_has_the_request_id_and_no_secret(deployed, visitor):
    visitor.log_in("guest")
    visitor.get("/api/v1/account/?ticket=hush-hush", headers={"X-Request-ID": "from-the-router"})
    visitor.get("/accounts/confirm-email/hush-hush/")
    log = deployed.log.read_text()
    assert "[from-the-router] wartable.requests: GET '/api/v1/account/' 200" in log
    assert "/accounts/confirm-email/" in log
    for secret in (visitor.token, "hush-hush", PRODUCTION["SECRET_KEY"]):
        assert secret not in log


def test_app_json_starts_the_processes_in_the_procfile():
    assert {"release", *json.loads((ROOT / "app.json").read_text())["formation"]} == set(PROCESSES)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"SECRET_KEY": ""}, "SECRET_KEY must be set in production"),
        ({"ALLOWED_HOSTS": ""}, "ALLOWED_HOSTS must be set in production"),
        ({"RATE_LIMITS": "maybe"}, "RATE_LIMITS is 'maybe'; it must be on or off"),
        ({"DEFAULT_RULESET": "fancy"}, "it must be one of standard"),
        ({"DATABASE_URL": "postgres//ada:hush@db"}, "DATABASE_URL must look like"),
        ({"FRONTEND_ORIGINS": "example.com"}, "FRONTEND_ORIGINS has 'example.com'"),
        ({"ALLOWED_HOSTS": ".example.com", "EMAIL_HOST": "127.0.0.1"}, "SITE_URL must be set in production"),
    ],
)
def test_a_bad_setting_stops_start_up_with_a_hint(change, complaint, tmp_path):
    env = PRODUCTION | {"WARTABLE_ENV": "production", "DATA_DIR": str(tmp_path)} | change
    done = subprocess.run([*MANAGE, "serve"], env=env, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1
    assert complaint in done.stderr
    assert "Traceback" not in done.stderr
    assert "hush" not in done.stderr
