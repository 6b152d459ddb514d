"""Bots that can play any game."""

from typing import Any

from games.engine.choices import Action
from games.engine.dice import Dice
from games.engine.rules import Rules, View


def any_example(rules: Rules[Any, Action, View, Any], view: View, dice: Dice) -> Action:
    """The example of a choice picked at random."""
    return dice.pick(rules.choices(view)).example
