"""Adds each game's options, view and actions to the OpenAPI schema."""

from typing import Any

import msgspec

from games.rules.registry import GAMES

_UNIONS = {"GameOptions": "options_type", "GameView": "view_type", "GameAction": "action_type"}


def add_games(result: dict[str, Any], **_: object) -> dict[str, Any]:
    shapes = [getattr(rules, attribute) for attribute in _UNIONS.values() for rules in GAMES.values()]
    schemas, parts = msgspec.json.schema_components(shapes, ref_template="#/components/schemas/{name}")
    components = result["components"]["schemas"]
    for name, part in parts.items():
        if components.setdefault(name, part) != part:
            raise ValueError(f'Two different structs are named "{name}". Rename one.')
    in_order = iter(schemas)
    for union in _UNIONS:
        components[union] = {"anyOf": [{**next(in_order), "title": rules.title} for rules in GAMES.values()]}
    return result
