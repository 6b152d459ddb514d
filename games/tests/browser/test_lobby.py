from playwright.sync_api import expect

from games.tests.browser.helpers import BOT, ME, OPEN, create_table, next_turn, post, press, read_match
from testing.browser import assert_accessible


def listed(page, section):
    return page.get_by_role("region", name=section).get_by_role("listitem")


def test_the_lobby_puts_my_turn_first_and_pages_through_finished_games(page):
    next_turn(page, create_table(page, "thats-life", [ME, BOT]))
    create_table(page, "westeros", [ME, OPEN])
    for _ in range(21):
        match = post(page, "matches/", game="westeros", seats=[ME, BOT])
        post(page, f"matches/{match['id']}/leave/")
    page.goto("/lobby/")

    expect(listed(page, "Your games")).to_contain_text(["That's LifeYour turn", "Westeros1 seat open"])
    expect(page.locator("#turn-count")).to_have_text("1")
    expect(page).to_have_title("(1) Games · Wartable")
    expect(listed(page, "Finished games")).to_have_count(20)
    assert_accessible(page)
    press(page, "More finished games")
    expect(listed(page, "Finished games")).to_have_count(21)
    expect(page.get_by_role("button", name="More finished games")).to_be_hidden()


def test_a_customised_table_is_listed_and_a_visitor_joins_it(new_page):
    page = new_page(width=390, height=844)
    page.goto("/play/westeros/?greyjoy=true")
    expect(page.get_by_label("Greyjoy extension")).to_be_checked()
    expect(page.get_by_role("spinbutton", name="Players")).to_have_value("9")
    page.get_by_label("Invite friends").check()
    page.get_by_role("spinbutton", name="Players").fill("3")
    page.get_by_label("Player 1’s house").select_option("Greyjoy")
    page.get_by_label("Player 3", exact=True).select_option("Hard bot")
    page.get_by_label("Clock").select_option("3 days a move")
    page.get_by_label("List in the lobby").check()
    assert_accessible(page)
    press(page, "Open the table")
    page.wait_for_url("**/matches/*/")

    match = read_match(page, {"id": page.url.split("/")[-2]})
    seats = [(seat["kind"], seat["level"], seat["role"]) for seat in match["seats"]]
    assert seats == [("human", None, "Greyjoy"), ("open", None, None), ("bot", "hard", None)]
    assert (match["options"]["greyjoy"], match["clock"]) == (True, {"seconds": 3 * 86400})

    visitor = new_page()
    visitor.goto("/lobby/")
    visitor.locator(f"[data-match='{match['id']}']").get_by_role("button", name="Join").click()
    visitor.wait_for_url(page.url)
    match = read_match(visitor, match)
    assert (match["status"], match["you"], len(match["fairness"]["entropy"])) == ("playing", 1, 2)


def test_a_notification_tells_of_a_new_turn_once_it_is_switched_on(page):
    # Headless Chromium has no desktop to notify, and always believes that it has the focus.
    page.add_init_script(
        """window.notes = [];
        document.hasFocus = () => false;
        window.Notification = class extends EventTarget {
            static permission = "default";
            static async requestPermission() { Notification.permission = "granted"; }
            constructor(title) { super(); notes.push(title); }
        };"""
    )
    page.clock.install()
    create_table(page, "risc", [ME, BOT])
    page.goto("/lobby/")
    expect(page).to_have_title("(1) Games · Wartable")
    page.get_by_role("switch", name="Notify me").check()

    next_turn(page, create_table(page, "thats-life", [ME, BOT]))
    page.clock.fast_forward(20_000)
    expect(page.locator("#turn-count")).to_have_text("2")
    assert page.evaluate("notes") == ["Your turn in That's Life"]
