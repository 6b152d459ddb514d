import base64

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import limits
from games.engine.dice import mix_seed
from games.models import Match, Step
from games.tests.sitting import BOT, ME, OPEN, PASS, Sitting, create, duel, finish, local, refusal

FAR_ATTACK = {"type": "attack", "from": "north", "to": "dorne"}


def stored(sitting):
    match = Match.objects.get(pk=sitting.id)
    return bytes(match.state), match.draws, Step.objects.filter(match=match).count()


def test_an_action_passes_the_turn(pair):
    mover, waiter = pair
    assert waiter.match["choices"] == []
    match = mover.play(PASS)
    assert (match["action_number"], match["choices"], match["your_turn"]) == (1, [], False)
    assert waiter.match["your_turn"]


def test_a_retry_is_harmless_even_after_the_end(pair):
    mover, waiter = pair
    mover.play(PASS)
    before = stored(mover)
    assert mover.send(PASS, 0).json() == mover.match
    assert stored(mover) == before
    finish(mover, waiter)
    assert mover.send(PASS, 0).json()["status"] == "finished"
    assert refusal(mover.send(PASS)) == (409, "finished")


def test_checks_run_in_order_and_a_refusal_changes_nothing(pair, api, stranger):
    mover, waiter = pair
    before = stored(mover)
    assert refusal(Sitting(api(stranger), mover.id).send({"type": "?"}, 9)) == (403, "not_seated")
    assert refusal(waiter.send(FAR_ATTACK, 9, seat=mover.match["you"])) == (403, "not_your_seat")
    assert refusal(waiter.send(FAR_ATTACK)) == (409, "not_your_turn")
    assert refusal(mover.send(FAR_ATTACK, 9)) == (409, "stale")
    assert refusal(mover.send({"type": "?"})) == (400, "invalid")
    assert refusal(mover.post("actions/", action_number=0)) == (400, "invalid")
    illegal = mover.send(FAR_ATTACK)
    assert illegal.status_code == 422
    assert "North" in illegal.json()["error"]["message"]
    assert stored(mover) == before


def test_another_action_under_a_used_number_is_stale(pair):
    mover, waiter = pair
    mover.play(PASS)
    waiter.play(PASS)
    assert refusal(mover.send(FAR_ATTACK, 0)) == (409, "stale")


def test_nobody_acts_before_the_start(api, player):
    assert refusal(create(api(player), seats=[ME, OPEN]).send(PASS)) == (409, "not_started")


def test_on_a_shared_screen_a_double_click_never_plays_the_next_move(api, player):
    table = create(api(player), seats=[local("Ana"), local("Bo")])
    first = table.match["you"]
    assert refusal(table.send(PASS, 0)) == (400, "seat_required")
    for _ in range(2):
        assert table.send(PASS, 0, seat=first).json()["you"] == first
    assert (table.match["you"], table.match["action_number"]) == (1 - first, 0)


@pytest.fixture
def orders(api, player, opponent):
    """A RISC turn, and one legal order for the first player."""
    first, second = duel(api(player), api(opponent), "risc")
    first.play()
    second.play()
    return first, next(c["example"] for c in first.match["choices"] if c["type"] == "research")


def test_several_actions_are_played_all_or_none(orders):
    first, order = orders
    before = stored(first)
    refused = first.post("actions/", action_number=1, actions=[order, order])
    assert (refused.status_code, list(refused.json()["error"]["fields"])) == (422, ["actions[1]"])
    assert stored(first) == before
    for _ in range(2):
        assert first.post("actions/", action_number=1, actions=[order, {"type": "commit"}]).status_code == 200
    assert first.match["action_number"] == 3


def test_a_list_cannot_probe_the_dice_by_running_past_its_decision(pair):
    mover, _ = pair
    attack = next(c["example"] for c in mover.match["choices"] if c["type"] == "attack")
    before = stored(mover)
    assert refusal(mover.post("actions/", action_number=0, actions=[attack, PASS])) == (
        422,
        "past_the_decision",
    )
    assert stored(mover) == before


def test_secret_steps_are_limited_but_the_turn_can_still_be_finished(orders, monkeypatch):
    monkeypatch.setattr(limits, "SECRET_STEPS", 1)
    first, order = orders
    undo = next(c["example"] for c in first.play(order)["choices"] if c["type"] == "take_back")
    assert refusal(first.send(undo)) == (422, "too_many_changes")
    first.play({"type": "commit"})


def test_a_preview_changes_nothing_and_is_refused_as_the_action_would_be(pair):
    mover, waiter = pair
    before = stored(mover)
    attack = next(c["example"] for c in mover.match["choices"] if c["type"] == "attack")
    assert mover.post("preview/", action=attack).json()["text"]
    assert mover.post("preview/", action=FAR_ATTACK).json() == mover.send(FAR_ATTACK).json()
    assert refusal(waiter.post("preview/", action=PASS)) == (409, "not_your_turn")
    assert stored(mover) == before


def test_hints_are_for_someone_alone_with_bots(pair, api, player, work):
    assert refusal(pair[0].get("hint/")) == (403, "no_hints")
    table = create(api(player), "thats-life", [ME, BOT])
    work()
    hint = table.read("hint/")
    assert hint == table.read("hint/")
    table.play(hint["actions"][0])


def test_an_action_costs_the_same_queries_late_as_early(pair):
    mover, waiter = pair
    counts = []
    for number in range(9):
        with CaptureQueriesContext(connection) as queries:
            assert mover.send(PASS, number).status_code == 200
        counts.append(len(queries))
        waiter.send(PASS, number)
    assert len(set(counts)) == 1


def test_the_secret_and_the_seed_are_in_no_answer_before_the_end(pair, admin_client):
    mover, _ = pair
    mover.play()
    match = Match.objects.get(pk=mover.id)
    secret = bytes(match.secret)
    routes = ["", "events/?views=true", "replay/", "replay/?frame=1", "stream/", "record/", "chat/"]
    answers = [mover.get(route) for route in routes]
    answers += [mover.client.get(path) for path in ("/api/v1/matches/", "/api/v1/account/data/", "/choose/")]
    answers.append(admin_client.get(f"/admin/games/match/{mover.id}/change/"))
    assert [answer.status_code for answer in answers].count(200) == len(answers) - 1
    for hidden in (secret, mix_seed(secret, match.entropy)):
        for spelling in (hidden.hex().encode(), base64.b64encode(hidden)[:40]):
            assert not any(spelling in answer.content for answer in answers)
