"""The contract that every game keeps, and what runs it. Imports no Django."""
