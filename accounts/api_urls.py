from django.urls import path

from accounts import api

urlpatterns = [
    path("auth/guest/", api.GuestView.as_view()),
]
