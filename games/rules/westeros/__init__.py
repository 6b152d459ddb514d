"""Westeros: a short war of kingdoms and battalions, on any map. docs/games/westeros.md has the rules."""

from games.rules.westeros.rules import Westeros

RULES = Westeros()
