"""Everything that creates, changes or removes an account."""

import secrets
import time
from datetime import timedelta

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils import timezone

from accounts import hooks
from accounts.limits import Limit
from accounts.models import GUEST_PREFIX, Usage, User
from core.errors import Forbidden

GUESTS = Limit("guest", count=60, seconds=600)
UNUSED_GUEST_LIFE = timedelta(days=7)


def create_guest(request: HttpRequest) -> User:
    if not settings.GUEST_LOGIN:
        raise Forbidden("guests_disabled", "This site has no guest accounts. Sign up or log in.")
    GUESTS.spend_address(request)
    while True:
        name = GUEST_PREFIX + "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(6))
        try:
            with transaction.atomic():
                return User.objects.create_user(name, is_guest=True)
        except IntegrityError:
            continue


def start_guest_session(request: HttpRequest) -> User:
    """Sign the visitor in as a new guest, unless they are logged in already. This renews the CSRF cookie."""
    if isinstance(request.user, User):
        return request.user
    guest = create_guest(request)
    auth.login(request, guest)
    return guest


@transaction.atomic
def delete_user(user: User) -> None:
    for hook in hooks.before_delete:
        hook(user)
    user.delete()


def prune() -> None:
    """Remove spent rate limits, expired sessions, and guests who never played and have not come back."""
    Usage.objects.filter(resets__lte=int(time.time())).delete()
    SessionStore.clear_expired()
    cutoff = timezone.now() - UNUSED_GUEST_LIFE
    idle = User.objects.filter(is_guest=True, has_played=False, date_joined__lt=cutoff)
    for guest in idle.exclude(tokens__last_used__gte=cutoff)[:1000]:
        with transaction.atomic():
            if any(has_stored(guest) for has_stored in hooks.has_stored):
                User.objects.filter(pk=guest.pk).update(has_played=True)
            else:
                delete_user(guest)
