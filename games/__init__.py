"""Lasting matches: the engine, the rules of each game, and the table at which they are played."""
