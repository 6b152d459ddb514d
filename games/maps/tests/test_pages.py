"""The map pages, in a browser."""

import pytest
from playwright.sync_api import expect

from games.tests.browser.helpers import BOT, ME, start_table
from testing.browser import assert_accessible

MARKUP = "<img src=x onerror=f()>"
TABLE = f"kingdom;house;battalions;borders\nLeón;{MARKUP};14;{MARKUP}\n{MARKUP};Aviz;9;\n"
TABLE += "__proto__;constructor;9;León"


def test_a_file_is_previewed_mended_saved_shared_and_played(new_page):
    page = new_page(width=390)
    page.goto("/maps/new/")
    expect(page.locator("#preview")).to_contain_text("Conquests a game")
    page.locator("#file").set_input_files(
        {"name": "Iberia.csv", "mimeType": "text/csv", "buffer": TABLE.encode("cp1252")}
    )
    expect(page.locator(".w-marker")).to_have_count(3)

    table = page.locator("#table")
    good = table.input_value()
    table.fill(good + "Navarre,Albret,5,Leon")
    expect(page.locator("#faults")).to_contain_text('Row 5: the border "Leon"')
    assert_accessible(page)
    table.fill(good + "Navarre,Albret,5,León")
    page.reload()
    page.get_by_role("button", name="Save map").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Iberia")

    friend = new_page()
    friend.goto(page.url)
    expect(friend.locator(".w-marker")).to_have_count(4)
    expect(friend.locator(".maps-report")).to_contain_text(MARKUP)
    expect(friend.get_by_role("button", name="Delete")).to_have_count(0)
    assert_accessible(friend)
    start_table(friend, "westeros", [ME, BOT], options={"map": page.url.split("/")[-2]})
    expect(friend.locator(".w-marker")).to_have_count(4)
    expect(friend.locator("main img:not(.tbl-poster img)")).to_have_count(0)

    page.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("None yet")).to_be_visible()


def test_a_refused_file_is_named_with_its_faults_and_the_next_file_names_the_map(new_page):
    page = new_page(width=1280, height=800)
    page.goto("/maps/new/")

    def open_file(name, text):
        page.locator("#file").set_input_files({"name": name, "mimeType": "text/csv", "buffer": text.encode()})

    open_file("Draft.csv", TABLE + "|Leon")
    expect(page.locator("#faults")).to_contain_text("Draft.csv was not opened.")
    expect(page.locator("#faults")).to_be_in_viewport(ratio=1)
    open_file("Iberia.csv", TABLE)
    expect(page.locator("#name")).to_have_value("Iberia")
    page.locator("#name").fill("My own")
    open_file("Other.csv", TABLE)
    expect(page.locator("#name")).to_have_value("My own")


SURVEY = """async borders => {
    const { survey } = await import("/static/games/westeros/survey.js");
    const kingdoms = borders.map((others, id) => ({ id, name: `K${id}`, borders: others }));
    const { width, height, regions } = survey(kingdoms, false);
    const sites = Object.values(regions).map(({ at }) => at);
    const gaps = sites.flatMap((a, index) =>
        sites.slice(0, index).map((b) => Math.hypot(a[0] - b[0], a[1] - b[1])));
    return { side: Math.max(width, height), closest: Math.min(...gaps) };
}"""
SHAPES = {
    "chain": lambda a, b: abs(a - b) == 1,
    "star": lambda a, b: 0 in (a, b),
    "grid": lambda a, b: abs(a % 20 - b % 20) + abs(a // 20 - b // 20) == 1,
    "complete": lambda a, b: True,
}


@pytest.mark.parametrize("shape", SHAPES)
def test_200_kingdoms_are_laid_out_compactly_with_room_for_every_marker(page, shape):
    page.goto("/maps/")
    laid = page.evaluate(
        SURVEY, [[b for b in range(200) if a != b and SHAPES[shape](a, b)] for a in range(200)]
    )
    assert laid["closest"] > 125
    assert laid["side"] < 4300
