"""How the API learns who is calling."""

from typing import Any

from django.http import HttpRequest
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from accounts import tokens
from accounts.models import User
from core.errors import NotLoggedIn


def current_user(request: HttpRequest) -> User:
    """The logged-in user, for views that require one."""
    if not isinstance(request.user, User):
        raise NotLoggedIn("not_authenticated", "Log in first.")
    return request.user


class BearerAuthentication(BaseAuthentication):
    """`Authorization: Bearer TOKEN`. Leaves the token's digest in `request.auth`."""

    def authenticate(self, request: HttpRequest) -> tuple[User, str] | None:
        scheme, _, secret = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        digest = tokens.digest(secret.strip())
        if user := tokens.owner(digest):
            return user, digest
        raise AuthenticationFailed("This token is unknown or was revoked. Log in again.")

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class _BearerScheme(OpenApiAuthenticationExtension):
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
