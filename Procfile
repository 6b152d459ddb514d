release: env WARTABLE_ENV=production python manage.py migrate --no-input
web: env WARTABLE_ENV=production gunicorn --config python:config.gunicorn
worker: env WARTABLE_ENV=production python manage.py worker
