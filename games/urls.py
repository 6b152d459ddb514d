from django.urls import include, path

from games.pages import views

urlpatterns = [
    path("matches/<uuid:match_id>/", views.table, name="table"),
    path("maps/", include("games.maps.urls")),
    path("", include("games.social.urls")),
    path("lobby/", views.lobby, name="lobby"),
    path("play/<slug:key>/", views.customise, name="customise"),
]
