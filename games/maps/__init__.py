"""Maps that users bring for the Westeros rules: storing them, their API and their pages."""
