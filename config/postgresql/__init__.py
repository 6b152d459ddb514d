"""Django's PostgreSQL backend, made to outlast a machine that goes silent at either end."""
