"""Ratings, one for each player and game, by openskill's Plackett-Luce model."""

from openskill.models import PlackettLuce

from games.models import Rating, RatingChange, Seat
from games.table import Table

_MODEL = PlackettLuce()


def points(mu: float, sigma: float) -> int:
    """A cautious estimate of skill: a newcomer has 1,000, and gains as the model grows sure of them."""
    return round(1000 + 40 * (mu - 3 * sigma))


def rate(table: Table) -> None:
    """Runs in the transaction that finishes the match, and so exactly once."""
    # Locking in one order keeps two matches that end together from waiting on each other.
    seats = sorted(
        (seat for seat in table.seats if seat.rated and seat.user_id), key=lambda s: s.user_id or 0
    )
    if len(seats) < 2:
        return
    standings = [_standing(table, seat) for seat in seats]
    places = [1 + sum(other > standing for other in standings) for standing in standings]
    ratings = [_locked_rating(seat, table.match.game) for seat in seats]
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in ratings]
    skills = _MODEL.rate(teams, ranks=[float(place) for place in places])
    for rating, (skill,), place, (_, won, _) in zip(ratings, skills, places, standings, strict=True):
        before = rating.points
        rating.mu, rating.sigma, rating.points = skill.mu, skill.sigma, points(skill.mu, skill.sigma)
        rating.played += 1
        rating.won += won
        rating.save()
        RatingChange.objects.create(
            rating=rating, match=table.match, place=place, before=before, after=rating.points, at=table.now
        )


def _standing(table: Table, seat: Seat) -> tuple[bool, bool, int]:
    """Higher is better. Whoever left comes last, however well the bot did after them."""
    outcome = table.match.outcome
    if not seat.is_person or outcome is None:
        return False, False, 0
    won = seat.index in outcome["winners"]
    return True, won, 0 if won else outcome["scores"][seat.index]


def _locked_rating(seat: Seat, game: str) -> Rating:
    fresh = {"mu": _MODEL.mu, "sigma": _MODEL.sigma, "points": points(_MODEL.mu, _MODEL.sigma)}
    return Rating.objects.select_for_update().get_or_create(user=seat.user, game=game, defaults=fresh)[0]
