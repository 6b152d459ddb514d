from django.db import models


class Pulse(models.Model):
    """When a kind of process was last known to be alive."""

    name = models.CharField(primary_key=True, max_length=16)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name
