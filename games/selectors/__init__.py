"""Everything that reads matches. Nothing here writes."""
