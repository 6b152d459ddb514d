from django.contrib import admin
from django.http import HttpRequest

from battle.models import Battle


@admin.register(Battle)
class BattleAdmin(admin.ModelAdmin[Battle]):
    """Operators can find and delete battles. A result is never edited."""

    list_display = ["created", "player", "ruleset", "level", "attacker", "defender", "attacker_won"]
    list_filter = ["ruleset", "level", "attacker_won"]
    list_select_related = ["player"]
    search_fields = ["=player__username"]
    ordering = ["-created"]
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Battle | None = None) -> bool:
        return False
