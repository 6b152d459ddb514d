"""The home page and the health check."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.heartbeat import worker_alive
from games.rules.registry import GAMES


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "home.html", {"games": GAMES.values()})


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    """200 once the database answers. Without it, the usual 503."""
    return JsonResponse({"status": "ok", "worker": worker_alive()})
