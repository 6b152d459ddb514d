from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from accounts.mail import set_turn_mail
from games.rules.registry import GAMES
from games.social import mail, profiles


@require_safe
def profile(request: HttpRequest, username: str) -> HttpResponse:
    found = profiles.profile(username, request.user.pk)
    curves = {rating.game: [point.points for point in rating.history] for rating in found.ratings}
    return render(request, "social/profile.html", {"profile": found, "curves": curves})


@require_safe
def leaderboard(request: HttpRequest, game: str = "") -> HttpResponse:
    board = profiles.leaderboard(game or next(iter(GAMES)))
    return render(request, "social/leaderboard.html", {"board": board, "games": GAMES.values()})


# The signed key is the proof, and mail programs post here with no cookie.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def stop_mail(request: HttpRequest, key: str) -> HttpResponse:
    user, stopped = mail.recipient(key), request.method == "POST"
    if stopped:
        set_turn_mail(user, wanted=False)
    return render(request, "social/stop_mail.html", {"stopped": stopped})
