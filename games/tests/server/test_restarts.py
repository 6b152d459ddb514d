"""These kill their site, so they have one of their own."""

import msgspec
import pytest

from games.engine.record import Record, verify
from games.rules.registry import GAMES
from games.tests.server.listening import Listener
from games.tests.sitting import BOT, create, duel, finish
from testing.processes import wait_for
from testing.site import Site

pytestmark = [pytest.mark.database, pytest.mark.xdist_group("restarts")]


@pytest.fixture(scope="module")
def own_site():
    with Site(with_worker=False) as site:
        yield site


def test_a_restart_neither_repeats_nor_changes_a_roll(own_site):
    mover, waiter = duel(own_site.guest(), own_site.guest(), "thats-life")
    action = mover.match["choices"][0]["example"]
    match, events = mover.play(action), mover.events()

    own_site.web.kill()
    own_site.web.start()

    assert mover.send(action, 0).json() == match
    assert mover.events() == events
    finish(mover, waiter)
    verify(msgspec.convert(mover.read("record/"), Record), GAMES)


def test_a_deploy_ends_open_streams_cleanly(own_site):
    table = create(own_site.guest())
    stream = Listener(table.client, f"{table.path}stream/?after={table.match['cursor']}")
    assert own_site.web.stop() == 0
    assert stream.next() is None
    own_site.web.start()


def test_bots_play_on_after_their_worker_is_killed_in_mid_game(own_site):
    client = own_site.guest()
    table = create(client, "thats-life", [{**BOT, "level": "hard"}] * 4)
    assert client.get("/healthz").json()["worker"] is False
    worker = own_site.add_worker()
    wait_for(lambda: table.match["frames"] > 1, "the first move")
    worker.kill()
    assert table.match["status"] == "playing"

    worker = own_site.add_worker()
    wait_for(lambda: table.match["status"] == "finished", "the end")
    assert client.get("/healthz").json()["worker"] is True
    verify(msgspec.convert(table.read("record/"), Record), GAMES)
    assert worker.stop() == 0
