"""E-mail addresses. `User.email` only ever holds a verified one, and never identifies an account."""

import logging

from django.core import signing
from django.core.mail import send_mail
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse

from accounts.limits import Limit
from accounts.models import User
from accounts.services import refuse
from core.errors import Invalid

log = logging.getLogger(__name__)

MAILS = Limit("e-mail", count=5, seconds=3600)
_LINK_SECONDS = 3 * 24 * 3600


def turn_mail_address(user: User) -> str | None:
    """Where to tell `user` that it is their turn, unless they have no address or have opted out."""
    return user.email if user.email and user.turn_mail and user.is_active else None


def spend_mail(request: HttpRequest, address: str) -> None:
    """Keeps one caller from mailing many people, and many callers from mailing one."""
    MAILS.spend(request)
    MAILS.spend_key(address.lower())


def send_confirmation(request: HttpRequest, user: User, address: str) -> None:
    spend_mail(request, address)
    key = signing.dumps([str(user.uid), address, user.get_session_auth_hash()[:8], user.email], salt=__name__)
    link = request.build_absolute_uri(reverse("confirm-email", args=[key]))
    text = render_to_string("accounts/confirm_email.txt", {"name": user.username, "link": link})
    try:
        send_mail("Confirm your address for Wartable", text, None, [address])
    except OSError as error:
        log.warning("A confirmation could not be sent: %s", error)
        raise refuse("email", "The message could not be sent. Try again later.") from None


def read_confirmation(key: str) -> tuple[User, str]:
    """Whose link this is, and for which address. A change of address or password since then voids it."""
    try:
        uid, address, password_mark, old_address = signing.loads(key, salt=__name__, max_age=_LINK_SECONDS)
        user = User.objects.get(uid=uid, email=old_address)
        if user.get_session_auth_hash().startswith(password_mark):
            return user, address
    except (signing.BadSignature, User.DoesNotExist):
        pass
    raise Invalid("expired_link", "This link has expired or was used. Ask for another on your account page.")


def set_address(user: User, address: str) -> None:
    user.email = address
    user.save(update_fields=["email"])
