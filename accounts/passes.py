"""Short-lived passes, for callers that cannot send a header.

A pass names the login that issued it, a token or a session, and so dies with it.
It is encrypted as well as signed, so it gives that login away to nobody.
"""

import base64

from cryptography.fernet import Fernet, InvalidToken
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from accounts import tokens
from accounts.models import User


def _cipher(purpose: str) -> Fernet:
    return Fernet(base64.urlsafe_b64encode(salted_hmac(__name__, purpose, algorithm="sha256").digest()))


def issue(request: HttpRequest, purpose: str) -> str:
    """A pass for whoever is logged in on `request`, good for `purpose` alone."""
    token_digest = getattr(request, "auth", None)
    login = f"token {token_digest}" if token_digest else f"session {request.session.session_key}"
    return _cipher(purpose).encrypt(login.encode()).decode()


def redeem(text: str, purpose: str, *, seconds: int) -> User | None:
    """Whose pass this is, unless it is forged, older than `seconds`, or its login has ended."""
    try:
        kind, _, key = _cipher(purpose).decrypt(text.encode(), ttl=seconds).decode().partition(" ")
    except (InvalidToken, ValueError):
        return None
    if kind == "token":
        return tokens.owner(key)
    request = HttpRequest()
    request.session = SessionStore(key)
    user = auth.get_user(request)
    return user if isinstance(user, User) else None
