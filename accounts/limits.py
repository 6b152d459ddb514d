"""Rate limits that every process shares, counted in the database."""

import hashlib
import ipaddress
import time
from dataclasses import KW_ONLY, dataclass

from django.conf import settings
from django.db import connection
from django.http import HttpRequest

from accounts.models import Usage
from core.errors import RateLimited

_SPEND = """
    INSERT INTO accounts_usage AS u ("key", spent, resets) VALUES (%s, 1, %s)
    ON CONFLICT ("key") DO UPDATE SET
        spent = CASE WHEN u.resets <= %s THEN 1 ELSE u.spent + 1 END,
        resets = CASE WHEN u.resets <= %s THEN excluded.resets ELSE u.resets END
    RETURNING spent, resets
"""


def client_address(request: HttpRequest) -> str:
    """Where the request came from. Only the entries that our own proxies added are believed."""
    forwarded = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    address: str = request.META.get("REMOTE_ADDR", "")
    if 0 < settings.TRUSTED_PROXIES <= len(forwarded):
        address = forwarded[-settings.TRUSTED_PROXIES].strip() or address
    try:
        six = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    # One household has a whole /64 to itself.
    return str(six.ipv4_mapped or ipaddress.IPv6Network((int(six), 64), strict=False))


@dataclass(frozen=True)
class Limit:
    """At most `count` uses by one caller in `seconds`. Spend outside any transaction that may roll back."""

    name: str
    _: KW_ONLY
    count: int
    seconds: int

    def spend(self, request: HttpRequest) -> None:
        """Count one use by the logged-in user, or else by the client's address."""
        if request.user.is_authenticated:
            self.spend_key(f"user {request.user.pk}")
        else:
            self.spend_address(request)

    def spend_address(self, request: HttpRequest) -> None:
        self.spend_key(f"address {client_address(request)}")

    def spend_key(self, key: str) -> None:
        if not settings.RATE_LIMITS:
            return
        now = int(time.time())
        with connection.cursor() as cursor:
            cursor.execute(_SPEND, [self._row(key), now + self.seconds, now, now])
            spent, resets = cursor.fetchone()
        if spent > self.count:
            wait = max(1, resets - now)
            raise RateLimited("rate_limited", f"Too many {self.name} requests. Try again in {wait} s.", wait)

    def forget_key(self, key: str) -> None:
        Usage.objects.filter(key=self._row(key)).delete()

    def _row(self, key: str) -> str:
        return f"{self.name}:{hashlib.sha256(key.encode()).hexdigest()[:32]}"
