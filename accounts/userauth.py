"""Login as /choose/ and /battle/ know it: a token for the body, and a redirect without one."""

from dataclasses import dataclass
from typing import Any, Literal, Self

from allauth.socialaccount.models import SocialAccount
from django.http import HttpRequest, HttpResponseRedirect
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication, SessionAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated, UnsupportedMediaType
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts import passes
from accounts.authentication import BearerAuthentication, current_user
from accounts.models import User
from core.errors import Invalid

_BATTLE = "battle"
_BATTLE_PASS_SECONDS = 3600


class BodyTokenAuthentication(BaseAuthentication):
    """The token from /choose/, copied into the body. It stands in for both login and CSRF token."""

    def authenticate(self, request: Request) -> tuple[User, None] | None:
        # Without a token in it, an unreadable body is no reason to skip the other checks on who is calling.
        if b'"token"' not in request._request.body:
            return None
        try:
            body = request.data
        except UnsupportedMediaType:
            raise Invalid(
                "wrong_content_type", "Send the body with Content-Type: application/json."
            ) from None
        token = body.get("token") if isinstance(body, dict) else None
        if not token:
            return None
        if isinstance(token, str) and (user := passes.redeem(token, _BATTLE, seconds=_BATTLE_PASS_SECONDS)):
            return user, None
        if "HTTP_X_CSRFTOKEN" in request.META:
            return None
        raise AuthenticationFailed("This token has expired. Get a new one from /choose/.")


class RedirectingView(APIView):
    """Answers a caller who is not logged in with 302 to /not_authenticated/, as /choose/ and /battle/ do."""

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, NotAuthenticated | AuthenticationFailed):
            return HttpResponseRedirect("/not_authenticated/")
        return super().handle_exception(exc)


class BodyTokenView(RedirectingView):
    """Also accepts the token from /choose/ in the body."""

    authentication_classes = [BearerAuthentication, BodyTokenAuthentication, SessionAuthentication]


@dataclass(frozen=True)
class UserAuth:
    """A user's login data, as /choose/ gives it. The token is our own, and good only for /battle/."""

    username: str
    uid: str
    provider: str
    token: str

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        user = current_user(request)
        return cls(user.username, str(user.uid), provider_of(user), passes.issue(request, _BATTLE))

    @property
    def headers(self) -> dict[str, str]:
        """For the response that carries the token."""
        return {"X-Auth-Token": self.token, "Cache-Control": "no-store"}


def provider_of(user: User) -> Literal["guest", "google", "password"]:
    if user.is_guest:
        return "guest"
    return "google" if SocialAccount.objects.filter(user=user).exists() else "password"


class _BodyTokenScheme(OpenApiAuthenticationExtension):
    """OpenAPI has no way to describe a credential in the body, so this one is left out."""

    target_class = BodyTokenAuthentication
    name: list[str] = []

    def get_security_requirement(self, auto_schema: Any) -> list[Any]:
        return []

    def get_security_definition(self, auto_schema: Any) -> list[Any]:
        return []
