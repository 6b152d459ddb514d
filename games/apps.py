from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts import hooks
        from games import personal
        from games.social import profiles

        hooks.before_delete.append(personal.forget)
        hooks.has_stored.append(personal.has_played)
        hooks.data_sections |= {
            "matches": personal.matches,
            "ratings": profiles.ratings_of,
            "chat": personal.messages,
            "muted": personal.mutes,
        }
