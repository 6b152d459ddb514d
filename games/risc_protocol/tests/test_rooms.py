import pytest

from games.models import Match, Seat
from games.risc_protocol.tests.clients import Local, match_in

SEATS = [{"kind": "me"}, {"kind": "open"}]


def open_in_the_browser(client, **body):
    return client.post("/api/v1/matches/", {"game": "risc", "seats": SEATS} | body).json()


def test_the_last_id_stays_the_same_until_someone_opens_it(api, player, opponent):
    ada, brienne = Local(api(player)), Local(api(opponent))
    [room] = ada.room_ids()
    assert brienne.room_ids() == ada.room_ids() == [room]

    answer = ada.post(f"join/{room}", username="ada", roomid=room)
    assert (answer.status_code, answer.json()["waiting"], answer.json()["roomid"]) == (202, True, room)
    assert (match_in(room).public, match_in(room).seats.count()) == (True, 2)
    assert brienne.room_ids() == ada.room_ids() == [room, room + 1]


def test_a_full_room_is_listed_only_for_its_players_and_seats_nobody_else(api, placing, stranger):
    room, outsider = placing[0].room, Local(api(stranger))
    assert room in placing[0].room_ids()
    assert room not in outsider.room_ids()
    assert outsider.post(f"join/{room}").status_code == 409
    assert outsider.post("act/commit/", RoomId=room).status_code == 403


def test_the_opener_may_ask_for_players_and_bots(api, player):
    ada = Local(api(player))
    room = ada.room_ids()[-1]
    answer = ada.post(f"join/{room}", Players=4, Bots=3)
    assert (answer.status_code, len(answer.json()["playerList"])) == (200, 4)


@pytest.mark.parametrize("body", [{"Players": 1}, {"Players": 6}, {"Bots": 2}, {"Players": 3, "Bots": -1}])
def test_an_impossible_table_is_refused_and_opens_nothing(api, player, body):
    ada = Local(api(player))
    for path in "start/", f"join/{ada.room_ids()[-1]}":
        answer = ada.post(path, **body)
        assert answer.status_code == 400
        assert [*body][-1] in answer.json()["error"]["message"]
    assert not Match.objects.exists()


def test_a_public_table_from_the_browser_gets_an_id_and_answers_in_its_variant(api, player, opponent):
    match = open_in_the_browser(api(player), public=True, options={"variant": "basic"})
    open_in_the_browser(api(player), game="westeros", public=True)
    brienne = Local(api(opponent))
    room, _ = brienne.room_ids()
    assert str(match_in(room).id) == match["id"]
    assert brienne.call(f"join/{room}")["playerId"] == 1


def test_a_private_room_is_as_missing_as_an_unknown_one(api, player, stranger):
    open_in_the_browser(api(player))
    room, vacant = Local(api(player)).room_ids()
    outsider = Local(api(stranger))
    assert outsider.room_ids() == [vacant]
    for id in room, 10**17:
        for path in f"join/{id}", f"place/{id}", "act/", "act/commit/", "act/upgrade_tech/":
            answer = outsider.post(path, RoomId=id, Placement=[])
            assert (answer.status_code, answer.json()["error"]["message"]) == (404, f"There is no room {id}.")


def test_start_opens_then_joins_then_returns(api, player, opponent):
    ada, brienne = Local(api(player)), Local(api(opponent))
    opened, joined, returned = ada.post("start/"), brienne.post("start"), ada.post("start/")
    assert [answer.status_code for answer in (opened, joined, returned)] == [202, 200, 200]
    assert set(returned.json()) == {
        "playerId",
        "territories",
        "lose",
        "end",
        "unitAvailable",
        "roomid",
        "Turn",
    }
    assert (joined.json()["playerId"], returned.json()["playerId"], returned.json()["unitAvailable"]) == (
        1,
        0,
        50,
    )
    assert Match.objects.get().options["variant"] == "basic"


def test_start_leaves_the_listed_id_to_open_an_advanced_room(api, player, opponent):
    ada, brienne = Local(api(player)), Local(api(opponent))
    [vacant] = ada.room_ids()
    basic = brienne.call("start/")["roomid"]
    assert ada.room_ids() == [basic, vacant]
    assert "PlayerInfo" in ada.call(f"join/{vacant}")


def test_start_passes_over_a_table_of_another_size_than_was_asked_for(api, player, opponent, stranger):
    two = Local(api(player)).call("start/")["roomid"]
    three = Local(api(opponent)).call("start/", Players=3, Bots=1)["roomid"]
    assert three != two
    assert Local(api(stranger)).call("start/", Players=3, Bots=1)["roomid"] == three


def test_joining_again_takes_the_seat_back_from_a_stand_in(ordering):
    Seat.objects.filter(index=0).update(stand_in=True)
    assert ordering[0].call("act/upgrade_tech/")["ErrorCode"] == 7
    ordering[0].state()
    assert ordering[0].call("act/upgrade_tech/")["Success"]


@pytest.mark.parametrize("claim", [{"PlayerId": 1}, {"UserName": "brienne"}])
@pytest.mark.parametrize("path", ["act/upgrade_tech/", "act/commit/", "act/", "join/{room}"])
def test_someone_elses_name_or_id_is_forbidden(ordering, claim, path):
    ada = ordering[0]
    before = ada.state()
    assert ada.post(path.format(room=ada.room), **claim).status_code == 403
    assert ada.state() == before


def test_a_claim_to_another_seat_opens_nothing(api, player):
    ada = Local(api(player))
    for path in "start/", f"join/{ada.room_ids()[-1]}":
        assert ada.post(path, PlayerId=1).status_code == 403
    assert not Match.objects.exists()
