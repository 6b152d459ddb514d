"""Plays any Wartable game over HTTP: python examples/bot.py http://127.0.0.1:8000 thats-life

With a token in WARTABLE_TOKEN and no game, it plays every match that awaits that account, for ever.
"""

import json
import os
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def call(path: str, body: object = None) -> Any:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(f"{site}/api/v1/{path}", data, headers), timeout=60) as answer:
        return json.load(answer)


def decide(match: Any) -> Any:
    """Your strategy goes here. match["view"] is the position; every example is a legal action."""
    return match["choices"][0]["example"]


def take_turn(match: Any) -> None:
    while match["choices"]:
        move = {"seat": match["you"], "action_number": match["action_number"], "action": decide(match)}
        match = call(f"matches/{match['id']}/actions/", move)


site, token = sys.argv[1].rstrip("/"), os.environ.get("WARTABLE_TOKEN")
token = token or call("auth/guest/", {})["token"]
own = call("matches/", {"game": sys.argv[2]}) if len(sys.argv) > 2 else None
while own is None or (own := call(f"matches/{own['id']}/"))["status"] == "playing":
    for waiting in call("matches/?filter=your_turn")["results"]:
        try:
            take_turn(call(f"matches/{waiting['id']}/"))
        except HTTPError as refusal:
            print(json.load(refusal)["error"]["message"], file=sys.stderr)
    time.sleep(0.1)
print(own["outcome"]["reason"] if own["outcome"] else "The match was abandoned.")
