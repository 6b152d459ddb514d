import codecs
import csv
import io

import pytest

from games.rules.buccaneer.cards import CARD_FILE, CARDS, CardFileError, load

TEXT = CARD_FILE.read_text()
ROWS = list(csv.reader(io.StringIO(TEXT)))


def saved(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


@pytest.fixture
def loading(tmp_path):
    def loading(content):
        path = tmp_path / "chance.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load(path)

    return loading


def test_the_deck_has_28_cards_named_by_their_first_sentence():
    assert sorted(CARDS) == list(range(1, 29))
    assert [CARDS[number].name for number in (21, 23, 24, 25)] == [
        "Long John Silver",
        "Doubloons",
        "Pieces of Eight",
        "Kidd's Chart",
    ]


SPREADSHEETS = {
    "byte-order mark": codecs.BOM_UTF8 + TEXT.encode(),
    "CRLF": saved(ROWS),
    "semicolons": saved(ROWS, delimiter=";"),
    "empty rows": saved([[], *ROWS[:5], ["", "", ""], *ROWS[5:], ["", "", ""]]),
    "all of these": codecs.BOM_UTF8 + saved([*ROWS[:5], ["", "", ""], *ROWS[5:]], delimiter=";").encode(),
    "UTF-16 with tabs": saved(ROWS, delimiter="\t").encode("utf-16"),
    "no header": saved(ROWS[1:]),
    "a title": saved([["Chance cards"], *ROWS]),
    "columns and rows in another order": saved([row[::-1] for row in [ROWS[0], *ROWS[:0:-1]]]),
    "numbers with exponents": saved([ROWS[0], *([f"{int(n):.2E}", *rest] for n, *rest in ROWS[1:])]),
    "numbers with decimals": saved([ROWS[0], *([f"{number}.0", *rest] for number, *rest in ROWS[1:])]),
}


@pytest.mark.parametrize("form", SPREADSHEETS)
def test_the_file_still_loads_after_a_spreadsheet_saves_it(loading, form):
    assert loading(SPREADSHEETS[form]) == CARDS


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        (None, "line 4: card 3 is missing"),
        (["", "Calm.", "draw_crew 2"], "line 4: the card's number is missing"),
        (["2", "Calm.", "draw_crew 2"], "line 4: card 2 is repeated; it is also on line 3"),
        (["29", "Calm.", "draw_crew 2"], "line 4: '29' is not a card number from 1 to 28"),
        (["3", "", "draw_crew 2"], "line 4: card 3 has no text"),
        (["3", "\x1b[32mCalm.", "draw_crew 2"], "line 4: the text of card 3 has the control character"),
        (["3", "Calm.", "becalmed 2"], "line 4: unknown effect 'becalmed'"),
        (["3", "Calm.", "draw_crew"], "line 4: .* wrong number of arguments. Write: draw_crew CARDS"),
        (["3", "Calm.", "draw_crew two"], "line 4: 'draw_crew two' has a bad argument"),
        (["3", "Calm.", "blown_to tortuga"], "line 4: 'blown_to tortuga' has a bad argument"),
        (["3", "Calm."], "line 4: expected a number, a text and an effect"),
        (["3", "Calm", "at last.", "draw_crew 2"], "line 4: .* needs quotation marks"),
        (["3", "His twin!", "silver 5"], "line 22: only one card may have the effect silver"),
    ],
)
def test_a_fault_is_reported_with_its_file_line_and_cause(loading, row, fault):
    with pytest.raises(CardFileError, match=f"chance.csv: {fault}"):
        loading(saved([*ROWS[:3], *([row] if row else []), *ROWS[4:]]))


def test_an_empty_file_is_refused(loading):
    with pytest.raises(CardFileError, match="line 1: card 1 is missing"):
        loading("")


def test_a_deck_that_could_run_out_is_refused(loading):
    with pytest.raises(CardFileError, match="would run out"):
        loading(saved([number, text, "coins 5"] for number, text, _ in ROWS[1:]))
