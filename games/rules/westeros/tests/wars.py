"""Small positions for the tests. Dice that show 1 deal the houses, and order them, as the map lists them."""

import msgspec

from games.engine.dice import LoadedDice
from games.engine.play import Game, read_options
from games.rules.westeros import RULES
from games.rules.westeros.board import MapFile
from games.rules.westeros.mapfile import read_map
from games.rules.westeros.shapes import WesterosAttack, WesterosPass

HEADER = "kingdom,house,battalions,borders,coastal,unconquerable,attack_bonus\n"


def kingdoms_of(*rows):
    return read_map((HEADER + "\n".join(rows)).encode()).kingdoms


def options_for(kingdoms, **options):
    saved = msgspec.json.encode(MapFile(kingdoms))
    return read_options(RULES, {"map": "saved", **options}, {"saved": saved}.get)


def war(*rows, seats=None, **options):
    """A war on a map with those rows, or with none on Westeros."""
    prepared = options_for(kingdoms_of(*rows), **options) if rows else read_options(RULES, options)
    return Game(RULES, seats or RULES.seating(prepared).default, LoadedDice(then=1), prepared)


def attack(game, source, target, *, defector=False, sell_sword=False):
    game.dice = LoadedDice(1 if defector else 2, 1 if sell_sword else 3)
    return game.act(game.awaited[0], WesterosAttack(source, target))


def passes(game, times=1):
    for _ in range(times):
        game.act(game.awaited[0], WesterosPass())


def pass_to_the_end(game):
    while game.awaited:
        passes(game)
    return game.outcome


def held(game):
    return {kingdom.name: (kingdom.house, kingdom.battalions) for kingdom in game.view(None).kingdoms}
