import json
from datetime import datetime

import pytest

from games.models import Seat, Step
from games.rules.registry import GAMES
from games.services import clocks
from games.tests.sitting import BOT, ME, OPEN, PASS, Sitting, create, duel, finish, refusal

CLOCK = {"seconds": 5}


@pytest.fixture
def timed(time, api, player, opponent):
    time.sweep()
    return duel(api(player), api(opponent), "thats-life", clock=CLOCK)


def own(sitting):
    return sitting.match["seats"][sitting.match["you"]]


def seconds_left(sitting, time):
    return (datetime.fromisoformat(own(sitting)["deadline"]) - time.now).total_seconds()


def test_only_the_awaited_person_is_timed(timed, time):
    mover, waiter = timed
    assert (seconds_left(mover, time), own(waiter)["deadline"]) == (5, None)
    time.run(3)
    mover.play()
    assert (own(mover)["deadline"], seconds_left(waiter, time)) == (None, 5)


def test_at_the_deadline_a_bot_decides_and_the_late_action_is_refused(timed, time, work):
    mover, waiter = timed
    late = mover.match["choices"][0]["example"]
    time.run(5)
    assert refusal(mover.send(late)) == (409, "out_of_time")
    work()
    assert (mover.match["action_number"], own(mover)["stand_in"]) == (1, False)
    waiter.play()
    assert mover.match["choices"]


def test_an_action_that_beats_the_sweep_lands_whole(timed, time):
    mover, _ = timed
    time.run(4)
    time.jump(seconds=2)
    mover.play()
    time.sweep()
    assert "timed_out" not in [event["type"] for event in mover.events()]


def test_after_two_misses_a_bot_keeps_the_seat_until_its_owner_takes_it_back(timed, time, work):
    absent, present = timed
    example = absent.match["choices"][0]["example"]
    for _ in range(2):
        time.run(5)
        work()
        present.play()
    assert own(absent) | {"stand_in": True, "deadline": None, "awaited": True} == own(absent)
    assert refusal(absent.send(example)) == (409, "stand_in")
    assert absent.match["choices"] == []

    assert absent.post("reclaim/").json()["choices"]
    work()
    assert (absent.match["action_number"], seconds_left(absent, time)) == (2, 5)


def miss_turns(count, time, work):
    for _ in range(count):
        time.run(5)
        work()


def test_with_nobody_left_waiting_a_stand_in_takes_the_whole_clock(time, api, player, work):
    time.sweep()
    alone = create(api(player), seats=[ME | {"house": "Stark"}, BOT | {"house": "Martell"}], clock=CLOCK)
    work()
    miss_turns(3, time, work)
    assert (own(alone)["stand_in"], alone.match["action_number"], seconds_left(alone, time)) == (True, 3, 5)
    miss_turns(7, time, work)
    assert alone.match["status"] == "finished"
    assert [event["type"] for event in alone.events()].count("stand_in") == 1


def test_stand_ins_stop_taking_their_time_once_someone_is_back(timed, time, work):
    away, back = timed
    miss_turns(4, time, work)
    assert seconds_left(away, time) == 5
    back.post("reclaim/")
    work()
    assert back.match["choices"]


def test_the_host_cannot_choose_how_well_people_are_stood_in_for(
    time, api, player, opponent, work, monkeypatch
):
    rules, levels = GAMES["thats-life"], []
    think = rules.bot
    monkeypatch.setattr(
        type(rules), "bot", lambda _, level, *rest: levels.append(level) or think(level, *rest)
    )
    host = create(api(player), rules.key, [ME | {"level": "hard"}, OPEN | {"level": "easy"}], clock=CLOCK)
    Sitting(api(opponent), host.id).post("join/")
    for _ in range(2):
        time.run(5)
        work()
    assert levels == ["normal", "normal"]


def test_misses_must_be_in_a_row(timed, time, work):
    mover, waiter = timed
    for miss in (True, False, True):
        time.run(5) if miss else mover.play()
        work()
        waiter.play()
    assert not own(mover)["stand_in"]


def test_orders_already_given_stand_and_never_move_the_clock(time, api, player, opponent, work):
    first, second = duel(api(player), api(opponent), "risc", clock=CLOCK)
    first.play()
    second.play()
    time.run(2)
    first.play({"type": "research"})
    second.play({"type": "commit"})
    assert seconds_left(first, time) == 3
    time.run(3)
    work()
    actions = [step["action"] for step in record_so_far(first) if step["seat"] == first.match["you"]]
    assert (actions[1], actions[-1]) == ({"type": "research"}, {"type": "commit"})
    assert seconds_left(first, time) == seconds_left(second, time) == 5


def record_so_far(sitting):
    steps = Step.objects.filter(match_id=sitting.id, action__isnull=False).order_by("number")
    return [{"seat": step.seat, "action": json.loads(bytes(step.action))} for step in steps]


def test_time_during_which_the_server_was_down_is_given_back(timed, time):
    mover, _ = timed
    time.run(2)
    time.jump(hours=1)
    time.sweep()
    assert seconds_left(mover, time) == 3
    assert mover.events()[-1]["type"] == "time_given_back"


def test_clocks_stand_still_while_the_worker_is_up_and_the_web_is_not(timed, time):
    mover, _ = timed
    time.run(2)
    for _ in range(10):
        time.jump(seconds=2)
        clocks.run()
    time.sweep()
    assert (seconds_left(mover, time), mover.match["action_number"]) == (3, 0)


def test_the_eliminated_and_the_finished_have_no_clock(time, api, player, work):
    table = create(api(player), seats=[ME, *[BOT] * 7], clock=CLOCK)
    work()
    while table.match["choices"]:
        table.play(PASS)
        work()
    assert finish(table)["status"] == "finished"
    assert not Seat.objects.exclude(deadline=None).exists()


def test_a_slow_giving_back_is_not_taken_for_another_outage(timed, time, monkeypatch):
    mover, _ = timed
    give_back = clocks._give_back

    def over_many_tables(**outage):
        give_back(**outage)
        time.jump(seconds=3)

    monkeypatch.setattr(clocks, "_give_back", over_many_tables)
    time.jump(hours=1)
    for _ in range(4):
        time.sweep()
        time.jump(seconds=2)
    assert [event["type"] for event in mover.events()][-2:] == ["time_given_back", "timed_out"]
