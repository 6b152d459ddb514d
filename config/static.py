"""Static files, under names that never change so that modules can import each other by relative path."""

import hashlib
from pathlib import Path
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from whitenoise.middleware import WhiteNoiseMiddleware


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __call__(self, request: HttpRequest) -> Any:
        if request.path_info.startswith(self.static_prefix) and "\0" not in request.path_info:
            return super().__call__(request)
        return self.get_response(request)

    def add_cache_headers(self, headers: Any, path: str, url: str) -> None:
        # Browsers ask every time, and mostly get a 304. The tag comes from the content,
        # because some builders give every file the same date.
        headers["Cache-Control"] = "no-cache"
        headers["ETag"] = f'W/"{hashlib.sha256(Path(path).read_bytes()).hexdigest()[:20]}"'

    def add_files(self, root: Path, prefix: str | None = None) -> None:
        """Collected files are used only in production, so that an old copy never hides an edit."""
        if not settings.WHITENOISE_USE_FINDERS:
            super().add_files(root, prefix)
