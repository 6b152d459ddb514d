"""Users and tokens, for operators."""

from typing import Any

from allauth.account.admin import EmailAddress
from allauth.socialaccount.admin import SocialApp, SocialToken
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts import services
from accounts.models import Token, User

admin.site.site_header = admin.site.site_title = "Wartable admin"
# Google's credentials come from the environment, its tokens are not kept, and a user has one address.
admin.site.unregister([EmailAddress, SocialApp, SocialToken])


@admin.register(User)
class UserAdmin(DjangoUserAdmin[User]):
    list_display = ["username", "email", "is_guest", "is_active", "is_staff", "date_joined"]
    list_filter = ["is_guest", "is_active", "is_staff"]
    search_fields = ["username", "email"]
    readonly_fields = ["uid", "is_guest", "date_joined", "last_login"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email", "turn_mail", *readonly_fields]}),
        ("Access", {"fields": ["is_active", "is_staff", "is_superuser", "groups", "user_permissions"]}),
    ]

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # Whoever may delete a user may delete what is theirs, even where its own admin is read-only.
        objects, counts, _, protected = super().get_deleted_objects(objs, request)
        return objects, counts, set(), protected

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        services.delete_user(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            services.delete_user(user)


@admin.register(Token)
class TokenAdmin(admin.ModelAdmin[Token]):
    list_display = readonly_fields = ("name", "user", "created", "last_used")
    search_fields = ["user__username"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
