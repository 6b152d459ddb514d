"""Whatever a release stored opens, replays and plays on in this one."""

import json

import msgspec
import pytest

from games.engine.record import OtherRules, Record, verify
from games.engine.saving import format_of
from games.rules.registry import GAMES
from games.tests.formats import stores
from games.tests.formats.players import play
from games.tests.sitting import Sitting
from testing.processes import wait_for

VERSIONS = sorted(stores.HERE.glob("v*/"), key=lambda folder: int(folder.name[1:]))


def told_by(version):
    return json.loads(stores.read(version / stores.ENGINE / "told.json.xz"))


def assert_still_says(now, then, where):
    """A later release may add keys, but not drop or change one."""
    if isinstance(then, dict):
        for key in then:
            assert key in now, f"{where} has lost {key!r}."
            assert_still_says(now[key], then[key], f"{where} {key}")
    elif isinstance(then, list):
        assert len(now) == len(then), where
        for place, pair in enumerate(zip(now, then, strict=True)):
            assert_still_says(*pair, f"{where} {place}")
    else:
        assert now == then, where


def assert_verifies(told):
    record = msgspec.convert(told, Record)
    if record.rules_version == GAMES[record.game].version:
        verify(record, GAMES)
    else:
        with pytest.raises(OtherRules):
            verify(record, GAMES)


def assert_plays_on(sittings):
    if seated := [sitting for sitting in sittings if sitting.match["your_seats"]]:
        play(seated)
    wait_for(lambda: sittings[0].match["status"] == "finished", "the match to finish")
    assert_verifies(sittings[0].read("record/"))


@pytest.mark.database
@pytest.mark.parametrize("version", VERSIONS, ids=lambda folder: folder.name)
def test_a_kept_site_opens_replays_and_plays_on(version):
    told = told_by(version)
    with stores.site_from(stores.read(version / stores.ENGINE / "dump.sql.xz")) as site:
        people = [site.client() for _ in told["tokens"]]
        for person, (name, token) in zip(people, told["tokens"].items(), strict=True):
            person.headers["Authorization"] = f"Bearer {token}"
            assert person.get("/choose/").json()["username"] == name
        host = site.client().log_in("login", username="ada", password=told["password"])

        for route, then in told["answers"].items():
            assert_still_says(host.get(route).json(), then, route)
            if route.endswith("/record/"):
                assert_verifies(then)

        site.add_worker()
        for match in told["matches"]:
            assert_plays_on([Sitting(person, match) for person in people])


@pytest.mark.parametrize("game", GAMES)
def test_the_format_in_which_a_game_is_saved_today_has_been_kept(game):
    kept = {
        step["format"]
        for version in VERSIONS
        for route, answer in told_by(version)["answers"].items()
        if route.endswith("/record/") and answer["game"] == game
        for step in answer["steps"]
    }
    assert format_of(GAMES[game]) in kept, "Keep a new version: see games/tests/formats/keep.py."
