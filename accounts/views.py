"""The pages of accounts that allauth does not provide."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from accounts import services
from core.errors import NotLoggedIn
from core.http import error_response


def _wants_page(request: HttpRequest) -> bool:
    return "text/html" in request.headers.get("Accept", "")


@require_POST
def guest(request: HttpRequest) -> HttpResponse:
    """Sign a visitor in as a guest. A form goes on to its `next`; a script gets the name."""
    user = services.start_guest_session(request)
    target = request.POST.get("next")
    if target is None and not _wants_page(request):
        return JsonResponse({"username": user.username})
    return redirect(target if target and url_has_allowed_host_and_scheme(target, None) else "/")


@csrf_exempt
def not_authenticated(request: HttpRequest) -> HttpResponse:
    return error_response(NotLoggedIn("not_authenticated", "You are not logged in."))
