from playwright.sync_api import expect

from testing.browser import PASSWORD, assert_accessible


def test_a_guest_signs_up_makes_a_token_and_leaves_on_a_phone(new_page, site):
    page = new_page(width=360, height=740)
    page.goto("/account/")
    assert_accessible(page)
    page.get_by_role("button", name="Play as a guest").click()
    page.get_by_role("link", name="Choose a name and password").click()
    page.get_by_label("Username").fill("Meera_of_Greywater_Watch_in_the_Neck")
    page.get_by_label("Password").fill("12345678")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("too common")
    assert_accessible(page)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")

    page.get_by_text("Make a token").click()
    page.get_by_label("What is the new token for?").fill("<b>my bot</b>")
    page.keyboard.press("Enter")
    bot = {"Authorization": f"Bearer {page.locator('.secret').inner_text()}"}
    assert site.client().get("/api/v1/account/", headers=bot).status_code == 200
    page.get_by_role("link", name="Done").click()
    expect(page.get_by_text("<b>my bot</b>")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Revoke").click()
    expect(page.get_by_text("The token is revoked")).to_be_visible()
    assert site.client().get("/api/v1/account/", headers=bot).status_code == 401

    page.get_by_text("Delete your account").click()
    page.get_by_label("Type your username").fill("Meera_of_Greywater_Watch_in_the_Neck")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Your account has been deleted")).to_be_visible()
    expect(page.locator("#account-link")).to_have_text("Log in")
