"""Real concurrent requests. CI runs them on SQLite and again on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from uuid import uuid4

import psycopg
import pytest

from games.tests.server.listening import at_once
from games.tests.sitting import MATCHES, ME, OPEN, PASS, Sitting, create, duel, post
from testing.processes import wait_for

ROUNDS = 5


def statuses(responses):
    return sorted(response.status_code for response in responses)


def test_a_double_click_applies_once(site):
    mover, waiter = duel(site.guest(), site.guest())
    for number in range(ROUNDS):
        assert statuses(at_once(*[partial(mover.send, PASS, number)] * 4)) == [200] * 4
        assert (mover.match["action_number"], mover.match["frames"]) == (number + 1, 2 * number + 2)
        waiter.play(PASS)


def test_of_two_actions_with_one_number_one_lands_and_one_is_refused(site):
    clients = site.guest(), site.guest()
    for _ in range(ROUNDS):
        mover, _ = duel(*clients)
        attack = next(c["example"] for c in mover.match["choices"] if c["type"] == "attack")
        answers = at_once(partial(mover.send, PASS, 0), partial(mover.send, attack, 0))
        assert statuses(answers) == [200, 409]
        landed = "pass" if answers[0].ok else "battle"
        assert [e["type"] for e in mover.events() if e["type"] in ("pass", "battle")] == [landed]


def test_of_those_who_race_for_the_last_seat_one_wins(site):
    host, *racers = (site.guest() for _ in range(4))
    for _ in range(ROUNDS):
        table = create(host, seats=[ME, OPEN])
        answers = at_once(*[partial(Sitting(racer, table.id).post, "join/") for racer in racers])
        assert statuses(answers) == [200, 409, 409]
        winner = next(racer for racer, answer in zip(racers, answers, strict=True) if answer.ok)
        assert (table.match["seats"][1]["name"], table.match["frames"]) == (winner.username, 1)


def test_a_stranger_racing_the_player_cannot_act(site):
    mover, _ = duel(site.guest(), site.guest())
    stranger, seat = Sitting(site.guest(), mover.id), mover.match["you"]
    answers = at_once(partial(stranger.send, PASS, 0, seat=seat), partial(mover.send, PASS, 0))
    assert [answer.status_code for answer in answers] == [403, 200]


def test_a_commitment_serves_one_match(site):
    client = site.guest()
    for _ in range(ROUNDS):
        body = {
            "game": "westeros",
            "seats": [ME, OPEN],
            "commitment": post(client, "/api/v1/commitments/").json()["id"],
        }
        assert statuses(at_once(*[partial(post, client, MATCHES, body)] * 3)) == [201, 400, 400]


def test_matches_that_end_together_are_each_rated_once_and_rematched_once(site):
    people = [site.client().log_in("signup", username=f"p{uuid4().hex}", password=uuid4().hex) for _ in "ab"]
    wars = [duel(*people), duel(*people[::-1]), duel(*people)]
    for mover, waiter in wars:
        for number in range(9):
            mover.send(PASS, number)
            waiter.send(PASS, number)
        mover.send(PASS, 9)
    assert statuses(at_once(*[partial(waiter.send, PASS, 9) for _, waiter in wars] * 2)) == [200] * 6
    for person in people:
        (rating,) = person.get(f"/api/v1/players/{person.username}/").json()["ratings"]
        assert (rating["played"], len(rating["history"])) == (3, 4)
    rematches = at_once(*[partial(sitting.post, "rematch/") for sitting in wars[0]])
    assert len({answer.json()["id"] for answer in rematches}) == 1


@pytest.mark.postgres
def test_a_writer_that_had_to_wait_sees_who_sat_down_meanwhile(site):
    host, newcomer = site.guest(), site.guest()
    table = create(host, seats=[ME, OPEN, OPEN])
    blocked = "SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))"
    with ThreadPoolExecutor() as threads, psycopg.connect(site.env["DATABASE_URL"]) as rival:
        rival.execute("SELECT FROM games_match WHERE id = %s FOR NO KEY UPDATE", [table.id])
        answer = threads.submit(table.post, "start/")
        wait_for(lambda: rival.execute(blocked).rowcount, "the host to wait for the lock")
        rival.execute(
            "UPDATE games_seat SET kind = 'human',"
            " user_id = (SELECT id FROM accounts_user WHERE username = %s)"
            ' WHERE match_id = %s AND "index" = 1',
            [newcomer.username, table.id],
        )
    seats = answer.result().json()["seats"]
    assert [seat["kind"] for seat in seats] == ["human", "human", "bot"]
    assert seats[1]["name"] == newcomer.username
