"""The fleet battle's pages."""

from django.urls import path

from battle import pages

urlpatterns = [
    path("fleet/", pages.page, {"template": "battle/builder.html"}, name="fleet-builder"),
    path("odds/", pages.page, {"template": "battle/calculator.html"}, name="odds-calculator"),
    path("battles/", pages.page, {"template": "battle/history.html"}, name="battle-history"),
    path("battles/<uuid:battle_id>/", pages.report, name="battle-report"),
]
