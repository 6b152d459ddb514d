"""Choices describe what a seat may do without listing every action: a RISC turn has about 10^24 forms."""

from typing import Any, Generic, TypeVar

import msgspec

Action = TypeVar("Action", bound=msgspec.Struct)


class OneOf(msgspec.Struct, frozen=True, tag="one_of", tag_field="kind"):
    values: list[Any]


class Range(msgspec.Struct, frozen=True, tag="range", tag_field="kind"):
    """A whole number, both ends included."""

    min: int
    max: int


class Subset(msgspec.Struct, frozen=True, tag="subset", tag_field="kind"):
    """A list of `min` to `max` of the values, each used at most as often as it is listed."""

    values: list[Any]
    min: int
    max: int


Field = OneOf | Range | Subset


class Choice(msgspec.Struct, Generic[Action], frozen=True):
    """One kind of action. `fields` bound its open arguments, though not every combination need be legal."""

    type: str
    text: str
    args: dict[str, Any]
    fields: dict[str, Field]
    example: Action


def choice(example: Action, text: str, /, **fields: Field) -> Choice[Action]:
    """The choice of which `example` is a legal instance. Arguments not among `fields` are fixed."""
    args = msgspec.to_builtins(example)
    type = args.pop("type")
    return Choice(type, text, {name: args[name] for name in args if name not in fields}, fields, example)
