import pytest

from games.models import Match, Step
from games.rules.registry import GAMES
from games.selectors import history
from games.tests.sitting import PASS, Sitting, duel, finish, refusal


def test_events_read_as_sentences_and_resume_from_a_cursor(pair):
    mover, waiter = pair
    start = waiter.read("events/")
    assert [event["type"] for event in start["events"]] == ["joined", "order"]
    assert start["cursor"] == waiter.match["cursor"]
    name = mover.play(PASS)["seats"][mover.match["you"]]["name"]
    (event,) = waiter.events(start["cursor"])
    assert (event["type"], event["frame"]) == ("pass", 1)
    assert f"({name}) passes." in event["text"]


def test_pages_join_with_no_gap_and_no_repeat(pair, monkeypatch):
    finish(*pair)
    pair[0].post("rematch/")
    whole = pair[0].events()
    monkeypatch.setattr(history, "PAGE", 1)
    assert pair[0].read("events/")["more"]
    assert pair[0].events() == whole


def test_a_replay_shows_each_position_as_it_was_without_running_the_rules(pair, monkeypatch):
    mover, waiter = pair
    views = [mover.match["view"], mover.play()["view"]]
    waiter.play()
    views.append(mover.match["view"])
    monkeypatch.setattr(GAMES["westeros"], "apply", None)
    frames = [mover.read(f"replay/?frame={frame}") for frame in range(3)]
    assert [frame["view"] for frame in frames] == views
    assert {frame["frames"] for frame in frames} == {3}
    assert [step["view"] for step in mover.read("events/?views=true")["steps"]] == [None, *views]
    assert refusal(mover.get("replay/?frame=3")) == (404, "no_such_frame")


@pytest.mark.parametrize(
    "route", ["events/?after=x", "events/?views=maybe", "replay/?frame=-1", "?seat=" + "9" * 30, "?seat=²"]
)
def test_a_bad_query_is_refused(pair, route):
    assert pair[0].get(route).status_code == 400


def test_a_secret_step_leaves_no_trace_for_anyone_else(api, player, opponent, stranger):
    first, second = duel(api(player), api(opponent), "risc", clock={"seconds": 60})
    first.play()
    second.play()

    def seen_by_others():
        others = [second, Sitting(api(stranger), first.id)]
        routes = ["", "events/?views=true", "replay/?frame=2", "replay/?frame=3", "stream/"]
        lobby = second.client.get("/api/v1/matches/").content
        return [lobby, *(other.get(route).content for other in others for route in routes)]

    before, own = seen_by_others(), first.match
    match = first.play({"type": "research"})
    assert seen_by_others() == before
    assert match["seats"] == own["seats"]
    assert first.read(f"events/?after={own['cursor']}")["cursor"] == match["cursor"] != own["cursor"]

    second.play({"type": "commit"})
    assert [event["frame"] for event in first.events(own["cursor"])] == [None, 3]
    assert [event["frame"] for event in first.read("replay/?frame=3")["events"]] == [None, 3]
    assert [event["frame"] for event in second.read("replay/?frame=3")["events"]] == [3]


def test_an_older_format_is_upgraded_on_reading(pair, monkeypatch):
    def arm(state):
        state["armies"] = [99] * len(state["armies"])

    mover, _ = pair
    monkeypatch.setattr(GAMES["westeros"], "upgrades", [arm])
    for view in (mover.read("replay/")["view"], mover.play(PASS)["view"]):
        assert {kingdom["battalions"] for kingdom in view["kingdoms"]} == {99}
    assert Match.objects.get(pk=mover.id).format == 2


def test_a_newer_format_is_refused_and_never_overwritten(pair):
    mover, _ = pair
    Match.objects.update(format=2)
    steps = Step.objects.count()
    assert refusal(mover.get()) == refusal(mover.send(PASS, 0)) == (409, "newer_format")
    assert (Match.objects.get().format, Step.objects.count()) == (2, steps)
    assert mover.client.get("/api/v1/matches/").status_code == 200
