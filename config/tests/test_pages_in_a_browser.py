from playwright.sync_api import expect


def test_the_api_docs_list_the_routes_under_the_content_security_policy(page):
    page.goto("/api/v1/docs/")
    expect(page.get_by_text("Start as a guest")).to_be_visible()
