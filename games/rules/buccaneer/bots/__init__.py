"""The three bots. They share one captain, and differ in how much it notices and how often it is heeded."""

from games.engine.dice import QuickDice
from games.engine.rules import Level
from games.rules.buccaneer.actions import Action
from games.rules.buccaneer.bots.captain import Captain
from games.rules.buccaneer.bots.deckhand import blunder
from games.rules.buccaneer.bots.worth import HARD, NORMAL
from games.rules.buccaneer.view import BuccaneerView


def advice(view: BuccaneerView) -> Action:
    """What the normal bot does. It needs no dice."""
    return Captain(view, NORMAL).decide()


def decide(level: Level, view: BuccaneerView, dice: QuickDice) -> Action:
    if level == "hard":
        return Captain(view, HARD).decide()
    return (level == "easy" and blunder(view, dice)) or advice(view)
