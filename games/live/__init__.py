"""Live updates: who is told that a match changed, and how connections wait for it."""
