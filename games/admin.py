"""For operators. Matches are read-only here, and their secrets and states are never shown."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.models import ChatMessage, Match, Rating, SavedMap, Seat
from games.services import tidying
from games.social import chat


class _ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class SeatInline(_ReadOnly, admin.TabularInline[Seat, Match]):
    model = Seat
    fields = ["index", "kind", "user", "name", "awaited", "deadline", "stand_in"]
    can_delete = False


@admin.register(Match)
class MatchAdmin(_ReadOnly, admin.ModelAdmin[Match]):
    list_display = ["id", "game", "status", "public", "host", "updated"]
    list_filter = ["status", "public"]
    list_select_related = ["host"]
    search_fields = ["=id", "=host__username"]
    fields = [
        "id",
        "game",
        "status",
        "public",
        "host",
        "created",
        "updated",
        "options",
        "clock_seconds",
        "format",
    ]
    inlines = [SeatInline]
    actions = ["abandon"]

    def has_delete_permission(self, request: HttpRequest, obj: Match | None = None) -> bool:
        return False

    def has_abandon_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_match")

    @admin.action(description="Abandon the selected matches", permissions=["abandon"])
    def abandon(self, request: HttpRequest, queryset: QuerySet[Match]) -> None:
        for match_id in queryset.values_list("id", flat=True):
            tidying.close_table(match_id=match_id)


@admin.register(ChatMessage)
class ChatMessageAdmin(_ReadOnly, admin.ModelAdmin[ChatMessage]):
    list_display = ["sent", "author", "text", "match"]
    list_select_related = ["author", "match"]
    search_fields = ["text", "=author__username"]

    def delete_model(self, request: HttpRequest, obj: ChatMessage) -> None:
        chat.remove(ChatMessage.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[ChatMessage]) -> None:
        chat.remove(queryset)


@admin.register(Rating)
class RatingAdmin(_ReadOnly, admin.ModelAdmin[Rating]):
    list_display = ["user", "game", "points", "played", "won"]
    search_fields = ["=user__username"]


@admin.register(SavedMap)
class SavedMapAdmin(_ReadOnly, admin.ModelAdmin[SavedMap]):
    list_display = ["name", "owner", "created"]
    exclude = ["report"]
    search_fields = ["name", "=owner__username"]
