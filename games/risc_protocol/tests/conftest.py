import pytest

from games.risc_protocol.tests.clients import Local


@pytest.fixture
def placing(api, player, opponent):
    """Two clients in an advanced room, about to place."""
    room = Local(api(player)).room_ids()[-1]
    clients = Local(api(player), room), Local(api(opponent), room)
    for client in clients:
        client.state()
    return clients


@pytest.fixture
def ordering(placing):
    """Turn 1. Each has ten units on each of their territories: 0 to 4, and 5 to 9."""
    placing[0].call(f"place/{placing[0].room}", Placement=[10] * 5 + [-1] * 5)
    placing[1].call(f"place/{placing[1].room}", Placement=[-1] * 5 + [10] * 5)
    return placing


@pytest.fixture
def basic(api, player, opponent):
    """The same in evolution 1, whose calls name no room."""
    clients = Local(api(player)), Local(api(opponent))
    for client in clients:
        client.call("start/")
    clients[0].call("place/", PlayerId=0, Placement=[10] * 5 + [-1] * 5)
    clients[1].call("place/", PlayerId=1, Placement=[-1] * 5 + [10] * 5)
    return clients
