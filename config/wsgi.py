"""Django as a WSGI application. config/asgi.py serves it, and adds the responses that are held open."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

application = get_wsgi_application()
