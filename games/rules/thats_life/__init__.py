"""That's Life, a dice race after Kramer and Kiesling's Verflixxt!. docs/games/thats-life.md has the rules."""

from games.rules.thats_life.rules import ThatsLife

RULES = ThatsLife()
