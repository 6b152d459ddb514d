"""One package for each game, and the registry that lists them. Imports no Django."""
