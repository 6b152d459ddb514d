"""API tokens: issued once, stored as digests, and looked up on every request that a program makes."""

import hashlib
import secrets
from datetime import timedelta
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.utils import timezone

from accounts.models import Token, User
from core.errors import NotFound

MOST_TOKENS = 100
_USE_RECORDED_EVERY = timedelta(hours=1)


def digest(secret: str) -> str:
    # The secret is 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()


@transaction.atomic
def issue(user: User, name: str = "API login") -> str:
    """A new token's secret. Past `MOST_TOKENS`, the one that has lain unused longest is revoked."""
    secret = f"wt_{secrets.token_urlsafe(32)}"
    Token.objects.create(user=user, digest=digest(secret), name=name)
    if surplus := list(user.tokens.order_by("-last_used").values_list("pk", flat=True)[MOST_TOKENS:]):
        user.tokens.filter(pk__in=surplus).delete()
    return secret


def revoke(user: User, id: UUID) -> None:
    if not user.tokens.filter(id=id).delete()[0]:
        raise NotFound("not_found", "You have no such token.")


# What most requests need. Django fetches any other field when it is first read.
_WANTED = {"id", "username", "email", "turn_mail", "is_active", "uid", "is_guest"}
_LOADED = [field.attname for field in User._meta.concrete_fields if field.attname in _WANTED]
_OWNER = (
    f"SELECT t.last_used < %s, {', '.join(f'u.{name}' for name in _LOADED)} FROM accounts_token t "
    "JOIN accounts_user u ON u.id = t.user_id WHERE t.digest = %s AND u.is_active"
)


def owner(token_digest: str) -> User | None:
    """Whose token this is. One query, written out because building it would cost more than running it."""
    now = timezone.now()
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.execute(
            _OWNER, [database.ops.adapt_datetimefield_value(now - _USE_RECORDED_EVERY), token_digest]
        )
        row = cursor.fetchone()
    if row is None:
        return None
    use_is_old, *values = row
    if use_is_old:
        Token.objects.filter(digest=token_digest).update(last_used=now)
    user = User.from_db(DEFAULT_DB_ALIAS, _LOADED, values)
    if isinstance(user.uid, str):
        # SQLite has no UUID type.
        user.uid = UUID(user.uid)
    return user
