"""Ships, fleets, rulesets, formations, planets and random armies. Imports no Django."""
