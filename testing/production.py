"""The Procfile's own commands with production settings, as they run behind a router that ends TLS."""

import os
import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from testing.site import Site
from wartable.serve import ROOT

_LINES = (line.split(": ", 1) for line in (ROOT / "Procfile").read_text().splitlines())
PROCESSES = {name: shlex.split(command) for name, command in _LINES}
HOST = "games.example.com"
ROUTER_HEADERS = {"Host": HOST, "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.1"}
PRODUCTION = {
    "DJANGO_SETTINGS_MODULE": "config.settings",
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}",
    "SECRET_KEY": "a key that is used for tests and for nothing else at all",
    "ALLOWED_HOSTS": HOST,
    "BIND_HOST": "127.0.0.1",
    "RATE_LIMITS": "on",
}


@contextmanager
def deployed(**env: str) -> Iterator[Site]:
    with closing(Site(with_worker=False, **PRODUCTION | env)) as site:
        subprocess.run(PROCESSES["release"], env=site.env, cwd=ROOT, check=True, capture_output=True)
        site.worker = site.add_worker(PROCESSES["worker"])
        site.web = site.add_web(PROCESSES["web"])
        yield site
