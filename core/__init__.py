"""What every app shares: refusals, typed input, and the JSON plumbing of the API."""
