from django.conf import settings
from django.http import HttpRequest


def login_options(request: HttpRequest) -> dict[str, bool]:
    """Which ways in this site offers."""
    return {"guest_login": settings.GUEST_LOGIN, "google_login": settings.GOOGLE_LOGIN}
