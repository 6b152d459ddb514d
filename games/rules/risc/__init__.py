"""RISC: conquest by secret, simultaneous orders. docs/games/risc.md has the rules."""

from games.rules.risc.rules import Risc

RULES = Risc()
