"""Signs of life from the worker and from the web processes."""

from datetime import datetime, timedelta

from django.utils import timezone

from games.models import Pulse

WEB, WORKER = "web", "worker"
_WORKER_SILENCE = timedelta(seconds=8)


def beat(name: str) -> None:
    Pulse.objects.bulk_create(
        [Pulse(name, timezone.now())], update_conflicts=True, unique_fields=["name"], update_fields=["at"]
    )


def last(name: str) -> datetime | None:
    return Pulse.objects.filter(name=name).values_list("at", flat=True).first()


def worker_alive() -> bool:
    seen = last(WORKER)
    return seen is not None and timezone.now() - seen < _WORKER_SILENCE
