from django.urls import path

from games.maps import api

urlpatterns = [
    path("", api.MapsView.as_view()),
    path("preview/", api.MapPreviewView.as_view()),
    path("<slug:id>/", api.MapView.as_view()),
]
