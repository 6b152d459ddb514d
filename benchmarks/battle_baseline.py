"""The fleet battle in plain Python, rolling two dice for each ship as the rules read.

It shares no code with the simulator. It is the yardstick for speed, and a second opinion in the tests.
"""

from random import Random

Fleet = dict[str, int]

HITS_ON = {"S": 5, "C": 7, "D": 9}
DEPLOYMENTS = {
    (1, 1): ("S", "n"), (1, 2): ("C", "d"), (1, 3): ("S", "a"),
    (2, 1): ("C", "a"), (2, 2): ("C", "n"), (2, 3): ("D", "d"),
    (3, 1): ("S", "d"), (3, 2): ("D", "a"), (3, 3): ("D", "n"),
}  # fmt: skip


def battle(at: Fleet, de: Fleet, random: Random) -> tuple[bool, Fleet, dict[int, dict[str, int]]]:
    at, de = dict(at), dict(de)
    focus, advantage = DEPLOYMENTS[at["F"], de["F"]]
    attacker_firing = focus if advantage != "d" else ""
    defender_firing = focus if advantage != "a" else ""
    report: dict[int, dict[str, int]] = {}
    while True:
        attacker_hits, defender_hits = _roll(at, attacker_firing, random), _roll(de, defender_firing, random)
        report[len(report)] = {"a": _remove(at, defender_hits), "d": _remove(de, attacker_hits)}
        if not at["S"] + at["C"] + at["D"]:
            return False, de, report
        if not de["S"] + de["C"] + de["D"]:
            return True, at, report
        attacker_firing = defender_firing = "SCD"


def _roll(fleet: Fleet, firing: str, random: Random) -> int:
    hits = 0
    for key in firing:
        hits_on = HITS_ON[key]
        for _ in range(fleet[key]):
            if random.randint(1, 6) + random.randint(1, 6) >= hits_on:
                hits += 1
    return hits


def _remove(fleet: Fleet, hits: int) -> int:
    lost = 0
    for key in "DCS":
        destroyed = min(fleet[key], hits - lost)
        fleet[key] -= destroyed
        lost += destroyed
    return lost
