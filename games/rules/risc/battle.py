"""A battle: d20 duels until one side has no units."""

from typing import NamedTuple

from games.engine.dice import Dice
from games.rules.risc.units import BONUS, LEVELS, Force

SIDES = 20
_LETTERS = bytes.maketrans(bytes(range(1, SIDES + 1)), b"abcdefghijklmnopqrst")

DUEL_ODDS = [
    [
        sum(min(max(face + ours - theirs - 1, 0), SIDES) for face in range(1, SIDES + 1)) / SIDES**2
        for theirs in BONUS
    ]
    for ours in BONUS
]
"""The chance that the attacker wins a duel, by the attacker's level and then the defender's."""


class Battle(NamedTuple):
    attackers: Force
    defenders: Force
    """Each side's survivors."""
    rolls: str
    """Two letters for each duel, the attacker's die first: "a" is 1 and "t" is 20."""


def fight(attackers: Force, defenders: Force, dice: Dice) -> Battle:
    attackers, defenders = list(attackers), list(defenders)
    # The levels that each side still has, weakest first.
    attacking = [level for level in LEVELS if attackers[level]]
    defending = [level for level in LEVELS if defenders[level]]
    rolls = bytearray()
    attack_end, defence_end = -1, 0
    while attacking and defending:
        attacker, defender = attacking[attack_end], defending[defence_end]
        attack, defence = dice.roll(SIDES), dice.roll(SIDES)
        rolls.append(attack)
        rolls.append(defence)
        if attack + BONUS[attacker] > defence + BONUS[defender]:
            defenders[defender] -= 1
            if not defenders[defender]:
                del defending[defence_end]
        else:
            attackers[attacker] -= 1
            if not attackers[attacker]:
                del attacking[attack_end]
        attack_end, defence_end = defence_end, attack_end
    return Battle(attackers, defenders, rolls.translate(_LETTERS).decode())
