from django.urls import path

from battle import api

urlpatterns = [
    path("odds/", api.OddsView.as_view()),
    path("odds/formations/", api.FormationOddsView.as_view()),
    path("odds/levels/", api.LevelOddsView.as_view()),
    path("advice/", api.AdviceView.as_view()),
    path("rulesets/", api.RulesetsView.as_view()),
    path("battles/", api.HistoryView.as_view()),
    path("battles/<uuid:id>/", api.ReportView.as_view()),
]
