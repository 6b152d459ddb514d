"""Whom the site may write to."""

from allauth.account.models import EmailAddress

from accounts.models import User


def turn_mail_address(user: User) -> str | None:
    """Where to tell `user` that it is their turn: a verified address, unless they have opted out."""
    if not (user.turn_mail and user.is_active):
        return None
    verified = EmailAddress.objects.filter(user=user, verified=True).order_by("-primary")
    address: str | None = verified.values_list("email", flat=True).first()
    return address
