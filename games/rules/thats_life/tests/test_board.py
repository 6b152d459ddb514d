"""The board in a browser."""

from playwright.sync_api import expect

from games.tests.browser.helpers import (
    ME,
    local,
    play_on,
    read_match,
    start_table,
    wait_until_over,
    wait_until_ready,
)
from testing.browser import assert_accessible
from testing.processes import wait_for


def table_with_a_card_to_take(page):
    """Two people at one screen, played on until the mover may either take a card or leave the start."""

    def has_both(match):
        moves = match["view"]["moves"]
        return moves[0]["from"] == 0 and any(move["takes"] is not None for move in moves)

    while True:
        match = play_on(
            page,
            start_table(page, "thats-life", [ME, local("<b>Ana</b>")]),
            until=lambda match: has_both(match) or match["view"]["moves"][0]["from"] > 0,
        )
        # Now and then every pawn that has left the start finds company.
        if has_both(match):
            break
    page.reload()
    wait_until_ready(page)
    return match, next(move for move in match["view"]["moves"] if move["takes"] is not None)


def button_for(page, move):
    return page.locator(f"[data-move={move['piece']}-{move['from']}]")


def assert_played(page, match, move):
    wait_for(lambda: read_match(page, match)["frames"] == match["frames"] + 1, "the move")
    player = read_match(page, match)["view"]["players"][match["you"]]
    assert (move["to"] in player["pawns"], player["score"]) == (True, move["score"])
    expect(page.locator(f"[data-place='{move['from']}']")).to_have_count(0)


def test_pointing_at_a_pawn_shows_its_move_and_a_click_plays_it(page):
    match, move = table_with_a_card_to_take(page)
    page.locator("[data-place='12']").click()
    expect(page.locator("#prompt")).to_contain_text("guard moves only while a pawn")
    button_for(page, move).hover()
    expect(page.locator(".life-forecast")).to_have_text(move["text"])
    expect(page.locator(".life-scene")).to_contain_text("You take")
    assert_accessible(page)
    button_for(page, move).click()
    assert_played(page, match, move)
    expect(page.locator("#seats .life-card-icon")).to_have_count(1)


def test_on_a_phone_one_tap_looks_and_a_second_moves(new_page):
    page = new_page(width=360, height=740, has_touch=True)
    match, move = table_with_a_card_to_take(page)
    button_for(page, move).tap()
    expect(page.get_by_role("button", name="Move", exact=True)).to_be_visible()
    assert_accessible(page)
    assert read_match(page, match)["frames"] == match["frames"]
    button_for(page, move).tap()
    assert_played(page, match, move)


def test_the_keyboard_keeps_its_place_between_turns_and_the_end_adds_up_the_scores(page):
    match = start_table(page, "thats-life", [ME, local("Ana")], options={"shuffled": True})
    wait_until_ready(page)
    page.keyboard.press("Tab")
    page.locator("[data-move]").first.focus()
    for played in (1, 2, 3):
        expect(page.locator("[data-move]:focus")).to_have_count(1)
        page.keyboard.press("Enter")
        expect(page.locator("#log").get_by_text("moves a")).to_have_count(played)
        expect(page.locator("#table")).to_have_attribute("data-ready", "true")
    scores = play_on(page, match)["outcome"]["scores"]
    wait_until_over(page)
    totals = [str(score).replace("-", "−") for score in sorted(scores, reverse=True)]
    expect(page.locator(".life-total")).to_have_text(totals)
