"""Actions that are nearly right, as a careless program would send them."""

import msgspec

from core.errors import Refusal
from games.engine.improvise import filled_in
from games.engine.play import read_action

NEVER_ACTIONS = [None, 7, "move", [], {}, {"type": "no-such-move"}, {"type": None}, {"type": ["move"]}]
_NUMBERS = [-1, 0, 1, 2, 7, 31, 999, 10**12]
_ODDITIES = [None, True, 1.5, "", "nowhere", "\x00", [], [0, 0], [-1], ["nowhere"], {}, {"nowhere": -1}]


def near_misses(walk, choices, dice, count):
    """Well-formed actions, most of them illegal: out of place, oddly combined, or with one value spoilt."""
    rules = walk.rules
    for _ in range(count):
        if dice.one_in(2):
            plain = filled_in(dice.pick(choices), dice)
        else:
            plain = msgspec.json.decode(msgspec.json.encode(dice.pick(walk.steps).action))
        if len(plain) > 1 and not dice.one_in(3):
            name = dice.pick([name for name in plain if name != "type"])
            plain[name] = _spoilt(plain[name], dice)
        try:
            yield read_action(rules, plain)
        except Refusal:
            continue


def _spoilt(value, dice):
    if isinstance(value, int) and not dice.one_in(5):
        return dice.pick([*_NUMBERS, value - 1, value + 1])
    if isinstance(value, list) and value and not dice.one_in(5):
        return dice.pick([value * 2, value[1:], [_spoilt(value[0], dice), *value[1:]]])
    if isinstance(value, dict) and value and not dice.one_in(5):
        key = dice.pick(list(value))
        return {**value, key: _spoilt(value[key], dice)}
    if isinstance(value, str) and not dice.one_in(5):
        return dice.pick(["", "nowhere", value.upper(), value * 500])
    return dice.pick(_ODDITIES)


def refusal_of(attempt, *arguments):
    """The code and sentence with which a call is refused, or None if it goes through."""
    try:
        attempt(*arguments)
    except Refusal as refusal:
        return refusal.code, refusal.message
    return None
