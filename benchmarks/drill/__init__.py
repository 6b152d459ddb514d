"""The fault drill: people play every game while the site is broken under them. See docs/operations.md."""
