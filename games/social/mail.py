"""The mail that tells a correspondence player that it is their turn."""

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.template.loader import render_to_string

from accounts.mail import turn_mail_address
from accounts.models import User
from core.errors import NotFound
from games import storage

_signer = signing.Signer(salt="turn mail")


def your_turn(*, match_id: str, index: int, decision: str) -> None:
    """Sends nothing if the player has moved in the meantime."""
    table = storage.load(match_id)
    seat = table.seats[index]
    if not (seat.needs_person and seat.decision == decision):
        return
    user = User.objects.filter(pk=seat.user_id or 0).first()
    if user is None or (address := turn_mail_address(user)) is None:
        return
    stop = f"{settings.SITE_URL}/mail/stop/{_signer.sign(user.uid.hex)}/"
    facts = {
        "title": table.rules.title,
        "deadline": seat.deadline,
        "link": settings.SITE_URL + table.match.get_absolute_url(),
        "stop": stop,
    }
    EmailMessage(
        f"Your turn in {table.rules.title}",
        render_to_string("social/your_turn.txt", facts),
        to=[address],
        headers={"List-Unsubscribe": f"<{stop}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"},
    ).send()


def recipient(key: str) -> User:
    """Whose "stop these mails" link this is."""
    try:
        return User.objects.get(uid=_signer.unsign(key))
    except (signing.BadSignature, User.DoesNotExist):
        raise NotFound("bad_link", "This link is incomplete, or its account is gone.") from None
