"""Who is playing: users, guests, logins, API tokens and rate limits."""
