"""Logging in and out, and recovering a password."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth import views as django_views
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts import forms, mail, services
from accounts.models import User
from core.errors import NotLoggedIn
from core.http import error_response, is_local_path


def _wants_page(request: HttpRequest) -> bool:
    return "text/html" in request.headers.get("Accept", "")


def _next(request: HttpRequest) -> str:
    """Where to go after logging in: a path on this site."""
    target = request.POST.get("next") or request.GET.get("next") or ""
    return target if is_local_path(target) else "/"


def _enter(
    request: HttpRequest, page: str, kind: type[forms.Form], admit: Callable[..., User]
) -> HttpResponse:
    form = kind(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with form.showing_refusals():
            auth.login(request, admit(request, **form.cleaned_data))
            return redirect(_next(request))
    return render(request, page, {"form": form, "next": _next(request)}, status=form.status)


@never_cache
@sensitive_post_parameters()
def login(request: HttpRequest) -> HttpResponse:
    return _enter(request, "accounts/login.html", forms.LoginForm, services.check_login)


@never_cache
@sensitive_post_parameters()
def signup(request: HttpRequest) -> HttpResponse:
    return _enter(request, "accounts/signup.html", forms.SignupForm, services.sign_up)


@require_POST
def guest(request: HttpRequest) -> HttpResponse:
    """Sign a visitor in as a guest. A form goes on to its `next`; a script gets the name."""
    user = services.start_guest_session(request)
    if "next" in request.POST or _wants_page(request):
        return redirect(_next(request))
    return JsonResponse({"username": user.username})


def logout(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated and request.method != "POST":
        return render(request, "accounts/logout.html")
    auth.logout(request)
    return redirect("/")


@csrf_exempt
@never_cache
def not_authenticated(request: HttpRequest) -> HttpResponse:
    response = error_response(
        NotLoggedIn("not_authenticated", "You are not logged in, or your token expired.")
    )
    if _wants_page(request):
        context = {"form": forms.LoginForm(), "next": "/fleet/", "turned_away": True}
        response.content = render(request, "accounts/login.html", context).content
        response["Content-Type"] = "text/html; charset=utf-8"
    return response


class ForgotPassword(django_views.PasswordResetView):
    template_name = "accounts/forgot.html"
    email_template_name = "accounts/reset_password.txt"
    subject_template_name = "accounts/reset_password_subject.txt"
    success_url = reverse_lazy("account_login")

    def form_valid(self, form: Any) -> HttpResponse:
        mail.spend_mail(self.request, form.cleaned_data["email"])
        # Anyone may ask, and under a wildcard in ALLOWED_HOSTS they would choose the request's host.
        self.extra_email_context = {"site_url": settings.SITE_URL}
        messages.success(self.request, "If an account has confirmed that address, a link is on its way.")
        return super().form_valid(form)


class ResetPassword(django_views.PasswordResetConfirmView):
    template_name = "accounts/reset.html"

    def form_valid(self, form: Any) -> HttpResponse:
        services.set_password(form.user, form.cleaned_data["new_password1"])
        auth.login(self.request, form.user)
        messages.success(self.request, "Your new password is set.")
        return redirect("account")
