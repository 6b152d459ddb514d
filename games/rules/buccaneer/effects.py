"""What a chance card can do. In the card file an effect is its tag, then its fields in order."""

from typing import Annotated, Literal

import msgspec

Number = Annotated[int, msgspec.Meta(ge=1, le=36)]


class _Effect(msgspec.Struct, frozen=True):
    pass


class BlownOffshore(_Effect, tag="blown_offshore", frozen=True):
    squares: Number


class BlownTo(_Effect, tag="blown_to", frozen=True):
    place: Literal["mud_bay", "cliff_creek", "home", "port_ahead"]


class TakeCrew(_Effect, tag="take_crew", frozen=True):
    cards: Number


class PayNearest(_Effect, tag="pay_nearest", frozen=True):
    cards: Number


class Maroon(_Effect, tag="maroon", frozen=True):
    which: Literal["lowest", "highest"]
    cards: Number


class LoseHighest(_Effect, tag="lose_highest", frozen=True):
    cards: Number


class DrawCrew(_Effect, tag="draw_crew", frozen=True):
    cards: Number


class TreasureOrCrew(_Effect, tag="treasure_or_crew", frozen=True):
    limit: Number
    cards: Number


class TreasureThenTrim(_Effect, tag="treasure_then_trim", frozen=True):
    limit: Number
    crew_total: Number


class TreasureAndCrew(_Effect, tag="treasure_and_crew", frozen=True):
    limit: Number
    cards: Number
    crew_total: Number


class ReplaceCrew(_Effect, tag="replace_crew", frozen=True):
    pass


class SwapCrew(_Effect, tag="swap_crew", frozen=True):
    cards: Number


class Fever(_Effect, tag="fever", frozen=True):
    cards: Number


class Silver(_Effect, tag="silver", frozen=True):
    limit: Number


class Coins(_Effect, tag="coins", frozen=True):
    limit: Number


class Chart(_Effect, tag="chart", frozen=True):
    limit: Number


Held = Silver | Coins | Chart
Effect = (
    BlownOffshore
    | BlownTo
    | TakeCrew
    | PayNearest
    | Maroon
    | LoseHighest
    | DrawCrew
    | TreasureOrCrew
    | TreasureThenTrim
    | TreasureAndCrew
    | ReplaceCrew
    | SwapCrew
    | Fever
    | Held
)
