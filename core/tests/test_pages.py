import base64

import pytest
from django.contrib.auth import get_user_model
from django.utils import timezone

from core.errors import Invalid
from core.pages import paginate


def page_at(rf, address):
    users = get_user_model().objects.all()
    return paginate(rf.get(address), users, lambda user: user.username, order=("-date_joined", "-pk"), size=2)


def test_pages_list_each_row_once_despite_ties_and_new_rows(db, rf):
    now, create = timezone.now(), get_user_model().objects.create
    for name in "abcde":
        create(username=name, date_joined=now)
    seen, address = [], "/users/?filter=all"
    while address:
        assert "filter=all" in address
        page = page_at(rf, address)
        seen, address = seen + page.results, page.next
        create(username=f"newcomer{len(seen)}")
    assert seen == list("edcba")


@pytest.mark.parametrize(
    "place", [b"\xff", b"{}", b'["1"]', b'["soon", "1"]', b'["2026-01-01 00:00Z", "one"]']
)
def test_a_made_up_cursor_is_refused(db, rf, place):
    with pytest.raises(Invalid, match="cursor"):
        page_at(rf, f"/users/?cursor={base64.urlsafe_b64encode(place).decode()}")
