"""What a player needs next is on the screen, on a laptop and on a phone."""

import pytest
from playwright.sync_api import expect

from games.tests.browser.helpers import (
    BOT,
    ME,
    OPEN,
    create_table,
    open_table,
    post,
    press,
    start_table,
    wait_until_ready,
)
from testing.browser import sign_in_as_guest


@pytest.fixture
def phone(new_page):
    return new_page(width=390, height=844)


@pytest.mark.parametrize(
    ("game", "seats", "part"),
    [
        ("risc", 2, ".risc-stage"),
        ("risc", 5, ".risc-stage"),
        ("planets", 2, ".planets-orders .primary"),
        ("buccaneer", 4, ".panzoom-controls"),
    ],
)
def test_a_board_fits_a_laptop(new_page, game, seats, part):
    page = new_page(width=1280, height=800)
    start_table(page, game, [ME, *[BOT] * (seats - 1)])
    wait_until_ready(page)
    expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0


def test_the_map_comes_back_into_view_when_the_army_is_placed(phone):
    start_table(phone, "risc", [ME, BOT])
    wait_until_ready(phone)
    press(phone, "Spread evenly")
    phone.get_by_role("button", name="Place army").evaluate("node => node.scrollIntoView({block: 'center'})")
    press(phone, "Place army")
    expect(phone.locator("#prompt")).to_contain_text("give orders")
    expect(phone.locator(".risc-map")).to_be_in_viewport(ratio=1)


def test_a_message_is_shown_while_the_chat_is_off_the_screen(phone, page):
    match = create_table(phone, "planets", [ME, OPEN])
    friend = sign_in_as_guest(page)
    post(page, f"matches/{match['id']}/join/")
    with phone.expect_response("**/chat/"):
        open_table(phone, match)
    post(page, f"matches/{match['id']}/chat/", text="Good luck")
    expect(phone.locator("#toasts")).to_have_text(f"{friend}: Good luck")
