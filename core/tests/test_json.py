import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import Invalid
from core.json import DEEPEST, LARGEST_NUMBER, loads

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(st.characters()), inner, max_size=3),
    max_leaves=8,
)


@given(VALUES)
def test_a_value_is_refused_cleanly_or_survives_a_round_trip(value):
    try:
        found = loads(json.dumps(value).encode())
    except Invalid as refusal:
        found = value = [refusal.message, refusal.fields]
    assert json.loads(msgspec.json.encode(found)) == json.loads(json.dumps(value))


def test_an_empty_body_is_an_empty_object():
    assert loads(b"") == loads(b" \n") == {}


def test_numbers_are_read_up_to_what_a_database_can_hold():
    assert loads(b"-%d" % LARGEST_NUMBER) == -LARGEST_NUMBER
    with pytest.raises(Invalid, match=r"a\[1\]: The number is too large"):
        loads(b'{"a": [0, %d]}' % (LARGEST_NUMBER + 1))


def test_nesting_is_read_up_to_its_limit():
    assert loads(b"[" * DEEPEST + b"]" * DEEPEST)
    with pytest.raises(Invalid, match="nested"):
        loads(b"[" * (DEEPEST + 1) + b"]" * (DEEPEST + 1))
