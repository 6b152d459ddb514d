import json
import unicodedata
from contextlib import suppress

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import Invalid, TooLarge
from games.rules.westeros import atlas
from games.rules.westeros.board import MapFile, MapKingdom
from games.rules.westeros.mapfile import read_map, write_table
from games.rules.westeros.tests.wars import HEADER, kingdoms_of

CLEAN = """kingdom,house,battalions,borders
Portugal,Aviz,9,León
León,Habsburg,12,Portugal|France
France,Valois,14,León
"""
MAP = (
    MapKingdom("Portugal", "Aviz", 9, ("León",)),
    MapKingdom("León", "Habsburg", 12, ("Portugal", "France")),
    MapKingdom("France", "Valois", 14, ("León",)),
)
AS_JSON = msgspec.to_builtins(MAP)

SPELLINGS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs and CRLF": CLEAN.replace(",", "\t").replace("\n", "\r\n"),
    "a sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "headers in any case": CLEAN.replace("kingdom,house,battalions", " Kingdom , HOUSE,Battalions "),
    "other words for headers": CLEAN.replace(
        "kingdom,house,battalions,borders", "Territory,Owner,Armies,Neighbours"
    ),
    "borders in any case": CLEAN.replace("Portugal|France", " FRANCE |portugal| |France"),
    "borders with commas": CLEAN.replace("Portugal|France", '"Portugal, France"'),
    "borders on one side": CLEAN.replace("Portugal|France", ""),
    "a title with commas": "Iberia, France, and more\n\n" + CLEAN.replace(",", ";"),
    "empty rows and a comment": CLEAN.replace("\n", "\n,,,\n\n") + "# drawn in 1520\n",
    "decimals": CLEAN.replace("12", "12.0").replace("14", '"14,0"'),
    "decomposed accents": CLEAN.replace("ó", "o\u0301", 2),
    "no-break spaces": CLEAN.replace(",", "\xa0,"),
    "other columns in another order": "name,borders,battalions,notes,house,kingdom\n"
    "x,León,9,,Aviz,Portugal\ny,,12,old,Habsburg,León\nz,León,14,,Valois,France",
    "notes with no heading": CLEAN.replace("9,León", "9,León,check this"),
    "full-width digits": CLEAN.replace("12", "１２．０"),
    "pasted from a chat": f"```csv\n{CLEAN}```\n",
    "JSON under a comment": "// Iberia\n" + json.dumps(AS_JSON),
    "JSON": json.dumps({"kingdoms": AS_JSON}),
    "a bare JSON list": json.dumps(AS_JSON),
    "loose JSON": json.dumps({"Kingdoms": AS_JSON}).replace('"house"', '"House"').replace("12", '"12.0"'),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_file_as_people_save_it_gives_the_same_map(spelling):
    assert read_map(SPELLINGS[spelling].encode()).kingdoms == MAP


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("form", [CLEAN, json.dumps(AS_JSON, ensure_ascii=False)], ids=["CSV", "JSON"])
def test_any_encoding_gives_the_same_map(form, encoding):
    assert read_map(form.encode(encoding)).kingdoms == MAP


def test_names_may_be_in_any_script_and_a_house_keeps_its_first_spelling():
    kingdoms = kingdoms_of("Москва,Рюрик,9,東京", "東京,徳川,9,مصر", "مصر,РЮРИК,9,МОСКВА")
    assert [kingdom.house for kingdom in kingdoms] == ["Рюрик", "徳川", "Рюрик"]
    assert kingdoms[0].borders == ("東京", "مصر")


def test_optional_columns_are_read():
    text = "kingdom;house;battalions;borders;X;Y;Coastal;unconquerable;Attack Bonus\n"
    text += "A;Red;1;B;-1,5;2;TRUE;x;2\nB;Blue;1"
    assert read_map(text.encode()).kingdoms == (
        MapKingdom("A", "Red", 1, ("B",), -1.5, 2, True, True, 2),
        MapKingdom("B", "Blue", 1, ("A",)),
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("|France", "|Frnace", 'Row 3: the border "Frnace" is not a kingdom.*Did you mean "France"'),
        ("\nFrance", "\nportugal", 'Row 4: the kingdom "portugal" is repeated: it is also in row 2'),
        ("14,León\n", "14,León\nCuba,Taino,3,Haiti\nHaiti,Taino,3,", 'Row 5: "Cuba", "Haiti" are cut off'),
        ("9,León", "9,Portugal", "Row 2: .* cannot border itself"),
        ("Portugal|France", "Portugal,France", 'Row 3: "France" lies outside the borders cell'),
        ("12", "12.5", 'Row 3: battalions must be a whole number.*"12.5"'),
        ("12", "-3", "Row 3: battalions must be a whole number"),
        ("12", "nan", "Row 3: battalions must be a whole number"),
        ("12", "1.000", "Row 3: .* could mean thousands or a fraction"),
        ("12", "", "Row 3: the battalions cell is empty"),
        ("Valois", "", 'Row 4: "France" has no house'),
        ("Valois", "Val\x02ois", "Row 4: .* control character"),
        ("Valois", "Val\u202eois", "Row 4: .* control character"),
        ("Valois", "V" * 61, "Row 4: .* longer than 60"),
        ("battalions", "size", 'Row 1: there is no column called "battalions"'),
        ("borders", "borders,House", 'Row 1: the column "house" is there twice'),
        ("kingdom,house,battalions,borders\n", "", "No header was found"),
        (CLEAN, "", "empty"),
        (CLEAN, HEADER, "no kingdoms"),
        (CLEAN, HEADER + "A,Red,1,B\nB,red,1,", "Row 3: .* only one house"),
        (CLEAN, HEADER + "A,Red,1,B,maybe\nB,Blue,1,", "Row 2: coastal must be yes or no"),
        (CLEAN, HEADER + "A,Red,1,B,,,1\nB,Red,1,,,,2", "Row 3: .* already has an attack_bonus of 1"),
        (CLEAN, '{"kingdoms": 3}', 'a list of "kingdoms"'),
        (CLEAN, '{"kingdoms": [3]}', "Row 1 of the kingdoms: each kingdom is an object"),
        (CLEAN, '{"kingdoms": [\n{,]}', "line 2"),
    ],
    ids=lambda value: value[:24].encode("unicode_escape").decode(),
)
def test_a_fault_is_named_with_its_row(old, new, message):
    with pytest.raises(Invalid, match=message):
        read_map(CLEAN.replace(old, new).encode())


def test_several_faulty_rows_are_named_at_once():
    with pytest.raises(Invalid) as refusal:
        kingdoms_of("A,Red,many,B", "B,Blue,1,", "C,,1,B")
    assert list(refusal.value.fields) == ["Row 2", "Row 4"]


def ring(kingdoms, houses):
    return kingdoms_of(*(f"K{n},H{n % houses},5,K{(n + 1) % kingdoms}" for n in range(kingdoms)))


def test_the_limits_are_200_kingdoms_12_houses_and_1_mb():
    assert len(ring(200, 12)) == 200
    with pytest.raises(Invalid, match=r"Row 202: .* at most 200 kingdoms"):
        ring(201, 12)
    with pytest.raises(Invalid, match=r"Row 14: .* at most 12 houses"):
        ring(13, 13)
    with pytest.raises(TooLarge):
        read_map(CLEAN.encode().ljust(2**20 + 1))


@pytest.mark.parametrize(
    "form",
    [
        *(CLEAN.replace(cell, "@") for cell in ("Valois", "14", "Portugal|France", "battalions")),
        '{"@": 1}',
        '[{"@": 1}]',
    ],
    ids=["name", "count", "border", "heading", "JSON key", "kingdom's key"],
)
def test_a_long_run_of_accents_is_refused_without_being_normalised(form, monkeypatch):
    """Putting them in order takes time that grows with the square of their number: minutes for 1 MB."""
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda kind, text: lengths.append(len(text)) or normalize(kind, text)
    )
    with pytest.raises(Invalid):
        read_map(form.replace("@", "a" + "\u0301\u0316" * 1000).encode())
    assert max(lengths) < 500


@pytest.mark.parametrize("id", atlas.BUILT_IN)
def test_a_built_in_map_is_in_normal_form(id):
    assert read_map(write_table(atlas.built_in(id)).encode()).kingdoms == atlas.built_in(id)


@given(
    st.integers(0, len(CLEAN)), st.integers(0, 6), st.text(max_size=6) | st.text(',;|"\n #-_.', max_size=3)
)
def test_any_edit_is_refused_cleanly_or_survives_a_round_trip(at, cut, inserted):
    kingdoms = None
    with suppress(Invalid):
        kingdoms = read_map((CLEAN[:at] + inserted + CLEAN[at + cut :]).encode()).kingdoms
    if kingdoms:
        assert read_map(write_table(kingdoms).encode()).kingdoms == kingdoms
        assert read_map(msgspec.json.encode(MapFile(kingdoms))).kingdoms == kingdoms
