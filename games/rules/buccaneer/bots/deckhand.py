"""The easy bot's lapses."""

from games.engine.dice import QuickDice
from games.rules.buccaneer import actions, chart, sailing
from games.rules.buccaneer import state as asks
from games.rules.buccaneer.pieces import loads
from games.rules.buccaneer.view import BuccaneerView

LAPSES = 0.75
"""The share of its decisions that the easy bot makes on a whim."""


def blunder(view: BuccaneerView, dice: QuickDice) -> actions.Action | None:
    """A whim, or None when it keeps its head."""
    if dice.fraction() >= LAPSES:
        return None
    ship = view.ship
    match view.pending:
        case asks.BuccaneerAskMove():
            ends = sailing.destinations(ship.square, ship.heading, ship.sails, view.taken)
            return actions.BuccaneerSail(dice.pick(ends)) if ends else None
        case asks.BuccaneerAskHeading():
            return actions.BuccaneerTurn(dice.pick(chart.open_headings(ship.square)))
        case asks.BuccaneerAskIntercept():
            return actions.BuccaneerIntercept() if dice.one_in(2) else actions.BuccaneerPass()
        case asks.BuccaneerAskTreasure(limit=limit, crew=cards):
            hauls = [haul for haul in loads(view.treasure_island, ship.room, limit) if haul]
            return actions.BuccaneerRecruit() if cards else actions.BuccaneerTake(list(dice.pick(hauls)))
        case asks.BuccaneerAskDeal():
            return actions.BuccaneerPass()
    return None
