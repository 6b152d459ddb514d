"""Whole games, races and waiting, against the real server and worker."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from games.risc_protocol.tests.clients import Remote
from games.tests.server.listening import at_once
from testing.processes import wait_for


def campaign(me, lands, armies):
    """One attack on the weakest neighbour, or else the moves that gather an army for it."""
    own = [land for land in lands if land["Owner"] == me]
    fronts = [
        (armies[foe["TerritoryId"]], -armies[land["TerritoryId"]], land["TerritoryId"], foe["TerritoryId"])
        for land in own
        for foe in lands
        if foe["Owner"] != me and land["Distance"][foe["TerritoryId"]] == 1
    ]
    defenders, _, gate, target = min(fronts)
    if armies[gate] > 1.5 * defenders + 2:
        return [], [(gate, target, int(1.5 * defenders) + 3)]
    ids = [land["TerritoryId"] for land in own]
    return [(id, gate, armies[id]) for id in ids if id != gate and armies[id]], []


def placement(me, lands):
    own = [land["TerritoryId"] for land in lands if land["Owner"] == me]
    return [-1 if id not in own else 50 if id == own[0] else 0 for id in range(len(lands))]


def test_a_whole_game_of_evolution_1(site):
    def play(client, fights):
        state = client.call("start/")
        me = state["playerId"]
        assert state["unitAvailable"] == 50
        state = client.call("place/", PlayerId=me, Placement=placement(me, state["territories"]))
        while not state["end"]:
            lands, lists = state["territories"], {}
            orders = campaign(me, lands, [land["UnitNum"] for land in lands]) if fights else ([], [])
            for word, rows in zip(["Move", "Attack"], orders, strict=True):
                for place, key in enumerate(["From", "To", "Nums"]):
                    lists[word + key] = [row[place] for row in rows]
            state = client.call("act/", PlayerId=me, **lists)
        return state

    victor, loser = at_once(partial(play, Remote(site), True), partial(play, Remote(site), False))
    assert (victor["lose"], loser["lose"], victor["roomid"]) == (False, True, loser["roomid"])
    assert {land["Owner"] for land in loser["territories"]} == {victor["playerId"]}


def give_orders(client, state):
    """Evolution 2's single orders. Gives the kinds that were accepted: not all can be afforded every turn."""
    me, lands = state["PlayerInfo"]["PlayerId"], state["Territories"]
    moves, attacks = campaign(me, lands, [len(land["Troop"]) for land in lands])
    home = max((land for land in lands if land["Owner"] == me), key=lambda land: len(land["Troop"]))
    orders = [("upgrade_tech", {})]
    orders += [
        ("upgrade_unit", {"TerritoryId": home["TerritoryId"], "UnitId": unit["UnitId"], "LevelUpgraded": 1})
        for unit in home["Troop"][:1]
    ]
    for kind, rows in ("move", moves), ("attack", attacks):
        orders += [
            (kind, {"From": at, "To": to, "Troop": lands[at]["Troop"][:many]}) for at, to, many in rows
        ]
    caller = {"UserName": client.name, "RoomId": state["roomid"], "PlayerId": me}
    return {kind for kind, body in orders if client.call(f"act/{kind}/", **caller, **body)["Success"]}


def sit_and_place(client, room):
    state = client.call(f"join/{room}", username=client.name, roomid=room)
    me = state["PlayerInfo"]["PlayerId"]
    return client.call(f"place/{room}", PlayerId=me, Placement=placement(me, state["Territories"]))


def test_a_whole_game_of_evolution_2(site):
    first, second = Remote(site), Remote(site)
    room, accepted = first.room_ids()[-1], set()

    def fight():
        state = sit_and_place(first, room)
        while not state["end"]:
            accepted.update(give_orders(first, state))
            state = first.call("act/commit/", Username=first.name, roomId=room)
        return state

    def look_on():
        state = sit_and_place(second, room)
        while not state["end"]:
            state = second.call("act/", RoomId=room, Turn=state["Turn"], UpgradeTechnology=state["Turn"] == 1)
        return state

    victor, loser = at_once(fight, look_on)
    assert (victor["lose"], loser["lose"], loser["PlayerInfo"]["TechnologyLevel"]) == (False, True, 2)
    assert accepted == {"move", "attack", "upgrade_unit", "upgrade_tech"}
    assert room not in first.room_ids()


def test_a_protocol_client_an_api_client_and_a_bot_share_a_table(site):
    host, client = site.guest(), Remote(site)
    seats = [{"kind": "me"}, {"kind": "open"}, {"kind": "bot", "level": "easy"}]
    table = {"game": "risc", "public": True, "options": {"turn_limit": 3}, "seats": seats}
    path = f"/api/v1/matches/{host.post('/api/v1/matches/', json=table).json()['id']}/"

    def by_protocol():
        state = sit_and_place(client, client.room_ids()[-2])
        while not state["end"]:
            give_orders(client, state)
            state = client.call("act/commit/", RoomId=state["roomid"])
        return state

    def by_api():
        def turn_or_end():
            match = host.get(path).json()
            return match if match["choices"] or match["outcome"] else None

        while (match := wait_for(turn_or_end, "a turn"))["choices"]:
            action = {"action_number": match["action_number"], "action": match["choices"][0]["example"]}
            host.post(f"{path}actions/", json=action).raise_for_status()
        return match

    state, match = at_once(by_protocol, by_api)
    assert state["playerList"] == [seat["name"] for seat in match["seats"]]
    assert [(land["Owner"], len(land["Troop"])) for land in state["Territories"]] == [
        (land["owner"], sum(land["units"])) for land in match["view"]["territories"]
    ]
    assert (state["Turn"], state["lose"]) == (3, 1 not in match["outcome"]["winners"])


def test_callers_racing_to_open_one_id_get_one_room(site):
    clients = [Remote(site) for _ in range(4)]
    room = clients[0].room_ids()[-1]
    states = at_once(*(partial(client.call, f"join/{room}", Players=4) for client in clients))
    assert {state["roomid"] for state in states} == {room}
    assert sorted(state["PlayerInfo"]["PlayerId"] for state in states) == [0, 1, 2, 3]


def test_callers_who_start_at_the_same_instant_are_paired(site):
    states = at_once(*(partial(Remote(site).call, "start/") for _ in range(4)))
    assert len({state["roomid"] for state in states}) == 2


def test_two_last_commits_at_the_same_instant_resolve_the_turn_once(site):
    clients = Remote(site), Remote(site)
    room = clients[0].room_ids()[-1]
    at_once(*(partial(sit_and_place, client, room) for client in clients))
    for turn in range(1, 9):
        for state in at_once(*(partial(client.call, "act/commit/", RoomId=room) for client in clients)):
            units = sum(len(land["Troop"]) for land in state["Territories"])
            assert (state["Turn"], units) == (turn + 1, 100 + 10 * turn)


def test_waiting_calls_hold_no_thread_or_connection(site):
    """More calls wait at once than the server has threads or connections, and it still serves."""
    waiting, latecomer = [Remote(site) for _ in range(6)], Remote(site)
    with ThreadPoolExecutor(len(waiting)) as pool:
        rooms, calls = [], []
        for client in waiting:
            rooms.append(latecomer.room_ids()[-1])
            calls.append(pool.submit(client.call, f"join/{rooms[-1]}"))
            wait_for(lambda: latecomer.room_ids()[-1] != rooms[-1], "the room to open")
        assert not any(call.done() for call in calls)
        for room in rooms:
            latecomer.call(f"join/{room}")
        assert [call.result()["roomid"] for call in calls] == rooms
    assert [client.timeouts for client in waiting] == [0] * len(waiting)
