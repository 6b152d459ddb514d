"""The pages around a match. They are frames: their scripts read and write through the public API."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from core.errors import NotFound
from games.pages.rulebook import rulebook
from games.rules.registry import GAMES
from games.selectors.lobby import game_of


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    return render(request, "games/lobby.html", {"games": GAMES.values()})


@require_safe
def customise(request: HttpRequest, key: str) -> HttpResponse:
    if key not in GAMES:
        raise NotFound("unknown_game", "There is no such game.")
    return render(request, "games/customise.html", {"game": GAMES[key], "rulebook": rulebook(key)})


@require_safe
def table(request: HttpRequest, match_id: UUID) -> HttpResponse:
    key = game_of(match_id)
    context = {"match_id": match_id, "game": GAMES[key], "rulebook": rulebook(key)}
    return render(request, "games/table.html", context)
