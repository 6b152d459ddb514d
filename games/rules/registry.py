"""Every game that can be played, in the order in which pages list them."""

from importlib import import_module
from importlib.util import find_spec

from games.engine.rules import AnyRules

_PACKAGES = [f"games.rules.{name}" for name in ("westeros", "risc", "thats_life", "buccaneer", "planets")]
_MODULES = [import_module(package) for package in _PACKAGES if find_spec(package)]

GAMES: dict[str, AnyRules] = {
    module.RULES.key: module.RULES for module in _MODULES if hasattr(module, "RULES")
}
