"""Playing with other people: ratings, chat and mail."""
