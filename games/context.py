"""What every page's navigation shows about matches."""

from functools import cache

from django.http import HttpRequest

from games.selectors import lobby


def navigation(request: HttpRequest) -> dict[str, object]:
    @cache
    def your_turn_count() -> int:
        user_id = request.user.pk if hasattr(request, "user") else None
        return lobby.turn_count(user_id) if user_id else 0

    return {"your_turn_count": your_turn_count}
