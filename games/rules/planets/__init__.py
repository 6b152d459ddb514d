"""Planets: the fleet battle as a war between two players. docs/games/planets.md has the rules."""

from games.rules.planets.rules import Planets

RULES = Planets()
