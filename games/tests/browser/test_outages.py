"""An open table outlasts its server and its database. These stop both, so they have their own."""

import pytest
from playwright.sync_api import expect

from games.tests.browser.helpers import ME, OPEN, create_table, open_table, read_match, wait_until_ready
from games.tests.sitting import PASS, Sitting
from testing.postgres import Cluster, program
from testing.processes import wait_for
from testing.site import Client, Site

pytestmark = pytest.mark.xdist_group("outages")


@pytest.fixture(scope="module")
def cluster():
    try:
        program("initdb")
    except FileNotFoundError as missing:
        pytest.skip(str(missing))
    with Cluster(fsync="off") as cluster:
        yield cluster


@pytest.fixture(scope="module")
def own_site(cluster):
    with Site(DATABASE_URL=cluster.url, with_worker=False) as site:
        site.other_web = site.add_web()
        yield site


@pytest.fixture
def table(own_site, new_page):
    """A page whose player has the turn, and a rival who plays through another web server."""
    page = new_page(base_url=own_site.url)
    match = create_table(page, "westeros", [ME, OPEN])
    with Client(own_site.other_web.url).log_in("guest") as client:
        rival = Sitting(client, match["id"])
        rival.post("join/")
        pass_until_waiting(rival)
        open_table(page, match)
        wait_until_ready(page)
        loads = []
        page.on("load", loads.append)
        yield page, match, rival
    assert not loads, "The page was to recover without loading again."


def pass_until_waiting(rival):
    while rival.match["your_turn"]:
        rival.play(PASS)


def press_pass(page):
    page.locator("#board").get_by_role("button", name="Pass", exact=True).click()


def test_a_page_catches_up_with_what_happened_while_its_server_was_dead(own_site, table):
    page, match, rival = table
    press_pass(page)
    wait_for(lambda: rival.match["your_turn"], "the pass")

    own_site.web.kill()
    expect(page.locator("#notices")).to_contain_text("The connection is lost")
    pass_until_waiting(rival)
    own_site.web.start()

    wait_until_ready(page)
    expect(page.locator("#notices")).not_to_contain_text("Trying again")
    expect(page.locator("#log")).to_contain_text(rival.events()[-1]["text"])
    press_pass(page)
    wait_for(lambda: read_match(page, match)["action_number"] == 2, "the second pass")


def test_a_move_made_while_the_database_is_away_is_played_once_it_is_back(cluster, table):
    page, match, rival = table

    cluster.stop("immediate")
    press_pass(page)
    expect(page.locator("#notices")).to_contain_text("busy or restarting. Your move is kept")
    cluster.start()

    expect(page.locator("#notices")).not_to_contain_text("Trying again")
    wait_for(lambda: (answer := rival.get()).ok and answer.json()["your_turn"], "the pass")
    assert read_match(page, match)["action_number"] == 1
    # Live updates are back too.
    pass_until_waiting(rival)
    wait_until_ready(page)
