"""What an awaited seat may do."""

from typing import Any

from games.engine.choices import Choice, Field, OneOf, Subset, choice
from games.rules.buccaneer import actions, chart, deals, sailing
from games.rules.buccaneer import state as asks
from games.rules.buccaneer.actions import Action
from games.rules.buccaneer.chart import Port
from games.rules.buccaneer.pieces import HOLD, VALUE, highest, loads
from games.rules.buccaneer.view import BuccaneerView

_Offer = tuple[Action, str, dict[str, Field]]


def choices(view: BuccaneerView, advised: Action) -> list[Choice[Action]]:
    """The advised action is the first example, so that a program which only sends those finishes a game."""
    offers = _offers(view)
    for index, (example, text, fields) in enumerate(offers):
        if type(example) is type(advised) and getattr(example, "card", 0) == getattr(advised, "card", 0):
            offers = [(advised, text, fields), *offers[:index], *offers[index + 1 :]]
            break
    return [choice(example, text, **fields) for example, text, fields in offers]


def _some(values: list[Any], most: int | None = None) -> Subset:
    return Subset(values, 0, len(values) if most is None else min(most, len(values)))


def _offers(view: BuccaneerView) -> list[_Offer]:
    ship = view.ship
    offers: list[_Offer] = []
    match view.pending:
        case asks.BuccaneerAskMove():
            if ends := sailing.destinations(ship.square, ship.heading, ship.sails, view.taken):
                offers.append((actions.BuccaneerSail(ends[-1]), "Sail", {"to": OneOf(ends)}))
            if ship.square not in chart.PORT_AT:
                offers.append(_turn(view, "Stay and turn"))
        case asks.BuccaneerAskHeading():
            offers.append(_turn(view, "Choose a heading"))
        case asks.BuccaneerAskIntercept():
            offers.append((actions.BuccaneerIntercept(), "Intercept the passing ship", {}))
            offers.append((actions.BuccaneerPass(), "Let it by", {}))
        case asks.BuccaneerAskSpoils(loser=loser):
            pool = ship.cargo + view.ships[loser].cargo
            keep = actions.BuccaneerKeep(highest(pool, HOLD))
            offers.append((keep, "Choose the treasure to keep", {"treasure": _some(pool, HOLD)}))
        case asks.BuccaneerAskRetreat():
            ends = sailing.retreats(ship.square, ship.sails, view.taken)
            offers.append((actions.BuccaneerRetreat(ends[-1]), "Retreat", {"to": OneOf(ends)}))
        case asks.BuccaneerAskTreasure(limit=limit, crew=cards):
            pieces = [piece for piece in view.treasure_island if VALUE[piece] <= limit]
            take = actions.BuccaneerTake(list(loads(pieces, ship.room, limit)[0]))
            offers.append(
                (take, f"Take treasure worth up to {limit}", {"treasure": _some(pieces, ship.room)})
            )
            if cards:
                offers.append((actions.BuccaneerRecruit(), f"Draw {cards} of the crew cards instead", {}))
        case asks.BuccaneerAskRival(rivals=rivals):
            offers.append((actions.BuccaneerPick(rivals[0]), "Pick a rival", {"rival": OneOf(rivals)}))
        case asks.BuccaneerAskDeal(port=port):
            offers += _deals(view, port)
    return offers


def _turn(view: BuccaneerView, text: str) -> _Offer:
    headings = list(chart.open_headings(view.ship.square))
    return actions.BuccaneerTurn(headings[0]), text, {"heading": OneOf(headings)}


def _deals(view: BuccaneerView, port: Port) -> list[_Offer]:
    ship, stock = view.ship, view.ports[port]
    offers: list[_Offer] = []
    if trade := deals.any_trade(view.crew, ship.cargo, stock):
        sides: dict[str, Field] = {
            "give_crew": _some(view.crew),
            "give_treasure": _some(ship.cargo),
            "take_crew": _some(stock.crew),
            "take_treasure": _some(stock.treasure, HOLD),
        }
        offers.append((trade, "Trade for the same value", sides))
    for card in ship.held:
        room = ship.room if card.effect == "coins" else 0
        crew, treasure = deals.wares(stock, card.limit, room)
        if card.effect != "chart" and (crew or treasure):
            spend = actions.BuccaneerSpend(card.number, [] if treasure else crew, treasure)
            wares: dict[str, Field] = {"crew": _some(stock.crew), "treasure": _some(stock.treasure, room)}
            offers.append((spend, f"Play {card.name}, worth up to {card.limit}", wares))
    if stock.silver and ship.cargo:
        hire = actions.BuccaneerHire(min(ship.cargo, key=VALUE.__getitem__))
        offers.append((hire, "Hire Long John Silver", {"pay": OneOf(list(dict.fromkeys(ship.cargo)))}))
    return [*offers, (actions.BuccaneerPass(), "Make no deal", {})]
