from accounts.services import delete_user
from games.services import tidying
from games.tests.sitting import BOT, MATCHES, ME, OPEN, Sitting, create, duel, finish, local, refusal


def kinds(match):
    return [seat["kind"] for seat in match["seats"]]


def test_the_last_to_join_starts_the_match(api, player, opponent, stranger):
    host = create(api(player), seats=[ME, OPEN, BOT], entropy="a")
    guest = Sitting(api(opponent), host.id)
    match = guest.post("join/", entropy="b").json()
    assert (match["status"], match["you"], match["fairness"]["entropy"]) == ("playing", 1, ["a", "b"])
    assert guest.post("join/", entropy="c").json() == match

    watcher = Sitting(api(stranger), host.id)
    assert refusal(watcher.post("join/")) == (409, "table_full")
    assert (watcher.match["you"], watcher.match["choices"]) == (None, [])


def test_only_the_host_starts_early_with_bots(api, player, opponent):
    host = create(api(player), seats=[ME, OPEN, OPEN])
    guest = Sitting(api(opponent), host.id)
    guest.post("join/")
    assert refusal(guest.post("start/")) == (403, "not_host")
    match = host.post("start/").json()
    assert (match["status"], kinds(match)) == ("playing", ["human", "human", "bot"])
    assert refusal(host.post("start/")) == (409, "already_started")


def test_before_the_start_leaving_frees_the_seat_and_the_last_to_go_closes_the_table(api, player, opponent):
    host = create(api(player), seats=[ME, local("Ana"), OPEN, OPEN])
    guest = Sitting(api(opponent), host.id)
    guest.post("join/")
    assert kinds(host.post("leave/").json()) == ["open", "open", "human", "open"]
    assert guest.match["host"]
    assert guest.post("leave/").json()["status"] == "abandoned"


def test_leaving_a_running_match_hands_the_seat_to_a_bot(pair, work):
    mover, waiter = pair
    seat = mover.match["you"]
    match = mover.post("leave/").json()
    assert (match["you"], match["seats"][seat]["kind"]) == (None, "bot")
    assert refusal(mover.get(f"events/?seat={seat}")) == (403, "not_your_seat")
    assert finish(waiter, between=work)["status"] == "finished"


def test_a_rematch_is_one_new_match_with_a_new_secret_and_kept_seats(pair, api, stranger):
    first, second = pair
    assert refusal(first.post("rematch/")) == (409, "not_finished")
    old = finish(first, second)
    assert refusal(Sitting(api(stranger), first.id).post("rematch/")) == (403, "not_seated")

    new = first.post("rematch/").json()
    assert (new["status"], new["you"], second.match["rematch"]) == ("open", old["you"], new["id"])
    assert new["fairness"]["hash"] != old["fairness"]["hash"]
    assert first.post("rematch/").json()["id"] == new["id"]
    assert refusal(Sitting(api(stranger), new["id"]).post("join/")) == (409, "seats_kept")
    joined = second.post("rematch/").json()
    assert (joined["id"], joined["status"]) == (new["id"], "playing")


def test_a_public_rematch_is_listed_only_when_a_newcomer_could_sit_down(api, player, opponent, stranger):
    def listed():
        return [row["id"] for row in api(stranger).get(f"{MATCHES}?filter=open").json()["results"]]

    old = finish(*duel(api(player), api(opponent), public=True))["id"]
    again = Sitting(api(player), old).post("rematch/").json()["id"]
    assert listed() == []
    delete_user(opponent)
    assert listed() == [again]


def test_in_a_rematch_the_bot_of_someone_who_left_has_a_bots_name(api, player, opponent, work):
    table = Sitting(api(player), duel(api(player), api(opponent))[0].id)
    delete_user(opponent)
    finish(table, between=work)
    assert table.post("rematch/").json()["seats"][1]["name"].startswith("Robot-")


def test_a_rematch_on_one_screen_starts_at_once_with_the_same_names(api, player, work):
    table = create(api(player), seats=[local("Ana"), local("Bo"), BOT], options={"greyjoy": True})
    old = finish(table, between=work)
    new = table.post("rematch/").json()
    assert (new["status"], new["options"]) == ("playing", old["options"])
    assert [seat["name"] for seat in new["seats"]] == [seat["name"] for seat in old["seats"]]


def test_a_host_with_no_seat_may_ask_for_a_rematch_twice(api, player, work):
    table = create(api(player), seats=[BOT, BOT])
    work()
    first, second = table.post("rematch/"), table.post("rematch/")
    assert (second.status_code, second.json()) == (201, first.json())


def test_in_a_rematch_a_deleted_players_seat_is_simply_open(api, player, opponent, stranger):
    old = duel(api(player), api(opponent))[0].id
    finish(Sitting(api(player), old), Sitting(api(opponent), old))
    delete_user(opponent)
    again = Sitting(api(player), old).post("rematch/").json()["id"]
    seat = Sitting(api(stranger), again).post("join/").json()["seats"][1]
    assert (seat["name"], seat["kind"]) == ("mallory", "human")


def test_a_table_that_never_fills_expires(api, player, time):
    waiting, running = create(api(player), seats=[ME, OPEN]), create(api(player))
    time.jump(days=6)
    tidying.tidy()
    assert waiting.match["status"] == "open"
    time.jump(days=2)
    tidying.tidy()
    assert (waiting.match["status"], running.match["status"]) == ("abandoned", "playing")


def test_an_operator_can_abandon_a_match_and_leaves_a_finished_one_alone(api, player, admin_client, work):
    done = create(api(player), seats=[BOT, BOT])
    work()
    running = create(api(player))
    admin_client.post("/admin/games/match/", {"action": "abandon", "_selected_action": [done.id, running.id]})
    assert (done.match["status"], running.match["status"]) == ("finished", "abandoned")
