import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone


class Battle(models.Model):
    """A battle as it was fought. Reports read this record, and never run the rules again."""

    # Whoever has the id can read the report, so it must be unguessable.
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # The history index starts with this column, so it needs no index of its own.
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="battles", db_index=False
    )
    created = models.DateTimeField(default=timezone.now)
    ruleset = models.CharField(max_length=20)
    level = models.CharField(max_length=10, blank=True, help_text="Empty if the player sent the defender.")
    attacker = models.JSONField()
    defender = models.JSONField()
    attacker_planet = models.CharField(max_length=20)
    defender_planet = models.CharField(max_length=20)
    attacker_won = models.BooleanField()
    survivors = models.JSONField()
    focus = models.CharField(max_length=1)
    advantage = models.CharField(max_length=1)
    rounds = models.JSONField()

    class Meta:
        indexes = [models.Index(fields=["player", "-created"], name="battle_history")]

    def __str__(self) -> str:
        return f"{self.attacker_planet} against {self.defender_planet}"

    def get_absolute_url(self) -> str:
        return f"/battles/{self.id}/"
