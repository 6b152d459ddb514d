from django.urls import path

from games.maps import pages

urlpatterns = [
    path("", pages.shelf, name="maps"),
    path("new/", pages.new, name="new-map"),
    path("<slug:id>/", pages.show, name="map"),
    path("<slug:id>/edit/", pages.edit, name="edit-map"),
]
