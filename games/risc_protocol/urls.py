"""Mounted at /risc/. A trailing slash is optional, since a redirect would lose a POST's body."""

from django.urls import re_path

from games.risc_protocol import views

_ROOM = r"(?P<room>[0-9]{1,18})"

urlpatterns = [
    re_path(rf"^{route}/?$", view.as_view())
    for route, view in [
        ("login", views.Login),
        ("roomid", views.RoomIds),
        ("start", views.Start),
        (f"join/{_ROOM}", views.Join),
        ("place", views.Place),
        (f"place/{_ROOM}", views.Place),
        ("act", views.WholeTurn),
        ("act/move", views.Move),
        ("act/attack", views.Attack),
        ("act/upgrade_unit", views.UpgradeUnit),
        ("act/upgrade_tech", views.UpgradeTech),
        ("act/commit", views.Commit),
    ]
]
