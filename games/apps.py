from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts import hooks
        from games import personal
        from games.maps import selectors as maps
        from games.social import profiles

        hooks.before_delete.append(personal.forget)
        hooks.has_stored.append(personal.has_played)
        hooks.has_stored.append(maps.has_any)
        hooks.data_sections |= {
            "matches": personal.matches,
            "ratings": profiles.ratings_of,
            "chat": personal.messages,
            "muted": personal.mutes,
            "maps": maps.for_download,
        }
