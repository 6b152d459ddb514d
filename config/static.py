"""Static files, under names that never change so that modules can import each other by relative path."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware

from config.middleware import Middleware


class _Revalidated(WhiteNoiseMiddleware):  # type: ignore[misc]
    def add_cache_headers(self, headers: Any, path: str, url: str) -> None:
        # Browsers ask every time, and mostly get a 304. The tag comes from the content,
        # because some builders give every file the same date.
        headers["Cache-Control"] = "no-cache"
        headers["ETag"] = f'W/"{hashlib.sha256(Path(path).read_bytes()).hexdigest()[:20]}"'

    def add_files(self, root: Path, prefix: str | None = None) -> None:
        if not settings.WHITENOISE_USE_FINDERS:
            super().add_files(root, prefix)


class StaticFiles(Middleware):
    def __init__(self, get_response: Callable[[HttpRequest], Any]) -> None:
        super().__init__(get_response)
        self.files = _Revalidated(lambda request: None)

    def before(self, request: HttpRequest) -> HttpResponseBase | None:
        if request.path_info.startswith(self.files.static_prefix) and "\0" not in request.path_info:
            response: HttpResponseBase | None = self.files(request)
            return response
        return None
