"""Everything that changes a match. Each service owns its transaction."""
