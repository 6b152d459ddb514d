"""People who play over HTTP as the normal bot would, one action at a time."""

import msgspec

from games.engine.dice import QuickDice
from games.rules.registry import GAMES


def play(sittings, *, until=lambda match: False):
    """To the end, or until `until` holds for the match as an awaited person sees it. Says whether it did."""
    dice = QuickDice("formats")
    while (match := sittings[0].match)["status"] == "playing":
        rules = GAMES[match["game"]]
        for sitting in sittings:
            if not (match := sitting.match)["choices"]:
                continue
            for action in rules.bot("normal", msgspec.convert(match["view"], rules.view_type), dice):
                if until(match):
                    return True
                answer = sitting.send(msgspec.to_builtins(action), match["action_number"], seat=match["you"])
                assert answer.status_code == 200, answer.content
                match = answer.json()
    return False
