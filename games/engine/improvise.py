"""Random actions made from a game's choices, with their open fields filled in."""

from typing import Any

import msgspec

from core.errors import Refusal
from games.engine.choices import Action, Choice, Field, OneOf, Range
from games.engine.dice import Dice
from games.engine.play import read_action
from games.engine.rules import Rules, View


def improvise(rules: Rules[Any, Action, View, Any], view: View, dice: Dice) -> Action:
    """A random action that the preview accepts. The type is picked first, so that rare ones come up."""
    choices = rules.choices(view)
    type = dice.pick(list(dict.fromkeys(choice.type for choice in choices)))
    choice = dice.pick([choice for choice in choices if choice.type == type])
    try:
        action = read_action(rules, filled_in(choice, dice))
        rules.preview(view, action)
    except Refusal:
        return choice.example
    return action


def filled_in(choice: Choice[Any], dice: Dice) -> dict[str, Any]:
    """The choice as JSON, with a random value in each field. The combination need not be legal."""
    values = {name: _any_value(field, dice) for name, field in choice.fields.items()}
    action: dict[str, Any] = msgspec.to_builtins({"type": choice.type, **choice.args, **values})
    return action


def _any_value(field: Field, dice: Dice) -> object:
    if isinstance(field, OneOf):
        return dice.pick(field.values)
    number = field.min + dice.roll(field.max - field.min + 1) - 1
    return number if isinstance(field, Range) else dice.shuffled(field.values)[:number]
