"""The map pages. They change nothing: their scripts do that through the API."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.maps import selectors, services
from games.rules.westeros.board import MOST_HOUSES, MOST_KINGDOMS
from games.rules.westeros.mapfile import write_table

_LIMITS = {"kingdoms": MOST_KINGDOMS, "houses": MOST_HOUSES, "maps": services.MOST_MAPS}


@require_safe
def shelf(request: HttpRequest) -> HttpResponse:
    maps = selectors.listed(request.user.pk)
    built_in, own = ([row for row in maps if row.built_in == wanted] for wanted in (True, False))
    return render(request, "maps/shelf.html", {"built_in": built_in, "own": own, "limits": _LIMITS})


@require_safe
def show(request: HttpRequest, id: str) -> HttpResponse:
    return render(request, "maps/map.html", {"map": selectors.detail(id, request.user.pk)})


@require_safe
def new(request: HttpRequest) -> HttpResponse:
    return render(request, "maps/edit.html", {"limits": _LIMITS})


@require_safe
def edit(request: HttpRequest, id: str) -> HttpResponse:
    """Someone else's map opens as a copy."""
    map = selectors.detail(id, request.user.pk)
    return render(
        request, "maps/edit.html", {"map": map, "table": write_table(map.kingdoms), "limits": _LIMITS}
    )
