"""The pages for logging in and for looking after an account."""
