import copy
import hashlib
import hmac
import io
import itertools
import json

import pytest
from django.core.management import CommandError, call_command

from games.rules.registry import GAMES
from games.tests.sitting import BOT, create, duel, finish, refusal


@pytest.fixture
def record(api, player, opponent):
    mover, waiter = duel(api(player), api(opponent), "thats-life", options={"shuffled": True}, entropy="é")
    assert refusal(mover.get("record/")) == (409, "not_finished")
    finish(mover, waiter)
    assert "attachment" in mover.get("record/")["Content-Disposition"]
    return mover.read("record/")


@pytest.fixture
def verify(tmp_path, django_assert_num_queries):
    """What the command says, and its exit status."""

    def run(record, encoding="utf-8"):
        file, out = tmp_path / "record.json", io.StringIO()
        text = record if isinstance(record, str) else json.dumps(record, sort_keys=True, indent=1)
        file.write_text(text, encoding)
        with django_assert_num_queries(0):
            try:
                call_command("verify", file, stdout=out)
            except CommandError as error:
                return str(error), error.returncode
        return out.getvalue(), 0

    return run


@pytest.mark.parametrize("game", GAMES)
def test_a_record_of_every_game_verifies(api, player, work, verify, monkeypatch, game):
    monkeypatch.setattr(GAMES[game], "step_limit", 80)
    table = create(api(player), game, [BOT] * len(create(api(player), game).match["seats"]))
    work()
    record = table.read("record/")
    said, status = verify(record, "utf-16")
    assert (status, said[:8]) == (0, "Verified")
    assert record["hash"] in said


def test_the_documented_derivation_gives_every_roll(record):
    """Follows docs/dice.md, with nothing but hashlib and hmac."""
    secret = bytes.fromhex(record["secret"])
    assert hashlib.sha256(secret).hexdigest() == record["hash"]
    message = b"".join(hashlib.sha256(text.encode("utf-8")).digest() for text in record["entropy"])
    seed = hmac.new(secret, message, hashlib.sha256).digest()
    blocks = (hmac.new(seed, n.to_bytes(8, "big"), hashlib.sha256).digest() for n in itertools.count())
    words = (int.from_bytes(block[at : at + 4], "big") for block in blocks for at in range(0, 32, 4))

    rolls = [roll for step in record["steps"] for roll in step["rolls"]]
    assert len(record["entropy"]) == 2
    assert len(rolls) > 50
    for sides, face in rolls:
        word = next(word for word in words if word < 2**32 - 2**32 % sides)
        assert face == word % sides + 1


def test_changing_any_one_roll_fails_and_says_where(record, verify):
    places = [(n, r) for n, step in enumerate(record["steps"]) for r in range(len(step["rolls"]))]
    for number, place in places[::5]:
        forged = copy.deepcopy(record)
        roll = forged["steps"][number]["rolls"][place]
        roll[1] = roll[1] % roll[0] + 1
        said, status = verify(forged)
        assert status == 1
        assert f"Step {number} " in said
        assert f"roll {place + 1}:" in said


def test_changing_any_one_action_fails_and_says_where(record, verify):
    actions = [step["action"] for step in record["steps"]]
    for number in range(1, len(actions), 3):
        forged = copy.deepcopy(record)
        forged["steps"][number]["action"] = next(other for other in actions[1:] if other != actions[number])
        said, status = verify(forged)
        assert status == 1
        assert f"Step {number} " in said


def test_changing_the_secret_the_entropy_or_the_end_fails(record, verify):
    other = bytes(32)
    for change, cause in [
        ({"secret": other.hex()}, "does not have the hash"),
        ({"secret": "zz"}, "not hexadecimal"),
        ({"secret": other.hex(), "hash": hashlib.sha256(other).hexdigest()}, "Step 0"),
        ({"entropy": record["entropy"][::-1]}, "Step 0"),
        ({"outcome": {"winners": [0, 1], "scores": [99, 99]}}, "The outcome"),
        ({"steps": record["steps"][:-1]}, "The outcome"),
        ({"steps": []}, "no steps"),
        ({"seats": []}, "Step 0"),
    ]:
        said, status = verify(record | change)
        assert (status, cause in said) == (1, True), said


@pytest.mark.parametrize("change", [{"seat": 0}, {"action": {"type": "pawn", "from": 0}}])
def test_a_set_up_that_claims_a_seat_or_an_action_fails(record, verify, change):
    record["steps"][0] |= change
    said, status = verify(record)
    assert (status, "Step 0" in said) == (1, True), said


def test_a_change_deep_in_a_long_event_is_pointed_out(api, player, work, verify):
    table = create(api(player), "planets", [BOT, BOT])
    work()
    record = table.read("record/")
    events = [event for step in record["steps"] for event in step["events"]]
    battle = next(event["data"]["battle"] for event in events if event["data"].get("battle"))
    real, battle["rounds"][-1]["round"] = battle["rounds"][-1]["round"], 99
    said, status = verify(record)
    assert status == 1
    place = f"data.battle.rounds[{len(battle['rounds']) - 1}].round"
    assert said.endswith(f"at {place}: recorded as 99, but play gives {real}.")


def test_other_rules_are_not_cheating_and_junk_is_neither(record, verify):
    said, status = verify(record | {"rules_version": 99})
    assert (status, "no sign of cheating" in said) == (3, True)
    for junk in ("", "{", "[]", json.dumps(record | {"steps": 1})):
        assert verify(junk)[1] == 2


def test_a_record_with_half_a_surrogate_pair_is_unreadable(record, verify):
    said, status = verify(record | {"entropy": ["\ud800"]})
    assert (status, "cannot be read" in said) == (2, True)


def test_a_record_whose_map_cannot_be_played_fails_and_says_why(pair, verify):
    finish(*pair)
    record = pair[0].read("record/")
    astray = [{"kingdom": "Elba", "house": "Appiani", "battalions": 1, "borders": ["Atlantis"]}]
    for options, cause in [({"map": "essos"}, "'essos'"), ({"kingdoms": astray}, "'Atlantis'")]:
        said, status = verify(record | {"options": options})
        assert (status, "Step 0" in said, cause in said) == (1, True, True), said


def test_a_match_that_outlived_its_rules_is_marked(pair, verify, monkeypatch):
    pair[0].play()
    monkeypatch.setattr(GAMES["westeros"], "version", 2)
    finish(*pair)
    assert "more than one version" in verify(pair[0].read("record/"))[0]
