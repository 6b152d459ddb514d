import pytest

from games.risc_protocol.tests.clients import Local, match_in, rearrange
from games.rules.risc.units import force


def units(*ids):
    return [{"UnitId": id} for id in ids]


def ids(troop):
    return [unit["UnitId"] for unit in troop]


def test_a_state_has_exactly_the_protocols_keys(ordering):
    state = ordering[1].state()
    assert set(state) == {"PlayerInfo", "Territories", "lose", "end", "playerList", "roomid", "Turn"}
    assert state["PlayerInfo"] == {
        "PlayerId": 1,
        "Resources": {"Tech_pts": 100, "Food_pts": 100},
        "TechnologyLevel": 1,
    }
    assert (state["playerList"], state["Turn"], state["lose"], state["end"]) == (
        ["ada", "brienne"],
        1,
        False,
        False,
    )
    troop = state["Territories"][2].pop("Troop")
    assert state["Territories"][2] == {
        "Name": "Chalkdown",
        "TerritoryId": 2,
        "Owner": 0,
        "Cost": 3,
        "Distance": [1, 2, 0, 1, 2, 2, 2, 2, 1, 1],
    }
    assert troop[0] == {
        "Name": "Unit 20",
        "UnitId": 20,
        "LevelName": "primary school",
        "Level": 0,
        "CombatPts": 0,
    }


def test_a_placement_shows_only_to_its_owner_until_both_have_placed(placing):
    ada, brienne = placing
    assert ada.state()["unitAvailable"] == 50
    answer = ada.post(f"place/{ada.room}", PlayerId=0, Placement=[50, 0, 0, 0, 0] + [-1] * 5)
    assert (answer.status_code, answer.json()["unitAvailable"], len(ada.troop(0))) == (202, 0, 50)
    assert brienne.troop(0) == []


@pytest.mark.parametrize(
    ("placement", "code", "named"),
    [
        ([10] * 5, 1, "10, not 5"),
        ([10] * 4 + [9] + [-1] * 5, 4, "not 49"),
        ([51, -1, 0, 0, 0] + [-1] * 5, 1, "Placement[1]"),
        ([10] * 4 + [0, 10] + [-1] * 4, 2, "Folio"),
        ("all", 1, "Placement"),
    ],
)
def test_a_bad_placement_is_refused_by_name(placing, placement, code, named):
    status = placing[0].call(f"place/{placing[0].room}", Placement=placement)
    assert (status["Success"], status["ErrorCode"]) == (False, code)
    assert named in status["Information"]
    assert placing[0].state()["unitAvailable"] == 50


def test_orders_wait_for_the_placing_and_placing_happens_once(placing):
    ada, placement = placing[0], [10] * 5 + [-1] * 5
    assert ada.call("act/upgrade_tech/")["ErrorCode"] == ada.call("act/commit/")["ErrorCode"] == 7
    first = ada.call(f"place/{ada.room}", Placement=placement, Turn=0)
    assert ada.call(f"place/{ada.room}", Placement=placement, Turn=0) == first
    assert ada.call(f"place/{ada.room}", Placement=[50, 0, 0, 0, 0] + [-1] * 5, Turn=0)["ErrorCode"] == 7


def test_an_id_holds_through_moves_and_upgrades_and_a_claimed_level_is_ignored(ordering):
    ada = ordering[0]
    moved = ada.call("act/move/", From=0, To=3, Troop=[{"unitid": 4, "Level": 6}])
    assert moved == {"Success": True, "ErrorCode": 0, "Information": ""}
    assert ada.call("act/upgrade_unit/", TerritoryId=3, UnitId=4, LevelUpgraded=1)["Success"]
    assert ada.troop(3)[-1] == {
        "Name": "Unit 4",
        "UnitId": 4,
        "LevelName": "middle school",
        "Level": 1,
        "CombatPts": 1,
    }
    assert ada.call("act/attack/", From=3, To=8, Troop=units(4, 31))["Success"]
    assert ids(ada.troop(3)) == [30, *range(32, 40)]
    assert ada.state()["PlayerInfo"]["Resources"] == {"Tech_pts": 97, "Food_pts": 97}


def test_upgrades_add_levels_to_the_units_own(ordering):
    ada = ordering[0]
    rearrange(ada.room, lambda state: setattr(state.players[0], "level", 3))
    for levels in 1, 2:
        assert ada.call("act/upgrade_unit/", TerritoryId=0, UnitId=7, LevelUpgraded=levels)["Success"]
    assert (ada.troop(0)[-1]["Level"], ada.state()["PlayerInfo"]["Resources"]["Tech_pts"]) == (3, 70)


def test_keys_match_in_any_case_and_a_slash_is_optional(ordering):
    ada = ordering[0]
    body = {
        "ROOMID": ada.room,
        "username": "Ada",
        "playerid": 0,
        "from": 0,
        "TO": 1,
        "troop": [{"UNITID": 0}],
    }
    assert ada.http.post("/risc/act/move", body).json()["Success"]


@pytest.mark.parametrize(
    ("path", "body", "code", "named"),
    [
        ("move", {"From": 0, "Troop": units(0)}, 1, "To"),
        ("move", {"From": 0, "To": 1, "Troop": [{"Level": 0}]}, 1, "UnitId"),
        ("move", {"From": 0, "from": 1, "To": 1, "Troop": units(0)}, 1, "From is given twice"),
        ("upgrade_tech", {"RoomId": None}, 1, "RoomId"),
        ("move", {"From": 5, "To": 6, "Troop": units(50)}, 2, "Folio"),
        ("move", {"From": -1, "To": 0, "Troop": units(0)}, 2, "territory -1"),
        ("attack", {"From": 0, "To": 8, "Troop": units(0)}, 3, "does not border"),
        ("attack", {"From": 0, "To": 1, "Troop": units(0)}, 3, "is yours"),
        ("move", {"From": 0, "To": 1, "Troop": []}, 4, "at least one"),
        ("move", {"From": 0, "To": 1, "Troop": units(10)}, 4, "Unit 10"),
        ("move", {"From": 0, "To": 1, "Troop": units(1, 1)}, 4, "twice"),
        ("move", {"From": 0, "To": 1, "Troop": units(-1)}, 4, "no unit -1"),
        ("upgrade_unit", {"TerritoryId": 0, "UnitId": 10**18, "LevelUpgraded": 1}, 4, "no unit"),
        ("upgrade_unit", {"TerritoryId": 0, "UnitId": 0, "LevelUpgraded": 2}, 6, "yours is 1"),
        ("upgrade_unit", {"TerritoryId": 0, "UnitId": 0, "LevelUpgraded": -1}, 6, "raise"),
        ("upgrade_tech", {"Turn": 2}, 7, "turn 2"),
    ],
)
def test_a_refused_order_has_its_code_and_changes_nothing(ordering, path, body, code, named):
    ada = ordering[0]
    before = ada.state()
    answer = ada.post(f"act/{path}/", **body)
    assert (answer.status_code, answer.json()["Success"], answer.json()["ErrorCode"]) == (200, False, code)
    assert named in answer.json()["Information"]
    assert ada.state() == before


def test_broken_json_is_unreadable(ordering):
    assert ordering[0].http.post("/risc/act/move/", "{").json()["ErrorCode"] == 1


def test_an_order_beyond_ones_means_is_error_5(ordering):
    ada = ordering[0]
    rearrange(ada.room, lambda state: setattr(state.players[0], "food", 1))
    assert ada.call("act/move/", From=0, To=1, Troop=units(0))["ErrorCode"] == 5


WHOLE_TURN = {
    "UpgradeTechnology": True,
    "UpgradeUnitTerritory": [0],
    "UpgradeUnitId": [2],
    "UpgradeUnitLevel": [1],
    "MoveFrom": [0],
    "MoveTo": [3],
    "MoveTroop": [units(2, 3)],
    "AttackFrom": [3],
    "AttackTo": [8],
    "AttackTroop": [units(2, 30)],
}


def test_a_whole_turn_upgrades_then_moves_then_attacks_and_commits(ordering):
    ada, brienne = ordering
    answer = ada.post("act/", **WHOLE_TURN)
    assert (answer.status_code, answer.json()["PlayerInfo"]["Resources"]) == (
        202,
        {"Tech_pts": 47, "Food_pts": 96},
    )
    assert ada.call("act/upgrade_tech/")["ErrorCode"] == ada.call("act/commit/")["ErrorCode"] == 7
    assert brienne.call("act/commit/")["Turn"] == 2
    assert ada.state()["PlayerInfo"]["TechnologyLevel"] == 2


@pytest.mark.parametrize(
    ("change", "code", "named"),
    [
        ({"AttackTo": [5]}, 3, "Attack[0]: Folio does not border"),
        ({"MoveFrom": [0, 0], "MoveTo": [3, 1], "MoveTroop": [units(2), units(2)]}, 4, "Move[1]: Unit 2"),
        ({"MoveTo": [3, 1]}, 1, "MoveFrom has 1, MoveTo has 2, MoveTroop has 1"),
        ({"UpgradeUnitLevel": []}, 1, "UpgradeUnitLevel has 0"),
        ({"UpgradeUnitLevel": [2]}, 6, "UpgradeUnit[0]"),
        ({"MoveFrom": [0] * 501, "MoveTo": [1] * 501, "MoveTroop": [units(0)] * 501}, 1, "at most 500"),
    ],
)
def test_a_whole_turn_with_one_bad_order_names_it_and_plays_none(ordering, change, code, named):
    ada = ordering[0]
    before = ada.state()
    status = ada.call("act/", **WHOLE_TURN | change)
    assert status["ErrorCode"] == code
    assert named in status["Information"]
    assert ada.state() == before


def test_with_turn_a_repeated_commit_returns_the_state_and_a_late_order_is_error_7(ordering):
    ada, brienne = ordering
    assert ada.call("act/", Turn=1, **WHOLE_TURN) == ada.call("act/", Turn=1, **WHOLE_TURN)
    assert brienne.call("act/commit/", Turn=1) == brienne.call("act/commit/", Turn=1)
    steps = match_in(ada.room).steps
    assert ada.call("act/", Turn=1, **WHOLE_TURN) == ada.call("act/commit/", Turn=1) == ada.state()
    assert ada.call("act/upgrade_tech/", Turn=1)["ErrorCode"] == 7
    assert ada.call("act/", Turn=1, **WHOLE_TURN | {"AttackTo": [7]})["ErrorCode"] == 7
    assert (match_in(ada.room).steps, ada.state()["Turn"]) == (steps, 2)


def test_part_of_a_past_turn_is_no_retry_of_it(ordering):
    ada = ordering[0]
    last = {"AttackFrom": [3], "AttackTo": [8], "AttackTroop": [units(30)]}
    ada.call("act/", Turn=1, UpgradeTechnology=True, **last)
    assert ada.call("act/", Turn=1, **last).get("ErrorCode") == 7


def test_the_steps_that_a_whole_turn_stores_do_not_grow_with_its_orders(ordering):
    ada = ordering[0]
    rearrange(ada.room, lambda state: setattr(state.players[0], "food", 1000))
    before = match_in(ada.room).steps
    state = ada.call("act/", MoveFrom=[0, 1] * 250, MoveTo=[1, 0] * 250, MoveTroop=[units(7)] * 500)
    assert state["PlayerInfo"]["Resources"]["Food_pts"] == 0
    assert match_in(ada.room).steps == before + 2


def test_evolution_1_counts_its_units_and_moves_before_attacking(basic):
    ada, brienne = basic
    turn = {
        "MoveFrom": [0],
        "MoveTo": [3],
        "MoveNums": [10],
        "AttackFrom": [3],
        "AttackTo": [8],
        "AttackNums": [20],
    }
    assert ada.post("act/", PlayerId=0, **turn).status_code == 202
    state = brienne.call("act/", MoveFrom=[8], MoveTo=[5], MoveNums=[10], AttackFrom=None)
    assert set(state) == {"playerId", "territories", "lose", "end", "roomid", "Turn"}
    distances = [2, 2, 1, 1, 2, 1, 1, 1, 0, 1]
    assert state["territories"][8] == {
        "Name": "Rostrum",
        "TerritoryId": 8,
        "Owner": 0,
        "UnitNum": 21,
        "Distance": distances,
    }


@pytest.mark.parametrize(
    ("nums", "code", "named"),
    [([-1], 1, "MoveNums[0]"), ([0], 4, "Move[0]"), ([11], 4, "has 10 units"), ([], 1, "equally long")],
)
def test_evolution_1_refuses_bad_counts(basic, nums, code, named):
    status = basic[0].call("act/", MoveFrom=[0], MoveTo=[1], MoveNums=nums)
    assert status["ErrorCode"] == code
    assert named in status["Information"]


def test_evolution_1_needs_a_game(api, player):
    assert Local(api(player)).call("act/")["ErrorCode"] == 7


def test_an_eliminated_player_is_told_and_their_empty_commit_waits_for_the_next_turn(
    api, player, opponent, stranger
):
    room = Local(api(player)).room_ids()[-1]
    ada, brienne, mallory = clients = [Local(api(user), room) for user in (player, opponent, stranger)]
    for client in clients:
        client.call(f"join/{room}", Players=3)

    def corner_brienne(state):
        state.turn, state.owners[5:8], state.units[0] = 1, [2, 2, 2], force([1])

    rearrange(room, corner_brienne)
    assert brienne.post("act/commit/").status_code == 202
    ada.call("act/", AttackFrom=[0], AttackTo=[4], AttackTroop=[units(0)])
    mallory.call("act/commit/")
    told = brienne.post("act/commit/", Turn=1)
    assert (told.status_code, told.json()["lose"], told.json()["end"]) == (200, True, False)

    assert brienne.call("act/upgrade_tech/")["ErrorCode"] == 7
    assert brienne.post("act/").status_code == brienne.post("act/commit/", Turn=2).status_code == 202
    for client in ada, mallory:
        client.call("act/commit/")
    watched = brienne.post("act/commit/", Turn=2)
    assert (watched.status_code, watched.json()["Turn"], watched.json()["lose"]) == (200, 3, True)
