"""Adds the error body to every operation in the OpenAPI schema."""

from typing import Any

import msgspec

from core.http import ErrorBody

_MEANINGS = {
    "400": "Unreadable or invalid.",
    "401": "Not logged in.",
    "403": "Not yours.",
    "404": "Not found.",
    "429": "Too many requests. See `Retry-After`.",
    "503": "The database is away. See `Retry-After`.",
}
_MEANINGS_FOR_WRITES = {
    "409": "Stale, out of turn, or finished.",
    "413": "Too large.",
    "422": "Against the game's rules.",
}


def document_errors(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    (body,), schemas = msgspec.json.schema_components([ErrorBody], ref_template="#/components/schemas/{name}")
    result.setdefault("components", {}).setdefault("schemas", {}).update(schemas)
    for path, operations in result["paths"].items():
        for method, operation in operations.items():
            responses = operation["responses"]
            for status, meaning in (_MEANINGS | ({} if method == "get" else _MEANINGS_FOR_WRITES)).items():
                content = {"application/json": {"schema": body}}
                responses.setdefault(status, {"description": meaning, "content": content})
            if path in ("/choose/", "/battle/"):
                responses.setdefault("302", {"description": "Not logged in: see `/not_authenticated/`."})
            operation["responses"] = dict(sorted(responses.items()))
    return result
