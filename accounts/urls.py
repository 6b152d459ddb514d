from django.urls import include, path

from accounts import views

urlpatterns = [
    path("not_authenticated/", views.not_authenticated, name="not-authenticated"),
    path("accounts/guest/", views.guest, name="guest-login"),
    path("accounts/", include("allauth.urls")),
]
