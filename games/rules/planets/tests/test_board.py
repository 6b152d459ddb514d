"""The board in a browser."""

from playwright.sync_api import expect

from games.tests.browser.helpers import (
    ME,
    local,
    play_on,
    read_match,
    start_table,
    take_screen,
    wait_until_over,
    wait_until_ready,
)
from testing.browser import assert_accessible


def set_ships(page, **counts):
    for name, count in counts.items():
        field = page.get_by_role("spinbutton", name=name)
        field.fill(str(count))
        field.press("Tab")


def test_a_fleet_is_built_with_its_odds_in_view_and_the_battle_shows_its_dice(page):
    match = start_table(page, "planets", [ME, {"kind": "bot", "level": "easy"}])
    wait_until_ready(page)
    set_ships(page, Destroyers=0, Cruisers=2, Spaceships=6)
    page.get_by_role("radio", name="Flanking").first.focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".planets-orders")).to_contain_text("This leaves 262")
    expect(page.locator(".planets-odds")).to_contain_text("Spends 38")
    assert_accessible(page)
    page.get_by_role("button", name="Launch fleet").press("Enter")
    expect(page.locator(".planets-slot > .fight")).to_be_visible()
    wait_until_ready(page)

    view = read_match(page, match)["view"]
    assert view["contests"][0]["fleets"][0] == {"S": 6, "C": 2, "D": 0, "F": 3}
    expect(page.locator(".planets-world.held")).to_contain_text(view["planets"][0])
    page.get_by_text("and its dice").click()
    pairs = sum(len(volley["dice"]) for volley in view["last_battle"]["volleys"])
    expect(page.locator(".planets-pair")).to_have_count(pairs)

    play_on(page, match)
    wait_until_over(page)
    expect(page.locator(".planets-spoils li")).to_have_count(len(read_match(page, match)["view"]["contests"]))


def test_on_one_phone_a_sealed_fleet_stays_hidden_and_conceding_asks_first(new_page):
    page = new_page(width=360, height=740)
    match = start_table(page, "planets", [ME, local("Ana")])
    take_screen(page)
    set_ships(page, Destroyers=0, Cruisers=0, Spaceships=17)
    page.get_by_role("button", name="Launch fleet").click()
    take_screen(page)
    expect(page.locator(".planets-sides")).to_contain_text("orders sealed")
    assert "17 Spaceships" not in page.content()
    assert_accessible(page)

    page.get_by_role("button", name="Send no fleet").click()
    expect(page.get_by_role("dialog")).to_contain_text("You spend nothing.")
    page.get_by_role("dialog").get_by_role("button", name="Send no fleet").click()
    expect(page.locator(".planets-chronicle")).to_contain_text("without a fight")
    assert [player["chest"] for player in read_match(page, match)["view"]["players"]] == [215, 300]
