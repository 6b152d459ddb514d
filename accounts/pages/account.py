"""The account page. Each of its forms posts to an address of its own, and errors are shown in place."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from allauth.socialaccount.models import SocialAccount
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from accounts import forms, mail, services, tokens
from accounts.authentication import current_user
from accounts.models import User
from core.errors import Forbidden


def _page(request: HttpRequest, user: User, **failed: forms.Form) -> HttpResponse:
    context = {
        "email_form": forms.EmailForm(user),
        "password_form": forms.PasswordForm(user),
        "token_form": forms.TokenForm(),
        "delete_form": forms.DeleteForm(),
        "google": SocialAccount.objects.filter(user=user).first(),
        "tokens": user.tokens.order_by("-created"),
        **failed,
    }
    return render(
        request, "accounts/account.html", context, status=max([200, *(f.status for f in failed.values())])
    )


@require_safe
@never_cache
@login_required
def account(request: HttpRequest) -> HttpResponse:
    return _page(request, current_user(request))


def _change(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For the views behind the page's forms. They are given the user, and any GET goes back to the page."""

    @wraps(view)
    @never_cache
    @sensitive_post_parameters()
    def change(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if request.method != "POST" or not isinstance(request.user, User):
            return redirect("account")
        return view(request, request.user, **kwargs)

    return change


def _done(request: HttpRequest, news: str, to: str = "account") -> HttpResponse:
    messages.success(request, news)
    return redirect(to)


def _require_registered(user: User) -> None:
    if user.is_guest:
        raise Forbidden("guest", "Guests cannot do that. Create an account first; you will keep your games.")


@_change
def set_password(request: HttpRequest, user: User) -> HttpResponse:
    _require_registered(user)
    form = forms.PasswordForm(user, request.POST)
    if form.is_valid():
        with form.showing_refusals():
            services.confirm_password(user, form.cleaned_data.get("current_password", ""))
            services.set_password(user, form.cleaned_data["password"])
            auth.update_session_auth_hash(request, user)
            return _done(request, "Your new password is set. Other logins and tokens have been ended.")
    return _page(request, user, password_form=form)


@_change
def set_email(request: HttpRequest, user: User) -> HttpResponse:
    _require_registered(user)
    form = forms.EmailForm(user, request.POST)
    if form.is_valid():
        with form.showing_refusals():
            services.confirm_password(user, form.cleaned_data.get("current_password", ""))
            mail.send_confirmation(request, user, address := form.cleaned_data["email"])
            return _done(request, f"We have sent a link to {address}. Open it to confirm the address.")
    return _page(request, user, email_form=form)


@never_cache
@login_required
def confirm_email(request: HttpRequest, key: str) -> HttpResponse:
    user = current_user(request)
    address = mail.read_confirmation(user, key)
    if request.method != "POST":
        return render(request, "accounts/confirm_email.html", {"address": address})
    mail.set_address(user, address)
    return _done(request, f"{address} is confirmed.")


@_change
def remove_email(request: HttpRequest, user: User) -> HttpResponse:
    mail.set_address(user, "")
    return _done(request, "Your address has been removed.")


@_change
def set_turn_mail(request: HttpRequest, user: User) -> HttpResponse:
    mail.set_turn_mail(user, wanted="turn_mail" in request.POST)
    return _done(request, f"Turn reminders are {'on' if user.turn_mail else 'off'}.")


@_change
def disconnect_google(request: HttpRequest, user: User) -> HttpResponse:
    services.disconnect_google(user)
    return _done(request, "Google is disconnected.")


@_change
def create_token(request: HttpRequest, user: User) -> HttpResponse:
    form = forms.TokenForm(request.POST)
    if not form.is_valid():
        return _page(request, user, token_form=form)
    # Shown in this response alone: to carry the secret through a redirect would be to store it.
    return render(request, "accounts/token.html", {"secret": tokens.issue(user, form.cleaned_data["name"])})


@_change
def revoke_token(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    tokens.revoke(user, id)
    return _done(request, "The token is revoked.")


@_change
def delete(request: HttpRequest, user: User) -> HttpResponse:
    form = forms.DeleteForm(request.POST)
    if form.is_valid():
        with form.showing_refusals():
            services.close_account(user, username=form.cleaned_data["username"])
            request.session.flush()
            return _done(request, "Your account has been deleted.", to="/")
    return _page(request, user, delete_form=form)
