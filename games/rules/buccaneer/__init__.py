"""Buccaneer: four pirates race to bring 20 points of treasure home."""

from games.rules.buccaneer.game import Buccaneer

RULES = Buccaneer()
