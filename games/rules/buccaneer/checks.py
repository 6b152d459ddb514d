"""Whether an action is legal. It is judged from the view, so a refusal can give no secret away."""

from collections.abc import Sequence

from core.errors import Illegal
from games.rules.buccaneer import actions, chart
from games.rules.buccaneer import state as asks
from games.rules.buccaneer.chart import PROTECTED, Heading, Port, Square
from games.rules.buccaneer.pieces import HOLD, Piece, listed, missing, total
from games.rules.buccaneer.view import BuccaneerView

_WANTED = {
    asks.BuccaneerAskMove: "sail, or stay and turn",
    asks.BuccaneerAskHeading: "choose a heading",
    asks.BuccaneerAskIntercept: "intercept the passing ship, or pass",
    asks.BuccaneerAskSpoils: "choose the treasure that you keep",
    asks.BuccaneerAskRetreat: "retreat",
    asks.BuccaneerAskTreasure: "choose the treasure that you take",
    asks.BuccaneerAskRival: "pick a rival",
    asks.BuccaneerAskDeal: "make a deal, or pass",
}


def check(view: BuccaneerView, action: actions.Action) -> None:
    """Raises `Illegal` unless the awaited seat, whose view this is, may play the action."""
    ship = view.ship
    match view.pending, action:
        case asks.BuccaneerAskMove(), actions.BuccaneerSail(to=end):
            _check_line(view, end, ship.heading)
            if end in PROTECTED and end in view.taken:
                raise Illegal(
                    "protected", "Another ship lies there, in protected water. Choose another square."
                )
        case asks.BuccaneerAskMove() | asks.BuccaneerAskHeading(), actions.BuccaneerTurn(heading=heading):
            if ship.square in chart.PORT_AT:
                raise Illegal("must_sail", "A ship in port must sail. It may leave in any direction.")
            if not chart.line(ship.square, heading):
                raise Illegal(
                    "no_water", f"There is no water to the {chart.spoken(heading)}. Face another way."
                )
        case asks.BuccaneerAskRetreat(), actions.BuccaneerRetreat(to=end):
            _check_line(view, end, None)
            if end in view.taken:
                raise Illegal("occupied", "A retreat must end on free water, and another ship lies there.")
        case asks.BuccaneerAskSpoils(loser=loser), actions.BuccaneerKeep(treasure=pieces):
            _check_there(pieces, ship.cargo + view.ships[loser].cargo, "The pooled cargo")
            _check_hold(len(pieces))
        case asks.BuccaneerAskTreasure(limit=limit), actions.BuccaneerTake(treasure=pieces):
            _check_there(pieces, view.treasure_island, "Treasure Island")
            _check_hold(len(ship.cargo) + len(pieces))
            _check_limit(pieces, limit)
        case asks.BuccaneerAskTreasure(crew=cards), actions.BuccaneerRecruit():
            if not cards:
                raise Illegal("no_crew", "No crew are on offer. Take treasure, or take none.")
        case asks.BuccaneerAskRival(rivals=rivals), actions.BuccaneerPick(rival=rival):
            if rival not in rivals:
                seats = " or ".join(map(str, rivals))
                raise Illegal("bad_rival", f"This card cannot fall on that ship. Pick seat {seats}.")
        case asks.BuccaneerAskDeal(port=port), actions.BuccaneerTrade() as trade:
            _check_trade(view, port, trade)
        case asks.BuccaneerAskDeal(port=port), actions.BuccaneerSpend() as purchase:
            _check_purchase(view, port, purchase)
        case asks.BuccaneerAskDeal(port=port), actions.BuccaneerHire(pay=pay):
            if view.ports[port].silver is None:
                raise Illegal("no_silver", f"Long John Silver is not in {port}.")
            _check_there([pay], ship.cargo, "Your hold")
        case asks.BuccaneerAskIntercept(), actions.BuccaneerIntercept() | actions.BuccaneerPass():
            pass
        case asks.BuccaneerAskDeal(), actions.BuccaneerPass():
            pass
        case None, _:
            raise Illegal("wrong_action", "The game is over.")
        case asked, _:
            raise Illegal("wrong_action", f"Not now: you must {_WANTED[type(asked)]}.")


def _check_line(view: BuccaneerView, end: Square, heading: Heading | None) -> None:
    ship = view.ship
    way = chart.bearing(ship.square, end)
    if way is None:
        raise Illegal("not_straight", "A move is one straight line, of at least one square.")
    if heading not in (None, way[0]):
        message = f"You are heading {chart.spoken(heading or way[0])}. Sail that way, or stay and turn."
        raise Illegal("off_heading", message)
    if end not in chart.line(ship.square, way[0]):
        raise Illegal("aground", "Land is in the way.")
    if way[1] > ship.sails:
        raise Illegal("too_far", f"That is {way[1]} squares away, and your crew can sail {ship.sails}.")


def _check_there(wanted: Sequence[Piece], there: Sequence[Piece], where: str) -> None:
    if lacking := missing(wanted, there):
        raise Illegal("not_there", f"{where} is short of {listed(lacking)}.")


def _check_hold(pieces: int) -> None:
    if pieces > HOLD:
        raise Illegal("hold_full", f"That makes {pieces} pieces of treasure, and a ship holds {HOLD}.")


def _check_limit(pieces: Sequence[str], limit: int) -> None:
    if total(pieces) > limit:
        raise Illegal("over_limit", f"That is worth {total(pieces)}, and the card allows {limit}.")


def _check_trade(view: BuccaneerView, port: Port, trade: actions.BuccaneerTrade) -> None:
    ship, stock = view.ship, view.ports[port]
    _check_there(trade.give_crew, view.crew, "Your hand")
    _check_there(trade.give_treasure, ship.cargo, "Your hold")
    _check_there(trade.take_crew, stock.crew, port)
    _check_there(trade.take_treasure, stock.treasure, port)
    given = total(trade.give_crew) + total(trade.give_treasure)
    taken = total(trade.take_crew) + total(trade.take_treasure)
    if given != taken:
        advice = (
            f"Give {taken - given} more, or take less"
            if given < taken
            else f"Take {given - taken} more, or give less"
        )
        raise Illegal("unequal", f"You give {given} and take {taken}, but the two must be equal. {advice}.")
    if not given:
        raise Illegal("empty_deal", "Choose something to give and something to take, or make no deal.")
    _check_hold(len(ship.cargo) - len(trade.give_treasure) + len(trade.take_treasure))


def _check_purchase(view: BuccaneerView, port: Port, purchase: actions.BuccaneerSpend) -> None:
    ship, stock = view.ship, view.ports[port]
    card = next((card for card in ship.held if card.number == purchase.card), None)
    if card is None:
        raise Illegal("not_held", f"You do not hold chance card {purchase.card}.")
    if card.effect == "chart":
        raise Illegal("worthless", f"{card.name} is worth nothing in port. Take it to Anchor Bay.")
    if card.effect == "silver" and purchase.treasure:
        raise Illegal("crew_only", f"{card.name} gets you crew, not treasure.")
    if purchase.crew and purchase.treasure:
        raise Illegal("one_kind", f"{card.name} buy either crew or treasure, not both.")
    if not purchase.crew and not purchase.treasure:
        raise Illegal("empty_deal", "Choose at least one thing to buy, or keep the card.")
    _check_there(purchase.crew, stock.crew, port)
    _check_there(purchase.treasure, stock.treasure, port)
    _check_limit([*purchase.crew, *purchase.treasure], card.limit)
    _check_hold(len(ship.cargo) + len(purchase.treasure))
