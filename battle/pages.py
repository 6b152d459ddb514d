"""The fleet battle's pages. Each carries the rules' catalogue and asks the public API for the rest."""

from uuid import UUID

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from battle import selectors
from battle.catalogue import catalogue


@require_safe
def page(request: HttpRequest, template: str, **context: object) -> HttpResponse:
    return render(request, template, {"catalogue": msgspec.to_builtins(catalogue()), **context})


@require_safe
def report(request: HttpRequest, battle_id: UUID) -> HttpResponse:
    return page(request, "battle/report.html", battle=selectors.stored_battle(battle_id))
