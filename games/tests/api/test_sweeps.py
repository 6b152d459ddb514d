"""A match that this release cannot open holds up no other."""

import pytest
from django_tasks_db.models import DBTaskResult

from games.models import Match
from games.services import bots, tidying
from games.tests.sitting import BOT, ME, OPEN, create, duel


def spoil_all_but_the_last(tables):
    *spoiled, sound = sorted(tables, key=lambda table: table.id)
    Match.objects.filter(pk__in=[table.id for table in spoiled]).update(game="from-a-newer-release")
    return sound


@pytest.fixture
def timed(time, api, player, opponent):
    time.sweep()
    return spoil_all_but_the_last(duel(api(player), api(opponent), clock={"seconds": 5})[0] for _ in range(2))


def test_deadlines_fire(timed, time, caplog):
    time.run(5)
    assert timed.events()[-1]["type"] == "timed_out"
    assert "from-a-newer-release" in caplog.text


def test_lost_time_is_given_back(timed, time):
    time.jump(hours=1)
    time.sweep()
    assert timed.events()[-1]["type"] == "time_given_back"


def test_stalled_bots_are_revived(api, player, time):
    sound = spoil_all_but_the_last(create(api(player), seats=[BOT, BOT]) for _ in range(2))
    DBTaskResult.objects.all().delete()
    time.jump(seconds=4)
    bots.revive_stalled()
    assert DBTaskResult.objects.get().args_kwargs["args"] == [sound.id]


def test_unfilled_tables_expire(api, player, time):
    sound = spoil_all_but_the_last(create(api(player), seats=[ME, OPEN]) for _ in range(2))
    time.jump(days=8)
    tidying.tidy()
    assert sound.match["status"] == "abandoned"
