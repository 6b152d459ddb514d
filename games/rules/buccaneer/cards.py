"""The chance cards, read from chance.csv when the server starts."""

import re
from pathlib import Path
from typing import get_args

import msgspec

from core.errors import Invalid
from games.engine.tables import Row, read_rows, text_of
from games.rules.buccaneer.effects import Effect, Held, Silver

CARD_FILE = Path(__file__).with_name("chance.csv")
NUMBERS = range(1, 29)

_FIELDS = ["number", "text", "effect"]
_EFFECTS = {str(kind.__struct_config__.tag): kind for kind in get_args(Effect)}


class CardFileError(ValueError):
    """Says which line of the card file is at fault, and why."""


class Card(msgspec.Struct, frozen=True):
    number: int
    text: str
    effect: Effect

    @property
    def name(self) -> str:
        """The first sentence of its text."""
        return re.split(r"[.!?](?:\s|$)", self.text, maxsplit=1)[0]


def load(path: Path) -> dict[int, Card]:
    try:
        return _deck(list(read_rows(text_of(path.read_bytes()), lambda cells: len(cells) == len(_FIELDS))))
    except (CardFileError, Invalid) as fault:
        raise CardFileError(f"{path}: {fault}") from None


def _deck(rows: list[Row]) -> dict[int, Card]:
    cards: dict[int, Card] = {}
    lines: dict[int, int] = {}
    columns = list(range(len(_FIELDS)))
    headers = [row for row in rows if set(_FIELDS) <= {cell.casefold() for cell in row.cells}]
    if headers:
        names = [cell.casefold() for cell in headers[0].cells]
        columns = [names.index(field) for field in _FIELDS]
        rows = [row for row in rows if row.number > headers[0].number and row not in headers]
    width = len(headers[0].cells) if headers else len(_FIELDS)
    for row in rows:
        try:
            if len(row.cells) <= max(columns):
                raise CardFileError("expected a number, a text and an effect, but a field is missing.")
            if len(row.cells) > width:
                raise CardFileError("too many fields. A text with a comma in it needs quotation marks.")
            card = _card(*(row.cells[column] for column in columns))
            if card.number in cards:
                raise CardFileError(
                    f"card {card.number} is repeated; it is also on line {lines[card.number]}."
                )
            if isinstance(card.effect, Silver) and any(isinstance(c.effect, Silver) for c in cards.values()):
                raise CardFileError("only one card may have the effect silver.")
        except CardFileError as fault:
            raise CardFileError(f"line {row.number}: {fault}") from None
        cards[card.number], lines[card.number] = card, row.number
    for number in NUMBERS:
        if number not in cards:
            line = lines[number - 1] + 1 if number - 1 in lines else min(lines.values(), default=1)
            raise CardFileError(
                f"line {line}: card {number} is missing; the deck needs each of 1 to {NUMBERS[-1]}."
            )
    if all(isinstance(card.effect, Held) for card in cards.values()):
        raise CardFileError("every card is one that is held, so the deck would run out.")
    return cards


def _card(number: str, text: str, effect: str) -> Card:
    if not number:
        raise CardFileError("the card's number is missing.")
    try:
        # A spreadsheet may write 7 as 7.0, 7,00 or 7E+00.
        whole = {float(known): known for known in NUMBERS}[float(number.replace(",", "."))]
    except (KeyError, ValueError):
        raise CardFileError(f"{number[:40]!r} is not a card number from 1 to {NUMBERS[-1]}.") from None
    text = " ".join(text.split())
    if not text:
        raise CardFileError(f"card {whole} has no text.")
    if control := re.search(r"[\x00-\x1f\x7f]", text):
        raise CardFileError(f"the text of card {whole} has the control character {control[0]!r}.")
    return Card(whole, text, _effect(effect))


def _effect(cell: str) -> Effect:
    name, *arguments = cell.casefold().split() or [""]
    if name not in _EFFECTS:
        raise CardFileError(f"unknown effect {name[:40]!r}. The effects are {', '.join(_EFFECTS)}.")
    fields = _EFFECTS[name].__struct_fields__
    usage = f"Write: {' '.join([name, *map(str.upper, fields)])}"
    if len(arguments) != len(fields):
        raise CardFileError(f"{cell[:60]!r} has the wrong number of arguments. {usage}")
    try:
        effect: Effect = msgspec.convert(
            dict(zip(fields, arguments, strict=True)), _EFFECTS[name], strict=False
        )
    except msgspec.ValidationError as error:
        raise CardFileError(f"{cell[:60]!r} has a bad argument ({error}). {usage}") from None
    return effect


CARDS = load(CARD_FILE)
